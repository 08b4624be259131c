#pragma once

#include <optional>
#include <string>
#include <vector>

namespace sealed {

struct SimulateFlags {
  std::string scenario;
  std::optional<int> rules_version;
  int games = 100;
  std::string seed = "simulate";
  /// SIDE=PLAYER and KEY=VALUE.
  std::vector<std::string> players;
  std::vector<std::string> options;
  bool json = false;
};

/// Returns the exit status. Throws UsageError for flags that make no sense.
int simulate(const SimulateFlags& flags);

}  // namespace sealed
