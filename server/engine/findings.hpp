#pragma once

#include <string>
#include <vector>

#include "base/json_traits.hpp"

namespace sealed {

struct Finding {
  /// Where in the file, such as "routes[3].cost". Lists are counted from 0.
  std::string path;
  /// A whole sentence for the file's author, which makes sense without the path.
  std::string message;
};
BOOST_DESCRIBE_STRUCT(Finding, (), (path, message))

/// All that is wrong with a file. One that has only warnings can be used.
struct Findings {
  std::vector<Finding> problems{};
  std::vector<Finding> warnings{};
};
BOOST_DESCRIBE_STRUCT(Findings, (), (problems, warnings))

}  // namespace sealed
