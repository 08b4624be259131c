#include "library/text/json_hint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>

#include "base/text.hpp"

namespace sealed {
namespace {

constexpr std::string_view blanks = " \t\r\n";

/// The text on either side of the byte at which the parser stopped.
struct Spot {
  std::string_view before;
  std::string_view rest;

  std::string_view line() const { return before.substr(before.rfind('\n') + 1); }
  char last_mark() const {
    const std::size_t at = before.find_last_not_of(blanks);
    return at == std::string_view::npos ? ' ' : before[at];
  }
};

Spot spot_of(std::string_view text, const std::string& complaint) {
  std::smatch place;
  if (!std::regex_search(complaint, place, std::regex(R"(line (\d+), column (\d+))")))
    return {text, ""};
  std::size_t at = 0;
  for (int line = to_integer(place.str(1)).value_or(1); line > 1; --line)
    at = text.find('\n', at) + 1;
  at = std::min(at + std::stoul(place.str(2)) - 1, text.size());
  return {text.substr(0, at), text.substr(at)};
}

bool has_curly_quotes(std::string_view text) {
  return text.find("“") != std::string_view::npos || text.find("”") != std::string_view::npos;
}

std::string_view cause_at(const Spot& spot, const std::string& complaint) {
  const auto says = [&](std::string_view words) {
    return complaint.find(words) != std::string::npos;
  };
  const char mark = spot.rest.empty() ? ' ' : spot.rest[0];
  const bool is_stray = says("invalid literal");
  if (says("end of input") && spot.rest.empty())
    return "The file ends too soon: it was cut short, or a } or ] is missing.";
  if (says("missing closing quote")) return "The file ends in the middle of some text.";
  if (is_stray && (mark == '/' || mark == '#'))
    return "That is a comment, which JSON cannot have. Take it out.";
  if ((is_stray && has_curly_quotes(spot.rest.substr(0, 3))) ||
      (says("invalid") && has_curly_quotes(spot.line())))
    return "That line has curly quotation marks. Text must be between straight ones.";
  if (says("control character U+000A") || says("control character U+000D"))
    return "Text there has no closing quotation mark, or a line break that must be written \\n.";
  if (says("control character")) return "Text there has a tab or the like. Make it a space.";
  if (says("backslash") || says("\\u")) return "A backslash in text must be written twice.";
  if (says("expected end of input")) return "There is more after the closing }.";
  if (is_stray && mark == '\'') return "Text must be between double quotation marks, not single.";
  if (is_stray)
    return "Names and text must be between quotation marks, and any inside them must be written "
           "\\\".";
  if (spot.last_mark() == ',' && (mark == '}' || mark == ']' || mark == ','))
    return "There is a comma too many just before it.";
  if (says("expected ':'")) return "A colon is missing after a name.";
  if (says("number") && mark != '"')
    return "A number there is miswritten. One such as 0409 must be in quotation marks.";
  if (mark == '}' || mark == ']')
    return "That bracket closes nothing, or a value is missing before it.";
  return says("expected '") ? "A comma is missing before it." : "";
}

}  // namespace

std::string explain_bad_json(std::string_view text, const std::string& complaint) {
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return "The file is empty.";
  if (text.starts_with("{\\rtf")) return "This file was saved as rich text. Save it as plain text.";
  if (std::string_view("{[/#").find(text[first]) == std::string_view::npos)
    return "This is not a campaign’s file, which is JSON and begins with {.";
  const Spot spot = spot_of(text, complaint);
  const std::string_view cause = cause_at(spot, complaint);
  if (cause.empty()) return complaint;
  return fmt::format("This is not valid JSON, at line {}, column {}. {}",
                     std::ranges::count(spot.before, '\n') + 1, count_characters(spot.line()) + 1,
                     cause);
}

}  // namespace sealed
