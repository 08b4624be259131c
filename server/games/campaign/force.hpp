#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "games/campaign/army.hpp"

namespace sealed::campaign {

/// A moment in the campaign. A later one is greater.
using Instant = std::int64_t;

enum class OnContact : std::uint8_t { ask, stand, retreat, shelter };
BOOST_DESCRIBE_ENUM(OnContact, ask, stand, retreat, shelter)

std::vector<OnContact> standing_orders_in(const Setting& setting);

/// What being out of supply has cost a counter so far.
struct Want {
  /// Of its rations.
  int eaten = 0;
  /// The hundredths of a point of strength that are carried over.
  int wasted = 0;

  bool empty() const { return eaten == 0 && wasted == 0; }
};
KNOWN_WHOLE(Want, (), (eaten, wasted))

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
  /// It has been ordered to give no support.
  bool keeps_out = false;

  Want want{};
  bool hungry = false;
  bool tired = false;
  /// In a fort, with the enemy outside.
  bool inside = false;
  /// In ships, at a place that has no land route.
  bool aboard = false;
  /// It has a price, and is yet to be raised.
  bool in_pool = false;

  // These are of this turn.
  bool has_marched = false;
  bool has_met_the_enemy = false;
  bool has_fought = false;

  bool is_in_play() const { return place || due_at; }
  /// It has had the turn to itself, on dry land and in the open.
  bool is_at_leisure() const {
    return place && !has_marched && !has_met_the_enemy && !has_fought && !inside && !aboard;
  }
};
KNOWN_WHOLE(CounterState, (),
            (place, due_at, strength, arrived, came_by, debt, is_newcomer, on_contact, keeps_out,
             want, hungry, tired, inside, aboard, in_pool, has_marched, has_met_the_enemy,
             has_fought))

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
  /// Until it has set out, the first turn on which it may.
  std::optional<int> sets_out{};
  /// Its next turn of marching is forced.
  bool forced = false;

  bool waits_after(int turn) const { return sets_out > turn; }
};
KNOWN_WHOLE(Column, (), (counters, way, paid, unspent, sets_out, forced))

enum class Job : std::uint8_t { dig, build, abandon, cut, repair, storm, sally };
BOOST_DESCRIBE_ENUM(Job, dig, build, abandon, cut, repair, storm, sally)

/// What whoever is at a place has been ordered to do there. Only digging outlasts the turn.
struct Task {
  static constexpr bool sparse = true;
  Job job = Job::dig;
  /// For a bridge, one of its ends.
  Place place{};
  std::optional<Route> bridge{};

  /// The other end of a bridge, or else the place itself.
  Place far_end(const Setting& setting) const {
    return bridge ? setting[*bridge].beyond(place) : place;
  }
  auto operator<=>(const Task&) const = default;
};
KNOWN_WHOLE(Task, (), (job, place, bridge))

struct Reinforcement {
  Counter counter{};
  int strength = 0;

  auto operator<=>(const Reinforcement&) const = default;
};
KNOWN_WHOLE(Reinforcement, (), (counter, strength))

/// How one side's army stands.
struct Force {
  static constexpr bool sparse = true;
  ByCounter<CounterState> counters{};
  /// In the order of their first counters.
  std::vector<Column> columns{};
  OnContact on_contact = OnContact::ask;
  /// In order.
  std::vector<Task> tasks{};
  /// For the end of this turn.
  std::vector<Reinforcement> reinforcements{};
  int treasury = 0;

  const CounterState& operator[](Counter counter) const { return counters[counter]; }
  CounterState& operator[](Counter counter) { return counters[counter]; }

  Place place_of(const Column& column) const {
    return counters[column.counters.at(0)].place.value();
  }
  std::vector<Counter> stack_at(Place place) const;
  /// The two parts of that: those inside a fort, and the rest.
  std::vector<Counter> garrison_of(Place place) const;
  std::vector<Counter> outside_at(Place place) const;
  /// Every place that it has counters at, with those counters.
  std::map<Place, std::vector<Counter>> stacks() const;
  int strength_of(const std::vector<Counter>& some) const;
  int debt_of(const std::vector<Counter>& some) const;
  /// The standing order of those outside there, which is to ask if its counters' differ.
  OnContact standing_order_at(Place place) const;
  bool is_marching(Counter counter) const;
  bool is_shut_in(const Column& column) const;

  /// Takes these out of their columns.
  void halt(const std::vector<Counter>& some);
  /// Takes them off the map for good.
  void remove(const std::vector<Counter>& some);
};
KNOWN_WHOLE(Force, (), (counters, columns, on_contact, tasks, reinforcements, treasury))

/// For one that can arrive before the end.
inline CounterState state_at_the_start(const CounterInfo& info) {
  return info.price ? CounterState{.in_pool = true}
                    : CounterState{.due_at = info.at.at(0), .strength = info.strength};
}

/// That of the slowest, or of the ships that carry them, with `change` for the weather and the
/// like. It is at least 1, unless one of them can never move.
int speed_of(const Setting& setting, const Army& army, const Force& force,
             const std::vector<Counter>& some, int change = 0);

/// Empty for those who carry none.
inline std::optional<int> rations_left(const CounterInfo& info, const CounterState& state) {
  return info.rations ? std::optional(*info.rations - state.want.eaten) : std::nullopt;
}
std::optional<int> least_rations(const Army& army, const Force& force,
                                 const std::vector<Counter>& some);

/// Hungry or tired troops count as one grade worse. Only those who carry rations are so hungry.
inline bool is_weakened(const CounterInfo& info, const CounterState& state) {
  return state.tired || (state.hungry && info.rations);
}

}  // namespace sealed::campaign
