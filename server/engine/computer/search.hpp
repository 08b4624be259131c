#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "engine/basics/dice.hpp"

// The computer's search, for any game. It never sees a position: a game imagines whole states from
// its side's view alone, and scores an order by playing on in them.

namespace sealed {

/// Plays one of the side's choices against one of the enemy's replies, in one imagined state, and
/// says how well the side does. A win should be worth about 1,000 more than a defeat. All the calls
/// on one Trial have the same reply and luck.
using Trial = std::function<int(std::size_t choice, std::size_t reply, Random luck)>;

struct Dilemma {
  /// One for each choice, and added to its every score. With few trials luck can outweigh merit,
  /// and this settles such cases in favour of what makes sense on its face.
  std::vector<int> favours;
  /// What the enemy may be doing at the same time. Reply 0 is his habit, and the others are what he
  /// might do if he had guessed the side's choice.
  std::size_t replies = 1;
  /// Imagines another state.
  std::function<Trial(Random&)> imagine;
  /// How many trials can be afforded in all.
  int trials = 0;
  /// The greatest chance that any choice may have, for a decision that an enemy could lay a trap
  /// for.
  int most_percent = 100;
};

/// Narrows the choices to a few, and draws among those in proportions that the enemy cannot profit
/// by knowing. Every choice meets the same states and the same luck.
std::size_t search(const Dilemma& dilemma, Random& random);

/// What the side scores, by its choice and then by the enemy's reply.
using Payoffs = std::vector<std::vector<int>>;

/// The chances in 1,000 for each choice that do best against the best reply, by regret matching.
std::vector<int> mixed_strategy(const Payoffs& payoffs);

}  // namespace sealed
