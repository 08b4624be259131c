#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include "base/json_traits.hpp"
#include "storage/blob.hpp"
#include "storage/kept.hpp"
#include "storage/origin.hpp"
#include "storage/seat_id.hpp"

namespace sealed::storage {

// The tables of players' homes and of the club's page, in the manner of rows.hpp.

struct PlayerRow {
  static constexpr std::string_view table = "players";
  static constexpr Kept kept = Kept::until_replaced;
  std::string player;
  std::string name;
  /// These are copied to each of the player's seats that has none of its own.
  std::optional<std::string> address{};
  std::optional<std::string> time_zone{};
  std::optional<std::string> webhook{};
  std::optional<std::string> pending_address{};
  /// An organiser may pair this player.
  bool in_club = false;
  /// The player whom this one has become, when its last device was linked to that.
  std::optional<std::string> merged_into{};
  /// The address whose request to confirm was given up on.
  std::optional<std::string> refused_address{};
  Origin address_origin{};
  Origin pending_origin{};
  Origin webhook_origin{};
  /// As a seat's.
  bool webhook_gone = false;
  std::string webhook_trouble{};
  bool operator==(const PlayerRow&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlayerRow, (),
                      (player, name, address, time_zone, webhook, pending_address, in_club,
                       merged_into, refused_address, address_origin, pending_origin, webhook_origin,
                       webhook_gone, webhook_trouble))

struct DeviceRow {
  static constexpr std::string_view table = "devices";
  static constexpr Kept kept = Kept::until_replaced;
  std::string device;
  std::string player;
  std::string key_hash;
  std::string label;
  std::int64_t created_at = 0;
  /// Its subscription to Web Push: where to send, and what to encrypt with.
  std::optional<std::string> endpoint{};
  std::string p256dh{};
  std::string auth{};
  /// That of the code which linked it.
  Origin origin{};
  /// Why its last push was not delivered.
  std::string push_trouble{};
  bool operator==(const DeviceRow&) const = default;
};
BOOST_DESCRIBE_STRUCT(DeviceRow, (),
                      (device, player, key_hash, label, created_at, endpoint, p256dh, auth, origin,
                       push_trouble))

enum class CodeKind : std::uint8_t {
  link,      ///< links one device, briefly
  recovery,  ///< links any number, until another is made
  mailed,    ///< links one, from a mail
  confirm,   ///< confirms an address
};
BOOST_DESCRIBE_ENUM(CodeKind, link, recovery, mailed, confirm)

struct CodeRow {
  static constexpr std::string_view table = "codes";
  static constexpr Kept kept = Kept::until_replaced;
  std::string hash;
  CodeKind kind = CodeKind::link;
  std::string player;
  /// The one that asked for it, with which it is revoked.
  std::string device{};
  /// The one that it was mailed to.
  std::string address{};
  std::optional<std::int64_t> expires{};
};
BOOST_DESCRIBE_STRUCT(CodeRow, (), (hash, kind, player, device, address, expires))

/// A seat in a player's home. It holds only while the seat's link is of this generation.
struct HoldingRow {
  static constexpr std::string_view table = "holdings";
  static constexpr Kept kept = Kept::until_replaced;
  std::string player;
  std::string game;
  SeatId seat{};
  int generation = 0;
  /// It is kept for the player, who has yet to take it.
  bool invited = false;
  std::string title{};
  bool put_away = false;
  /// Of the token that was taken in, less the player's own devices.
  Origin origin{};
};
BOOST_DESCRIBE_STRUCT(HoldingRow, (),
                      (player, game, seat, generation, invited, title, put_away, origin))

/// A campaign in a player's home.
struct AuthorRow {
  static constexpr std::string_view table = "authors";
  static constexpr Kept kept = Kept::until_replaced;
  std::string player;
  std::string campaign;
  /// As a holding's.
  Origin origin{};
};
BOOST_DESCRIBE_STRUCT(AuthorRow, (), (player, campaign, origin))

/// A key to a campaign that one of its author's devices was given.
struct CampaignKeyRow {
  static constexpr std::string_view table = "campaign_keys";
  static constexpr Kept kept = Kept::for_good;
  std::string hash;
  std::string campaign;
  std::string device;
  Origin origin{};
};
BOOST_DESCRIBE_STRUCT(CampaignKeyRow, (), (hash, campaign, device, origin))

/// A campaign that a player is still making.
struct DraftRow {
  static constexpr std::string_view table = "drafts";
  static constexpr Kept kept = Kept::until_replaced;
  std::string player;
  std::string draft;
  /// Empty once it has been thrown away.
  std::string revision;
  std::string title;
  std::optional<std::string> finished{};
  std::int64_t changed_at = 0;
  std::int64_t text_bytes = 0;
  std::int64_t picture_bytes = 0;

  std::int64_t bytes() const { return text_bytes + picture_bytes; }
};
BOOST_DESCRIBE_STRUCT(DraftRow, (),
                      (player, draft, revision, title, finished, changed_at, text_bytes,
                       picture_bytes))

enum class DraftPart : std::uint8_t { text, picture };
BOOST_DESCRIBE_ENUM(DraftPart, text, picture)

/// They are apart, so that a change to the text does not write the picture again.
struct DraftPartRow {
  static constexpr std::string_view table = "draft_parts";
  static constexpr Kept kept = Kept::until_replaced;
  std::string player;
  std::string draft;
  DraftPart part = DraftPart::text;
  Blob content;
};
BOOST_DESCRIBE_STRUCT(DraftPartRow, (), (player, draft, part, content))

/// A game on the club's page.
struct ListingRow {
  static constexpr std::string_view table = "listings";
  static constexpr Kept kept = Kept::until_replaced;
  std::string game;
  /// The rest are filled in at its end.
  std::optional<std::int64_t> finished_at{};
  std::optional<int> winner{};
  bool counts = false;
};
BOOST_DESCRIBE_STRUCT(ListingRow, (), (game, finished_at, winner, counts))

// The writes that are not rows.

/// It does nothing if the token is some device's already.
struct TokenBound {
  std::string hash;
  std::string device;
};
struct CodesSpent {
  std::string player;
  CodeKind kind = CodeKind::link;
};
/// How much ends with a device.
enum class Reach : std::uint8_t {
  own_keys,    ///< the tokens, keys and codes that it was given
  everything,  ///< those, and whatever has it in its origin
  player,      ///< it is the last of a player who is erased, and its tokens and keys go on
};
BOOST_DESCRIBE_ENUM(Reach, own_keys, everything, player)

/// It is kept for good, so that a restore can do it again. The player gets back any seat whose link
/// was made through the device. What has it in its origin within a game is left to the referee.
struct DeviceRevoked {
  /// For a player whose last device has gone to another, the player's id.
  std::string device;
  std::string player;
  Reach reach = Reach::own_keys;
};
struct DraftThrownAway {
  std::string player;
  std::string draft;
  std::int64_t at = 0;
};
struct PushDropped {
  std::string endpoint;
};
struct HoldingDropped {
  std::string player;
  std::string game;
  SeatId seat{};
};
/// Gives `into` all the games and campaigns that `player` has. Drafts could not be taken back, so
/// they go only if there is no origin to revoke.
struct PlayerMerged {
  std::string player;
  std::string into;
  /// It is added to that of each.
  Origin origin{};
};
/// A browser that was `device` is now `to`, another player's. Revoking either ends its keys.
struct DeviceMoved {
  std::string device;
  std::string to;
};

/// The keys and letters that have a seat's address in them.
struct SeatMailErased {
  std::string game;
  SeatId seat{};
};

}  // namespace sealed::storage
