#include "games/sea_war/war.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "base/text.hpp"

namespace sealed::sea_war {
namespace {

void announce(Resolution& resolution, LineKind kind, std::string text, Weights weights = {}) {
  resolution.tell(Audience::everyone(), kind, std::move(text), weights);
}

/// A defeat is a disaster if the next battle is for the loser's own port.
Weights weights_of_verdict(const War& war) {
  if (!war.action.winner) return {};
  const Side loser = enemy_of(*war.action.winner);
  return {loser, war.campaign.spots_behind(loser) <= 1 ? Weight::disaster : Weight::setback,
          Weight::major};
}

/// In line abreast a square in from their own edge, the largest in the middle. A fleet that has
/// the wind in its teeth starts close-hauled.
void take_stations(Action& action, Side side, const std::vector<ShipId>& largest_first) {
  const Scenario& scenario = *action.scenario;
  const Heading onward = side == british ? Heading::e : Heading::w;
  const Heading heading = onward == action.wind ? veered(onward, -1) : onward;
  for (int place = 0; const ShipId id : largest_first) {
    const int rank = place++;
    const int file = rank % sea_height;
    const int depth = rank < sea_height ? 1 : 0;
    const Square square{side == british ? depth : sea_width - 1 - depth,
                        sea_height / 2 + (file % 2 == 0 ? file / 2 : -(file + 1) / 2)};
    action.ships.push_back({&scenario, id, side, {square, heading}, scenario.rate_of(id).boxes});
  }
}

Action next_action(const Scenario& scenario, const Campaign& campaign, Resolution& resolution) {
  Action action{&scenario, campaign.spots.at(static_cast<std::size_t>(campaign.marker))};
  for (const Side side : both_sides) {
    if (campaign.spots_behind(side) == 0) action.port = side;
  }
  announce(resolution, LineKind::heading,
           fmt::format("Battle {}: sails off {}", campaign.fought.size() + 1, action.place));
  const int wind = resolution.roll("wind", points_of_the_compass);
  action.wind = static_cast<Heading>(wind - 1);
  announce(
      resolution, LineKind::event,
      fmt::format("The wind rolls {} on a D8, and is from the {}.", wind, in_words(action.wind)));
  for (const Side side : both_sides) {
    std::array<int, 3> dice{};
    for (int& die : dice) die = resolution.roll("points " + scenario.sides[side].id, d6);
    action.rolls[side] = std::reduce(dice.begin(), dice.end());
    take_stations(action, side,
                  scenario.ships_for(side, campaign.fleets[side], action.rolls[side]));
    const Ships ships = action.where(side, &Ship::fights);
    const int unused = action.rolls[side] - scenario.points_of(ships);
    announce(resolution, LineKind::event,
             fmt::format("The {} roll {} for {} fighting points: {}.{}", scenario.sides[side].name,
                         fmt::join(dice, " + "), action.rolls[side], scenario.names_of(ships),
                         unused > 0 ? fmt::format(" For want of ships, {} lost.",
                                                  counted(unused, "point is", "points are"))
                                    : ""));
  }
  return action;
}

/// Prizes go to the winner, who so recovers any of his own. If there is none, they go to their
/// captors.
void settle_fleets(Campaign& campaign, const Action& action, Resolution& resolution) {
  const Scenario& scenario = *action.scenario;
  Ships sunk;
  BySide<Ships> prizes{};
  for (const Ship& ship : action.ships) {
    if (ship.fate == Fate::sunk) sunk |= ship.id;
    if (ship.fate == Fate::captured && action.winner != ship.side)
      prizes[enemy_of(ship.side)] |= ship.id;
  }
  if (!sunk.empty())
    announce(resolution, LineKind::event,
             fmt::format("Struck off the lists: {}.", scenario.names_of(sunk)));
  for (const Side side : both_sides) {
    campaign.fleets[side] = (campaign.fleets[side] | prizes[side]) - sunk - prizes[enemy_of(side)];
    if (!prizes[side].empty())
      announce(resolution, LineKind::event,
               fmt::format("The {} take {} into their own fleet.", scenario.sides[side].name,
                           scenario.names_of(prizes[side])));
  }
}

std::optional<Outcome> end_of_war(const Campaign& campaign, const Action& action) {
  const Scenario& scenario = *action.scenario;
  const auto name = [&](Side side) { return scenario.sides[side].name; };
  const BySide<int> afloat{
      {scenario.points_of(campaign.fleets[british]), scenario.points_of(campaign.fleets[french])}};
  if (action.port && action.winner == enemy_of(*action.port)) {
    return Outcome{
        action.winner, "port",
        fmt::format("The {} are beaten at {}, and any ships that they have left are taken in dock.",
                    name(*action.port), action.place)};
  }
  for (const Side side : both_sides) {
    if (afloat[side] == 0 && afloat[enemy_of(side)] > 0)
      return Outcome{enemy_of(side), "fleet",
                     fmt::format("The {} have not a ship left.", name(side))};
  }
  if (std::ssize(campaign.fought) < most_battles && afloat[british] > 0) return std::nullopt;
  const int lead = campaign.marker - static_cast<int>(campaign.spots.size() / 2);
  if (lead != 0) {
    const Side winner = lead > 0 ? british : french;
    return Outcome{winner, "marker",
                   fmt::format("Peace comes with the {} fleet off {}.", name(winner),
                               campaign.spots.at(static_cast<std::size_t>(campaign.marker)))};
  }
  if (afloat[british] == afloat[french])
    return Outcome{std::nullopt, "peace", "Peace comes, with nothing between the two fleets."};
  const Side winner = afloat[british] > afloat[french] ? british : french;
  return Outcome{winner, "points",
                 fmt::format("Peace comes with the {} stronger, by {} points afloat to {}.",
                             name(winner), afloat[winner], afloat[enemy_of(winner)])};
}

void conclude(War& war, Resolution& resolution, bool declined) {
  const Scenario& scenario = *war.action.scenario;
  Campaign& campaign = war.campaign;
  Action& action = war.action;
  action.phase = Phase::over;
  campaign.fought.push_back({action.place, action.winner, declined});
  if (!declined) {
    announce(resolution, LineKind::battle,
             action.winner ? fmt::format("The action off {} is a {} victory.", action.place,
                                         scenario.sides[*action.winner].name)
                           : fmt::format("The action off {} is undecided.", action.place),
             weights_of_verdict(war));
  }
  settle_fleets(campaign, action, resolution);
  if (action.winner)
    campaign.marker = std::clamp(campaign.marker + (action.winner == british ? 1 : -1), 0,
                                 static_cast<int>(campaign.spots.size()) - 1);
  campaign.outcome = end_of_war(campaign, action);
  if (campaign.outcome) return;
  if (action.turn > 0) war.previous = action;
  action = next_action(scenario, campaign, resolution);
}

void join_battle(Action& action) {
  action.phase = Phase::plot;
  action.turn = 1;
}

void hand_over(Action& action, const BySide<const Order*>& orders, Resolution& resolution) {
  for (const Side side : both_sides) {
    if (!orders[side]->delegates) continue;
    action.delegated[side] = true;
    announce(resolution, LineKind::table,
             fmt::format("The {} side hands the rest of the battle to the computer.",
                         action.scenario->sides[side].name));
  }
}

void answer_offer(War& war, const BySide<const Order*>& orders, Resolution& resolution) {
  Action& action = war.action;
  if (orders[british]->declines || orders[french]->declines) {
    if (orders[british]->declines != orders[french]->declines)
      action.winner = orders[british]->declines ? french : british;
    announce(resolution, LineKind::battle,
             action.winner ? fmt::format("The {} decline battle, and give up {}.",
                                         war.action.scenario->sides[enemy_of(*action.winner)].name,
                                         action.place)
                           : "Both fleets decline battle.",
             weights_of_verdict(war));
    return conclude(war, resolution, true);
  }
  announce(resolution, LineKind::battle, "Both fleets clear for action.");
  if (war.campaign.mode == BattleMode::tabletop) {
    action.phase = Phase::tabletop;
    return;
  }
  hand_over(action, orders, resolution);
  if (war.campaign.mode == BattleMode::quick) action.delegated = {{true, true}};
  join_battle(action);
}

}  // namespace

War begin_war(const Scenario& scenario, BattleMode mode, int spots, Resolution& resolution) {
  Campaign campaign{mode, scenario.spots, spots / 2};
  // A shorter chart does without the spots on either side of the middle.
  while (std::ssize(campaign.spots) > spots) {
    const auto middle = std::ssize(campaign.spots) / 2;
    for (const auto place : {middle + 1, middle - 1})
      campaign.spots.erase(campaign.spots.begin() + place);
  }
  for (const ShipInfo& ship : scenario.ships)
    campaign.fleets[ship.side == scenario.sides[british].id ? british : french] |=
        scenario.ship_called(ship.id);
  Action action = next_action(scenario, campaign, resolution);
  return {std::move(campaign), std::move(action)};
}

War load_war(const Scenario& scenario, std::string_view saved) {
  const auto attach = [&](Action& action) {
    action.scenario = &scenario;
    for (Ship& ship : action.ships) ship.scenario = &scenario;
  };
  auto war = from_json<War>(saved);
  attach(war.action);
  if (war.previous) attach(*war.previous);
  return war;
}

void resolve(War& war, const BySide<const Order*>& orders, Resolution& resolution) {
  Action& action = war.action;
  war.previous.reset();
  if (action.phase == Phase::offer) return answer_offer(war, orders, resolution);
  if (action.phase == Phase::tabletop) {
    const TableResult& result = orders[british]->result;
    if (result.quick) {
      action.delegated = {{true, true}};
      return join_battle(action);
    }
    for (const auto& [id, fate] : result.fates) action[id].fate = fate;
    action.winner = result.winner;
    return conclude(war, resolution, false);
  }
  std::vector<Plot> plots = orders[british]->plots;
  plots.insert(plots.end(), orders[french]->plots.begin(), orders[french]->plots.end());
  fight_turn(action, std::move(plots), resolution);
  if (action.phase == Phase::over) return conclude(war, resolution, false);
  hand_over(action, orders, resolution);
}

void check_invariants(const War& war) {
  const auto require = [](bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
  };
  require(!war.campaign.fleets[british].meets(war.campaign.fleets[french]),
          "a ship is in one fleet");
  require(std::ssize(war.campaign.fought) <= most_battles && war.action.turn <= turns_of_daylight,
          "battles and the war end");
  for (const Ship& ship : war.action.ships) {
    const auto shares = [&](const Ship& other) {
      return &other != &ship && other.takes_a_square() && other.pose.square == ship.pose.square;
    };
    require(at_sea(ship.pose.square) && (ship.boxes > 0 || ship.fate == Fate::sunk),
            "a ship is at sea, or under it");
    require(!ship.takes_a_square() || std::ranges::none_of(war.action.ships, shares),
            "a square holds one ship");
    require(ship.fate != Fate::fled || war.action.port != ship.side, "nobody flees his own port");
  }
}

View view_of(const War& war, Viewer viewer) {
  const auto seen = [&](const Action& whole) {
    Action action = open_part(whole);
    action.scenario = whole.scenario;
    for (std::size_t index = 0; index < action.ships.size(); ++index) {
      Ship& ship = action.ships[index];
      ship.scenario = whole.scenario;
      if (Audience::only(ship.side).includes(viewer)) ship.fleeing = whole.ships[index].fleeing;
    }
    return action;
  };
  return {viewer, open_part(war.campaign), seen(war.action),
          war.previous ? std::optional(seen(*war.previous)) : std::nullopt};
}

void redraw_secrets(War& war, Viewer viewer, Random& random) {
  for (Action* action : {&war.action, war.previous ? &*war.previous : &war.action}) {
    for (Ship& ship : action->ships) {
      if (viewer != viewer_of(ship.side) && action->port != ship.side)
        ship.fleeing = random.chance(50);
    }
  }
}

}  // namespace sealed::sea_war
