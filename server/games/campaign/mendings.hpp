#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/campaign/ruling.hpp"

namespace sealed::campaign {

/// A route that the file does not have, or has otherwise. One that is closed keeps its number.
struct MendedRoute {
  Route route{};
  std::array<Place, 2> between{};
  bool is_closed = false;
  RouteKind kind = RouteKind::road;
  int cost = 1;
  std::optional<Side> only{};
  bool operator==(const MendedRoute&) const = default;
};
KNOWN_WHOLE(MendedRoute, (), (route, between, is_closed, kind, cost, only))

struct MendedPlace {
  Place place{};
  PlaceFigure figure = PlaceFigure::works;
  int value = 0;
  bool operator==(const MendedPlace&) const = default;
};
KNOWN_WHOLE(MendedPlace, (), (place, figure, value))

struct MendedDepot {
  Place place{};
  std::optional<Side> side{};
  bool operator==(const MendedDepot&) const = default;
};
KNOWN_WHOLE(MendedDepot, (), (place, side))

/// What rulings have changed of the setting. Each thing is listed once, as it now is.
struct Mendings {
  static constexpr bool sparse = true;
  std::optional<int> turns{};
  /// New ones are in the order of their numbers.
  std::vector<MendedRoute> routes{};
  std::vector<MendedPlace> places{};
  std::vector<MendedDepot> depots{};

  bool empty() const { return *this == Mendings{}; }
  bool operator==(const Mendings&) const = default;

  void note(const MendedRoute& route);
  void note(const MendedPlace& place);
  void note(const MendedDepot& depot);
};
KNOWN_WHOLE(Mendings, (), (turns, routes, places, depots))

int PlaceInfo::* member_for(PlaceFigure figure);

Setting with_mendings(Setting setting, const Mendings& mendings);

}  // namespace sealed::campaign
