#pragma once

#include <optional>
#include <vector>

#include "post/out/letters.hpp"
#include "post/out/page.hpp"
#include "protocol/replies.hpp"

namespace sealed::post {

/// What has happened since a player last looked: a few lines for the top of a dispatch, and the
/// rest for its end.
class News {
 public:
  explicit News(const SeatPapers& papers);

  /// It leads with the line that the seat's view does, even if an earlier dispatch has told it.
  void add_summary(Page& page) const;
  /// Adds nothing if the summary had it all.
  void add_report(Page& page) const;

 private:
  /// The lines that could follow the lead, those that matter most first.
  std::vector<std::size_t> candidates(int news_from) const;

  std::vector<LogLine> lines_;
  /// There were more lines before these.
  bool cut_short_;
  std::optional<LogLine> lead_;
  /// How many other lines the view counts as news.
  int more_;
  /// An earlier dispatch had some of those.
  bool is_partly_told_;
  /// Those of the lines that follow the lead in the summary, in order.
  std::vector<std::size_t> chosen_;
  /// It has every one but the dice, and each whole.
  bool says_it_all_ = true;
};

}  // namespace sealed::post
