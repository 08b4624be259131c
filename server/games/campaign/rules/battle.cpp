#include "games/campaign/rules/battle.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/campaign/rules/contact.hpp"
#include "games/campaign/rules/quick_battle.hpp"
#include "games/campaign/rules/retreat.hpp"
#include "games/campaign/rules/sight.hpp"
#include "games/campaign/rules/weighing.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

std::vector<Counter> troops_in(const Army& army, std::vector<Counter> counters) {
  std::erase_if(counters, [&](Counter counter) { return !is_troops(army[counter].kind); });
  return counters;
}

Battle battle_at(const Umpire& umpire, Place place) {
  Battle battle{place, umpire.campaign.owners[place]};
  BySide<Instant> arrived{};
  BySide<std::int64_t> strength{};
  for (const Side side : both_sides) {
    battle.counters[side] = umpire.force(side).stack_at(place);
    arrived[side] =
        first_arrival(umpire.force(side), troops_in(umpire.army(side), battle.counters[side]));
    strength[side] = umpire.force(side).strength_of(battle.counters[side]);
  }
  const auto odds = umpire.setting.rules.overrun;
  for (const Side side : both_sides) {
    const Side enemy = enemy_of(side);
    if (arrived[side] > arrived[enemy]) battle.attacker = side;
    if (odds && strength[side] > strength[enemy] && strength[side] >= *odds * strength[enemy])
      battle.overrun_by = side;
  }
  return battle;
}

void announce(const Umpire& umpire, const Battle& battle) {
  if (!umpire.is_heard()) return;
  umpire.tell(Audience::everyone(), LineKind::battle, Weight::major, "{} at {}.",
              battle.overrun_by ? "An overrun" : "A battle", umpire.name(battle.place));
  for (const Side side : both_sides) {
    std::vector<std::string> each;
    for (const Counter counter : battle.counters[side]) {
      const Face& face = umpire.army(side)[counter];
      each.push_back(fmt::format("{} ({})", face.name,
                                 strength_in_words(face, umpire.force(side)[counter].strength)));
    }
    umpire.tell(Audience::everyone(), LineKind::event, Weight::none, "The {} side had {}.",
                umpire.name(side), list_in_words(each));
  }
}

/// Returns whether any of its troops are left. If none are, nobody is there to recover.
bool take_losses(const Umpire& umpire, const Battle& battle, Side side,
                 const std::map<Counter, int>& losses, bool is_beaten) {
  Force& force = umpire.force(side);
  int total = 0;
  for (const auto& [counter, loss] : losses) total += loss;
  const bool survives = total < force.strength_of(battle.counters[side]);
  const int recovery = survives ? umpire.setting.rules.recovery : 0;
  std::vector<std::string> each;
  std::vector<Counter> gone;
  for (const auto& [counter, loss] : losses) {
    const int returning = loss * recovery / 100;
    force[counter].strength -= loss - returning;
    umpire.campaign.casualties[side] += loss - returning;
    if (force[counter].strength == 0) gone.push_back(counter);
    each.push_back(fmt::format("{} {}{}", umpire.army(side)[counter].name, loss,
                               returning > 0 ? fmt::format(" ({} to return)", returning)
                               : force[counter].strength == 0 ? " (destroyed)"
                                                              : ""));
  }
  if (!survives) {
    for (const Counter counter : battle.counters[side]) {
      if (umpire.army(side)[counter].kind == Kind::decoy) gone.push_back(counter);
    }
    see_leave(umpire.campaign, side, battle.place);
  }
  turn_over(umpire.campaign, side, battle.counters[side]);
  remove_in_sight(umpire.campaign, side, gone);
  // A defeat is worse news than its losses, but a regiment that is destroyed mars a victory.
  const Weight to_own = is_beaten || gone.empty() ? Weight::routine : Weight::setback;
  if (total > 0)
    umpire.tell(Audience::everyone(), LineKind::event, {side, to_own, Weight::routine},
                "The {} side lost {}: {}.", umpire.name(side), total, list_in_words(each));
  return survives;
}

/// Fighting forfeits what was paid towards a route.
void break_step(const Umpire& umpire, Place place) {
  for (const Side side : both_sides) {
    for (Column& column : umpire.force(side).columns) {
      if (umpire.force(side).place_of(column) != place) continue;
      column.paid = 0;
      column.unspent.reset();
    }
  }
}

