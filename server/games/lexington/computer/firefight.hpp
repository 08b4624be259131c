#pragma once

#include <utility>
#include <vector>

#include "games/lexington/skirmish.hpp"

namespace sealed::lexington {

/// Where a man is expected to be once this move is made.
struct Stand {
  ManId id{};
  Figure figure;
};
using Line = std::vector<Stand>;

/// What one side's volley is expected to do.
struct Volley {
  /// In thousandths of a man's life.
  int harm = 0;
  std::vector<std::pair<ManId, ManId>> firers_and_targets{};
};

/// How a side picks its targets.
struct Marksmanship {
  /// What it is worth to stop a man from counting in the farmyard, in percent of his life.
  int wounding = 0;
  /// How far a man allows for the others who are firing at his target, in percent.
  int spreading = 100;
};

/// Each firer in turn takes the target that he can expect to harm most.
Volley best_volley(const Common& common, const Line& firers, const Line& targets,
                   Marksmanship skill);

}  // namespace sealed::lexington
