#include "base/json_writer.hpp"
#include "pike_and_shot/view.hpp"

// The shapes here are described in protocol/boards/pike-and-shot.json.

namespace sealed::pike {
namespace {

struct ShownUnit {
  static constexpr bool sparse = true;
  std::string side;
  std::string id;
  Troops troops;
  Profile profile;
  int strength = 0;
  std::optional<Square> square;
  Direction facing = Direction::north;
  bool hidden = false;
  std::optional<Square> last_seen;
  bool commander = false;
  bool stands = false;
  std::string aim;
  /// On its last sheet, and so it is not steady.
  bool moved = false;
};
BOOST_DESCRIBE_STRUCT(ShownUnit, (),
                      (side, id, troops, profile, strength, square, facing, hidden, last_seen,
                       commander, stands, aim, moved))

struct ShownArmy : Host {
  int losses = 0;
  int exhaustion_point = 0;
  bool delegated = false;
};
BOOST_DESCRIBE_STRUCT(ShownArmy, (Host), (losses, exhaustion_point, delegated))

struct ShownDeed {
  static constexpr bool sparse = true;
  int stage = 0;
  Act act = Act::move;
  UnitId unit{};
  std::vector<Square> path;
  std::optional<Direction> faced;
  std::optional<int> roll;
  bool hit = false;
  std::optional<int> lost;
};
BOOST_DESCRIBE_STRUCT(ShownDeed, (), (stage, act, unit, path, faced, roll, hit, lost))

struct ShownBattle {
  std::string place;
  BattleMode mode = BattleMode::online;
  Phase phase = Phase::set_up;
  int turn = 0;
  int turns = last_turn;
  int stage = 0;
  std::string attacker;
  std::optional<std::string> winner{};
  GroundPlan ground;
  std::vector<ShownArmy> armies{};
  std::vector<ShownUnit> units{};
  std::vector<ShownDeed> deeds{};
};
BOOST_DESCRIBE_STRUCT(ShownBattle, (),
                      (place, mode, phase, turn, turns, stage, attacker, winner, ground, armies,
                       units, deeds))

}  // namespace

RawJson board_of(const View& view) {
  const Battlefield& battlefield = view.battlefield;
  const BySide<Host>& hosts = view.terms.hosts;
  ShownBattle shown{.place = view.terms.place,
                    .mode = view.terms.mode,
                    .phase = view.course.phase,
                    .turn = view.course.turn,
                    .stage = view.course.stage,
                    .attacker = hosts[battlefield.attacker].side,
                    .ground = battlefield.ground.stored()};
  if (const auto& verdict = view.course.verdict; verdict && verdict->winner)
    shown.winner = hosts[*verdict->winner].side;
  for (const Side side : both_sides) {
    shown.armies.push_back({hosts[side], battlefield.losses(side),
                            battlefield.exhaustion_point(side), view.course.delegated[side]});
  }
  for (const Unit& unit : battlefield.units) {
    shown.units.push_back({hosts[unit.side].side, unit.key(), view.terms.of(unit), unit.profile,
                           unit.strength, unit.square, unit.facing, unit.hidden, unit.last_seen,
                           battlefield.has_commander(unit), unit.stands,
                           unit.aim ? battlefield[*unit.aim].key() : "", unit.moved});
  }
  for (const Deed& deed : view.deeds) {
    shown.deeds.push_back(
        {deed.stage, deed.act, deed.unit, deed.path, deed.faced, deed.roll, deed.hit, deed.lost});
  }
  return {to_json(shown)};
}

}  // namespace sealed::pike
