#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/orders/glossary.hpp"
#include "games/campaign/definition.hpp"
#include "games/campaign/force.hpp"
#include "games/campaign/ground.hpp"
#include "games/campaign/mendings.hpp"
#include "games/campaign/owners.hpp"
#include "games/campaign/place_table.hpp"

namespace sealed::campaign {

enum class Stage : std::uint8_t { deployment, marches, contacts, table, over };
BOOST_DESCRIBE_ENUM(Stage, deployment, marches, contacts, table, over)

/// A battle that the garrison of a fort is in.
enum class Assault : std::uint8_t { storm, sally };
BOOST_DESCRIBE_ENUM(Assault, storm, sally)

/// A place where both sides have counters outside any fort, once the marching is done. When those
/// have been answered, a storm or a sally makes one too.
struct Contact {
  static constexpr bool sparse = true;
  Place place{};
  BySide<int> counts{};
  /// The routes that each side entered by, which the other cannot retreat along.
  BySide<std::vector<Route>> entered_by{};
  /// The routes that newcomers of both sides came by. Only the last to come can go back along one.
  std::vector<Route> crowded{};
  std::optional<Assault> assault{};
};
KNOWN_WHOLE(Contact, (), (place, counts, entered_by, crowded, assault))

/// A counter that has been turned over, as it then was.
struct Shown {
  static constexpr bool sparse = true;
  Counter counter{};
  Place place{};
  int strength = 0;
  int turn = 0;
  bool lost = false;
  /// These show only in a battle.
  bool hungry = false;
  bool tired = false;
  Quality quality = Quality::trained;
};
KNOWN_WHOLE(Shown, (), (counter, place, strength, turn, lost, hungry, tired, quality))

/// Troops that have marched to the guns.
struct Supporter {
  Counter counter{};
  Place from{};
  /// The last place on their road.
  Place by{};
};
KNOWN_WHOLE(Supporter, (), (counter, from, by))

struct Battle {
  Place place{};
  std::optional<Side> owner{};
  /// The side that arrived last, unless they came together.
  std::optional<Side> attacker{};
  /// All who fight, with the supporters last.
  BySide<std::vector<Counter>> counters{};
  /// The stronger side, if the odds are such that there is no fighting.
  std::optional<Side> overrun_by{};
  /// Those that help the owner.
  int works = 0;
  std::optional<Assault> assault{};
  BySide<std::vector<Supporter>> supporters{};

  int works_of(Side side) const { return owner == side ? works : 0; }
  const Supporter* supporter(Side side, Counter counter) const {
    const auto found = std::ranges::find(supporters[side], counter, &Supporter::counter);
    return found == supporters[side].end() ? nullptr : &*found;
  }
};
KNOWN_WHOLE(Battle, (), (place, owner, attacker, counters, overrun_by, works, assault, supporters))

enum class Ending : std::uint8_t { capital, destroyed, points, declared };
BOOST_DESCRIBE_ENUM(Ending, capital, destroyed, points, declared)

struct Finish {
  Ending ending = Ending::points;
  std::optional<Side> winner{};
  BySide<int> scores{};
  /// The id of the event that declared it, if one did.
  std::optional<std::string> event{};
};
KNOWN_WHOLE(Finish, (), (ending, winner, scores, event))

/// What a campaign and a view of it both have.
struct Common {
  bool tabletop = false;
  /// It is 0 during the deployment.
  int turn = 0;
  Stage stage = Stage::deployment;
  /// A row of the weather table, if there is one.
  std::optional<int> weather{};
  std::vector<Contact> contacts{};
  /// The sides that are asked about those.
  BySide<bool> choosing{};
  std::vector<Battle> battles{};
  /// In the order of the counters.
  BySide<std::vector<Shown>> shown{};
  /// The strength that each side has had killed in battle or captured.
  BySide<int> casualties{};
  std::optional<Finish> finish{};
  /// The points that an umpire has awarded. A View has only those that its viewer knows of.
  BySide<int> awards{};
  Mendings mendings{};

  const Weather& weather_in(const Setting& setting) const;
};
KNOWN_IN_PART(Common, (),
              open(tabletop, turn, stage, weather, contacts, choosing, battles, shown, casualties,
                   finish, mendings),
              secret(awards))

/// What a scout makes out.
struct Scouted {
  IndexedArray<Kind, int, all_kinds.size()> kinds{};
  /// Rounded.
  int strength = 0;
  bool operator==(const Scouted&) const = default;
};
KNOWN_WHOLE(Scouted, (), (kinds, strength))

struct Sighting {
  static constexpr bool sparse = true;
  Place place{};
  Side side = Side::first;
  int count = 0;
  int turn = 0;
  bool in_sight = false;
  std::optional<Scouted> scouted{};
  /// How many of them are inside the fort, if any are.
  std::optional<int> inside{};

