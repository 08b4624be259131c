#include "games/lexington/ground.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "engine/orders/order_text.hpp"

namespace sealed::lexington {
namespace {

constexpr int elbow_room = 35;
constexpr int step_clear = 15;
constexpr int half_a_bridge = 40;
constexpr int widest_line = 9;

int length_between(const Segment& line, std::pair<int, int> span) {
  return static_cast<int>(
      (std::int64_t{distance(line.from, line.to)} * (span.second - span.first) + whole_line / 2) /
      whole_line);
}

bool is_walled_off(const Ground& ground, const Segment& line) {
  return std::ranges::any_of(ground.buildings, [&](const Polygon& building) {
    return building.span_of(line).has_value();
  });
}

std::vector<Point> ways_round(const Ground& ground) {
  std::vector<Point> corners;
  for (const Polygon& building : ground.buildings) {
    for (const Point corner : building.corners)
      corners.push_back(corner + resized(corner - building.bounds.centre(), step_clear));
  }
  return corners;
}

Point out_of_doors(const Ground& ground, Point point) {
  if (!ground.is_indoors(point)) return point;
  return std::ranges::min(ways_round(ground), {},
                          [&](Point corner) { return distance(corner, point); });
}

}  // namespace

bool Ground::is_indoors(Point point) const { return is_walled_off(*this, {point, point}); }

const Landmark& Ground::nearest_landmark(Point point) const {
  return *std::ranges::min_element(landmarks, {},
                                   [&](const Landmark& each) { return distance(each.at, point); });
}

std::string Ground::name(Point point) const {
  const Landmark& nearest = nearest_landmark(point);
  return fmt::format("{} the {} ({})", within(nearest.at, point, 2 * arms_length) ? "at" : "near",
                     nearest.name, write_point(point));
}

bool Ground::in_sight(Point one, Point other) const {
  const Segment line = std::pair(one.x, one.y) < std::pair(other.x, other.y) ? Segment{one, other}
                                                                             : Segment{other, one};
  int depth = 0;
  for (const Polygon& wood : woods) {
    if (const auto span = wood.span_of(line)) depth += length_between(line, *span);
  }
  return depth <= depth_of_sight && !is_walled_off(*this, line);
}

int Ground::sight_along(const Segment& line) const {
  int limit = distance(line.from, line.to);
  std::vector<std::pair<int, int>> spans;
  for (const Polygon& wood : woods) {
    if (const auto span = wood.span_of(line)) spans.push_back(*span);
  }
  std::ranges::sort(spans);
  for (int left = depth_of_sight; const auto& span : spans) {
    if (length_between(line, span) > left)
      limit = std::min(limit, length_between(line, {0, span.first}) + left);
    left = std::max(0, left - length_between(line, span));
  }
  for (const Polygon& building : buildings) {
    if (const auto span = building.span_of(line))
      limit = std::min(limit, length_between(line, {0, span->first}));
  }
  return limit;
}

bool Ground::behind_wall(Point man, Point from) const {
  return std::ranges::any_of(walls, [&](const Segment& wall) {
    return Segment{man, from}.crossing(wall) && within(wall.nearest(man), man, arms_length);
  });
}

// A firer looks over the wall or out of the wood that he is at, so those are no cover to his
// target.
bool Ground::in_cover(Point man, Point from) const {
  const Segment line{from, man};
  const auto walled = [&](const Segment& wall) {
    return line.crossing(wall) && (within(wall.nearest(man), man, arms_length) ||
                                   !within(wall.nearest(from), from, arms_length));
  };
  const auto wooded = [&](const Polygon& wood) {
    return wood.span_of(line) && (wood.contains(man) || !wood.contains(from));
  };
  const auto cornered = [&](const Polygon& building) {
    return std::ranges::any_of(building.corners, [&](Point corner) {
      return within(corner, man, arms_length) && dot(corner - man, from - man) > 0 &&
             within(line.nearest(corner), corner, arms_length / 2);
    });
  };
  return std::ranges::any_of(walls, walled) || std::ranges::any_of(woods, wooded) ||
         std::ranges::any_of(buildings, cornered);
}

std::vector<Point> Ground::way(Point from, Point to) const {
  if (!is_walled_off(*this, {from, to})) return {from, to};
  std::vector<Point> places = ways_round(*this);
  places.push_back(to);
  std::vector<std::vector<Point>> open{{from}};
  while (!open.empty()) {
    const auto shortest = std::ranges::min_element(
        open, {}, [](const std::vector<Point>& path) { return length_of(path); });
    std::vector<Point> path = std::move(*shortest);
    open.erase(shortest);
    if (path.back() == to) return path;
    if (std::erase(places, path.back()) == 0 && path.size() > 1) continue;
    for (const Point next : places) {
      if (!is_walled_off(*this, {path.back(), next})) open.emplace_back(path).push_back(next);
    }
  }
  return {from};
}

std::vector<Point> Ground::move_along(std::span<const Point> way, int speed) const {
  std::vector<Point> path = cut_to(way, speed);
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    const Segment line{path[leg - 1], path[leg]};
    for (std::size_t reach = 1; reach < stream.size(); ++reach) {
      const auto share = line.crossing({stream[reach - 1], stream[reach]});
      if (!share || within(line.at(*share), bridge, half_a_bridge)) continue;
      return cut_to(path, length_of(std::span(path).first(leg)) +
                              distance(line.from, line.at(*share)) + step_clear);
    }
  }
  // Rounding can carry a man who grazes a building just inside it.
  path.back() = out_of_doors(*this, path.back());
  return path;
}

