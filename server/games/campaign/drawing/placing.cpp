#include "games/campaign/drawing/placing.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace sealed::campaign {
namespace {

/// Round a box, with the best for a label first. A stack takes them upside down.
constexpr std::array<Spot, 16> ways_round{{{0, 1},
                                           {0.5, 1},
                                           {-0.5, 1},
                                           {1, 0},
                                           {-1, 0},
                                           {1, 0.5},
                                           {-1, 0.5},
                                           {0, -1},
                                           {0.5, -1},
                                           {-0.5, -1},
                                           {1, -0.5},
                                           {-1, -0.5},
                                           {1, 1},
                                           {-1, 1},
                                           {1, -1},
                                           {-1, -1}}};

/// The most that one pile is magnified in a cell, and the width that two must share.
constexpr double most_in_a_cell = 1.3;
constexpr double room_in_a_cell = 128;
/// More threads than this are a tangle.
constexpr int most_away = 24;
constexpr double least_magnify = 0.4;

/// `ring` is how many of its own size it stands off.
Box next_to(Box beside, Spot size, Spot way, int ring) {
  const Spot reach = (beside.size + size) * 0.5 + size * ring;
  return {beside.middle + Spot{way.x * reach.x, way.y * reach.y}, size};
}

Spot size_of(const Stack& stack, double magnify) {
  return Spot{Placer::pile_size.x * stack.piles, Placer::pile_size.y} * magnify;
}

/// The point that is `beyond` the box's edge on the way to another, or else well short of that.
Spot out_of(Box box, Spot towards, double beyond) {
  const Spot way = towards - box.middle;
  const double to_edge = std::min(box.size.x / 2 / (std::abs(way.x) + 1e-9),
                                  box.size.y / 2 / (std::abs(way.y) + 1e-9));
  return box.middle + way * std::min(0.6, to_edge + beyond / (way.length() + 1e-9));
}

}  // namespace

Box box_round(const std::vector<Spot>& spots, double margin) {
  const auto [left, right] = std::ranges::minmax(spots | std::views::transform(&Spot::x));
  const auto [top, bottom] = std::ranges::minmax(spots | std::views::transform(&Spot::y));
  return {Spot{left + right, top + bottom} * 0.5,
          {right - left + 2 * margin, bottom - top + 2 * margin}};
}

std::optional<double> Placer::number_size() const {
  if (scale_ < 0.28) return std::nullopt;
  return std::clamp(10.5 / scale_, 20.0, 30.0);
}

template <class Visit>
void Placer::for_each_square(Box box, Visit visit) const {
  const auto square = [&](double at) { return static_cast<int>(std::floor(at * scale_ / 60)); };
  const Spot half = box.size * 0.5;
  for (int x = square(box.middle.x - half.x); x <= square(box.middle.x + half.x); ++x) {
    for (int y = square(box.middle.y - half.y); y <= square(box.middle.y + half.y); ++y)
      visit(std::pair(x, y));
  }
}

void Placer::take(Box box, bool is_firm) {
  for_each_square(box, [&](auto square) { taken_[square].push_back({box, is_firm}); });
}

bool Placer::is_free(Box box, bool of_everything) const {
  bool free = sheet_.holds(box);
  for_each_square(box, [&](auto square) {
    const auto found = free ? taken_.find(square) : taken_.end();
    if (found == taken_.end()) return;
    free = std::ranges::none_of(found->second, [&](const Taken& each) {
      return (each.is_firm || of_everything) && each.box.meets(box);
    });
  });
  return free;
}

void Placer::keep_clear(Box box) {
  if (box.size.x * scale_ >= 3) take(box, false);
}

