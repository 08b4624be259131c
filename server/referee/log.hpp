#pragma once

#include <string>
#include <vector>

#include "protocol/long_text.hpp"
#include "referee/hosted_game.hpp"

namespace sealed {

/// A line as it is stored, for all who were told it.
struct LogEntry {
  static constexpr bool sparse = true;
  Audience to;
  LineKind kind = LineKind::event;
  std::string text;
  std::string by{};
  std::string at{};
  /// Whom private chat was addressed to.
  std::string addressee{};
  int reveal = 0;
  std::optional<int> back_to{};
  /// It is left out if it is usual for both sides.
  std::optional<BySide<Weight>> weights{};

  LogEntry& weighing(Weights each);
};
BOOST_DESCRIBE_STRUCT(LogEntry, (), (to, kind, text, by, at, addressee, reveal, back_to, weights))

/// Never `usual`.
Weight weight_of(const LogLine& line);
/// Takes in the viewer's next line. Of two that weigh the same, the later leads.
void add_to_news(Headline& news, int line, const LogEntry& entry, Viewer viewer);

/// One viewer's lines among the entries. Each viewer has its own numbers, so a gap tells nothing.
std::vector<LogLine> lines_for(Viewer viewer, const std::vector<LogEntry>& entries,
                               int last_number);

/// A viewer's lines after number `since`. The cost follows their number, and not the log's length.
std::vector<LogLine> read_log(storage::Reader& reader, const HostedGame& game, Viewer viewer,
                              int since);

/// A view with those lines, however many there are.
std::shared_ptr<LongText> with_stored_log(std::string_view view_json, storage::Reader& reader,
                                          const HostedGame& game, Viewer viewer, int since);

/// As RFC 3339, in UTC.
std::string timestamp(Time time);

}  // namespace sealed
