#include "post/out/news.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <tuple>

#include "base/text.hpp"
#include "referee/game/log.hpp"

namespace sealed::post {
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

std::size_t rows_for(const std::string& text) {
  return 1 + count_characters(text) / characters_in_a_row;
}

bool has_told_some(const SeatPapers& papers) {
  const int first = papers.news.empty() ? std::numeric_limits<int>::max() : papers.news.front().n;
  return papers.lead && (papers.lead->n < first || std::max(papers.view.news_from, 1) < first);
}

Style style_of(const LogLine& line) {
  return line.kind == LineKind::heading  ? Style::subheading
         : line.kind == LineKind::detail ? Style::detail
                                         : Style::item;
}

}  // namespace

News::News(const SeatPapers& papers)
    : lines_(papers.news),
      cut_short_(papers.earlier_news),
      lead_(papers.lead),
      more_(papers.view.news.more),
      is_partly_told_(has_told_some(papers)) {
  if (lines_.size() > most_lines_of_news) {
    std::erase_if(lines_, [](const LogLine& line) { return line.kind == LineKind::detail; });
    lines_.erase(lines_.begin(), lines_.end() - static_cast<std::ptrdiff_t>(
                                                    std::min(lines_.size(), most_lines_of_news)));
    cut_short_ = true;
  }
  std::size_t rows = lead_ ? rows_for(lead_->text) : 0;
  for (const std::size_t index : candidates(papers.view.news_from)) {
    const std::string& text = lines_[index].text;
    rows += rows_for(shortened(text));
    if (rows <= rows_in_a_summary) chosen_.push_back(index);
    says_it_all_ =
        says_it_all_ && rows <= rows_in_a_summary && text.size() <= longest_line_in_a_summary;
  }
  std::ranges::sort(chosen_);
}

std::vector<std::size_t> News::candidates(int news_from) const {
  std::vector<std::size_t> found;
  for (std::size_t index = lines_.size(); index-- > 0;) {
    const LogLine& line = lines_[index];
    const bool heads_nothing = line.kind == LineKind::heading &&
                               (found.empty() || lines_[found.back()].kind == LineKind::heading);
    if (line.kind != LineKind::detail && !heads_nothing && (!lead_ || line.n != lead_->n))
      found.push_back(index);
  }
  std::ranges::stable_sort(found, std::greater(), [&](std::size_t index) {
    const LogLine& line = lines_[index];
    return std::tuple(line.kind == LineKind::chat, line.n >= news_from, weight_of(line));
  });
  return found;
}

void News::add_summary(Page& page) const {
  if (!lead_ && chosen_.empty()) return;
  page.add(Style::heading, "What has happened");
  if (lead_) page.add(Style::item, lead_->text);
  if (lead_ && more_ > 0)
    page.add(Style::detail,
             fmt::format("And {} more.{}", more_,
                         is_partly_told_ ? " Open the game for those that are not here." : ""));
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

}  // namespace sealed::post
