#include "post/basics/keys.hpp"

#include "base/crypto.hpp"
#include "base/text.hpp"
#include "engine/match/form.hpp"

namespace sealed::post {
namespace {

/// With no hyphen, at which a mail program might break the line.
constexpr std::string_view key_prefix = "SOKEY";
constexpr std::size_t key_bytes = 16;
constexpr std::size_t token_bytes = 24;

}  // namespace

std::string key_for(const storage::LetterRow& letter, storage::KeyKind kind, int events) {
  const Key key = derive_key({"mail key", letter.nonce, name_of(kind), std::to_string(events)});
  return std::string(key_prefix) + to_hex(std::span(key).first(key_bytes));
}

std::string token_for(const storage::LetterRow& letter, const storage::SeatRow& seat) {
  const Key key =
      derive_key({"mailed token", letter.nonce, seat.game, std::to_string(number_of(seat.seat)),
                  std::to_string(seat.generation)});
  return to_hex(std::span(key).first(token_bytes));
}

std::vector<std::string> keys_in(std::string_view text) {
  constexpr std::size_t length = key_prefix.size() + 2 * key_bytes;
  std::vector<std::string> keys;
  for (auto at = text.find(key_prefix); at != std::string_view::npos;
       at = text.find(key_prefix, at + 1)) {
    const std::string_view key = text.substr(at, length);
    if (key.size() == length &&
        key.find_first_not_of("0123456789abcdef", key_prefix.size()) == std::string_view::npos) {
      keys.emplace_back(key);
    }
  }
  return keys;
}

std::string without_keys(std::string text) {
  return replaced(replaced(std::move(text), form_mark, "*"), key_prefix, "SO-KEY");
}

}  // namespace sealed::post
