#include "games/campaign/text/order_check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "base/text.hpp"
#include "games/campaign/rules/transports.hpp"
#include "games/campaign/text/claims.hpp"
#include "games/campaign/text/fields.hpp"
#include "games/campaign/text/order_words.hpp"
#include "games/campaign/text/reorganising.hpp"
#include "games/campaign/text/results.hpp"
#include "games/campaign/text/spending.hpp"
#include "games/campaign/text/tasks.hpp"
#include "games/campaign/ways.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

// Each leg is a search of the map, and each route is saved every turn.
constexpr int most_legs = 800;
constexpr int longest_way = 1200;

std::optional<std::string> against_forcing(const View& seen, std::vector<Counter> counters) {
  if (seen.army().any_is(Kind::ship, counters)) return "Ships cannot make a forced march.";
  std::erase_if(counters, [&](Counter each) { return !seen.force()[each].tired; });
  if (counters.empty()) return std::nullopt;
  return fmt::format(
      "Tired troops cannot make a forced march. Rest {} for a turn, or order “move”.",
      counters_in_words(seen.army(), counters));
}

Result<March, std::string> march_in(const View& seen, const Command& command,
                                    const std::vector<Counter>& counters, std::vector<Place> by,
                                    Place goal) {
  const bool forced = command.verb == forced_march_verb;
  if (auto objection = forced ? against_forcing(seen, counters) : std::nullopt) return *objection;
  auto march = march_for(seen, counters, std::move(by), goal);
  if (!march) return march;
  march->forced = forced;
  if (command.has("turn") && command.number("turn") > seen.turn)
    march->sets_out = command.number("turn");
  return march;
}

std::string no_way(const View& seen, const std::vector<Counter>& counters, Place from, Place to) {
  const Setting& setting = *seen.setting;
  const Army& army = seen.army();
  const auto would_reach = [&](Troops troops) {
    return Ways(setting, {from}, {seen.side(), troops, {}, to}).reach(to);
  };
  const int room = room_in(army, seen.force(), counters);
  const int load = load_of(army, seen.force(), counters);
  std::string why;
  if (!seen.ground().cut.empty() && would_reach(travelling_as(army, seen.force(), counters))) {
    why = " A bridge is down.";
  } else if (load > 0 && army.any_is(Kind::ship, counters) && would_reach(Troops(Kind::infantry)) &&
             (room == 0 || !would_reach(Troops(Kind::ship)))) {
    why = " Ships cannot go by land, so leave them out.";
  } else if (setting.uses.transports && load > room && would_reach(Troops(Kind::ship))) {
    why = room > 0 ? fmt::format(" Those ships carry {}, and the troops are {}.", room, load)
                   : " To go by water, name ships that can carry them on the same line.";
  }
  return fmt::format("No way from {} to {} is open to {}.{}", setting[from].name, setting[to].name,
                     counters_in_words(army, counters), why);
}

std::optional<Refusal> add_marches(const View& seen, const Commands& commands, Order& order) {
  const auto obeying = Claims::among(seen, commands, {"deploy", "move", forced_march_verb, "halt"});
  if (!obeying) return obeying.error();
  std::map<const Command*, std::string> idle;
  std::set<const Command*> obeyed;
  int legs = 0;
  int effort = 0;
  for (const auto& [line_and_place, counters] : *obeying) {
    const auto [command, from] = line_and_place;
    if (command->verb == "deploy") {
      for (const Counter counter : counters)
        order.deployments[counter] = place_in(seen, *command, "place");
      continue;
    }
    std::vector<Place> by;
    if (command->has("by")) {
      for (const std::string& id : command->ids("by"))
        by.push_back(seen.setting->places_by_id.at(id));
    }
    const Place goal = command->has("to") ? place_in(seen, *command, "to") : from;
    std::erase(by, from);
    std::erase(by, goal);
    if (goal == from && by.empty()) {
      order.halts.insert(order.halts.end(), counters.begin(), counters.end());
      if (command->verb != "halt")
        idle[command] =
            fmt::format("You have {} at {} already. To end a march, order “halt”.",
                        counters_in_words(seen.army(), counters), (*seen.setting)[from].name);
      continue;
    }
    legs += count_of(by) + 1;
    if (legs > most_legs)
      return Refusal{"This order names too many places to go by. Leave some out.", command->line};
    auto march = march_in(seen, *command, counters, std::move(by), goal);
    if (!march) return Refusal{march.error(), command->line};
    effort += march->effort;
    if (effort > most_effort)
      return Refusal{
          "This order has too many long marches. Send some part of the way, and on from there "
          "later.",
          command->line};
    order.marches.push_back(std::move(*march));
    obeyed.insert(command);
  }
  for (const auto& [command, reason] : idle) {
    if (!obeyed.contains(command)) return Refusal{reason, command->line};
  }
  std::ranges::sort(order.halts);
  std::ranges::sort(order.marches, {}, [](const March& march) { return march.counters.at(0); });
  return std::nullopt;
}

std::optional<Refusal> add_answer(const View& seen, const Command& command, Order& order) {
  if (!command.has("place")) return std::nullopt;
  const Place place = place_in(seen, command, "place");
  Answer answer{.retreats = command.verb == "retreat", .shelters = command.verb == "shelter"};
  if (command.has("to")) answer.to = place_in(seen, command, "to");
  if (order.answers.emplace(place, answer).second) return std::nullopt;
  return Refusal{
      fmt::format("There are two answers for {}. Keep one of them.", (*seen.setting)[place].name),
      command.line};
}

