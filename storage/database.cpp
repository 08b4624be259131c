#include "storage/database.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "storage/reader.hpp"

namespace sealed::storage {
namespace {

int open_lock_file(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  const int descriptor =
      error ? -1
            : ::open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor >= 0) return descriptor;
  throw StorageError(fmt::format("Cannot keep data in {}: {}.", folder.string(),
                                 error ? error.message() : std::generic_category().message(errno)));
}

template <class Row>
std::string insert_for() {
  std::string values;
  std::string updates;
  const Row row;
  for_each_member(row, [&](std::string_view name, const auto&) {
    values += values.empty() ? "?" : ", ?";
    if (name == "game" || name == "side") return;
    updates += fmt::format("{0}{1} = excluded.{1}", updates.empty() ? "" : ", ", name);
  });
  return fmt::format("INSERT INTO {} ({}) VALUES ({}){}", Row::table, columns_of<Row>(), values,
                     Row::kept == Kept::for_good ? "" : " ON CONFLICT DO UPDATE SET " + updates);
}

template <class Row>
void put(Connection& connection, const Row& row) {
  static const std::string sql = insert_for<Row>();
  Query query = connection.query(sql);
  for_each_member(row, [&](std::string_view, const auto& member) { query.bind(member); });
  query.step();
}

}  // namespace

std::filesystem::path database_file(const std::filesystem::path& folder) {
  return folder / "games.db";
}

FolderLock::FolderLock(const std::filesystem::path& folder) : descriptor_(open_lock_file(folder)) {
  if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  ::close(descriptor_);
  throw StorageError(
      fmt::format("Another Sealed Orders is using {}. Stop it, or choose another "
                  "folder with --data.",
                  folder.string()));
}

FolderLock::~FolderLock() { ::close(descriptor_); }

Database::Database(const std::filesystem::path& folder, Migrations known)
    : lock_(folder), connection_(database_file(folder), Connection::Mode::write) {
  // Checked first, so that a file which is refused is left exactly as it was.
  schema_version(connection_, known);
  // With anything less than FULL, a power cut can take back a commit.
  connection_.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  migrate(connection_, known);
}

void Database::write(std::span<const Change> changes) {
  connection_.transaction([&] {
    for (const Change& change : changes) {
      for (const Write& each : change)
        std::visit([&](const auto& row) { put(connection_, row); }, each);
    }
  });
}

void Database::probe() {
  connection_.transaction(
      [&] { connection_.execute("INSERT INTO probe VALUES (zeroblob(65536))"); });
  connection_.transaction([&] { connection_.execute("DELETE FROM probe"); });
}

}  // namespace sealed::storage
