#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/campaign/numbered.hpp"

namespace sealed::campaign {

/// An item for each place, where most have the usual one. It takes room and time only for the
/// stretches of the map in which some have another.
template <class Item>
class PlaceTable {
 public:
  PlaceTable() = default;
  explicit PlaceTable(std::size_t places, Item usual = {})
      : usual_(usual), pages_((places + page_size - 1) / page_size) {}

  const Item& operator[](Place place) const {
    const std::size_t page = pages_.at(static_cast<std::size_t>(place) / page_size);
    return page == 0 ? usual_ : slots_[slot_of(page, place)].item;
  }

  /// The next call may move every item.
  Item& change(Place place) {
    std::uint16_t& page = pages_.at(static_cast<std::size_t>(place) / page_size);
    if (page == 0) {
      slots_.resize(slots_.size() + page_size, {usual_});
      page = static_cast<std::uint16_t>(slots_.size() / page_size);
    }
    return slots_[slot_of(page, place)].item;
  }

 private:
  static constexpr std::size_t page_size = 32;
  /// So that a table of flags is no `std::vector<bool>`.
  struct Slot {
    Item item;
  };

  static std::size_t slot_of(std::size_t page, Place place) {
    return (page - 1) * page_size + static_cast<std::size_t>(place) % page_size;
  }

  Item usual_{};
  /// Counted from 1, with 0 for a stretch that has none.
  std::vector<std::uint16_t> pages_;
  std::vector<Slot> slots_;
};

}  // namespace sealed::campaign
