#pragma once

#include <boost/describe.hpp>
#include <string>
#include <vector>

namespace sealed {

/// Another order, which the player may have meant.
struct Alternative {
  /// For a button.
  std::string label;
  /// The whole order.
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Alternative, (), (label, text))

/// What a player should know about a legal order before giving it, beyond what it says.
struct Remarks {
  /// Who is left with no orders, and which earlier orders stay in force.
  std::vector<std::string> notes{};
  /// For whatever ends the game, or may for all that this side knows, a warning that says how.
  std::string ending{};
  /// Why a tabletop result cannot be what happened. Unlike a refusal, it is not raised against one
  /// that is already stored, so it can be added without a new rules version.
  std::string objection{};
  /// What could cost the game, such as a capital that is left empty.
  std::vector<std::string> warnings{};
  std::vector<Alternative> instead{};
};

/// For `Remarks::ending`.
inline std::string ends_the_game(const std::string& how) {
  return "This result ends the game. " + how;
}

}  // namespace sealed
