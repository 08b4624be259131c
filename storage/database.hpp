#pragma once

#include <filesystem>
#include <span>

#include "storage/folder.hpp"
#include "storage/rows.hpp"
#include "storage/schema.hpp"
#include "storage/sqlite.hpp"

namespace sealed::storage {

/// The only writing connection to a data folder's database, which it creates, or backs up and
/// migrates. It refuses a file that is damaged or too new, and leaves it as it was.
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
