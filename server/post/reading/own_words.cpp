#include "post/reading/own_words.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "engine/match/form.hpp"
#include "post/basics/keys.hpp"

namespace sealed::post {
namespace {

using Lines = std::span<const std::string>;

bool is_quoted(const std::string& line) { return line.starts_with('>'); }

/// Such as "From: ..." or "Gesendet: ...".
bool is_header(const std::string& line) {
  constexpr std::size_t longest_label = 24;
  return !is_quoted(line) && std::min(line.find(':'), line.find("：")) < longest_label;
}

/// Outlook sets a block of headers above the mail that it returns, in the user's language.
bool opens_headers(Lines lines) {
  constexpr std::size_t reach = 6;
  const bool names_sender =
      lines.front().find('@') != std::string::npos || lines.front().ends_with("Sealed Orders");
  const auto others = lines.subspan(1, std::min(reach, lines.size() - 1));
  const auto block = std::span(others.begin(), std::ranges::find(others, ""));
  return is_header(lines.front()) && names_sender && std::ranges::count_if(block, is_header) >= 2;
}

bool opens_our_mail(Lines lines) {
  const std::string& line = lines.front();
  const auto start = line.find_first_not_of("*_| ");
  return (start != std::string::npos &&
          std::string_view(line).substr(start).starts_with(letterhead)) ||
         opens_headers(lines);
}

/// Our mail ends with its key. In a thread of them, the last key ends them all.
Lines after_our_mail(Lines lines) {
  for (std::size_t end = lines.size(); end > 0; --end) {
    if (!keys_in(lines[end - 1]).empty()) return lines.subspan(end);
  }
  return {};
}

/// The lines of our form that were filled in where they stand.
void add_filled_lines(Lines ours, std::vector<TypedLine>& typed) {
  for (const std::string& line : ours) {
    const auto mark = line.find(form_mark);
    if (mark == std::string::npos || line.find_first_not_of("> *") != mark) continue;
    // A blank line ends with its colon, unless a mail program has broken it.
    if (!line.ends_with(':') && line.find(':') != std::string::npos)
      typed.insert(typed.end(), {TypedLine{line.substr(mark)}, TypedLine{}});
  }
}

}  // namespace

std::vector<TypedLine> own_words(std::string_view text) {
  std::vector<std::string> all;
  for (const std::string_view line : lines_of(text)) all.push_back(single_line(line));
  std::vector<TypedLine> typed;
  Setting setting = Setting::body;
  bool after_long_quote = false;
  for (Lines rest = all; !rest.empty();) {
    const std::string& line = rest.front();
    const bool ours = opens_our_mail(rest);
    const Lines after = ours ? after_our_mail(rest) : rest.subspan(1);
    if (ours || is_quoted(line)) add_filled_lines(rest.first(rest.size() - after.size()), typed);
    rest = after;
    if (ours || is_quoted(line)) setting = Setting::body;
    if (line == "--") setting = Setting::signature;
    if (ours || is_quoted(line) || line.empty()) {
      if (!typed.empty() && !typed.back().text.empty()) typed.emplace_back();
    } else {
      const bool amid = after_long_quote && !rest.empty() && is_quoted(rest.front());
      typed.push_back({line, amid ? Setting::amid_quote : setting});
    }
    after_long_quote = is_quoted(line) && line.size() >= shortest_wrap;
  }
  return typed;
}

std::string unflowed(std::string_view text, bool delete_spaces) {
  std::string joined;
  std::optional<std::size_t> open_depth;
  for (std::string_view line : lines_of(text)) {
    const std::size_t depth = std::min(line.find_first_not_of('>'), line.size());
    line.remove_prefix(depth);
    if (line.starts_with(' ')) line.remove_prefix(1);
    if (open_depth != depth) joined += depth > 0 ? "\n> " : "\n";
    const bool flows = line.ends_with(' ') && line != "-- ";
    joined += line.substr(0, line.size() - (flows && delete_spaces ? 1 : 0));
    open_depth = flows ? std::optional(depth) : std::nullopt;
  }
  return joined;
}

}  // namespace sealed::post
