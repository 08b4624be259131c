#include "storage/sqlite.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <cerrno>
#include <new>

namespace sealed::storage {
namespace {

constexpr int busy_milliseconds = 5000;

bool means_full(int error) { return error == ENOSPC || error == EDQUOT; }

[[noreturn]] void fail(sqlite3* database) {
  if (sqlite3_errcode(database) == SQLITE_NOMEM) throw std::bad_alloc();
  const std::string message =
      fmt::format("{}: {}.", sqlite3_db_filename(database, "main"), sqlite3_errmsg(database));
  const int code = sqlite3_errcode(database);
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) throw Damaged(message);
  if (code == SQLITE_CONSTRAINT) throw Rejected(message);
  const bool from_system = code == SQLITE_IOERR || code == SQLITE_CANTOPEN;
  if (code == SQLITE_FULL || (from_system && means_full(sqlite3_system_errno(database))))
    throw DiskFull(sqlite3_db_filename(database, "main"));
  throw StorageError(message);
}

}  // namespace

void Query::Reset::operator()(sqlite3_stmt* statement) const {
  sqlite3_reset(statement);
  sqlite3_clear_bindings(statement);
}

void Query::check(int code) const {
  if (code != SQLITE_OK) fail(sqlite3_db_handle(statement_.get()));
}

void Query::bind_null() { check(sqlite3_bind_null(statement_.get(), ++parameter_)); }

void Query::bind_text(std::string_view text) {
  // An empty view may have no address, which SQLite would take for NULL.
  check(sqlite3_bind_text64(statement_.get(), ++parameter_, text.empty() ? "" : text.data(),
                            text.size(), SQLITE_STATIC, SQLITE_UTF8));
}

void Query::bind_blob(const std::string& bytes) {
  check(sqlite3_bind_blob64(statement_.get(), ++parameter_, bytes.data(), bytes.size(),
                            SQLITE_STATIC));
}

void Query::bind_integer(std::int64_t value) {
  check(sqlite3_bind_int64(statement_.get(), ++parameter_, value));
}

bool Query::step() {
  column_ = 0;
  const int code = sqlite3_step(statement_.get());
  if (code != SQLITE_ROW && code != SQLITE_DONE) check(code);
  return code == SQLITE_ROW;
}

bool Query::skip_null() {
  const bool null = sqlite3_column_type(statement_.get(), column_) == SQLITE_NULL;
  if (null) ++column_;
  return null;
}

std::string Query::read_text() {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column_));
  if (bytes == nullptr && sqlite3_errcode(sqlite3_db_handle(statement_.get())) == SQLITE_NOMEM)
    throw std::bad_alloc();
  const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column_++));
  return size == 0 ? std::string() : std::string(bytes, size);
}

std::int64_t Query::read_integer() { return sqlite3_column_int64(statement_.get(), column_++); }

void Connection::Close::operator()(sqlite3* database) const { sqlite3_close_v2(database); }
void Connection::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Connection::Connection(const std::filesystem::path& file, Mode mode) {
  // SQLite would otherwise take a lock for every allocation, merely to count it.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  const int access =
      mode == Mode::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  sqlite3* opened = nullptr;
  const int code = sqlite3_open_v2(file.c_str(), &opened, access | SQLITE_OPEN_NOMUTEX, nullptr);
  database_.reset(opened);
  if (code != SQLITE_OK) {
    throw StorageError(fmt::format("{}: {}.", file.string(), sqlite3_errstr(code)));
  }
  sqlite3_busy_timeout(opened, busy_milliseconds);
}

void Connection::execute(const std::string& sql) {
  if (sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) fail(handle());
}

sqlite3_stmt* Connection::prepared(std::string_view sql) {
  if (const auto kept = statements_.find(sql); kept != statements_.end()) return kept->second.get();
  sqlite3_stmt* statement = nullptr;
  if (sqlite3_prepare_v3(handle(), sql.data(), static_cast<int>(sql.size()),
                         SQLITE_PREPARE_PERSISTENT, &statement, nullptr) != SQLITE_OK) {
    fail(handle());
  }
  statements_[std::string(sql)].reset(statement);
  return statement;
}

void Connection::copy_from(Connection& source, const std::stop_token& stop) {
  constexpr int pages_at_once = 1024;
  // While this query is open the source is held at one instant, so the copy never starts again.
  Query hold = source.query("SELECT 1 FROM sqlite_schema");
  hold.step();
  sqlite3_backup* backup = sqlite3_backup_init(handle(), "main", source.handle(), "main");
  if (backup == nullptr) fail(handle());
  int code = SQLITE_OK;
  while (code == SQLITE_OK && !stop.stop_requested())
    code = sqlite3_backup_step(backup, pages_at_once);
  // Finishing reports success for a partial copy too.
  if (sqlite3_backup_finish(backup) != SQLITE_OK) fail(handle());
  if (code != SQLITE_DONE) throw StorageError("The copy was cut short.");
}

void Connection::allocate(std::int64_t bytes, int step) {
  sqlite3_int64 size = bytes;
  sqlite3_file_control(handle(), "main", SQLITE_FCNTL_CHUNK_SIZE, &step);
  if (sqlite3_file_control(handle(), "main", SQLITE_FCNTL_SIZE_HINT, &size) != SQLITE_OK)
    throw DiskFull(sqlite3_db_filename(handle(), "main"));
}

void Connection::keep_log_files() {
  int keep = 1;
  sqlite3_file_control(handle(), "main", SQLITE_FCNTL_PERSIST_WAL, &keep);
}

// A full disk or an I/O error may have rolled the transaction back already.
void Connection::roll_back() {
  if (sqlite3_get_autocommit(handle()) == 0)
    sqlite3_exec(handle(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace sealed::storage
