#include "games/campaign/text/endings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/rules/remarks.hpp"
#include "games/campaign/forecast.hpp"
#include "games/campaign/rules/battle.hpp"
#include "games/campaign/rules/quick_battle.hpp"
#include "games/campaign/rules/ways_out.hpp"
#include "games/campaign/rules/weighing.hpp"
#include "games/campaign/text/order_words.hpp"
#include "games/campaign/text/standing.hpp"
#include "games/campaign/text/terms_at_stake.hpp"

namespace sealed::campaign {
namespace {

bool is_last_turn(const View& seen) { return seen.turn == seen.setting->turns; }

std::string capital_is_at_stake(const View& seen, Side side) {
  const Setting& setting = *seen.setting;
  return fmt::format("{} is the capital of the {} side.",
                     setting[setting[side].capital.value()].name, setting[side].name);
}

std::string may_end(const std::string& why) { return "This may end the game. " + why; }

/// What a side may lose from a counter at the end of this turn, wherever it then is.
int most_wasting(const View& seen, Side side, int strength) {
  return seen.setting->needs_supply(side) ? most_wasted(seen.setting->rules, strength) : 0;
}

/// Whether a fort that is under siege could use its last provisions in this turn.
bool may_fall(const View& seen, Place fort) {
  return seen.ground().provisions_at(*seen.setting, fort) <= 2;
}

/// Whether the viewer's side has troops, here or to come, that are at none of these places and will
/// not starve.
bool keeps_troops(const View& seen, const OwnArmy& own, const std::vector<Place>& at_risk) {
  Force left = own.force;
  for (const Hunger& hunger : hunger_ahead(seen, own)) {
    for (const Counter counter : hunger.counters) {
      if (hunger.this_turn)
        live_on(hunger.fare, seen.setting->rules, (*own.army)[counter], left[counter]);
    }
  }
  return std::ranges::any_of(left.counters, [&](const CounterState& each) {
    return each.strength > 0 && !(each.place && includes(at_risk, *each.place)) &&
           !(each.inside && may_fall(seen, each.place.value()));
  });
}

/// Whether the enemy is known to have had troops elsewhere since that turn, too many to have
/// starved.
bool enemy_keeps_troops(const View& seen, const std::vector<Place>& at_risk, int since) {
  const Side enemy = enemy_of(seen.side());
  const auto is_left = [&](const KnownCounter& each) {
    return !each.lost && each.turn >= since && !includes(at_risk, each.place) &&
           each.strength >
               std::int64_t{most_wasting(seen, enemy, each.strength)} * (seen.turn - each.turn + 1);
  };
  // A scout rounds what he sees, by less than a half unless it is tiny.
  const auto is_scouted = [&](const Sighting& each) {
    const int wasting =
        each.scouted ? most_wasting(seen, enemy, each.scouted->strength / each.count) : 0;
    return each.in_sight && each.scouted && !includes(at_risk, each.place) &&
           each.scouted->strength > (wasting == 0 ? 0 : 5 + 2 * wasting * each.count);
  };
  return std::ranges::any_of(seen.known[enemy], is_left) ||
         std::ranges::any_of(seen.intelligence.sightings, is_scouted);
}

/// One side's counters in a battle, which have been turned over.
struct Engaged {
  Engaged(const View& seen, const Battle& battle, Side side) {
    for (const KnownCounter& each : seen.known[side]) {
      if (!includes(battle.counters[side], each.counter)) continue;
      counters.push_back(army.counters.add({*each.face}));
      force.counters.push_back({.strength = each.strength});
    }
  }

  Army army;
  Force force;
  std::vector<Counter> counters;
};

/// The worst that a turn's results can do to one side.
class Peril {
 public:
  Peril(const View& seen, const Order& order, Side side) : seen_(&seen), side_(side) {
    for (const Battle& battle : seen.battles) {
      if (battle.overrun_by) {
        consider(battle, {.winner = battle.overrun_by});
      } else if (order.verdicts.contains(battle.place)) {
        consider(battle, order.verdicts.at(battle.place));
      }
    }
  }

  bool may_lose_its_capital() const { return may_yield_capital_; }

  bool may_lose_its_troops() const {
    if (side_ == seen_->side()) return !keeps_troops(*seen_, seen_->armies.at(0), at_risk_);
    // A figure that wipes out a force is rare, and may be a slip, so old news does not excuse it.
    return !at_risk_.empty() &&
           !enemy_keeps_troops(*seen_, at_risk_, wiped_out_.empty() ? 0 : seen_->turn);
  }

  /// Only the viewer's own side can be known to.
  bool loses_its_troops() const {
    return side_ == seen_->side() &&
           std::ranges::all_of(seen_->force().counters, [&](const CounterState& each) {
             return each.strength == 0 || (each.place && includes(wiped_out_, *each.place));
           });
  }

