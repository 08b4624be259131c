#include "games/campaign/rules/rulings.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "games/campaign/file/reading.hpp"
#include "games/campaign/rules/bridges.hpp"
#include "games/campaign/rules/detachments.hpp"
#include "games/campaign/rules/sight.hpp"
#include "games/campaign/rules/transports.hpp"
#include "games/campaign/rules/turn.hpp"
#include "games/campaign/rules/victory.hpp"
#include "games/campaign/rules/weighing.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {

namespace {

/// Room for an umpire's additions to the largest army that a file can have.
int most_counters_in(const Setting& setting) {
  return (setting.rules.detachments ? most_counters_with_detachments : most_counters) + 50;
}

using Objection = std::optional<std::string>;

class Judge {
 public:
  explicit Judge(const Arbiter& arbiter) : arbiter_(&arbiter), campaign_(&arbiter.campaign) {}

  Objection operator()(const Put& put) const {
    if (Objection objection = check_clear(put.counters)) return objection;
    for (const Side side : both_sides) {
      const std::vector<Counter>& counters = put.counters[side];
      if (counters.empty()) continue;
      if (Objection objection = check_room(side, put.place, !put.counters[enemy_of(side)].empty()))
        return objection;
      tell(side, fmt::format("puts {} at {}", names(side, counters), arbiter_->name(put.place)));
      end_marches(side, counters);
      set_down(side, counters, put.place);
    }
    return std::nullopt;
  }

  Objection operator()(const Remove& remove) const {
    if (Objection objection = check_present(remove.counters)) return objection;
    for (const Side side : both_sides) {
      if (remove.counters[side].empty()) continue;
      tell(side, "removes " + names(side, remove.counters[side]),
           weight_of_a_blow(arbiter_->force(side), remove.counters[side]));
      arbiter_->force(side).remove(remove.counters[side]);
      end_marches(side, {});
    }
    return std::nullopt;
  }

  Objection operator()(const SetStrength& set) const {
    if (set.strength == 0) return (*this)(Remove{set.counters});
    if (Objection objection = check_present(set.counters)) return objection;
    for (const Side side : both_sides) {
      for (const Counter counter : set.counters[side]) {
        const Face& face = arbiter_->army(side)[counter];
        if (!is_troops(face.kind))
          return fmt::format("{} is a {}, and has no strength.", face.name, name_of(face.kind));
        const int before = std::exchange(arbiter_->force(side)[counter].strength, set.strength);
        tell(side,
             fmt::format("sets the strength of {} to {}, from {}", face.name, set.strength, before),
             set.strength < before ? Weight::setback : Weight::major);
      }
    }
    return std::nullopt;
  }

  Objection operator()(const Give& give) const {
    if (Objection objection = check_quiet(give.place)) return objection;
    const std::string& place = arbiter_->name(give.place);
    const std::string to =
        give.side ? fmt::format("the {} side", arbiter_->name(*give.side)) : "nobody";
    if (campaign_->owners[give.place] == give.side)
      return fmt::format("{} belongs to {} already.", place, to);
    campaign_->hand_over(give.place, give.side);
    if (give.side) campaign_->intelligence[viewer_of(*give.side)].owners.set(give.place, give.side);
    tell(give.side ? Audience::only(*give.side) : Viewer::all_seeing,
         fmt::format("gives {} to {}", place, to));
    return std::nullopt;
  }

  Objection operator()(const Award& award) const {
    constexpr int most_points = 1'000'000;
    int& total = campaign_->awards[award.side];
    if (award.points == 0) return "An award of no points would change nothing.";
    if (std::abs(total + award.points) > most_points)
      return fmt::format("A side’s awards can come to {} points at most.", most_points);
    total += award.points;
    const bool is_secret = arbiter_->setting.rules.fog == Fog::double_blind;
    tell(is_secret ? Audience::only(award.side) : Audience::everyone(),
         fmt::format("{} {} {} the {} side", award.points > 0 ? "awards" : "takes",
                     counted(std::abs(award.points), "point"), award.points > 0 ? "to" : "from",
                     arbiter_->name(award.side)));
    return std::nullopt;
  }

