#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace sealed::armies {

/// How a column's cells are read.
enum class Sort : std::uint8_t { text, note, side, group, kind, quality, number, flag, places };

/// What a column of an army can mean.
struct Field {
  /// As a campaign's file calls it.
  std::string_view id;
  std::string_view label;
  Sort sort;
  /// With their words run together, and the likeliest first. Those after the bar are only guesses.
  std::string_view headings;
  /// Organisers write it once for several rows.
  bool runs_down = false;

  bool takes_many_columns() const { return sort == Sort::note || sort == Sort::group; }
};

std::span<const Field> fields();
/// Null if there is none.
const Field* field_called(std::string_view id);

struct HeadingMatch {
  enum Firmness : std::uint8_t { sure, loose, far_fetched };
  const Field* field;
  Firmness firmness;
  /// Of two columns that could be the same field, the one with the lower rank is.
  int rank;
};

/// "No. of figures" and "Strength (men)" are both the strength, and "Regt / Bn" may be the name.
std::optional<HeadingMatch> heading_in(std::string_view cell);
/// The same, or failing that by one of its words, or as a slip of the pen.
std::optional<HeadingMatch> likely_heading_in(std::string_view cell);

}  // namespace sealed::armies