 private:
  void consider(const Battle& battle, const Verdict& verdict) {
    const Engaged own(*seen_, battle, side_);
    const int strength = own.force.strength_of(own.counters);
    const int lost = verdict.quick ? most_losses_in(battle) : total_of(verdict.losses[side_]);
    const bool may_leave = verdict.quick || lost >= strength || loser_of(battle, verdict) == side_;
    const auto contact = std::ranges::find(seen_->contacts, battle.place, &Contact::place);
    const bool may_be_taken =
        may_leave && (battle.assault == Assault::storm ||
                      may_be_cut_off(*seen_, *contact, side_, own.army.troops_among(own.counters)));
    const std::int64_t may_starve =
        std::int64_t{most_wasting(*seen_, side_, strength / count_of(own.counters))} *
        count_of(own.counters);
    if (may_be_taken || strength - lost <= may_starve) at_risk_.push_back(battle.place);
    for (const Supporter& each : battle.supporters[side_]) {
      if (strength - lost <= may_starve) at_risk_.push_back(each.from);
    }
    if (!verdict.quick && lost >= strength) wiped_out_.push_back(battle.place);
    if ((*seen_->setting)[side_].capital == battle.place && may_leave) may_yield_capital_ = true;
  }

  int most_losses_in(const Battle& battle) const {
    const Engaged foe(*seen_, battle, enemy_of(side_));
    return most_losses_from(
        value_in_battle(foe.army, foe.force, foe.counters, battle.works_of(enemy_of(side_))));
  }

  static int total_of(const std::map<Counter, int>& losses) {
    int total = 0;
    for (const auto& [counter, loss] : losses) total += loss;
    return total;
  }

