#pragma once

#include <filesystem>
#include <optional>

#include "storage/reader.hpp"

namespace sealed::storage {

/// A database as it stands at one moment, in today's schema, for a command that only looks. One
/// from an older version is migrated in a private copy, since an older server may still be running
/// on it.
class Snapshot {
 public:
  explicit Snapshot(const std::filesystem::path& database);

  Reader& reader() { return reader_; }

 private:
  /// Made when it is first asked for, and removed with all that is in it.
  class PrivateFolder {
   public:
    PrivateFolder() = default;
    PrivateFolder(const PrivateFolder&) = delete;
    PrivateFolder& operator=(const PrivateFolder&) = delete;
    ~PrivateFolder();
    const std::filesystem::path& path();

   private:
    std::optional<std::filesystem::path> path_;
  };

  PrivateFolder scratch_;
  Reader reader_;
};

}  // namespace sealed::storage
