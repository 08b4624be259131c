#include "games/sea_war/plotting.hpp"

#include <algorithm>

namespace sealed::sea_war {
namespace {

/// For each square and heading, about how long a ship needs to get away, in twelfths of a move.
/// Any one step or turn of the best way is a legal move, so a ship that follows this never sticks.
class WayHome {
 public:
  WayHome(const Ship& ship, Heading wind) {
    times_.fill(never);
    for (bool changed = true; std::exchange(changed, false);) {
      for (std::size_t place = 0; place < times_.size(); ++place) {
        const Pose pose = pose_at(ship.side == british ? place : times_.size() - 1 - place);
        const Square next = pose.ahead();
        const int speed = speed_of(ship.rate(), pose.heading, wind);
        const bool escapes =
            columns_from_home(next, ship.side) == 0 && next.row >= 0 && next.row < sea_height;
        int time = speed > 0 && (escapes || at_sea(next))
                       ? a_move / speed + from({next, pose.heading})
                       : never;
        for (const int turn : {-1, 1})
          time = std::min(time, a_move / 2 / ship.rate().turns +
                                    from({pose.square, veered(pose.heading, turn)}));
        changed = time < from(pose) || changed;
        times_.at(place_of(pose)) = std::min(time, from(pose));
      }
    }
  }

  int from(Pose pose) const { return at_sea(pose.square) ? times_.at(place_of(pose)) : 0; }

 private:
  static constexpr int a_move = 12;
  static constexpr int never = 10'000;

  static std::size_t place_of(Pose pose) {
    const int place = (pose.square.column * sea_height + pose.square.row) * points_of_the_compass +
                      static_cast<int>(pose.heading);
    return static_cast<std::size_t>(place);
  }
  static Pose pose_at(std::size_t place) {
    const int square = static_cast<int>(place) / points_of_the_compass;
    return {{square / sea_height, square % sea_height},
            static_cast<Heading>(place % points_of_the_compass)};
  }

  std::array<int, std::size_t{sea_width} * sea_height * points_of_the_compass> times_{};
};

}  // namespace

Plotter::Plotter(const Action& action, Side side) : action_(&action) {
  for (const ShipId id : action.where(side, &Ship::fights)) {
    plots_.push_back({id, {.end = action[id].pose}, action[id].fleeing});
    if (!action[id].can_sail()) laid_ |= id;
  }
}

Plot& Plotter::operator[](ShipId ship) { return *std::ranges::find(plots_, ship, &Plot::ship); }

void Plotter::lay(ShipId ship, Track track) {
  (*this)[ship].track = std::move(track);
  (*this)[ship].flees = false;
  laid_ |= ship;
}

bool Plotter::runs_foul(ShipId ship, const Track& track) const {
  const Square start = (*action_)[ship].pose.square;
  std::vector<Ship> near{(*action_)[ship]};
  std::vector<Plot> plots{{ship, track}};
  for (const Ship& other : action_->ships) {
    const bool laid = laid_.contains(other.id);
    if (other.id == ship || (!laid && other.can_sail()) ||
        range_between(other.pose.square, start) > 2 * longest_move)
      continue;
    near.push_back(other);
    if (laid) plots.push_back(*std::ranges::find(plots_, other.id, &Plot::ship));
  }
  return std::ranges::any_of(sail_together(near, plots).collisions, [&](const auto& pair) {
    return pair.first == ship || pair.second == ship;
  });
}

void Plotter::steer(ShipId ship, const std::function<int(const Track&)>& cost, bool may_leave) {
  if (laid_.contains(ship)) return;
  const Ship& own = (*action_)[ship];
  const std::vector<Track> tracks = tracks_from(own.pose, own.rate(), action_->wind,
                                                may_leave ? std::optional(own.side) : std::nullopt);
  std::vector<std::pair<int, const Track*>> ranked;
  ranked.reserve(tracks.size());
  for (const Track& track : tracks) ranked.emplace_back(cost(track), &track);
  std::ranges::sort(ranked);
  const auto clear = std::ranges::find_if(
      ranked, [&](const auto& entry) { return !runs_foul(ship, *entry.second); });
  lay(ship, clear == ranked.end() ? Track{.end = own.pose} : *clear->second);
}

void Plotter::form_line(ShipId leader, Ships followers) {
  followers -= laid_;
  while (!followers.empty()) {
    const Track& lead = (*this)[leader].track;
    // Her station is the last square that the ship ahead passed through.
    Pose station{lead.end.ahead(-1), lead.end.heading};
    if (!lead.legs.empty()) station = {lead.legs.back().ahead(-1), lead.legs.back().heading};
    leader = *std::ranges::min_element(followers, {}, [&](ShipId id) {
      return steps_between((*action_)[id].pose.square, station.square);
    });
    followers -= leader;
    steer(leader, [&](const Track& track) {
      return 3 * steps_between(track.end.square, station.square) +
             2 * turns_between(track.end.heading, station.heading) +
             (track.end.heading == action_->wind ? 1 : 0);
    });
  }
}

void Plotter::run_for_home(ShipId ship) {
  if (!laid_.contains(ship)) {
    const WayHome way((*action_)[ship], action_->wind);
    steer(ship, [&](const Track& track) { return way.from(track.end); }, true);
  }
  (*this)[ship].flees = true;
}

void Plotter::lay_the_rest() {
  std::vector<ShipId> rest;
  for (const Plot& plot : plots_) {
    if (!laid_.contains(plot.ship)) rest.push_back(plot.ship);
  }
  // The foremost go first, so that those astern know whether the way is clear.
  std::ranges::stable_sort(rest, std::greater(), [&](ShipId id) {
    const Pose pose = (*action_)[id].pose;
    const Square way = Pose{{0, 0}, pose.heading}.ahead();
    return way.column * pose.square.column + way.row * pose.square.row;
  });
  for (const ShipId id : rest) {
    if ((*this)[id].flees) {
      run_for_home(id);
    } else {
      steer(id, [](const Track& track) {
        return 10 * track.turns - static_cast<int>(track.legs.size());
      });
    }
  }
}

}  // namespace sealed::sea_war
