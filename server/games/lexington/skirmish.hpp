#pragma once

#include <optional>
#include <vector>

#include "engine/basics/knowledge.hpp"
#include "games/lexington/scenario.hpp"

namespace sealed::lexington {

enum class Wound : std::uint8_t { none, minor, bad, dead };
BOOST_DESCRIBE_ENUM(Wound, none, minor, bad, dead)

/// What a man was last told, which he goes on doing.
struct Instruction {
  static constexpr bool sparse = true;
  Gait gait = Gait::walk;
  std::optional<Point> goal{};
  std::optional<ManId> target{};
  bool holds_fire = false;
  bool operator==(const Instruction&) const = default;
};
KNOWN_WHOLE(Instruction, (), (gait, goal, target, holds_fire))

/// What can be told by looking at a man.
struct Figure {
  static constexpr bool sparse = true;
  Point at{};
  /// That of his last move. One who has crawled stays down.
  Gait gait = Gait::walk;
  /// The way that he went, about 100 long, if he moved in the last turn.
  std::optional<Point> heading{};
  bool fired = false;
  bool fleeing = false;
};
KNOWN_WHOLE(Figure, (), (at, gait, heading, fired, fleeing))

struct Man {
  Figure figure;
  Instruction instruction{};
  /// The way that he runs while he is fleeing.
  Point flight{};
};
KNOWN_WHOLE(Man, (), (figure, instruction, flight))

struct Sighting {
  Figure figure;
  int turn = 0;
  /// He is there now.
  bool in_sight = false;
};
KNOWN_WHOLE(Sighting, (), (figure, turn, in_sight))

struct Shot {
  Point from;
  Point to;
  Side side = crown;
  bool hit = false;
};
KNOWN_WHOLE(Shot, (), (from, to, side, hit))

template <class T>
using ByMan = IndexedArray<ManId, T, 33>;

/// What everybody knows. Both sides see every shot and blow, since sight is mutual.
struct Common {
  const Scenario* scenario = nullptr;
  Mission mission = Mission::farm;
  /// The options `command` = `voice` and `gaits` = `house`.
  bool by_voice = true;
  bool house_gaits = false;
  /// The move that is to be ordered, or 0 for the set-up.
  int turn = 0;
  ByMan<Wound> wounds{};
  /// Those whose value has been added to a roll.
  Men tried{};
  std::optional<Side> farm_holder{};
  int turns_held = 0;
  /// Those of the last turn.
  std::vector<Shot> shots{};
  std::optional<Outcome> outcome{};

  Men living(Side side) const;
  /// If the side would win were the moves to run out now, about how many men it could lose before
  /// it would not. Otherwise 0.
  int lead_of(Side side) const;
  /// Whether he would count for his side in the farmyard.
  bool can_hold_the_farm(ManId man, const Figure& figure) const {
    return !scenario->house_rules.only_the_unhurt_count ||
           (wounds[man] == Wound::none && !figure.fleeing);
  }
  int speed(ManId man, Gait gait) const {
    return scenario->info(man).speed(gait) / (wounds[man] == Wound::bad ? 2 : 1);
  }
  const Box& zone(ManId man) const {
    return scenario->missions[mission].zones[scenario->info(man).troops];
  }
};
KNOWN_IN_PART(Common, (),
              open(mission, by_voice, house_gaits, turn, wounds, tried, farm_holder, turns_held,
                   shots, outcome),
              secret(), unsaved(scenario))

using Sightings = ByMan<std::optional<Sighting>>;

struct Skirmish {
  Common common;
  ByMan<Man> men{};
  Men strong_men{};
  /// What the enemy knows of each man.
  Sightings seen{};
  /// What a spectator does, who hears only the fighting.
  Sightings heard{};

  /// What he adds to a roll.
  int value(ManId man) const;
};
KNOWN_IN_PART(Skirmish, (), open(common), secret(men, strong_men, seen, heard))

/// What one viewer knows.
struct View {
  Viewer viewer = Viewer::spectator;
  Common common;
  ByMan<std::optional<Man>> own{};
  Sightings others{};
  /// Those that the viewer knows of.
  Men strong_men{};

  const Scenario& scenario() const { return *common.scenario; }

  /// These require that the viewer is a side.
  Side side() const { return side_of(viewer).value(); }
  Point at(ManId man) const { return own[man].value().figure.at; }
  /// The men whom a new order would reach.
  Men in_earshot() const;
};

/// One side's men, as its orders leave them.
struct Order {
  /// Their places change only in the set-up.
  std::vector<std::pair<ManId, Man>> men{};
  std::optional<ManId> strong_man{};
  /// Those who were meant to have an order, but cannot hear it or are fleeing.
  Men unheard{};
  /// The points as they were given, before the men were formed up about them.
  ByMan<Point> placed_at{};
  ByMan<Point> sent_to{};
};

/// Whether a man at `from` sees him.
bool is_seen(const Ground& ground, const Figure& figure, Point from);
/// The D20 that hits, with the firer's value added.
int score_to_hit(const Common& common, const Figure& firer, const Figure& target);
/// The men who are linked to any of `start` by steps of earshot.
Men linked_to(Men start, Men among, const View& view);

Skirmish begin_skirmish(Common common);
void resolve(Skirmish& skirmish, const BySide<const Order*>& orders, Resolution& resolution);
void check_invariants(const Skirmish& skirmish);

View view_of(const Skirmish& skirmish, Viewer viewer);
void redraw_secrets(Skirmish& skirmish, Viewer viewer, Random& random);

}  // namespace sealed::lexington
