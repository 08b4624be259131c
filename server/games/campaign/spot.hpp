#pragma once

#include <cmath>

#include "engine/orders/prompt.hpp"

namespace sealed::campaign {

/// A point before it is rounded. Nothing in play depends on one, so it can be floating.
struct Spot {
  double x = 0;
  double y = 0;

  Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
  Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
  Spot operator*(double factor) const { return {x * factor, y * factor}; }
  double length() const { return std::sqrt(x * x + y * y); }
  Point rounded() const {
    return {static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))};
  }
};

inline Spot spot_of(Point point) {
  return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

inline Spot bearing(double radians) { return {std::cos(radians), std::sin(radians)}; }

}  // namespace sealed::campaign
