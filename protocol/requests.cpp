#include "protocol/requests.hpp"

#include <fmt/core.h>

#include <initializer_list>

#include "base/text.hpp"
#include "protocol/limits.hpp"

namespace sealed {
namespace {

MaybeError first_of(std::initializer_list<MaybeError> errors) {
  for (const MaybeError& error : errors) {
    if (error) return error;
  }
  return std::nullopt;
}

MaybeError check_id(const std::optional<std::string>& id) {
  return check_length("id", id, 1, limits::id_characters);
}

MaybeError tidy_name(std::string& name) {
  name = single_line(name);
  return check_length("name", name, 1, limits::name_characters);
}

void flatten(const Json& json, const std::string& prefix, Options& options) {
  for (const std::string& key : json.keys()) {
    const Json value = json.find(key).value();
    if (value.is_object()) {
      flatten(value, prefix + key + ".", options);
    } else if (value.is_boolean()) {
      options[prefix + key] = value.boolean() ? "on" : "off";
    } else if (!value.is_null()) {
      options[prefix + key] = value.is_string() ? value.string() : value.text();
    }
  }
}

}  // namespace

MaybeError check_length(std::string_view field, const std::optional<std::string>& text,
                        std::size_t least, std::size_t most) {
  if (!text) return std::nullopt;
  const std::size_t length = count_characters(*text);
  if (length > most) {
    return Error{ErrorCode::too_large,
                 fmt::format("The {} has {} characters, and the most is {}.", field, length, most)};
  }
  if (length >= least) return std::nullopt;
  return Error{ErrorCode::bad_request,
               least == 1
                   ? fmt::format("The {} is empty.", field)
                   : fmt::format("The {} must be at least {} random characters.", field, least)};
}

MaybeError TokenRequest::tidy() const {
  return first_of(
      {check_length("entropy", entropy, 0, limits::long_text_characters),
       check_length("claim", claim, limits::least_claim_characters, limits::long_text_characters)});
}

MaybeError CreateRequest::tidy() {
  return first_of({tidy_name(name), check_length("seed", seed, 1, limits::long_text_characters),
                   TokenRequest{entropy, claim}.tidy()});
}

MaybeError JoinRequest::tidy() {
  invite = single_line(invite);
  return first_of({tidy_name(name), TokenRequest{entropy, claim}.tidy()});
}

MaybeError Hello::tidy() {
  token = single_line(token);
  if (since.value_or(0) >= 0) return std::nullopt;
  return Error{ErrorCode::bad_request, "“since” is a line's number, and cannot be negative."};
}

MaybeError OrderRequest::tidy() const { return check_id(id); }
MaybeError UnsealRequest::tidy() const { return check_id(id); }
MaybeError WithdrawRequest::tidy() const { return check_id(id); }
MaybeError ResignRequest::tidy() const { return check_id(id); }
MaybeError OfferRequest::tidy() const { return check_id(id); }
MaybeError ClockRequest::tidy() const { return check_id(id); }
MaybeError RewindRequest::tidy() const { return check_id(id); }
MaybeError RulingRequest::tidy() const { return check_id(id); }
MaybeError HandOverRequest::tidy() const { return check_id(id); }
MaybeError TeamRequest::tidy() const { return check_id(id); }
MaybeError Notes::tidy() const { return check_length("note", text, 0, limits::notes_characters); }

MaybeError ChatRequest::tidy() {
  text = single_line(text);
  if (to && single_line(*to).empty()) to.reset();
  return first_of({check_id(id), check_length("message", text, 1, limits::chat_characters)});
}

Result<Json, Error> parse_message(std::string_view text) {
  try {
    Json json =
        Json::parse(text.empty() ? "{}" : text, Strangers::tolerated, limits::message_depth);
    if (!json.is_object()) json.fail("must be an object");
    return json;
  } catch (const JsonTooDeep& error) {
    return Error{ErrorCode::too_large, error.what()};
  } catch (const JsonError& error) {
    return Error{ErrorCode::bad_request, error.what()};
  }
}

std::optional<std::string> id_in(const Json& message) {
  const auto id = message.find("id");
  if (!id || !id->is_string() || check_id(id->string())) return std::nullopt;
  return id->string();
}

Result<Options, Error> read_options(const std::optional<RawJson>& options) {
  Options flat;
  if (!options) return flat;
  if (options->text.size() > limits::options_bytes) {
    return Error{ErrorCode::too_large, fmt::format("“options” is over the limit of {} KiB.",
                                                   limits::options_bytes / limits::kibibyte)};
  }
  const Json json = Json::parse(options->text);
  if (!json.is_object()) return Error{ErrorCode::bad_request, "“options” must be an object."};
  flatten(json, "", flat);
  return flat;
}

}  // namespace sealed
