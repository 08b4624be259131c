#pragma once

#include <memory>
#include <string>
#include <string_view>
#include "engine/orders/command.hpp"
#include "engine/orders/glossary.hpp"
#include "engine/rules/resolution.hpp"
#include "games/campaign/state.hpp"

namespace sealed::campaign {

/// The verbs of rulings, with both armies. A counter's id there begins with its side's, as in
/// "red:guards", since each side has its own.
std::shared_ptr<const Glossary> umpires_words(std::shared_ptr<const Glossary> common,
                                              const Setting& setting,
                                              const BySide<const Army*>& armies);

/// Reads one line with those words and carries it out, as Position::rule does.
Checked<std::string> rule(Campaign& campaign, std::string_view line, const Glossary& words,
                          Resolution& resolution);

}  // namespace sealed::campaign
