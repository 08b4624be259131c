#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/louisbourg/intelligence.hpp"
#include "games/louisbourg/orders.hpp"
#include "games/louisbourg/scenario.hpp"

namespace sealed::louisbourg {

/// The options of a game, which both sides know.
struct Settings {
  int scale = 0;
  bool tabletop = false;
  bool double_blind = false;
  Figures full_strength{};
};
KNOWN_WHOLE(Settings, (), (scale, tabletop, double_blind, full_strength))

enum class Phase : std::uint8_t { deployment, orders, contacts, assault, over };
BOOST_DESCRIBE_ENUM(Phase, deployment, orders, contacts, assault, over)

enum class Ending : std::uint8_t { galleries, assault, held, landing };
BOOST_DESCRIBE_ENUM(Ending, galleries, assault, held, landing)

enum class BattleKind : std::uint8_t { field, landing, meeting, assault };
BOOST_DESCRIBE_ENUM(BattleKind, field, landing, meeting, assault)

/// A battle that is ready to be fought. Its counters are face up, so it holds no secret.
struct Battle {
  BattleKind kind = BattleKind::field;
  Place place{};
  /// In a meeting nobody defends, and this side merely acts first.
  Side defender = garrison;
  /// An index into the scenario's terrains.
  int terrain = 0;
  bool works = false;
  bool fixed_gun = false;
  BySide<Counters> forces{};
  Counters wet_powder{};
};
KNOWN_WHOLE(Battle, (), (kind, place, defender, terrain, works, fixed_gun, forces, wet_powder))

enum class Stage : std::uint8_t {
  facing,   ///< face down, while a side chooses to stand or retreat
  battle,   ///< both stood, and both have regiments
  beaten,   ///< one side must go
  retreat,  ///< ... and knows where it may go
  settled,
};
BOOST_DESCRIBE_ENUM(Stage, facing, battle, beaten, retreat, settled)

/// Two stacks that have met this turn. Both sides know all that is here.
struct Contact {
  /// For crossed paths, where the besieger was going.
  Place place{};
  /// The stacks met between two places, and stay where they started until it is settled.
  bool crossed = false;
  Stage stage = Stage::facing;
  BySide<std::optional<Place>> came_from{};
  /// Who has yet to choose between standing and retreating.
  BySide<bool> choosing{};
  BySide<Places> refuges{};
  /// The side that must go, or that has just gone back after crossed paths.
  std::optional<Side> yielding{};
  /// It went back from crossed paths because it lost, and not by choice.
  bool driven_back = false;
};
KNOWN_WHOLE(Contact, (),
            (place, crossed, stage, came_from, choosing, refuges, yielding, driven_back))

/// The besieger's order for this turn, when it is not a move.
struct SiegeWork {
  bool assault = false;
  Place place{};
};
KNOWN_WHOLE(SiegeWork, (), (assault, place))

enum class Task : std::uint8_t { hold, dig, march };
BOOST_DESCRIBE_ENUM(Task, hold, dig, march)

/// An order that goes on into the next turn. Only its own side knows of it.
struct LastingOrder {
  Side side = besieger;
  Task task = Task::hold;
  /// The gallery's site, or where the marchers are and each place that lies ahead of them.
  std::vector<Place> places{};
  Counters marchers{};
};
KNOWN_WHOLE(LastingOrder, (), (side, task, places, marchers))

/// The whole state of a game.
struct Campaign {
  const Scenario* scenario = nullptr;
  Settings settings;
  Phase phase = Phase::deployment;
  int turn = 0;
  std::optional<Ending> ending;

  /// The counters of both sides. One that is neither here nor lost has yet to enter the map.
  ByPlace<Counters> stacks{};
  Figures figures{};
  Counters lost;
  /// The regiments that went short at the end of the last turn.
  Counters starving;
  BySide<StandingOrders> standing{};
  std::vector<LastingOrder> lasting;

  Places besieger_ground;
  std::optional<Place> beach;
  Places guns_taken;
  int unused_guns = 0;
  ByPlace<std::uint8_t> galleries{};

  // The turn in hand.
  BySide<Counters> marching{};
  std::optional<SiegeWork> siege_work;
  std::vector<Contact> contacts;
  std::optional<Battle> battle;

  /// Imagined games keep none.
  std::vector<Intelligence> intelligence;

  Counters stack(Side side, Place place) const { return stacks[place] & scenario->army[side]; }
  Counters regiments(Side side, Place place) const {
    return stack(side, place) & scenario->regiments;
  }
  Side owner(Place place) const { return besieger_ground.contains(place) ? besieger : garrison; }
  Places ground(Side side) const {
    return side == besieger ? besieger_ground : scenario->everywhere - besieger_ground;
  }
  Places supplied(Side side) const {
    return scenario->supplied(side, ground(side), side == besieger ? beach : scenario->fortress);
  }
  bool has_works(Place place) const {
    return (*scenario)[place].works ||
           (scenario->amendments.galleries_are_works && galleries[place] > 0);
  }
  const Scale& scale() const {
    return scenario->scales.at(static_cast<std::size_t>(settings.scale));
  }

  void shift(Counters counters, Place from, Place to) {
    stacks[from] -= counters;
    stacks[to] |= counters;
  }
  /// Takes counters out of the game.
  void remove(Counters counters);
};
KNOWN_IN_PART(Campaign, (), open(settings, phase, turn, ending, galleries, contacts, battle),
              secret(stacks, figures, lost, starving, standing, besieger_ground, beach, guns_taken,
                     unused_guns, marching, siege_work, intelligence, lasting),
              unsaved(scenario))

inline int total(const Figures& figures, Counters counters) {
  int sum = 0;
  for (const Counter counter : counters) sum += figures[counter];
  return sum;
}
int total(const ByPlace<std::uint8_t>& galleries);

const Terrain& terrain_of(const Scenario& scenario, const Battle& battle);

/// The side whose answer a contact waits for. The garrison answers first.
std::optional<Side> awaited(const Contact& contact);
/// The contact that `side` is being asked about, if any.
const Contact* question_for(const std::vector<Contact>& contacts, Side side);

/// Whether `side` has an order to give.
bool asks(const Campaign& campaign, Side side);
/// Between turns, whether no luck and no folly of the garrison could give the besieger the game.
bool is_hopeless(const Campaign& campaign);
std::optional<Side> winner(const Campaign& campaign);

/// Throws std::logic_error if the state breaks a rule that should always hold.
void check_invariants(const Campaign& campaign);

}  // namespace sealed::louisbourg

template <>
inline constexpr bool sealed::left_out_if_blank<&sealed::louisbourg::Campaign::lasting> = true;
