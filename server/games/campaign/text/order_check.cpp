#include "games/campaign/text/order_check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>

#include "base/text.hpp"
#include "engine/match/results.hpp"
#include "engine/orders/forms.hpp"
#include "games/campaign/text/results.hpp"
#include "games/campaign/text/standing.hpp"
#include "games/campaign/ways.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

// Each leg is a search of the map, and each route is saved every turn.
constexpr int most_legs = 800;
constexpr int longest_way = 1200;

Place place_in(const View& seen, const Command& command, const std::string& field) {
  return seen.setting->places_by_id.at(command.id(field));
}

/// How a line names a counter. Where several lines name one, the narrowest is obeyed.
enum class Naming : std::uint8_t { itself, group_at_a_place, group, all_at_a_place, all };

struct Claim {
  Naming naming;
  const Command* command;
};

/// Works out which line each counter obeys.
class Claims {
 public:
  explicit Claims(const View& seen) : seen_(&seen) {}

  std::optional<Refusal> add(const Command& command) {
    const Army& army = seen_->army();
    const bool at_a_place = command.has("from");
    for (const std::string& id : command.ids("counters")) {
      if (const auto one = army.counters_by_id.find(id); one != army.counters_by_id.end()) {
        if (auto reason = why_not(one->second, command))
          return Refusal{std::move(*reason), command.line};
        claim({one->second}, {Naming::itself, &command});
        continue;
      }
      const bool is_all = id == everybody;
      const std::vector<Counter> some = gathered_by(id, command);
      if (some.empty()) return Refusal{nobody_fits(id, command), command.line};
      claim(some, {is_all ? (at_a_place ? Naming::all_at_a_place : Naming::all)
                          : (at_a_place ? Naming::group_at_a_place : Naming::group),
                   &command});
    }
    return std::nullopt;
  }

  /// Those of a group, or of the whole army, that the command can be for.
  std::vector<Counter> gathered_by(const std::string& id, const Command& command) const {
    const Army& army = seen_->army();
    std::vector<Counter> some =
        id == everybody ? army.counters.list_of_numbers() : army.groups.at(id).counters;
    std::erase_if(some, [&, fits = fitting(command)](Counter counter) {
      return !seen_->commands(counter) || !fits(counter);
    });
    return some;
  }

  /// The counters that obey each line, by the place where they are.
  using Obedience = std::map<std::pair<const Command*, Place>, std::vector<Counter>>;

  Checked<Obedience> settle() const {
    Obedience obeying;
    for (const auto& [counter, claims] : claims_) {
      if (claims.size() > 1) {
        return Refusal{fmt::format("Line {} already has an order for {}. Keep one of the two.",
                                   claims[0].command->line, seen_->army()[counter].name),
                       claims[1].command->line};
      }
      obeying[{claims[0].command, seen_->force()[counter].place.value_or(Place{})}].push_back(
          counter);
    }
    return obeying;
  }

 private:
  std::function<bool(Counter)> fitting(const Command& command) const {
    const Force& force = seen_->force();
    if (command.verb == "deploy" && !command.has("place"))
      return [&](Counter counter) { return force[counter].due_at.has_value(); };
    if (command.verb == "deploy") {
      return [&, place = place_in(*seen_, command, "place")](Counter counter) {
        return force[counter].due_at && includes(seen_->army()[counter].at, place);
      };
    }
    if (command.verb == standing_verb)
      return [&](Counter counter) { return force[counter].is_in_play(); };
    if (!command.has("from"))
      return [&](Counter counter) { return force[counter].place.has_value(); };
    return [&, from = place_in(*seen_, command, "from")](Counter counter) {
      return force[counter].place == from;
    };
  }

  std::optional<std::string> why_not(Counter counter, const Command& command) const {
    if (fitting(command)(counter)) return std::nullopt;
    const CounterInfo& info = seen_->army()[counter];
    const Setting& setting = *seen_->setting;
    if (command.verb == "deploy")
      return fmt::format("{} can begin only at {}.", info.name,
                         places_in_words(setting, info.at, "or"));
    return fmt::format("You have {} at {}, not at {}.", info.name,
                       setting[seen_->force()[counter].place.value()].name,
                       setting[place_in(*seen_, command, "from")].name);
  }

  std::string nobody_fits(const std::string& id, const Command& command) const {
    const bool deploys = command.verb == "deploy";
    return fmt::format(
        "No counter of {} {} at {}.", id == everybody ? "yours" : seen_->army().groups.at(id).name,
        deploys ? "can begin" : "is",
        (*seen_->setting)[place_in(*seen_, command, deploys ? "place" : "from")].name);
  }

