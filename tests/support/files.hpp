#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "base/crypto.hpp"

namespace sealed {

inline std::string read_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

/// The files in a folder below tests/, in order.
inline std::vector<std::filesystem::path> test_files(const std::string& folder) {
  const std::filesystem::directory_iterator listing(std::filesystem::path(SEALED_TESTS_FOLDER) /
                                                    folder);
  std::vector<std::filesystem::path> files(begin(listing), end(listing));
  std::ranges::sort(files);
  return files;
}

class TemporaryFolder {
 public:
  TemporaryFolder() { std::filesystem::create_directory(path_); }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / ("sealed-orders-" + to_hex(random_key()));
};

}  // namespace sealed
