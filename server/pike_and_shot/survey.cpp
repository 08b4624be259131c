#include "pike_and_shot/survey.hpp"

#include <algorithm>
#include <tuple>

#include "engine/basics/sight_line.hpp"

namespace sealed::pike {
namespace {

/// How far `target` lies ahead, and how far to either side.
std::pair<int, int> offset_of(Square from, Direction facing, Square target) {
  const Square unit = next_to({0, 0}, facing);
  const int across = target.column - from.column;
  const int down = target.row - from.row;
  return {across * unit.column + down * unit.row, std::abs(across * unit.row + down * unit.column)};
}

}  // namespace

std::optional<std::vector<Square>> path_to(const Reach& reach, Square square) {
  const auto last = std::ranges::find(reach, square, &Step::square);
  if (last == reach.end()) return std::nullopt;
  std::vector<Square> path;
  for (const Step* step = &*last; step->count > 0; step = &reach[step->from])
    path.insert(path.begin(), step->square);
  return path;
}

bool in_arc(Square from, Direction facing, Square target) {
  const auto [ahead, aside] = offset_of(from, facing, target);
  return ahead > 0 && ahead >= aside;
}

Direction bearing(Square from, Square target) {
  const int across = target.column - from.column;
  const int down = target.row - from.row;
  if (std::abs(across) > std::abs(down)) return across > 0 ? Direction::east : Direction::west;
  return down > 0 ? Direction::south : Direction::north;
}

bool behind_earthworks(const Battlefield& battlefield, Square square, Square from) {
  return battlefield.ground.earthworks[square] &&
         depth_of(from, battlefield.defender()) > depth_of(square, battlefield.defender());
}

Survey::Survey(const Battlefield& battlefield) : battlefield_(&battlefield) {
  for (const Unit& unit : battlefield.units) {
    if (unit.square) occupants_[*unit.square] = &unit;
  }
}

void Survey::put(Unit& unit, std::optional<Square> square) {
  if (unit.square && occupants_[*unit.square] == &unit) occupants_[*unit.square] = nullptr;
  unit.square = square;
  if (square) occupants_[*square] = &unit;
}

bool Survey::next_to_enemy(Square square, Side side) const {
  return std::ranges::any_of(all_directions, [&](Direction direction) {
    const Unit* other = at(next_to(square, direction));
    return other != nullptr && other->side != side;
  });
}

bool Survey::hides(const Unit& unit) const {
  return battlefield_->ground.terrain[unit.at()] == Terrain::wood && (unit.hidden || unit.moved) &&
         !next_to_enemy(unit.at(), unit.side);
}

bool Survey::can_enter(const Unit& unit, Square square) const {
  return on_table(square) &&
         (!unit.is(Arm::gun) || battlefield_->ground.terrain[square] != Terrain::wood);
}

Reach Survey::reach(const Unit& unit) const {
  const auto halts = [&](Square square) {
    const Terrain terrain = battlefield_->ground.terrain[square];
    return terrain == Terrain::wood || (terrain == Terrain::enclosure && unit.is(Arm::horse)) ||
           next_to_enemy(square, unit.side);
  };
  Reach steps{{unit.at()}};
  const int most_squares = 1 + 2 * unit.profile.move * (unit.profile.move + 1);
  steps.reserve(static_cast<std::size_t>(most_squares));
  BySquare<bool> seen;
  seen[unit.at()] = true;
  for (std::size_t from = 0; from < steps.size(); ++from) {
    const Step step = steps[from];
    if (step.count == unit.profile.move || (from > 0 && halts(step.square))) continue;
    for (const int quarters : {0, 3, 1, 2}) {
      const Square square = next_to(step.square, turned(unit.facing, quarters));
      if (!can_enter(unit, square) || std::exchange(seen[square], true)) continue;
      const Unit* other = at(square);
      if (other == nullptr || other->side == unit.side)
        steps.push_back({square, step.count + 1, from});
    }
  }
  return steps;
}

bool Survey::in_sight(Square from, Square to) const {
  return line_is_clear(from, to, [&](Square square) {
    const Terrain terrain = battlefield_->ground.terrain[square];
    return terrain == Terrain::wood || terrain == Terrain::hill || at(square) != nullptr;
  });
}

bool Survey::could_fire(const Unit& unit, const Unit& target) const {
  return target.square && steps_between(unit.at(), target.at()) <= unit.profile.range &&
         in_sight(unit.at(), target.at());
}

const Unit* Survey::nearest_target(const Unit& unit, const std::vector<UnitId>& spared) const {
  const auto rank = [&](const Unit& target) {
    return std::tuple(steps_between(unit.at(), target.at()),
                      offset_of(unit.at(), unit.facing, target.at()).second);
  };
  const Unit* nearest = nullptr;
  for (const Unit& enemy : battlefield_->units) {
    if (enemy.side == unit.side || enemy.hidden || !can_fire(unit, enemy) ||
        std::ranges::count(spared, enemy.id) > 0)
      continue;
    if (nearest == nullptr || rank(enemy) < rank(*nearest)) nearest = &enemy;
  }
  return nearest;
}

bool Survey::could_charge(const Unit& unit, const Unit& target) const {
  if (unit.is(Arm::gun) || !target.square || steps_between(unit.at(), target.at()) != 1)
    return false;
  return !unit.is(Arm::horse) || !(behind_earthworks(*battlefield_, target.at(), unit.at()) ||
                                   behind_earthworks(*battlefield_, unit.at(), target.at()));
}

}  // namespace sealed::pike
