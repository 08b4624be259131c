#pragma once

#include <string_view>

#include "engine/orders/command.hpp"
#include "engine/orders/glossary.hpp"
#include "games/campaign/definition.hpp"

namespace sealed::campaign {

/// The `umpires_words`, with the names of the events and of the weather.
Glossary words_of_conditions(const Glossary& umpires, const Setting& setting,
                             const std::vector<CampaignEvent>& events);

Checked<Condition> read_condition(std::string_view line, const Setting& setting,
                                  const Glossary& words);

}  // namespace sealed::campaign
