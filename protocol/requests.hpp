#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <vector>
#include "base/json_reader.hpp"
#include "engine/basics/effort.hpp"
#include "engine/rules/options.hpp"
#include "protocol/error.hpp"

// What clients send. Each `tidy` cleans up the text that people typed, and applies the limits.

namespace sealed {

enum class Opponent : std::uint8_t { invite, computer };
BOOST_DESCRIBE_ENUM(Opponent, invite, computer)

struct CreateRequest {
  std::string scenario;
  std::string side;
  std::string name;
  Opponent opponent = Opponent::invite;
  std::optional<RawJson> options{};
  std::optional<std::string> entropy{};
  std::optional<std::string> seed{};
  std::optional<std::string> claim{};
  std::optional<std::string> passphrase{};
  /// The newest, if it is left out.
  std::optional<int> rules_version{};
  /// For a club's campaign that is not public.
  std::optional<std::string> campaign_key{};
  /// The players' own armies, for a scenario that has a roster.
  std::optional<RawJson> definition{};
  /// It goes on the club's page.
  std::optional<bool> listed{};
  /// How well the computer plays, in any seat that it has or is given.
  std::optional<Level> level{};
  MaybeError tidy();
};
BOOST_DESCRIBE_STRUCT(CreateRequest, (),
                      (scenario, side, name, opponent, options, entropy, seed, claim, passphrase,
                       rules_version, campaign_key, definition, listed, level))

struct JoinRequest {
  std::string invite;
  std::string name;
  std::optional<std::string> entropy{};
  std::optional<std::string> claim{};
  MaybeError tidy();
};
BOOST_DESCRIBE_STRUCT(JoinRequest, (), (invite, name, entropy, claim))

/// For the calls by which a seat gets a new token: a rematch, and replacing its link.
struct TokenRequest {
  std::optional<std::string> entropy{};
  std::optional<std::string> claim{};
  MaybeError tidy() const;
};
BOOST_DESCRIBE_STRUCT(TokenRequest, (), (entropy, claim))

struct RematchRequest : TokenRequest {
  /// The computer's. It is the last game's if it is left out.
  std::optional<Level> level{};
};
BOOST_DESCRIBE_STRUCT(RematchRequest, (TokenRequest), (level))

struct Hello {
  std::string token;
  std::optional<int> since{};
  MaybeError tidy();
};
BOOST_DESCRIBE_STRUCT(Hello, (), (token, since))

struct OrderRequest {
  std::string id;
  int step = 0;
  std::string text;
  /// At the table, the text of the result that the sender has seen, or "" for none.
  std::optional<std::string> answers{};
  /// In a team, the text of the sealed order that the sender has seen, or "" for none.
  std::optional<std::string> replaces{};
  /// From a commander, it seals the side without waiting for the members' parts.
  std::optional<bool> for_absent{};
  MaybeError tidy() const;
};
BOOST_DESCRIBE_STRUCT(OrderRequest, (), (id, step, text, answers, replaces, for_absent))

struct UnsealRequest {
  std::string id;
  int step = 0;
  MaybeError tidy() const;
};
BOOST_DESCRIBE_STRUCT(UnsealRequest, (), (id, step))

/// Takes back one's own tabletop result, or declines the opponent's.
struct WithdrawRequest {
  std::optional<std::string> id{};
  /// Its text, so that another which has just taken its place is left alone.
  std::optional<std::string> text{};
  /// The id of one sheet among several.
  std::optional<std::string> battle{};
  MaybeError tidy() const;
};
BOOST_DESCRIBE_STRUCT(WithdrawRequest, (), (id, text, battle))

struct PreviewRequest {
  int step = 0;
  std::string text;
  /// A person will see the answer, so it may be a guess.
  std::optional<bool> guess{};
};
BOOST_DESCRIBE_STRUCT(PreviewRequest, (), (step, text, guess))

struct ResignRequest {
  std::optional<std::string> id{};
  MaybeError tidy() const;
};
BOOST_DESCRIBE_STRUCT(ResignRequest, (), (id))

struct ChatRequest {
  std::optional<std::string> id{};
  std::string text;
  /// "team" or "umpire", or from the umpire a side. It is for everybody at the table otherwise.
  std::optional<std::string> to{};
  MaybeError tidy();
};
BOOST_DESCRIBE_STRUCT(ChatRequest, (), (id, text, to))

/// What takes both players' word. The umpire's alone will do for all but a draw.
enum class Offer : std::uint8_t { draw, mend, pause, rewind };
BOOST_DESCRIBE_ENUM(Offer, draw, mend, pause, rewind)

struct OfferRequest {
  std::optional<std::string> id{};
  Offer offer = Offer::draw;
  /// True makes or accepts the offer. False withdraws or declines it.
  bool agree = true;
  MaybeError tidy() const;
};
BOOST_DESCRIBE_STRUCT(OfferRequest, (), (id, offer, agree))

enum class ClockAction : std::uint8_t { holiday, resume, give_time, play_default, claim };
BOOST_DESCRIBE_ENUM(ClockAction, holiday, resume, give_time, play_default, claim)

struct ClockRequest {
  std::optional<std::string> id{};
  ClockAction action = ClockAction::give_time;
  /// For a holiday.
  std::optional<int> days{};
  /// From the umpire, one side, and not every side that is awaited.
  std::optional<std::string> side{};
  MaybeError tidy() const;

