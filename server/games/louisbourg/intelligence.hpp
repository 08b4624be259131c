#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/louisbourg/orders.hpp"

namespace sealed::louisbourg {

struct Campaign;

/// When and where a counter was last face up.
struct Sighting {
  Counter counter{};
  int turn = 0;
  Place place{};
  int figures = 0;

  /// Sightings are most of a saved game, and without their keys it fits in one page.
  using Stored = std::array<int, 4>;
  Stored stored() const {
    return {static_cast<int>(counter), turn, static_cast<int>(place), figures};
  }
  static Sighting from_stored(const Stored& row) {
    return {static_cast<Counter>(row[0]), row[1], static_cast<Place>(row[2]), row[3]};
  }
};
KNOWN_WHOLE(Sighting, (), (counter, turn, place, figures))

enum class MarkKind : std::uint8_t { landing, move, retreat, gallery, assault, battle };
BOOST_DESCRIBE_ENUM(MarkKind, landing, move, retreat, gallery, assault, battle)

/// Something done since the last reveal, for the map to show. An end that was out of sight is
/// empty.
struct Mark {
  static constexpr bool sparse = true;
  MarkKind kind = MarkKind::move;
  Side side = besieger;
  std::optional<Place> from{};
  std::optional<Place> to{};
  int count = 0;
};
KNOWN_WHOLE(Mark, (), (kind, side, from, to, count))

/// What one viewer has been shown. It is written only as the rules show things, and a view takes
/// all that it says of the enemy from here.
struct Intelligence {
  Places in_sight;
  /// The turn in which each place was last in sight, or 0.
  ByPlace<std::uint8_t> seen_on{};
  BySide<ByPlace<std::uint8_t>> counts{};
  Places besieger_ground;
  Places guns_taken;
  std::optional<Place> beach;
  std::vector<Sighting> sightings;
  /// Counters that were seen to leave the game.
  Counters lost;
  std::vector<Mark> marks;

  // What a careful player would deduce from the above.
  /// The counters that cannot be at each place.
  ByPlace<Counters> ruled_out{};
  /// Places where a stack has shown, by taking ground, that it has a leader and a regiment.
  Places columns;
  /// The last turn on which the garrison was seen to move.
  std::optional<int> garrison_stirred;
};
KNOWN_WHOLE(Intelligence, (),
            (in_sight, seen_on, counts, besieger_ground, guns_taken, beach, sightings, lost, marks,
             ruled_out, columns, garrison_stirred))

Intelligence& intelligence_of(Campaign& campaign, Viewer viewer);
const Intelligence& intelligence_of(const Campaign& campaign, Viewer viewer);

/// Nothing, in a game that the computer imagines.
ByViewer<Places> sight_of_all(const Campaign& campaign);

/// Adds what each side's regiments and leaders now overlook to what it has had in sight this turn.
void widen_sight(Campaign& campaign);
/// Shows a contact and the places around it to everyone, so that both know where one may retreat.
void show_surroundings(Campaign& campaign, Places contact);
/// Brings the counts and the ownership of all that is in sight up to date.
void look_around(Campaign& campaign);
/// Ends a turn: what is no longer overlooked goes out of sight.
void narrow_sight(Campaign& campaign);

/// Notes a mark for a viewer, less any end that is out of sight. Returns what was seen, if any.
std::optional<Mark> note_mark(Campaign& campaign, Viewer viewer, Mark mark);
/// Notes that counters have really gone from one place to another.
void note_shift(Campaign& campaign, Side side, const Move& move);
void note_landing(Campaign& campaign, Place beach);
/// Notes counters that lie face up at a place, or were taken off it, for everyone.
void note_shown(Campaign& campaign, Counters counters, Place place);
/// Notes that ground has changed hands.
void note_taken(Campaign& campaign, Place place);

}  // namespace sealed::louisbourg
