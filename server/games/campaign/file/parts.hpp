#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/files/names.hpp"
#include "games/campaign/army.hpp"

namespace sealed::campaign {

// The parts of `read_definition`.

/// What the parts of a file can refer to.
struct References {
  Names sides{"side", {"spectator", "umpire", "draw"}};
  Names places{"place"};

  std::optional<Side> side(Entry& entry, std::string_view key, std::string_view verb,
                           Need need = Need::optional) const;
  /// Each once, less any that are not known.
  std::vector<Place> places_in(Entry& entry, std::string_view key, std::string_view verb,
                               Need need = Need::optional) const;
};

/// What format 2 adds to each part. Format 1 passes these over, and takes none for a slip.
namespace format_2 {
inline const std::vector<std::string> of_the_campaign{
    "events",       "calendar", "rations",     "hungry_speed", "new_depots",
    "forced_march", "digging",  "detachments", "support",      "replacements"};
inline const std::vector<std::string> of_a_side{"treasury"};
inline const std::vector<std::string> of_a_place{"forage", "fort", "income"};
inline const std::vector<std::string> of_a_route{"bridge"};
inline const std::vector<std::string> of_a_counter{"rations", "moves_on", "bonus", "carries",
                                                   "price"};
inline const std::vector<std::string> of_weather{"from", "until"};
}  // namespace format_2

void read_places(std::vector<Entry>& entries, References& references, Setting& setting);
void read_routes(Entry& file, const References& references, Setting& setting);
void read_map(Entry& file, std::optional<Point> picture, Setting& setting);
void warn_of_odd_places(const std::vector<Entry>& entries, const Setting& setting);

void read_counters(Entry& file, const References& references, Definition& definition);

}  // namespace sealed::campaign