Point Ground::bolt(Point from, Point direction, int speed) const {
  const Point ahead = resized(direction, speed);
  const Point aside{-ahead.y, ahead.x};
  for (const Point way : {ahead, ahead + aside, ahead - aside, aside, Point{} - aside,
                          aside - ahead, Point{} - aside - ahead}) {
    const Point to = from + resized(way, speed);
    if (edges().contains(to) && !is_walled_off(*this, {from, to}))
      return move_along(std::array{from, to}, speed).back();
  }
  return from;
}

std::vector<Point> Ground::form_up(const std::vector<Point>& men, Point goal,
                                   const Box& limits) const {
  const int count = static_cast<int>(men.size());
  const Point sum = std::accumulate(men.begin(), men.end(), Point{},
                                    [](Point total, Point man) { return total + man; });
  Point rear = Point{sum.x / count, sum.y / count} - goal;
  if (rear == Point{}) rear = goal - edges().centre() + Point{0, 1};
  int files = std::min(count, widest_line);
  const auto wall = std::ranges::find_if(walls, [&](const Segment& each) {
    return within(each.nearest(goal), goal, count > 1 ? elbow_room : 2);
  });
  if (wall != walls.end()) {
    const Point along = wall->to - wall->from;
    const Point across{-along.y, along.x};
    const Point offset = goal - wall->nearest(goal);
    rear = dot(within(offset, {}, 2) ? rear : offset, across) >= 0 ? across : Point{} - across;
    files = std::min(count, distance(along, {}) / elbow_room + 1);
    const Point half = resized(along, (files - 1) * elbow_room / 2);
    goal = Segment{wall->from + half, wall->to - half}.nearest(goal) + resized(rear, step_clear);
  }
  const Point side{-rear.y, rear.x};
  std::vector<std::size_t> order(men.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t man) { return dot(men[man], side); });
  const int ranks = (count + files - 1) / files;
  files = (count + ranks - 1) / ranks;
  std::vector<Point> places(men.size());
  for (int slot = 0; const std::size_t man : order) {
    places[man] = goal + resized(side, (2 * (slot / ranks) - files + 1) * elbow_room / 2) +
                  resized(rear, slot % ranks * elbow_room);
    ++slot;
  }
  // The whole line shifts to come within its limits, so that the men are not heaped at the edge.
  for (std::size_t man = 0; man < places.size(); ++man) {
    const Point shift = limits.nearest(places[man]) - places[man];
    for (Point& place : places) place = place + shift;
  }
  for (Point& place : places) place = out_of_doors(*this, limits.nearest(place));
  return places;
}

Box bounds_of_march_to(const Ground& ground, Point goal) {
  constexpr Point off_the_walls{10, 10};
  const Box yard{ground.farmyard.least + off_the_walls, ground.farmyard.most - off_the_walls};
  return yard.contains(goal) ? yard : ground.edges();
}

}  // namespace sealed::lexington
