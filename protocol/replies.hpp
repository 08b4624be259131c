#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_writer.hpp"
#include "engine/match/examples.hpp"
#include "engine/match/record.hpp"
#include "protocol/error.hpp"
#include "protocol/requests.hpp"

// What the server sends. schema.json describes the same, and the tests hold real traffic to it.

namespace sealed {

struct Seated {
  static constexpr bool sparse = true;
  std::string game;
  std::string side;
  std::string token;
  std::string invite{};
  /// For an umpire, by side.
  std::map<std::string, std::string> invites{};
  /// For one of a team who is not its commander.
  std::optional<int> member{};
};
BOOST_DESCRIBE_STRUCT(Seated, (), (game, side, token, invite, invites, member))

struct Ack {
  static constexpr bool sparse = true;
  std::string type = "ack";
  std::optional<std::string> id{};
  std::optional<int> step{};
  std::optional<std::string> text{};
  std::string words{};
  /// Of notes that have been saved.
  std::string version{};
  /// Why no mail will come of this, where one might be looked for.
  std::string no_mail{};
  /// To a seat that has been opened, and in a team its number.
  std::string invite{};
  std::optional<int> member{};
};
BOOST_DESCRIBE_STRUCT(Ack, (), (type, id, step, text, words, version, no_mail, invite, member))

using Acked = Result<Ack, Error>;

RawJson acknowledge(const Ack& ack = {});

/// To be an opponent, or from an umpire to each side that is empty.
struct NewInvites {
  static constexpr bool sparse = true;
  std::string invite{};
  std::map<std::string, std::string> invites{};
};
BOOST_DESCRIBE_STRUCT(NewInvites, (), (invite, invites))

/// For the edge, where an answer is sent.
template <class Message>
Answer in_json(const Result<Message, Error>& answer) {
  return answer ? Answer(RawJson{to_json(*answer)}) : answer.error();
}

/// An order as it would be understood: the answer to a preview or a suggestion.
struct Understood {
  int step = 0;
  std::string text;
  std::string words;
  Commands commands;
  /// The game's own tracks and odds for it, or null.
  RawJson plan{};
  /// As in Remarks.
  std::vector<std::string> notes{};
  std::optional<std::string> ending{};
  std::vector<std::string> warnings{};
  std::vector<Alternative> instead{};
  /// What was guessed or left out.
  std::vector<std::string> doubts{};
};
BOOST_DESCRIBE_STRUCT(Understood, (),
                      (step, text, words, commands, plan, notes, ending, warnings, instead, doubts))

/// A ruling as it would be understood.
struct RulingPreview {
  std::string text;
  std::string words;
  /// By side, what it would be told, and why its sealed order would be returned.
  std::map<std::string, std::vector<std::string>> told{};
  std::map<std::string, std::string> returned{};
  std::optional<std::string> ending{};
};
BOOST_DESCRIBE_STRUCT(RulingPreview, (), (text, words, told, returned, ending))

struct LogLine {
  static constexpr bool sparse = true;
  int n = 0;
  LineKind kind = LineKind::event;
  std::string text;
  /// Who said it and when, for chat.
  std::string by{};
  std::string at{};
  /// For private chat: "team", "umpire" or a side.
  std::string to{};
  /// In a game with an umpire, how many reveals there had been when it happened.
  int reveal = 0;
  /// The game goes back here, and the earlier lines whose `reveal` is more than this are void.
  std::optional<int> back_to{};
  /// To this reader, if it is not what is usual for its kind.
  std::optional<Weight> weight{};
};
BOOST_DESCRIBE_STRUCT(LogLine, (), (n, kind, text, by, at, to, reveal, back_to, weight))

/// What has happened since a viewer's last order, by the line that matters most.
struct Headline {
  /// Its number in the log, or 0 if there is no news.
  int line = 0;
  Weight weight = Weight::none;
  /// How many other lines are news.
  int more = 0;

