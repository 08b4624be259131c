#include "storage/folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace sealed::storage {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_keep(const fs::path& path, int code) {
  throw StorageError(fmt::format("Cannot keep data in {}: {}.", path.string(),
                                 std::generic_category().message(code)));
}

int open_lock_file(const fs::path& folder) {
  make_folder(folder);
  const int descriptor =
      ::open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) fail_to_keep(folder, errno);
  give_to_folder_owner(folder / "lock");
  return descriptor;
}

}  // namespace

fs::path database_file(const fs::path& folder) { return folder / "games.db"; }
fs::path backups_folder(const fs::path& folder) { return folder / "backups"; }

void require_database(const std::filesystem::path& file) {
  std::error_code error;
  if (std::filesystem::exists(file, error)) return;
  throw StorageError(
      error ? fmt::format("Cannot read {}: {}. Run this as the server's user, or as root.",
                          file.string(), error.message())
            : fmt::format("There is no database at {}. Name the server's folder with --data.",
                          file.string()));
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  if (error) fail_to_keep(folder, error.value());
}

void give_to_folder_owner(const fs::path& file) {
  struct stat folder{};
  if (::geteuid() != 0 || ::stat(fs::absolute(file).parent_path().c_str(), &folder) != 0 ||
      folder.st_uid == 0)
    return;
  if (::lchown(file.c_str(), folder.st_uid, folder.st_gid) != 0) fail_to_keep(file, errno);
}

void flush_to_disk(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const int code = descriptor >= 0 && ::fsync(descriptor) == 0 ? 0 : errno;
  if (descriptor >= 0) ::close(descriptor);
  if (code != 0) fail_to_keep(path, code);
}

FolderLock::FolderLock(const fs::path& folder) : descriptor_(open_lock_file(folder)) {
  if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  ::close(descriptor_);
  throw FolderInUse(fmt::format(
      "Another Sealed Orders is using {}. Stop it, or choose another folder with --data.",
      folder.string()));
}

FolderLock::~FolderLock() { ::close(descriptor_); }

}  // namespace sealed::storage
