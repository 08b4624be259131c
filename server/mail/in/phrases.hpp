#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/words.hpp"

namespace sealed::mail {

/// What a reply can do besides give an order.
enum class Wish : std::uint8_t {
  say,
  unseal,
  status,
  draw,
  mend,
  pause,
  decline,
  resume,
  holiday,
  give_time,
  play_default,
  claim,
  resign,
  stop,
};

struct TableCommand {
  Wish wish = Wish::say;
  /// What is said.
  std::string text{};
  std::optional<int> days{};
};

/// The command that is the whole of a line, if it is one.
std::optional<TableCommand> table_command(const std::string& line, Words words);

/// The first words of the commands, for telling a slip for one.
const std::vector<std::string>& table_verbs();

/// Such as "Hello," or "Dear umpire".
bool is_greeting(Words words);
/// Such as "Cheers" or "Sent from my phone". What follows one is likely a signature.
bool is_sign_off(Words words);

}  // namespace sealed::mail
