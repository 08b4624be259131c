#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/files/names.hpp"
#include "games/campaign/setting.hpp"

namespace sealed::campaign {

/// What the parts of a file can refer to. Each notes a problem if there is no such thing, and
/// `verb` is what the entry does to it: "goes to".
class References {
 public:
  Names sides{"side", {"spectator", "umpire", "draw"}};
  /// Those that the file lists.
  Names listed{"place"};
  /// By where each stands in the file: the cells row by row, and then the list. It is empty for an
  /// impassable cell.
  std::vector<std::optional<Place>> places;
  /// The places could not all be read, so no reference to one can be judged.
  bool lacks_places = false;

  /// Comes before any place is listed.
  void add_cells(std::vector<std::string> numbers);
  const std::vector<std::string>& cells() const { return cells_; }
  std::optional<std::size_t> cell_numbered(std::string_view typed) const;

  std::optional<Side> side(Entry& entry, std::string_view key, std::string_view verb,
                           Need need = Need::optional);
  /// The one that a field names.
  std::optional<Place> place(Entry& entry, std::string_view key, std::string_view verb);
  /// One of several that it names.
  std::optional<Place> place(const Entry& entry, std::string_view key, const std::string& typed,
                             std::string_view verb);
  /// Each once, less any that are not known.
  std::vector<Place> places_in(Entry& entry, std::string_view key, std::string_view verb,
                               Need need = Need::optional);

  /// Where each thing that has been found stands in the file, by the text that referred to it.
  using Found = std::map<std::string, std::size_t, std::less<>>;
  Found sides_found;
  Found places_found;

 private:
  std::optional<std::size_t> position_of(const Entry& entry, std::string_view key,
                                         const std::string& typed, std::string_view verb) const;

  std::vector<std::string> cells_;
  Found cells_by_spelling_;
};

}  // namespace sealed::campaign
