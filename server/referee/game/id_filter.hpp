#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <functional>
#include <string_view>

namespace sealed {

/// A Bloom filter of the ids that a game's messages have used. Nearly every id is new, and this
/// says so without a look at the database. As it fills, it merely answers "perhaps" more often.
class IdFilter {
 public:
  /// With this many it would say "perhaps" to nearly anything, so no more are worth loading.
  static constexpr int most_of_use = 1000;

  void fill() { bits_.set(); }
  void add(std::string_view id) {
    for (const std::size_t bit : bits_for(id)) bits_.set(bit);
  }
  bool may_have(std::string_view id) const {
    return std::ranges::all_of(bits_for(id), [&](std::size_t bit) { return bits_.test(bit); });
  }

 private:
  static constexpr std::size_t size = 2048;

  static std::array<std::size_t, 2> bits_for(std::string_view id) {
    const std::size_t hash = std::hash<std::string_view>{}(id);
    return {hash % size, hash / size % size};
  }

  std::bitset<size> bits_;
};

}  // namespace sealed
