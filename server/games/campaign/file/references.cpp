#include "games/campaign/file/references.hpp"

#include <fmt/core.h>

#include <set>

#include "base/text.hpp"
#include "engine/orders/words.hpp"
#include "games/campaign/file/numbering.hpp"
#include "games/campaign/file/reading.hpp"

namespace sealed::campaign {

void References::add_cells(std::vector<std::string> numbers) {
  cells_ = std::move(numbers);
  places.resize(cells_.size());
  for (std::size_t cell = 0; cell < cells_.size(); ++cell)
    cells_by_spelling_.emplace(spelling_of(cells_[cell]), cell);
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    if (const std::string plain = without_noughts(cells_[cell]); plain != cells_[cell])
      cells_by_spelling_.emplace(spelling_of(plain), cell);
  }
}

std::optional<std::size_t> References::cell_numbered(std::string_view typed) const {
  if (cells_.empty()) return std::nullopt;
  const auto found = cells_by_spelling_.find(spelling_of(typed));
  return found == cells_by_spelling_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Side> References::side(Entry& entry, std::string_view key, std::string_view verb,
                                     Need need) {
  const std::string typed = entry.text(key, longest_name, need);
  const auto found = typed.empty() ? std::nullopt : sides.find(entry, key, typed, verb);
  if (!found) return std::nullopt;
  sides_found.emplace(entry.as_written(key).at(0), *found);
  return static_cast<Side>(*found);
}

std::optional<std::size_t> References::position_of(const Entry& entry, std::string_view key,
                                                   const std::string& typed,
                                                   std::string_view verb) const {
  if (const auto cell = cell_numbered(typed)) return cell;
  if (!cells_.empty() && !listed.knows(typed)) {
    const std::string likely = listed.suggestion(entry, typed);
    entry.problem(
        key, fmt::format("{} {}.{}", verb, quoted_extract(typed),
                         !likely.empty() ? likely
                                         : fmt::format(" There is no place of that name, and the "
                                                       "cells are {} to {}.",
                                                       cells_.front(), cells_.back())));
    return std::nullopt;
  }
  const auto found = listed.find(entry, key, typed, verb);
  return found ? std::optional(cells_.size() + *found) : std::nullopt;
}

std::optional<Place> References::place(const Entry& entry, std::string_view key,
                                       const std::string& typed, std::string_view verb) {
  if (lacks_places) return std::nullopt;
  auto found = places_found.find(typed);
  if (found == places_found.end()) {
    const auto position = position_of(entry, key, single_line(typed), verb);
    if (!position) return std::nullopt;
    found = places_found.emplace(typed, *position).first;
  }
  if (found->second < cells_.size() && !places.at(found->second))
    entry.problem(key, fmt::format("{} {}, which is impassable.", verb, cells_[found->second]));
  return places.at(found->second);
}

std::optional<Place> References::place(Entry& entry, std::string_view key, std::string_view verb) {
  if (entry.text(key, longest_name).empty()) return std::nullopt;
  return place(entry, key, entry.as_written(key).at(0), verb);
}

std::vector<Place> References::places_in(Entry& entry, std::string_view key, std::string_view verb,
                                         Need need) {
  std::vector<Place> all;
  if (entry.texts(key, most_places, need).empty()) return all;
  std::set<Place> taken;
  for (const std::string& typed : entry.as_written(key)) {
    const auto found = place(entry, key, typed, verb);
    if (found && taken.insert(*found).second) all.push_back(*found);
  }
  return all;
}

}  // namespace sealed::campaign
