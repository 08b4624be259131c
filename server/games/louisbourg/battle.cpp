#include "games/louisbourg/battle.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/louisbourg/dispatches.hpp"
#include "games/louisbourg/quick_battle.hpp"

namespace sealed::louisbourg {
namespace {

bool is_opposed_landing(const Campaign& campaign, const Contact& contact) {
  const Scenario& scenario = *campaign.scenario;
  if (campaign.owner(contact.place) != garrison) return false;
  if (campaign.turn == 1) return true;
  if (!scenario[contact.place].island) return false;
  const Counters newcomers = contact.came_from[garrison] ? campaign.marching[garrison] : Counters{};
  return !scenario.amendments.island_chart_needs_a_garrison ||
         !(campaign.regiments(garrison, contact.place) - newcomers).empty();
}

/// Returns the regiments whose powder is wet.
Counters roll_landing_chart(Campaign& campaign, Place shore, Resolution& resolution) {
  const Scenario& scenario = *campaign.scenario;
  const LandingChart& chart = scenario.landing_chart;
  if (resolution.listening()) {
    resolution.tell(
        Audience::everyone(), LineKind::event,
        fmt::format("The landing is opposed. Each regiment is safe on 1–{}, capsizes on "
                    "{}–{}, and is wrecked on {}–{}.",
                    chart.safe, chart.safe + 1, chart.capsized, chart.capsized + 1, d10));
  }
  Counters wet;
  for (const Counter regiment : campaign.regiments(besieger, shore)) {
    const int roll = resolution.roll("landing", d10);
    const char* fate = "lands safely";
    if (roll > chart.capsized) {
      campaign.remove(regiment);
      note_shown(campaign, regiment, shore);
      fate = "is wrecked on the rocks, and lost";
    } else if (roll > chart.safe) {
      wet |= regiment;
      fate = "capsizes, and wades in with wet powder";
    }
    if (!resolution.listening()) continue;
    resolution.tell(
        Audience::everyone(), LineKind::event,
        fmt::format("{} rolls {}: {}.", scenario[regiment].name, roll, fate),
        roll > chart.capsized ? Weights(besieger, Weight::setback, Weight::notable) : Weights());
  }
  return wet;
}

int roll_terrain(const Scenario& scenario, Place place, Resolution& resolution) {
  const int roll = resolution.roll("terrain", d10);
  const std::vector<int>& faces = scenario[place].terrain;
  std::size_t terrain = 0;
  int highest = faces[0];
  while (roll > highest) highest += faces.at(++terrain);
  if (resolution.listening()) {
    const int lowest = highest - faces[terrain] + 1;
    resolution.tell(
        Audience::everyone(), LineKind::event,
        fmt::format("Terrain: rolls {}, {} ({}).", roll, scenario.combat.terrains[terrain].name,
                    lowest == highest ? fmt::format("on {}", roll)
                                      : fmt::format("on {}–{}", lowest, highest)));
  }
  return static_cast<int>(terrain);
}

int meet_in_the_open(const Scenario& scenario, Resolution& resolution) {
  if (resolution.listening()) {
    resolution.tell(
        Audience::everyone(), LineKind::event,
        fmt::format("Terrain: {}, between the two places.", scenario.combat.terrains.front().name));
  }
  return 0;
}

void open_battle(Campaign& campaign, const Battle& battle, Resolution& resolution) {
  const Scenario& scenario = *campaign.scenario;
  campaign.battle = battle;
  if (!resolution.listening()) return;
  const auto force = [&](Side side) {
    return fmt::format(
        "{} {} under {}",
        counted(total(campaign.figures, battle.forces[side]), scenario.name(side) + " figure"),
        battle.kind == BattleKind::meeting ? "on the march"
        : side == battle.defender          ? "in defence"
                                           : "in attack",
        command_in_words(scenario, battle.forces[side]));
  };
  resolution.tell(Audience::everyone(), LineKind::battle,
                  fmt::format("{}: {}, against {}.", title_of(scenario, battle),
                              force(enemy_of(battle.defender)), force(battle.defender)));
  for (Intelligence& known : campaign.intelligence) {
    known.marks.push_back({.kind = MarkKind::battle, .side = battle.defender, .to = battle.place});
  }
}

std::string verdict_of(const Scenario& scenario, const Battle& battle, std::optional<Side> victor) {
  if (battle.kind == BattleKind::assault) {
    return victor == besieger ? "The wall is carried." : "The assault is thrown back.";
  }
  if (victor) return fmt::format("The {} side wins.", scenario.name(*victor));
  if (battle.kind == BattleKind::meeting) return "The battle is undecided.";
  return fmt::format("The battle is undecided, so the {} side keeps the field.",
                     scenario.name(battle.defender));
}

/// An attacker who does not win has lost.
Weights weights_of(const Campaign& campaign, const Battle& battle, std::optional<Side> victor) {
  if (!victor && battle.kind == BattleKind::meeting) return {};
  const Side loser = enemy_of(victor.value_or(battle.defender));
  return defeat_of(campaign, loser, battle.forces[loser]);
}

Place whereabouts_of(const Campaign& campaign, Counters force) {
  return campaign.scenario->everywhere
      .where([&](Place place) { return campaign.stacks[place].meets(force); })
      .front();
}

}  // namespace

bool prepare_battle(Campaign& campaign, const Contact& contact, Resolution& resolution) {
  const Scenario& scenario = *campaign.scenario;
  Battle battle{.place = contact.place};
  if (contact.crossed) {
    battle.kind = BattleKind::meeting;
    battle.forces = campaign.marching;
  } else {
    const PlaceInfo& place = scenario[contact.place];
    battle.defender = campaign.owner(contact.place);
    battle.works = campaign.has_works(contact.place);
    battle.fixed_gun = place.gun && !campaign.guns_taken.contains(contact.place);
    if (is_opposed_landing(campaign, contact)) {
      battle.kind = BattleKind::landing;
      battle.wet_powder = roll_landing_chart(campaign, contact.place, resolution);
      if (campaign.regiments(besieger, contact.place).empty()) return false;
    }
    for (const Side side : both_sides) battle.forces[side] = campaign.stack(side, contact.place);
  }
  battle.terrain = contact.crossed && scenario.amendments.meetings_are_in_the_open
                       ? meet_in_the_open(scenario, resolution)
                       : roll_terrain(scenario, contact.place, resolution);
  open_battle(campaign, battle, resolution);
  return true;
}

void prepare_assault(Campaign& campaign, Place from, Resolution& resolution) {
  const Place fortress = campaign.scenario->fortress;
  open_battle(campaign,
              {.kind = BattleKind::assault,
               .place = fortress,
               .works = true,
               .forces = {{campaign.stack(besieger, from), campaign.stack(garrison, fortress)}}},
              resolution);
}

std::optional<Side> conclude_battle(Campaign& campaign, const Action& action,
                                    Resolution& resolution) {
  const Scenario& scenario = *campaign.scenario;
  const Battle battle = campaign.battle.value();
  const auto* entered = std::get_if<BattleResult>(&action);
  const BattleResult result = entered != nullptr ? *entered : quick_battle(campaign, resolution);
  campaign.battle.reset();
  for (const Counters force : battle.forces) {
    const Place place = whereabouts_of(campaign, force);
    for (const Counter regiment : force& scenario.regiments) {
      inflict(campaign, regiment, result.losses[regiment]);
    }
    campaign.remove(force & result.fallen);
    note_shown(campaign, force, place);
  }
  if (resolution.listening()) {
    resolution.tell(
        Audience::everyone(), LineKind::battle,
        fmt::format("{}. {}", title_of(scenario, battle), summary_of(scenario, battle, result)),
        weights_of(campaign, battle, result.winner));
  }
  return result.winner;
}

void inflict(Campaign& campaign, Counter regiment, int losses) {
  campaign.figures[regiment] = static_cast<std::int16_t>(campaign.figures[regiment] - losses);
  if (campaign.figures[regiment] <= 0) campaign.remove(regiment);
}

std::string title_of(const Scenario& scenario, const Battle& battle) {
  const std::string& place = scenario[battle.place].name;
  switch (battle.kind) {
    case BattleKind::landing: return "Landing at " + place;
    case BattleKind::meeting: return "Encounter near " + place;
    case BattleKind::assault: return "Assault on " + place;
    case BattleKind::field: break;
  }
  return "Battle at " + place;
}

std::string summary_of(const Scenario& scenario, const Battle& battle, const BattleResult& result) {
  std::string summary = verdict_of(scenario, battle, result.winner);
  for (const Side side : both_sides) {
    std::vector<std::string> losses;
    for (const Counter regiment : battle.forces[side]) {
      if (result.losses[regiment] == 0) continue;
      losses.push_back(fmt::format("{} from {}", result.losses[regiment], scenario[regiment].name));
    }
    summary += fmt::format(" {} losses: {}.", scenario.name(side),
                           losses.empty() ? "none" : list_in_words(losses));
  }
  if (!result.fallen.empty()) summary += fmt::format(" Fallen: {}.", scenario.names(result.fallen));
  return summary;
}

Quality command_of(const Scenario& scenario, Counters force) {
  const auto commander = scenario.commander(force);
  return commander ? scenario[*commander].quality.value() : Quality::buffoon;
}

std::string command_in_words(const Scenario& scenario, Counters force) {
  const auto commander = scenario.commander(force);
  return fmt::format("{} ({})", commander ? scenario[*commander].name : "no leader",
                     capitalised(name_of(command_of(scenario, force))));
}

}  // namespace sealed::louisbourg
