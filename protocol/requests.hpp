#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/json_reader.hpp"
#include "engine/options.hpp"
#include "protocol/error.hpp"

// What clients send. Each `tidy` cleans up the text that people typed, and applies the limits.

namespace sealed {

using Complaint = std::optional<Error>;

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
  Complaint tidy();
};
BOOST_DESCRIBE_STRUCT(CreateRequest, (),
                      (scenario, side, name, opponent, options, entropy, seed, claim))

struct JoinRequest {
  std::string invite;
  std::string name;
  std::optional<std::string> entropy{};
  std::optional<std::string> claim{};
  Complaint tidy();
};
BOOST_DESCRIBE_STRUCT(JoinRequest, (), (invite, name, entropy, claim))

/// For the calls by which a seat gets a new token: a rematch, and replacing its link.
struct TokenRequest {
  std::optional<std::string> entropy{};
  std::optional<std::string> claim{};
  Complaint tidy() const;
};
BOOST_DESCRIBE_STRUCT(TokenRequest, (), (entropy, claim))

struct Hello {
  std::string token;
  std::optional<int> since{};
  Complaint tidy();
};
BOOST_DESCRIBE_STRUCT(Hello, (), (token, since))

struct OrderRequest {
  std::string id;
  int step = 0;
  std::string text;
  Complaint tidy() const;
};
BOOST_DESCRIBE_STRUCT(OrderRequest, (), (id, step, text))

struct UnsealRequest {
  std::string id;
  int step = 0;
  Complaint tidy() const;
};
BOOST_DESCRIBE_STRUCT(UnsealRequest, (), (id, step))

struct PreviewRequest {
  int step = 0;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(PreviewRequest, (), (step, text))

struct ResignRequest {
  std::optional<std::string> id{};
  Complaint tidy() const;
};
BOOST_DESCRIBE_STRUCT(ResignRequest, (), (id))

struct ChatRequest {
  std::optional<std::string> id{};
  std::string text;
  Complaint tidy();
};
BOOST_DESCRIBE_STRUCT(ChatRequest, (), (id, text))

/// What takes both players' word.
enum class Offer : std::uint8_t { draw, mend };
BOOST_DESCRIBE_ENUM(Offer, draw, mend)

struct OfferRequest {
  std::optional<std::string> id{};
  Offer offer = Offer::draw;
  /// True makes or accepts the offer. False withdraws or declines it.
  bool agree = true;
  Complaint tidy() const;
};
BOOST_DESCRIBE_STRUCT(OfferRequest, (), (id, offer, agree))

struct Notes {
  std::string text;
  Complaint tidy() const;
};
BOOST_DESCRIBE_STRUCT(Notes, (), (text))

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
      if (Complaint complaint = request.tidy()) return std::move(*complaint);
    }
    return request;
  } catch (const JsonError& error) {
    return Error{ErrorCode::bad_request, error.what()};
  }
}

}  // namespace sealed
