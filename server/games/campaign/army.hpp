#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "engine/basics/knowledge.hpp"
#include "games/campaign/setting.hpp"

namespace sealed::campaign {

// What a campaign's file tells one side alone.

enum class Quality : std::uint8_t { raw, trained, veteran, elite };
BOOST_DESCRIBE_ENUM(Quality, raw, trained, veteran, elite)

/// What the enemy learns of a counter when it is turned over, besides its strength.
struct Face {
  std::string id;
  std::string name;
  Kind kind = Kind::infantry;
  Quality quality = Quality::trained;
  std::string note{};
};
KNOWN_WHOLE(Face, (), (id, name, kind, quality, note))

struct CounterInfo : Face {
  /// 0 for a leader or a decoy.
  int strength = 0;
  int speed = 1;
  int sight = 1;
  bool scout = false;
  /// Where it may begin. The first is the default.
  std::vector<Place> at{};
  int arrives = 1;
  /// The id of its group, if it has one.
  std::string group{};

  bool has_a_choice() const { return at.size() > 1; }
};
KNOWN_WHOLE(CounterInfo, (Face), (strength, speed, sight, scout, at, arrives, group))

struct Group {
  std::string id;
  std::string name;
  std::vector<Counter> counters{};
};

/// In an order, it stands for every counter that no other line names.
inline constexpr const char* everybody = "all";

struct Army {
  std::string briefing;
  ByCounter<CounterInfo> counters;
  std::map<std::string, Group, std::less<>> groups;
  std::map<std::string, Counter, std::less<>> counters_by_id;

  const CounterInfo& operator[](Counter counter) const { return counters[counter]; }

  Troops troops_among(const std::vector<Counter>& some) const {
    Troops troops;
    for (const Counter counter : some) troops.add(counters[counter].kind);
    return troops;
  }
  bool any_is(Kind kind, const std::vector<Counter>& some) const {
    return std::ranges::any_of(some, [&](Counter each) { return counters[each].kind == kind; });
  }
  bool are_leaderless(const std::vector<Counter>& some) const {
    return !troops_among(some).empty() && !any_is(Kind::leader, some);
  }
};

struct Definition {
  Setting setting;
  BySide<Army> armies;
};

}  // namespace sealed::campaign
