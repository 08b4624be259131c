#include "games/campaign/army.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/files/names.hpp"
#include "engine/orders/words.hpp"

namespace sealed::campaign {

void Army::call_the_roll() {
  counters_by_id.clear();
  for (auto& [id, group] : groups) group.counters.clear();
  for (const Counter counter : counters.numbers()) {
    const CounterInfo& info = counters[counter];
    if (info.has_joined_another) continue;
    counters_by_id.emplace(info.id, counter);
    if (!info.group.empty()) groups.at(info.group).counters.push_back(counter);
  }
}

bool Army::has_something_called(const std::string& name) const {
  const std::array spellings{spelling_of(name), spelling_of(id_from(name))};
  const auto clashes = [&](const auto& other) {
    return includes(spellings, spelling_of(other.id)) ||
           includes(spellings, spelling_of(other.name));
  };
  return is_one_of(id_from(name), {everybody, "everyone", "everybody", "everything"}) ||
         std::ranges::any_of(std::views::values(groups), clashes) ||
         std::ranges::any_of(counters, [&](const CounterInfo& each) {
           return !each.has_joined_another && clashes(each);
         });
}

std::optional<std::string> objection_to_name(const std::string& name, const Army& army,
                                             const SideFacts& side) {
  if (spelling_of(id_from(name)).empty())
    return "The new counter needs a name with a letter or a figure in it.";
  if (count_characters(name) > longest_name)
    return fmt::format("A name can have at most {} characters.", longest_name);
  if (!army.has_something_called(name)) return std::nullopt;
  return fmt::format("The {} side has something called {} already. Choose another name.", side.name,
                     quoted_extract(name));
}

}  // namespace sealed::campaign
