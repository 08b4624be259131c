#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace sealed {

/// A file built into the binary by `embed_files` in cmake/Embed.cmake.
struct EmbeddedFile {
  std::string_view path;
  std::string_view content;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

inline std::optional<std::string_view> embedded_file(EmbeddedFiles files, std::string_view path) {
  for (const EmbeddedFile& file : files) {
    if (file.path == path) return file.content;
  }
  return std::nullopt;
}

}  // namespace sealed
