#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/basics/side.hpp"
#include "engine/drawing/briefing.hpp"
#include "games/campaign/calendar.hpp"
#include "games/campaign/grid.hpp"

namespace sealed::campaign {

// All that a campaign's file makes public. docs/campaign-file.md says what each field means.

enum class Kind : std::uint8_t { infantry, cavalry, artillery, ship, leader, decoy };
BOOST_DESCRIBE_ENUM(Kind, infantry, cavalry, artillery, ship, leader, decoy)

inline constexpr std::array all_kinds{Kind::infantry, Kind::cavalry, Kind::artillery,
                                      Kind::ship,     Kind::leader,  Kind::decoy};

constexpr bool is_troops(Kind kind) { return kind < Kind::leader; }
constexpr bool is_land_troops(Kind kind) { return kind < Kind::ship; }

inline constexpr int most_works = 3;

/// A set of the kinds of troops. Leaders and decoys are in none, and so can take any route.
class Troops {
 public:
  constexpr Troops() = default;
  constexpr explicit Troops(Kind kind) { add(kind); }

  constexpr void add(Kind kind) {
    bits_ |= is_troops(kind) ? 1U << static_cast<unsigned>(kind) : 0;
  }
  constexpr bool has(Kind kind) const { return (bits_ >> static_cast<unsigned>(kind) & 1U) != 0; }
  constexpr bool covers(Troops others) const { return (others.bits_ & ~bits_) == 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr Troops operator&(Troops others) const {
    others.bits_ &= bits_;
    return others;
  }
  auto operator<=>(const Troops&) const = default;

 private:
  unsigned bits_ = 0;
};

enum class Fog : std::uint8_t { double_blind, face_down, open };
BOOST_DESCRIBE_ENUM(Fog, double_blind, face_down, open)

struct HouseRules {
  Fog fog = Fog::double_blind;
  std::optional<int> marches{};
  bool leaders_needed = false;
  int attrition = 0;
  std::optional<int> supply_range{};
  std::optional<int> losses_a_point{};
  int recovery = 0;
  std::optional<int> overrun{};

  /// `attrition` is a percentage of a counter's strength.
  bool attrition_is_a_share = false;
  std::optional<int> rations{};
  int hungry_speed = 0;
  int new_depots = 0;
  int forced_march = 0;
  int digging = 0;
  std::optional<int> detachments{};
  std::optional<int> support{};
  std::optional<int> replacements{};
};

/// The rules that a file asks for by a field of some place, route or counter. That a rule is in use
/// is public, though the counters that use it are not.
struct Uses {
  bool rations = false;
  bool forage = false;
  bool bridges = false;
  bool rated_leaders = false;
  bool leaders_bonus = false;
  bool forts = false;
  bool transports = false;
  bool pools = false;
};

/// What has changed since version 1 of the rules, with a flag for each rule.
struct Amendments {
  /// Newcomers retreat the way they came, nobody else into the enemy's ground, and a place is not
  /// taken by troops that still owe for their retreat to it.
  bool strict_retreats = false;
  bool supply_without_attrition = false;
  /// Both sides are asked at every contact, and a standing order is sealed as the answer.
  bool sealed_standing_orders = false;
  bool standing_orders_by_counter = false;
  bool marches_can_wait = false;
};

inline constexpr int newest_version = 2;

constexpr Amendments amendments_in(int version) {
  const bool second = version >= 2;
  return {.strict_retreats = second,
          .supply_without_attrition = second,
          .sealed_standing_orders = second,
          .standing_orders_by_counter = second,
          .marches_can_wait = second};
}

/// How a place is drawn. Only on a grid does it have an effect on play.
enum class Terrain : std::uint8_t {
  town,
  city,
  village,
  fort,
  open,
  wood,
  hill,
  mountain,
  marsh,
  water
};
BOOST_DESCRIBE_ENUM(Terrain, town, city, village, fort, open, wood, hill, mountain, marsh, water)

inline constexpr std::array all_terrains{
    Terrain::town, Terrain::city, Terrain::village,  Terrain::fort,  Terrain::open,
    Terrain::wood, Terrain::hill, Terrain::mountain, Terrain::marsh, Terrain::water};

template <class Item>
using ByTerrain = IndexedArray<Terrain, Item, all_terrains.size()>;

struct PlaceInfo {
  std::string id;
  std::string name;
  std::optional<Point> point{};
  std::optional<Side> owner{};
  int points = 0;
  int works = 0;
  bool hides = false;
  std::string ground{};
  std::optional<Terrain> terrain{};
  std::optional<Cell> cell{};
  /// What is printed on that. It is its name too, unless the file gives it another.
  std::string number{};
  /// Both are in turns, and a place with no provisions has no fort.
  int forage = 0;
  int fort = 0;
  int income = 0;
  /// A public event that bears on victory names it.
  bool is_in_the_terms = false;
};

enum class RouteKind : std::uint8_t { road, track, rail, water };
BOOST_DESCRIBE_ENUM(RouteKind, road, track, rail, water)

/// Ships on the water, and the others on the rest.
constexpr Troops usual_troops_on(std::optional<RouteKind> route) {
  Troops troops;
  for (const Kind kind : all_kinds) {
    if ((kind == Kind::ship) == (route == RouteKind::water)) troops.add(kind);
  }
  return troops;
}

struct RouteInfo {
  std::array<Place, 2> between{};
  int cost = 1;
  std::optional<Side> only{};
  /// Empty if the file does not say, which is a road that a grid need not draw.
  std::optional<RouteKind> kind{};
  Troops for_{};
  /// A grid made it, and the file does not list it.
  bool is_step = false;
  bool bridge = false;
  /// By a ruling. It is then no exit of either end.
  bool is_closed = false;

