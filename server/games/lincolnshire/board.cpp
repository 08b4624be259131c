#include <fmt/core.h>

#include <map>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "games/lincolnshire/campaign.hpp"
#include "games/lincolnshire/council.hpp"

// The shapes here are described in protocol/boards/lincolnshire.json.

namespace sealed::lincolnshire {
namespace {

struct ShownMarch {
  std::string side;
  int roll = 0;
  std::vector<int> squares;
};
BOOST_DESCRIBE_STRUCT(ShownMarch, (), (side, roll, squares))

struct ShownResult {
  std::string place;
  std::string attacker;
  std::string winner;
  int points = 0;
};
BOOST_DESCRIBE_STRUCT(ShownResult, (), (place, attacker, winner, points))

struct ShownTown {
  int square = 0;
  std::string holder;
};
BOOST_DESCRIBE_STRUCT(ShownTown, (), (square, holder))

/// A regiment that could be kept, and what it would then be.
struct ShownSurvivor {
  std::string side;
  std::string id;
  std::string label;
  std::string as_veterans;
};
BOOST_DESCRIBE_STRUCT(ShownSurvivor, (), (side, id, label, as_veterans))

struct ShownCampaign {
  int last_square = 0;
  RawJson battle;
  RawJson previous;
  std::map<std::string, int> chits{};
  std::map<std::string, int> score{};
  std::vector<ShownMarch> marches{};
  std::vector<ShownResult> results{};
  std::vector<ShownTown> towns{};
  bool in_council = false;
  std::vector<ShownSurvivor> survivors{};
};
BOOST_DESCRIBE_STRUCT(ShownCampaign, (),
                      (last_square, chits, score, marches, results, battle, previous, towns,
                       in_council, survivors))

}  // namespace

RawJson board_of(const Scenario& scenario, const View& view) {
  const Standing& standing = view.standing;
  const auto id = [&](Side side) { return scenario.sides[side].id; };
  ShownCampaign shown{standing.last_square, pike::board_of(view.battle),
                      view.previous ? pike::board_of(*view.previous) : RawJson{}};
  for (const Side side : both_sides) {
    shown.chits[id(side)] = standing.chits[side];
    shown.score[id(side)] = standing.score(side);
  }
  for (const March& march : standing.marches)
    shown.marches.push_back({id(march.side), march.roll, march.squares});
  for (const Fought& each : standing.fought)
    shown.results.push_back({each.place, id(each.attacker), id(each.winner), each.points});
  for (const Town& town : standing.towns) shown.towns.push_back({town.square, id(town.holder)});
  shown.in_council = standing.in_council;
  if (!standing.in_council) return {to_json(shown)};
  const pike::Battlefield& field = view.battle.battlefield;
  for (const Side side : both_sides) {
    for (const pike::UnitId unit : survivors_of(field, side))
      shown.survivors.push_back({id(side), field[unit].key(), field[unit].label(),
                                 roll_call(veterans_from(view.battle.terms, field, {unit}))});
  }
  return {to_json(shown)};
}

BriefingSection campaign_section(const Scenario& scenario, const Standing& standing) {
  BriefingSection section{"The campaign"};
  for (const Side side : both_sides) {
    section.lines.push_back(fmt::format(
        "{}: {}, and on square {} of {}.", scenario.sides[side].name,
        counted(standing.score(side), "point"), standing.chits[side], standing.last_square));
  }
  for (const Fought& each : standing.fought)
    section.lines.push_back(
        fmt::format("{} was a {} victory.", each.place, scenario.sides[each.winner].name));
  for (const BattleSquare& each : scenario.board.battles) {
    if (scenario.house_rules.town == 0 || each.square > standing.last_square) break;
    const auto town = std::ranges::find(standing.towns, each.square, &Town::square);
    section.lines.push_back(
        fmt::format("{}, on square {}: {}.", each.place, each.square,
                    town == standing.towns.end()
                        ? "nobody has reached it"
                        : "the " + scenario.sides[town->holder].name + " side was first"));
  }
  return section;
}

}  // namespace sealed::lincolnshire
