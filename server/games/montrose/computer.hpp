#pragma once

#include "games/montrose/view.hpp"

// Who gives the orders on the map when no person does.

namespace sealed::montrose {

constexpr int steps_allowed_by(Card card) {
  return card == Card::rest ? 0 : card == Card::forced_march ? 2 : 1;
}

Order random_march(const View& view, Random& random);
Order computer_montrose(const View& view, Random& random, Effort effort);
Order computer_covenanter(const View& view, Random& random);

}  // namespace sealed::montrose
