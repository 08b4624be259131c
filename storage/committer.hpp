#pragma once

#include <functional>

#include "storage/rows.hpp"

namespace sealed::storage {

/// Stores changes without making its caller wait.
class Committer {
 public:
  /// Called later, on the caller's own thread. False means that the change may not be stored.
  using Done = std::function<void(bool stored)>;

  virtual ~Committer() = default;
  virtual void commit(Change change, Done done) = 0;
  /// False from a failed commit until the disk takes writes again.
  virtual bool healthy() const = 0;
  /// Whether that is what is wrong.
  virtual bool disk_is_full() const { return false; }
};

}  // namespace sealed::storage
