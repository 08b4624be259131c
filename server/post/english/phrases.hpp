#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/orders/words.hpp"

namespace sealed::post {

/// What a reply can do besides give an order.
enum class Wish : std::uint8_t {
  say,
  unseal,
  status,
  help,
  rematch,
  draw,
  mend,
  pause,
  rewind,
  for_absent,
  decline,
  resume,
  holiday,
  give_time,
  play_default,
  claim,
  resign,
  stop,
};

struct SeatCommand {
  Wish wish = Wish::say;
  /// What is said. It may begin with whom it is for, as in "to the team: hello".
  std::string text{};
  /// The days of a holiday, or the reveals of a rewind.
  std::optional<int> number{};
};

/// The command that is the whole of a line, if it is one.
std::optional<SeatCommand> seat_command(const std::string& line, Words words);

/// The first words of the commands, for telling a slip for one.
const std::vector<std::string>& seat_verbs();

/// What follows "Hello" or "Dear", if the words begin with the like.
std::optional<Words> after_greeting(Words words);
/// Likewise for "Cheers" or "Chat soon".
std::optional<Words> after_sign_off(Words words);
/// Such as "Sent from my phone".
bool is_program_signature(Words words);

inline bool is_greeting(Words words) { return after_greeting(words).has_value(); }
/// What follows one is likely a signature.
inline bool is_sign_off(Words words) {
  return after_sign_off(words) || is_program_signature(words);
}

/// Whether it has a time of day or a year in it.
bool is_dated(const std::string& text);

}  // namespace sealed::post