void report_verdict(const Umpire& umpire, const Battle& battle, std::optional<Side> winner,
                    Weights weights) {
  const std::string& place = umpire.name(battle.place);
  if (!winner)
    return umpire.report(public_mark(Deed::undecided, {}, {battle.place}), weights,
                         "The battle at {} was undecided.", place);
  umpire.report(public_mark(Deed::won, winner, {battle.place}), weights, "The {} side {} at {}.",
                umpire.name(*winner), battle.overrun_by ? "won without a fight" : "won the battle",
                place);
}

/// What it would weigh with each side to be beaten in each.
std::map<Place, Weights> stakes_in(const Umpire& umpire, const std::vector<Battle>& battles) {
  std::map<Place, Weights> stakes;
  for (const Battle& battle : battles) {
    Weights& each = stakes[battle.place];
    for (const Side side : both_sides) {
      if (umpire.is_heard())
        each[side] = weight_of_a_blow(umpire.force(side), battle.counters[side]);
    }
  }
  return stakes;
}

/// Returns the sides that must leave the field.
BySide<bool> apply(const Umpire& umpire, const Battle& battle, const Verdict& verdict,
                   Weights if_beaten) {
  const auto loser = loser_of(battle, verdict);
  report_verdict(umpire, battle, verdict.winner,
                 loser ? Weights(*loser, if_beaten[*loser], Weight::major) : Weight::major);
  if (!battle.overrun_by) break_step(umpire, battle.place);
  BySide<bool> leaves{};
  for (const Side side : both_sides)
    leaves[side] =
        !take_losses(umpire, battle, side, verdict.losses[side], side == loser) || side == loser;
  return leaves;
}

}  // namespace

std::optional<Side> retreats_if_undecided(const Battle& battle) {
  if (battle.attacker || !battle.owner) return battle.attacker;
  return enemy_of(*battle.owner);
}

std::optional<Side> loser_of(const Battle& battle, const Verdict& verdict) {
  return verdict.winner ? enemy_of(*verdict.winner) : retreats_if_undecided(battle);
}

void join_battles(const Umpire& umpire) {
  for (const Contact& contact : umpire.campaign.contacts) {
    const Battle& battle = umpire.campaign.battles.emplace_back(battle_at(umpire, contact.place));
    for (const Side side : both_sides) turn_over(umpire.campaign, side, battle.counters[side]);
    announce(umpire, battle);
  }
}

void finish_battles(const Umpire& umpire, const std::map<Place, Verdict>& from_the_table) {
  Campaign& campaign = umpire.campaign;
  const std::vector<Battle> battles = std::exchange(campaign.battles, {});
  if (battles.empty()) return;
  const std::map<Place, Weights> stakes = stakes_in(umpire, battles);
  std::map<Place, BySide<bool>> leaving;
  for (const Battle& battle : battles) {
    const auto entered = from_the_table.find(battle.place);
    const bool is_entered = entered != from_the_table.end() && !entered->second.quick;
    leaving[battle.place] = apply(umpire, battle,
                                  battle.overrun_by ? Verdict{.winner = battle.overrun_by}
                                  : is_entered      ? entered->second
                                                    : fight_quickly(umpire, battle),
                                  stakes.at(battle.place));
  }
  Retreats retreats(umpire);
  for (const Contact& contact : campaign.contacts) {
    const BySide<bool>& leaves = leaving.at(contact.place);
    const bool is_overrun =
        std::ranges::find(battles, contact.place, &Battle::place)->overrun_by.has_value();
    const Leaving how = is_overrun ? Leaving::unfought : Leaving::beaten;
    for (const Side side : both_sides) {
      if (leaves[side]) retreats.drive_out(side, contact, how);
      if (leaves[side] || !leaves[enemy_of(side)]) continue;
      // Rule 7. Both sides know who has held the field.
      campaign.owners[contact.place] = side;
      for (Intelligence& known : campaign.intelligence) known.owners[contact.place] = side;
    }
  }
  retreats.make(Phase::retreats);
  campaign.contacts.clear();
}

}  // namespace sealed::campaign
