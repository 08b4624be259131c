#pragma once

#include <optional>

#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// How near a condition is to holding.
struct Nearness {
  /// Empty if the viewer cannot tell.
  std::optional<bool> holds{};
  /// For places or points, how many there are of the condition's `number`.
  std::optional<int> has{};
  /// For a turn that is yet to come.
  int turns_to_go = 0;
};

/// At the end of a turn, in truth.
bool holds(const Condition& condition, const Campaign& campaign);

/// If the turn ended now, by what the viewer knows.
Nearness nearness_of(const Condition& condition, const View& seen);

/// Its turn has gone by for good.
bool has_lapsed(const CampaignEvent& event, int turn);

}  // namespace sealed::campaign
