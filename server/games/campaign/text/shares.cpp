#include "games/campaign/text/shares.hpp"

#include <algorithm>

#include "games/campaign/text/spending.hpp"
#include "games/campaign/text/tasks.hpp"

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
  for (const auto& [place, stack] : seen.force().stacks()) {
    if ((*seen.setting)[place].fort > 0 && !covers(stack)) seen.left_to_others.push_back(place);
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
  const auto is_an_assault = [](const Task& each) {
    return each.job == Job::storm || each.job == Job::sally;
  };
  if (std::ranges::any_of(tasks_open_to(seen), is_an_assault)) return true;
  return std::ranges::any_of(seen.army().counters.numbers(), [&](Counter counter) {
    const CounterState& state = seen.force()[counter];
    const bool can_deploy = state.due_at && seen.army()[counter].has_a_choice();
    return can_raise(seen, counter) ||
           (seen.commands(counter) &&
            (seen.stage == Stage::deployment ? can_deploy : state.place.has_value()));
  });
}

}  // namespace sealed::campaign
