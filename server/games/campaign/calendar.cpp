#include "games/campaign/calendar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <vector>

#include "base/text.hpp"

namespace sealed::campaign {
namespace {

constexpr int hours_in_a_day = 24;
constexpr int minutes_in_a_day = 60 * hours_in_a_day;

constexpr std::array month_names{"January",   "February", "March",    "April",
                                 "May",       "June",     "July",     "August",
                                 "September", "October",  "November", "December"};

/// "20 June 1777" and "Jun 20, 1777" as "1777-6-20", with any time. Other text is left as it is.
std::string with_the_year_first(std::string_view text) {
  const std::string plain = single_line(replaced(fold(text), ",", " "));
  const std::vector<std::string_view> words = split(plain, " ");
  for (std::size_t at = 0; at < 2 && words.size() >= 3 && words.size() <= 4; ++at) {
    const auto* month = std::ranges::find_if(month_names, [&](const char* name) {
      return words[at].size() >= 3 && fold(name).starts_with(words[at]);
    });
    const std::string_view day = words[1 - at];
    if (month != month_names.end())
      return single_line(fmt::format("{}-{}-{} {}", words[2], month - month_names.begin() + 1,
                                     day.substr(0, day.find_first_not_of("0123456789")),
                                     words.size() > 3 ? words[3] : ""));
  }
  return std::string(text);
}

std::chrono::year_month_day day_of(Calendar::Moment moment) {
  return std::chrono::year(moment.year) / moment.month / moment.day;
}

Calendar::Moment start_of_turn(const Calendar& calendar, int number) {
  using namespace std::chrono;
  const int gone = std::max(0, number - 1);
  const int minutes = calendar.start.minutes + gone * calendar.turn.hours * 60;
  year_month_day date = day_of(calendar.start) + months(gone * calendar.turn.months);
  if (!date.ok()) date = date.year() / date.month() / last;
  date = sys_days(date) + days(minutes / minutes_in_a_day);
  return {int{date.year()}, static_cast<int>(unsigned{date.month()}),
          static_cast<int>(unsigned{date.day()}), minutes % minutes_in_a_day};
}

std::string time_of_day(const Calendar& calendar, std::string_view lead, Calendar::Moment moment) {
  if (calendar.start.minutes == 0 && calendar.turn.hours % hours_in_a_day == 0) return "";
  return fmt::format("{}{:02}:{:02}", lead, moment.minutes / 60, moment.minutes % 60);
}

}  // namespace

std::optional<Calendar::Moment> Calendar::moment_in(std::string_view text) {
  constexpr std::array most{9999, 12, 31, 23, 59, 0};
  const std::string in_figures = with_the_year_first(text);
  const std::vector<std::string_view> parts = split(in_figures, "-T :");
  std::array<int, most.size()> numbers{};
  if (parts.size() < 3 || parts.size() == 4 || parts.size() > most.size()) return std::nullopt;
  for (std::size_t each = 0; each < parts.size(); ++each) {
    numbers.at(each) = to_integer(parts[each]).value_or(-1);
    if (numbers.at(each) < 0 || numbers.at(each) > most.at(each)) return std::nullopt;
  }
  const Moment moment{numbers[0], numbers[1], numbers[2], 60 * numbers[3] + numbers[4]};
  // With a short year, "20-06-17" would be read as it was not meant.
  return parts[0].size() > 2 && day_of(moment).ok() ? std::optional(moment) : std::nullopt;
}

std::optional<Calendar::Span> Calendar::span_in(std::string_view text) {
  constexpr int most_units = 1000;
  constexpr int longest_in_months = 12;
  const std::string plain = replaced(
      replaced(replaced(replaced(" " + fold(text), " a ", ""), " an ", ""), " one ", ""), " ", "");
  const std::size_t figures = std::min(plain.size(), plain.find_first_not_of("0123456789"));
  const int count = figures == 0 ? 1 : to_integer(plain.substr(0, figures)).value_or(0);
  const std::string unit = plain.substr(figures);
  if (count < 1 || count > most_units) return std::nullopt;
  Span span;
  if (is_one_of(unit, {"h", "hour", "hours"})) span.hours = count;
  if (is_one_of(unit, {"d", "day", "days"})) span.hours = count * hours_in_a_day;
  if (is_one_of(unit, {"w", "week", "weeks"})) span.hours = count * 7 * hours_in_a_day;
  if (is_one_of(unit, {"mo", "month", "months"})) span.months = count;
  const bool fits = span.hours + span.months > 0 && span.months <= longest_in_months &&
                    span.hours <= 366 * hours_in_a_day;
  return fits ? std::optional(span) : std::nullopt;
}

std::string Calendar::date_of(int number) const {
  const Moment moment = start_of_turn(*this, number);
  return fmt::format("{:04}-{:02}-{:02}{}", moment.year, moment.month, moment.day,
                     time_of_day(*this, "T", moment));
}

std::string Calendar::date_in_words(int number) const {
  const Moment moment = start_of_turn(*this, number);
  return fmt::format("{} {} {}{}", moment.day,
                     month_names.at(static_cast<std::size_t>(moment.month - 1)), moment.year,
                     time_of_day(*this, ", ", moment));
}

std::string Calendar::turn_in_words() const {
  if (turn.months > 0) return counted(turn.months, "month");
  return turn.hours % hours_in_a_day == 0 ? counted(turn.hours / hours_in_a_day, "day")
                                          : counted(turn.hours, "hour");
}

}  // namespace sealed::campaign
