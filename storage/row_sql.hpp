#pragma once

#include <fmt/core.h>

#include <functional>
#include <string>
#include <utility>

#include "storage/rows.hpp"

// The SQL for a row, from its members.

namespace sealed::storage {

inline constexpr std::string_view serial_of_game = "(SELECT serial FROM games WHERE game = ?1)";

/// "a, b, c", with `game` in the place of the game's column if the row is kept by serial.
template <class Row, class Name>
std::string list_for(std::string_view game, Name name) {
  std::string list;
  const Row row;
  for_each_member(row, [&](std::string_view key, const auto&) {
    list.append(list.empty() ? "" : ", ").append(BySerial<Row> && key == "game" ? game : name(key));
  });
  return list;
}

/// The condition that picks one game's rows, given its id as the first parameter.
template <class Row>
std::string of_game() {
  return BySerial<Row> ? fmt::format("serial = {}", serial_of_game) : "game = ?1";
}

/// A row that is kept by serial can be read only by a condition that has `of_game`.
template <class Row>
std::string select_for() {
  return fmt::format("SELECT {} FROM {} WHERE ", list_for<Row>("?1", std::identity()), Row::table);
}

template <class Row>
std::string insert_for() {
  std::string sql = fmt::format(
      "INSERT INTO {} ({}) VALUES ({})", Row::table, list_for<Row>("serial", std::identity()),
      list_for<Row>(serial_of_game, [](std::string_view) { return std::string_view("?"); }));
  if (Row::kept == Kept::for_good) return sql;
  std::string_view lead = " ON CONFLICT DO UPDATE SET";
  const Row row;
  for_each_member(row, [&](std::string_view name, const auto&) {
    // Setting a column of the key, even to the same value, would rewrite its index.
    if (name == "game" || name == "seat" || name == "headquarters") return;
    sql += fmt::format("{0} {1} = excluded.{1}", std::exchange(lead, ","), name);
  });
  return sql;
}

}  // namespace sealed::storage
