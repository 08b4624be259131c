#pragma once

#include <optional>
#include <string>
#include <utility>

#include "engine/computer/players.hpp"

namespace sealed {

/// Resolves a match and its twin with the same orders and dice. If the viewer's boards then agree,
/// gives the lines that it was told in each, which must agree too.
std::optional<std::pair<std::string, std::string>> lines_of_twins(const Match& match, Viewer viewer,
                                                                  Random& random);

/// The same position under rules with a careless audience: everyone is told how the umpire saw it.
Match with_a_leak_in_its_lines(const Match& match, std::shared_ptr<const DiceBox> dice);

}  // namespace sealed
