#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "games/louisbourg/battle.hpp"
#include "games/louisbourg/dispatches.hpp"
#include "games/louisbourg/order_check.hpp"
#include "games/louisbourg/prompt.hpp"

// A typed order written out: in plain words for its player, and as commands for the computer's.

namespace sealed::louisbourg {
namespace {

std::string describe(const Scenario& scenario, const Deploy& deploy) {
  std::vector<std::string> sentences;
  Counters rest = scenario.army[garrison];
  for (const Place place : scenario.everywhere - scenario.fortress) {
    if (deploy.stacks[place].empty()) continue;
    rest -= deploy.stacks[place];
    sentences.push_back(
        fmt::format("At {}: {}.", scenario[place].name, scenario.names(deploy.stacks[place])));
  }
  const std::string& fortress = scenario[scenario.fortress].name;
  if (sentences.empty()) return fmt::format("Everyone starts in {}.", fortress);
  return fmt::format("{} In {}: {}.", fmt::join(sentences, " "), fortress,
                     rest.empty() ? "nobody" : scenario.names(rest));
}

std::string describe(const View& view, const Retreat& retreat) {
  const Scenario& scenario = *view.scenario;
  const Contact& contact = *view.question();
  if (!contact.crossed) {
    return fmt::format("Retreat from {} to {}.", scenario[contact.place].name,
                       scenario[retreat.to.value()].name);
  }
  return fmt::format("Give way, and go back to {}{}.",
                     scenario[contact.came_from[view.side()].value()].name,
                     retreat.to ? " and on to " + scenario[*retreat.to].name : "");
}

std::string describe(const View& view, const Action& action) {
  const Scenario& scenario = *view.scenario;
  return std::visit(
      Overloaded{
          [&](const Hold&) {
            return view.phase == Phase::deployment ? describe(scenario, Deploy{})
                                                   : "Hold: nobody moves this turn.";
          },
          [&](const Deploy& deploy) { return describe(scenario, deploy); },
          [&](const Land& land) {
            return fmt::format("Land the whole army at {}.", scenario[land.beach].name);
          },
          [&](const Move& move) {
            return fmt::format("Move {} from {} to {}.", scenario.names(move.counters),
                               scenario[move.from].name, scenario[move.to].name);
          },
          [&](const Gallery& gallery) {
            return fmt::format("Try to establish a gallery at {}. It needs 1–{} on a D10.",
                               scenario[gallery.site].name, scenario.gallery_roll);
          },
          [&](const Assault& assault) {
            const Counters stormers = view.stack(assault.from) - scenario.decoys;
            return fmt::format("Assault {} from {} with {}.", scenario[scenario.fortress].name,
                               scenario[assault.from].name,
                               roll_call(scenario, view.figures, stormers));
          },
          [&](const Stand&) {
            return fmt::format("Stand {}.", whereabouts(scenario, *view.question()));
          },
          [&](const Retreat& retreat) { return describe(view, retreat); },
          [&](const BattleResult& result) {
            return summary_of(scenario, view.battle.value(), result);
          },
          [&](const QuickBattle&) {
            return std::string("Let the umpire roll it as a quick battle.");
          },
      },
      action);
}

std::string describe(const Scenario& scenario, const std::optional<ContactOrder>& order) {
  if (!order) return "do as elsewhere";
  if (order->stance == Stance::ask) return "ask me";
  return fmt::format("{}{}", name_of(order->stance),
                     order->to ? " to " + scenario[*order->to].name : "");
}

/// It goes before the turn's own order, whose list of counters could push it off a small screen.
std::string lasting_in_words(const Scenario& scenario, const Order& order) {
  std::string task = "Go on holding, perhaps for many turns at once";
  if (std::holds_alternative<Gallery>(order.action)) task = "Dig until it is done";
  if (const auto* move = std::get_if<Move>(&order.action)) {
    std::vector<std::string> places{scenario[move->to].name};
    for (const Place place : order.onward) places.push_back(scenario[place].name);
    task = "March to " + list_in_words(places, "and then");
  }
  return fmt::format(
      "{}, unless there is news. Once you seal it, it is sealed for you each turn, and the enemy "
      "may notice how promptly.",
      task);
}

template <class Id>
Argument argument(const Scenario& scenario, IdSet<Id> set) {
  return {.ids = scenario.ids(set)};
}

Commands commands_for(const Scenario& scenario, const Deploy& deploy) {
  Commands commands;
  for (const Place place : scenario.everywhere - scenario.fortress) {
    if (deploy.stacks[place].empty()) continue;
    commands.push_back({"deploy",
                        {{"counters", argument(scenario, deploy.stacks[place])},
                         {"place", argument(scenario, Places(place))}}});
  }
  return commands.empty() ? Commands{{"hold"}} : commands;
}

Commands commands_for(const Scenario& scenario, const BattleResult& result) {
  Commands commands{{"undecided"}};
  if (result.winner)
    commands[0] = {"winner", {{"side", {.ids = {scenario.sides[*result.winner].id}}}}};
  for (const Counter regiment : scenario.regiments) {
    if (result.losses[regiment] == 0) continue;
    commands.push_back({"losses",
                        {{"unit", argument(scenario, Counters(regiment))},
                         {"figures", {.number = result.losses[regiment]}}}});
  }
  for (const Counter leader : result.fallen) {
    commands.push_back({"fallen", {{"leader", argument(scenario, Counters(leader))}}});
  }
  return commands;
}

Commands commands_for(const Scenario& scenario, const Action& action) {
  const auto at = [&](Place place) { return argument(scenario, Places(place)); };
  const auto one = [&](const char* verb, const char* field, std::optional<Place> place) {
    return Commands{place ? Command{verb, {{field, at(*place)}}} : Command{verb}};
  };
  return std::visit(
      Overloaded{
          [&](const Hold&) { return Commands{{"hold"}}; },
          [&](const Deploy& deploy) { return commands_for(scenario, deploy); },
          [&](const Land& land) { return one("land", "beach", land.beach); },
          [&](const Move& move) {
            return Commands{{"move",
                             {{"counters", argument(scenario, move.counters)},
                              {"from", at(move.from)},
                              {"to", at(move.to)}}}};
          },
          [&](const Gallery& gallery) { return one("gallery", "site", gallery.site); },
          [&](const Assault& assault) { return one("assault", "from", assault.from); },
          [&](const Stand&) { return Commands{{"stand"}}; },
          [&](const Retreat& retreat) { return one("retreat", "to", retreat.to); },
          [&](const BattleResult& result) { return commands_for(scenario, result); },
          [&](const QuickBattle&) { return Commands{{"quick battle"}}; },
      },
      action);
}

Command contact_command(const Scenario& scenario, std::optional<Place> place,
                        const std::optional<ContactOrder>& order) {
  Command command{"on contact"};
  command.arguments["stance"].ids = {std::string(order ? name_of(order->stance) : as_elsewhere)};
  if (place) command.arguments["place"] = argument(scenario, Places(*place));
  if (order && order->to) command.arguments["to"] = argument(scenario, Places(*order->to));
  return command;
}

Places changed_places(const View& view, const StandingOrders& standing) {
  return view.scenario->everywhere.where(
      [&](Place place) { return standing.local[place] != view.standing.local[place]; });
}

}  // namespace

std::string describe(const View& view, const Order& order) {
  const Scenario& scenario = *view.scenario;
  std::string words = describe(view, order.action);
  if (order.lasts)
    words = lasting_in_words(scenario, order) +
            (std::holds_alternative<Hold>(order.action) ? "" : " " + words);
  if (!order.standing) return words;
  const StandingOrders& standing = *order.standing;
  if (standing == view.standing) return words + " Your standing orders stay as they are.";
  if (standing.general != view.standing.general) {
    words += fmt::format(" On contact, {}.", describe(scenario, standing.general));
  }
  for (const Place place : changed_places(view, standing)) {
    words += fmt::format(" On contact at {}, {}.", scenario[place].name,
                         describe(scenario, standing.local[place]));
  }
  if (standing.break_off != view.standing.break_off) {
    words += fmt::format(" Break off a battle at {}% losses.", standing.break_off);
  }
  return words;
}

Commands commands_for(const View& view, const Order& order) {
  const Scenario& scenario = *view.scenario;
  Commands commands = commands_for(scenario, order.action);
  if (!order.onward.empty()) {
    for (const Place place : order.onward)
      commands[0].arguments["then"].ids.push_back(scenario[place].id);
  } else if (order.lasts) {
    commands[0].arguments["until"].ids = {std::holds_alternative<Hold>(order.action) ? "news"
                                                                                     : "done"};
  }
  if (!order.standing) return commands;
  const StandingOrders& standing = *order.standing;
  if (standing.general != view.standing.general) {
    commands.push_back(contact_command(scenario, std::nullopt, standing.general));
  }
  for (const Place place : changed_places(view, standing)) {
    commands.push_back(contact_command(scenario, place, standing.local[place]));
  }
  if (standing.break_off != view.standing.break_off) {
    commands.push_back({"break off", {{"percent", {.number = standing.break_off}}}});
  }
  return commands;
}

}  // namespace sealed::louisbourg
