#pragma once

#include <string>
#include <vector>

namespace sealed {

/// What a player should know about a legal order before giving it, beyond what it says.
struct Remarks {
  /// Who is left with no orders, and which earlier orders stay in force.
  std::vector<std::string> notes{};
  /// For a tabletop result that would end the game, a warning that says how.
  std::string ending{};
  /// Why a tabletop result cannot be what happened. Unlike a refusal, it is not raised against one
  /// that is already stored, so it can be added without a new rules version.
  std::string objection{};
};

/// For `Remarks::ending`.
inline std::string ends_the_game(const std::string& how) {
  return "This result ends the game. " + how;
}

}  // namespace sealed
