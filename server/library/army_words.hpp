#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_traits.hpp"

namespace sealed {

// What organisers write in a spreadsheet of their armies, and what a campaign's file calls it.

enum class Heading : std::uint8_t {
  name,
  side,
  kind,
  strength,
  quality,
  speed,
  sight,
  scout,
  at,
  arrives,
  group,
  note,
  id
};
BOOST_DESCRIBE_ENUM(Heading, name, side, kind, strength, quality, speed, sight, scout, at, arrives,
                    group, note, id)

struct HeadingMatch {
  Heading heading = Heading::name;
  /// Of two columns that could be the same field, the one with the lower rank is.
  int rank = 0;
};

/// "No. of figures" and "Strength (men)" are both the strength.
std::optional<HeadingMatch> heading_in(std::string_view cell);

/// "Light horse" is cavalry, and "Horse artillery" is artillery.
std::optional<std::string> kind_in(std::string_view cell);
std::optional<std::string> quality_in(std::string_view cell);
std::optional<bool> yes_or_no_in(std::string_view cell);

/// "24", "24.0", "1,200", "1.2E+03", "24 figs" or "Turn 2". A mark before three digits is taken for
/// thousands.
std::optional<int> whole_number_in(std::string_view cell);

/// "Ashby or Holt", "Ashby / Holt" and "Ashby; Holt" are choices.
std::vector<std::string> places_listed_in(std::string_view cell);

/// A dash, or the like.
bool stands_for_nothing(std::string_view cell);
/// It begins a row that sums up others.
bool is_a_total(std::string_view cell);

}  // namespace sealed
