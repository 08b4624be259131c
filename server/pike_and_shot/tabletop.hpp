#pragma once

#include "engine/rules/battle_sheet.hpp"
#include "engine/rules/ruleset.hpp"
#include "pike_and_shot/orders.hpp"

// A battle that is fought with miniatures: the sheet to set it up from, and its result.

namespace sealed::pike {

std::optional<BattleSheet> battle_sheet_of(const View& view);

Prompt result_prompt(const View& view);
Checked<BattleOrders> check_result(const View& view, const Commands& commands);
std::optional<std::string> explain_result(const View& view, const Command& command);
std::string describe_result(const View& view, const TableResult& result);
Commands random_result(const View& view, Random& random);

/// The sides, and if losses matter each side's units, for a campaign's glossary.
std::vector<Term> result_terms(const BySide<SideInfo>& sides, const ByArm<int>& most = {});

}  // namespace sealed::pike
