#include "games/campaign/rules/battle.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/campaign/rules/contact.hpp"
#include "games/campaign/rules/forts.hpp"
#include "games/campaign/rules/quick_battle.hpp"
#include "games/campaign/rules/retreat.hpp"
#include "games/campaign/rules/sight.hpp"
#include "games/campaign/rules/support.hpp"
#include "games/campaign/rules/transports.hpp"
#include "games/campaign/rules/weighing.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

std::vector<Counter> troops_in(const Army& army, std::vector<Counter> counters) {
  std::erase_if(counters, [&](Counter counter) { return !is_troops(army[counter].kind); });
  return counters;
}

/// Troops at sea take no part, and a garrison only in a storm or a sally.
Battle battle_at(const Arbiter& arbiter, const Contact& contact) {
  const Place place = contact.place;
  Battle battle{
      .place = place, .owner = arbiter.campaign.owners[place], .assault = contact.assault};
  BySide<Instant> arrived{};
  std::optional<Side> besieged;
  for (const Side side : both_sides) {
    const Force& force = arbiter.force(side);
    battle.counters[side] = contact.assault ? force.stack_at(place) : force.outside_at(place);
    std::erase_if(battle.counters[side], [&](Counter each) { return force[each].aboard; });
    arrived[side] = first_arrival(force, troops_in(arbiter.army(side), battle.counters[side]));
    if (!force.garrison_of(place).empty()) besieged = side;
  }
  for (const Side side : both_sides) {
    if (arrived[side] > arrived[enemy_of(side)]) battle.attacker = side;
  }
  const bool is_a_storm = contact.assault == Assault::storm;
  if (contact.assault) battle.attacker = is_a_storm ? enemy_of(besieged.value()) : besieged;
  if (is_a_storm || !besieged)
    battle.works = arbiter.campaign.ground.works_at(arbiter.setting, place);
  return battle;
}

/// Supporters count half. No fort is overrun.
void judge_the_odds(const Arbiter& arbiter, Battle& battle) {
  const auto odds = arbiter.setting.rules.overrun;
  if (!odds || battle.assault == Assault::storm) return;
  BySide<std::int64_t> strength{};
  for (const Side side : both_sides) {
    for (const Counter counter : battle.counters[side])
      strength[side] += std::int64_t{arbiter.force(side)[counter].strength} *
                        (battle.supporter(side, counter) != nullptr ? worth_of_support : 100);
  }
  for (const Side side : both_sides) {
    const Side enemy = enemy_of(side);
    if (strength[side] > strength[enemy] && strength[side] >= *odds * strength[enemy])
      battle.overrun_by = side;
  }
}

void announce(const Arbiter& arbiter, const Battle& battle) {
  if (!arbiter.is_heard()) return;
  arbiter.tell(Audience::everyone(), LineKind::battle, Weight::major, "{} at {}.",
               battle.overrun_by ? "An overrun"
               : battle.assault  ? fmt::format("A {}", name_of(*battle.assault))
                                 : "A battle",
               arbiter.name(battle.place));
  for (const Side side : both_sides) {
    std::vector<std::string> each;
    for (const Counter counter : battle.counters[side]) {
      const CounterInfo& info = arbiter.army(side)[counter];
      const CounterState& state = arbiter.force(side)[counter];
      const Supporter* supporter = battle.supporter(side, counter);
      each.push_back(fmt::format(
          "{} ({}{}{}{})", info.name, strength_in_words(info, state.strength),
          state.hungry && info.rations ? ", hungry" : "", state.tired ? ", tired" : "",
          supporter != nullptr ? ", in support from " + arbiter.name(supporter->from) : ""));
    }
    arbiter.tell(Audience::everyone(), LineKind::event, Weight::none, "The {} side had {}.",
                 arbiter.name(side), list_in_words(each));
  }
}

/// Returns whether any of its troops are left. If none are, nobody is there to recover.
bool take_losses(const Arbiter& arbiter, const Battle& battle, Side side,
                 const std::map<Counter, int>& losses, bool is_beaten) {
  Force& force = arbiter.force(side);
  int total = 0;
  for (const auto& [counter, loss] : losses) total += loss;
  const bool survives = total < force.strength_of(battle.counters[side]);
  const int recovery = survives ? arbiter.setting.rules.recovery : 0;
  std::vector<std::string> each;
  std::vector<Counter> gone;
  for (const auto& [counter, loss] : losses) {
    const int returning = loss * recovery / 100;
    force[counter].strength -= loss - returning;
    arbiter.campaign.casualties[side] += loss - returning;
    if (force[counter].strength == 0) gone.push_back(counter);
    each.push_back(fmt::format("{} {}{}", arbiter.army(side)[counter].name, loss,
                               returning > 0 ? fmt::format(" ({} to return)", returning)
                               : force[counter].strength == 0 ? " (destroyed)"
                                                              : ""));
  }
  if (!survives) {
    for (const Counter counter : battle.counters[side]) {
      if (arbiter.army(side)[counter].kind == Kind::decoy) gone.push_back(counter);
    }
    see_leave(arbiter.campaign, side, battle.place);
  }
  turn_over(arbiter.campaign, side, battle.counters[side]);
  remove_in_sight(arbiter.campaign, side, gone);
  // A defeat is worse news than its losses, but a regiment that is destroyed mars a victory.
  const Weight to_own = is_beaten || gone.empty() ? Weight::routine : Weight::setback;
  if (total > 0)
    arbiter.tell(Audience::everyone(), LineKind::event, {side, to_own, Weight::routine},
                 "The {} side lost {}: {}.", arbiter.name(side), total, list_in_words(each));
  return survives;
}

