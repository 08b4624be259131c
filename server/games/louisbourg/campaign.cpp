#include "games/louisbourg/campaign.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace sealed::louisbourg {
namespace {

void check_invariant(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(std::string("broken invariant: ") + rule);
}

void check_counters(const Campaign& campaign) {
  const Scenario& scenario = *campaign.scenario;
  Counters accounted = campaign.lost;
  for (const Place place : scenario.everywhere) {
    check_invariant(!accounted.meets(campaign.stacks[place]), "a counter is in one place");
    accounted |= campaign.stacks[place];
  }
  if (campaign.beach) {
    check_invariant(accounted == (scenario.army[besieger] | scenario.army[garrison]),
                    "no counter strays");
  }
  for (const Counter regiment : scenario.regiments) {
    check_invariant(campaign.lost.contains(regiment) == (campaign.figures[regiment] == 0),
                    "a regiment is in play while it has figures");
    check_invariant(campaign.figures[regiment] <= campaign.settings.full_strength[regiment],
                    "casualties last");
  }
}

void check_siege(const Campaign& campaign) {
  const Scenario& scenario = *campaign.scenario;
  check_invariant(campaign.stack(besieger, scenario.fortress).empty(),
                  "the fortress is only stormed");
  check_invariant(campaign.unused_guns >= 0 && campaign.unused_guns + total(campaign.galleries) <=
                                                   scenario.siege_guns + campaign.guns_taken.size(),
                  "every gun was brought or captured");
  for (const Place place : scenario.everywhere) {
    check_invariant(campaign.galleries[place] <= scenario[place].sites, "one gun a site");
    check_invariant(campaign.galleries[place] == 0 || campaign.owner(place) == besieger,
                    "a gallery falls with its ground");
  }
}

void check_between_turns(const Campaign& campaign) {
  check_invariant(campaign.contacts.empty() && !campaign.battle, "a turn settles every contact");
  for (const Place place : campaign.scenario->everywhere) {
    check_invariant(
        campaign.stack(besieger, place).empty() || campaign.stack(garrison, place).empty(),
        "the sides end a turn apart");
    check_invariant(campaign.regiments(enemy_of(campaign.owner(place)), place).empty(),
                    "regiments own their ground");
  }
}

}  // namespace

void Campaign::remove(Counters counters) {
  if (counters.empty()) return;
  for (const Place place : scenario->everywhere) stacks[place] -= counters;
  for (const Side side : both_sides) marching[side] -= counters;
  for (const Counter counter : counters) figures[counter] = 0;
  lost |= counters;
}

int total(const ByPlace<std::uint8_t>& galleries) {
  return std::accumulate(galleries.begin(), galleries.end(), 0);
}

const Terrain& terrain_of(const Scenario& scenario, const Battle& battle) {
  if (battle.kind == BattleKind::assault) return scenario.combat.walls;
  return scenario.combat.terrains.at(static_cast<std::size_t>(battle.terrain));
}

std::optional<Side> awaited(const Contact& contact) {
  if (contact.stage == Stage::retreat) return contact.yielding;
  if (contact.stage != Stage::facing) return std::nullopt;
  if (contact.choosing[garrison]) return garrison;
  return contact.choosing[besieger] ? std::optional(besieger) : std::nullopt;
}

const Contact* question_for(const std::vector<Contact>& contacts, Side side) {
  const auto found =
      std::ranges::find_if(contacts, [&](const Contact& each) { return awaited(each) == side; });
  return found == contacts.end() ? nullptr : &*found;
}

bool asks(const Campaign& campaign, Side side) {
  switch (campaign.phase) {
    case Phase::deployment: return side == garrison;
    case Phase::orders: return true;
    case Phase::contacts:
    case Phase::assault: return campaign.battle || question_for(campaign.contacts, side) != nullptr;
    case Phase::over: break;
  }
  return false;
}

bool is_hopeless(const Campaign& campaign) {
  const Scenario& scenario = *campaign.scenario;
  const int turns_left = scenario.turns - campaign.turn + 1;
  const Counters army = scenario.army[besieger] - campaign.lost;
  const bool can_march = army.meets(scenario.regiments) && army.meets(scenario.leaders);
  int guns =
      campaign.unused_guns + (can_march ? (scenario.batteries - campaign.guns_taken).size() : 0);
  if (!can_march) {
    int room = 0;
    for (const Place site : campaign.besieger_ground)
      room += scenario[site].sites - campaign.galleries[site];
    guns = std::min(guns, room);
  }
  if (total(campaign.galleries) + std::min(guns, turns_left) >= scenario.galleries_to_win)
    return false;
  const bool is_breached = std::ranges::any_of(
      scenario.approaches, [&](Place place) { return campaign.galleries[place] > 0; });
  return !can_march || (!is_breached && (guns == 0 || turns_left < 2));
}

std::optional<Side> winner(const Campaign& campaign) {
  if (!campaign.ending) return std::nullopt;
  const bool taken = campaign.ending == Ending::galleries || campaign.ending == Ending::assault;
  return taken ? besieger : garrison;
}

void check_invariants(const Campaign& campaign) {
  check_invariant(campaign.turn <= campaign.scenario->turns, "the game ends on time");
  check_invariant(campaign.ending.has_value() == (campaign.phase == Phase::over),
                  "it ends with a winner");
  check_invariant(campaign.ending || asks(campaign, besieger) || asks(campaign, garrison),
                  "somebody is asked");
  check_counters(campaign);
  check_siege(campaign);
  if (campaign.phase == Phase::orders) check_between_turns(campaign);
}

}  // namespace sealed::louisbourg
