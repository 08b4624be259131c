#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/names.hpp"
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

void read_places(std::vector<Entry>& entries, References& references, Setting& setting);
void read_routes(Entry& file, const References& references, Setting& setting);
void read_map(Entry& file, std::optional<Point> picture, Setting& setting);
void warn_of_odd_places(const std::vector<Entry>& entries, const Setting& setting);

void read_counters(Entry& file, const References& references, Definition& definition);

}  // namespace sealed::campaign
