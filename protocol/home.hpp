#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>
#include "protocol/replies.hpp"

namespace sealed {

// The messages of a player's home and of the club's page.

struct PlayerRequest {
  std::string name;
  /// What to call the device in the player's list.
  std::optional<std::string> label{};
  MaybeError tidy();
};
BOOST_DESCRIBE_STRUCT(PlayerRequest, (), (name, label))

/// Whatever is left out stays as it is.
struct ProfileRequest {
  std::optional<std::string> name{};
  std::optional<bool> in_club{};
  std::optional<std::string> passphrase{};
  MaybeError tidy();
};
BOOST_DESCRIBE_STRUCT(ProfileRequest, (), (name, in_club, passphrase))

struct CodeRequest {
  /// Where the caller reached the site, for the link. It is the host's base URL if there is one.
  std::optional<std::string> site{};
  MaybeError tidy() const;
};
BOOST_DESCRIBE_STRUCT(CodeRequest, (), (site))

struct LinkRequest {
  std::string code;
  std::optional<std::string> label{};
  /// The key that the device has had so far, whose games it brings along.
  std::optional<std::string> former{};
  MaybeError tidy();
};
BOOST_DESCRIBE_STRUCT(LinkRequest, (), (code, label, former))

struct TakeSeatRequest {
  std::string token;
};
BOOST_DESCRIBE_STRUCT(TakeSeatRequest, (), (token))

struct TakeCampaignRequest {
  std::string scenario;
  std::string key;
};
BOOST_DESCRIBE_STRUCT(TakeCampaignRequest, (), (scenario, key))

/// Whatever is left out stays as it is. An empty title goes back to the scenario's.
struct ShelveRequest {
  std::optional<std::string> title{};
  std::optional<bool> put_away{};
  MaybeError tidy();
};
BOOST_DESCRIBE_STRUCT(ShelveRequest, (), (title, put_away))

struct PushKeys {
  std::string p256dh;
  std::string auth;
};
BOOST_DESCRIBE_STRUCT(PushKeys, (), (p256dh, auth))

/// As a browser's PushSubscription gives it.
struct PushRequest {
  std::string endpoint;
  PushKeys keys;
  std::optional<std::string> time_zone{};
};
BOOST_DESCRIBE_STRUCT(PushRequest, (), (endpoint, keys, time_zone))

/// A subscription that takes the place of one that has lapsed.
struct PushRenewal : PushRequest {
  /// The `auth` of that one, which only its browser and this server know.
  std::string former;
};
BOOST_DESCRIBE_STRUCT(PushRenewal, (PushRequest), (former))

struct PairingRequest {
  std::string scenario;
  /// The id of a member for each side. A side that is left out gets an invite.
  std::map<std::string, std::string> players;
  std::optional<RawJson> options{};
  std::optional<std::string> campaign_key{};
  std::optional<std::string> claim{};
  MaybeError tidy() const { return TokenRequest{{}, claim}.tidy(); }
};
BOOST_DESCRIBE_STRUCT(PairingRequest, (), (scenario, players, options, campaign_key, claim))

struct NewKey {
  std::string key;
};
BOOST_DESCRIBE_STRUCT(NewKey, (), (key))

struct NewCode {
  std::string code;
  std::string link;
  /// The link as a QR code: rows of "#" for dark and " " for light, with no margin.
  std::vector<std::string> qr;
  /// Empty for a recovery link, which lasts.
  std::optional<std::string> deadline;
};
BOOST_DESCRIBE_STRUCT(NewCode, (), (code, link, qr, deadline))

enum class Late : std::uint8_t { you, opponent };
BOOST_DESCRIBE_ENUM(Late, you, opponent)

/// A seat, as its player's home lists it.
struct HomeGame {
  /// For the routes below /me/games.
  std::string id;
  std::string game;
  std::string scenario;
  std::string side;
  std::optional<int> member{};
  std::string side_name{};
  /// The player's own name for it, or else the scenario's.
  std::string title{};
  std::string scenario_title{};
  std::string_view status = "suspended";
  bool your_turn = false;
  /// For an umpire, both commanders.
  std::vector<std::string> opponents{};
  std::optional<int> turn{};
  /// The title of what the side is asked.
  std::optional<std::string> asked{};
  std::optional<std::string> deadline{};
  std::optional<NamedOutcome> outcome{};
  bool invited = false;
  bool can_cancel = false;
  bool put_away = false;
  /// When it was made.
  std::string at{};
  /// The seat's own.
  std::string name{};
  bool against_computer = false;
  std::optional<Late> late{};
  /// The game can be claimed from whoever is late.
  bool claimable = false;
  /// The other side's, if this seat can answer them.
  std::vector<std::string> offers{};
  std::vector<std::string> declined{};
  /// The seat's, if the last mail or message for it was turned away.
  std::optional<NoticeInfo> refused{};
};
BOOST_DESCRIBE_STRUCT(HomeGame, (),
                      (id, game, scenario, side, member, side_name, title, scenario_title, status,
                       your_turn, opponents, turn, asked, deadline, outcome, invited, can_cancel,
                       put_away, at, name, against_computer, late, claimable, offers, declined,
                       refused))
template <>
inline constexpr bool left_out_if_blank<&HomeGame::refused> = true;

struct HomeCampaign {
  std::string scenario;
  std::string title;
  std::string at;
};
BOOST_DESCRIBE_STRUCT(HomeCampaign, (), (scenario, title, at))

struct HomeCampaignDraft {
  std::string id;
  std::string title;
  std::string revision;
  std::string at;
  std::optional<std::string> finished;
};
BOOST_DESCRIBE_STRUCT(HomeCampaignDraft, (), (id, title, revision, at, finished))

/// Something that would end with a device, and be missed.
struct MadeThrough {
  enum class Kind : std::uint8_t { recovery_link, device, address, webhook, teammate };
  BOOST_DESCRIBE_NESTED_ENUM(Kind, recovery_link, device, address, webhook, teammate)

