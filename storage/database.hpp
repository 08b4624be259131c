#pragma once

#include <filesystem>
#include <span>

#include "storage/rows.hpp"
#include "storage/schema.hpp"
#include "storage/sqlite.hpp"

namespace sealed::storage {

std::filesystem::path database_file(const std::filesystem::path& folder);

/// Keeps every other writer out of a data folder for as long as it lives. The kernel lets go of it
/// when the process dies, so a crash leaves nothing to clear up.
class FolderLock {
 public:
  /// Makes the folder if need be, for this user alone.
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

/// The only writing connection to a data folder's database, which it creates or migrates.
class Database {
 public:
  explicit Database(const std::filesystem::path& folder, Migrations known = migrations());

  /// Returns once the changes are on the disk itself, or throws having stored none of them.
  void write(std::span<const Change> changes);
  /// Throws unless there is room to write a turn or two.
  void probe();

  Connection& connection() { return connection_; }

 private:
  FolderLock lock_;
  Connection connection_;
};

}  // namespace sealed::storage
