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
  /// What a leader adds in a quick battle, if that is not the usual.
  std::optional<int> bonus{};

  bool operator==(const Face&) const = default;
};
KNOWN_WHOLE(Face, (), (id, name, kind, quality, note, bonus))

struct CounterInfo : Face {
  static constexpr bool sparse = true;
  /// Its full strength, which is 0 for a leader or a decoy.
  int strength = 0;
  int speed = 1;
  int sight = 1;
  bool scout = false;
  /// Where it may begin. The first is the default, and one that has a price has none.
  std::vector<Place> at{};
  int arrives = 1;
  /// The id of its group, if it has one.
  std::string group{};
  /// Its own, or else those of the rules.
  std::optional<int> rations{};
  std::optional<int> moves_on{};
  int carries = 0;
  std::optional<int> price{};
  /// It is then no longer a counter at all, and its name is free.
  bool has_joined_another = false;
  /// The id of the counter that it was first detached from, or that an event added before it.
  std::string origin{};

  bool has_a_choice() const { return at.size() > 1; }
  bool operator==(const CounterInfo&) const = default;
};
KNOWN_WHOLE(CounterInfo, (Face),
            (strength, speed, sight, scout, at, arrives, group, rations, moves_on, carries, price,
             has_joined_another, origin))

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
  /// At the start.
  int treasury = 0;

  const CounterInfo& operator[](Counter counter) const { return counters[counter]; }

  /// Brings the groups and `counters_by_id` into line with the counters.
  void call_the_roll();
  bool has_something_called(const std::string& name) const;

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

/// Why a new counter cannot have that name, if it cannot.
std::optional<std::string> objection_to_name(const std::string& name, const Army& army,
                                             const SideFacts& side);

}  // namespace sealed::campaign