  void claim(const std::vector<Counter>& counters, Claim claim) {
    for (const Counter counter : counters) {
      std::vector<Claim>& claims = claims_[counter];
      if (!claims.empty() && claim.naming < claims[0].naming) claims.clear();
      if (claims.empty() ||
          (claim.naming == claims[0].naming && claim.command != claims.back().command))
        claims.push_back(claim);
    }
  }

  const View* seen_;
  /// The narrowest so far.
  std::map<Counter, std::vector<Claim>> claims_;
};

std::optional<Refusal> add_marches(const View& seen, const Claims::Obedience& obeying,
                                   Order& order) {
  std::map<const Command*, std::string> idle;
  std::set<const Command*> obeyed;
  int legs = 0;
  int effort = 0;
  for (const auto& [line_and_place, counters] : obeying) {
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
      if (command->verb == "move")
        idle[command] =
            fmt::format("You have {} at {} already. To end a march, order “halt”.",
                        counters_in_words(seen.army(), counters), (*seen.setting)[from].name);
      continue;
    }
    legs += count_of(by) + 1;
    if (legs > most_legs)
      return Refusal{"This order names too many places to go by. Leave some out.", command->line};
    auto march = march_for(seen, counters, std::move(by), goal);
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
  Answer answer{command.verb == "retreat"};
  if (command.has("to")) answer.to = place_in(seen, command, "to");
  if (order.answers.emplace(place, answer).second) return std::nullopt;
  return Refusal{
      fmt::format("There are two answers for {}. Keep one of them.", (*seen.setting)[place].name),
      command.line};
}

std::optional<Refusal> add_line(const View& seen, const Command& command, Claims& claims,
                                Order& order) {
  if (command.has("counters"))
    return command.verb == standing_verb ? std::nullopt : claims.add(command);
  if (command.verb != standing_verb) return add_answer(seen, command, order);
  if (!std::exchange(order.on_contact, enum_in<OnContact>(command, "answer"))) return std::nullopt;
  return Refusal{"There are two standing orders for a contact. Keep one of them.", command.line};
}

/// A counter can have one of these as well as a march.
std::optional<Refusal> add_standing_orders_for_some(const View& seen, const Commands& commands,
                                                    Order& order) {
  Claims claims(seen);
  for (const Command& command : commands) {
    if (command.verb != standing_verb || !command.has("counters")) continue;
    if (auto refusal = claims.add(command)) return refusal;
  }
  const auto obeying = claims.settle();
  if (!obeying) return obeying.error();
  for (const auto& [line_and_place, counters] : *obeying) {
    for (const Counter counter : counters)
      order.on_contact_for[counter] = enum_in<OnContact>(*line_and_place.first, "answer");
  }
  return std::nullopt;
}

/// A bare `stand` is for every stack that has no other answer, whatever its standing order.
void stand_everywhere(const View& seen, Order& order) {
  for (const Contact& contact : seen.contacts) {
    if (seen.answers_for(contact.place) && answer_at(contact.place, order, seen.force()).retreats)
      order.answers.try_emplace(contact.place);
  }
}

Argument naming_counters(const Army& army, const std::vector<Counter>& counters) {
  Argument argument;
  for (const Counter counter : counters) argument.ids.push_back(army[counter].id);
  return argument;
}

void add_verdict(const View& seen, const TableBattle& table, const Verdict& verdict,
                 Commands& commands) {
  const Argument where = naming((*seen.setting)[table.battle.place].id);
  Command& first =
      commands.emplace_back(Command{verdict.winner ? "winner" : "undecided", {{"battle", where}}});
  if (verdict.winner) first.arguments["side"] = naming((*seen.setting)[*verdict.winner].id);
  for (const Unit& unit : table.units) {
    const auto loss = verdict.losses[unit.side].find(unit.counter);
    if (loss != verdict.losses[unit.side].end())
      commands.push_back(
          {"losses", {{"unit", naming(unit.id)}, {"strength", {.number = loss->second}}}});
  }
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
  March march{std::move(counters), {}, by};
  by.push_back(goal);
  Place from = seen.force()[march.counters.at(0)].place.value();
  for (const Place next : by) {
    const Ways ways(setting, {from}, {seen.side(), army.troops_among(march.counters), {}, next});
    if (!ways.reach(next))
      return fmt::format("No way from {} to {} is open to {}.", setting[from].name,
                         setting[next].name, counters_in_words(army, march.counters));
    std::ranges::copy(ways.way_to(from = next), std::back_inserter(march.way));
    march.effort += ways.effort();
  }
  if (count_of(march.way) > longest_way)
    return fmt::format("A march can take at most {} routes.", longest_way);
  return march;
}

