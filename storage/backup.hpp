#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

namespace sealed::storage {

/// "FOLDER/LABEL-20261225T120000Z.db". It makes the folder if need be.
std::filesystem::path new_backup_name(const std::filesystem::path& folder, std::string_view label);

/// Copies a database, which may be in use, to one checked file. That appears whole or not at all,
/// and replaces nothing but an earlier backup.
void back_up(const std::filesystem::path& database, const std::filesystem::path& copy,
             const std::stop_token& stop = {});

struct Restored {
  /// Where the old database is, if there was one.
  std::optional<std::filesystem::path> kept{};
  /// Why its revocations could not be carried over, if they could not.
  std::optional<std::string> unread{};
};

/// Puts a backup in place of a folder's database, so that a crash at any point leaves the one or
/// the other.
Restored restore(const std::filesystem::path& backup, const std::filesystem::path& folder);

}  // namespace sealed::storage