  bool may_be_troops() const { return !scouted || scouted->strength > 0; }
  bool is_all_inside() const { return inside == count; }
};
KNOWN_WHOLE(Sighting, (), (place, side, count, turn, in_sight, scouted, inside))

/// The places whose counters are in sight.
struct Watched {
  bool everywhere = false;
  /// Otherwise these, in order.
  std::vector<Place> places{};

  bool contains(Place place) const {
    return everywhere || std::ranges::binary_search(places, place);
  }
};
KNOWN_WHOLE(Watched, (), (everywhere, places))

/// What one viewer has seen.
struct Intelligence {
  static constexpr bool sparse = true;
  Owners owners{};
  Watched watched{};
  /// In the order of their places.
  std::vector<Sighting> sightings{};
  Ground ground{};
};
KNOWN_WHOLE(Intelligence, (), (owners, watched, sightings, ground))

enum class Deed : std::uint8_t {
  appeared,
  marched,
  came_first,
  stood,
  barred,
  retreated,
  unmasked,
  captured,
  won,
  undecided,
  starved,
  sheltered,
};
BOOST_DESCRIBE_ENUM(Deed, appeared, marched, came_first, stood, barred, retreated, unmasked,
                    captured, won, undecided, starved, sheltered)

/// Something that happened, for a board to show and act out.
struct Mark {
  static constexpr bool sparse = true;
  Audience audience{};
  int turn = 0;
  Deed deed = Deed::marched;
  std::optional<Side> side{};
  /// Where it happened, and then any places that it led to.
  std::vector<Place> places{};
  int count = 0;
  /// Only their own side is shown these.
  std::vector<Counter> counters{};
};
KNOWN_IN_PART(Mark, (), open(audience, turn, deed, side, places, count), secret(counters))

/// A counter that the file does not have, or has otherwise.
struct Altered {
  Counter counter{};
  CounterInfo info{};
};
KNOWN_WHOLE(Altered, (), (counter, info))

/// What has come of one of the file's events.
struct Happening {
  static constexpr bool sparse = true;
  int times = 0;
  int last_turn = 0;
  /// How many of its cards have been drawn since the deck was shuffled.
  int drawn = 0;
};
KNOWN_WHOLE(Happening, (), (times, last_turn, drawn))

struct Told {
  Audience audience{};
  std::string words;
};
KNOWN_WHOLE(Told, (), (audience, words))

/// An event that has just happened, by its place in the file.
struct Card {
  int event = 0;
  std::vector<Told> effects{};
};
KNOWN_WHOLE(Card, (), (event, effects))

struct Redrawn;

/// The whole of a campaign, secrets and all.
struct Campaign : Common {
  /// The ruleset's.
  const Definition* definition = nullptr;
  Owners owners{};
  Ground ground{};
  BySide<Force> forces{};
  IndexedArray<Viewer, Intelligence, fogged_viewers.size()> intelligence{};
  /// Since the last marches were revealed.
  std::vector<Mark> marks{};
  /// By rulings and detachments, in order.
  BySide<std::vector<Altered>> altered{};
  /// One for each of the file's events.
  std::vector<Happening> happenings{};
  /// From the end of the last turn.
  std::vector<Card> cards{};
  /// Each army with those changes, or null if there are none.
  BySide<std::shared_ptr<const Army>> grown{};
  /// The words of those, which the ruleset makes once for all the views of them.
  BySide<std::shared_ptr<const Glossary>> words{};
  /// The setting with its mendings, or null if there are none. The ruleset draws it, likewise.
  std::shared_ptr<const Setting> mended{};
  std::shared_ptr<const Redrawn> redrawn{};

  const Setting& setting() const { return mended ? *mended : definition->setting; }
  /// Any reference to the old setting is then good only while somebody keeps `mended`.
  void mend(Mendings anew);
  const Army& army(Side side) const {
    return grown[side] ? *grown[side] : definition->armies[side];
  }
  /// The side's army is now this one, which has at least the counters of the last.
  void reform(Side side, Army anew);
  /// Gives a place to a side, or to nobody, which is the end of anybody else's new depot there.
  void hand_over(Place place, std::optional<Side> side);
  /// Gives one that has been loaded all that is not saved.
  void belongs_to(const Definition& its_own);
};
KNOWN_IN_PART(Campaign, (Common), open(),
              secret(owners, ground, forces, intelligence, marks, altered, happenings, cards),
              unsaved(definition, grown, words, mended, redrawn))

/// What one side has at one place.
struct Presence {
  /// These two leave out those inside a fort.
  int counters = 0;
  int troops = 0;
  int inside = 0;
};

using Census = BySide<PlaceTable<Presence>>;

Census census_of(const Campaign& campaign);

/// Throws if the campaign breaks a rule that should always hold.
void check_invariants(const Campaign& campaign);

}  // namespace sealed::campaign
