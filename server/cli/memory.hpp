#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace sealed {

/// Tells whether the process is near a cap on its memory. The server stops taking on work a little
/// short of one, so that there is always enough left to refuse politely.
class MemoryGauge {
 public:
  /// `cap` is on what is resident. With none, it is the container's, if that has one.
  explicit MemoryGauge(std::optional<std::size_t> cap);

  /// With `bytes` more in use.
  bool has_room(std::size_t bytes) const;
  /// What other processes could have, within the cap and what the machine has free.
  std::size_t spare_for_jobs() const;

 private:
  std::size_t left_under_cap() const;

  std::optional<std::size_t> cap_;
};

}  // namespace sealed
