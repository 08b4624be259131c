#include "games/sea_war/action.hpp"

#include <algorithm>
#include <set>

#include "engine/basics/sight_line.hpp"

namespace sealed::sea_war {
namespace {

/// A ship during one step.
struct Mover {
  ShipId id{};
  Square from;
  Square to;
  bool moves() const { return from != to; }
};

/// They want one square, or would pass through each other, head on or across a corner.
bool meet(const Mover& one, const Mover& other) {
  const bool cross = one.from.column + one.to.column == other.from.column + other.to.column &&
                     one.from.row + one.to.row == other.from.row + other.to.row;
  return (one.to == other.to && at_sea(one.to)) || cross;
}

/// Stops all that meet at once, and again for those that then run into them, so that no ship has
/// the right of way by its place in the list.
Ships stop_those_that_meet(std::vector<Mover>& movers,
                           std::set<std::pair<ShipId, ShipId>>& collisions) {
  Ships stopped;
  for (Ships newly; true; newly = {}) {
    for (const Mover& one : movers) {
      for (const Mover& other : movers) {
        if (one.id == other.id || !one.moves() || !meet(one, other)) continue;
        newly |= one.id;
        collisions.insert(std::minmax(one.id, other.id));
      }
    }
    if (newly.empty()) return stopped;
    stopped |= newly;
    for (Mover& mover : movers) mover.to = newly.contains(mover.id) ? mover.from : mover.to;
  }
}

}  // namespace

Ship& Action::operator[](ShipId id) { return *std::ranges::find(ships, id, &Ship::id); }
const Ship& Action::operator[](ShipId id) const { return *std::ranges::find(ships, id, &Ship::id); }

std::optional<Shot> shot_at(const std::vector<Ship>& ships, const Ship& firer, const Ship& target) {
  const int range = range_between(firer.pose.square, target.pose.square);
  if (range > longest_range || !target.fights() || !bears(firer.pose, target.pose.square))
    return std::nullopt;
  const auto blocks = [&](Square square) {
    return std::ranges::any_of(ships, [&](const Ship& ship) {
      return ship.pose.square == square && ship.takes_a_square();
    });
  };
  if (!line_is_clear(firer.pose.square, target.pose.square, blocks)) return std::nullopt;
  return Shot{firer.rows(), range, rake_on(target.pose, firer.pose.square)};
}

const Ship* Action::target_for(const Ship& firer, std::optional<ShipId> ordered) const {
  const Ship* best = nullptr;
  std::tuple<bool, int, int, int, ShipId> least;
  for (const Ship& enemy : ships) {
    const auto shot = enemy.side == firer.side ? std::nullopt : shot_at(ships, firer, enemy);
    if (!shot || (enemy.id != ordered && is_spared(enemy))) continue;
    const std::tuple rank(enemy.id != ordered, shot->range, -shot->worth(), -enemy.boxes, enemy.id);
    if (best == nullptr || rank < least) std::tie(best, least) = std::pair(&enemy, rank);
  }
  return best;
}

Passage sail_together(const std::vector<Ship>& ships, const std::vector<Plot>& plots) {
  Passage passage;
  for (const Plot& plot : plots) passage.tracks.push_back(plot.track);
  const auto track_of = [&](ShipId ship) {
    const auto plot = std::ranges::find(plots, ship, &Plot::ship);
    return plot == plots.end() ? nullptr
                               : &passage.tracks[static_cast<std::size_t>(plot - plots.begin())];
  };
  std::vector<Mover> movers;
  for (const Ship& ship : ships) {
    if (ship.takes_a_square()) movers.push_back({ship.id, ship.pose.square, ship.pose.square});
  }
  std::set<std::pair<ShipId, ShipId>> collisions;
  for (std::size_t step = 0; step < longest_move; ++step) {
    std::erase_if(movers, [](const Mover& mover) { return !at_sea(mover.to); });
    for (Mover& mover : movers) {
      const Track* track = track_of(mover.id);
      mover.from = mover.to;
      if (track != nullptr && step < track->legs.size()) mover.to = track->legs[step].square;
    }
    for (const ShipId ship : stop_those_that_meet(movers, collisions)) {
      Track& track = *track_of(ship);
      track.end = {std::ranges::find(movers, ship, &Mover::id)->from, track.legs[step].heading};
      track.legs.resize(step);
    }
  }
  passage.collisions.assign(collisions.begin(), collisions.end());
  return passage;
}

}  // namespace sealed::sea_war
