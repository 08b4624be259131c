#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/campaign/army.hpp"
#include "games/campaign/file/references.hpp"

namespace sealed::campaign {

// The parts of `read_definition`. To add a field, read it inside `Entry::since(2, …)`, and take it
// off any list below.

/// The names that are kept for rules to come. None is taken for a slip.
namespace reserved {
inline const std::vector<std::string> of_the_campaign{
    "events",       "calendar", "rations",     "hungry_speed", "new_depots",
    "forced_march", "digging",  "detachments", "support",      "replacements"};
inline const std::vector<std::string> of_a_side{"treasury"};
inline const std::vector<std::string> of_a_place{"forage", "fort", "income"};
inline const std::vector<std::string> of_a_route{"bridge"};
inline const std::vector<std::string> of_a_counter{"rations", "moves_on", "bonus", "carries",
                                                   "price"};
inline const std::vector<std::string> of_weather{"from", "until"};
}  // namespace reserved

void read_map(Entry& file, std::optional<Point> picture, Setting& setting);

/// Makes a place of each cell that is not impassable.
void read_grid(Entry& file, References& references, Setting& setting);

/// The entry of each place that has one.
using Listings = ByPlace<std::optional<Entry>>;

Listings read_places(Entry& file, References& references, Setting& setting);
void warn_of_odd_places(const Listings& listings, const Setting& setting);

/// Those that are listed, and then a grid's steps.
void read_routes(Entry& file, References& references, Setting& setting);

void read_counters(Entry& file, References& references, Definition& definition);

}  // namespace sealed::campaign
