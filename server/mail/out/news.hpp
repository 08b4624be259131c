#pragma once

#include <vector>

#include "mail/out/page.hpp"
#include "protocol/replies.hpp"

namespace sealed::mail {

/// What has happened since a player last looked: a few lines for the top of a dispatch, and the
/// rest for its end.
class News {
 public:
  /// `cut_short` says that there were more lines before these.
  News(std::vector<LogLine> lines, bool cut_short);

  void add_summary(Page& page) const;
  /// Adds nothing if the summary had it all.
  void add_report(Page& page) const;

 private:
  std::vector<LogLine> lines_;
  bool cut_short_;
  /// Those of the lines that the summary has, in order.
  std::vector<std::size_t> chosen_;
  /// It has every one but the dice, and each whole.
  bool says_it_all_ = true;
};

}  // namespace sealed::mail
