#pragma once

#include "games/campaign/drawing/atlas.hpp"

namespace sealed::campaign {

/// A map that rulings have changed, drawn again with every place where it was.
struct Redrawn {
  Redrawn(const Setting& first, const Atlas& first_atlas, const Setting& now)
      : atlas(now, first), changes(changes_to_chart(first, first_atlas, now, atlas)) {}

  Atlas atlas;
  /// What turns the ruleset's chart into this one's.
  RawJson changes;
};

}  // namespace sealed::campaign
