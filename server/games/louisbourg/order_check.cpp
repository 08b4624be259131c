#include "games/louisbourg/order_check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/rules/tabletop.hpp"
#include "games/louisbourg/prompt.hpp"

namespace sealed::louisbourg {
namespace {

constexpr const char* needs_a_leader = "Regiments cannot move without a leader.";

std::optional<Place> place_in(const Scenario& scenario, const Command& command, const char* field) {
  return command.has(field) ? std::optional(scenario.place(command.id(field))) : std::nullopt;
}

Counters named(const Scenario& scenario, Counters among, const std::vector<std::string>& ids) {
  return among.where(
      [&](Counter counter) { return std::ranges::find(ids, scenario[counter].id) != ids.end(); });
}

Counters own_counters_in(const View& view, const Command& command) {
  return named(*view.scenario, view.scenario->army[view.side()], command.ids("counters"));
}

std::string no_way(const View& view, Place from, Place to) {
  const Scenario& scenario = *view.scenario;
  return fmt::format("No path or boat route leads from {} to {}. You can reach {}.",
                     scenario[from].name, scenario[to].name,
                     scenario.names(scenario.ways[view.side()][from], "or"));
}

std::optional<std::string> explain_counters(const View& view, const Command& command) {
  const Scenario& scenario = *view.scenario;
  if (!command.has("counters")) return std::nullopt;
  for (const std::string& id : command.ids("counters")) {
    const Counters own = named(scenario, scenario.army[view.side()], {id});
    if (own.empty()) {
      const Counter theirs = scenario.counter(enemy_of(view.side()), id);
      return fmt::format("{} is not one of your counters.", scenario[theirs].name);
    }
    if (own.meets(view.lost)) return fmt::format("{} is out of the game.", scenario.names(own));
  }
  return std::nullopt;
}

std::optional<std::string> explain_move(const View& view, const Command& command) {
  const Scenario& scenario = *view.scenario;
  if (auto stranger = explain_counters(view, command)) return stranger;
  const Counters counters = command.has("counters") ? own_counters_in(view, command) : Counters{};
  const Places where =
      scenario.everywhere.where([&](Place place) { return view.stack(place).meets(counters); });
  if (where.size() > 1) {
    return fmt::format("A move starts from one place, but these counters are at {}.",
                       scenario.names(where));
  }
  std::optional<Place> from = place_in(scenario, command, "from");
  if (!from && where.empty()) return std::nullopt;
  if (!from) from = where.front();
  const std::string& start = scenario[*from].name;
  if (!where.empty() && where != *from) {
    return fmt::format("{} {} at {}, not {}.", scenario.names(counters),
                       counters.size() == 1 ? "is" : "are", scenario.names(where), start);
  }
  if (view.stack(*from).empty()) return fmt::format("You have no counters at {}.", start);
  if ((view.stack(*from) - scenario.regiments).empty()) return needs_a_leader;
  const std::optional<Place> to = place_in(scenario, command, "to");
  const Places ways = scenario.ways[view.side()][*from];
  if (!to || ways.contains(*to)) return std::nullopt;
  if (to == scenario.fortress && view.side() == besieger) {
    return fmt::format("{} can be entered only by assault.", scenario[*to].name);
  }
  return no_way(view, *from, *to) +
         (scenario.amendments.orders_can_last
              ? " For a longer march, add “then” and each place after that."
              : "");
}

std::optional<std::string> explain_gallery(const View& view, Place site) {
  const PlaceInfo& info = (*view.scenario)[site];
  if (open_sites(view).contains(site)) return std::nullopt;
  if (info.sites == 0) return fmt::format("{} has no site for a gallery.", info.name);
  if (!view.ground(besieger).contains(site)) return fmt::format("You do not own {}.", info.name);
  return fmt::format("Every site at {} already has its gun.", info.name);
}

TabletopBattle on_the_table(const View& view, const Battle& battle) {
  const Scenario& scenario = *view.scenario;
  TabletopBattle table{scenario.sides};
  for (const Side side : both_sides) {
    for (const Counter each : battle.forces[side] & scenario.regiments)
      table.units.push_back({scenario[each].id, scenario[each].name, side, view.figures[each]});
  }
  return table;
}

std::optional<Refusal> read_standing_order(const Scenario& scenario, const Command& command,
                                           StandingOrders& standing) {
  if (command.verb == "break off") {
    standing.break_off = command.number("percent");
    return std::nullopt;
  }
  const auto place = place_in(scenario, command, "place");
  const auto to = place_in(scenario, command, "to");
  const auto stance = enum_named<Stance>(command.id("stance"));
  if (to && stance != Stance::retreat)
    return Refusal{"Only a retreat goes to a place.", command.line};
  if (place && to && !scenario.adjoining[*place].contains(*to)) {
    return Refusal{fmt::format("{} does not adjoin {}.", scenario[*to].name, scenario[*place].name),
                   command.line};
  }
  if (place) {
    standing.local[*place] = stance ? std::optional(ContactOrder{*stance, to}) : std::nullopt;
  } else if (stance) {
    standing.general = {*stance, to};
  } else {
    return Refusal{"“As elsewhere” cancels the order for one place: say “at” which.", command.line};
  }
  return std::nullopt;
}

Checked<Action> read_deployment(const View& view, const Commands& commands) {
  const Scenario& scenario = *view.scenario;
  Deploy deploy;
  Counters placed;
  for (const Command& command : commands) {
    const Counters counters = own_counters_in(view, command);
    Counters& stack = deploy.stacks[scenario.place(command.id("place"))];
    if (const Counters twice = (counters & placed) - stack; !twice.empty()) {
      return Refusal{fmt::format("{} cannot start in two places.", scenario.names(twice)),
                     command.line};
    }
    stack |= counters;
    placed |= counters;
  }
  return Action(deploy);
}

Checked<Action> read_result(const View& view, const Battle& battle, const Commands& commands) {
  const Scenario& scenario = *view.scenario;
  const auto entered = check_result(on_the_table(view, battle), commands);
  if (!entered) return entered.error();
  if (entered->quick) return Action(QuickBattle{});
  const Counters present = battle.forces[besieger] | battle.forces[garrison];
  BattleResult result{entered->winner};
  for (const auto& [id, figures] : entered->losses)
    result.losses[named(scenario, present, {id}).front()] = static_cast<std::int16_t>(figures);
  for (const Command& command : commands) {
    if (command.verb == "fallen") result.fallen |= named(scenario, present, command.ids("leader"));
  }
  return Action(result);
}

Checked<Action> read_action(const View& view, const Commands& commands) {
  const Scenario& scenario = *view.scenario;
  const Command& command = commands.front();
  const auto place = [&](const char* field) { return scenario.place(command.id(field)); };
  if (view.battle) return read_result(view, *view.battle, commands);
  if (command.verb == "deploy") return read_deployment(view, commands);
  if (command.verb == "land") return Action(Land{place("beach")});
  if (command.verb == "gallery") return Action(Gallery{place("site")});
  if (command.verb == "assault") return Action(Assault{place("from")});
  if (command.verb == "stand") return Action(Stand{});
  if (command.verb == "retreat") return Action(Retreat{place_in(scenario, command, "to")});
  if (command.verb == "hold") return Action(Hold{});
  const Move move{own_counters_in(view, command), place("from"), place("to")};
  if (!can_march(scenario, move.counters)) return Refusal{needs_a_leader, command.line};
  return Action(move);
}

}  // namespace

std::optional<std::string> explain(const View& view, const Command& command) {
  const Scenario& scenario = *view.scenario;
  if (command.verb == "move") return explain_move(view, command);
  if (command.verb == "deploy") return explain_counters(view, command);
  if (view.battle) return explain_losses(on_the_table(view, *view.battle), command);
  if (command.verb == "gallery" && command.has("site")) {
    return explain_gallery(view, scenario.place(command.id("site")));
  }
  if (command.verb == "land" && command.has("beach")) {
    return fmt::format("{} is not a beach. Land at {}.",
                       scenario[scenario.place(command.id("beach"))].name,
                       scenario.names(scenario.beaches, "or"));
  }
  return std::nullopt;
}

Checked<Order> check_order(const View& view, const Commands& commands) {
  Commands main;
  std::optional<StandingOrders> standing;
  for (const Command& command : commands) {
    if (command.verb != "on contact" && command.verb != "break off") {
      main.push_back(command);
      continue;
    }
    if (!standing) standing = view.standing;
    if (auto refusal = read_standing_order(*view.scenario, command, *standing)) {
      return std::move(*refusal);
    }
  }
  const Checked<Action> action = read_action(view, main);
  if (!action) return action.error();
  const Command& command = main.front();
  Order order{*action, standing, command.has("until") || command.has("then")};
  if (!command.has("then")) return order;
  const Scenario& scenario = *view.scenario;
  Place from = std::get<Move>(order.action).to;
  for (const std::string& id : command.ids("then")) {
    const Place to = order.onward.emplace_back(scenario.place(id));
    if (!scenario.ways[view.side()][from].contains(to))
      return Refusal{no_way(view, from, to), command.line};
    from = to;
  }
  return order;
}

}  // namespace sealed::louisbourg
