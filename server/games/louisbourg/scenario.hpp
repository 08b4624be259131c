#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "engine/basics/id_set.hpp"
#include "engine/rules/ruleset.hpp"

// The map, the counters and the tables, as data/scenario.json gives them. The code names no place
// or counter, but its rules are this siege's own: one landing, galleries, and one fortress.

namespace sealed::louisbourg {

/// The side that lands, digs galleries and storms.
inline constexpr Side besieger = Side::first;
/// The side that deploys on the map and holds the fortress.
inline constexpr Side garrison = Side::second;

enum class Place : std::uint8_t {};
enum class Counter : std::uint8_t {};
using Places = IdSet<Place>;
using Counters = IdSet<Counter>;

inline constexpr std::size_t most_places = 24;
inline constexpr std::size_t most_counters = 40;
inline constexpr int most_figures = 99;
template <class T>
using ByPlace = IdTable<Place, T, most_places>;
template <class T>
using ByCounter = IdTable<Counter, T, most_counters>;

/// Every die in the game.
inline constexpr int d10 = 10;

struct PlaceInfo {
  static constexpr bool sparse = true;
  std::string id;
  std::string name;
  std::vector<std::string> aliases;
  bool beach = false;
  bool fortress = false;
  /// Attacked from boats, with the landing chart.
  bool island = false;
  bool works = false;
  /// The garrison has a fixed gun here.
  bool gun = false;
  /// An assault may start here.
  bool approach = false;
  /// Room for galleries.
  int sites = 0;
  /// The faces of a D10 that give each of the terrains.
  std::vector<int> terrain;
};
BOOST_DESCRIBE_STRUCT(PlaceInfo, (),
                      (id, name, aliases, beach, fortress, island, works, gun, approach, sites,
                       terrain))

struct Route {
  static constexpr bool sparse = true;
  std::array<std::string, 2> between;
  bool boat = false;
};
BOOST_DESCRIBE_STRUCT(Route, (), (between, boat))

enum class CounterKind : std::uint8_t { leader, regiment, decoy };
BOOST_DESCRIBE_ENUM(CounterKind, leader, regiment, decoy)

enum class Quality : std::uint8_t { efficient, plodding, buffoon };
BOOST_DESCRIBE_ENUM(Quality, efficient, plodding, buffoon)

enum class Troops : std::uint8_t { regulars, provincials, militia };
BOOST_DESCRIBE_ENUM(Troops, regulars, provincials, militia)

struct CounterInfo {
  static constexpr bool sparse = true;
  std::string side;
  std::string id;
  std::string name;
  std::vector<std::string> aliases;
  CounterKind kind = CounterKind::decoy;
  std::optional<int> rank;
  std::optional<Quality> quality;
  std::optional<Troops> troops;
  std::optional<int> figures;
};
BOOST_DESCRIBE_STRUCT(CounterInfo, (),
                      (side, id, name, aliases, kind, rank, quality, troops, figures))

struct Scale {
  std::string id;
  std::string label;
  std::string help;
  /// Figures for each one at the smallest scale, and so also those lost for want of supply.
  int multiple = 1;
  /// Inches of curtain wall, and across the ditch.
  int wall = 0;
  int ditch = 0;
  int bastion_guns = 0;
  /// Dice in a quick battle for each bastion gun, and for a battery's fixed gun.
  int gun_dice = 0;
  int battery_dice = 0;
};
BOOST_DESCRIBE_STRUCT(Scale, (),
                      (id, label, help, multiple, wall, ditch, bastion_guns, gun_dice,
                       battery_dice))

struct Terrain {
  static constexpr bool sparse = true;
  std::string name;
  /// How to set it out with miniatures.
  std::string table;
  /// Actions needed to come to melee.
  int advances = 0;
  /// How many regiments of a side can engage.
  int front = 0;
  bool cover = false;
};
BOOST_DESCRIBE_STRUCT(Terrain, (), (name, table, advances, front, cover))

/// The least roll that kills.
struct FireTable {
  int open = 0;
  int cover = 0;
  int works = 0;
};
BOOST_DESCRIBE_STRUCT(FireTable, (), (open, cover, works))

/// How many of a command deck's cards give 3, 2, 1 and 0 actions.
using Deck = std::array<int, 4>;

struct Combat {
  int rounds = 0;
  int figures_a_die = 0;
  FireTable fire;
  int melee = 0;
  int gunfire = 0;
  std::map<std::string, Deck, std::less<>> decks;
  /// The highest roll on which each class of troops holds.
  std::map<std::string, int, std::less<>> morale;
  int works_morale = 0;
  int weak_morale = 0;
  /// The first is open ground.
  std::vector<Terrain> terrains;
  Terrain walls;
};
BOOST_DESCRIBE_STRUCT(Combat, (),
                      (rounds, figures_a_die, fire, melee, gunfire, decks, morale, works_morale,
                       weak_morale, terrains, walls))

/// The highest roll for each result. Anything higher is a wreck.
struct LandingChart {
  int safe = 0;
  int capsized = 0;
};
BOOST_DESCRIBE_STRUCT(LandingChart, (), (safe, capsized))

/// The rules that differ between versions. Version 1 has none of them.
struct Amendments {
  static constexpr bool sparse = true;
  /// The landing chart is rolled at an island only against a regiment that began the turn there.
  bool island_chart_needs_a_garrison = false;
  /// A battle after crossed paths is on open ground, with no roll for terrain.
  bool meetings_are_in_the_open = false;
  /// An order to hold, dig or march can go on from turn to turn.
  bool orders_can_last = false;
  /// The game ends as soon as the besieger cannot win it.
  bool hopeless_sieges_end = false;
  /// The besieger has works wherever he defends a gallery.
  bool galleries_are_works = false;
};
BOOST_DESCRIBE_STRUCT(Amendments, (),
                      (island_chart_needs_a_garrison, meetings_are_in_the_open, orders_can_last,
                       hopeless_sieges_end, galleries_are_works))

struct ScenarioFile {
  std::string id;
  std::string title;
  std::string summary;
  BySide<SideInfo> sides;
  int turns = 0;
  int galleries_to_win = 0;
  /// The highest roll that establishes a gallery.
  int gallery_roll = 0;
  int siege_guns = 0;
  LandingChart landing_chart;
  std::vector<PlaceInfo> places;
  std::vector<Route> routes;
  std::vector<CounterInfo> counters;
  std::vector<Scale> scales;
  Combat combat;
  Amendments amendments;
  /// It is no part of the file. The players have put their own counters in place of its.
  bool has_own_regiments = false;
};
BOOST_DESCRIBE_STRUCT(ScenarioFile, (),
                      (id, title, summary, sides, turns, galleries_to_win, gallery_roll, siege_guns,
                       landing_chart, places, routes, counters, scales, combat, amendments))

/// The file, checked, with the sets and distances that follow from it.
struct Scenario : ScenarioFile {
  /// Throws std::invalid_argument, naming what is wrong with the file.
  explicit Scenario(ScenarioFile file);

