#include "games/campaign/mendings.hpp"

#include <algorithm>

#include "games/campaign/survey.hpp"

namespace sealed::campaign {
namespace {

template <class Item>
void replace_or_add(std::vector<Item>& list, const Item& item, auto key) {
  const auto found = std::ranges::find(list, key(item), key);
  (found == list.end() ? list.emplace_back() : *found) = item;
}

void mend_route(const MendedRoute& mended, Setting& setting) {
  if (static_cast<std::size_t>(mended.route) == setting.routes.size()) {
    setting.routes.push_back({.between = mended.between, .for_ = usual_troops_on(mended.kind)});
    for (const Place end : mended.between)
      setting.exits[end].push_back({mended.route, setting[mended.route].beyond(end)});
  }
  RouteInfo& route = setting.routes[mended.route];
  route.cost = mended.cost;
  if (mended.is_closed) {
    route.is_closed = true;
    route.bridge = false;
    for (const Place end : route.between)
      std::erase(setting.exits[end], Exit{mended.route, route.beyond(end)});
    return;
  }
  route.kind = mended.kind;
  route.only = mended.only;
  route.is_step = false;
}

}  // namespace

void Mendings::note(const MendedRoute& route) {
  replace_or_add(routes, route, [](const MendedRoute& each) { return each.route; });
}

void Mendings::note(const MendedPlace& place) {
  replace_or_add(places, place,
                 [](const MendedPlace& each) { return std::pair(each.place, each.figure); });
}

void Mendings::note(const MendedDepot& depot) {
  replace_or_add(depots, depot, [](const MendedDepot& each) { return each.place; });
}

int PlaceInfo::* member_for(PlaceFigure figure) {
  constexpr IndexedArray<PlaceFigure, int PlaceInfo::*, 5> members{
      {&PlaceInfo::works, &PlaceInfo::points, &PlaceInfo::fort, &PlaceInfo::forage,
       &PlaceInfo::income}};
  return members[figure];
}

Setting with_mendings(Setting setting, const Mendings& mendings) {
  setting.turns = mendings.turns.value_or(setting.turns);
  for (const MendedRoute& route : mendings.routes) mend_route(route, setting);
  for (const auto& [place, figure, value] : mendings.places) {
    setting.places[place].*member_for(figure) = value;
    if (figure == PlaceFigure::forage && value > 0) setting.uses.forage = true;
  }
  for (const auto& [place, owner] : mendings.depots) {
    for (const Side side : both_sides) std::erase(setting.sides[side].depots, place);
    if (owner) setting.sides[*owner].depots.push_back(place);
  }
  survey(setting);
  return setting;
}

}  // namespace sealed::campaign
