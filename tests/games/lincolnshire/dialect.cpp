#include <fmt/format.h>

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "games/lincolnshire/campaign.hpp"
#include "tests/support/rule_case.hpp"

// A given battle is on open ground. Parliament attacks, and has won the initiative of turn 1.
//
// given SIDE: ironsides c6, seasoned-foot d6 east 2 commander     a facing, a strength, or any of
//     hidden, stands, reserve, shot, raw and rash
// given wood: c4, c5                 also hill, enclosure and earthworks
// given attacker: royalist           also initiative, turn, phase and "earthworks to dig"
// given chits: 8, 3                  also "to move", moves and "won: royalist, royalist"
//
// then SIDE horse-1: c6 north 3      or "destroyed"; with "hidden" or "commander" after
// then SIDE army: Ironsides, ...     also chits, score, attacker, place and earthworks

namespace sealed::lincolnshire {
namespace {

using pike::Unit;

class Dialect final : public CaseDialect {
 public:
  std::unique_ptr<Position> arrange(const Ruleset& ruleset, std::unique_ptr<Position> start,
                                    const std::vector<std::string>& given) const override {
    auto campaign = from_json<Campaign>(start->save());
    campaign.battle.battlefield = {};
    campaign.battle.terms.troops.clear();
    campaign.battle.terms.earthworks = 0;
    campaign.battle.course = {.phase = pike::Phase::sheet, .turn = 1};
    for (const std::string& line : given) {
      const std::vector<std::string> parts = split_list(line, ": ");
      const std::vector<std::string> items = split_list(parts.at(1));
      if (parts[0] == "chits")
        campaign.standing.chits = {{std::stoi(items.at(0)), std::stoi(items.at(1))}};
      for (const std::string& item : parts[0] == "chits" ? std::vector<std::string>() : items)
        set(campaign, parts[0], item);
    }
    return ruleset.load(to_json(campaign));
  }

  std::string answer(const Position& position, const std::string& question) const override {
    const auto campaign = from_json<Campaign>(position.save());
    const Standing& standing = campaign.standing;
    const pike::Battlefield& battlefield = campaign.battle.battlefield;
    if (question == "chits")
      return fmt::format("{}, {}", standing.chits[Side::first], standing.chits[Side::second]);
    if (question == "score")
      return fmt::format("{}, {}", standing.score(Side::first), standing.score(Side::second));
    if (question == "attacker") return scenario_.sides[battlefield.attacker].id;
    if (question == "place") return campaign.battle.terms.place;
    if (question == "earthworks")
      return pike::names_in_words(battlefield.ground.stored().earthworks);
    const std::vector<std::string> words = split_list(question, " ");
    if (words.at(1) == "army") {
      std::vector<std::string> names;
      for (const Unit& unit : battlefield.units) {
        if (unit.side == side(words[0])) names.push_back(campaign.battle.terms.of(unit).name);
      }
      return fmt::format("{}", fmt::join(names, ", "));
    }
    const Unit* unit = battlefield.find(side(words[0]), words[1]);
    if (unit == nullptr) return "none";
    if (!unit->square) return unit->in_reserve() ? "reserve" : "destroyed";
    return fmt::format("{} {} {}{}{}", unit->at().id(), name_of(unit->facing), unit->strength,
                       unit->hidden ? " hidden" : "",
                       battlefield.has_commander(*unit) ? " commander" : "");
  }

 private:
  static Side side(const std::string& id) {
    return id == "parliament" ? Side::first : Side::second;
  }

  void set(Campaign& campaign, const std::string& what, const std::string& item) const {
    static const std::map<std::string, pike::Terrain> terrains{
        {"wood", pike::Terrain::wood},
        {"hill", pike::Terrain::hill},
        {"enclosure", pike::Terrain::enclosure}};
    pike::Battle& battle = campaign.battle;
    if (terrains.contains(what)) {
      battle.battlefield.ground.terrain[Square::from_stored(item)] = terrains.at(what);
    } else if (what == "earthworks") {
      battle.battlefield.ground.earthworks[Square::from_stored(item)] = true;
    } else if (what == "earthworks to dig") {
      battle.terms.earthworks = std::stoi(item);
    } else if (what == "attacker") {
      battle.battlefield.attacker = side(item);
    } else if (what == "initiative") {
      battle.course.initiative = side(item);
    } else if (what == "turn") {
      battle.course.turn = std::stoi(item);
    } else if (what == "phase") {
      battle.course.phase = enum_named<pike::Phase>(item).value();
      battle.course.turn = 0;
    } else if (what == "to move") {
      campaign.standing.to_move = side(item);
    } else if (what == "moves") {
      campaign.standing.moves = std::stoi(item);
    } else if (what == "won") {
      campaign.standing.fought.push_back({"Grantham", Side::first, side(item), 1});
    } else {
      enlist(battle, side(what), split_list(item, " "));
    }
  }

  void enlist(pike::Battle& battle, Side owner, const std::vector<std::string>& words) const {
    auto [troops, profile] = scenario_.armies.regiment(words.at(0));
    const auto has = [&](const char* word) { return std::ranges::count(words, word) > 0; };
    if (has("shot")) profile = scenario_.armies.profiles.at("commanded-shot");
    if (has("raw")) profile.quality = pike::Quality::raw;
    if (has("rash")) profile.leader = pike::Temper::rash;
    std::vector<Unit>& units = battle.battlefield.units;
    Unit unit{.id = static_cast<pike::UnitId>(units.size()),
              .side = owner,
              .number = 1,
              .profile = profile,
              .strength = profile.strength,
              .facing = pike::forward(owner),
              .hidden = has("hidden"),
              .stands = has("stands")};
    if (!has("reserve")) unit.square = Square::from_stored(words.at(1));
    for (const std::string& word : words) {
      unit.facing = enum_named<Direction>(word).value_or(unit.facing);
      if (word.size() == 1) unit.strength = std::stoi(word);
    }
    for (const Unit& other : units)
      unit.number += other.side == owner && other.is(profile.arm) ? 1 : 0;
    if (has("commander")) battle.battlefield.commander[owner] = unit.id;
    units.push_back(unit);
    battle.terms.troops.push_back(troops);
  }

  Scenario scenario_{1};
};

const bool registered = register_rule_cases("lincolnshire", std::make_shared<Dialect>());

}  // namespace
}  // namespace sealed::lincolnshire
