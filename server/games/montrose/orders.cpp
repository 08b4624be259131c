#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/orders/forms.hpp"
#include "games/montrose/view.hpp"
#include "pike_and_shot/tabletop.hpp"

namespace sealed::montrose {
namespace {

/// Horse, foot, highlanders, shot, dragoons and guns, if every card of the deck fell Montrose's
/// way.
constexpr pike::ByArm<int> most_units{{8, 12, 24, 0, 0, 7}};

Field place_among(std::string name, std::string lead, const std::vector<Square>& squares) {
  Field field = square_among(std::move(name), std::move(lead), squares);
  field.of = "place";
  return field;
}

void offer_royal_marches(Prompt& prompt, const View& view) {
  const Map& map = view.scenario->map;
  const RoyalArmy& royal = view.montrose.value();
  const std::vector<Square> steps = royal.place.steps(map);
  if (royal.card() == Card::rest) {
    prompt.title += ": the army must rest";
    prompt.withheld.push_back({"march", "The card is a rest, so the army cannot march this turn."});
  } else if (royal.card() == Card::forced_march) {
    prompt.title += ": a forced march, of one square or two";
    for (const Square step : steps) {
      prompt.choices.push_back(repeating(
          "march",
          {place_among("square", "to", {step}),
           optional(place_among("then", "then", royal.place.after(map, step).steps(map)))}));
    }
  } else {
    prompt.title += ": give your order";
    prompt.choices.push_back(repeating("march", {place_among("square", "to", steps)}));
  }
  if (view.may_take_pikes()) {
    prompt.choices.push_back(repeating("take pikes"));
  } else if (view.standing.victories() == 0) {
    prompt.withheld.push_back({"take pikes", "There are none to be had until your first victory."});
  }
}

std::string why_not_step(const Map& map, const Whereabouts& place, Square step) {
  if (map.sign(step) == '~') return fmt::format("{} is sea, or off the map.", step.name());
  if (steps_between(place.square, step) != 1)
    return fmt::format(
        "{} is not next to {}. An army marches one square north, south, east or west.", step.name(),
        place.square.name());
  if (std::ranges::count(map.around(place.square), step) == 0)
    return "The Firth of Tay lies between the two.";
  if (place.route.empty()) return "Covenant armies never enter the mountains.";
  return fmt::format("You must leave the mountains by the way that you came, which is through {}.",
                     place.route.back().name());
}

std::string royal_order_in_words(const View& view, const Order& order) {
  const Map& map = view.scenario->map;
  const RoyalArmy& royal = view.montrose.value();
  std::vector<std::string> places;
  std::string warnings;
  for (const Square step : order.steps) {
    places.push_back(map.name(step));
    const auto enemy_is_there = [&](const std::string& commander) {
      warnings += fmt::format(" {} is at {}, so expect a battle{}.",
                              view.scenario->commander(commander).name, step.name(),
                              step == order.steps.back() ? "" : ", which will end the march");
    };
    for (const Army& army : view.armies) {
      if (army.square == step) enemy_is_there(army.commander);
    }
    for (const Sighting& seen : view.sightings) {
      if (seen.in_sight && seen.square == step) enemy_is_there(seen.commander);
    }
  }
  const int guns = bases_of(royal.regiments, Kind::guns);
  if (guns > 0 &&
      std::ranges::any_of(order.steps, [&](Square step) { return map.is_mountain(step); }))
    warnings += fmt::format(" You will abandon your {}.", counted(guns, "gun"));
  return (places.empty() ? "Stay where you are."
                         : fmt::format("March to {}.", fmt::join(places, ", and then to "))) +
         warnings +
         (order.takes_pikes ? " The foot take pikes for good: they will stand better against "
                              "horse, but move one square in battle and not two."
                            : "");
}

}  // namespace

Prompt prompt_of(const View& view) {
  Prompt prompt{.title = fmt::format("Turn {}", view.standing.turn), .default_ = "hold"};
  if (view.side() == royalist) {
    offer_royal_marches(prompt, view);
  } else {
    prompt.title += view.armies.empty() ? ": you have no army in the field" : ": march your armies";
    for (const Army& army : view.armies) {
      prompt.choices.push_back(repeating(
          "march", {one_of("army", "", "commander", {army.commander}),
                    place_among("square", "to", view.scenario->roads_from(army.square))}));
    }
  }
  prompt.choices.push_back(repeating("hold"));
  return prompt;
}

std::optional<std::string> explain(const View& view, const Command& command) {
  if (!command.has("square")) return std::nullopt;
  const Map& map = view.scenario->map;
  const Square step = square_in(command, "square");
  if (view.side() == covenant) {
    if (!command.has("army")) return std::nullopt;
    const auto army = std::ranges::find(view.armies, command.id("army"), &Army::commander);
    if (army == view.armies.end())
      return fmt::format("{} has no army in the field.",
                         view.scenario->commander(command.id("army")).name);
    return why_not_step(map, {army->square}, step);
  }
  const Whereabouts& place = view.montrose.value().place;
  if (std::ranges::count(place.steps(map), step) > 0)
    return why_not_step(map, place.after(map, step), square_in(command, "then"));
  const bool forced = view.montrose->card() == Card::forced_march;
  return why_not_step(map, place, step) +
         (forced ? " For two squares, write “march to … then …”." : "");
}

Checked<Order> check_order(const View& view, const Commands& commands) {
  Order order;
  for (const Command& command : commands) {
    if (command.verb == "take pikes") order.takes_pikes = true;
    if (command.verb != "march") continue;
    const Square step = square_in(command, "square");
    if (view.side() == covenant) {
      if (!order.marches.emplace(command.id("army"), step).second)
        return Refusal{fmt::format("{} has two marches. Keep one.",
                                   view.scenario->commander(command.id("army")).name),
                       command.line};
      continue;
    }
    if (!order.steps.empty())
      return Refusal{"Montrose has one march a turn. Keep one of them.", command.line};
    order.steps = {step};
    if (command.has("then")) order.steps.push_back(square_in(command, "then"));
  }
  if (!order.steps.empty() && std::ranges::count(commands, "hold", &Command::verb) > 0)
    return Refusal{"The army cannot both march and hold. Keep one of them."};
  std::map<Square, const Army*> arrivals;
  for (const Army& army : view.armies) {
    const auto march = order.marches.find(army.commander);
    const auto [other, alone] =
        arrivals.emplace(march == order.marches.end() ? army.square : march->second, &army);
    if (alone) continue;
    return Refusal{fmt::format("{} and {} would both be at {}, and armies never share a square.",
                               view.scenario->commander(other->second->commander).name,
                               view.scenario->commander(army.commander).name, other->first.name())};
  }
  return order;
}

std::string describe(const View& view, const Order& order) {
  if (view.side() == royalist) return royal_order_in_words(view, order);
  std::vector<std::string> marches;
  marches.reserve(order.marches.size());
  for (const auto& [commander, square] : order.marches)
    marches.push_back(fmt::format("{} marches to {}.", view.scenario->commander(commander).name,
                                  view.scenario->map.name(square)));
  return marches.empty() ? "No army marches." : fmt::format("{}", fmt::join(marches, " "));
}

Commands commands_for(const Order& order) {
  Commands commands;
  if (!order.steps.empty())
    commands.push_back({"march", {{"square", naming(order.steps.front().id())}}});
  if (order.steps.size() > 1) commands.back().arguments["then"] = naming(order.steps.back().id());
  for (const auto& [commander, square] : order.marches)
    commands.push_back({"march", {{"army", naming(commander)}, {"square", naming(square.id())}}});
  if (order.takes_pikes) commands.push_back({"take pikes"});
  if (commands.empty()) commands.push_back({"hold"});
  return commands;
}

Glossary glossary_of(const Scenario& scenario) {
  std::vector<Verb> verbs{
      {"march",
       "March to the next square, by its name or its letter and number. A Covenanter names the "
       "commander first.",
       "march to Pitlochry",
       {"move", "go"}},
      {"take pikes", "Arm a third of your foot with pikes, for good.", "take pikes", {"pikes"}}};
  std::ranges::move(pike::battle_verbs(), std::back_inserter(verbs));
  std::vector<Term> terms = pike::battle_terms(most_units);
  std::ranges::move(pike::result_terms(scenario.sides, most_units), std::back_inserter(terms));
  // Players call the whole side by his name.
  terms.push_back(
      {"side", scenario.sides[royalist].id, scenario.sides[royalist].name, {"Montrose"}});
  for (const auto& [id, name] : scenario.map.names)
    terms.push_back({"place", id, name, {fmt::format("{} {}", name, id)}});
  for (const Commander& commander : scenario.troops.commanders)
    terms.push_back({"commander", commander.id, commander.name});
  return {std::move(verbs), std::move(terms)};
}

}  // namespace sealed::montrose
