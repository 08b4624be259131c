#include "mail/out/news.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sealed::mail {
namespace {

/// Gmail folds a mail away beyond about 100 KB.
constexpr std::size_t most_lines_of_news = 250;
// On a phone, a line of print is about 40 characters.
constexpr std::size_t characters_in_a_row = 40;
constexpr std::size_t rows_in_a_summary = 14;
constexpr std::size_t longest_line_in_a_summary = 150;

std::string shortened(const std::string& text) {
  if (text.size() <= longest_line_in_a_summary) return text;
  const auto gap = text.rfind(' ', longest_line_in_a_summary - 1);
  return valid_utf8(text.substr(0, gap == std::string::npos ? longest_line_in_a_summary : gap)) +
         " …";
}

/// The lower, the sooner it has a place in the summary.
int rank_of(const LogLine& line) {
  switch (line.kind) {
    case LineKind::chat: return 0;
    case LineKind::outcome:
    case LineKind::battle: return 1;
    case LineKind::heading: return 3;
    default: return 2;
  }
}

Style style_of(const LogLine& line) {
  return line.kind == LineKind::heading  ? Style::subheading
         : line.kind == LineKind::detail ? Style::detail
                                         : Style::item;
}

}  // namespace

News::News(std::vector<LogLine> lines, bool cut_short)
    : lines_(std::move(lines)), cut_short_(cut_short) {
  if (lines_.size() > most_lines_of_news) {
    std::erase_if(lines_, [](const LogLine& line) { return line.kind == LineKind::detail; });
    lines_.erase(lines_.begin(), lines_.end() - static_cast<std::ptrdiff_t>(
                                                    std::min(lines_.size(), most_lines_of_news)));
    cut_short_ = true;
  }
  std::vector<std::size_t> candidates;
  for (std::size_t index = lines_.size(); index-- > 0;) {
    // The headline says what turn it is now.
    const bool heads_nothing =
        lines_[index].kind == LineKind::heading && index + 1 == lines_.size();
    if (lines_[index].kind != LineKind::detail && !heads_nothing) candidates.push_back(index);
  }
  std::ranges::stable_sort(candidates, {},
                           [&](std::size_t index) { return rank_of(lines_[index]); });
  std::size_t rows = 0;
  for (const std::size_t index : candidates) {
    const std::string& text = lines_[index].text;
    rows += 1 + count_characters(shortened(text)) / characters_in_a_row;
    if (rows <= rows_in_a_summary) chosen_.push_back(index);
    says_it_all_ =
        says_it_all_ && rows <= rows_in_a_summary && text.size() <= longest_line_in_a_summary;
  }
  std::ranges::sort(chosen_);
}

void News::add_summary(Page& page) const {
  if (chosen_.empty()) return;
  page.add(Style::heading, "What has happened");
  for (const std::size_t index : chosen_)
    page.add(style_of(lines_[index]), shortened(lines_[index].text));
  if (!says_it_all_ || cut_short_) page.add(Style::detail, "The full report is at the end.");
}

void News::add_report(Page& page) const {
  const bool has_dice = std::ranges::count(lines_, LineKind::detail, &LogLine::kind) > 0;
  if (says_it_all_ && !cut_short_ && !has_dice) return;
  page.add(Style::heading, has_dice ? "The full report, with the dice" : "The full report");
  if (cut_short_) page.add(Style::item, "This is cut short. Open the game for the earlier lines.");
  for (const LogLine& line : lines_) page.add(style_of(line), line.text);
}

}  // namespace sealed::mail
