#include "base/duration.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace sealed {
namespace {

struct Unit {
  std::string_view name;
  std::string_view abbreviation;
  std::chrono::seconds length;
};

constexpr std::array<Unit, 4> units{{{"week", "wk", std::chrono::weeks(1)},
                                     {"day", "d", std::chrono::days(1)},
                                     {"hour", "hr", std::chrono::hours(1)},
                                     {"minute", "min", std::chrono::minutes(1)}}};

const Unit& unit_for(std::chrono::seconds duration) {
  return *std::find_if(units.begin(), units.end() - 1, [&](const Unit& unit) {
    return duration % unit.length == std::chrono::seconds::zero();
  });
}

}  // namespace

std::optional<std::chrono::seconds> read_duration(std::string_view text) {
  const std::string typed = single_line(fold(text));
  const auto digits = std::min(typed.find_first_not_of("0123456789"), typed.size());
  const auto count = to_integer(typed.substr(0, digits));
  std::string word = single_line(typed.substr(digits));
  if (word.size() > 2 && word.ends_with('s')) word.pop_back();
  for (const Unit& unit : units) {
    if (count && (word == unit.name || word == unit.abbreviation || word == unit.name.substr(0, 1)))
      return *count * unit.length;
  }
  return std::nullopt;
}

std::string write_duration(std::chrono::seconds duration) {
  const Unit& unit = unit_for(duration);
  return fmt::format("{}{}", duration / unit.length, unit.name.front());
}

std::string duration_in_words(std::chrono::seconds duration) {
  const Unit& unit = unit_for(duration);
  return counted(static_cast<int>(duration / unit.length), unit.name);
}

}  // namespace sealed
