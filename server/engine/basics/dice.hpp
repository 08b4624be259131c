#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <optional>
#include "base/crypto.hpp"
#include "base/json_traits.hpp"

namespace sealed {

/// Uniform numbers from a ChaCha20 key stream: the same on every machine and compiler, which the
/// standard library's distributions and shuffle are not.
class Random {
 public:
  explicit Random(const Key& key) : key_(key) {}

  /// From 0 to `bound` - 1. Reads little-endian 32-bit words, skipping those that would bias it.
  int below(int bound) { return luck_ && bound > 0 ? lucky_below(bound) : fair_below(bound); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool chance(int percent) { return below(100) < percent; }
  /// An independent stream.
  Random fork();
  /// The same for an imagined game. It is several times as fast, but could be predicted.
  Random scratch();

  template <class Items>
  auto pick(const Items& items) {
    return *std::next(std::begin(items), below(static_cast<int>(std::size(items))));
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[static_cast<std::size_t>(below(static_cast<int>(left)))]);
    }
  }

 private:
  int fair_below(int bound);
  std::uint32_t next_word();
  /// A linear congruential generator with Knuth's constants, of which only the top half is used.
  int lucky_below(int bound) {
    luck_ = luck_.value_or(0) * 6364136223846793005U + 1442695040888963407U;
    return static_cast<int>((*luck_ >> 32U) * static_cast<unsigned>(bound) >> 32U);
  }

  std::optional<std::uint64_t> luck_;
  Key key_;
  StreamBlock block_{};
  std::uint64_t next_block_ = 0;
  std::size_t used_ = block_.size();
};

/// The dice of one resolution.
class Dice {
 public:
  virtual ~Dice() = default;
  /// From 1 to `sides`.
  virtual int roll(std::string_view purpose, int sides) = 0;
};

/// Where a match gets the dice for each resolution. Tests supply loaded ones.
class DiceBox {
 public:
  virtual ~DiceBox() = default;
  virtual std::unique_ptr<Dice> dice_for(int resolution) const = 0;
};

/// A stream for each resolution and purpose, so that rolls which one side never hears of cannot
/// shift the rolls that it does.
std::shared_ptr<const DiceBox> seeded_dice(const Key& seed);

/// A game's seed: the server's secret, mixed with both players' entropy.
Key dice_seed(std::string_view secret, std::string_view first_entropy,
              std::string_view second_entropy);

/// A die as a record shows it.
struct Roll {
  std::string purpose;
  int sides = 0;
  int result = 0;
  bool operator==(const Roll&) const = default;
};
BOOST_DESCRIBE_STRUCT(Roll, (), (purpose, sides, result))

}  // namespace sealed
