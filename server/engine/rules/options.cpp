#include "engine/rules/options.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/duration.hpp"
#include "base/text.hpp"
#include "engine/orders/words.hpp"

namespace sealed {
namespace {

std::optional<std::string> read_value(const OptionSpec& spec, const std::string& typed) {
  for (const OptionChoice& choice : spec.choices) {
    if (spelling_of(choice.id) == spelling_of(typed)) return choice.id;
  }
  if (const auto time = spec.duration ? read_duration(typed) : std::nullopt) {
    const auto minutes = std::chrono::floor<std::chrono::minutes>(*time).count();
    if (minutes >= spec.min && minutes <= spec.max) return write_duration(*time);
  }
  const auto number = to_integer(single_line(typed));
  if (!spec.choices.empty() || !number || number < spec.min || number > spec.max) {
    return std::nullopt;
  }
  return std::to_string(*number);
}

std::string values_in_words(const OptionSpec& spec) {
  if (spec.duration) {
    return fmt::format("{}, or a time from {} to {} such as 36h", spec.choices.front().id,
                       duration_in_words(std::chrono::minutes(spec.min.value())),
                       duration_in_words(std::chrono::minutes(spec.max.value())));
  }
  if (spec.choices.empty()) {
    return fmt::format("a whole number from {} to {}", spec.min.value_or(0), spec.max.value_or(0));
  }
  std::vector<std::string> ids;
  ids.reserve(spec.choices.size());
  for (const OptionChoice& choice : spec.choices) ids.push_back(choice.id);
  return list_in_words(ids, "or");
}

std::string unknown_option(const std::vector<OptionSpec>& specs, const std::string& id) {
  std::vector<std::string> ids;
  ids.reserve(specs.size());
  for (const OptionSpec& spec : specs) ids.push_back(spec.id);
  const std::string hint = did_you_mean(id, ids);
  return fmt::format("There is no option {}.{}", quoted_extract(id),
                     hint.empty() ? fmt::format(" The options are {}.", list_in_words(ids)) : hint);
}

std::string default_of(const OptionSpec& spec, const Options& settled) {
  const auto& by = spec.default_by;
  return by ? std::to_string(by->values.at(settled.at(by->option))) : spec.default_;
}

}  // namespace

Result<Options, std::string> settle_options(const std::vector<OptionSpec>& specs,
                                            const Options& given, bool two_people) {
  Options settled;
  for (const auto& [id, typed] : given) {
    const auto spec = std::ranges::find(specs, fold(id), &OptionSpec::id);
    if (spec == specs.end()) return unknown_option(specs, id);
    const auto value = read_value(*spec, typed);
    if (!value) {
      return fmt::format("The option “{}” must be {}, not {}.", spec->id, values_in_words(*spec),
                         quoted_extract(typed));
    }
    settled[spec->id] = *value;
  }
  for (const OptionSpec& spec : specs) {
    const bool other = two_people && !spec.default_for_two.empty();
    settled.emplace(spec.id, other ? spec.default_for_two : default_of(spec, settled));
  }
  return settled;
}

Options notable_options(const std::vector<OptionSpec>& specs, const Options& settled) {
  Options notable = settled;
  for (const OptionSpec& spec : specs) {
    if (!spec.group.empty() && settled.at(spec.id) == default_of(spec, settled))
      notable.erase(spec.id);
  }
  return notable;
}

}  // namespace sealed
