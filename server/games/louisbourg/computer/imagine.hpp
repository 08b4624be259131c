#pragma once

#include "games/louisbourg/view.hpp"

namespace sealed::louisbourg {

/// A whole campaign that would look to the viewer, a side, as this one does. The enemy's counters
/// are dealt at random among the places where they could be.
Campaign imagine(const View& view, Random& random);

}  // namespace sealed::louisbourg
