#pragma once

#include "games/sea_war/war.hpp"

// The engine's questions (engine/rules/typed_ruleset.hpp), for a side that is asked.

namespace sealed::sea_war {

Glossary glossary_of(const Scenario& scenario);
Prompt prompt_of(const View& view);
std::optional<std::string> explain(const View& view, const Command& command);
Checked<Order> check_order(const View& view, const Commands& commands);
std::string describe(const View& view, const Order& order);
Remarks remarks_on(const View& view, const Order& order);
RawJson plan_of(const View& view, const Order& order);

Commands random_order(const View& view, Random& random);
Commands computer_order(const View& view, Random& random, Effort effort);

// A battle that is fought with models.
std::optional<BattleSheet> battle_sheet_of(const View& view);
Prompt result_prompt(const View& view);
Checked<Order> check_result(const View& view, const Commands& commands);
std::string describe_result(const View& view, const TableResult& result);

RawJson board_of(const Action& action);

}  // namespace sealed::sea_war
