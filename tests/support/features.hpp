#pragma once

#include <set>
#include <string>

#include "engine/match/match.hpp"

// What a set of stored playthroughs must show between them, each as a few words: "verb halt",
// "dice rally", "event mend", "ending farm" or "option gaits house".

namespace sealed {

using Features = std::set<std::string>;

/// Everything that can occur in this game.
Features features_of(const Ruleset& ruleset);

Features features_of(const Ruleset& ruleset, const Options& options);

/// What occurs in one event, given the match as it stands after it.
Features features_of(const Match& after, const Event& event, const Report& report);

}  // namespace sealed
