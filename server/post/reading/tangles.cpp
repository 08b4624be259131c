#include "post/reading/tangles.hpp"

#include <algorithm>
#include <optional>

#include "protocol/limits.hpp"

namespace sealed::post {
namespace {

/// The largest mail has 140,000 lines, if it is all attachments.
constexpr int most_raw_lines = 200'000;
constexpr int most_boundaries = 2000;
constexpr std::size_t most_header_bytes = 256 * limits::kibibyte;
constexpr int most_attributes = 1000;

bool is_html_space(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

}  // namespace

bool is_tangled_mail(std::string_view raw) {
  int lines = 0;
  int boundaries = 0;
  std::size_t header_end = raw.size();
  for (auto at = raw.find('\n'); at != std::string_view::npos; at = raw.find('\n', at + 1)) {
    const std::string_view next = raw.substr(at + 1);
    if (next.starts_with('\n') || next.starts_with("\r\n")) header_end = std::min(header_end, at);
    if (next.starts_with("--")) ++boundaries;
    ++lines;
  }
  return lines > most_raw_lines || boundaries > most_boundaries || header_end > most_header_bytes;
}

/// In broken HTML it is anybody's guess where the parser sees a quotation begin, so every reading
/// is followed at once. Each count is the most attributes so far of a reading that is in that
/// place.
bool is_tangled_html(std::string_view html) {
  std::optional<int> in_tag, in_double_quotes, in_single_quotes;
  char last = '\0';
  for (const char c : html) {
    if (c == '"' || c == '\'') {
      std::optional<int>& in_quotes = c == '"' ? in_double_quotes : in_single_quotes;
      const std::optional<int> closed = in_quotes;
      in_quotes = last == '=' ? in_tag : std::nullopt;
      in_tag = std::max(in_tag, closed);
    }
    if (c == '<') in_tag = in_tag.value_or(0);
    if (c == '>') in_tag.reset();
    const bool parts_attributes = is_html_space(c) || c == '"' || c == '\'';
    if (in_tag && parts_attributes && ++*in_tag > most_attributes) return true;
    if (!is_html_space(c)) last = c;
  }
  return false;
}

}  // namespace sealed::post
