#include "storage/database.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "storage/backup.hpp"
#include "storage/home_writes.hpp"
#include "storage/row_sql.hpp"

namespace sealed::storage {
namespace {

/// Reading more than this would hold up every start. Each backup is checked, whatever its size.
constexpr std::uintmax_t largest_checked_whole = std::uintmax_t{64} << 20U;

/// The file grows by this much at a time.
constexpr int growth_bytes = 128 << 10;

/// Each checkpoint copies the pages of the busy games again, so it is put off until the log is this
/// long. The database never grows into the room that the log needs, so a game can always be
/// deleted.
std::int64_t longest_log(std::int64_t room) { return std::min(room / 8, std::int64_t{32} << 20U); }

std::int64_t size_of(const std::filesystem::path& file) {
  std::error_code missing;
  const std::uintmax_t size = std::filesystem::file_size(file, missing);
  return missing ? 0 : static_cast<std::int64_t>(size);
}

template <class Row>
  requires requires { Row::table; }
void put(Connection& connection, const Row& row) {
  static const std::string sql = insert_for<Row>();
  Query query = connection.query(sql);
  for_each_member(row, [&](std::string_view, const auto& member) { query.bind(member); });
  query.step();
}

void put(Connection& connection, const LetterDone& done) {
  connection.run("DELETE FROM outbox WHERE nonce = ?", done.nonce);
}

void put(Connection& connection, const LetterPutOff& put_off) {
  connection.run("UPDATE outbox SET attempts = ?, due = ? WHERE nonce = ?", put_off.attempts,
                 put_off.due, put_off.nonce);
}

void put(Connection& connection, const InvitesWithdrawn& withdrawn) {
  connection.run(
      "UPDATE tokens SET generation = -1 WHERE game = ? AND seat = ? AND kind = 'invite'",
      withdrawn.game, withdrawn.seat);
}

void clear_deleted_campaigns(Connection& connection) {
  for (const char* table : {"authors", "campaign_keys", "campaign_parts", "campaigns"}) {
    connection.execute(fmt::format(
        "DELETE FROM {} WHERE campaign IN (SELECT campaign FROM campaigns WHERE listing = "
        "'deleted' AND NOT "
        "EXISTS (SELECT 1 FROM games WHERE scenario GLOB 'c-*' AND scenario = campaign))",
        table));
  }
}

void put(Connection& connection, const CampaignListed& listed) {
  connection.run("UPDATE campaigns SET listing = ? WHERE campaign = ? AND listing <> 'deleted'",
                 listed.listing, listed.campaign);
  clear_deleted_campaigns(connection);
}

void put(Connection& connection, const PictureReplaced& picture) {
  const std::string& id = picture.campaign;
  if (connection.value<int>("SELECT count(*) FROM campaigns WHERE campaign = ?", id) == 0) return;
  connection.run("DELETE FROM campaign_parts WHERE campaign = ? AND kind <> 'definition'", id);
  for (const CampaignPartRow& part : picture.parts) put(connection, part);
  connection.run(
      "UPDATE campaigns SET picture_type = ?, bytes = (SELECT sum(length(content)) FROM "
      "campaign_parts WHERE campaign = campaigns.campaign) WHERE campaign = ?",
      picture.type, id);
}

void put(Connection& connection, const GameErased& erased) {
  // The row in `games` goes last, since the others are found through it.
  boost::mp11::mp_for_each<boost::mp11::mp_reverse<Write>>([&]<class Row>(const Row& row) {
    if constexpr (requires { Row::table, row.game; }) {
      connection.run(fmt::format("DELETE FROM {} WHERE {}", Row::table, of_game<Row>()),
                     erased.game);
    }
  });
  clear_deleted_campaigns(connection);
}

}  // namespace

Database::Database(const std::filesystem::path& folder, Migrations known)
    : lock_(folder), file_(database_file(folder)), connection_(file_, Connection::Mode::write) {
  int version = 0;
  try {
    version = schema_version(connection_, known);
    if (std::filesystem::file_size(file_) <= largest_checked_whole) check_whole(connection_);
  } catch (const Damaged& error) {
    throw Damaged(
        fmt::format("{} The database is damaged, and has been left as it is. Put a copy from {} "
                    "in its place with “sealed-orders restore FILE”.",
                    error.what(), backups_folder(folder).string()));
  }
  if (version > 0 && version < std::ssize(known)) {
    const auto copy = new_backup_name(backups_folder(folder), fmt::format("schema-{}", version));
    back_up(file_, copy);
    spdlog::info("The database is backed up as {}, and goes from schema {} to {}.", copy.string(),
                 version, known.size());
  }
  // With anything less than FULL, a power cut can take back a commit.
  connection_.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  connection_.keep_log_files();
  page_bytes_ = connection_.value<std::int64_t>("PRAGMA page_size");
  // Four megabytes of cache hold the pages of some hundreds of busy games.
  const std::int64_t log_bytes = std::max<std::int64_t>(longest_log(room_on_disk()), growth_bytes);
  connection_.execute(fmt::format(
      "PRAGMA cache_size = -4096; PRAGMA wal_autocheckpoint = {}; PRAGMA journal_size_limit = {}",
      log_bytes / page_bytes_, 2 * log_bytes));
  migrate(connection_, known);
}

std::int64_t Database::room_on_disk() const {
  std::error_code unknown;
  const std::uintmax_t free = std::filesystem::space(file_, unknown).available;
  return static_cast<std::int64_t>(std::min(free, std::uintmax_t{1} << 60U)) + size_of(file_) +
         size_of(file_.string() + "-wal");
}

/// Gives each new page its place in the file before it is committed to the log. Otherwise the log
/// could fill the disk, and the checkpoint that would empty it would have nowhere to write.
void Database::make_room() {
  const auto needed = connection_.value<std::int64_t>("PRAGMA page_count") * page_bytes_;
  if (needed <= size_of(file_)) return;
  const std::int64_t room = room_on_disk();
  if (needed + growth_bytes + longest_log(room) > room) throw DiskFull(file_);
  connection_.allocate(needed, growth_bytes);
}

template <class Work>
void Database::store(Work work) {
  const auto with_room = [&] {
    work();
    make_room();
  };
  try {
    connection_.transaction(with_room);
  } catch (const DiskFull&) {
    connection_.execute("PRAGMA wal_checkpoint(TRUNCATE)");
    connection_.transaction(with_room);
  }
}

void Database::write(std::span<const Change> changes) {
  store([&] {
    for (const Change& change : changes) {
      for (const Write& each : change)
        std::visit([&](const auto& row) { put(connection_, row); }, each);
    }
  });
}

void Database::probe() {
  store([&] {
    connection_.execute("DELETE FROM probe; INSERT INTO probe VALUES (zeroblob(65536))");
  });
  store([&] { connection_.execute("DELETE FROM probe"); });
}

}  // namespace sealed::storage