/// Fighting forfeits what was paid towards a route, and is no rest.
void break_step(const Arbiter& arbiter, const Battle& battle) {
  for (const Side side : both_sides) {
    for (const Counter counter : battle.counters[side])
      arbiter.force(side)[counter].has_fought = true;
    for (Column& column : arbiter.force(side).columns) {
      if (arbiter.force(side).place_of(column) != battle.place) continue;
      column.paid = 0;
      column.unspent.reset();
    }
  }
}

void report_verdict(const Arbiter& arbiter, const Battle& battle, std::optional<Side> winner,
                    Weights weights) {
  const std::string& place = arbiter.name(battle.place);
  if (!winner)
    return arbiter.report(public_mark(Deed::undecided, {}, {battle.place}), weights,
                          "The battle at {} was undecided.", place);
  arbiter.report(public_mark(Deed::won, winner, {battle.place}), weights, "The {} side {} at {}.",
                 arbiter.name(*winner),
                 battle.overrun_by ? "won without a fight" : "won the battle", place);
}

/// What it would weigh with each side to be beaten in each.
std::map<Place, Weights> stakes_in(const Arbiter& arbiter, const std::vector<Battle>& battles) {
  std::map<Place, Weights> stakes;
  for (const Battle& battle : battles) {
    Weights& each = stakes[battle.place];
    for (const Side side : both_sides) {
      if (arbiter.is_heard())
        each[side] = weight_of_a_blow(arbiter.force(side), battle.counters[side]);
    }
  }
  return stakes;
}

/// Returns the sides that must leave the field.
BySide<bool> apply(const Arbiter& arbiter, const Battle& battle, const Verdict& verdict,
                   Weights if_beaten) {
  const auto loser = loser_of(battle, verdict);
  report_verdict(arbiter, battle, verdict.winner,
                 loser ? Weights(*loser, if_beaten[*loser], Weight::major) : Weight::major);
  if (!battle.overrun_by) break_step(arbiter, battle);
  BySide<bool> leaves{};
  for (const Side side : both_sides) {
    const Force& force = arbiter.force(side);
    leaves[side] =
        !take_losses(arbiter, battle, side, verdict.losses[side], side == loser) || side == loser;
    drown(arbiter, side, battle.place);
    // A garrison that is beaten in a sally goes back inside, if any of its troops are left.
    const std::vector<Counter> garrison = force.garrison_of(battle.place);
    if (battle.assault && leaves[side] && !garrison.empty() &&
        (battle.assault == Assault::storm || force.strength_of(garrison) == 0))
      surrender(arbiter, side, battle.place, "was taken");
  }
  return leaves;
}

}  // namespace

std::optional<Side> retreats_if_undecided(const Battle& battle) {
  if (battle.assault == Assault::storm) return std::nullopt;
  if (battle.attacker || !battle.owner) return battle.attacker;
  return enemy_of(*battle.owner);
}

std::optional<Side> loser_of(const Battle& battle, const Verdict& verdict) {
  return verdict.winner ? enemy_of(*verdict.winner) : retreats_if_undecided(battle);
}

void join_battles(const Arbiter& arbiter) {
  std::vector<Battle>& battles = arbiter.campaign.battles;
  for (const Contact& contact : arbiter.campaign.contacts)
    battles.push_back(battle_at(arbiter, contact));
  march_to_the_guns(arbiter, battles);
  for (Battle& battle : battles) {
    judge_the_odds(arbiter, battle);
    for (const Side side : both_sides) draw_up(arbiter.campaign, side, battle.counters[side]);
    announce(arbiter, battle);
  }
}

void finish_battles(const Arbiter& arbiter, const std::map<Place, Verdict>& from_the_table) {
  Campaign& campaign = arbiter.campaign;
  const std::vector<Battle> battles = std::exchange(campaign.battles, {});
  if (battles.empty()) return;
  const std::map<Place, Weights> stakes = stakes_in(arbiter, battles);
  std::map<Place, BySide<bool>> leaving;
  for (const Battle& battle : battles) {
    const auto entered = from_the_table.find(battle.place);
    const bool is_entered = entered != from_the_table.end() && !entered->second.quick;
    leaving[battle.place] = apply(arbiter, battle,
                                  battle.overrun_by ? Verdict{.winner = battle.overrun_by}
                                  : is_entered      ? entered->second
                                                    : fight_quickly(arbiter, battle),
                                  stakes.at(battle.place));
  }
  Retreats retreats(arbiter);
  for (const Contact& contact : campaign.contacts) {
    const BySide<bool>& leaves = leaving.at(contact.place);
    const bool is_overrun =
        std::ranges::find(battles, contact.place, &Battle::place)->overrun_by.has_value();
    const Leaving how = is_overrun ? Leaving::unfought : Leaving::beaten;
    for (const Side side : both_sides) {
      if (leaves[side]) retreats.drive_out(side, contact, how);
      const bool is_held = !arbiter.force(enemy_of(side)).garrison_of(contact.place).empty();
      if (leaves[side] || !leaves[enemy_of(side)] || is_held) continue;
      // Rule 7. Both sides know who has held the field.
      take_in_sight(campaign, side, contact.place);
    }
  }
  retreats.make(Phase::retreats);
  campaign.contacts.clear();
}

}  // namespace sealed::campaign
