#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/json_traits.hpp"
#include "storage/blob.hpp"
#include "storage/origin.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace sealed::storage {

/// The database could not be opened, read or written. The message is fit for the host to read.
class StorageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Damaged : public StorageError {
 public:
  using StorageError::StorageError;
};

class DiskFull : public StorageError {
 public:
  explicit DiskFull(const std::filesystem::path& file)
      : StorageError(file.string() + ": the disk is full. Make room on it, or delete some games.") {
  }
};

/// A change broke a constraint. Nothing is wrong with the disk.
class Rejected : public StorageError {
 public:
  using StorageError::StorageError;
};

/// One run of a prepared statement. Bound text must outlive it.
class Query {
 public:
  explicit Query(sqlite3_stmt* statement) : statement_(statement) {}

  /// Binds the next parameter.
  template <class T>
  void bind(const T& value) {
    if constexpr (is_optional<T>) {
      if (!value) return bind_null();
      bind(*value);
    } else if constexpr (std::convertible_to<const T&, std::string_view>) {
      bind_text(value);
    } else if constexpr (std::same_as<T, Blob>) {
      bind_blob(value.bytes);
    } else if constexpr (std::same_as<T, Origin>) {
      bind_text(value.ids);
    } else if constexpr (DescribedEnum<T>) {
      bind_text(name_of(value));
    } else {
      bind_integer(static_cast<std::int64_t>(value));
    }
  }

  /// Moves to the next row, and returns false when there is none.
  bool step();

  /// Reads the next column of the row.
  template <class T>
  T read() {
    if constexpr (is_optional<T>) {
      return skip_null() ? T{} : T{read<typename T::value_type>()};
    } else if constexpr (std::same_as<T, std::string> || std::same_as<T, Blob> ||
                         std::same_as<T, Origin>) {
      return T{read_text()};
    } else if constexpr (DescribedEnum<T>) {
      return enum_named<T>(read_text()).value();
    } else {
      return static_cast<T>(read_integer());
    }
  }

 private:
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  void bind_null();
  void bind_text(std::string_view text);
  void bind_blob(const std::string& bytes);
  void bind_integer(std::int64_t value);
  bool skip_null();
  std::string read_text();
  std::int64_t read_integer();
  void check(int code) const;

  std::unique_ptr<sqlite3_stmt, Reset> statement_;
  int parameter_ = 0;
  int column_ = 0;
};

/// A connection, for one thread at a time. Every failure throws StorageError.
class Connection {
 public:
  enum class Mode : std::uint8_t { read, write };
  Connection(const std::filesystem::path& file, Mode mode);

  /// Runs statements that have no parameters.
  void execute(const std::string& sql);

  /// The statement is prepared once and kept.
  template <class... Arguments>
  Query query(std::string_view sql, const Arguments&... arguments) {
    Query query(prepared(sql));
    (query.bind(arguments), ...);
    return query;
  }

  /// The same for one that gives no rows.
  template <class... Arguments>
  void run(std::string_view sql, const Arguments&... arguments) {
    query(sql, arguments...).step();
  }

  /// The first column of the first row.
  template <class T, class... Arguments>
  T value(std::string_view sql, const Arguments&... arguments) {
    Query rows = query(sql, arguments...);
    if (!rows.step()) throw StorageError("A query that always has an answer had none.");
    return rows.read<T>();
  }

  /// Commits what `work` does, or none of it.
  template <class Work>
  void transaction(Work work) {
    run("BEGIN IMMEDIATE");
    try {
      work();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

  /// Makes this database a copy of `source` as it stands at one instant, though others write to it.
  /// Throws if `stop` is asked for first.
  void copy_from(Connection& source, const std::stop_token& stop);

  /// Takes room on the disk for a file of this size, which grows in steps of `step`.
  void allocate(std::int64_t bytes, int step);
  /// Leaves the log and its index in place at closing. The database cannot be opened without them,
  /// and by the next time the disk may have no room for them.
  void keep_log_files();

  sqlite3* handle() const { return database_.get(); }

 private:
  struct Close {
    void operator()(sqlite3* database) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  sqlite3_stmt* prepared(std::string_view sql);
  void roll_back();

  std::unique_ptr<sqlite3, Close> database_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>, std::less<>> statements_;
};

}  // namespace sealed::storage
