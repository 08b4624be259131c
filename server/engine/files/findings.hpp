#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json_traits.hpp"

namespace sealed {

/// A field that is not known, and cannot be passed over.
struct Slip {
  /// The path of the object that has it, and its name there exactly as it was written.
  std::string within;
  std::string field;
  /// The path that it should have, or "" if it is like no field that is known.
  std::string meant;
};
BOOST_DESCRIBE_STRUCT(Slip, (), (within, field, meant))

struct Finding {
  /// Where in the file, such as "routes[3].cost". Lists are counted from 0.
  std::string path;
  /// A whole sentence for the file's author, which makes sense without the path.
  std::string message;
  std::optional<Slip> slip{};
};
BOOST_DESCRIBE_STRUCT(Finding, (), (path, message, slip))
template <>
inline constexpr bool left_out_if_blank<&Finding::slip> = true;

/// All that is wrong with a file. One that has only warnings can be used.
struct Findings {
  std::vector<Finding> problems{};
  std::vector<Finding> warnings{};
  /// What its references were taken to mean, and the like, for an editor.
  std::optional<RawJson> reading{};
};
BOOST_DESCRIBE_STRUCT(Findings, (), (problems, warnings, reading))
template <>
inline constexpr bool left_out_if_blank<&Findings::reading> = true;

}  // namespace sealed
