#include "cli/files.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>

#include "cli/usage_error.hpp"

namespace sealed {

std::string file_named(const std::string& path, std::string_view what) {
  if (std::filesystem::is_directory(path))
    throw UsageError(fmt::format("{} is a folder, not {}.", path, what));
  const std::ifstream file(path, std::ios::binary);
  if (!file)
    throw UsageError(
        fmt::format("Cannot read {}: {}.", path, std::generic_category().message(errno)));
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace sealed
