#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/common_options.hpp"
#include "engine/match.hpp"
#include "engine/replay.hpp"
#include "protocol/replies.hpp"
#include "referee/access.hpp"
#include "referee/id_filter.hpp"
#include "referee/roles.hpp"
#include "referee/timekeeper.hpp"
#include "storage/reader.hpp"

namespace sealed {

using storage::Status;

/// What never changes once a game is made.
struct Charter : storage::GameRow {
  Charter(storage::GameRow row, SharedRuleset rules);

  SharedRuleset ruleset;
  Options notable;
  CommonOptions common;
  std::string commitment;
  std::string key;
  std::optional<std::string> definition_hash;

  /// Every option. They are seldom needed, and would be a third of a game's memory.
  Options settled() const;
  Key signing_seed() const { return derive_key({"signing", signing_secret}); }
  const SideInfo& side(Side which) const { return ruleset->info().sides[which]; }
};

/// A return game, agreed to by one player or both.
struct Rematch {
  std::string game;
  std::string secret;
  BySide<bool> agreed{};
  bool operator==(const Rematch&) const = default;
};
BOOST_DESCRIBE_STRUCT(Rematch, (), (game, secret, agreed))

enum class Lateness : std::uint8_t { in_time, reminded, late, forfeit };
BOOST_DESCRIBE_ENUM(Lateness, in_time, reminded, late, forfeit)

/// The time that one side has for the decision in hand.
struct Deadline {
  Running due = 0;
  Lateness lateness = Lateness::in_time;
  /// The end of the second period, which begins once it is late and its opponent is waiting.
  std::optional<Running> forfeit{};
  /// These times already allow for a wait for a letter until then.
  std::optional<Running> stopped_until{};
  bool operator==(const Deadline&) const = default;
};
BOOST_DESCRIBE_STRUCT(Deadline, (), (due, lateness, forfeit, stopped_until))

struct Clocks {
  BySide<std::optional<Deadline>> deadlines{};
  BySide<int> holidays_taken{};
  BySide<Running> away_until{};
  /// The Moment's `mail_lost` up to which these times have been made good.
  std::int64_t mail_lost = 0;
  bool paused = false;
  /// Then only the umpire can end the pause.
  std::optional<bool> paused_by_umpire{};
  bool operator==(const Clocks&) const = default;
};
BOOST_DESCRIBE_STRUCT(Clocks, (),
                      (deadlines, holidays_taken, away_until, mail_lost, paused, paused_by_umpire))

/// What one of a team has sealed; see parts.hpp. Only `by` and `line` matter while the army is not
/// shared out, since the match then has the order.
struct Part {
  static constexpr bool sparse = true;
  /// The member whose groups it is for, or else the commander.
  SeatId keeper{};
  SeatId by{};
  /// The line of the side's log that told of it.
  int line = 0;
  bool for_absent = false;
  /// As it was sealed, with each counter named. It is empty if it orders nothing.
  std::string given{};
  /// As much of that as counts now.
  std::string text{};
  std::string words{};
  RawJson plan{};
  bool operator==(const Part&) const = default;
};
BOOST_DESCRIBE_STRUCT(Part, (), (keeper, by, line, for_absent, given, text, words, plan))

/// An order that the umpire's ruling has unsealed, until another is sealed in its place.
struct ReturnedPart : ReturnedOrder {
  SeatId keeper{};
  bool operator==(const ReturnedPart&) const = default;
};
BOOST_DESCRIBE_STRUCT(ReturnedPart, (ReturnedOrder), (keeper))

/// Where a rewind that is proposed would go.
struct RewindTarget {
  /// How many reveals there had been.
  int reveals = 0;
  std::string words;

