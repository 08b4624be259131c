#include <fmt/format.h>

#include <stdexcept>

#include "base/json_writer.hpp"
#include "games/louisbourg/rules.hpp"
#include "tests/support/rule_case.hpp"

// given turn: 5                      a counter that is not placed is out of the game
// given beach: flat-point
// given american ground: a, b        besides the beach and wherever he has a regiment
// given SIDE at PLACE: vaughan, hale 7
// given galleries: a, a              also "unused guns: 2" and "guns taken: a, b"
//
// The ground, the stacks, the galleries and the unused guns can also be asked after "then".

namespace sealed::louisbourg {
namespace {

std::string listed(const std::vector<std::string>& items) {
  return items.empty() ? "none" : fmt::format("{}", fmt::join(items, ", "));
}

class Dialect final : public CaseDialect {
 public:
  std::unique_ptr<Position> arrange(const Ruleset& ruleset, std::unique_ptr<Position> start,
                                    const std::vector<std::string>& given) const override {
    Campaign campaign = rules_.load(start->save());
    campaign.phase = Phase::orders;
    for (const std::string& line : given) {
      const std::vector<std::string> parts = split_list(line, ": ");
      set(campaign, parts.at(0), split_list(parts.at(1)));
    }
    Counters absent =
        scenario().army[garrison] | (campaign.beach ? scenario().army[besieger] : Counters{});
    for (const Place place : scenario().everywhere) {
      absent -= campaign.stacks[place];
      if (!campaign.regiments(besieger, place).empty()) campaign.besieger_ground |= place;
    }
    campaign.remove(absent);
    campaign.guns_taken |= scenario().batteries & campaign.besieger_ground;
    intelligence_of(campaign, viewer_of(besieger)).besieger_ground = campaign.besieger_ground;
    for (Intelligence& known : campaign.intelligence) known.beach = campaign.beach;
    narrow_sight(campaign);
    return ruleset.load(to_json(campaign));
  }

  std::string answer(const Position& position, const std::string& question) const override {
    const Campaign campaign = rules_.load(position.save());
    const std::vector<std::string> words = split_list(question, " ");
    if (question == "american ground") return listed(scenario().ids(campaign.besieger_ground));
    if (question == "unused guns") return std::to_string(campaign.unused_guns);
    std::vector<std::string> items;
    if (question == "galleries") {
      for (const Place site : scenario().everywhere) {
        items.insert(items.end(), campaign.galleries[site], scenario()[site].id);
      }
      return listed(items);
    }
    for (const Counter counter : campaign.stack(side(words.at(0)), scenario().place(words.at(2)))) {
      const bool whole = campaign.figures[counter] == campaign.settings.full_strength[counter];
      items.push_back(scenario()[counter].id +
                      (whole ? "" : fmt::format(" {}", campaign.figures[counter])));
    }
    return listed(items);
  }

 private:
  const Scenario& scenario() const { return rules_.scenario(); }
  Side side(const std::string& id) const { return *rules_.info().side_named(id); }

  void set(Campaign& campaign, const std::string& what,
           const std::vector<std::string>& items) const {
    for (const std::string& item : items) {
      if (what == "turn") {
        campaign.turn = std::stoi(item);
      } else if (what == "unused guns") {
        campaign.unused_guns = std::stoi(item);
      } else if (what == "guns taken") {
        campaign.guns_taken |= scenario().place(item);
      } else if (what == "beach" || what == "american ground" || what == "galleries") {
        const Place place = scenario().place(item);
        campaign.besieger_ground |= place;
        if (what == "beach") campaign.beach = place;
        if (what == "galleries") ++campaign.galleries[place];
      } else {
        put(campaign, split_list(what, " at "), split_list(item, " "));
      }
    }
  }

  void put(Campaign& campaign, const std::vector<std::string>& where,
           const std::vector<std::string>& what) const {
    const Counter counter = scenario().counter(side(where.at(0)), what.at(0));
    campaign.stacks[scenario().place(where.at(1))] |= counter;
    if (what.size() > 1) campaign.figures[counter] = static_cast<std::int16_t>(std::stoi(what[1]));
  }

  SiegeRules rules_{{"louisbourg"}};
};

const bool registered = register_rule_cases("louisbourg", std::make_shared<Dialect>());

}  // namespace
}  // namespace sealed::louisbourg
