#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>
#include "engine/orders/command.hpp"
#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

// What a human umpire can do to a campaign. Each side is told as much of it as it would see.

/// Counters of either side, in order.
using Named = BySide<std::vector<Counter>>;

/// One that has been lost comes back at full strength.
struct Put {
  Named counters;
  Place place{};
};
struct Remove {
  Named counters;
};
struct SetStrength {
  Named counters;
  int strength = 0;
};
struct Give {
  Place place{};
  std::optional<Side> side;
};
struct Award {
  int points = 0;
  Side side = Side::first;
};
struct Show {
  Place place{};
  Side side = Side::first;
};
/// It is put at the first of its places.
struct Add {
  Side side = Side::first;
  CounterInfo counter;
};

using Ruling = std::variant<Put, Remove, SetStrength, Give, Award, Show, Add>;

/// Returns why it cannot be made, if it cannot. The campaign must then be thrown away.
std::optional<std::string> make_ruling(const Arbiter& arbiter, const Ruling& ruling);

}  // namespace sealed::campaign
