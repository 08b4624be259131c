#pragma once

#include <filesystem>

#include "storage/sqlite.hpp"

namespace sealed::storage {

std::filesystem::path database_file(const std::filesystem::path& folder);
std::filesystem::path backups_folder(const std::filesystem::path& folder);

/// Throws, saying what the host should do, unless a database file is there.
void require_database(const std::filesystem::path& file);

/// Makes a folder if need be, for its owner alone.
void make_folder(const std::filesystem::path& folder);

/// What root makes in a data folder is given to the folder's owner, or the server could not use it.
void give_to_folder_owner(const std::filesystem::path& file);

/// Returns once a file, or the names in a folder, are on the disk itself.
void flush_to_disk(const std::filesystem::path& path);

class FolderInUse : public StorageError {
 public:
  using StorageError::StorageError;
};

/// Keeps every other writer out of a data folder for as long as it lives. The kernel lets go of it
/// when the process dies, so a crash leaves nothing to clear up.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

}  // namespace sealed::storage
