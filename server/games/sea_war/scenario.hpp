#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/basics/id_set.hpp"
#include "engine/files/rules_data.hpp"
#include "engine/rules/ruleset.hpp"

namespace sealed::sea_war {

inline constexpr Side british = Side::first;
inline constexpr Side french = Side::second;

enum class Rate : std::uint8_t { line, frigate, brig };
BOOST_DESCRIBE_ENUM(Rate, line, frigate, brig)

struct RateInfo {
  std::string name;
  int points = 0;
  int boxes = 0;
  /// Head to wind, close-hauled, with the wind on the beam, on the quarter, and running.
  std::array<int, 5> speeds{};
  /// Of 45 degrees, in one move.
  int turns = 0;
};
BOOST_DESCRIBE_STRUCT(RateInfo, (), (name, points, boxes, speeds, turns))

struct ShipInfo {
  std::string id;
  std::string name;
  /// Whose she is at the start.
  std::string side;
  Rate rate = Rate::line;
};
BOOST_DESCRIBE_STRUCT(ShipInfo, (), (id, name, side, rate))

/// A ship's place in the list of both navies.
enum class ShipId : std::uint8_t {};
using Ships = IdSet<ShipId>;

struct Navies {
  IndexedArray<Rate, RateInfo, 3> rates;
  std::vector<ShipInfo> ships;
  /// The longest chart, from the British home port to the French.
  std::vector<std::string> spots;
};
BOOST_DESCRIBE_STRUCT(Navies, (), (rates, ships, spots))

/// The rules that differ between versions. Version 1 has none of them.
struct Amendments {
  static constexpr bool sparse = true;
  /// Of each rate, a fleet's prizes sail before its own ships. Without this, British-built ships
  /// sail first in both fleets.
  bool prizes_sail_first = false;
};
BOOST_DESCRIBE_STRUCT(Amendments, (), (prizes_sail_first))

/// The two navies and the chart, as one version of the rules has them.
struct Scenario : Navies {
  explicit Scenario(int version);

  const ShipInfo& info(ShipId ship) const { return ships.at(static_cast<std::size_t>(ship)); }
  const RateInfo& rate_of(ShipId ship) const { return rates[info(ship).rate]; }
  /// Throws if there is none.
  ShipId ship_called(std::string_view id) const;

  int points_of(Ships some) const;
  std::vector<std::string> ids_of(Ships some) const;
  std::string names_of(Ships some) const;

  /// The ships of a side's fleet that fight for a roll of `points`, in the order that they are
  /// picked: strictly the largest first.
  std::vector<ShipId> ships_for(Side side, Ships fleet, int points) const;

  BySide<SideInfo> sides;
  Amendments amendments;

 private:
  explicit Scenario(const RulesData& data);
};

}  // namespace sealed::sea_war
