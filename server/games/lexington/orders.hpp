#pragma once

#include "games/lexington/skirmish.hpp"

// The engine's questions (engine/rules/typed_ruleset.hpp) that are answered from a view.

namespace sealed::lexington {

Glossary glossary_of(const Scenario& scenario);
RawJson board_of(const View& view);
Briefing briefing_of(const View& view);
Sketch map_of(const View& view);

Prompt prompt_of(const View& view);
std::optional<std::string> explain(const View& view, const Command& command);
Checked<Order> check_order(const View& view, const Commands& commands);
std::string describe(const View& view, const Order& order);
Remarks remarks_on(const View& view, const Order& order);
RawJson plan_of(const View& view, const Order& order);

Commands random_order(const View& view, Random& random);
Commands computer_order(const View& view, Random& random, Effort effort);

}  // namespace sealed::lexington
