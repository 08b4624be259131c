#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/json_traits.hpp"
#include "storage/blob.hpp"
#include "storage/home_rows.hpp"
#include "storage/kept.hpp"
#include "storage/seat_id.hpp"
#include "storage/token_kind.hpp"

// A struct for each table in schema.cpp, with a member for each column. Sides are 0 and 1, and
// a time is in seconds since 1970 unless it is on the running clock (referee/game/timekeeper.hpp).
// Storage does not look inside any of the text.

namespace sealed::storage {

/// A row whose table has its game's serial in place of the id.
template <class Row>
concept BySerial = Row::by_serial;

struct GameRow {
  static constexpr std::string_view table = "games";
  static constexpr Kept kept = Kept::for_good;
  std::string game;
  std::string scenario;
  int rules_version = 0;
  std::string options;
  std::string secret;
  std::string signing_secret;
  std::optional<std::string> seed;
  std::int64_t created_at = 0;
  /// One that is this game's alone, such as the players' own regiments.
  std::optional<std::string> definition{};
};
BOOST_DESCRIBE_STRUCT(GameRow, (),
                      (game, scenario, rules_version, options, secret, signing_secret, seed,
                       created_at, definition))

enum class Status : std::uint8_t { inviting, playing, over, suspended };
BOOST_DESCRIBE_ENUM(Status, inviting, playing, over, suspended)

/// The small things that change as a game goes on.
struct ProgressRow {
  static constexpr std::string_view table = "progress";
  static constexpr Kept kept = Kept::until_replaced;
  std::string game;
  Status status = Status::inviting;
  std::string books;
  /// When, on the running clock, the referee must next look at the game though nobody calls.
  std::optional<std::int64_t> wake_at;
  std::int64_t updated_at = 0;
};
BOOST_DESCRIBE_STRUCT(ProgressRow, (), (game, status, books, wake_at, updated_at))

/// The hidden state. It can be rebuilt from the events.
struct StateRow {
  static constexpr std::string_view table = "states";
  static constexpr Kept kept = Kept::until_replaced;
  std::string game;
  int layout = 0;
  std::string state;
};
BOOST_DESCRIBE_STRUCT(StateRow, (), (game, layout, state))

/// referee/game/roles.hpp says what each may see and do.
enum class Role : std::uint8_t { commander, member, umpire, spectator, former };
BOOST_DESCRIBE_ENUM(Role, commander, member, umpire, spectator, former)

/// One person's place in a game, or the computer's.
struct SeatRow {
  static constexpr std::string_view table = "seats";
  static constexpr Kept kept = Kept::until_replaced;
  std::string game;
  SeatId seat{};
  Role role = Role::commander;
  /// Only a commander and a member have one.
  std::optional<int> side;
  std::string name;
  bool computer = false;
  /// The two commanders' are mixed into the dice.
  std::string entropy;
  /// Only tokens of this generation work. Replacing the seat's link begins a new one.
  int generation = 0;
  /// The hash of the claim that can still fetch a token, until the seat is first used.
  std::optional<std::string> claim;
  /// A seat in a rematch whose tokens were revoked from the game before, and can be taken again.
  bool vacated = false;
  /// Where its mail goes, and an address that has yet to confirm.
  std::optional<std::string> address{};
  std::optional<std::string> pending_address{};
  std::optional<std::string> time_zone{};
  std::optional<std::string> webhook{};
  int chat_lines = 0;
  /// Once it has had mail, the last line of its log that it is known to have read.
  std::optional<int> read_to{};
  /// The address whose last letter was given up on.
  std::optional<std::string> refused_address{};
  /// Its webhook was taken away, since it no longer existed.
  bool webhook_gone = false;
  /// It is kept for whoever accepts its invite.
  bool is_open = false;
  /// The ids of those that a member commands, with a space between each.
  std::string formations{};
  /// The first player to have taken it into a home.
  std::optional<std::string> player{};
  Origin address_origin{};
  Origin pending_origin{};
  Origin webhook_origin{};
  /// Of its link, if that was made by replacing another, or for a rematch or a pairing.
  Origin link_origin{};
  /// Of the last invite to it, or the one that its member accepted.
  Origin invite_origin{};
  /// No invite works: to this seat if it is open, and otherwise to be its opponent.
  bool uninvited = false;
  /// Which of its side's headquarters it sits at. The commander's is 0.
  int rank = 0;
  /// Why the last message to its webhook was not delivered.
  std::string webhook_trouble{};
  bool operator==(const SeatRow&) const = default;
};
BOOST_DESCRIBE_STRUCT(SeatRow, (),
                      (game, seat, role, side, name, computer, entropy, generation, claim, vacated,
                       address, pending_address, time_zone, webhook, chat_lines, read_to,
                       refused_address, webhook_gone, is_open, formations, player, address_origin,
                       pending_origin, webhook_origin, link_origin, invite_origin, uninvited, rank,
                       webhook_trouble))

struct TokenRow {
  static constexpr std::string_view table = "tokens";
  static constexpr Kept kept = Kept::for_good;
  std::string hash;
  std::string game;
  TokenKind kind = TokenKind::seat;
  /// The seat that holds it, that gave it out, or that it is an invite to.
  SeatId seat{};
  int generation = 0;
  /// It works only for as long as this device has not been revoked.
  std::optional<std::string> device{};
  Origin origin{};
};
BOOST_DESCRIBE_STRUCT(TokenRow, (), (hash, game, kind, seat, generation, device, origin))

struct SealedRow {
  static constexpr std::string_view table = "sealed_orders";
  static constexpr Kept kept = Kept::until_replaced;
  std::string game;
  int headquarters = 0;
  /// Empty once it is revealed or withdrawn.
  std::optional<std::string> text;
};
BOOST_DESCRIBE_STRUCT(SealedRow, (), (game, headquarters, text))

/// The key makes it impossible to store the same turn twice.
struct EventRow {
  static constexpr std::string_view table = "events";
  static constexpr bool by_serial = true;
  static constexpr Kept kept = Kept::for_good;
  std::string game;
  int number = 0;
  std::string event;
  std::int64_t at = 0;
};
BOOST_DESCRIBE_STRUCT(EventRow, (), (game, number, event, at))

/// Lines that one command added to the logs, each with its audience.
struct ReportRow {
  static constexpr std::string_view table = "reports";
  static constexpr bool by_serial = true;
  static constexpr Kept kept = Kept::for_good;
  std::string game;
  int number = 0;
  std::string lines;
};
BOOST_DESCRIBE_STRUCT(ReportRow, (), (game, number, lines))

/// The answer that was given to a command, for when it is sent again.
struct ReceiptRow {
  static constexpr std::string_view table = "receipts";
  static constexpr bool by_serial = true;
  static constexpr Kept kept = Kept::for_good;
  std::string game;
  SeatId seat{};
  std::string id;
  std::string fingerprint;
  std::string answer;
};
BOOST_DESCRIBE_STRUCT(ReceiptRow, (), (game, seat, id, fingerprint, answer))

struct NotesRow {
  static constexpr std::string_view table = "notes";
  static constexpr Kept kept = Kept::until_replaced;
  std::string game;
  SeatId seat{};
  std::string text;
};
BOOST_DESCRIBE_STRUCT(NotesRow, (), (game, seat, text))

enum class LetterKind : std::uint8_t {
  receipt,
  dispatch,
  confirmation,
  links,
  stray,
  webhook,
  push
};
BOOST_DESCRIBE_ENUM(LetterKind, receipt, dispatch, confirmation, links, stray, webhook, push)

/// Something to be sent. It is put into words only when it goes, so that it is never out of date.
struct LetterRow {
  static constexpr std::string_view table = "outbox";
  static constexpr Kept kept = Kept::until_replaced;
  /// A newer letter in the same slot takes the place of the older.
  std::string slot;
  /// Random. The letter's id and keys come from it, so a retry repeats them.
  std::string nonce;
  LetterKind kind = LetterKind::dispatch;
  /// Empty for a letter about no one game.
  std::string game{};
  SeatId seat{};
  /// For a push, a device's id.
  std::string address{};
  std::string content{};
  int attempts = 0;
  /// Both are on the running clock.
  std::int64_t posted = 0;
  std::int64_t due = 0;
};
BOOST_DESCRIBE_STRUCT(LetterRow, (),
                      (slot, nonce, kind, game, seat, address, content, attempts, posted, due))

enum class KeyKind : std::uint8_t { reply, confirm, stop };
BOOST_DESCRIBE_ENUM(KeyKind, reply, confirm, stop)

/// A key that went out in a mail.
struct MailKeyRow {
  static constexpr std::string_view table = "mail_keys";
  static constexpr Kept kept = Kept::for_good;
  std::string hash{};
  KeyKind kind = KeyKind::reply;
  /// Empty for a key that stops all of an address's mail.
  std::string game{};
  SeatId seat{};
  int generation = 0;
  std::string address{};
  /// The moment that the mail showed (LogBook::moment), and the seat's last line.
  int events = 0;
  int last_line = 0;
  /// The id of the read-back that the mail showed, which is the only one that its key can agree to.
  std::string read_back{};
};
BOOST_DESCRIBE_STRUCT(MailKeyRow, (),
                      (hash, kind, game, seat, generation, address, events, last_line, read_back))

/// What the server keeps of itself, by name.
struct MemoRow {
  static constexpr std::string_view table = "memos";
  static constexpr Kept kept = Kept::until_replaced;
  std::string name;
  std::string value;
};
BOOST_DESCRIBE_STRUCT(MemoRow, (), (name, value))

/// How a campaign's id begins, which no other scenario's does.
inline constexpr std::string_view campaign_prefix = "c-";

/// Who may make a game of a campaign. A deleted one is kept until its last game has gone.
enum class Listing : std::uint8_t { deleted, keyed, open, front_page };
BOOST_DESCRIBE_ENUM(Listing, deleted, keyed, open, front_page)

struct CampaignRow {
  static constexpr std::string_view table = "campaigns";
  static constexpr Kept kept = Kept::for_good;
  std::string campaign;
  std::string key_hash;
  std::string title;
  Listing listing = Listing::keyed;
  /// Of all its parts.
  std::int64_t bytes = 0;
  std::optional<std::string> picture_type{};
  int picture_width = 0;
  int picture_height = 0;
  std::int64_t created_at = 0;
};
BOOST_DESCRIBE_STRUCT(CampaignRow, (),
                      (campaign, key_hash, title, listing, bytes, picture_type, picture_width,
                       picture_height, created_at))

/// A `picture` is as it was uploaded, and is never served. Its `pixels` take its place.
enum class PartKind : std::uint8_t { definition, picture, thumbnail, pixels };
BOOST_DESCRIBE_ENUM(PartKind, definition, picture, thumbnail, pixels)

/// A picture is in many, numbered from 0, so that it can be sent a piece at a time.
struct CampaignPartRow {
  static constexpr std::string_view table = "campaign_parts";
  static constexpr Kept kept = Kept::for_good;
  std::string campaign;
  PartKind kind = PartKind::definition;
  int number = 0;
  Blob content;
};
BOOST_DESCRIBE_STRUCT(CampaignPartRow, (), (campaign, kind, number, content))

// The writes that are not rows. Those for a letter do nothing if it has since been replaced.

struct LetterDone {
  std::string nonce;
};
struct LetterPutOff {
  std::string nonce;
  int attempts = 0;
  std::int64_t due = 0;
};
struct GameErased {
  std::string game;
};
/// It does nothing if the campaign has gone.
struct PictureReplaced {
  std::string campaign;
  std::string type;
  std::vector<CampaignPartRow> parts;
};
/// Those that the seat gave out to an opponent. They are left with a generation that no seat has.
struct InvitesWithdrawn {
  std::string game;
  SeatId seat{};
};
struct CampaignListed {
  std::string campaign;
  Listing listing = Listing::keyed;
};

using Write =
    std::variant<GameRow, ProgressRow, StateRow, SeatRow, TokenRow, SealedRow, EventRow, ReportRow,
                 ReceiptRow, NotesRow, LetterRow, MailKeyRow, MemoRow, CampaignRow, CampaignPartRow,
                 PictureReplaced, LetterDone, LetterPutOff, GameErased, CampaignListed, PlayerRow,
                 DeviceRow, CodeRow, HoldingRow, AuthorRow, CampaignKeyRow, ListingRow, TokenBound,
                 CodesSpent, DeviceRevoked, PushDropped, HoldingDropped, PlayerMerged, DeviceMoved,
                 SeatMailErased, InvitesWithdrawn, DraftRow, DraftPartRow, DraftThrownAway>;

/// Writes that are stored together or not at all.
using Change = std::vector<Write>;

}  // namespace sealed::storage
