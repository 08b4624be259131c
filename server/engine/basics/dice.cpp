#include "engine/basics/dice.hpp"

#include <stdexcept>

namespace sealed {
namespace {

class SeededDice final : public Dice {
 public:
  SeededDice(const Key& seed, int resolution) : seed_(seed), resolution_(resolution) {}

  int roll(std::string_view purpose, int sides) override {
    auto stream = streams_.find(purpose);
    if (stream == streams_.end()) {
      const Key key = derive_key({"roll", as_text(seed_), std::to_string(resolution_), purpose});
      stream = streams_.emplace(purpose, Random(key)).first;
    }
    return stream->second.between(1, sides);
  }

 private:
  Key seed_;
  int resolution_;
  std::map<std::string, Random, std::less<>> streams_;
};

class SeededBox final : public DiceBox {
 public:
  explicit SeededBox(const Key& seed) : seed_(seed) {}
  std::unique_ptr<Dice> dice_for(int resolution) const override {
    return std::make_unique<SeededDice>(seed_, resolution);
  }

 private:
  Key seed_;
};

}  // namespace

int Random::fair_below(int bound) {
  if (bound <= 0) throw std::invalid_argument("a random choice among nothing");
  const auto range = static_cast<std::uint32_t>(bound);
  const std::uint32_t biased = (0U - range) % range;  // 2^32 modulo the range
  std::uint32_t word = next_word();
  while (word < biased) word = next_word();
  return static_cast<int>(word % range);
}

Random Random::scratch() {
  constexpr int range = 1 << 30;
  const auto high = static_cast<std::uint64_t>(below(range));
  Random stream(Key{});
  stream.luck_ = high << 33U | static_cast<std::uint64_t>(below(range));
  return stream;
}

Random Random::fork() {
  if (luck_) return scratch();
  Key key{};
  for (std::size_t i = 0; i < key.size(); i += 4) {
    const std::uint32_t word = next_word();
    for (std::size_t j = 0; j < 4; ++j) key.at(i + j) = static_cast<std::uint8_t>(word >> (8 * j));
  }
  return Random(key);
}

std::uint32_t Random::next_word() {
  if (used_ == block_.size()) {
    block_ = stream_block(key_, next_block_++);
    used_ = 0;
  }
  std::uint32_t word = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) word |= std::uint32_t{block_[used_++]} << shift;
  return word;
}

std::shared_ptr<const DiceBox> seeded_dice(const Key& seed) {
  return std::make_shared<SeededBox>(seed);
}

Key dice_seed(std::string_view secret, std::string_view first_entropy,
              std::string_view second_entropy) {
  return derive_key({"dice", secret, first_entropy, second_entropy});
}

}  // namespace sealed
