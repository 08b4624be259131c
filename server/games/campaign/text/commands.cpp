#include "games/campaign/text/commands.hpp"

#include <algorithm>

#include "engine/match/results.hpp"
#include "games/campaign/text/fields.hpp"
#include "games/campaign/text/reorganising.hpp"
#include "games/campaign/text/standing.hpp"
#include "games/campaign/text/tasks.hpp"
#include "games/campaign/ways.hpp"

namespace sealed::campaign {
namespace {

class CommandWriter {
 public:
  /// The view has been reorganised, and by an order that may have had more in it.
  CommandWriter(const View& seen, const Order& whole) : seen_(&seen), whole_(&whole) {}

  Commands write(const Order& order) {
    add_commands_to_reorganise(seen_->army(), *whole_, order, commands_);
    for (const auto& [place, counters] : by_answer(order.deployments))
      commands_.push_back({"deploy", {{"counters", named(counters)}, {"place", named(place)}}});
    for (const March& march : order.marches) add_march(march);
    if (!order.halts.empty()) commands_.push_back({"halt", {{"counters", named(order.halts)}}});
    for (const auto& [place, answer] : order.answers) add_answer(place, answer);
    for (const Task& task : order.tasks) commands_.push_back(command_for(setting(), task));
    for (const auto& [counter, place] : order.recruits)
      commands_.push_back({"raise", {{"counter", named({counter})}, {"place", named(place)}}});
    for (const auto& [counter, strength] : order.reinforcements)
      commands_.push_back(
          {"reinforce", {{"counter", named({counter})}, {"strength", {.number = strength}}}});
    for (const TableBattle& table : seen_->table) {
      if (order.verdicts.contains(table.battle.place))
        add_verdict(table, order.verdicts.at(table.battle.place));
    }
    if (commands_.empty())
      commands_.push_back({std::string(seen_->stage == Stage::table ? quick_verb : "hold")});
    add_standing_orders(order);
    return std::move(commands_);
  }

 private:
  const Setting& setting() const { return *seen_->setting; }

  Argument named(Place place) const { return naming(setting()[place].id); }
  Argument named(const std::vector<Counter>& counters) const {
    Argument argument;
    for (const Counter counter : counters)
      argument.ids.push_back(id_in_order(seen_->army(), *whole_, counter));
    return argument;
  }

  void add_march(const March& march) {
    const Place from = seen_->force()[march.counters.at(0)].place.value();
    Command& move = commands_.emplace_back(
        Command{march.forced ? forced_march_verb : "move",
                {{"counters", named(march.counters)},
                 {"to", named(places_along(setting(), from, march.way).back())}}});
    for (const Place place : march.by) move.arguments["by"].ids.push_back(setting()[place].id);
    if (march.sets_out) move.arguments["turn"].number = march.sets_out;
  }

  void add_answer(Place place, const Answer& answer) {
    Command& line = commands_.emplace_back(Command{answer.retreats   ? "retreat"
                                                   : answer.shelters ? "shelter"
                                                                     : "stand",
                                                   {{"place", named(place)}}});
    if (answer.to) line.arguments["to"] = named(*answer.to);
  }

  void add_verdict(const TableBattle& table, const Verdict& verdict) {
    Command& first = commands_.emplace_back(
        Command{verdict.winner ? "winner" : "undecided", {{"battle", named(table.battle.place)}}});
    if (verdict.winner) first.arguments["side"] = naming(setting()[*verdict.winner].id);
    for (const Unit& unit : table.units) {
      const auto loss = verdict.losses[unit.side].find(unit.counter);
      if (loss != verdict.losses[unit.side].end())
        commands_.push_back(
            {"losses", {{"unit", naming(unit.id)}, {"strength", {.number = loss->second}}}});
    }
  }

  void add_standing_orders(const Order& order) {
    if (order.on_contact)
      commands_.push_back({standing_verb, {{"answer", naming(name_of(*order.on_contact))}}});
    for (const auto& [answer, counters] : by_answer(order.on_contact_for))
      commands_.push_back(
          {standing_verb, {{"answer", naming(name_of(answer))}, {"counters", named(counters)}}});
    for (const auto& [gives_it, counters] : by_answer(order.support))
      commands_.push_back(
          {gives_it ? support_verb : no_support_verb, {{"counters", named(counters)}}});
  }

  const View* seen_;
  const Order* whole_;
  Commands commands_;
};

/// The view has been reorganised by the order.
Order cut_to_remit(const View& seen, Order order) {
  const auto is_anothers = [&](Counter counter) { return !seen.commands(counter); };
  const auto is_for_another = [&](const auto& each) { return is_anothers(each.first); };
  std::erase_if(order.detachments, [&](const Detachment& each) { return is_anothers(each.from); });
  std::erase_if(order.joinings, [&](const Joining& each) {
    return is_anothers(each.counter) || is_anothers(each.to);
  });
  // A group takes in counters that have no choice, which cannot be named by themselves.
  std::erase_if(order.deployments, [&](const auto& each) {
    return is_anothers(each.first) || !seen.army()[each.first].has_a_choice();
  });
  for (March& march : order.marches) std::erase_if(march.counters, is_anothers);
  std::erase_if(order.marches, [](const March& march) { return march.counters.empty(); });
  std::erase_if(order.halts, is_anothers);
  std::erase_if(order.answers, [&](const auto& each) { return !seen.answers_for(each.first); });
  std::erase_if(order.attachments, is_for_another);
  std::erase_if(order.on_contact_for, is_for_another);
  std::erase_if(order.support, is_for_another);
  std::erase_if(order.reinforcements, is_for_another);
  std::erase_if(order.tasks,
                [open = tasks_open_to(seen)](const Task& task) { return !includes(open, task); });
  if (seen.leads) return order;
  order.on_contact.reset();
  order.recruits.clear();
  return order;
}

}  // namespace

Commands commands_for(const View& seen, const Order& order) {
  return CommandWriter(*Reorganised(seen, order), order).write(order);
}

Commands share_of(const View& seen, const Order& order) {
  const Reorganised now(seen, order);
  Commands commands = CommandWriter(*now, order).write(cut_to_remit(*now, order));
  std::erase_if(commands, [](const Command& command) { return command.verb == "hold"; });
  return commands;
}

}  // namespace sealed::campaign
