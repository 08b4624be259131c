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
  template <class Work>
  void store(Work work);
  void make_room();
  /// What the database and its log take up, with all that they could.
  std::int64_t room_on_disk() const;

  FolderLock lock_;
  std::filesystem::path file_;
  Connection connection_;
  std::int64_t page_bytes_ = 0;
};

}  // namespace sealed::storage
