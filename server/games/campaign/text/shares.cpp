#include "games/campaign/text/shares.hpp"

#include <algorithm>
#include "games/campaign/text/order_check.hpp"

namespace sealed::campaign {

std::vector<Formation> formations_in(const Army& army) {
  std::vector<Formation> formations;
  formations.reserve(army.groups.size());
  for (const auto& [id, group] : army.groups) formations.push_back({id, group.name});
  return formations;
}

View within(View seen, const Remit& remit) {
  const auto covers = [&](const std::vector<Counter>& counters) {
    const auto are_in = [&](const Remit::Groups& groups) {
      return std::ranges::all_of(
          counters, [&](Counter counter) { return includes(groups, seen.army()[counter].group); });
    };
    return remit.is_the_rest() ? std::ranges::none_of(remit.others, are_in) : are_in(remit.groups);
  };
  seen.leads = remit.is_the_rest();
  for (const Counter counter : seen.army().counters.numbers())
    seen.commanded.push_back(covers({counter}));
  for (const Contact& contact : seen.contacts) {
    if (!covers(seen.force().stack_at(contact.place))) seen.left_to_others.push_back(contact.place);
  }
  return seen;
}

bool has_a_say(const View& seen) {
  if (seen.stage == Stage::contacts) {
    return std::ranges::any_of(seen.contacts, [&](const Contact& contact) {
      return seen.answers_for(contact.place) &&
             seen.force().standing_order_at(contact.place) == OnContact::ask;
    });
  }
  return std::ranges::any_of(seen.army().counters.numbers(), [&](Counter counter) {
    const CounterState& state = seen.force()[counter];
    const bool can_deploy = state.due_at && seen.army()[counter].has_a_choice();
    return seen.commands(counter) &&
           (seen.stage == Stage::deployment ? can_deploy : state.place.has_value());
  });
}

Commands share_of(const View& seen, Order order) {
  const auto is_anothers = [&](Counter counter) { return !seen.commands(counter); };
  // A group takes in counters that have no choice, which cannot be named by themselves.
  std::erase_if(order.deployments, [&](const auto& each) {
    return is_anothers(each.first) || !seen.army()[each.first].has_a_choice();
  });
  for (March& march : order.marches) std::erase_if(march.counters, is_anothers);
  std::erase_if(order.marches, [](const March& march) { return march.counters.empty(); });
  std::erase_if(order.halts, is_anothers);
  std::erase_if(order.answers, [&](const auto& each) { return !seen.answers_for(each.first); });
  std::erase_if(order.on_contact_for, [&](const auto& each) { return is_anothers(each.first); });
  if (!seen.leads) order.on_contact.reset();
  Commands commands = commands_for(seen, order);
  std::erase_if(commands, [](const Command& command) { return command.verb == "hold"; });
  return commands;
}

}  // namespace sealed::campaign
