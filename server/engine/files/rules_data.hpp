#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "base/embedded.hpp"
#include "base/json_reader.hpp"

namespace sealed {

/// A game's data files as one version of its rules has them.
///
/// `data/NAME.json` is version 1, and never changes. Each later version lays `data/v2/NAME.json`,
/// and so on, over the one before as a JSON merge patch (RFC 7386), if it has such a file.
class RulesData {
 public:
  /// A game that shares a battle lists that battle's folder too, and can then patch its files.
  RulesData(std::initializer_list<EmbeddedFiles> folders, int version);

  /// Throws if there is no such file.
  std::string text(std::string_view name) const;

  template <class T>
  T read(std::string_view name) const {
    return from_json<T>(text(name));
  }

 private:
  std::vector<EmbeddedFile> files_;
  int version_;
};

}  // namespace sealed
