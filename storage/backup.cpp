#include "storage/backup.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <ctime>

#include "storage/carry_over.hpp"
#include "storage/folder.hpp"
#include "storage/schema.hpp"
#include "storage/snapshot.hpp"

namespace sealed::storage {
namespace {

namespace fs = std::filesystem;

/// A game may have gone back, so a reply to any mail that is out could land on the wrong turn.
/// Everyone who plays by mail is sent the game as it now stands.
constexpr const char* cancel_mail = R"sql(
DELETE FROM mail_keys WHERE kind <> 'stop';
DELETE FROM outbox;
DELETE FROM codes WHERE kind <> 'recovery';
INSERT INTO outbox
  SELECT game || '/' || seat || '/restored', hex(randomblob(24)), 'dispatch', game, seat, address, 'restored', 0, 0, 0
  FROM seats JOIN progress USING (game) WHERE address IS NOT NULL AND status = 'playing';
)sql";

fs::path with_suffix(fs::path file, std::string_view suffix) { return file += suffix; }

void remove_journals(const fs::path& database) {
  std::error_code ignored;
  for (const char* suffix : {"-journal", "-wal", "-shm"})
    fs::remove(with_suffix(database, suffix), ignored);
}

void check_is_ours(const fs::path& file) {
  if (!fs::is_regular_file(file))
    throw StorageError(fmt::format("There is no database at {}.", file.string()));
  Connection connection(file, Connection::Mode::read);
  if (schema_version(connection, migrations()) == 0)
    throw StorageError(
        fmt::format("{} is empty, and is not a Sealed Orders database.", file.string()));
}

/// A checked copy of a database, beside the file that it is to become. It is removed unless it
/// does.
class Copy {
 public:
  explicit Copy(const fs::path& final)
      : final_(fs::absolute(final)), file_(with_suffix(final_, ".partial")) {
    discard();
  }
  Copy(const Copy&) = delete;
  Copy& operator=(const Copy&) = delete;
  ~Copy() { discard(); }

  const fs::path& file() const { return file_; }

  Connection fill(const fs::path& original, const std::stop_token& stop) const {
    Connection source(original, Connection::Mode::read);
    Connection copy(file_, Connection::Mode::write);
    fs::permissions(file_, fs::perms::owner_read | fs::perms::owner_write);
    copy.copy_from(source, stop);
    copy.execute("PRAGMA journal_mode = DELETE");
    try {
      check_whole(copy);
    } catch (const Damaged&) {
      throw Damaged(
          fmt::format("{} is damaged: it fails SQLite's integrity check.", original.string()));
    }
    return copy;
  }

  void put_in_place() const {
    give_to_folder_owner(file_);
    flush_to_disk(file_);
    // A journal that was left from the old file would be played into the new one, and ruin it.
    remove_journals(final_);
    flush_to_disk(final_.parent_path());
    fs::rename(file_, final_);
    flush_to_disk(final_.parent_path());
  }

 private:
  void discard() const {
    std::error_code ignored;
    fs::remove(file_, ignored);
    remove_journals(file_);
  }

  fs::path final_;
  fs::path file_;
};

/// Gives the reason if it cannot, as when damage is why the host is restoring.
std::optional<std::string> try_to_carry_over(const fs::path& copy, const fs::path& database) {
  try {
    Snapshot replaced(database);
    carry_over_access(copy, replaced.reader().file());
    return std::nullopt;
  } catch (const DiskFull&) {
    throw;
  } catch (const StorageError& error) {
    return error.what();
  }
}

/// Keeps the database as it is, even if it is damaged.
fs::path set_aside(const fs::path& folder) {
  const fs::path database = database_file(folder);
  try {
    Connection(database, Connection::Mode::write).execute("PRAGMA wal_checkpoint(TRUNCATE)");
  } catch (const Damaged& error) {
    spdlog::warn("The old database is kept as it was found. {}", error.what());
  }
  fs::path kept = new_backup_name(backups_folder(folder), "replaced");
  for (const char* suffix : {"", "-wal"}) {
    if (!fs::exists(with_suffix(database, suffix))) continue;
    fs::copy_file(with_suffix(database, suffix), with_suffix(kept, suffix));
    give_to_folder_owner(with_suffix(kept, suffix));
    flush_to_disk(with_suffix(kept, suffix));
  }
  flush_to_disk(kept.parent_path());
  return kept;
}

}  // namespace

fs::path new_backup_name(const fs::path& folder, std::string_view label) {
  if (!fs::exists(folder)) {
    make_folder(folder);
    give_to_folder_owner(folder);
  }
  for (std::time_t time = std::time(nullptr);; ++time) {
    fs::path name = folder / fmt::format("{}-{:%Y%m%dT%H%M%SZ}.db", label, fmt::gmtime(time));
    if (!fs::exists(name)) return name;
  }
}

void back_up(const fs::path& database, const fs::path& copy, const std::stop_token& stop) {
  require_database(database);
  if (fs::exists(copy)) {
    try {
      if (fs::equivalent(database, copy)) throw StorageError("It is the database itself.");
      if (!fs::is_regular_file(copy) || !fs::is_empty(copy)) check_is_ours(copy);
    } catch (const StorageError&) {
      throw StorageError(fmt::format("{} exists and is not an earlier backup. Choose another name.",
                                     copy.string()));
    }
  }
  const Copy partial(copy);
  partial.fill(database, stop);
  partial.put_in_place();
}

Restored restore(const fs::path& backup, const fs::path& folder) {
  check_is_ours(backup);
  const FolderLock lock(folder);
  const fs::path database = database_file(folder);
  const Copy partial(database);
  {
    Connection copy = partial.fill(backup, {});
    migrate(copy, migrations());
  }
  Restored restored;
  if (fs::exists(database)) restored.unread = try_to_carry_over(partial.file(), database);
  Connection(partial.file(), Connection::Mode::write).execute(cancel_mail);
  if (fs::exists(database)) restored.kept = set_aside(folder);
  partial.put_in_place();
  return restored;
}

}  // namespace sealed::storage