  const View* seen_;
  Side side_;
  /// Where it may have nobody left, and where it will not.
  std::vector<Place> at_risk_;
  std::vector<Place> wiped_out_;
  bool may_yield_capital_ = false;
};

bool has_fresh_news_of(const View& seen, Place place) {
  return seen.intelligence.watched.contains(place) ||
         std::ranges::any_of(seen.marks, [&](const Mark& mark) {
           return mark.turn == seen.turn && includes(mark.places, place);
         });
}

/// The enemy owns it, or will at the end of the turn if those who are alone there are troops.
bool has_fallen(const View& seen, Side side) {
  const auto capital = (*seen.setting)[side].capital;
  if (!capital) return false;
  const std::vector<Counter> own = seen.force().stack_at(*capital);
  // Troops take back what a ruling gave away from under them, and the game would be over by now if
  // an older report were still true.
  if (seen.intelligence.owners[*capital] == enemy_of(side) &&
      (side == seen.side() ? seen.force().strength_of(own) == 0
                           : has_fresh_news_of(seen, *capital)))
    return true;
  const Sighting* enemy = seen.sighting_at(*capital, enemy_of(seen.side()));
  const bool enemy_is_there = enemy != nullptr && enemy->turn == seen.turn;
  return side == seen.side() ? own.empty() && enemy_is_there && enemy->may_be_troops()
                             : seen.force().strength_of(own) > 0 && !enemy_is_there;
}

std::string ending_of_results(const View& seen, const Order& order) {
  const bool all_are_in = order.verdicts.size() == seen.table.size();
  if (all_are_in && is_last_turn(seen)) return ends_the_game("This is the last turn.");
  for (const Side side : {seen.side(), enemy_of(seen.side())}) {
    const Peril peril(seen, order, side);
    const std::string& name = (*seen.setting)[side].name;
    if (all_are_in && peril.loses_its_troops())
      return ends_the_game(fmt::format("The {} side has no troops left.", name));
    if (peril.may_lose_its_capital() || (all_are_in && has_fallen(seen, side)))
      return "This result may end the game. " + capital_is_at_stake(seen, side);
    if (peril.may_lose_its_troops())
      return fmt::format("This result may end the game. It could leave the {} side with no troops.",
                         name);
  }
  return "";
}

/// Whether a battle that the players will not be asked about could be the end of this stack.
bool may_perish_at(const View& seen, const Contact& contact) {
  const auto odds = seen.setting->rules.overrun;
  const Sighting* enemy = seen.sighting_at(contact.place, enemy_of(seen.side()));
  if ((seen.tabletop && !odds) || enemy == nullptr || !enemy->may_be_troops()) return false;
  const std::vector<Counter> stack = seen.force().stack_at(contact.place);
  if (may_be_cut_off(seen, contact, seen.side(), seen.army().troops_among(stack))) return true;
  // A counter that nobody has made out is taken to be no stronger than the side's own best.
  int best = 0;
  for (const CounterInfo& each : seen.army().counters) best = std::max(best, each.strength);
  const std::int64_t strength = enemy->scouted ? enemy->scouted->strength : enemy->count * best;
  return !seen.tabletop && most_losses_from(strength * worth_of_quality[Quality::elite]) >=
                               seen.force().strength_of(stack);
}

std::string ending_of_answers(const View& seen, const Order& order) {
  const Setting& setting = *seen.setting;
  const Side enemy = enemy_of(seen.side());
  std::vector<Place> at_risk;
  for (const Contact& contact : seen.contacts) {
    if (!seen.answers_for(contact.place)) continue;
    const Answer answer = answer_at(contact.place, order, seen.force());
    if (answer.shelters && can_shelter(seen, contact.place) && !may_fall(seen, contact.place))
      continue;
    const bool stands = !answer.retreats;
    const bool has_troops = seen.force().strength_of(seen.force().stack_at(contact.place)) > 0;
    // At the table, the result of a battle for it has a warning of its own.
    const bool is_for_the_table = stands && has_troops && seen.tabletop && !setting.rules.overrun;
    if (setting[seen.side()].capital == contact.place && !is_for_the_table)
      return may_end(capital_is_at_stake(seen, seen.side()));
    if (setting[enemy].capital == contact.place && stands && has_troops)
      return may_end(capital_is_at_stake(seen, enemy));
    if (stands && may_perish_at(seen, contact)) at_risk.push_back(contact.place);
  }
  if (at_risk.empty() || keeps_troops(seen, seen.armies.at(0), at_risk)) return "";
  return may_end("A defeat could leave you with no troops.");
}

bool reaches_this_turn(const View& seen, const OwnArmy& own, Place goal) {
  return std::ranges::any_of(own.force.columns, [&](const Column& column) {
    const auto [places, turns] = timetable_of(seen, own, column);
    const auto there = std::find(places.begin() + 1, places.end(), goal);
    return there != places.end() && !own.army->troops_among(column.counters).empty() &&
           turns.at(static_cast<std::size_t>(there - places.begin())) == seen.turn;
  });
}

std::string ending_of_marches(const View& seen, const Order& order) {
  const Setting& setting = *seen.setting;
  const OwnArmy after = army_after(seen, order);
  const auto prize = setting[enemy_of(seen.side())].capital;
  if (prize && reaches_this_turn(seen, after, *prize))
    return may_end(capital_is_at_stake(seen, enemy_of(seen.side())));
  for (const Side side : both_sides) {
    const auto capital = setting[side].capital;
    if (capital && sieges_known_to(seen).contains(*capital) &&
        (may_fall(seen, *capital) || order.tasks.contains({Job::storm, *capital})))
      return may_end(capital_is_at_stake(seen, side));
  }
  const auto is_a_threat = [&](const Sighting& each) {
    return each.turn >= seen.turn - 1 && threatens_capital(setting, {}, each);
  };
  const auto& sightings = seen.intelligence.sightings;
  const auto threat = std::ranges::find_if(sightings, is_a_threat);
  if (threat != sightings.end() && empties_capital(seen, after.force) &&
      !reaches_this_turn(seen, after, setting[seen.side()].capital.value()))
    return may_end(fmt::format("The enemy has been seen at {}, and could take your capital.",
                               setting[threat->place].name));
  if (keeps_troops(seen, after, {})) return "";
  return may_end("You will have no troops left at the end of this turn.");
}

}  // namespace

bool empties_capital(const View& seen, const Force& after) {
  const auto capital = (*seen.setting)[seen.side()].capital;
  const auto is_guarded_by = [&](const Force& force, bool unless_marching) {
    return std::ranges::any_of(force.counters.numbers(), [&](Counter each) {
      const bool begins_there = force[each].due_at == capital && seen.army()[each].arrives == 1;
      return force[each].strength > 0 && (force[each].place == capital || begins_there) &&
             !(unless_marching && force.is_marching(each));
    });
  };
  return capital && is_guarded_by(seen.force(), false) && !is_guarded_by(after, true);
}

std::string ending_after(const View& seen, const Order& order) {
  if (seen.stage == Stage::deployment) return "";
  if (const std::string term = term_at_stake(seen, order); !term.empty()) return may_end(term);
  if (seen.stage == Stage::table) return ending_of_results(seen, order);
  if (is_last_turn(seen)) return "This is the last turn, and the game ends with it.";
  for (const Side side : both_sides) {
    if (has_fallen(seen, side)) return may_end(capital_is_at_stake(seen, side));
  }
  return seen.stage == Stage::marches ? ending_of_marches(seen, order)
                                      : ending_of_answers(seen, order);
}

}  // namespace sealed::campaign
