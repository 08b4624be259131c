#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sealed::storage {

/// The devices through which something was made, however many hands it has passed through since.
/// Revoking any of them ends it. It is empty for what was made with no device's help.
struct Origin {
  /// With a space between each.
  std::string ids{};

  std::vector<std::string> devices() const;
  bool empty() const { return ids.empty(); }
  bool has(std::string_view device) const;
  Origin operator|(const Origin& other) const;
  Origin without(std::string_view device) const;
  bool operator==(const Origin&) const = default;
};

}  // namespace sealed::storage