  /// It turns on the opponent's silence, so the mailbox must be read first.
  bool presses() const {
    return action == ClockAction::play_default || action == ClockAction::claim;
  }
};
BOOST_DESCRIBE_STRUCT(ClockRequest, (), (id, action, days, side))

// A receipt that was stored before there were these fields must still match its request.
template <>
inline constexpr bool left_out_if_blank<&ChatRequest::to> = true;
template <>
inline constexpr bool left_out_if_blank<&ClockRequest::side> = true;

struct RewindRequest {
  std::optional<std::string> id{};
  /// How many reveals to take back. It is one if it is left out.
  std::optional<int> turns{};
  /// How many there were when the sender looked, so that one just made is not taken for another.
  std::optional<int> reveals{};
  MaybeError tidy() const;
};
BOOST_DESCRIBE_STRUCT(RewindRequest, (), (id, turns, reveals))

struct RulingRequest {
  std::optional<std::string> id{};
  std::string text;
  MaybeError tidy() const;
};
BOOST_DESCRIBE_STRUCT(RulingRequest, (), (id, text))

enum class Successor : std::uint8_t { newcomer, computer };
BOOST_DESCRIBE_ENUM(Successor, newcomer, computer)

/// The umpire gives a commander's seat to somebody else.
struct HandOverRequest {
  std::optional<std::string> id{};
  std::string side;
  Successor to = Successor::newcomer;
  MaybeError tidy() const;
};
BOOST_DESCRIBE_STRUCT(HandOverRequest, (), (id, side, to))

/// Invites somebody to the team, or changes what a member commands.
struct TeamRequest {
  std::optional<std::string> id{};
  /// By id or by name.
  std::optional<std::vector<std::string>> groups{};
  /// The same. It is the commander's if it is left out.
  std::optional<std::string> headquarters{};
  MaybeError tidy() const;
};
BOOST_DESCRIBE_STRUCT(TeamRequest, (), (id, groups, headquarters))
template <>
inline constexpr bool left_out_if_blank<&TeamRequest::headquarters> = true;

/// An empty address asks for no more mail.
struct EmailRequest {
  std::string address;
  /// Such as "Europe/London", for the deadlines in a mail.
  std::optional<std::string> time_zone{};
};
BOOST_DESCRIBE_STRUCT(EmailRequest, (), (address, time_zone))

/// An empty URL removes it.
struct WebhookRequest {
  std::string url;
};
BOOST_DESCRIBE_STRUCT(WebhookRequest, (), (url))

struct LinksRequest {
  std::string address;
};
BOOST_DESCRIBE_STRUCT(LinksRequest, (), (address))

struct PublishRequest {
  bool public_ = false;
};
BOOST_DESCRIBE_STRUCT(PublishRequest, (), (public_))

struct KeyRequest {
  std::string key;
};
BOOST_DESCRIBE_STRUCT(KeyRequest, (), (key))

struct Notes {
  std::string text;
  /// In a request, that of the notes which these were made from.
  std::optional<std::string> version{};
  MaybeError tidy() const;
};
BOOST_DESCRIBE_STRUCT(Notes, (), (text, version))

/// Whether a field that was given has so many characters.
MaybeError check_length(std::string_view field, const std::optional<std::string>& text,
                        std::size_t least, std::size_t most);

/// Applies the limits of size and depth. An empty body is read as an empty object.
Result<Json, Error> parse_message(std::string_view text);

/// The `id` of a message, to send back with an error.
std::optional<std::string> id_in(const Json& message);

/// Options by id. Numbers become text, and {"a": {"b": 1}} becomes "a.b".
Result<Options, Error> read_options(const std::optional<RawJson>& options);

template <class Request>
Result<Request, Error> read_request(const Json& message) {
  try {
    auto request = message.as<Request>();
    if constexpr (requires { request.tidy(); }) {
      if (MaybeError error = request.tidy()) return std::move(*error);
    }
    return request;
  } catch (const JsonError& error) {
    return Error{ErrorCode::bad_request, error.what()};
  }
}

}  // namespace sealed
