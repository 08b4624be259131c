#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/files/entry.hpp"

namespace sealed {

inline constexpr std::size_t longest_name = 80;

/// "King’s Lynn" as "kings-lynn". It is empty if the name has no letter or figure.
std::string id_from(std::string_view name);

/// The things of one sort that a file has named, so that it can refer to them by name or by id, in
/// any letter case. They are numbered from 0 as they are added.
class Names {
 public:
  struct Named {
    std::string id;
    std::string name;
  };

  /// `noun` is what they are, and `reserved` are the words that cannot be the name of one.
  explicit Names(std::string noun, std::vector<std::string> reserved = {})
      : noun_(std::move(noun)), reserved_(std::move(reserved)) {}

  /// Reads an entry's `name` and `id`, of which it needs at least one, and adds it to its label.
  static Named read(Entry& entry);
  /// Notes a problem if it cannot be told from one that came before.
  void add(const Entry& entry, const Named& named);

  /// Notes a problem if there is no such thing. `verb` is what the entry does to it: "goes to".
  std::optional<std::size_t> find(const Entry& entry, std::string_view key,
                                  const std::string& typed, std::string_view verb) const;

  /// Whether any is called so, even if several are.
  bool knows(const std::string& typed) const;
  /// " Did you mean X?", or nothing.
  std::string suggestion(const Entry& entry, const std::string& typed) const {
    return entry.notebook().suggestion(typed, names_);
  }

  /// Its list could not be read, so no reference to it can be judged.
  bool empty() const { return names_.empty(); }

 private:
  std::string noun_;
  std::vector<std::string> reserved_;
  std::vector<std::string> names_;
  std::map<std::string, std::size_t> by_id_;
  std::map<std::string, std::vector<std::size_t>> by_spelling_;
};

}  // namespace sealed