int marches_begun(const View& seen, const std::vector<March>& marches) {
  std::set<std::pair<Place, Place>> begun;
  for (const March& march : marches) {
    if (column_making(march, seen.force()) != nullptr) continue;
    const Place from = seen.force()[march.counters.at(0)].place.value();
    begun.emplace(from, places_along(*seen.setting, from, march.way).back());
  }
  return count_of(begun);
}

Checked<Order> check_order(const View& seen, const Commands& commands) {
  if (seen.stage == Stage::table) return check_results(seen, commands);
  Order order;
  Claims claims(seen);
  for (const Command& command : commands) {
    if (auto refusal = add_line(seen, command, claims, order)) return std::move(*refusal);
  }
  if (auto refusal = add_standing_orders_for_some(seen, commands, order))
    return std::move(*refusal);
  const auto is_bare_stand = [](const Command& each) {
    return each.verb == "stand" && !each.has("place");
  };
  if (std::ranges::any_of(commands, is_bare_stand)) stand_everywhere(seen, order);
  const auto obeying = claims.settle();
  if (!obeying) return obeying.error();
  if (auto refusal = add_marches(seen, *obeying, order)) return std::move(*refusal);
  const auto hold = std::ranges::find(commands, "hold", &Command::verb);
  if (hold != commands.end() && !order.marches.empty())
    return Refusal{
        "“hold” begins no march, but another line does. Counters with no order stay "
        "where they are, or carry on.",
        hold->line};
  const auto most = seen.setting->rules.marches;
  if (const int begun = most ? marches_begun(seen, order.marches) : 0; most && begun > *most)
    return Refusal{fmt::format("You may begin {} in a turn, and this begins {}.",
                               counted(*most, "march", "marches"), begun)};
  return order;
}

Commands commands_for(const View& seen, const Order& order) {
  const Setting& setting = *seen.setting;
  Commands commands;
  std::map<Place, std::vector<Counter>> deployed;
  for (const auto& [counter, place] : order.deployments) deployed[place].push_back(counter);
  for (const auto& [place, counters] : deployed)
    commands.push_back({"deploy",
                        {{"counters", naming_counters(seen.army(), counters)},
                         {"place", naming(setting[place].id)}}});
  for (const March& march : order.marches) {
    const Place from = seen.force()[march.counters.at(0)].place.value();
    Command& move = commands.emplace_back(
        Command{"move",
                {{"counters", naming_counters(seen.army(), march.counters)},
                 {"to", naming(setting[places_along(setting, from, march.way).back()].id)}}});
    for (const Place place : march.by) move.arguments["by"].ids.push_back(setting[place].id);
  }
  if (!order.halts.empty())
    commands.push_back({"halt", {{"counters", naming_counters(seen.army(), order.halts)}}});
  for (const auto& [place, answer] : order.answers) {
    Command& line = commands.emplace_back(
        Command{answer.retreats ? "retreat" : "stand", {{"place", naming(setting[place].id)}}});
    if (answer.to) line.arguments["to"] = naming(setting[*answer.to].id);
  }
  for (const TableBattle& table : seen.table) {
    if (order.verdicts.contains(table.battle.place))
      add_verdict(seen, table, order.verdicts.at(table.battle.place), commands);
  }
  if (commands.empty())
    commands.push_back({std::string(seen.stage == Stage::table ? quick_verb : "hold")});
  if (order.on_contact)
    commands.push_back({standing_verb, {{"answer", naming(name_of(*order.on_contact))}}});
  for (const auto& [answer, counters] : by_answer(order.on_contact_for))
    commands.push_back({standing_verb,
                        {{"answer", naming(name_of(answer))},
                         {"counters", naming_counters(seen.army(), counters)}}});
  return commands;
}

std::vector<std::string> members_of(const View& seen, const Command& command,
                                    const std::string& id) {
  if (id != everybody && !seen.army().groups.contains(id)) return {id};
  return naming_counters(seen.army(), Claims(seen).gathered_by(id, command)).ids;
}

}  // namespace sealed::campaign