  Place beyond(Place end) const { return between[0] == end ? between[1] : between[0]; }
  bool admits(Side side, Troops troops) const {
    return !is_closed && only.value_or(side) == side && for_.covers(troops);
  }
};

/// A route, as seen from one of its ends.
struct Exit {
  Route route{};
  Place to{};
  bool operator==(const Exit&) const = default;
};

struct Weather {
  std::string name;
  int chance = 1;
  int speed = 0;
  int sight = 0;
  /// The turns on which it can be drawn.
  std::optional<int> from{};
  std::optional<int> until{};

  bool is_in_season(int turn) const {
    return from.value_or(turn) <= turn && turn <= until.value_or(turn);
  }
};
BOOST_DESCRIBE_STRUCT(Weather, (), (name, chance, speed, sight))

struct SideFacts {
  std::string id;
  std::string name;
  Colour colour = 0;
  std::vector<Place> depots{};
  std::optional<Place> capital{};

  // These are found by `survey`.
  /// The places that it began with.
  std::vector<Place> homes{};
  /// What those are worth.
  int points = 0;
  /// The cost from each place to the nearest of those, with nothing in the way, and so on.
  ByPlace<int> way_home{};
  ByPlace<int> way_to_a_depot{};
  ByPlace<int> way_to_capital{};
};

enum class Grid : std::uint8_t { hex, square };
BOOST_DESCRIBE_ENUM(Grid, hex, square)

enum class FeatureKind : std::uint8_t { river, border, mountains, hills, wood, water, label };
BOOST_DESCRIBE_ENUM(FeatureKind, river, border, mountains, hills, wood, water, label)

/// Scenery, which has no effect on play.
struct Feature {
  FeatureKind kind = FeatureKind::label;
  std::vector<Point> points{};
  std::string name{};
};

struct MapInfo {
  std::optional<Point> size{};
  bool has_picture = false;
  /// Cells are drawn. Unless there are `cells`, that is round whatever points the places have.
  std::optional<Grid> grid{};
  std::vector<Feature> features{};
  std::optional<CellGrid> cells{};
  /// Of a step to or from such a cell, and whether one hides counters.
  ByTerrain<int> costs{};
  ByTerrain<bool> hides{};
};

/// The costs from a place to each of a few far corners of the map.
using Bearings = std::array<int, 8>;

struct Setting {
  int format = 1;
  std::string title;
  std::string summary;
  std::string notes;
  int turns = 0;
  MapInfo map;
  HouseRules rules;
  /// These come from the version of the rules, and not from the file.
  Amendments amended;
  BySide<SideFacts> sides;
  ByPlace<PlaceInfo> places;
  Numbered<Route, RouteInfo> routes;
  std::vector<Weather> weather;
  std::optional<Calendar> calendar;

  // These follow from the above.
  Uses uses;
  ByPlace<std::vector<Exit>> exits;
  std::map<std::string, Place, std::less<>> places_by_id;

  // And these are found by `survey`.
  /// The places that matter.
  std::vector<Place> prizes;
  std::vector<Place> places_with_income;
  std::vector<Place> places_with_works;
  /// Each set of troops that some route is for.
  std::vector<Troops> troops_on_routes;
  /// Empty on a small map.
  ByPlace<Bearings> landmarks;

  const PlaceInfo& operator[](Place place) const { return places[place]; }
  const RouteInfo& operator[](Route route) const { return routes[route]; }
  const SideFacts& operator[](Side side) const { return sides[side]; }

  /// All the kinds of troops that can go wherever these can.
  Troops companions_of(Troops troops) const {
    Troops companions;
    for (const Kind kind : all_kinds) companions.add(kind);
    for (const Troops allowed : troops_on_routes) {
      if (allowed.covers(troops)) companions = companions & allowed;
    }
    return companions;
  }

  /// Troops can be put ashore there.
  bool has_a_land_route(Place place) const {
    return std::ranges::any_of(exits[place], [&](const Exit& exit) {
      return !(routes[exit.route].for_ & usual_troops_on(RouteKind::road)).empty();
    });
  }

  bool has_money() const { return uses.pools || rules.replacements; }
  /// Its troops are the worse for being out of supply.
  bool needs_supply(Side side) const {
    return (rules.attrition > 0 || uses.rations || rules.hungry_speed != 0) &&
           !sides[side].depots.empty();
  }
  bool traces_supply(Side side) const {
    return needs_supply(side) || (amended.supply_without_attrition && !sides[side].depots.empty());
  }
  bool is_base(Side side, Place place) const {
    return sides[side].capital == place || includes(sides[side].depots, place);
  }
  /// It counts towards winning, so a change of owner is news.
  bool matters(Place place) const {
    return places[place].points > 0 || places[place].is_in_the_terms ||
           is_base(Side::first, place) || is_base(Side::second, place);
  }
};

}  // namespace sealed::campaign
