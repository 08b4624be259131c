#include "games/montrose/campaign.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"

namespace sealed::montrose {

std::vector<Square> Whereabouts::steps(const Map& map) const {
  std::vector<Square> squares = map.around(square);
  if (route.empty()) return squares;
  std::erase_if(squares, [&](Square next) {
    return next != route.back() && (!map.is_mountain(next) || std::ranges::count(route, next) > 0);
  });
  return squares;
}

Whereabouts Whereabouts::after(const Map& map, Square step) const {
  Whereabouts next{step, route};
  if (!route.empty() && step == route.back()) {
    next.route.pop_back();
  } else if (map.is_mountain(step)) {
    next.route.push_back(square);
  }
  return next;
}

int Standing::victories() const {
  return static_cast<int>(std::ranges::count(engagements, royalist, &Engagement::winner));
}

bool Standing::is_taken(Square town) const { return std::ranges::count(taken, town) > 0; }

bool Campaign::asks(Side side) const {
  if (standing.ending) return false;
  if (battle) return battle->asks(side);
  // In the hunt a rest is a secret, so Montrose is asked all the same.
  return standing.hunt || (side == royalist && montrose.card() != Card::rest);
}

Army& Campaign::army(std::string_view commander) {
  return *std::ranges::find(armies, commander, &Army::commander);
}

const Army* Campaign::army_at(Square square) const {
  const auto found = std::ranges::find(armies, square, &Army::square);
  return found == armies.end() ? nullptr : &*found;
}

void check_invariants(const Scenario& scenario, const Campaign& campaign) {
  const auto require = [](bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
  };
  const Whereabouts& place = campaign.montrose.place;
  require(campaign.standing.turn <= last_turn, "the campaign has a last turn");
  require(std::ssize(campaign.armies) <= most_armies, "the Covenanters have three armies at most");
  require(scenario.map.is_low(place.foot()) &&
              scenario.map.is_mountain(place.square) == !place.route.empty(),
          "Montrose has a way back from the mountains");
  require(place.route.empty() || bases_of(campaign.montrose.regiments, Kind::guns) == 0,
          "no guns go into the mountains");
  for (const Army& army : campaign.armies) {
    require(scenario.map.is_low(army.square), "Covenanters keep to the low ground");
    require(campaign.army_at(army.square) == &army && army.square != place.square,
            "armies never share a square");
    require(std::ranges::count(campaign.armies, army.commander, &Army::commander) == 1,
            "a commander has one army");
  }
  if (campaign.battle) pike::check_invariants(*campaign.battle);
}

std::optional<Outcome> outcome_of(const Scenario& scenario, const Standing& standing) {
  if (!standing.ending) return std::nullopt;
  const std::string code(name_of(*standing.ending));
  if (standing.ending == Ending::towns) {
    return Outcome{
        royalist, code,
        fmt::format(
            "On turn {} all four towns are in Montrose’s hands, and the north is the King’s.",
            standing.turn)};
  }
  if (standing.ending == Ending::defeat) {
    const Engagement& last = standing.engagements.back();
    return Outcome{covenant, code,
                   fmt::format("{} has broken the Royalist army at {}, and Montrose is a fugitive.",
                               scenario.commander(last.commander).name,
                               scenario.map.names.at(last.square.id()))};
  }
  if (standing.ending == Ending::melted)
    return Outcome{covenant, code, "The last of Montrose’s men have gone home."};
  std::vector<std::string> held;
  for (const Square town : scenario.map.objectives) {
    if (!standing.is_taken(town)) held.push_back(scenario.map.names.at(town.id()));
  }
  return Outcome{
      covenant, code,
      fmt::format(
          "A year has gone, and the King’s cause in England with it. The Covenant still holds {}.",
          list_in_words(held))};
}

}  // namespace sealed::montrose
