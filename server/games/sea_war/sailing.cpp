#include "games/sea_war/sailing.hpp"

#include <algorithm>

namespace sealed::sea_war {
namespace {

/// How far a square lies ahead of a ship, and to either side. Only their ratio means anything.
std::pair<int, int> lie_of(Pose ship, Square square) {
  const Square way = Pose{{0, 0}, ship.heading}.ahead();
  const int across = square.column - ship.square.column;
  const int down = square.row - ship.square.row;
  return {across * way.column + down * way.row, std::abs(across * way.row - down * way.column)};
}

}  // namespace

int turns_between(Heading one, Heading other) {
  const int turns = std::abs(static_cast<int>(one) - static_cast<int>(other));
  return std::min(turns, points_of_the_compass - turns);
}

const char* in_words(Heading heading) {
  static constexpr IndexedArray<Heading, const char*, points_of_the_compass> words{
      {"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}};
  return words[heading];
}

const char* point_of_sail(Heading heading, Heading wind) {
  static constexpr std::array words{"head to wind", "close-hauled", "with the wind on the beam",
                                    "with the wind on the quarter", "running"};
  return words.at(static_cast<std::size_t>(turns_between(heading, wind)));
}

Square Pose::ahead(int squares) const {
  static constexpr IndexedArray<Heading, int, points_of_the_compass> eastings{
      {0, 1, 1, 1, 0, -1, -1, -1}};
  return {square.column + squares * eastings[heading],
          square.row + squares * eastings[veered(heading, -2)]};
}

int range_between(Square one, Square other) {
  return std::max(std::abs(one.column - other.column), std::abs(one.row - other.row));
}

int speed_of(const RateInfo& rate, Heading heading, Heading wind) {
  return rate.speeds.at(static_cast<std::size_t>(turns_between(heading, wind)));
}

std::vector<Track> tracks_from(Pose start, const RateInfo& rate, Heading wind,
                               std::optional<Side> home) {
  std::vector<Track> tracks;
  std::vector<Track> arrivals{{.end = start}};
  while (!arrivals.empty()) {
    const Track arrival = std::move(arrivals.back());
    arrivals.pop_back();
    for (const int turn : {0, -1, 1}) {
      if (turn != 0 && (arrival.turns == rate.turns || !at_sea(arrival.end.square))) break;
      Track track{arrival.legs,
                  {arrival.end.square, veered(arrival.end.heading, turn)},
                  arrival.turns + std::abs(turn)};
      tracks.push_back(track);
      const Square next = track.end.ahead();
      const bool escapes =
          home && columns_from_home(next, *home) == 0 && next.row >= 0 && next.row < sea_height;
      if (std::ssize(track.legs) >= speed_of(rate, track.end.heading, wind) ||
          !(at_sea(next) || escapes))
        continue;
      track.end.square = next;
      track.legs.push_back(track.end);
      arrivals.push_back(std::move(track));
    }
  }
  std::ranges::stable_sort(tracks, {}, &Track::turns);
  return tracks;
}

bool bears(Pose ship, Square target) {
  const auto [ahead, abeam] = lie_of(ship, target);
  return abeam > 0 && abeam >= std::abs(ahead);
}

Rake rake_on(Pose target, Square firer) {
  const auto [ahead, abeam] = lie_of(target, firer);
  return 2 * abeam >= std::abs(ahead) ? Rake::none : ahead > 0 ? Rake::bow : Rake::stern;
}

}  // namespace sealed::sea_war
