#pragma once

#include <stdexcept>

namespace sealed {

/// A command line that cannot be carried out as written. The exit status is 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace sealed
