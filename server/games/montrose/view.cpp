#include "games/montrose/view.hpp"

#include <algorithm>

#include "games/montrose/turn.hpp"

namespace sealed::montrose {
namespace {

Regiments any_regiments(const Scenario& scenario, Random& random) {
  Resolution resolution(random);
  std::string unread;
  return roll_covenanters(scenario.troops.covenant, random.chance(50), resolution, unread);
}

void redraw_montrose(const Scenario& scenario, Campaign& campaign, Viewer viewer, Random& random) {
  RoyalArmy& royal = campaign.montrose;
  const auto is_watched = [&](Square square) {
    return viewer != Viewer::spectator &&
           std::ranges::any_of(campaign.armies, [&](const Army& army) {
             return scenario.sees(covenant, army.square, square);
           });
  };
  for (int left = is_watched(royal.place.square) ? 0 : 6; left > 0; --left) {
    const Square step = random.pick(royal.place.steps(scenario.map));
    if (!is_watched(step)) royal.place = royal.place.after(scenario.map, step);
  }
  royal.regiments = any_regiments(scenario, random);
  royal.trail = {royal.place.square};
  royal.maccolla_away = random.chance(50) ? std::optional(1) : std::nullopt;
  for (Card& card : royal.cards) card = random.pick(scenario.cards).card;
  for (int& count : royal.deck) count = random.between(0, 2);
}

void redraw_armies(const Scenario& scenario, Campaign& campaign, Viewer viewer, Random& random) {
  const auto is_watched = [&](Square square) {
    return viewer != Viewer::spectator &&
           scenario.sees(royalist, campaign.montrose.place.square, square);
  };
  for (Army& army : campaign.armies) {
    army.regiments = any_regiments(scenario, random);
    const Square step = random.pick(scenario.roads_from(army.square));
    if (!is_watched(army.square) && !is_watched(step) && campaign.army_at(step) == nullptr)
      army.square = step;
  }
  random.shuffle(campaign.armies);
}

}  // namespace

bool View::may_take_pikes() const {
  return standing.victories() > 0 &&
         std::ranges::any_of(montrose.value().regiments, [](const Regiment& regiment) {
           return regiment.is_foot() && !regiment.pikes;
         });
}

View view_of(const Scenario& scenario, const Campaign& campaign, Viewer viewer) {
  View view{&scenario, viewer, open_part(campaign.standing)};
  const auto knows = [&](Side side) {
    return !campaign.standing.hunt || viewer == viewer_of(side) || viewer == Viewer::all_seeing;
  };
  if (knows(royalist)) view.montrose = open_part(campaign.montrose);
  if (knows(covenant)) view.armies = open_part(campaign.armies);
  view.sightings = open_part(campaign.sightings[viewer]);
  if (campaign.battle) view.battle = pike::view_of(*campaign.battle, viewer);
  if (campaign.previous) view.previous = pike::view_of(*campaign.previous, viewer);
  return view;
}

void redraw_secrets(const Scenario& scenario, Campaign& campaign, Viewer viewer, Random& random) {
  if (campaign.battle) pike::redraw_secrets(*campaign.battle, viewer, random);
  if (campaign.previous) pike::redraw_secrets(*campaign.previous, viewer, random);
  if (!campaign.standing.hunt) return;
  if (viewer != viewer_of(royalist)) redraw_montrose(scenario, campaign, viewer, random);
  if (viewer != viewer_of(covenant)) redraw_armies(scenario, campaign, viewer, random);
  for (const Side side : both_sides) {
    if (viewer != viewer_of(side)) campaign.sightings[viewer_of(side)].clear();
  }
}

}  // namespace sealed::montrose
