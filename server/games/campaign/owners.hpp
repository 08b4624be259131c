#pragma once

#include <optional>
#include <vector>

#include "games/campaign/setting.hpp"

namespace sealed::campaign {

/// Who owns each place. It keeps only those that are not as they were at the start.
class Owners {
 public:
  struct Change {
    Place place{};
    std::optional<Side> owner{};
  };

  Owners() = default;
  explicit Owners(const Setting& setting) : setting_(&setting) {}

  std::optional<Side> operator[](Place place) const;
  void set(Place place, std::optional<Side> owner);

  /// In the order of their places.
  const std::vector<Change>& changes() const { return changes_; }
  /// Likewise, the places whose owner is another in the other.
  std::vector<Place> differences_from(const Owners& other) const;

  std::vector<int> stored() const;
  /// It is of no use until it is given its setting.
  static Owners from_stored(const std::vector<int>& codes);
  void belongs_to(const Setting& setting) { setting_ = &setting; }

 private:
  const Setting* setting_ = nullptr;
  std::vector<Change> changes_;
};

}  // namespace sealed::campaign
