#pragma once

#include <string>
#include <vector>

#include "protocol/long_text.hpp"
#include "referee/game/hosted_game.hpp"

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
  /// The one player who wrote a line to the umpire, or whom the umpire wrote it to.
  std::optional<SeatId> writer{};

  LogEntry& weighing(Weights each);
};
BOOST_DESCRIBE_STRUCT(LogEntry, (),
                      (to, kind, text, by, at, addressee, reveal, back_to, weights, writer))

/// Whose log it is. The seats of a headquarters read the same, but for each one's lines to and
/// from the umpire.
class LogReader {
 public:
  /// A spectator, or the umpire through anybody's eyes.
  LogReader(Viewer viewer) : viewer_(viewer) {}
  /// With no seat, a spectator.
  LogReader(const HostedGame& game, std::optional<SeatId> seat);

  Viewer viewer() const { return viewer_; }
  /// Requires that the entry is for its viewer.
  bool may_read(const LogEntry& entry) const;

 private:
  Viewer viewer_ = Viewer::spectator;
  /// Empty if it may read all that its viewer is told.
  std::optional<SeatId> seat_;
  /// Empty if somebody else has had the same.
  std::string name_;
};

/// Never `usual`.
Weight weight_of(const LogLine& line);
/// Takes in the viewer's next line. Of two that weigh the same, the later leads.
void add_to_news(Headline& news, int line, const LogEntry& entry, Viewer viewer);

/// One viewer's lines among the entries. Each viewer has its own numbers, so a gap tells nothing.
std::vector<LogLine> lines_for(const LogReader& viewer, const std::vector<LogEntry>& entries,
                               int last_number);

/// A viewer's lines after number `since`. The cost follows their number, and not the log's length.
std::vector<LogLine> read_log(storage::Reader& reader, const HostedGame& game,
                              const LogReader& viewer, int since);

/// The one with that number, which there must be.
LogLine read_line(storage::Reader& reader, const HostedGame& game, Viewer viewer, int number);

/// A view with those lines, however many there are.
std::shared_ptr<LongText> with_stored_log(std::string_view view_json, storage::Reader& reader,
                                          const HostedGame& game, const LogReader& viewer,
                                          int since);

/// As RFC 3339, in UTC.
std::string timestamp(Time time);

}  // namespace sealed
