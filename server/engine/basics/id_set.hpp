#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <vector>

#include "engine/basics/side.hpp"

namespace sealed {

/// A set of small enumerated ids, held in one word so that a whole game is cheap to copy. It is
/// walked in order of id.
template <class Id>
class IdSet {
 public:
  static constexpr std::size_t capacity = 63;

  class Iterator {
   public:
    using iterator_concept = std::forward_iterator_tag;
    using iterator_category = std::input_iterator_tag;
    using value_type = Id;
    using difference_type = std::ptrdiff_t;
    using reference = Id;

    Iterator() = default;
    explicit Iterator(std::uint64_t rest) : rest_(rest) {}
    Id operator*() const { return static_cast<Id>(std::countr_zero(rest_)); }
    Iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator&) const = default;

   private:
    std::uint64_t rest_ = 0;
  };

  constexpr IdSet() = default;
  constexpr IdSet(Id id) : bits_(std::uint64_t{1} << static_cast<unsigned>(id)) {}

  Iterator begin() const { return Iterator(bits_); }
  Iterator end() const { return {}; }
  Id front() const { return *begin(); }
  /// Counted in parallel, since std::popcount is a call to a library on the first x86-64
  /// processors.
  int size() const {
    std::uint64_t sums = bits_ - (bits_ >> 1U & 0x5555555555555555U);
    sums = (sums & 0x3333333333333333U) + (sums >> 2U & 0x3333333333333333U);
    return static_cast<int>(((sums + (sums >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >>
                            56U);
  }
  bool empty() const { return bits_ == 0; }
  bool contains(Id id) const { return meets(id); }
  bool meets(IdSet other) const { return (bits_ & other.bits_) != 0; }

  template <class Test>
  IdSet where(Test test) const {
    IdSet kept;
    for (const Id id : *this) {
      if (test(id)) kept |= id;
    }
    return kept;
  }

  friend IdSet operator|(IdSet a, IdSet b) { return IdSet(a.bits_ | b.bits_); }
  friend IdSet operator&(IdSet a, IdSet b) { return IdSet(a.bits_ & b.bits_); }
  friend IdSet operator-(IdSet a, IdSet b) { return IdSet(a.bits_ & ~b.bits_); }
  IdSet& operator|=(IdSet other) { return *this = *this | other; }
  IdSet& operator&=(IdSet other) { return *this = *this & other; }
  IdSet& operator-=(IdSet other) { return *this = *this - other; }
  bool operator==(const IdSet&) const = default;

  std::int64_t stored() const { return static_cast<std::int64_t>(bits_); }
  static IdSet from_stored(std::int64_t bits) { return IdSet(static_cast<std::uint64_t>(bits)); }

 private:
  constexpr explicit IdSet(std::uint64_t bits) : bits_(bits) {}
  std::uint64_t bits_ = 0;
};

/// A value for each id, up to a fixed number. It is stored without its unused tail.
template <class Id, class T, std::size_t Size>
struct IdTable : IndexedArray<Id, T, Size> {
  std::vector<T> stored() const {
    std::vector<T> used(this->begin(), this->end());
    while (!used.empty() && used.back() == T{}) used.pop_back();
    return used;
  }
  static IdTable from_stored(const std::vector<T>& used) {
    IdTable table{};
    for (std::size_t i = 0; i < used.size(); ++i) table.at(i) = used[i];
    return table;
  }
};

}  // namespace sealed
