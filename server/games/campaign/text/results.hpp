#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/orders/command.hpp"
#include "engine/rules/battle_sheet.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

// The battles on the players' table: their sheets, and the results that come back.

std::vector<BattleSheet> sheets_of(const View& seen);

/// The id of the battle that a line is about, or "" if it names none.
std::string battle_of(const View& seen, const Command& command);

/// Takes the lines of any number of the battles.
Checked<Order> check_results(const View& seen, const Commands& commands);

std::optional<std::string> explain_loss(const View& seen, const Command& command);

/// The same result always has the same words, whoever enters it.
std::string verdict_in_words(const View& seen, Place place, const Verdict& verdict);

}  // namespace sealed::campaign
