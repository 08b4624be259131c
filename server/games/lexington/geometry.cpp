#include "games/lexington/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "engine/orders/order_text.hpp"

namespace sealed::lexington {
namespace {

int share_of(int part, int all) { return static_cast<int>(std::int64_t{part} * whole_line / all); }

}  // namespace

int distance(Point one, Point other) {
  const int square = dot(one - other, one - other);
  // A correctly rounded root is never past the answer, and the loop makes it exact.
  int root = static_cast<int>(std::sqrt(square));
  while (root * root < square) ++root;
  return root;
}

Point resized(Point way, int length) {
  // A short way is measured finely, or the rounding of its length would be much of it.
  const int scale = within(way, {}, 300) ? 100 : 1;
  const int old = std::max(1, distance({way.x * scale, way.y * scale}, {}));
  return {way.x * scale * length / old, way.y * scale * length / old};
}

Point Box::nearest(Point point) const {
  return {std::clamp(point.x, least.x, most.x), std::clamp(point.y, least.y, most.y)};
}

Point Segment::at(int share) const {
  const auto part = [&](int length) {
    return static_cast<int>(std::int64_t{length} * share / whole_line);
  };
  return from + Point{part(to.x - from.x), part(to.y - from.y)};
}

Point Segment::nearest(Point point) const {
  const int all = std::max(1, dot(to - from, to - from));
  return at(share_of(std::clamp(dot(point - from, to - from), 0, all), all));
}

std::optional<int> Segment::crossing(const Segment& other) const {
  const int start = cross(other.to - other.from, from - other.from);
  const int end = cross(other.to - other.from, to - other.from);
  if ((start < 0) == (end < 0)) return std::nullopt;
  const int one = cross(to - from, other.from - from);
  const int two = cross(to - from, other.to - from);
  if ((one < 0 && two < 0) || (one > 0 && two > 0)) return std::nullopt;
  return share_of(start, start - end);
}

Polygon Polygon::from_stored(std::vector<Point> corners) {
  Box bounds{corners.at(0), corners.at(0)};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point next = corners[(i + 1) % corners.size()];
    if (cross(next - corners[i], corners[(i + 2) % corners.size()] - next) <= 0)
      throw std::invalid_argument(
          "A wood or building must be convex, with its corners clockwise: see " +
          write_point(next));
    bounds = {{std::min(bounds.least.x, next.x), std::min(bounds.least.y, next.y)},
              {std::max(bounds.most.x, next.x), std::max(bounds.most.y, next.y)}};
  }
  return {std::move(corners), bounds};
}

std::optional<std::pair<int, int>> Polygon::span_of(const Segment& line) const {
  if (std::max(line.from.x, line.to.x) <= bounds.least.x ||
      std::min(line.from.x, line.to.x) >= bounds.most.x ||
      std::max(line.from.y, line.to.y) <= bounds.least.y ||
      std::min(line.from.y, line.to.y) >= bounds.most.y)
    return std::nullopt;
  std::pair span(0, whole_line);
  for (Point last = corners.back(); const Point corner : corners) {
    const int start = cross(corner - last, line.from - last);
    const int end = cross(corner - last, line.to - last);
    if (start <= 0 && end <= 0) return std::nullopt;
    if (start < 0) span.first = std::max(span.first, share_of(start, start - end));
    if (end < 0) span.second = std::min(span.second, share_of(start, start - end));
    last = corner;
  }
  return span.first < span.second ? std::optional(span) : std::nullopt;
}

std::vector<Point> cut_to(std::span<const Point> path, int length) {
  std::vector<Point> start{path.front()};
  for (const Point next : path.subspan(1)) {
    const int leg = distance(start.back(), next);
    start.push_back(leg <= length ? next : start.back() + resized(next - start.back(), length));
    length -= leg;
    if (length <= 0) break;
  }
  return start;
}

Point point_along(std::span<const Point> path, int length) {
  for (std::size_t i = 1; i < path.size(); ++i) {
    const int leg = distance(path[i - 1], path[i]);
    if (leg > length) return path[i - 1] + resized(path[i] - path[i - 1], length);
    length -= leg;
  }
  return path.back();
}

int length_of(std::span<const Point> path) {
  int length = 0;
  for (std::size_t i = 1; i < path.size(); ++i) length += distance(path[i - 1], path[i]);
  return length;
}

}  // namespace sealed::lexington