  const PlaceInfo& operator[](Place place) const { return places[static_cast<std::size_t>(place)]; }
  const CounterInfo& operator[](Counter counter) const {
    return counters[static_cast<std::size_t>(counter)];
  }
  const std::string& name(Side side) const { return sides[side].name; }

  /// These throw if there is no such id.
  Place place(std::string_view place_id) const;
  Counter counter(Side side, std::string_view counter_id) const;
  Side side_of(Counter counter) const {
    return army[besieger].contains(counter) ? besieger : garrison;
  }

  template <class Id>
  std::vector<std::string> ids(IdSet<Id> set) const {
    std::vector<std::string> list;
    list.reserve(static_cast<std::size_t>(set.size()));
    for (const Id each : set) list.push_back((*this)[each].id);
    return list;
  }
  /// "Vaughan, Hale's and Decoy 1".
  template <class Id>
  std::string names(IdSet<Id> set, std::string_view conjunction = "and") const {
    std::vector<std::string> list;
    for (const Id each : set) list.push_back((*this)[each].name);
    return list_in_words(list, conjunction);
  }

  /// The highest-ranked leader among the counters.
  std::optional<Counter> commander(Counters stack) const;
  /// The places, and all that a path or boat route joins to them.
  Places around(Places centres) const;
  /// The places that `side` can reach from `base` without leaving `ground`.
  Places supplied(Side side, Places ground, std::optional<Place> base) const;

  Place fortress{};
  Places everywhere, beaches, batteries, approaches, gallery_sites;
  BySide<Counters> army{};
  Counters leaders, regiments, decoys;
  ByPlace<Places> adjoining{};
  /// Where a side may move from each place. The besieger has no way into the fortress.
  BySide<ByPlace<Places>> ways{};
  BySide<ByPlace<ByPlace<std::uint8_t>>> marches_between{};
  /// Those of the ways from one place that lead nearer to another.
  BySide<ByPlace<ByPlace<Places>>> first_steps{};
};

}  // namespace sealed::louisbourg