  bool operator==(const RewindTarget&) const = default;
};
BOOST_DESCRIBE_STRUCT(RewindTarget, (), (reveals, words))

/// The referee's own book-keeping for a game.
struct Bookkeeping {
  static constexpr bool sparse = true;
  int events = 0;
  int reports = 0;
  /// The number of the last line in each viewer's log. All the seats of a side read the same one.
  ByViewer<int> lines{};
  /// Each side's first line since its last order was carried out, or 0.
  BySide<int> news_from{};
  ByViewer<Headline> news{};
  /// The side's order was sealed for it, so its player may not have read the last news.
  std::optional<BySide<bool>> carried_on;
  /// The offers that each has made, and its gifts of time.
  std::optional<BySide<int>> proposals;
  /// How often the tabletop result in hand has been corrected or withdrawn.
  std::optional<int> corrections;
  /// Who has made each open offer, by its name.
  std::map<std::string, Side, std::less<>> offers;
  /// Those of them that the other side has had a turn to answer.
  std::vector<std::string> passed_over;
  std::optional<RewindTarget> rewind_to;
  /// By battle, which of a team entered the result that is in hand.
  std::map<std::string, SeatId> entered_by;
  std::optional<Rematch> rematch;
  /// In a rematch, the player for whom the second seat is kept.
  std::optional<std::string> kept_for;
  std::optional<ArmiesKnown> armies_known;
  /// While a seat is open, when the game is erased.
  std::optional<Running> expires;
  /// Only in a game with deadlines.
  std::optional<Clocks> clocks;
  /// The fault in its rules, while the game is set aside.
  std::optional<std::string> set_aside_for;
  /// Of both sides, since the last reveal.
  std::vector<Part> parts;
  std::vector<ReturnedPart> returned;
  /// How many of the events are asides.
  std::optional<int> asides;
  std::optional<int> umpires_acts;
  /// It is on the club's page.
  bool listed = false;
  /// An organiser made it, and has no seat in it.
  bool paired = false;
  /// The names of those that were paired and will not play.
  std::vector<std::string> declined;
  /// The computer's, if one was asked for.
  std::optional<Level> level{};

  /// It moves on whenever the question that a player is asked may have changed.
  int moment() const { return events - asides.value_or(0); }
  bool operator==(const Bookkeeping&) const = default;
};
BOOST_DESCRIBE_STRUCT(Bookkeeping, (),
                      (events, reports, lines, news_from, proposals, corrections, offers, rematch,
                       kept_for, armies_known, expires, clocks, set_aside_for, parts, returned,
                       asides, umpires_acts, listed, paired, level, news, passed_over, rewind_to,
                       entered_by, declined, carried_on))

/// A game and the people at it. It is a value: a command changes a copy.
struct HostedGame {
  std::shared_ptr<const Charter> charter;
  /// In the order of their ids. None is ever taken away.
  std::vector<Seat> seats{};
  /// Empty until both sides have a commander, or if the game was set aside when it was loaded.
  std::optional<Match> match{};
  Bookkeeping books{};
  IdFilter used_ids{};
  /// Its rules have failed, and must not be called. The books say so too, once that is stored.
  bool suspended = false;

  const std::string& id() const { return charter->game; }
  Status status() const;

  bool has_seat(SeatId seat_id) const;
  /// These throw if there is no such seat.
  const Seat& seat(SeatId seat_id) const;
  Seat& seat(SeatId seat_id);
  bool has_commander(Side side) const;
  const Seat& commander(Side side) const;
  Seat& commander(Side side);
  /// Requires a seat that has one.
  Side side_of(SeatId seat_id) const { return sealed::side_of(seat(seat_id)).value(); }
  /// Null if there is none.
  const Seat* umpire() const;
  /// Its commander, and then its members, with those who are invited.
  std::vector<const Seat*> team(Side side) const;
  /// Gives it an id. References to other seats do not outlive this.
  Seat& add_seat(Seat newcomer);

  /// Whether the link has not been replaced.
  bool admits(const Access& access) const {
    return seat(access.seat).generation == access.generation;
  }
  /// Why it does not.
  Error refusal_of(const Access& access) const;
  Role role_of(const Access& access) const;
  Viewer viewer_of(const Access& access) const;

  bool uses_mail() const;
  /// Requires both commanders.
  Key seed() const;

  /// The side for which the computer should now be thinking, in its seat or as its deputy. It
  /// leaves a tabletop result to the player.
  std::optional<Side> computer_due() const;
};

/// All but the match. Empty if there is no such game. Throws if this build lacks its rules.
std::optional<HostedGame> load_game(storage::Reader& reader, const Catalogue& catalogue,
                                    const std::string& id);

/// With its sealed orders. Empty if it has not begun, or is set aside.
std::optional<Match> open_match(storage::Reader& reader, const HostedGame& game);

GameLog load_log(storage::Reader& reader, const HostedGame& game);

}  // namespace sealed
