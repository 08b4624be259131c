#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocol/replies.hpp"
#include "referee/game/roles.hpp"
#include "referee/game/timekeeper.hpp"

namespace sealed {

// What the referee keeps of a game besides its match and its seats, in a record for each room.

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

/// The time that one headquarters has for the decision in hand.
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
  ByHeadquarters<std::optional<Deadline>> deadlines{};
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
  /// The member whose groups it is for, or else the general.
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

/// How far the history and the logs have got. Only a Draft writes it.
struct LogBook {
  int events = 0;
  /// How many of those are asides.
  std::optional<int> asides;
  int reports = 0;
  /// The number of the last line in each viewer's log. The seats of a headquarters share one.
  ByAnyViewer<int> lines{};
  /// The first line of each since its last order was carried out, or 0.
  ByHeadquarters<int> news_from{};
  ByAnyViewer<Headline> news{};

  /// It moves on whenever the question that a player is asked may have changed.
  int moment() const { return events - asides.value_or(0); }
  bool operator==(const LogBook&) const = default;
};
BOOST_DESCRIBE_STRUCT(LogBook, (), (events, asides, reports, lines, news_from, news))

/// What a reply by mail seemed to ask, while that waits for its writer's yes.
struct ReadBack {
  SeatId seat{};
  int generation = 0;
  /// It stands for all that the writer was shown, and is in the key of each mail that shows it.
  std::string id;
  /// As the post office keeps them.
  std::string instructions;
  std::string order;
  std::string words;

  /// If not, it is the legal part of a refused reply, which is kept only to be corrected.
  bool was_shown() const { return !words.empty(); }
  bool operator==(const ReadBack&) const = default;
};
BOOST_DESCRIBE_STRUCT(ReadBack, (), (seat, generation, id, instructions, order, words))

/// What both sides have sealed for the question in hand. It is wiped when the game moves on.
struct SealingBook {
  std::vector<Part> parts;
  std::vector<ReturnedPart> returned;
  /// Its order was sealed for it, so its player may not have read the last news.
  std::optional<ByHeadquarters<bool>> carried_on;
  /// A seat has one at most.
  std::vector<ReadBack> read_backs;

  bool operator==(const SealingBook&) const = default;
};
BOOST_DESCRIBE_STRUCT(SealingBook, (), (parts, returned, carried_on, read_backs))

/// The results in hand, and how many acts the umpire has used.
struct PlayBook {
  /// How often they have been corrected or withdrawn.
  std::optional<int> corrections;
  /// By battle, which of a team entered it.
  std::map<std::string, SeatId> entered_by;
  std::optional<int> umpires_acts;

  bool operator==(const PlayBook&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlayBook, (), (corrections, entered_by, umpires_acts))

/// What waits for the other side's word.
struct OfferBook {
  /// Who has made each, by its name.
  std::map<std::string, Side, std::less<>> open;
  /// Those that the other side has had a turn to answer.
  std::vector<std::string> passed_over;
  std::optional<RewindTarget> rewind_to;
  /// How many each side has ever made, with its gifts of time.
  std::optional<BySide<int>> proposals;

  bool operator==(const OfferBook&) const = default;
};
BOOST_DESCRIBE_STRUCT(OfferBook, (), (open, passed_over, rewind_to, proposals))
template <>
inline constexpr std::string_view stored_name<&OfferBook::open> = "offers";

/// How the game came to be made, and what is to follow it.
struct TermsBook {
  /// It is on the club's page.
  bool listed = false;
  /// An organiser made it, and has no seat in it.
  bool paired = false;
  /// The names of those that were paired and will not play.
  std::vector<std::string> declined;
  /// The computer's, if one was asked for.
  std::optional<Level> level{};
  std::optional<ArmiesKnown> armies_known;
  /// In a rematch, the player for whom the second seat is kept.
  std::optional<std::string> kept_for;
  /// While a seat is open, when the game is erased.
  std::optional<Running> expires;
  std::optional<Rematch> rematch;

  bool operator==(const TermsBook&) const = default;
};
BOOST_DESCRIBE_STRUCT(TermsBook, (),
                      (listed, paired, declined, level, armies_known, kept_for, expires, rematch))

struct Books {
  LogBook log{};
  SealingBook sealing{};
  PlayBook play{};
  OfferBook offers{};
  TermsBook terms{};
  /// Only in a game with deadlines.
  std::optional<Clocks> clocks{};
  /// The fault in its rules, while the game is set aside.
  std::optional<std::string> set_aside_for{};

  std::string save() const;
  static Books load(std::string_view saved);
  bool operator==(const Books&) const = default;
};

}  // namespace sealed
