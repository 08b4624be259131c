#pragma once

#include <span>
#include <string>

#include "engine/basics/weight.hpp"

namespace sealed {

/// What the contents of a report say of one of its sections.
struct Listed {
  std::string heading;
  /// Its heaviest line.
  std::string lead{};
  Weight weight = Weight::usual;
};

/// The id of a section's element.
std::string anchor_of(std::size_t section);

/// A link to every section, and the turning points, as HTML.
std::string contents_of(std::span<const Listed> sections);

}  // namespace sealed
