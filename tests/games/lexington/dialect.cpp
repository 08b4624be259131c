#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "engine/orders/order_text.hpp"
#include "games/lexington/turn.hpp"
#include "tests/support/rule_case.hpp"

// A given skirmish is at move 1, and the men that it does not place are dead.
//
// given ross: 10,110 minor           any of minor, bad, strong, lying, and "quiet" for holding his
// fire given rest of crown: 5,5 12        that many more men, holding their fire in a heap given
// turn: 20                     also "held: crown 2"
//
// then ross: 30,110 minor fleeing

namespace sealed::lexington {
namespace {

Point point_at(const std::string& text) {
  const std::vector<std::string> parts = split_list(text, ",");
  return {static_cast<int>(std::lround(std::stod(parts.at(0)) * 10)),
          static_cast<int>(std::lround(std::stod(parts.at(1)) * 10))};
}

class Dialect final : public CaseDialect {
 public:
  std::unique_ptr<Position> arrange(const Ruleset& ruleset, std::unique_ptr<Position> start,
                                    const std::vector<std::string>& given) const override {
    auto skirmish = from_json<Skirmish>(start->save());
    skirmish.common.scenario = &scenario_;
    skirmish.common.turn = 1;
    skirmish.common.wounds.fill(Wound::dead);
    for (const std::string& line : given) {
      const std::vector<std::string> parts = split_list(line, ": ");
      set(skirmish, parts.at(0), split_list(parts.at(1), " "));
    }
    const auto dice = seeded_dice({})->dice_for(0);
    Resolution resolution(*dice);
    Turn(skirmish, resolution).look();
    return ruleset.load(to_json(skirmish));
  }

  std::string answer(const Position& position, const std::string& question) const override {
    const auto skirmish = from_json<Skirmish>(position.save());
    const ManId man = scenario_.men_called(question).front();
    const Wound wound = skirmish.common.wounds[man];
    const Figure& figure = skirmish.men[man].figure;
    return fmt::format("{}{}{}{}", write_point(figure.at), wound == Wound::none ? "" : " ",
                       wound == Wound::none ? "" : name_of(wound),
                       figure.fleeing ? " fleeing" : "");
  }

 private:
  void set(Skirmish& skirmish, const std::string& what,
           const std::vector<std::string>& words) const {
    Common& common = skirmish.common;
    if (what == "turn") {
      common.turn = std::stoi(words.at(0));
    } else if (what == "held") {
      common.farm_holder = words.at(0) == "crown" ? crown : rebel;
      common.turns_held = std::stoi(words.at(1));
    } else if (what.starts_with("rest of ")) {
      const Side side = what.ends_with("crown") ? crown : rebel;
      for (int left = std::stoi(words.at(1)); left > 0; --left)
        put(skirmish, (scenario_.men_of(side) - common.living(side)).front(), {words[0], "quiet"});
    } else {
      put(skirmish, scenario_.men_called(what).front(), words);
    }
  }

  void put(Skirmish& skirmish, ManId man, const std::vector<std::string>& words) const {
    const auto has = [&](const char* word) { return std::ranges::count(words, word) > 0; };
    skirmish.common.wounds[man] = has("minor") ? Wound::minor
                                  : has("bad") ? Wound::bad
                                               : Wound::none;
    skirmish.men[man] = {{point_at(words.at(0)), has("lying") ? Gait::crawl : Gait::walk},
                         {.holds_fire = has("quiet")}};
    if (has("strong")) skirmish.strong_men |= man;
  }

  Scenario scenario_{1};
};

const bool registered = register_rule_cases("lexington", std::make_shared<Dialect>());

}  // namespace
}  // namespace sealed::lexington
