#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/campaign/file/parts.hpp"
#include "games/campaign/file/reading.hpp"

namespace sealed::campaign {
namespace {

/// Each is traced to the others every turn.
constexpr int most_new_depots = 20;

/// Format 1 reads "10%" as 10, as it does in any field.
bool is_a_share(Entry& entry, std::string_view key) {
  return entry.notebook().format() >= 2 && entry.find(key) &&
         std::ranges::any_of(entry.as_written(key), [](const std::string& text) {
           return single_line(text).ends_with('%');
         });
}

void read_war_of_movement(Entry& entry, HouseRules& rules) {
  rules.rations = entry.number("rations", {0, most_turns});
  rules.hungry_speed = entry.number("hungry_speed", {-most_speed, 0}).value_or(0);
  rules.new_depots = entry.number("new_depots", {0, most_new_depots}).value_or(0);
  rules.forced_march = entry.number("forced_march", {0, most_speed}).value_or(0);
  rules.digging = entry.number("digging", {0, most_works}).value_or(0);
  rules.detachments = entry.number("detachments", {1, most_strength});
  rules.support = entry.number("support", {1, most_cost});
  rules.replacements = entry.number("replacements", {0, most_money});
}

template <class Read>
auto text_as(Entry& entry, std::string_view key, Read read, std::string_view wanted) {
  const std::string typed = entry.text(key, longest_name, Need::required);
  const auto value = read(typed);
  if (!value && !typed.empty())
    entry.problem(
        key, fmt::format("has {} for “{}”, which must be {}.", quoted_extract(typed), key, wanted));
  return value;
}

void read_season(Entry& entry, int turns, Weather& row) {
  row.from = entry.number("from", {1, most_turns});
  row.until = entry.number("until", {1, most_turns});
  if (row.from && row.until && row.until < row.from)
    entry.problem("until", fmt::format("ends on turn {}, before it begins.", *row.until));
  if (turns > 0 && row.from > turns)
    entry.warning("from",
                  fmt::format("begins on turn {}, after the campaign has ended.", *row.from));
}

void warn_of_turns_without_weather(const Entry& file, const std::vector<Weather>& table,
                                   int turns) {
  for (int turn = 1; turn <= turns && !table.empty(); ++turn) {
    if (std::ranges::none_of(table, [&](const Weather& row) { return row.is_in_season(turn); }))
      return file.warning("weather",
                          fmt::format("has no weather for turn {}, which will have none.", turn));
  }
}

}  // namespace

HouseRules read_rules(Entry& entry) {
  const bool share = is_a_share(entry, "attrition");
  HouseRules rules{entry.choice<Fog>("fog").value_or(Fog::double_blind),
                   entry.number("marches", {1, 1000}),
                   entry.flag("leaders_needed"),
                   entry.number("attrition", {0, share ? 100 : most_strength}).value_or(0),
                   entry.number("supply_range", {0, 100'000}),
                   entry.number("losses_a_point", {1, 1'000'000}),
                   entry.number("recovery", {0, 100}).value_or(0),
                   entry.number("overrun", {1, 1000}),
                   share};
  entry.since(2, [&] { read_war_of_movement(entry, rules); });
  return rules;
}

std::optional<Calendar> read_calendar(Entry& file) {
  if (!file.find("calendar")) return std::nullopt;
  Entry entry = file.object("calendar", "The calendar");
  const auto start = text_as(entry, "start", Calendar::moment_in,
                             "a date such as 20 June 1777, 1777-06-20 or 1815-06-15 06:00");
  const auto turn = text_as(entry, "turn", Calendar::span_in,
                            "up to a year, such as 6 hours, 3 days, 2 weeks or 1 month");
  entry.note_strangers();
  return start && turn ? std::optional(Calendar{*start, *turn}) : std::nullopt;
}

std::vector<Weather> read_weather(Entry& file, int turns) {
  std::vector<Weather> table;
  std::vector<Entry> entries = file.list("weather", "Weather", {0, 50});
  for (Entry& entry : entries) {
    std::string name = entry.text("name", longest_name, Need::required);
    entry.is_called(name);
    Weather row{std::move(name), entry.number("chance", {0, 1000}).value_or(1),
                entry.number("speed", {-most_speed, most_speed}).value_or(0),
                entry.number("sight", {-100, 100}).value_or(0)};
    entry.since(2, [&] { read_season(entry, turns, row); });
    if (row.chance > 0) table.push_back(row);
    entry.note_strangers();
  }
  if (table.empty() && !entries.empty())
    file.problem("weather", "has no weather with a chance above 0.");
  warn_of_turns_without_weather(file, table, turns);
  return table;
}

}  // namespace sealed::campaign
