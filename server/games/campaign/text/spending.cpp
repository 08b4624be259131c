#include "games/campaign/text/spending.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "games/campaign/file/reading.hpp"
#include "games/campaign/rules/recruits.hpp"
#include "games/campaign/text/fields.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

std::optional<std::string> against_raising(const View& seen, Counter counter,
                                           std::optional<Place> place = {}) {
  const CounterInfo& info = seen.army()[counter];
  if (!seen.force()[counter].in_pool) return fmt::format("{} is not in your pool.", info.name);
  if (!seen.leads) return is_the_commanders;
  if (seen.turn == seen.setting->turns) return "The campaign ends before anybody could arrive.";
  if (info.arrives > seen.turn + 1)
    return fmt::format("{} cannot be raised until turn {}.", info.name, info.arrives - 1);
  if (info.price > seen.force().treasury)
    return fmt::format("The price of {} is {}, and you have {}.", info.name, info.price.value(),
                       seen.force().treasury);
  const std::vector<Place> places = places_to_raise(seen, counter);
  if (places.empty())
    return fmt::format("You hold no depot or capital at which {} could be raised.", info.name);
  if (!place || includes(places, *place)) return std::nullopt;
  return fmt::format("Recruits come to a depot or capital that you hold. For {}, that is {}.",
                     info.name, places_in_words(*seen.setting, places, "or"));
}

std::optional<std::string> against_reinforcing(const View& seen, Counter counter) {
  const CounterInfo& info = seen.army()[counter];
  const CounterState& state = seen.force()[counter];
  if (!is_troops(info.kind) || !state.place || !seen.commands(counter))
    return "Replacements are for troops of yours that are on the map.";
  if (state.strength >= info.strength)
    return fmt::format("{}: at full strength already.", info.name);
  if (state.inside || state.aboard)
    return fmt::format("No replacements can reach {} {}.", info.name,
                       state.inside ? "under siege" : "at sea");
  return std::nullopt;
}

std::optional<std::string> add_purchase(const View& seen, const Command& command, Order& order) {
  const auto counter = counter_called(seen.army(), command.id("counter"));
  if (!counter) return "With this order, that counter joins another.";
  const CounterInfo& info = seen.army()[*counter];
  const bool raises = command.verb == "raise";
  if (auto objection = raises ? against_raising(seen, *counter, place_in(seen, command, "place"))
                              : against_reinforcing(seen, *counter))
    return objection;
  if (order.recruits.contains(*counter) || order.reinforcements.contains(*counter))
    return fmt::format("Another line spends on {}. Keep one of the two.", info.name);
  if (raises) {
    order.recruits[*counter] = place_in(seen, command, "place");
  } else {
    order.reinforcements[*counter] =
        std::min(command.number("strength"), info.strength - seen.force()[*counter].strength);
  }
  const std::int64_t cost = cost_of(*seen.setting, seen.army(), order);
  if (cost <= seen.force().treasury) return std::nullopt;
  return fmt::format("With this line the order costs {}, and you have {}.", cost,
                     seen.force().treasury);
}

}  // namespace

std::vector<Place> places_to_raise(const View& seen, Counter counter) {
  const Setting& setting = *seen.setting;
  const CounterInfo& info = seen.army()[counter];
  std::vector<Place> places = bases_of(setting, seen.ground(), seen.side());
  std::erase_if(places, [&](Place place) {
    const bool suits =
        info.kind != Kind::ship || std::ranges::any_of(setting.exits[place], [&](Exit exit) {
          return setting[exit.route].admits(seen.side(), Troops(Kind::ship));
        });
    return !suits || seen.intelligence.owners[place] != seen.side() ||
           !seen.force().garrison_of(place).empty();
  });
  return places;
}

bool can_raise(const View& seen, Counter counter) {
  return seen.stage == Stage::marches && seen.force()[counter].in_pool &&
         !against_raising(seen, counter);
}

void offer_spending(const View& seen, Prompt& prompt) {
  const Setting& setting = *seen.setting;
  const Force& force = seen.force();
  if (setting.uses.pools) {
    std::set<Place> places;
    std::optional<Counter> cheapest;
    Field recruit = counter_that("counter", "", seen.army(), [&](Counter each) {
      if (force[each].in_pool &&
          (!cheapest || seen.army()[each].price < seen.army()[*cheapest].price))
        cheapest = each;
      if (!can_raise(seen, each)) return false;
      for (const Place place : places_to_raise(seen, each)) places.insert(place);
      return true;
    });
    if (places.empty()) {
      prompt.withheld.push_back({"raise", cheapest ? "You can raise nobody now. " +
                                                         against_raising(seen, *cheapest).value()
                                                   : "You have nobody left to raise."});
    } else {
      offer(prompt, "raise",
            fields_of(std::move(recruit), place_among("place", "at", setting, places)));
    }
  }
  const auto price = setting.rules.replacements;
  if (!price) return;
  Field weak = counter_that("counter", "", seen.army(), [&](Counter each) {
    return force[each].strength < seen.army()[each].strength && !against_reinforcing(seen, each);
  });
  if (weak.options.empty() || force.treasury < price) {
    prompt.withheld.push_back(
        {"reinforce", weak.options.empty()
                          ? "You have no troops below full strength that replacements can reach."
                          : fmt::format("Each point of strength costs {}, and you have {}.", *price,
                                        force.treasury)});
  } else {
    offer(prompt, "reinforce",
          fields_of(std::move(weak), number_between("strength", "by", 1, most_strength)));
  }
}

std::optional<std::string> explain_spending(const View& seen, const Command& command) {
  const auto counter =
      command.has("counter") ? counter_called(seen.army(), command.id("counter")) : std::nullopt;
  if (!counter) return std::nullopt;
  if (command.verb == "reinforce") return against_reinforcing(seen, *counter);
  return against_raising(
      seen, *counter,
      command.has("place") ? std::optional(place_in(seen, command, "place")) : std::nullopt);
}

std::optional<Refusal> add_spending(const View& seen, const Commands& commands, Order& order) {
  for (const Command& command : commands) {
    if (command.verb != "raise" && command.verb != "reinforce") continue;
    if (auto objection = add_purchase(seen, command, order))
      return Refusal{std::move(*objection), command.line};
  }
  return std::nullopt;
}

std::vector<std::string> spending_in_words(const View& seen, const Order& order) {
  const Army& army = seen.army();
  std::vector<std::string> sentences;
  sentences.reserve(order.recruits.size() + order.reinforcements.size());
  for (const auto& [counter, place] : order.recruits)
    sentences.push_back(fmt::format("Raise {} at {} for {}, to arrive next turn.",
                                    army[counter].name, (*seen.setting)[place].name,
                                    army[counter].price.value()));
  for (const auto& [counter, strength] : order.reinforcements)
    sentences.push_back(
        fmt::format("Reinforce {} by {}, for {}.", army[counter].name, strength,
                    std::int64_t{strength} * seen.setting->rules.replacements.value()));
  return sentences;
}

}  // namespace sealed::campaign
