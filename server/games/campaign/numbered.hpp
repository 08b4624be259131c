#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <utility>
#include <vector>

namespace sealed::campaign {

// Each is a position in a list of the file's. Each side numbers its own counters.
enum class Place : std::uint16_t {};
enum class Route : std::uint16_t {};
enum class Counter : std::uint16_t {};

/// A list with an item for each place, route or counter.
template <class Number, class Item>
struct Numbered : std::vector<Item> {
  using std::vector<Item>::vector;

  decltype(auto) operator[](Number number) { return this->at(static_cast<std::size_t>(number)); }
  decltype(auto) operator[](Number number) const {
    return this->at(static_cast<std::size_t>(number));
  }

  auto numbers() const {
    return std::views::iota(std::size_t{0}, this->size()) |
           std::views::transform([](std::size_t index) { return static_cast<Number>(index); });
  }

  std::vector<Number> list_of_numbers() const {
    std::vector<Number> list(this->size());
    std::ranges::copy(numbers(), list.begin());
    return list;
  }

  Number add(Item item) {
    this->push_back(std::move(item));
    return static_cast<Number>(this->size() - 1);
  }
};

template <class Item>
using ByPlace = Numbered<Place, Item>;

template <class Item>
using ByCounter = Numbered<Counter, Item>;

template <class Items, class Item>
bool includes(const Items& items, const Item& item) {
  return std::ranges::find(items, item) != std::ranges::end(items);
}

template <class Items>
int count_of(const Items& items) {
  return static_cast<int>(std::ranges::size(items));
}

}  // namespace sealed::campaign