  Objection operator()(const Show& show) const {
    if (campaign_->stage == Stage::deployment)
      return "Nothing is on the map until both sides have deployed.";
    const Side enemy = enemy_of(show.side);
    std::vector<std::string> each;
    for (const Counter counter : arbiter_->force(enemy).stack_at(show.place)) {
      const Face& face = arbiter_->army(enemy)[counter];
      each.push_back(fmt::format(
          "{} ({})", face.name, strength_in_words(face, arbiter_->force(enemy)[counter].strength)));
    }
    spy_on(*campaign_, show.side, show.place);
    tell(show.side,
         fmt::format("shows {} to the {} side: the {} side has {} there",
                     arbiter_->name(show.place), arbiter_->name(show.side), arbiter_->name(enemy),
                     each.empty() ? "nothing" : list_in_words(each)));
    return std::nullopt;
  }

  Objection operator()(const Add& add) const {
    const Place place = add.counter.at.at(0);
    if (count_of(arbiter_->army(add.side).counters) >= most_counters_in(arbiter_->setting))
      return fmt::format(
          "The {} side has had {} counters, which is the limit. Put back one that "
          "it has lost.",
          arbiter_->name(add.side), most_counters_in(arbiter_->setting));
    if (Objection objection = check_room(add.side, place, false)) return objection;
    Army anew = arbiter_->army(add.side);
    anew.counters.push_back(add.counter);
    campaign_->reform(add.side, std::move(anew));
    set_down(add.side, {arbiter_->force(add.side).counters.add({})}, place);
    tell(add.side,
         fmt::format("gives the {} side {} ({}) at {}", arbiter_->name(add.side), add.counter.name,
                     strength_in_words(add.counter, add.counter.strength), arbiter_->name(place)));
    return std::nullopt;
  }

 private:
  std::string names(Side side, const std::vector<Counter>& counters) const {
    return counters_in_words(arbiter_->army(side), counters);
  }

  void tell(Audience audience, const std::string& deed, Weight weight = Weight::major) const {
    arbiter_->tell(audience, LineKind::event, weight, "The umpire {}.", deed);
  }
  void tell(Side side, const std::string& deed, Weight weight = Weight::major) const {
    tell(Audience::only(side), deed, weight);
  }

  /// Both sides are deciding what to do there, from what they have been shown.
  Objection check_quiet(Place place) const {
    if (std::ranges::count(campaign_->contacts, place, &Contact::place) == 0) return std::nullopt;
    return fmt::format("The {} at {} must be settled first. To undo it, rewind.",
                       campaign_->stage == Stage::table ? "battle" : "contact",
                       arbiter_->name(place));
  }

  Objection check_clear(const Named& named) const {
    for (const Side side : both_sides) {
      for (const Counter counter : named[side]) {
        const auto place = arbiter_->force(side)[counter].place;
        if (Objection objection = place ? check_quiet(*place) : std::nullopt) return objection;
        for (const Battle& battle : campaign_->battles) {
          if (battle.supporter(side, counter) != nullptr) return check_quiet(battle.place);
        }
      }
    }
    return std::nullopt;
  }

  Objection check_present(const Named& named) const {
    for (const Side side : both_sides) {
      for (const Counter counter : named[side]) {
        const CounterState& state = arbiter_->force(side)[counter];
        if (state.in_pool)
          return fmt::format("{} has not been raised. Use “put” to bring it on for nothing.",
                             arbiter_->army(side)[counter].name);
        if (!state.is_in_play())
          return fmt::format("{} is no longer in the campaign. Use “put” to bring it back.",
                             arbiter_->army(side)[counter].name);
      }
    }
    return check_clear(named);
  }

  /// This turn's contacts have been found, so there can be no more.
  Objection check_room(Side side, Place place, bool with_the_enemy) const {
    if (Objection objection = check_quiet(place)) return objection;
    const bool is_shared =
        with_the_enemy || !arbiter_->force(enemy_of(side)).outside_at(place).empty();
    if (campaign_->contacts.empty() || !is_shared) return std::nullopt;
    return fmt::format("That would make a new contact at {}. Wait until this turn’s are settled.",
                       arbiter_->name(place));
  }

