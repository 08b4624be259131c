#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/files/names.hpp"
#include "engine/orders/forms.hpp"
#include "games/campaign/text/words.hpp"

namespace sealed::campaign {

// Places and counters as the fields of a prompt, and back again.

inline constexpr const char* is_the_commanders =
    "That is for the whole side, so only its commander can order it.";

inline Field sorted(Field field) {
  if (!std::ranges::is_sorted(field.options)) std::ranges::sort(field.options);
  field.sorted = true;
  field.verbatim = field.kind == FieldKind::several_of;
  return field;
}

template <class Places>
Field place_among(std::string name, std::string lead, const Setting& setting,
                  const Places& places) {
  std::vector<std::string> ids;
  ids.reserve(std::ranges::size(places));
  for (const Place place : places) ids.push_back(setting[place].id);
  return sorted(one_of(std::move(name), std::move(lead), place_noun, std::move(ids)));
}

/// One of the counters that pass the test.
template <class Test>
Field counter_that(std::string name, std::string lead, const Army& army, Test test) {
  std::vector<std::string> ids;
  for (const auto& [id, counter] : army.counters_by_id) {
    if (test(counter)) ids.push_back(id);
  }
  return sorted(one_of(std::move(name), std::move(lead), counter_noun, std::move(ids)));
}

/// Any of those, their groups, and "all".
template <class Test>
Field counters_that(const Army& army, Test test) {
  std::vector<std::string> ids = counter_that("", "", army, test).options;
  ids.emplace_back(everybody);
  for (const auto& [id, group] : army.groups) {
    if (std::ranges::any_of(group.counters, test)) ids.push_back(id);
  }
  return sorted(several_of("counters", "", counter_noun, std::move(ids)));
}

/// Adds a choice that is never guessed from words that lack its verb.
inline void offer(Prompt& prompt, std::string verb, std::vector<Field> fields) {
  prompt.choices.push_back(repeating(std::move(verb), std::move(fields)));
  prompt.choices.back().needs_its_verb = true;
}

inline Place place_in(const View& seen, const Command& command, const std::string& field) {
  return seen.setting->places_by_id.at(command.id(field));
}

/// By its id, or by the name that the same order gives it.
inline std::optional<Counter> counter_called(const Army& army, const std::string& id) {
  const auto found = army.counters_by_id.find(is_new_name(id) ? id_from(name_in(id)) : id);
  return found == army.counters_by_id.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace sealed::campaign
