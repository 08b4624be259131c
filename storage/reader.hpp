#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "storage/rows.hpp"
#include "storage/sqlite.hpp"

namespace sealed::storage {

/// "a, b, c", from the members of a row.
template <class Row>
std::string columns_of() {
  std::string columns;
  const Row row;
  for_each_member(row, [&](std::string_view name, const auto&) {
    columns.append(columns.empty() ? "" : ", ").append(name);
  });
  return columns;
}

/// Reads what has been committed. It never waits for the writer.
class Reader {
 public:
  explicit Reader(const std::filesystem::path& file) : connection_(file, Connection::Mode::read) {}

  std::optional<TokenRow> token(const std::string& hash) { return one<TokenRow>("hash = ?", hash); }

  /// The one row that a game has in the table, if any.
  template <class Row>
  std::optional<Row> row_of(const std::string& game) {
    return one<Row>("game = ?", game);
  }
  template <class Row>
  std::optional<Row> row_of(const std::string& game, int side) {
    return one<Row>("game = ? AND side = ?", game, side);
  }

  /// A game's events or reports, from the first up to number `last`.
  template <class Row>
  std::vector<Row> numbered(const std::string& game, int last) {
    return all<Row>("game = ? AND number <= ? ORDER BY number", game, last);
  }

  std::optional<ReceiptRow> receipt(const std::string& game, int side, const std::string& id) {
    return one<ReceiptRow>("game = ? AND side = ? AND id = ?", game, side, id);
  }

  std::vector<ProgressRow> due_to_wake(std::int64_t now, int most) {
    return all<ProgressRow>("wake_at <= ? ORDER BY wake_at LIMIT ?", now, most);
  }

 private:
  template <class Row, class... Arguments>
  std::vector<Row> all(std::string_view condition, const Arguments&... arguments) {
    static const std::string select =
        "SELECT " + columns_of<Row>() + " FROM " + std::string(Row::table);
    Query query = connection_.query(select + " WHERE " + std::string(condition), arguments...);
    std::vector<Row> rows;
    while (query.step()) {
      for_each_member(rows.emplace_back(), [&]<class Member>(std::string_view, Member& member) {
        member = query.read<Member>();
      });
    }
    return rows;
  }

  template <class Row, class... Arguments>
  std::optional<Row> one(std::string_view condition, const Arguments&... arguments) {
    std::vector<Row> rows = all<Row>(condition, arguments...);
    return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
  }

  Connection connection_;
};

}  // namespace sealed::storage
