#include <fmt/format.h>

#include <algorithm>

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "games/montrose/campaign.hpp"
#include "tests/support/rule_case.hpp"

// A given campaign is at turn 1, with a blank card, the starting army and no Covenanters.
//
// given montrose: e6, d6, c6          a line of march, which ends where he is
// given army: irish C 3, guns C 1     also asked after "then", as is "SIDE in battle"
// given hurry at g8: foot D 3 pikes   "then hurry" gives the same, with the square first
// given card: rest                    also turn, victories, taken, and "maccolla: away"
// given deck: blank, rest             all that is left; with a roll of 1 the first kind is drawn
//
// then montrose: c6                   also card, taken, and "cards left"

namespace sealed::montrose {
namespace {

std::string written(const Regiments& regiments) {
  std::vector<std::string> items;
  for (const Regiment& each : regiments)
    items.push_back(fmt::format("{} {} {}{}", name_of(each.kind), name_of(each.grade), each.bases,
                                each.pikes ? " pikes" : ""));
  return fmt::format("{}", fmt::join(items, ", "));
}

Regiments regiments_in(const std::vector<std::string>& items) {
  Regiments regiments;
  for (const std::string& item : items) {
    const std::vector<std::string> words = split_list(item, " ");
    add(regiments, {enum_named<Kind>(words.at(0)).value(), enum_named<Grade>(words.at(1)).value(),
                    std::stoi(words.at(2)), words.size() > 3});
  }
  return regiments;
}

std::string units_of(const pike::Battlefield& battlefield, Side side) {
  std::vector<std::string> items;
  for (const pike::Unit& unit : battlefield.units) {
    const pike::Profile& profile = unit.profile;
    if (unit.side != side) continue;
    items.push_back(fmt::format("{} {} {}/{}/{}{}{}{}", name_of(profile.quality),
                                name_of(profile.arm), profile.strength, profile.move, profile.range,
                                profile.pikes ? " pikes" : "", profile.leader ? " " : "",
                                profile.leader ? name_of(*profile.leader) : ""));
  }
  return fmt::format("{}", fmt::join(items, ", "));
}

class Dialect final : public CaseDialect {
 public:
  std::unique_ptr<Position> arrange(const Ruleset& ruleset, std::unique_ptr<Position> start,
                                    const std::vector<std::string>& given) const override {
    Campaign campaign{from_json<Campaign>(start->save()).standing,
                      {{scenario_.map.start}, scenario_.troops.start, {}, {Card::blank}}};
    campaign.montrose.deck[Card::blank] = last_turn;
    for (const std::string& line : given) {
      const std::vector<std::string> parts = split_list(line, ": ");
      set(campaign, parts.at(0), split_list(parts.at(1)));
    }
    return ruleset.load(to_json(campaign));
  }

  std::string answer(const Position& position, const std::string& question) const override {
    const auto campaign = from_json<Campaign>(position.save());
    const RoyalArmy& royal = campaign.montrose;
    if (question == "montrose") return royal.place.square.id();
    if (question == "army") return written(royal.regiments);
    if (question == "card") return std::string(name_of(royal.card()));
    if (question == "cards left") return fmt::format("{}", fmt::join(royal.deck, " "));
    if (question == "taken") return to_json(campaign.standing.taken);
    if (question.ends_with(" in battle"))
      return units_of(campaign.battle.value().battlefield,
                      question.starts_with("royalist") ? royalist : covenant);
    const auto army = std::ranges::find(campaign.armies, question, &Army::commander);
    return army == campaign.armies.end() ? "none"
                                         : army->square.id() + ", " + written(army->regiments);
  }

 private:
  void set(Campaign& campaign, const std::string& what,
           const std::vector<std::string>& items) const {
    RoyalArmy& royal = campaign.montrose;
    if (what == "montrose") {
      royal.place = {Square::from_stored(items[0])};
      for (const std::string& step : std::span(items).subspan(1))
        royal.place = royal.place.after(scenario_.map, Square::from_stored(step));
    } else if (what == "army") {
      royal.regiments = regiments_in(items);
    } else if (what == "card") {
      royal.cards.back() = enum_named<Card>(items[0]).value();
    } else if (what == "deck") {
      royal.deck = {};
      for (const std::string& card : items)
        royal.deck[enum_named<Card>(card).value_or(Card::blank)] += card == "none" ? 0 : 1;
    } else if (what == "turn") {
      campaign.standing.turn = std::stoi(items[0]);
      royal.cards.resize(std::stoul(items[0]), Card::blank);
    } else if (what == "victories") {
      campaign.standing.engagements.assign(std::stoul(items[0]),
                                           {0, scenario_.map.start, "elcho", royalist, royalist});
    } else if (what == "taken") {
      for (const std::string& town : items)
        campaign.standing.taken.push_back(Square::from_stored(town));
    } else if (what == "maccolla") {
      royal.maccolla_away = 1;
    } else {
      const std::vector<std::string> where = split_list(what, " at ");
      campaign.armies.push_back(
          {where.at(0), Square::from_stored(where.at(1)), regiments_in(items)});
    }
  }

  Scenario scenario_{1};
};

const bool registered = register_rule_cases("montrose", std::make_shared<Dialect>());

}  // namespace
}  // namespace sealed::montrose
