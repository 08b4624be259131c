#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/orders/glossary.hpp"
#include "games/campaign/ruling.hpp"

namespace sealed::campaign {

// The nouns of the umpire's glossary, besides a player's.
inline constexpr const char* group_noun = "group";
/// A side, or `nobody`.
inline constexpr const char* owner_noun = "owner";
/// A side, or `both`.
inline constexpr const char* hearer_noun = "side to tell";

/// These are no ids that a file can give a side.
inline constexpr const char* nobody = "no:side";
inline constexpr const char* both = "both:sides";

std::string verb_for(RouteKind kind);
std::string verb_for(PlaceFigure figure);
std::string verb_for(CounterFigure figure);

/// The verbs of rulings, with both armies. A counter's id there begins with its side's, as in
/// "red:guards", since each side has its own.
std::shared_ptr<const Glossary> umpires_words(std::shared_ptr<const Glossary> common,
                                              const Setting& setting,
                                              const BySide<const Army*>& armies);

/// So that "red:guards" is read as that, even where somebody is called Red Guards.
std::string with_ids_set_apart(std::string_view line, const Glossary& words);

// What such ids stand for.
std::optional<Side> side_with_id(const Setting& setting, std::string_view id);
Who who_has_ids(const Setting& setting, const std::vector<std::string>& ids);
std::vector<Place> places_with_ids(const Setting& setting, const std::vector<std::string>& ids);

}  // namespace sealed::campaign
