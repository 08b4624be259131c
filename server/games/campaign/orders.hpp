#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "games/campaign/force.hpp"

namespace sealed::campaign {

struct March {
  std::vector<Counter> counters{};
  std::vector<Route> way{};
  /// The places that the player named on the way.
  std::vector<Place> by{};
  /// How many places were searched to find its way.
  int effort = 0;
  /// The later turn that it waits for, if it does.
  std::optional<int> sets_out{};
  bool forced = false;
};

struct Detachment {
  Counter from{};
  int strength = 0;
  /// If it is empty, it is named after its parent.
  std::string name{};
};

struct Joining {
  Counter counter{};
  Counter to{};
};

/// A stack's answer to a contact.
struct Answer {
  bool retreats = false;
  /// Where it would rather go.
  std::optional<Place> to{};
  bool shelters = false;
};

/// How a battle went.
struct Verdict {
  /// The players leave it to the dice.
  bool quick = false;
  std::optional<Side> winner{};
  BySide<std::map<Counter, int>> losses{};
};

/// A side's whole order. It is the same whatever the sequence of its lines.
struct Order {
  // These come first, and the rest is for the army as they leave it.
  std::vector<Detachment> detachments{};
  std::vector<Joining> joinings{};
  /// To the ids of groups.
  std::map<Counter, std::string> attachments{};

  std::map<Counter, Place> deployments{};
  /// In the order of their first counters.
  std::vector<March> marches{};
  std::vector<Counter> halts{};
  std::optional<OnContact> on_contact{};
  /// Standing orders for some counters. Those that were in force end if there is one for the side.
  std::map<Counter, OnContact> on_contact_for{};
  /// A stack that has none follows its standing order, or else stands.
  std::map<Place, Answer> answers{};
  std::map<Place, Verdict> verdicts{};
  std::set<Task> tasks{};
  /// Whether each gives support from now on.
  std::map<Counter, bool> support{};
  /// Where each is to be raised.
  std::map<Counter, Place> recruits{};
  std::map<Counter, int> reinforcements{};

  bool reorganises() const {
    return !detachments.empty() || !joinings.empty() || !attachments.empty();
  }
};

/// Hands the order to the counters, which have been reorganised by it and have yet to act on it.
/// Returns those whose march it ends by taking their leader away.
std::vector<Counter> give_order(const Setting& setting, const Army& army, const Order& order,
                                int turn, Force& force);

/// With `leaders_needed`, ends the march of every column that has no leader, and returns them.
std::vector<Counter> halt_the_leaderless(const Setting& setting, const Army& army, Force& force);

/// Likewise for each that can no longer take its way, as when it has lost its ships.
std::vector<Counter> halt_the_stranded(const Setting& setting, const Army& army, Side side,
                                       Force& force);

/// What the stack at a contact would do. The force has not yet been handed the order.
Answer answer_at(Place place, const Order& order, const Force& force);

/// The column that is already making this very march, if there is one.
const Column* column_making(const March& march, const Force& force, int turn);

}  // namespace sealed::campaign
