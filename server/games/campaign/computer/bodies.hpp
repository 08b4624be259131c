#pragma once

#include <vector>

#include "games/campaign/computer/objectives.hpp"

namespace sealed::campaign {

/// Counters at one place that the computer sends out together.
struct Body {
  Place place{};
  std::vector<Counter> counters{};
  Troops troops{};
  Worth worth = 0;
  /// 0 for those who are fixed, and for troops that have no leader to march them.
  int speed = 0;
  bool scouts = false;
  /// The column that its first counter is in, if any.
  const Column* column = nullptr;

  /// Where it has been sent, and whether it is to stop one place short.
  const Objective* objective = nullptr;
  bool stops_short = false;
};

/// Each counter of troops is a body, unless leaders are needed, when each leader's command is. The
/// decoys at a place make one. Other leaders are in none.
std::vector<Body> bodies_of(const View& seen, const Appraisal& appraisal);

/// It has no speed, or is shut in a fort.
bool is_fixed(const View& seen, Counter counter);

/// How many turns it would take. More than any campaign has, if it cannot get there.
int turns_to(const View& seen, const Body& body, const Objective& objective);

/// Whether a column's march is part of a cheapest way to the objective.
bool is_on_its_way(const View& seen, const Column& column, const Ways& ways);

}  // namespace sealed::campaign