std::vector<Spot> Placer::arrow(Box from, std::vector<Spot> by, Box to, bool is_on_a_grid) {
  const double width = 17 * arrow_weight();
  const Spot tail = out_of(from, by.empty() ? to.middle : by.front(), 0);
  const Spot head = out_of(to, by.empty() ? from.middle : by.back(), width);
  // Between neighbours that are both occupied, there may be room for the head alone.
  const bool has_shaft =
      !by.empty() || (tail - from.middle).length() + 1 < (head - from.middle).length();
  by.insert(by.begin(), has_shaft ? tail : head + (from.middle - head) * 0.01);
  by.push_back(head);
  for (std::size_t leg = 1; leg < by.size(); ++leg) {
    const Spot way = by[leg] - by[leg - 1];
    const double steps = std::ceil(way.length() / width * 2) + 1;
    for (int step = 0; step <= steps; ++step)
      take({by[leg - 1] + way * (step / steps), {width, width}}, false);
  }
  take({head, Spot{width, width} * 2.2}, !is_on_a_grid);
  return by;
}

double Placer::usual_magnify() const {
  return std::max(std::clamp(0.62 / scale_, 1.0, 1.6), 0.3 / scale_);
}

Stand Placer::in_its_cell(const Stack& stack, double magnify) const {
  if (is_far()) return {{stack.place.middle, size_of(stack, magnify)}, magnify};
  const double fitted = std::min({magnify, most_in_a_cell, room_in_a_cell / size_of(stack, 1).x});
  // It leaves room for the cell's number.
  return {{stack.place.middle - Spot{0, 6}, size_of(stack, fitted)}, fitted};
}

Box Placer::seat_of(const Stack& stack) const {
  return stack.is_on_a_grid && !is_far() ? in_its_cell(stack, usual_magnify()).box : stack.place;
}

/// Pass 0 tries the usual spot, 1 any other beside the place, and 2 gives up keeping things clear.
std::optional<Stand> Placer::look_round(const Stack& stack, double magnify, int pass) const {
  Stand stand = stack.is_on_a_grid ? in_its_cell(stack, magnify)
                                   : Stand{{{}, size_of(stack, magnify)}, magnify};
  if (stack.is_on_a_grid && pass == 0)
    return is_free(stand.box, false) ? std::optional(stand) : std::nullopt;
  for (int ring = 0; ring <= 2 * pass * (pass - 1); ++ring) {
    for (const Spot way : ways_round) {
      stand.box = next_to(stack.place, stand.box.size, {way.x, -way.y}, ring);
      stand.is_away = stack.is_on_a_grid || ring > 0;
      if (is_free(stand.box, pass < 2)) return stand;
      if (pass == 0) return std::nullopt;
    }
  }
  return std::nullopt;
}

std::optional<std::vector<Stand>> Placer::stand_at(const std::vector<Stack>& stacks, double magnify,
                                                   bool is_last_try) {
  std::vector<std::optional<Stand>> found(stacks.size());
  for (int pass = 0; pass < 3; ++pass) {
    for (std::size_t each = 0; each < stacks.size(); ++each) {
      if (found[each]) continue;
      found[each] = look_round(stacks[each], magnify, pass);
      if (found[each]) take(found[each]->box, true);
    }
  }
  std::vector<Stand> stands;
  for (std::size_t each = 0; each < stacks.size(); ++each) {
    if (!found[each] && !is_last_try) return std::nullopt;
    stands.push_back(found[each].value_or(in_its_cell(stacks[each], magnify)));
  }
  if (!is_last_try && std::ranges::count(stands, true, &Stand::is_away) > most_away)
    return std::nullopt;
  return stands;
}

std::vector<Stand> Placer::stand(const std::vector<Stack>& stacks) {
  const auto before = taken_;
  double magnify = usual_magnify();
  while (true) {
    if (auto stands = stand_at(stacks, magnify, magnify < least_magnify)) return std::move(*stands);
    taken_ = before;
    magnify *= 0.8;
  }
}

bool Placer::claim(Box box) {
  if (!is_free(box, true)) return false;
  take(box, true);
  return true;
}

std::optional<Spot> Placer::label(Box beside, Spot size) {
  for (const Spot way : ways_round) {
    const Box box = next_to(beside, size, way, 0);
    if (claim(box)) return box.middle;
  }
  return std::nullopt;
}

}  // namespace sealed::campaign
