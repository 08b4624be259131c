#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "games/campaign/army.hpp"

namespace sealed::campaign {

/// A moment in the campaign. A later one is greater.
using Instant = std::int64_t;

enum class OnContact : std::uint8_t { ask, stand, retreat };
BOOST_DESCRIBE_ENUM(OnContact, ask, stand, retreat)

inline constexpr std::array all_standing_orders{OnContact::ask, OnContact::stand,
                                                OnContact::retreat};

struct CounterState {
  static constexpr bool sparse = true;
  /// Empty before it arrives, and once it is lost.
  std::optional<Place> place{};
  /// Where it will appear, until it has.
  std::optional<Place> due_at{};
  int strength = 0;
  /// When it got to its place, and by which route.
  Instant arrived = 0;
  std::optional<Route> came_by{};
  /// What it has yet to pay of the route that it retreated by.
  int debt = 0;
  /// It came to its place in a turn in which it met the enemy there, and they have not parted
  /// since.
  bool is_newcomer = false;
  /// Its standing order, if that is not its side's.
  std::optional<OnContact> on_contact{};

  bool is_in_play() const { return place || due_at; }
};
KNOWN_WHOLE(CounterState, (),
            (place, due_at, strength, arrived, came_by, debt, is_newcomer, on_contact))

/// Counters that are on the march together.
struct Column {
  static constexpr bool sparse = true;
  /// In order. They are all at one place.
  std::vector<Counter> counters{};
  /// The routes that lie ahead.
  std::vector<Route> way{};
  /// Towards the first of those.
  int paid = 0;
  /// While it is held up by a contact, what was left of its speed.
  std::optional<int> unspent{};
};
KNOWN_WHOLE(Column, (), (counters, way, paid, unspent))

/// How one side's army stands.
struct Force {
  ByCounter<CounterState> counters;
  /// In the order of their first counters.
  std::vector<Column> columns;
  OnContact on_contact = OnContact::ask;

  const CounterState& operator[](Counter counter) const { return counters[counter]; }
  CounterState& operator[](Counter counter) { return counters[counter]; }

  Place place_of(const Column& column) const {
    return counters[column.counters.at(0)].place.value();
  }
  std::vector<Counter> stack_at(Place place) const;
  /// Every place that it has counters at, with those counters.
  std::map<Place, std::vector<Counter>> stacks() const;
  int strength_of(const std::vector<Counter>& some) const;
  int debt_of(const std::vector<Counter>& some) const;
  /// The standing order of the stack there, which is to ask if its counters' differ.
  OnContact standing_order_at(Place place) const;
  bool is_marching(Counter counter) const;

  /// Takes these out of their columns.
  void halt(const std::vector<Counter>& some);
  /// Takes them off the map for good.
  void remove(const std::vector<Counter>& some);
};
KNOWN_WHOLE(Force, (), (counters, columns, on_contact))

/// That of the slowest, in this weather.
int speed_of(const Army& army, const std::vector<Counter>& some, const Weather& weather);

}  // namespace sealed::campaign
