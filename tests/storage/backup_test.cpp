#include "storage/backup.hpp"

#include <gmock/gmock.h>

#include "storage/database.hpp"
#include "tests/support/files.hpp"

namespace sealed::storage {
namespace {

TEST(Migration, IsPrecededByABackupThatTheOldVersionOpens) {
  const TemporaryFolder folder;
  const Change note{NotesRow{"game", SeatId{0}, "kept"}};
  Database(folder.path()).write({&note, 1});
  std::vector<std::string_view> later(migrations().begin(), migrations().end());
  later.emplace_back("DROP TABLE notes");
  Database(folder.path(), later).probe();
  EXPECT_THROW(Database(folder.path()).probe(), StorageError);

  const std::filesystem::path copy =
      std::filesystem::directory_iterator(backups_folder(folder.path()))->path();
  EXPECT_THAT(copy.filename().string(), testing::StartsWith("schema-"));
  restore(copy, folder.path());
  EXPECT_EQ(Database(folder.path()).connection().value<std::string>("SELECT text FROM notes"),
            "kept");
}

}  // namespace
}  // namespace sealed::storage
