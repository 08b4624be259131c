// Rulings that change counters where they stand.

#include <algorithm>

#include "games/campaign/file/reading.hpp"
#include "games/campaign/rules/judge.hpp"
#include "games/campaign/rules/weighing.hpp"

namespace sealed::campaign {
namespace {

/// Those of them that are troops, since a group may have a leader.
Result<Named, std::string> troops_among(const Judge& judge, const Who& who, std::string_view what) {
  auto named = judge.present(who);
  if (!named) return named;
  std::string objection;
  for (const Side side : both_sides) {
    std::erase_if((*named)[side], [&](Counter counter) {
      const Face& face = judge.army(side)[counter];
      if (is_troops(face.kind)) return false;
      objection = fmt::format("{} is a {}, and has no {}.", face.name, name_of(face.kind), what);
      return true;
    });
  }
  if ((*named)[Side::first].empty() && (*named)[Side::second].empty()) return objection;
  return named;
}

void remove_all(const Judge& judge, Side side, const std::vector<Counter>& counters) {
  if (counters.empty()) return;
  judge.proclaim(side, "removes " + judge.names(side, counters),
                 weight_of_a_blow(judge.force(side), counters));
  judge.force(side).remove(counters);
  judge.end_marches(side, {});
}

/// A share is rounded to the nearest.
int strength_after(const ChangeStrength& change, int before, int amount) {
  if (change.way == ChangeStrength::Way::to) return amount;
  const auto step = static_cast<int>(
      change.is_a_percentage ? (std::int64_t{before} * amount + 50) / 100 : amount);
  return change.way == ChangeStrength::Way::up ? std::min(before + step, most_strength)
                                               : std::max(before - step, 0);
}

std::string unrolled(const ChangeStrength& change, const std::string& dice, const Face& face) {
  const std::string amount = dice + (change.is_a_percentage ? "%" : "");
  return fmt::format(fmt::runtime(change.way == ChangeStrength::Way::to   ? "sets {} to {}"
                                  : change.way == ChangeStrength::Way::up ? "reinforces {} by {}"
                                                                          : "takes {1} from {0}"),
                     face.name, amount);
}

std::string change_in_words(const ChangeStrength& change, const Face& face, int before, int after) {
  if (change.way == ChangeStrength::Way::to)
    return fmt::format("sets the strength of {} to {}, from {}", face.name, after, before);
  return after < before
             ? fmt::format("takes {} from {}, leaving {}", before - after, face.name, after)
             : fmt::format("adds {} to {}, making {}", after - before, face.name, after);
}

/// Changes what the file says of each, and tells its side in words that go round their names.
void alter(const Judge& judge, const Named& named, const std::string& before,
           const std::string& after, auto change) {
  for (const Side side : both_sides) {
    if (named[side].empty()) continue;
    judge.proclaim(side, fmt::format("{} {} {}", before, judge.names(side, named[side]), after));
    Army anew = judge.army(side);
    for (const Counter counter : named[side])
      change(anew.counters[counter], judge.force(side)[counter]);
    judge.campaign.reform(side, std::move(anew));
  }
}

}  // namespace

Objection make(const Judge& judge, const Remove& remove) {
  const auto named = judge.present(remove.who);
  if (!named) return named.error();
  for (const Side side : both_sides) remove_all(judge, side, (*named)[side]);
  return std::nullopt;
}

Objection make(const Judge& judge, const Halt& halt) {
  Named named = judge.counters(halt.who);
  for (const Side side : both_sides)
    std::erase_if(named[side], [&](Counter each) { return !judge.force(side).is_marching(each); });
  if (named[Side::first].empty() && named[Side::second].empty())
    return "Nobody that it names is on the march.";
  for (const Side side : both_sides) {
    if (named[side].empty()) continue;
    judge.proclaim(side, "halts " + judge.names(side, named[side]));
    judge.force(side).halt(named[side]);
    judge.end_marches(side, {});
  }
  return std::nullopt;
}

Objection make(const Judge& judge, const ChangeStrength& change) {
  if (change.way == ChangeStrength::Way::to && change.amount.number == 0)
    return make(judge, Remove{change.who});
  const auto named = troops_among(judge, change.who, "strength");
  if (!named) return named.error();
  if (judge.work_for(change.who, change.amount) > most_work_in_a_turn)
    return "That would be too many dice.";
  for (const Side side : both_sides) {
    std::vector<Counter> gone;
    for (const Counter counter : (*named)[side]) {
      const Face& face = judge.army(side)[counter];
      const Judge::Figure amount = judge.figure(change.amount);
      int& strength = judge.force(side)[counter].strength;
      const int after = strength_after(change, strength, amount.value);
      if (change.amount.sides && judge.is_a_rehearsal()) {
        judge.proclaim(side, unrolled(change, amount.words, face));
      } else if (after == 0) {
        gone.push_back(counter);
      } else if (after != strength || change.way == ChangeStrength::Way::to) {
        judge.proclaim(side, change_in_words(change, face, strength, after),
                       after < strength ? Weight::setback : Weight::major);
        strength = after;
      }
    }
    remove_all(judge, side, gone);
  }
  return std::nullopt;
}

Objection make(const Judge& judge, const SetCounter& set) {
  const bool is_food = set.figure == CounterFigure::rations;
  if (is_food && !judge.setting.uses.rations) return "Nobody carries rations in this campaign.";
  const auto named = is_food ? troops_among(judge, set.who, "rations") : judge.present(set.who);
  if (!named) return named.error();
  const Judge::Figure figure = judge.figure(set.amount);
  alter(judge, *named, fmt::format("sets the {} of", name_of(set.figure)), "to " + figure.words,
        [&](CounterInfo& info, CounterState& state) {
          if (is_food) {
            info.rations = figure.value;
            state.want.eaten = 0;
            state.hungry = state.hungry && figure.value == 0;
          } else {
            (set.figure == CounterFigure::speed ? info.speed : info.sight) = figure.value;
          }
        });
  for (const Side side : both_sides) {
    if (set.figure == CounterFigure::speed && figure.value == 0)
      judge.end_marches(side, (*named)[side]);
  }
  return std::nullopt;
}

Objection make(const Judge& judge, const SetQuality& set) {
  const auto named = troops_among(judge, set.who, "quality");
  if (!named) return named.error();
  alter(judge, *named, "sets the quality of", fmt::format("to {}", name_of(set.quality)),
        [&](CounterInfo& info, CounterState& /*state*/) { info.quality = set.quality; });
  return std::nullopt;
}

Objection make(const Judge& judge, const Attach& attach) {
  const auto named = judge.present(attach.who);
  if (!named) return named.error();
  const auto& [side, id] = attach.group;
  const std::string group = judge.army(side).groups.at(id).name;
  if (!(*named)[enemy_of(side)].empty())
    return fmt::format("{} is of the {} side, and can have only its counters.", group,
                       judge.name(side));
  alter(judge, *named, "attaches", "to " + group,
        [&](CounterInfo& info, CounterState& /*state*/) { info.group = attach.group.id; });
  return std::nullopt;
}

}  // namespace sealed::campaign
