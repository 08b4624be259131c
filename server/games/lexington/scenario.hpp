#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/basics/id_set.hpp"
#include "engine/files/rules_data.hpp"
#include "engine/rules/ruleset.hpp"
#include "games/lexington/ground.hpp"

namespace sealed::lexington {

inline constexpr Side crown = Side::first;
inline constexpr Side rebel = Side::second;
inline constexpr int last_move = 20;
inline constexpr int earshot = 150;
inline constexpr int melee_distance = 25;
inline constexpr int d20 = 20;

enum class Troops : std::uint8_t { redcoat, ranger, militia };
BOOST_DESCRIBE_ENUM(Troops, redcoat, ranger, militia)

enum class Gait : std::uint8_t { run, walk, crawl };
BOOST_DESCRIBE_ENUM(Gait, run, walk, crawl)

struct ManInfo {
  /// His surname in lower case.
  std::string id;
  std::string name;
  std::string rank;
  Troops troops = Troops::militia;
  std::string group;

  Side side() const { return troops == Troops::militia ? rebel : crown; }
  bool is_leader() const { return rank == "captain" || rank == "sergeant"; }
  /// Officers have pistols, and everybody else a musket.
  int range() const { return rank == "captain" ? 400 : 750; }
  /// 0 for a Redcoat's crawl.
  int speed(Gait gait) const;
  std::string surname() const { return name.substr(name.rfind(' ') + 1); }
};
BOOST_DESCRIBE_STRUCT(ManInfo, (), (id, name, rank, troops, group))

struct Group {
  std::string id;
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Group, (), (id, name))

enum class Mission : std::uint8_t { farm, patrol, retreat };
BOOST_DESCRIBE_ENUM(Mission, farm, patrol, retreat)

struct MissionInfo {
  Mission id = Mission::farm;
  std::string label;
  std::string help;
  IndexedArray<Troops, Box, 3> zones;
};
BOOST_DESCRIBE_STRUCT(MissionInfo, (), (id, label, help, zones))

/// A man's place on the roll of both sides.
enum class ManId : std::uint8_t {};
using Men = IdSet<ManId>;

struct Muster {
  std::vector<ManInfo> men;
  std::vector<Group> groups;
};
BOOST_DESCRIBE_STRUCT(Muster, (), (men, groups))

struct Layout {
  Ground ground;
  IndexedArray<Mission, MissionInfo, 3> missions;
};
BOOST_DESCRIBE_STRUCT(Layout, (), (ground, missions))

/// The house rules that differ between versions.
struct HouseRules {
  /// Of outnumbering the enemy in the farmyard, running.
  int turns_to_hold = 0;
  /// A man who is wounded or fleeing does not count there.
  bool only_the_unhurt_count = false;
  /// At the end the fewer dead win, and the Crown if they are level. Otherwise it is the larger
  /// share alive.
  bool the_dead_are_counted = false;
};
BOOST_DESCRIBE_STRUCT(HouseRules, (), (turns_to_hold, only_the_unhurt_count, the_dead_are_counted))

/// The table and the men, as one version of the rules has them.
struct Scenario : Layout, Muster {
  explicit Scenario(int version);

  const ManInfo& info(ManId man) const { return men.at(static_cast<std::size_t>(man)); }
  Men men_of(Side side) const { return armies_[side]; }
  Men everybody() const { return armies_[crown] | armies_[rebel]; }
  Men privates_of(Side side) const;
  /// A man or a group, by id.
  Men men_called(std::string_view id) const;
  std::vector<std::string> ids_of(Men some) const;
  std::string surnames(Men some) const;

  BySide<SideInfo> sides;
  HouseRules house_rules;

 private:
  explicit Scenario(const RulesData& data);

  BySide<Men> armies_{};
};

}  // namespace sealed::lexington
