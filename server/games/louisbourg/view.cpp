#include "games/louisbourg/view.hpp"

namespace sealed::louisbourg {
namespace {

Counters counters_known_to(const Scenario& scenario, Viewer viewer) {
  Counters own;
  for (const Side side : both_sides) {
    if (Audience::only(side).includes(viewer)) own |= scenario.army[side];
  }
  return own;
}

}  // namespace

View view_of(const Campaign& campaign, Viewer viewer) {
  const Scenario& scenario = *campaign.scenario;
  View view;
  view.scenario = &scenario;
  view.settings = open_part(campaign.settings);
  view.viewer = viewer;
  view.phase = campaign.phase;
  view.turn = campaign.turn;
  view.ending = campaign.ending;
  view.galleries = campaign.galleries;
  view.contacts = open_part(campaign.contacts);
  view.battle = open_part(campaign.battle);
  view.known = open_part(intelligence_of(campaign, viewer));
  if (!campaign.settings.double_blind || Audience::only(besieger).includes(viewer)) {
    view.unused_guns = campaign.unused_guns;
  }

  const Counters own = counters_known_to(scenario, viewer);
  view.face_up = own;
  if (const auto& battle = campaign.battle) {
    view.face_up |= battle->forces[besieger] | battle->forces[garrison];
  }
  for (const Place place : scenario.everywhere) {
    view.stacks[place] = campaign.stacks[place] & view.face_up;
  }
  for (const Counter counter : view.face_up) view.figures[counter] = campaign.figures[counter];
  view.lost = view.known.lost | (campaign.lost & own);
  view.starving = campaign.starving & own;
  if (const auto side = side_of(viewer)) {
    view.marching = campaign.marching[*side];
    view.standing = open_part(campaign.standing[*side]);
  }
  return view;
}

Places supply_breaks(const View& view) {
  const Scenario& scenario = *view.scenario;
  const Side side = view.side();
  const Places ground = view.ground(side);
  const auto base = side == besieger ? view.known.beach : scenario.fortress;
  const Places hungry = (ground - scenario.supplied(side, ground, base)).where([&](Place place) {
    return view.stack(place).meets(scenario.regiments);
  });
  if (hungry.empty()) return {};
  return (scenario.everywhere - ground - scenario.fortress).where([&](Place place) {
    return scenario.supplied(side, ground | place, base).meets(hungry);
  });
}

Places cut_off(const View& view) {
  const Scenario& scenario = *view.scenario;
  Places cut;
  for (const Side side : both_sides) {
    if (view.settings.double_blind && !Audience::only(side).includes(view.viewer)) continue;
    const auto base = side == besieger ? view.known.beach : scenario.fortress;
    cut |= view.ground(side) - scenario.supplied(side, view.ground(side), base);
  }
  return cut | scenario.everywhere.where(
                   [&](Place place) { return view.stacks[place].meets(view.starving); });
}

}  // namespace sealed::louisbourg