std::optional<Refusal> add_answers(const View& seen, const Commands& commands, Order& order) {
  for (const Command& command : commands) {
    if (is_one_of(command.verb, {"stand", "retreat", "shelter"})) {
      if (auto refusal = add_answer(seen, command, order)) return refusal;
    }
  }
  const auto is_bare_stand = [](const Command& each) {
    return each.verb == "stand" && !each.has("place");
  };
  if (std::ranges::none_of(commands, is_bare_stand)) return std::nullopt;
  // It is for every stack that has no other answer, whatever its standing order.
  for (const Contact& contact : seen.contacts) {
    const Answer otherwise = answer_at(contact.place, order, seen.force());
    if (seen.answers_for(contact.place) && (otherwise.retreats || otherwise.shelters))
      order.answers.try_emplace(contact.place);
  }
  return std::nullopt;
}

/// A counter can have one of each kind, as well as a march.
std::optional<Refusal> add_standing_orders(const View& seen, const Commands& commands,
                                           Order& order) {
  for (const Command& command : commands) {
    if (command.verb == standing_verb && !command.has("counters") &&
        std::exchange(order.on_contact, enum_in<OnContact>(command, "answer")))
      return Refusal{"There are two standing orders for a contact. Keep one of them.",
                     command.line};
  }
  const auto answering = Claims::among(seen, commands, {standing_verb});
  const auto supporting = Claims::among(seen, commands, {support_verb, no_support_verb});
  if (!answering || !supporting) return (answering ? supporting : answering).error();
  for (const auto& [line_and_place, counters] : *answering) {
    for (const Counter counter : counters)
      order.on_contact_for[counter] = enum_in<OnContact>(*line_and_place.first, "answer");
  }
  for (const auto& [line_and_place, counters] : *supporting) {
    for (const Counter counter : counters)
      order.support[counter] = line_and_place.first->verb == support_verb;
  }
  return std::nullopt;
}

/// What is wrong only with the marches as a whole.
std::optional<Refusal> check_marches(const View& seen, const Commands& commands, Order& order) {
  const auto hold = std::ranges::find(commands, "hold", &Command::verb);
  if (hold != commands.end() && !order.marches.empty())
    return Refusal{
        "“hold” begins no march, but another line does. Counters with no order stay "
        "where they are, or carry on.",
        hold->line};
  const auto most = seen.setting->rules.marches;
  if (const int begun = most ? marches_begun(seen, order) : 0; most && begun > *most)
    return Refusal{fmt::format("You may begin {} in a turn, and this begins {}.",
                               counted(*most, "march", "marches"), begun)};
  if (seen.stage != Stage::marches ||
      std::ranges::none_of(seen.force().counters, &CounterState::aboard))
    return std::nullopt;
  const std::vector<Counter> left = left_at_sea(seen.army(), army_after(seen, order).force);
  if (left.empty()) return std::nullopt;
  return Refusal{
      fmt::format("That would leave {} at {}, where there is no landing. Name them on "
                  "the same line as their ships.",
                  counters_in_words(seen.army(), left),
                  (*seen.setting)[seen.force()[left[0]].place.value()].name)};
}

}  // namespace

Result<March, std::string> march_for(const View& seen, std::vector<Counter> counters,
                                     std::vector<Place> by, Place goal) {
  const Setting& setting = *seen.setting;
  const Army& army = seen.army();
  if (setting.rules.leaders_needed && army.are_leaderless(counters))
    return fmt::format(
        "{} cannot march without a leader. Name one who is with them on the same line.",
        counters_in_words(army, counters));
  if (count_of(by) > most_waypoints)
    return fmt::format("A march can go by at most {} named places.", most_waypoints);
  if (speed_of(setting, army, seen.force(), counters) == 0)
    return std::string("A counter with a speed of 0 cannot march.");
  const Troops troops = travelling_as(army, seen.force(), counters);
  March march{std::move(counters), {}, by};
  by.push_back(goal);
  Place from = seen.force()[march.counters.at(0)].place.value();
  for (const Place next : by) {
    const Ways ways(setting, {from}, {seen.side(), troops, {}, next, seen.ground().cut});
    if (!ways.reach(next)) return no_way(seen, march.counters, from, next);
    std::ranges::copy(ways.way_to(from = next), std::back_inserter(march.way));
    march.effort += ways.effort();
  }
  if (count_of(march.way) > longest_way)
    return fmt::format("A march can take at most {} routes.", longest_way);
  return march;
}

int marches_begun(const View& seen, const Order& order) {
  std::map<int, std::set<std::pair<Place, Place>>> begun;
  const auto count = [&](int turn, Counter first, const std::vector<Route>& way) {
    const Place from = seen.force()[first].place.value();
    begun[turn].emplace(from, places_along(*seen.setting, from, way).back());
  };
  Force waiting = seen.force();
  waiting.halt(order.halts);
  for (const March& march : order.marches) {
    if (column_making(march, seen.force(), seen.turn) != nullptr) continue;
    count(march.sets_out.value_or(seen.turn), march.counters.at(0), march.way);
    waiting.halt(march.counters);
  }
  for (const Column& column : waiting.columns) {
    if (column.sets_out >= seen.turn) count(*column.sets_out, column.counters.at(0), column.way);
  }
  int most = 0;
  for (const auto& [turn, marches] : begun) most = std::max(most, count_of(marches));
  return most;
}

Checked<Order> check_order(const View& seen, const Commands& commands) {
  if (seen.stage == Stage::table) return check_results(seen, commands);
  Order order;
  if (auto refusal = add_reorganising(seen, commands, order)) return std::move(*refusal);
  const Reorganised now(seen, order);
  for (const auto add :
       {add_tasks, add_answers, add_standing_orders, add_spending, add_marches, check_marches}) {
    if (auto refusal = add(*now, commands, order)) return std::move(*refusal);
  }
  return order;
}

}  // namespace sealed::campaign
