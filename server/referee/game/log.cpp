#include "referee/game/log.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <iterator>

#include "base/json_writer.hpp"

namespace sealed {
namespace {

/// Reads one viewer's lines from the stored reports, a few at a time. A report does not say the
/// numbers of its lines, so the cursor first counts back from the end to the one that it wants.
class LogCursor {
 public:
  LogCursor(storage::Reader& reader, const HostedGame& game, const LogReader& viewer, int since)
      : reader_(&reader),
        game_id_(game.id()),
        viewer_(viewer),
        since_(since),
        last_line_(game.books.log.lines[viewer.viewer()]),
        report_(since == 0 ? 0 : game.books.log.reports),
        line_(since == 0 ? 0 : last_line_) {}

  bool done() const { return std::max(since_, seeking_ ? 0 : line_) >= last_line_; }

  /// Adds to `lines` for about a millisecond.
  void read_some(std::vector<LogLine>& lines) {
    for (effort_ = 0; !done() && effort_ < effort_of_a_turn;) {
      seeking_ = seeking_ && line_ > since_;
      if (seeking_) {
        line_ -= static_cast<int>(lines_for(viewer_, entries_of(report_--), 0).size());
        continue;
      }
      for (LogLine& line : lines_for(viewer_, entries_of(++report_), 0)) {
        line.n = ++line_;
        if (line.n > since_) lines.push_back(std::move(line));
      }
    }
  }

 private:
  /// In bytes of JSON, with something for each row.
  static constexpr std::size_t effort_of_a_turn = 24'000;
  static constexpr std::size_t effort_of_a_row = 200;

  std::vector<LogEntry> entries_of(int report) {
    const auto row = reader_->row_numbered<storage::ReportRow>(game_id_, report);
    if (!row) throw storage::StorageError("The game was deleted while its log was being read.");
    effort_ += effort_of_a_row + row->lines.size();
    return from_json<std::vector<LogEntry>>(row->lines);
  }

  storage::Reader* reader_;
  std::string game_id_;
  LogReader viewer_;
  int since_;
  int last_line_;
  /// The cursor stands after this report, and so after this line.
  int report_;
  int line_;
  bool seeking_ = true;
  std::size_t effort_ = 0;
};

class ViewWithLog final : public LongText {
 public:
  ViewWithLog(std::string_view view_json, LogCursor cursor)
      : unsent_(with_log(view_json, {})), cursor_(std::move(cursor)) {
    unsent_.resize(unsent_.size() - closing.size());
  }

  /// Where a piece ends follows from the viewer's own lines, or it would tell of the others.
  std::string next() override {
    if (waiting_.empty()) cursor_.read_some(waiting_);
    auto line = waiting_.begin();
    for (; line != waiting_.end() && unsent_.size() < piece_bytes; ++line)
      unsent_.append(std::exchange(comma_, ",")).append(to_json(*line));
    waiting_.erase(waiting_.begin(), line);
    done_ = waiting_.empty() && cursor_.done();
    if (done_) unsent_ += closing;
    return done_ || unsent_.size() >= piece_bytes ? std::exchange(unsent_, {}) : std::string();
  }
  bool done() const override { return done_; }

 private:
  static constexpr std::string_view closing = "]}";
  static constexpr std::size_t piece_bytes = 65536;

  std::string unsent_;
  LogCursor cursor_;
  std::vector<LogLine> waiting_;
  std::string_view comma_;
  bool done_ = false;
};

/// A spectator's follows from the kind alone, since a side's can rest on its secrets.
std::optional<Weight> weight_to(Viewer viewer, const LogEntry& entry) {
  if (!entry.weights || viewer == Viewer::spectator) return std::nullopt;
  const auto side = side_of(viewer);
  const Weight weight = side ? (*entry.weights)[*side] : std::ranges::max(*entry.weights);
  return weight == Weight::usual ? std::nullopt : std::optional(weight);
}

Weight or_usual(std::optional<Weight> weight, LineKind kind) {
  if (weight) return *weight;
  switch (kind) {
    case LineKind::event: return Weight::routine;
    case LineKind::table: return Weight::notable;
    case LineKind::battle:
    case LineKind::ruling: return Weight::major;
    case LineKind::news: return Weight::news;
    case LineKind::outcome: return Weight::decisive;
    case LineKind::heading:
    case LineKind::detail:
    case LineKind::chat: break;
  }
  return Weight::none;
}

}  // namespace

LogReader::LogReader(const HostedGame& game, std::optional<SeatId> seat) {
  if (!seat) return;
  const Seat& own = game.seat(*seat);
  viewer_ = viewer_of(own);
  if (own.role == Role::umpire) return;
  seat_ = seat;
  const auto is_a_namesake = [&](const Seat& other) {
    return other.seat != own.seat && other.name == own.name &&
           (other.role == Role::former || other.side == own.side);
  };
  if (std::ranges::none_of(game.seats, is_a_namesake)) name_ = own.name;
}

bool LogReader::may_read(const LogEntry& entry) const {
  if (!seat_) return true;
  if (entry.writer) return entry.writer == seat_;
  // Release 1.1 stored only the writer's name.
  return entry.addressee != umpire_id ||
         (!name_.empty() && entry.text.starts_with(name_ + ", to the umpire: "));
}

LogEntry& LogEntry::weighing(Weights each) {
  if (std::ranges::max(each) != Weight::usual) weights = each;
  return *this;
}

Weight weight_of(const LogLine& line) { return or_usual(line.weight, line.kind); }

void add_to_news(Headline& news, int line, const LogEntry& entry, Viewer viewer) {
  const Weight weight = or_usual(weight_to(viewer, entry), entry.kind);
  if (weight == Weight::none) return;
  if (news.line > 0) ++news.more;
  if (weight >= news.weight) news = {line, weight, news.more};
}

std::vector<LogLine> lines_for(const LogReader& viewer, const std::vector<LogEntry>& entries,
                               int last_number) {
  std::vector<LogLine> lines;
  for (const LogEntry& entry : entries) {
    if (!entry.to.includes(viewer.viewer())) continue;
    lines.push_back(
        viewer.may_read(entry)
            ? LogLine{0, entry.kind, entry.text, entry.by, entry.at, entry.addressee, entry.reveal,
                      entry.back_to, weight_to(viewer.viewer(), entry)}
            : LogLine{.kind = LineKind::table,
                      .text = entry.addressee == umpire_id
                                  ? "Somebody of your side writes to the umpire in private."
                                  : "The umpire writes to somebody of your side in private.",
                      .weight = Weight::none});
  }
  int number = last_number - static_cast<int>(lines.size());
  for (LogLine& line : lines) line.n = ++number;
  return lines;
}

std::vector<LogLine> read_log(storage::Reader& reader, const HostedGame& game,
                              const LogReader& viewer, int since) {
  std::vector<LogLine> lines;
  for (LogCursor cursor(reader, game, viewer, since); !cursor.done();) cursor.read_some(lines);
  return lines;
}

LogLine read_line(storage::Reader& reader, const HostedGame& game, Viewer viewer, int number) {
  std::vector<LogLine> lines;
  for (LogCursor cursor(reader, game, viewer, number - 1); lines.empty() && !cursor.done();)
    cursor.read_some(lines);
  return lines.at(0);
}

std::shared_ptr<LongText> with_stored_log(std::string_view view_json, storage::Reader& reader,
                                          const HostedGame& game, const LogReader& viewer,
                                          int since) {
  return std::make_shared<ViewWithLog>(view_json, LogCursor(reader, game, viewer, since));
}

std::string timestamp(Time time) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

}  // namespace sealed