  bool operator==(const Headline&) const = default;
};
BOOST_DESCRIBE_STRUCT(Headline, (), (line, weight, more))

struct ReturnedOrder {
  std::string reason;
  /// What it was.
  std::string words;
  /// Those of its lines that are still legal.
  std::string text;
  bool operator==(const ReturnedOrder&) const = default;
};
BOOST_DESCRIBE_STRUCT(ReturnedOrder, (), (reason, words, text))

struct PlayerInfo {
  std::string name;
  bool computer = false;
  /// The seat is kept for them, and they have yet to take it.
  bool open = false;
};
BOOST_DESCRIBE_STRUCT(PlayerInfo, (), (name, computer, open))

template <>
inline constexpr bool left_out_if_blank<&PlayerInfo::open> = true;

/// One of a side's people, as the others and the umpire see them.
struct Teammate {
  /// Empty for the commander.
  std::optional<int> member;
  std::string name;
  bool you = false;
  /// The invite has yet to be accepted.
  bool open = false;
  std::vector<std::string> groups{};
  bool awaited = false;
  /// What they have sealed, and how a board would draw it.
  std::optional<std::string> sealed_words{};
  RawJson plan{};
  /// It is open, and no invite to it works.
  bool uninvited = false;
  /// If the side has several. Nothing is shown of the orders of another than the reader's.
  std::string headquarters{};
};
BOOST_DESCRIBE_STRUCT(Teammate, (),
                      (member, name, you, open, groups, awaited, sealed_words, plan, uninvited,
                       headquarters))
template <>
inline constexpr bool left_out_if_blank<&Teammate::headquarters> = true;
template <>
inline constexpr bool left_out_if_blank<&Teammate::uninvited> = true;

/// One headquarters, as the umpire sees it.
struct UmpiredSide {
  std::optional<std::string> sealed{};
  std::optional<std::string> sealed_words{};
  RawJson plan{};
  std::vector<Teammate> team{};
  std::vector<Formation> formations{};
};
BOOST_DESCRIBE_STRUCT(UmpiredSide, (), (sealed, sealed_words, plan, team, formations))

struct Umpiring {
  std::map<std::string, UmpiredSide> sides{};
  /// How many can be taken back.
  int reveals = 0;
  bool rulings = false;
};
BOOST_DESCRIBE_STRUCT(Umpiring, (), (sides, reveals, rulings))

struct Examples {
  int step = 0;
  std::vector<Example> examples;
};
BOOST_DESCRIBE_STRUCT(Examples, (), (step, examples))

struct NumberedPrompt {
  int step = 0;
  std::string title;
  std::vector<Choice> choices;
  std::vector<Withheld> withheld;
  std::string default_;
  std::vector<InForce> in_force;
};
BOOST_DESCRIBE_STRUCT(NumberedPrompt, (), (step, title, choices, withheld, default_, in_force))

struct ProposedResult {
  std::string by;
  std::string text;
  std::string words;
  Commands commands;
  bool quick = false;
  /// Which of a team entered it, for that team and the umpire.
  std::string name{};
};
BOOST_DESCRIBE_STRUCT(ProposedResult, (), (by, text, words, commands, quick, name))
template <>
inline constexpr bool left_out_if_blank<&ProposedResult::name> = true;

/// A battle that waits for its result, with what has been entered for it.
struct WaitingSheet : BattleSheet {
  std::optional<ProposedResult> entry;
  /// The last figures that were corrected, withdrawn or mended.
  std::optional<ProposedResult> earlier;
  /// By side, those of a team whose troops are fighting, for that team and the umpire.
  std::map<std::string, std::vector<std::string>> played_by{};
};
BOOST_DESCRIBE_STRUCT(WaitingSheet, (BattleSheet), (entry, earlier, played_by))
template <>
inline constexpr bool left_out_if_blank<&WaitingSheet::played_by> = true;

struct RematchInfo {
  std::string game;
  std::string commitment;
  /// The sides of this game whose players have agreed to it.
  std::vector<std::string> by;
};
BOOST_DESCRIBE_STRUCT(RematchInfo, (), (game, commitment, by))

/// When the game may be claimed from a side that is late.
struct Forfeit {
  std::string at;
  bool open = false;
};
BOOST_DESCRIBE_STRUCT(Forfeit, (), (at, open))

struct ClockInfo {
  std::optional<std::string> deadline;
  bool late = false;
  std::optional<Forfeit> forfeit;
  /// The days that are left.
  int holidays = 0;
  /// The clock is stopped, since the host's mail is down.
  bool mail_down = false;
  /// It is stopped until then, when a letter for this player will be tried again.
  std::optional<std::string> stopped_until{};
};
BOOST_DESCRIBE_STRUCT(ClockInfo, (), (deadline, late, forfeit, holidays, mail_down, stopped_until))

/// How a seat is told that it is its turn.
struct NoticeInfo {
  std::optional<std::string> address;
  std::optional<std::string> pending_address;
  bool webhook = false;
  /// Whichever of the two addresses the provider would not take the last letter for.
  std::optional<std::string> refused_address{};
  bool webhook_gone = false;
  /// Why its last message was not delivered.
  std::string webhook_trouble{};
  bool operator==(const NoticeInfo&) const = default;
};
BOOST_DESCRIBE_STRUCT(NoticeInfo, (),
                      (address, pending_address, webhook, refused_address, webhook_gone,
                       webhook_trouble))
template <>
inline constexpr bool left_out_if_blank<&NoticeInfo::webhook_trouble> = true;

/// Why a player may know the other side's army, in a game of a campaign's file.
enum class ArmiesKnown : std::uint8_t {
  to_all,
  to_maker,
  from_last_game,
  from_another_game,
  shared
};
BOOST_DESCRIBE_ENUM(ArmiesKnown, to_all, to_maker, from_last_game, from_another_game, shared)

/// What is settled when a game is made, and who has sat down.
struct Terms {
  std::string game;
  std::string scenario;
  int rules_version = 0;
  Options options;
  std::map<std::string, PlayerInfo> players;
  std::string commitment;
  std::string key;
  std::optional<std::string> seed;
  std::optional<std::string> definition_hash{};
  std::optional<ArmiesKnown> armies_known{};
  /// The name of a person who sees everything.
  std::optional<std::string> umpire{};
  /// It is on the club's page.
  bool listed = false;
  std::optional<Level> level{};
  /// An organiser made it, and chose its players.
  bool paired = false;
  /// The names of those that were paired and will not play.
  std::vector<std::string> declined{};
  /// Its maker has put other armies in the place of the printed ones.
  bool own_armies = false;
};
BOOST_DESCRIBE_STRUCT(Terms, (),
                      (game, scenario, rules_version, options, players, commitment, key, seed,
                       definition_hash, armies_known, umpire, listed, level, paired, declined,
                       own_armies))
template <>
inline constexpr bool left_out_if_blank<&Terms::declined> = true;
template <>
inline constexpr bool left_out_if_blank<&Terms::own_armies> = true;

struct Uploaded {
  std::string scenario;
  std::string key;
  std::vector<Finding> warnings;
};
BOOST_DESCRIBE_STRUCT(Uploaded, (), (scenario, key, warnings))

/// What an invited player sees before joining.
struct Invitation : Terms {
  std::string side;
  std::string_view role = "commander";
  /// The names of those that a member would command.
  std::vector<std::string> groups{};
  /// The game has begun.
  bool under_way = false;
};
BOOST_DESCRIBE_STRUCT(Invitation, (Terms), (side, role, groups, under_way))

/// A view, but for its `log`, which differs from one socket to the next.
struct ViewMessage : Terms {
  std::string_view type = "view";
  std::string_view role;
  /// Empty for a spectator. The umpire has "umpire".
  std::optional<std::string> side;
  /// If the side has several.
  std::string headquarters;
  std::string_view status;
  /// While a rematch waits, the player for whom the other seat is kept.
  std::optional<std::string> kept_for;
  std::optional<NumberedPrompt> prompt;
  std::optional<std::string> sealed;
  std::optional<std::string> sealed_words;
  std::vector<std::string> waiting_for;
  std::vector<std::string> sealed_by;
  /// The number of the first line since the seat's last order was carried out, or 0.
  int news_from = 0;
  RawJson board;
  std::vector<WaitingSheet> sheets;
  /// Those of the same turn whose results are agreed, and will count with the rest.
  std::vector<WaitingSheet> agreed_sheets;
  std::optional<BattleSheet> sheet;
  std::optional<ProposedResult> proposal;
  bool can_mend = false;
  /// The side that has made each open offer.
  std::map<std::string, std::string> offers;
  std::optional<RematchInfo> rematch;
  /// By side, for the people in a game that has deadlines and is being played.
  std::map<std::string, ClockInfo> clocks;
  bool paused = false;
  std::optional<NoticeInfo> notices;
  std::optional<NamedOutcome> outcome;
  /// The seat's own, and its number if it is a member's.
  std::optional<std::string> name;
  std::optional<int> member;
  /// The game waits for this very seat.
  bool awaited = false;
  bool can_rewind = false;
  bool paused_by_umpire = false;
  /// Who sealed `sealed`, if it was somebody else.
  std::optional<std::string> sealer;
  /// Empty unless the side has members.
  std::vector<Teammate> team;
  std::vector<Formation> formations;
  std::optional<Umpiring> umpiring;
  std::optional<ReturnedOrder> returned;
  Headline news;
  /// What the rewind that is proposed would go back to.
  std::string rewind_to;
  /// The empty sides to which no invite works.
  std::vector<std::string> uninvited;
};
BOOST_DESCRIBE_STRUCT(ViewMessage, (Terms),
                      (type, role, side, headquarters, status, kept_for, prompt, sealed,
                       sealed_words, waiting_for, sealed_by, news_from, board, sheets,
                       agreed_sheets, sheet, proposal, can_mend, offers, rematch, clocks, paused,
                       notices, outcome, name, member, awaited, can_rewind, paused_by_umpire,
                       sealer, team, formations, umpiring, returned, news, rewind_to, uninvited))
template <>
inline constexpr bool left_out_if_blank<&ViewMessage::headquarters> = true;
template <>
inline constexpr bool left_out_if_blank<&ViewMessage::rewind_to> = true;
template <>
inline constexpr bool left_out_if_blank<&ViewMessage::uninvited> = true;

template <>
inline constexpr bool left_out_if_blank<&ViewMessage::member> = true;
template <>
inline constexpr bool left_out_if_blank<&ViewMessage::paused_by_umpire> = true;
template <>
inline constexpr bool left_out_if_blank<&ViewMessage::sealer> = true;
template <>
inline constexpr bool left_out_if_blank<&ViewMessage::team> = true;
template <>
inline constexpr bool left_out_if_blank<&ViewMessage::formations> = true;
template <>
inline constexpr bool left_out_if_blank<&ViewMessage::umpiring> = true;
template <>
inline constexpr bool left_out_if_blank<&ViewMessage::returned> = true;

/// The whole message, from the JSON of a ViewMessage and the lines to send with it.
std::string with_log(std::string_view view_json, const std::vector<LogLine>& log);

/// The answers of `GET /api/v1/scenarios` and `GET /api/v1/scenarios/ID`.
RawJson scenario_list(const std::vector<SharedRuleset>& rulesets);
RawJson scenario_detail(const Ruleset& ruleset, int newest_version);

}  // namespace sealed
