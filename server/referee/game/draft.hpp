#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "referee/game/access.hpp"
#include "referee/game/hosted_game.hpp"
#include "referee/game/log.hpp"

namespace sealed {

/// A command's working copy of a game, and all that must be stored to make the copy true. If the
/// command is refused or the commit fails, the draft is dropped and nothing has happened.
class Draft {
 public:
  /// `before` is empty for a game that does not exist yet, and must outlive the draft.
  Draft(const std::optional<HostedGame>& before, storage::Reader& reader, Moment now);

  HostedGame game;
  /// That of the token which sent the command. Whatever the command makes has it too.
  storage::Origin origin;
  /// What a replay has just found, if there has been one.
  std::shared_ptr<const Recollection> recalled;

  storage::Reader& reader() const { return *reader_; }
  const Moment& now() const { return now_; }
  /// As it is stored. It has no charter if the game is new.
  const HostedGame& before() const;
  /// Those that it has recorded, less the asides.
  const std::vector<Event>& events() const { return events_; }
  const std::vector<LogEntry>& entries() const { return entries_; }

  /// Logs what came of a call on the match.
  void record(Progress progress);
  void say(LogEntry entry);
  /// Tells everybody at the table something that passed between them.
  void say(std::string text) { say({Audience::table(), LineKind::table, std::move(text)}); }
  /// Tells one headquarters alone, and not even the umpire.
  void say(Headquarters hq, std::string text) {
    say({viewer_of(hq), LineKind::table, std::move(text)});
  }
  void write(storage::Write row) { change_.push_back(std::move(row)); }
  /// What was stored of the seat's message with this id, if it has sent one.
  std::optional<storage::ReceiptRow> receipt(SeatId seat, const std::string& id) const;
  void keep_receipt(SeatId seat, std::string id, std::string fingerprint, std::string answer);
  /// A new token for the seat, or one that the seat gives out. `device` is the one that will hold
  /// it.
  std::string issue(TokenKind kind, SeatId seat, const std::optional<std::string>& device = {});

  /// That of the game as it is stored. Throws ReplayNeeded, unless `recalled` has it.
  const Past& past() const;
  /// Stores the position, as a short cut.
  void write_state();

  /// Whether this draft has changed what is asked.
  bool has_moved_on() const { return !events_.empty(); }

  /// Takes the game out of the database. Nothing may follow but `finish`.
  void erase();

  /// Everything to store, which is nothing if nothing changed. `settle` calls it.
  storage::Change finish(std::optional<Running> wake_at, bool wake_has_moved);

 private:
  void begin_news(const Event& event);
  void write_seats(const HostedGame& before);
  void write_match(const HostedGame& before);
  void write_reports();

  const std::optional<HostedGame>* before_;
  storage::Reader* reader_;
  Moment now_;
  std::vector<LogEntry> entries_;
  storage::Change change_;
  std::vector<Event> events_;
};

/// Changes a draft and says so, or refuses.
using GameCommand = std::function<Answer(Draft&)>;
using GameReading = std::function<void(const HostedGame&)>;

}  // namespace sealed
