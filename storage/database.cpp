#include "storage/database.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "storage/backup.hpp"
#include "storage/row_sql.hpp"

namespace sealed::storage {
namespace {

/// Reading more than this would hold up every start. Each backup is checked, whatever its size.
constexpr std::uintmax_t largest_checked_whole = std::uintmax_t{64} << 20U;

template <class Row>
void put(Connection& connection, const Row& row) {
  static const std::string sql = insert_for<Row>();
  Query query = connection.query(sql);
  for_each_member(row, [&](std::string_view, const auto& member) { query.bind(member); });
  query.step();
}

void put(Connection& connection, const LetterDone& done) {
  connection.query("DELETE FROM outbox WHERE nonce = ?", done.nonce).step();
}

void put(Connection& connection, const LetterPutOff& put_off) {
  connection
      .query("UPDATE outbox SET attempts = ?, due = ? WHERE nonce = ?", put_off.attempts,
             put_off.due, put_off.nonce)
      .step();
}

void put(Connection& connection, const GameErased& erased) {
  // The row in `games` goes last, since the others are found through it.
  boost::mp11::mp_for_each<boost::mp11::mp_reverse<Write>>([&]<class Row>(const Row& row) {
    if constexpr (requires { Row::table, row.game; }) {
      connection
          .query(fmt::format("DELETE FROM {} WHERE {}", Row::table, of_game<Row>()), erased.game)
          .step();
    }
  });
}

}  // namespace

Database::Database(const std::filesystem::path& folder, Migrations known)
    : lock_(folder), connection_(database_file(folder), Connection::Mode::write) {
  const std::filesystem::path file = database_file(folder);
  int version = 0;
  try {
    version = schema_version(connection_, known);
    if (std::filesystem::file_size(file) <= largest_checked_whole) check_whole(connection_);
  } catch (const Damaged& error) {
    throw Damaged(
        fmt::format("{} The database is damaged, and has been left as it is. Put a copy from {} "
                    "in its place with “sealed-orders restore FILE”.",
                    error.what(), backups_folder(folder).string()));
  }
  if (version > 0 && version < std::ssize(known)) {
    const auto copy = new_backup_name(backups_folder(folder), fmt::format("schema-{}", version));
    back_up(file, copy);
    spdlog::info("The database is backed up as {}, and goes from schema {} to {}.", copy.string(),
                 version, known.size());
  }
  // With anything less than FULL, a power cut can take back a commit.
  connection_.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  // Four megabytes hold the pages of some hundreds of busy games. Each checkpoint copies those
  // again, so it is put off until the log has thirty-two.
  connection_.execute("PRAGMA cache_size = -4096; PRAGMA wal_autocheckpoint = 8192");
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
