#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "engine/match/match.hpp"

namespace sealed {

/// Gives the order text of a headquarters that is asked.
using Player = std::function<std::string(const Match&, Headquarters, Random&)>;

/// All hand the game's own player nothing but its perspective, and accept whatever
/// result the other side has entered from the table.
Player computer_player(Effort effort);
Player computer_player(Level level);
Player random_player();

/// The stream that the computer draws on for its next order. It owes nothing to the dice.
Random private_stream(std::string_view secret, const Match& match, Headquarters hq);

/// A match after the computer has given its orders, and what came of each.
struct ComputerTurn {
  Match match;
  std::vector<Progress> progress{};
};

/// The computer's order for `hq`, as its player at that level, or as its deputy.
Order computer_order(const Match& match, Headquarters hq, std::string_view secret,
                     Level level = Level::normal);

/// Whether the match turns on nobody but deputies, as in a quick battle.
bool is_left_to_deputies(const Match& match);

/// Plays on for as long as it does.
ComputerTurn play_deputies(Match match, std::string_view secret);

/// Seals an order that is known to be legal. Throws std::logic_error with the refusal if it is not.
Progress seal_text(Match& match, Headquarters hq, std::string_view text);

/// Called with the match as it stands after each sealed order, and what came of that order.
using Watcher = std::function<void(const Match&, const Progress&)>;

/// Plays a match to its end. The players draw on private streams of `secret`, and deputies play by
/// reflex.
void play_out(Match& match, const BySide<Player>& players, std::string_view secret,
              const Watcher& watch = {});

}  // namespace sealed
