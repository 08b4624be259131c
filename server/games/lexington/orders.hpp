#pragma once

#include "games/lexington/skirmish.hpp"

// The engine's questions (engine/typed_ruleset.hpp) that are answered from a view.

namespace sealed::lexington {

Glossary make_glossary();
RawJson board_of(const View& view);
Briefing briefing_of(const View& view);

Prompt prompt_of(const View& view);
std::optional<std::string> explain(const View& view, const Command& command);
Checked<Order> check_order(const View& view, const Commands& commands);
std::string describe(const View& view, const Order& order);
Remarks remarks_on(const View& view, const Order& order);
RawJson plan_of(const View& view, const Order& order);

Commands random_order(const View& view, Random& random);
Commands computer_order(const View& view, Random& random, Effort effort);

std::vector<std::string> ids_of(Men men);

}  // namespace sealed::lexington
