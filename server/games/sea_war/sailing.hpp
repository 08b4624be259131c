#pragma once

#include <cstdint>
#include <vector>

#include "engine/basics/knowledge.hpp"
#include "engine/basics/square.hpp"
#include "games/sea_war/scenario.hpp"

namespace sealed::sea_war {

inline constexpr int sea_width = 14;
inline constexpr int sea_height = 11;
inline constexpr int longest_move = 4;

constexpr bool at_sea(Square square) {
  return square.column >= 0 && square.column < sea_width && square.row >= 0 &&
         square.row < sea_height;
}

/// The columns between a square and the far side of the fleet's own edge.
constexpr int columns_from_home(Square square, Side side) {
  return side == british ? square.column + 1 : sea_width - square.column;
}

enum class Heading : std::uint8_t { n, ne, e, se, s, sw, w, nw };
BOOST_DESCRIBE_ENUM(Heading, n, ne, e, se, s, sw, w, nw)
inline constexpr int points_of_the_compass = 8;

/// Clockwise, by 45 degrees.
constexpr Heading veered(Heading heading, int turns) {
  return static_cast<Heading>((static_cast<int>(heading) + turns) & 7);
}
/// From 0 to 4.
int turns_between(Heading one, Heading other);
/// "north-east".
const char* in_words(Heading heading);
/// "close-hauled". The wind is named for where it comes from.
const char* point_of_sail(Heading heading, Heading wind);

struct Pose {
  Square square;
  Heading heading = Heading::n;
  bool operator==(const Pose&) const = default;

  Square ahead(int squares = 1) const;
};
KNOWN_WHOLE(Pose, (), (square, heading))

/// A diagonal counts as one.
int range_between(Square one, Square other);

/// One ship's move.
struct Track {
  /// Each square that she enters, and her heading as she does.
  std::vector<Pose> legs{};
  /// It is off the sea if she gets away.
  Pose end{};
  int turns = 0;
};

int speed_of(const RateInfo& rate, Heading heading, Heading wind);

/// Every move that a ship can make, those with fewest turns first. She may turn once in a square,
/// and must stop if she comes head to wind. `home` opens her own edge to her.
std::vector<Track> tracks_from(Pose start, const RateInfo& rate, Heading wind,
                               std::optional<Side> home = {});

/// Within 45 degrees of either beam.
bool bears(Pose ship, Square target);

enum class Rake : std::uint8_t { none, bow, stern };
BOOST_DESCRIBE_ENUM(Rake, none, bow, stern)

Rake rake_on(Pose target, Square firer);

}  // namespace sealed::sea_war
