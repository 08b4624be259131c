#pragma once

#include <memory>

#include "engine/orders/glossary.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

// The nouns of a campaign's glossaries, besides the engine's `battle_noun`.
inline constexpr const char* place_noun = "place";
inline constexpr const char* counter_noun = "counter";
inline constexpr const char* unit_noun = "unit";

inline constexpr const char* standing_verb = "on contact";
inline constexpr const char* forced_march_verb = "force march";
inline constexpr const char* support_verb = "support";
inline constexpr const char* no_support_verb = "no support";

/// "The Hague" is also "Hague".
Term term_for(std::string noun, const std::string& id, const std::string& name);

/// The verbs, the places and the sides. It names no counter, even in an example.
Glossary common_words(const Setting& setting);

/// With a side's own counters and groups.
std::shared_ptr<const Glossary> words_of_army(std::shared_ptr<const Glossary> common,
                                              const Army& army);

/// With the battles on the table, and everybody in them.
std::shared_ptr<const Glossary> words_at_table(std::shared_ptr<const Glossary> usual,
                                               const View& seen);

}  // namespace sealed::campaign
