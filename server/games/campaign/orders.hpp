#pragma once

#include <map>
#include <optional>
#include <vector>

#include "games/campaign/force.hpp"

namespace sealed::campaign {

struct March {
  std::vector<Counter> counters{};
  std::vector<Route> way{};
  /// The places that the player named on the way.
  std::vector<Place> by{};
};

/// A stack's answer to a contact.
struct Answer {
  bool retreats = false;
  /// Where it would rather go.
  std::optional<Place> to{};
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
  std::map<Counter, Place> deployments{};
  /// In the order of their first counters.
  std::vector<March> marches{};
  std::vector<Counter> halts{};
  std::optional<OnContact> on_contact{};
  /// A stack that has none stands.
  std::map<Place, Answer> answers{};
  std::map<Place, Verdict> verdicts{};
};

/// Hands the order to the counters, which have yet to act on it.
void give_order(const Setting& setting, const Army& army, const Order& order, Force& force);

/// The column that is already making this very march, if there is one.
const Column* column_making(const March& march, const Force& force);

}  // namespace sealed::campaign
