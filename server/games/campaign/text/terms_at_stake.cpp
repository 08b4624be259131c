#include "games/campaign/text/terms_at_stake.hpp"

#include <algorithm>

#include "games/campaign/forecast.hpp"
#include "games/campaign/rules/judge.hpp"
#include "games/campaign/terms.hpp"
#include "games/campaign/text/order_words.hpp"
#include "games/campaign/text/standing.hpp"

namespace sealed::campaign {
namespace {

using Test = Condition::Test;

/// What the rest of the turn may bring.
class Prospect {
 public:
  Prospect(const View& seen, const Order& order) : seen_(&seen) {
    if (seen.stage == Stage::marches) add_marches(army_after(seen, order));
    for (const Contact& contact : seen.contacts) {
      if (seen.stage != Stage::contacts || !seen.answers_for(contact.place)) continue;
      const bool stands = !answer_at(contact.place, order, seen.force()).retreats;
      // At the table, a result has a warning of its own.
      if (stands && !seen.tabletop) add_battle(contact.place, std::nullopt);
      reached_[stands ? seen.side() : enemy_of(seen.side())].push_back(contact.place);
    }
    for (const Battle& battle : seen.battles) {
      const auto entered = order.verdicts.find(battle.place);
      if (battle.overrun_by) add_battle(battle.place, battle.overrun_by);
      if (entered == order.verdicts.end()) continue;
      if (entered->second.quick || entered->second.winner)
        add_battle(battle.place, entered->second.winner);
    }
  }

  bool may_meet(const Condition& condition) const {
    const Nearness now = nearness_of(condition, *seen_);
    if (now.holds.value_or(false)) return true;
    const Side side = condition.is_negated ? enemy_of(condition.side) : condition.side;
    const auto is_named = [&](Place place) { return includes(condition.places, place); };
    if (condition.test == Test::owns) {
      const auto changes = std::ranges::count_if(condition.places, [&](Place place) {
        return includes(reached_[side], place) &&
               (seen_->intelligence.owners[place] == condition.side) == condition.is_negated;
      });
      return condition.is_negated ? now.has.value() - changes < condition.number
                                  : now.has.value() + changes >= condition.number;
    }
    if (condition.is_negated) return false;
    if (condition.test == Test::has_troops_at) return std::ranges::any_of(reached_[side], is_named);
    if (condition.test == Test::wins_a_battle)
      return condition.places.empty() ? !won_[side].empty()
                                      : std::ranges::any_of(won_[side], is_named);
    return std::ranges::any_of(condition.who,
                               [&](const Naming& each) { return may_befall(condition, each); });
  }

 private:
  void add_marches(const OwnArmy& after) {
    for (const Column& column : after.force.columns) {
      const auto [places, turns] = timetable_of(*seen_, after, column);
      for (std::size_t each = 1; each < places.size() && turns.at(each) == seen_->turn; ++each) {
        if (!after.army->troops_among(column.counters).empty())
          reached_[after.side].push_back(places[each]);
        for (const Counter counter : column.counters) arrivals_[counter] = places[each];
      }
    }
  }

  /// With no winner, it may go either way.
  void add_battle(Place place, std::optional<Side> winner) {
    for (const Side side : both_sides) {
      if (winner.value_or(side) != side) continue;
      won_[side].push_back(place);
      reached_[side].push_back(place);
    }
  }

  bool may_befall(const Condition& condition, const Naming& naming) const {
    const bool is_a_loss = condition.test == Test::is_lost;
    const std::vector<Place>& defeats = won_[enemy_of(naming.side)];
    if (naming.side != seen_->side())
      return is_a_loss &&
             std::ranges::any_of(seen_->known[naming.side], [&](const KnownCounter& each) {
               return each.face->id == naming.id && each.turn == seen_->turn &&
                      includes(defeats, each.place);
             });
    return std::ranges::any_of(counters_called(seen_->army(), naming.id, true), [&](Counter each) {
      const auto place = seen_->force()[each].place;
      return is_a_loss ? place && includes(defeats, *place)
                       : arrivals_.contains(each) && includes(condition.places, arrivals_.at(each));
    });
  }

  const View* seen_;
  /// The places that each side may be left holding, and those where it may win a battle.
  BySide<std::vector<Place>> reached_;
  BySide<std::vector<Place>> won_;
  /// Where the viewer's marching counters will be.
  std::map<Counter, Place> arrivals_;
};

}  // namespace

std::string term_at_stake(const View& seen, const Order& order) {
  const std::vector<const CampaignEvent*> terms = terms_in_force(seen);
  if (terms.empty()) return "";
  const Prospect prospect(seen, order);
  for (const CampaignEvent* term : terms) {
    const auto may_meet = [&](const Condition& each) { return prospect.may_meet(each); };
    // Nobody is warned of mere luck, which no order can help.
    if (term->cards == 0 && term->chance == 100 && std::ranges::all_of(term->when, may_meet))
      return term_in_words(*term, *seen.setting) + ".";
  }
  return "";
}

}  // namespace sealed::campaign
