#include <fmt/format.h>

#include <algorithm>

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "games/sea_war/orders.hpp"
#include "tests/support/rule_case.hpp"

// A given battle is at turn 1 off Middle Island, with the wind from the north.
//
// given SIDE: victory c5 e, orion c6 e 7 fouled    her boxes, and fouled, grappled or captured
// given wind: ne                     also turn, phase, marker, and "battles" already fought
// given SIDE fleet: victory, furet   also asked after "then", as is "SIDE ships" for the battle
//
// then victory: c5 e 18              with her fate or plight after; also wind and marker

namespace sealed::sea_war {
namespace {

Side side_called(const std::string& words) {
  return words.starts_with("british") ? british : french;
}

class Dialect final : public CaseDialect {
 public:
  std::unique_ptr<Position> arrange(const Ruleset& ruleset, std::unique_ptr<Position> start,
                                    const std::vector<std::string>& given) const override {
    auto war = load_war(scenario_, start->save());
    war.action = {
        .scenario = &scenario_, .place = war.action.place, .phase = Phase::plot, .turn = 1};
    for (const std::string& line : given) {
      const std::vector<std::string> parts = split_list(line, ": ");
      set(war, parts.at(0), parts.at(1));
    }
    return ruleset.load(to_json(war));
  }

  std::string answer(const Position& position, const std::string& question) const override {
    const auto war = load_war(scenario_, position.save());
    const auto listed = [&](Ships ships) {
      return fmt::format("{}", fmt::join(scenario_.ids_of(ships), ", "));
    };
    if (question == "marker")
      return war.campaign.spots.at(static_cast<std::size_t>(war.campaign.marker));
    if (question == "wind") return std::string(name_of(war.action.wind));
    if (question.ends_with(" fleet")) return listed(war.campaign.fleets[side_called(question)]);
    if (question.ends_with(" ships"))
      return listed(war.action.where(side_called(question), &Ship::fights));
    const Ship& ship = (war.previous ? *war.previous : war.action)[scenario_.ship_called(question)];
    return fmt::format("{} {} {}{}{}{}", ship.pose.square.id(), name_of(ship.pose.heading),
                       ship.boxes, ship.fights() ? "" : fmt::format(" {}", name_of(ship.fate)),
                       ship.fouled ? " fouled" : "", ship.grappled ? " grappled" : "");
  }

 private:
  void set(War& war, const std::string& what, const std::string& value) const {
    Action& action = war.action;
    if (what == "wind") {
      action.wind = enum_named<Heading>(value).value();
    } else if (what == "turn") {
      action.turn = std::stoi(value);
    } else if (what == "phase") {
      action.phase = enum_named<Phase>(value).value();
      action.turn = 0;
    } else if (what == "battles") {
      war.campaign.fought.resize(std::stoul(value));
    } else if (what == "marker") {
      war.campaign.marker = static_cast<int>(std::ranges::find(war.campaign.spots, value) -
                                             war.campaign.spots.begin());
      action.place = value;
      if (value == "Plymouth" || value == "Brest")
        action.port = value == "Brest" ? french : british;
    } else if (what.ends_with(" fleet")) {
      Ships& fleet = war.campaign.fleets[side_called(what)] = {};
      for (const std::string& id : split_list(value)) fleet |= scenario_.ship_called(id);
      war.campaign.fleets[enemy_of(side_called(what))] -= fleet;
    } else {
      for (const std::string& item : split_list(value))
        launch(action, side_called(what), split_list(item, " "));
    }
  }

  void launch(Action& action, Side side, const std::vector<std::string>& words) const {
    const ShipId id = scenario_.ship_called(words.at(0));
    const auto has = [&](const char* word) { return std::ranges::count(words, word) > 0; };
    action.ships.push_back(
        {&scenario_,
         id,
         side,
         {Square::from_stored(words.at(1)), enum_named<Heading>(words.at(2)).value()},
         words.size() > 3 ? std::stoi(words[3]) : scenario_.rate_of(id).boxes,
         has("captured") ? Fate::captured : Fate::afloat,
         has("fouled"),
         has("grappled")});
  }

  Scenario scenario_{1};
};

const bool registered = register_rule_cases("sea-war", std::make_shared<Dialect>());

}  // namespace
}  // namespace sealed::sea_war
