#pragma once

#include <memory>
#include <string>

#include "protocol/long_text.hpp"

namespace sealed {

/// Somebody who is sent a view whenever it changes.
class Listener {
 public:
  virtual ~Listener() = default;
  /// The first view, which may have the whole log.
  virtual void catch_up(std::shared_ptr<LongText> view) = 0;
  virtual void show(std::string view) = 0;
  /// The last thing that it is told.
  virtual void dismiss(const Error& reason) = 0;
};

}  // namespace sealed
