#include "games/louisbourg/view.hpp"

namespace sealed::louisbourg {
namespace {

/// Any face-down counter could be any other, and could have lost any of its figures.
void redraw_counters(Campaign& campaign, Side side, Counters hidden, Random& random) {
  const Scenario& scenario = *campaign.scenario;
  std::vector<Counter> shuffled(hidden.begin(), hidden.end());
  random.shuffle(shuffled);
  ByCounter<Counter> stand_in{};
  for (const Counter counter : hidden) {
    stand_in[counter] = shuffled.back();
    shuffled.pop_back();
  }
  const auto redraw = [&](Counters& set) {
    const Counters old = set & hidden;
    set -= old;
    for (const Counter counter : old) set |= stand_in[counter];
  };
  for (const Place place : scenario.everywhere) redraw(campaign.stacks[place]);
  redraw(campaign.marching[side]);
  for (const Counter regiment : hidden& scenario.regiments) {
    const int most = campaign.settings.full_strength[regiment];
    campaign.figures[regiment] = static_cast<std::int16_t>(random.between(1, most));
    random.chance(50) ? campaign.starving |= regiment : campaign.starving -= regiment;
  }
}

void redraw_standing_orders(StandingOrders& standing, Places everywhere, Random& random) {
  standing = {};
  standing.general.stance = random.pick(std::array{Stance::ask, Stance::stand, Stance::retreat});
  standing.local[random.pick(everywhere)] = {Stance::retreat, random.pick(everywhere)};
  standing.break_off = random.between(1, 100);
}

/// Out of sight a counter could be anywhere, and the ground anybody's.
void redraw_unseen(Campaign& campaign, Places unseen, Counters hidden, Viewer viewer,
                   Random& random) {
  for (const Place place : unseen) {
    for (const Counter counter : campaign.stacks[place] & hidden) {
      campaign.shift(counter, place, random.pick(unseen));
    }
    random.chance(50) ? campaign.besieger_ground |= place : campaign.besieger_ground -= place;
  }
  if (side_of(viewer) == besieger) return;
  campaign.unused_guns = random.below(3);
  campaign.guns_taken =
      (campaign.guns_taken - unseen) |
      (campaign.scenario->batteries & unseen).where([&](Place) { return random.chance(50); });
  if (campaign.beach) campaign.beach = random.pick(campaign.scenario->beaches);
}

}  // namespace

void redraw_secrets(Campaign& campaign, Viewer viewer, Random& random) {
  const Scenario& scenario = *campaign.scenario;
  Counters all_hidden;
  for (const Side side : both_sides) {
    if (side_of(viewer) == side) continue;
    Counters hidden = scenario.army[side] - campaign.lost;
    if (campaign.battle) hidden -= campaign.battle->forces[side];
    all_hidden |= hidden;
    if (std::erase_if(campaign.lasting,
                      [&](const LastingOrder& each) { return each.side == side; }) == 0)
      campaign.lasting.push_back({side});
    redraw_counters(campaign, side, hidden, random);
    redraw_standing_orders(campaign.standing[side], scenario.everywhere, random);
  }
  if (campaign.settings.double_blind) {
    const Places unseen = scenario.everywhere - intelligence_of(campaign, viewer).in_sight;
    redraw_unseen(campaign, unseen, all_hidden, viewer, random);
  }
  for (const Viewer other : all_viewers) {
    if (other == viewer) continue;
    Intelligence& theirs = intelligence_of(campaign, other);
    theirs.sightings.clear();
    theirs.marks.clear();
    theirs.in_sight = random.pick(scenario.everywhere);
  }
}

}  // namespace sealed::louisbourg
