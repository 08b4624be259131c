#include "games/campaign/text/claims.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/campaign/text/fields.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {

Checked<Claims::Obedience> Claims::among(const View& seen, const Commands& commands,
                                         std::initializer_list<std::string_view> verbs) {
  Claims claims(seen);
  for (const Command& command : commands) {
    if (!command.has("counters") || !is_one_of(command.verb, verbs)) continue;
    if (auto refusal = claims.add(command)) return std::move(*refusal);
  }
  return claims.settle();
}

std::optional<Refusal> Claims::add(const Command& command) {
  const Army& army = seen_->army();
  const bool at_a_place = command.has("from");
  for (const std::string& id : command.ids("counters")) {
    if (const auto one = counter_called(army, id)) {
      if (auto reason = why_not(*one, command)) return Refusal{std::move(*reason), command.line};
      claim({*one}, {Naming::itself, &command});
      continue;
    }
    const bool is_all = id == everybody;
    if (!is_all && !army.groups.contains(id))
      return Refusal{fmt::format("With this order, there is no counter called {}.",
                                 is_new_name(id) ? name_in(id) : seen_->words->name(id)),
                     command.line};
    const std::vector<Counter> some = gathered_by(id, command);
    if (some.empty()) return Refusal{nobody_fits(id, command), command.line};
    claim(some, {is_all ? (at_a_place ? Naming::all_at_a_place : Naming::all)
                        : (at_a_place ? Naming::group_at_a_place : Naming::group),
                 &command});
  }
  return std::nullopt;
}

std::vector<Counter> Claims::gathered_by(const std::string& id, const Command& command) const {
  const Army& army = seen_->army();
  std::vector<Counter> some =
      id == everybody ? army.counters.list_of_numbers() : army.groups.at(id).counters;
  std::erase_if(some, [&, fits = fitting(command)](Counter counter) {
    return !seen_->commands(counter) || !fits(counter);
  });
  return some;
}

Checked<Claims::Obedience> Claims::settle() const {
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

std::function<bool(Counter)> Claims::fitting(const Command& command) const {
  const Force& force = seen_->force();
  const Army& army = seen_->army();
  const auto place_at = [&](const char* field) {
    return command.has(field) ? std::optional(place_in(*seen_, command, field)) : std::nullopt;
  };
  if (command.verb == "deploy") {
    return [&, place = place_at("place")](Counter counter) {
      return force[counter].due_at && (!place || includes(army[counter].at, *place));
    };
  }
  const bool marches = is_one_of(command.verb, {"move", forced_march_verb});
  if (!marches && command.verb != "halt")
    return [&](Counter counter) { return force[counter].is_in_play(); };
  return [&, marches, from = place_at("from")](Counter counter) {
    return force[counter].place && (!from || force[counter].place == from) &&
           (!marches || army[counter].speed > 0);
  };
}

std::optional<std::string> Claims::why_not(Counter counter, const Command& command) const {
  if (fitting(command)(counter)) return std::nullopt;
  const CounterInfo& info = seen_->army()[counter];
  const Setting& setting = *seen_->setting;
  if (command.verb == "deploy")
    return fmt::format("{} can begin only at {}.", info.name,
                       places_in_words(setting, info.at, "or"));
  const Place place = seen_->force()[counter].place.value();
  if (!command.has("from") || place_in(*seen_, command, "from") == place)
    return fmt::format("With a speed of 0, {} can never leave {}.", info.name, setting[place].name);
  return fmt::format("You have {} at {}, not at {}.", info.name, setting[place].name,
                     setting[place_in(*seen_, command, "from")].name);
}

std::string Claims::nobody_fits(const std::string& id, const Command& command) const {
  const bool deploys = command.verb == "deploy";
  const std::string whose = id == everybody ? "yours" : seen_->army().groups.at(id).name;
  if (!deploys && !command.has("from")) return fmt::format("No counter of {} can do that.", whose);
  const Place place = place_in(*seen_, command, deploys ? "place" : "from");
  const bool is_fixed = !deploys && !gathered_by(id, {"halt", command.arguments}).empty();
  return fmt::format("No counter of {} {} {}.", whose,
                     deploys    ? "can begin at"
                     : is_fixed ? "can leave"
                                : "is at",
                     (*seen_->setting)[place].name);
}

void Claims::claim(const std::vector<Counter>& counters, Claim claim) {
  for (const Counter counter : counters) {
    std::vector<Claim>& claims = claims_[counter];
    if (!claims.empty() && claim.naming < claims[0].naming) claims.clear();
    if (claims.empty() ||
        (claim.naming == claims[0].naming && claim.command != claims.back().command))
      claims.push_back(claim);
  }
}

std::vector<std::string> members_of(const View& seen, const Command& command,
                                    const std::string& id) {
  if (id != everybody && !seen.army().groups.contains(id)) return {id};
  std::vector<std::string> ids;
  for (const Counter counter : Claims(seen).gathered_by(id, command))
    ids.push_back(seen.army()[counter].id);
  return ids;
}

}  // namespace sealed::campaign
