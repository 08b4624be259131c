#include <fmt/core.h>

#include <map>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "games/lincolnshire/campaign.hpp"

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

struct ShownCampaign {
  int last_square = 0;
  RawJson battle;
  RawJson previous;
  std::map<std::string, int> chits{};
  std::map<std::string, int> score{};
  std::vector<ShownMarch> marches{};
  std::vector<ShownResult> results{};
};
BOOST_DESCRIBE_STRUCT(ShownCampaign, (),
                      (last_square, chits, score, marches, results, battle, previous))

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
  return section;
}

}  // namespace sealed::lincolnshire