  Kind kind = Kind::device;
  std::string name;

  bool operator==(const MadeThrough&) const = default;
};
BOOST_DESCRIBE_STRUCT(MadeThrough, (), (kind, name))

struct HomeDevice {
  std::string id;
  std::string label;
  std::string at;
  bool you = false;
  bool push = false;
  std::vector<MadeThrough> made{};
  /// Why its last notice was not delivered.
  std::string push_trouble{};
};
BOOST_DESCRIBE_STRUCT(HomeDevice, (), (id, label, at, you, push, made, push_trouble))
template <>
inline constexpr bool left_out_if_blank<&HomeDevice::push_trouble> = true;

struct Home {
  /// It is no secret, and is what the club's page knows the player by.
  std::string id;
  std::string name;
  std::vector<HomeGame> games{};
  /// How many finished games are put away.
  int put_away = 0;
  std::vector<HomeCampaign> campaigns{};
  std::vector<HomeDevice> devices{};
  NoticeInfo notices{};
  bool has_recovery_link = false;
  bool in_club = false;
  /// As a ClubMember's.
  std::string tag{};
  std::vector<HomeCampaignDraft> drafts{};
};
BOOST_DESCRIBE_STRUCT(Home, (),
                      (id, name, games, put_away, campaigns, devices, notices, has_recovery_link,
                       in_club, tag, drafts))
template <>
inline constexpr bool left_out_if_blank<&Home::drafts> = true;
template <>
inline constexpr bool left_out_if_blank<&Home::tag> = true;

/// It has nothing that a spectator could not see.
struct ClubGame : Terms {
  std::string title{};
  std::map<std::string, std::string> side_names{};
  /// As far as anybody can tell before the end, it will count in the standings.
  bool counts = false;
  /// When it was made, or finished.
  std::string at{};
  /// For an open challenge.
  std::optional<std::string> side{};
  std::optional<std::string> invite{};
  /// A spectator's token, once it has begun, unless it is of a private campaign.
  std::optional<std::string> watch{};
  std::optional<NamedOutcome> outcome{};
};
BOOST_DESCRIBE_STRUCT(ClubGame, (Terms),
                      (title, side_names, counts, at, side, invite, watch, outcome))

struct ClubStanding {
  std::string name;
  /// Empty for somebody who is known only by name.
  std::optional<std::string> player{};
  int played = 0;
  int won = 0;
  int drawn = 0;
  int lost = 0;
  int rating = 0;
  std::string tag{};
};
BOOST_DESCRIBE_STRUCT(ClubStanding, (), (name, player, played, won, drawn, lost, rating, tag))
template <>
inline constexpr bool left_out_if_blank<&ClubStanding::tag> = true;

struct ClubMember {
  std::string id;
  std::string name;
  /// A few characters to tell namesakes apart, if there are any.
  std::string tag{};
};
BOOST_DESCRIBE_STRUCT(ClubMember, (), (id, name, tag))
template <>
inline constexpr bool left_out_if_blank<&ClubMember::tag> = true;

struct Club {
  std::string name;
  std::vector<ClubGame> open{};
  std::vector<ClubGame> playing{};
  std::vector<ClubGame> results{};
  std::vector<ClubStanding> standings{};
  std::vector<ClubMember> members{};
  /// Those that have yet to begin.
  std::vector<ClubGame> pairings{};
};
BOOST_DESCRIBE_STRUCT(Club, (), (name, open, playing, results, standings, members, pairings))

struct Paired {
  std::string game;
  /// For each side that was given no member.
  std::map<std::string, std::string> invites;
};
BOOST_DESCRIBE_STRUCT(Paired, (), (game, invites))

}  // namespace sealed
