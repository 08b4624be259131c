#pragma once

#include <span>
#include <string_view>

#include "storage/sqlite.hpp"

namespace sealed::storage {

/// The SQL that takes a database from each version to the next. The first makes version 1.
using Migrations = std::span<const std::string_view>;

Migrations migrations();

/// The version of a database of ours, or 0 for an empty one. Throws for any other file, and for a
/// version later than `known` can make.
int schema_version(Connection& connection, Migrations known);

/// Reads every page, and throws Damaged if one is not as it should be.
void check_whole(Connection& connection);

/// Brings the database up to date, in one transaction.
void migrate(Connection& connection, Migrations known);

}  // namespace sealed::storage
