#pragma once

#include <string>

#include "protocol/error.hpp"

namespace sealed {

/// Somebody who is sent a view whenever it changes.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void show(std::string view) = 0;
  /// The last thing that it is told.
  virtual void dismiss(const Error& reason) = 0;
};

}  // namespace sealed
