#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/json_traits.hpp"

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
BOOST_DESCRIBE_ENUM(Wish, say, unseal, status, help, rematch, draw, mend, pause, rewind, for_absent,
                    decline, resume, holiday, give_time, play_default, claim, resign, stop)

struct SeatCommand {
  static constexpr bool sparse = true;
  Wish wish = Wish::say;
  /// What is said, which may begin with whom it is for. For any other wish, its usual phrase.
  std::string text{};
  /// The days of a holiday, or the reveals of a rewind.
  std::optional<int> number{};
  bool is_a_guess = false;
  /// It is a guess only in that its text might hold an order, as "Tell Ben …" might.
  bool is_addressed = false;
};
BOOST_DESCRIBE_STRUCT(SeatCommand, (), (wish, text, number))

/// The wish that a line or a clause is. If it only asks for one among other words, it is a guess.
std::optional<SeatCommand> wish_in(const std::string& text, const std::string& opponent);

}  // namespace sealed::post
