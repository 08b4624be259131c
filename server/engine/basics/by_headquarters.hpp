#pragma once

#include <map>
#include <vector>

#include "engine/basics/side.hpp"

namespace sealed {

/// An array with room for any index, in which what has not been set is blank. It allocates nothing
/// for the first few, and is stored as a list of at least those.
template <class Index, class T, std::size_t Few>
class OpenArray {
 public:
  using value_type = T;

  const T& operator[](Index index) const {
    static const T blank{};
    if (static_cast<std::size_t>(index) < Few) return few_[index];
    const auto found = more_.find(index);
    return found == more_.end() ? blank : found->second;
  }
  T& operator[](Index index) {
    return static_cast<std::size_t>(index) < Few ? few_[index] : more_[index];
  }
  bool operator==(const OpenArray&) const = default;

  std::vector<T> stored() const {
    std::vector<T> list(few_.begin(), few_.end());
    for (const auto& [index, item] : more_) {
      list.resize(static_cast<std::size_t>(index));
      list.push_back(item);
    }
    return list;
  }
  static OpenArray from_stored(const std::vector<T>& list) {
    OpenArray array;
    for (std::size_t i = 0; i < list.size(); ++i) array[static_cast<Index>(i)] = list[i];
    return array;
  }

 private:
  IndexedArray<Index, T, Few> few_{};
  std::map<Index, T> more_;
};

template <class T>
using ByHeadquarters = OpenArray<Headquarters, T, both_sides.size()>;

template <class T>
using ByAnyViewer = OpenArray<Viewer, T, all_viewers.size()>;

}  // namespace sealed
