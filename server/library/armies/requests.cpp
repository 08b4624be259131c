#include "library/armies/requests.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "library/armies/army_table.hpp"
#include "library/armies/opening.hpp"
#include "library/scenarios.hpp"
#include "protocol/limits.hpp"

namespace sealed::armies {
namespace {

struct SheetsRead {
  std::vector<Sheet> sheets;
};
BOOST_DESCRIBE_STRUCT(SheetsRead, (), (sheets))

struct CountersRead {
  std::vector<Counter> counters;
  std::vector<Finding> warnings;
};
BOOST_DESCRIBE_STRUCT(CountersRead, (), (counters, warnings))

Error unreadable(Finding why) { return with_problems({.problems = {std::move(why)}}, "table"); }

}  // namespace

Answer sheets_in(const std::string& bytes) {
  Sheets sheets = open_tables(bytes);
  if (!sheets) return unreadable({"", sheets.error()});
  return RawJson{to_json(SheetsRead{std::move(*sheets)})};
}

Answer reading_of(const std::string& request) {
  constexpr std::size_t most_words = 20;
  ReadingRequest asked;
  try {
    if (Json::count_values(request) > limits::definition_values)
      return Error{ErrorCode::too_large, "That is more than a sheet can have in it."};
    asked = Json::parse(request, Strangers::tolerated).as<ReadingRequest>();
  } catch (const JsonError& error) {
    return Error{ErrorCode::bad_request, error.what()};
  }
  if (asked.sides.size() > 2 || std::max(asked.kinds.size(), asked.qualities.size()) > most_words)
    return Error{ErrorCode::bad_request,
                 fmt::format("There can be 2 sides, and {} kinds or qualities.", most_words)};
  const Reading reading = read_army(asked);
  if (reading.trouble) return unreadable(*reading.trouble);
  return RawJson{to_json(reading)};
}

Answer counters_in(const std::string& bytes, const std::string& sheet,
                   const std::vector<std::string>& own_qualities) {
  const Sheets sheets = open_tables(bytes);
  if (!sheets) return unreadable({"", sheets.error()});
  const auto chosen = std::ranges::find_if(
      *sheets, [&](const Sheet& each) { return sheet.empty() || fold(each.name) == fold(sheet); });
  if (chosen == sheets->end()) {
    std::vector<std::string> names;
    for (const Sheet& each : *sheets) names.push_back(quoted_extract(each.name));
    return unreadable({"", fmt::format("There is no sheet {}. The file has {}.",
                                       quoted_extract(sheet), list_in_words(names))});
  }
  Reading reading = read_army({.sheet = *chosen, .qualities = own_qualities});
  if (!reading.findings.problems.empty())
    return with_problems(std::move(reading.findings), "table");
  for (const Sheet& other : *sheets) {
    if (sheet.empty() && &other != &*chosen && (other.trouble || has_headings(other)))
      reading.findings.warnings.push_back(
          {"", fmt::format("Only the sheet {} was read. Ask for {} with “sheet”.",
                           quoted_extract(chosen->name), quoted_extract(other.name))});
  }
  return RawJson{to_json(CountersRead{reading.counters(), std::move(reading.findings.warnings)})};
}

}  // namespace sealed::armies