  void set_down(Side side, const std::vector<Counter>& counters, Place place) const {
    Force& force = arbiter_->force(side);
    const bool meets_the_enemy = !arbiter_->force(enemy_of(side)).outside_at(place).empty();
    for (const Counter counter : counters) {
      const CounterInfo& info = arbiter_->army(side)[counter];
      CounterState& state = force[counter];
      const bool is_strict = arbiter_->setting.amended.strict_retreats;
      // It must not lose the way that it came.
      if (is_strict && state.place == place) {
        state.debt = 0;
        continue;
      }
      state = {.strength = state.is_in_play() ? state.strength : info.strength,
               .arrived = arbiter_->instant(Phase::arrivals),
               .is_newcomer = is_strict && meets_the_enemy,
               .on_contact = state.on_contact,
               .keeps_out = state.keeps_out,
               .want = state.want,
               .hungry = state.hungry,
               .tired = state.tired};
      const bool is_yet_to_come =
          campaign_->stage == Stage::deployment && info.arrives <= arbiter_->setting.turns;
      (is_yet_to_come ? state.due_at : state.place) = place;
    }
    if (campaign_->stage != Stage::deployment)
      arrive_aboard(arbiter_->setting, arbiter_->army(side), force, counters);
  }

  /// Of these counters, and of any that are then left with no leader.
  void end_marches(Side side, std::vector<Counter> counters) const {
    Force& force = arbiter_->force(side);
    std::erase_if(counters, [&](Counter each) { return !force.is_marching(each); });
    force.halt(counters);
    std::ranges::copy(halt_the_leaderless(arbiter_->setting, arbiter_->army(side), force),
                      std::back_inserter(counters));
    std::ranges::sort(counters);
    if (!counters.empty()) tell(side, "thereby ends the march of " + names(side, counters));
  }

  const Arbiter* arbiter_;
  Campaign* campaign_;
};

/// What each viewer would know after a look round.
auto fresh_look(Campaign campaign) {
  look_around(campaign);
  return campaign.intelligence;
}

Objection carry_out(const Arbiter& arbiter, const Ruling& ruling) {
  Campaign& campaign = arbiter.campaign;
  const bool only_tells =
      std::holds_alternative<Show>(ruling) || std::holds_alternative<Award>(ruling);
  if (only_tells || campaign.stage == Stage::deployment) return std::visit(Judge(arbiter), ruling);
  const auto unruled = fresh_look(campaign);
  const std::size_t lines_before = arbiter.lines().size();
  if (Objection objection = std::visit(Judge(arbiter), ruling)) return objection;
  reckon_with_lost_ships(arbiter);
  const auto before = campaign.intelligence;
  look_around(campaign);
  for (const Viewer viewer : fogged_viewers) {
    // A look forgets what was shown, so a viewer who sees no change must not seem to have looked.
    if (to_json(campaign.intelligence[viewer]) == to_json(unruled[viewer])) {
      campaign.intelligence[viewer] = before[viewer];
      continue;
    }
    const auto is_told = [&](const ReportLine& line) { return line.audience.includes(viewer); };
    if (std::ranges::none_of(arbiter.lines().subspan(lines_before), is_told))
      arbiter.tell(viewer, LineKind::event, Weight::notable,
                   "The umpire makes a ruling within sight.");
    report_sightings(arbiter, viewer, before[viewer]);
  }
  stop_short_of_cut_bridges(arbiter);
  return std::nullopt;
}

std::string ending_in_prospect(const Campaign& campaign) {
  const Setting& setting = campaign.setting();
  const Campaign later = as_things_stand(campaign);
  for (const Side side : both_sides) {
    const auto defeat = defeat_of(later, side);
    if (!defeat) continue;
    return fmt::format(
        fmt::runtime(
            campaign.stage == Stage::deployment
                ? "The game may then end with its first turn: the {} side may have {}."
                : "As things stand, the game then ends with this turn: the {} side will have {}."),
        setting[side].name,
        defeat == Ending::capital
            ? fmt::format("lost {}, its capital", setting[setting[side].capital.value()].name)
            : "no troops left");
  }
  return "";
}

}  // namespace

std::optional<std::string> make_ruling(const Arbiter& arbiter, const Ruling& ruling) {
  if (Objection objection = carry_out(arbiter, ruling)) return objection;
  // A later line may put right what an earlier one did, so the last has the last word.
  arbiter.warn_of_ending(ending_in_prospect(arbiter.campaign));
  return std::nullopt;
}

}  // namespace sealed::campaign
