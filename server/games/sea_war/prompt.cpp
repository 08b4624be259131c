#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "engine/match/match.hpp"
#include "engine/orders/forms.hpp"
#include "games/sea_war/orders.hpp"

namespace sealed::sea_war {
namespace {

constexpr const char* no_flight = "A fleet that defends its home port must fight to the end.";

Prompt offer_prompt(const View& view) {
  const Action& action = view.action;
  const auto points = [&](Side side) {
    return view.scenario().points_of(action.where(side, &Ship::fights));
  };
  Prompt prompt{
      .title = fmt::format("Off {}, with {} points against {}: will you fight?", action.place,
                           points(view.side()), points(enemy_of(view.side()))),
      .choices = {{"fight"}},
      .default_ = "fight"};
  if (action.port == view.side()) {
    prompt.withheld.push_back({"decline", no_flight});
  } else {
    prompt.choices.push_back({"decline"});
  }
  if (view.campaign.mode == BattleMode::online) prompt.choices.push_back({"delegate"});
  return prompt;
}

Prompt plot_prompt(const View& view) {
  const Scenario& scenario = view.scenario();
  const Action& action = view.action;
  Prompt prompt{
      .title = fmt::format("{}, turn {}: plot your ships", capitalised(action.place), action.turn),
      .default_ = "hold"};
  const Ships sailing = action.where(view.side(), &Ship::can_sail);
  const std::vector<std::string> own = scenario.ids_of(action.where(view.side(), &Ship::fights));
  const std::vector<std::string> enemies =
      scenario.ids_of(action.where(enemy_of(view.side()), &Ship::fights));
  for (const ShipId id : sailing) {
    std::set<Square> squares;
    for (const Track& track : tracks_from(action[id].pose, action[id].rate(), action.wind))
      squares.insert(track.end.square);
    prompt.choices.push_back(repeating(
        "sail", {one_of("ship", "", "ship", {scenario.info(id).id}),
                 square_among("square", "to", {squares.begin(), squares.end()}),
                 optional(one_of("heading", "heading", "heading", names_of<Heading>())),
                 optional(several_of("squadron", "with", "ship", scenario.ids_of(sailing)))}));
  }
  if (sailing.empty()) {
    prompt.withheld.push_back({"sail", "None of your ships can move this turn."});
  } else {
    prompt.choices.push_back(
        repeating("heave to", {several_of("ships", "", "ship", scenario.ids_of(sailing))}));
  }
  prompt.choices.push_back(repeating(
      "fire", {one_of("ship", "", "ship", own), one_of("target", "at", "ship", enemies)}));
  prompt.choices.push_back(repeating(
      "board", {one_of("target", "", "ship", enemies), one_of("ship", "with", "ship", own)}));
  if (action.port == view.side()) {
    prompt.withheld.push_back({"flee", no_flight});
  } else {
    prompt.choices.push_back(repeating("flee", {several_of("ships", "", "ship", own)}));
  }
  prompt.under_way = scenario.ids_of(sailing);
  prompt.choices.push_back(repeating("hold"));
  prompt.choices.push_back(repeating("delegate"));
  return prompt;
}

std::optional<std::string> why_not(const View& view, const std::string& id, bool own, bool sails) {
  const Scenario& scenario = view.scenario();
  const Action& action = view.action;
  const auto ship = std::ranges::find(action.ships, scenario.ship_called(id), &Ship::id);
  const std::string& name = scenario.info(scenario.ship_called(id)).name;
  if (ship == action.ships.end()) return name + " is not in this battle.";
  if (!ship->fights())
    return fmt::format("{} {}.", name,
                       ship->fate == Fate::fled   ? "has got away"
                       : ship->fate == Fate::sunk ? "has sunk"
                                                  : "has struck her colours");
  if ((ship->side == view.side()) != own)
    return fmt::format("{} is {}.", name, own ? "the enemy’s" : "your own ship");
  if (sails && !ship->can_sail())
    return fmt::format("{} cannot move: she is {}.", name,
                       ship->dead_in_the_water() ? "dead in the water"
                       : ship->grappled          ? "grappled"
                                                 : "fouled");
  return std::nullopt;
}

}  // namespace

Prompt prompt_of(const View& view) {
  if (view.action.phase == Phase::tabletop) return result_prompt(view);
  return view.action.phase == Phase::offer ? offer_prompt(view) : plot_prompt(view);
}

std::optional<std::string> explain(const View& view, const Command& command) {
  if (view.action.phase != Phase::plot) return std::nullopt;
  for (const auto& [field, argument] : command.arguments) {
    if (field == "square" || field == "heading") continue;
    for (const std::string& id : argument.ids) {
      if (auto reason =
              why_not(view, id, field != "target", is_one_of(command.verb, {"sail", "heave to"})))
        return reason;
    }
  }
  if (!command.has("ship") || !command.has("square")) return std::nullopt;
  const Ship& ship = view.action[view.scenario().ship_called(command.id("ship"))];
  return fmt::format(
      "{} cannot reach {}. She is at {} heading {}, {}, where she makes {} and can turn {}.",
      ship.name(), square_in(command, "square").name(), ship.pose.square.name(),
      in_words(ship.pose.heading), point_of_sail(ship.pose.heading, view.action.wind),
      counted(speed_of(ship.rate(), ship.pose.heading, view.action.wind), "square"),
      counted(ship.rate().turns, "time"));
}

Glossary glossary_of(const Scenario& scenario) {
  std::vector<Verb> verbs{
      {"fight",
       "Accept battle.",
       "fight",
       {"engage", "accept battle", "give battle", "clear for action"}},
      {"decline",
       "Give up this spot, and keep your ships.",
       "decline",
       {"decline battle", "refuse battle", "withdraw", "not fight"}},
      {"sail",
       "Plot a ship’s move. Those that go with her follow in line.",
       "sail Victory to D5 heading north-east with all",
       {"move", "steer"}},
      {"heave to", "Keep ships where they are.", "heave to Victory", {"anchor"}},
      {"fire",
       "Name a ship’s target. If that does not bear, she fires at the nearest enemy that does.",
       "fire Victory at Bucentaure"},
      {"board",
       "Board an enemy, if you end next to her and she has stopped.",
       "board Bucentaure with Victory",
       {"grapple"}},
      {"flee", "These ships sail home by themselves, until they are given another move.",
       "flee all"},
      {"hold",
       "Give no other orders. Ships hold their course, and fire when they can.",
       "hold",
       {"pass", "stand on"}},
      {"delegate",
       "Hand the rest of this battle to the computer, after any orders given with this.",
       "delegate",
       {"hand over"}},
      {"ship", "Say what became of a ship. Those that you do not name are afloat.",
       "ship Victory captured"},
      {"fled", "Say which fleet fled.", "fled french"},
      {"winner", "Say who won, if nobody fled.", "winner british"},
      {"undecided", "Night fell with honours even.", "undecided"},
      {"quick battle", "Have the computer fight this battle instead.", "quick battle", {"quick"}},
      confirm_entry()};
  std::vector<Term> terms;
  terms.reserve(scenario.ships.size());
  for (const ShipInfo& ship : scenario.ships) {
    terms.push_back({"ship", ship.id, ship.name});
    if (ship.rate == Rate::frigate) terms.back().kinds = {"frigate"};
  }
  for (const std::string& id : names_of<Heading>()) {
    const std::string name = in_words(enum_named<Heading>(id).value());
    std::string initials;
    for (const std::string_view word : split(name, "-")) initials += word.front();
    terms.push_back({"heading", id, name, {initials}});
  }
  for (const Side side : both_sides)
    terms.push_back({"side", scenario.sides[side].id, scenario.sides[side].name});
  for (const char* fate : {"afloat", "sunk", "captured"}) terms.push_back({"fate", fate, fate});
  return {std::move(verbs), std::move(terms)};
}

}  // namespace sealed::sea_war
