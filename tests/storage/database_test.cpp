#include "storage/database.hpp"

#include <gmock/gmock.h>

#include <future>

#include "storage/group_commit.hpp"
#include "storage/reader.hpp"
#include "tests/support/files.hpp"

namespace sealed::storage {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class DatabaseTest : public testing::Test {
 protected:
  auto opening(Migrations known = migrations()) {
    return [this, known] { const Database database(folder.path(), known); };
  }
  std::size_t events_stored() const { return Reader(file).numbered<EventRow>("g", 1000).size(); }

  static std::vector<std::string_view> and_then(std::string_view step) {
    std::vector<std::string_view> steps(migrations().begin(), migrations().end());
    steps.push_back(step);
    return steps;
  }

  TemporaryFolder folder;
  std::filesystem::path file = database_file(folder.path());
};

void write(Database& database, const Change& change) { database.write({&change, 1}); }

GameRow game_row(std::string id) {
  GameRow row;
  row.game = std::move(id);
  return row;
}

TEST_F(DatabaseTest, SyncsEveryCommitOfAWriteAheadLog) {
  Database database(folder.path());
  EXPECT_EQ(database.connection().value<std::string>("PRAGMA journal_mode"), "wal");
  EXPECT_EQ(database.connection().value<int>("PRAGMA synchronous"), 2);
}

TEST_F(DatabaseTest, TextStaysText) {
  Database database(folder.path());
  const std::string text("'); DROP TABLE notes; --\0é", 27);
  write(database, {NotesRow{"g", SeatId{0}, "first"}, NotesRow{"g", SeatId{0}, text},
                   NotesRow{"g", SeatId{1}, ""}});
  Reader reader(file);
  EXPECT_EQ(reader.row_of<NotesRow>("g", SeatId{0}).value().text, text);
  EXPECT_EQ(reader.row_of<NotesRow>("g", SeatId{1}).value().text, "");
}

TEST_F(DatabaseTest, ATurnCannotBeStoredTwiceAndItsChangeGoesWithIt) {
  Database database(folder.path());
  write(database, {game_row("g"), EventRow{"g", 1, "{}"}});
  EXPECT_THROW(write(database, {EventRow{"g", 2, "{}"}, EventRow{"g", 1, "{}"}}), StorageError);
  EXPECT_EQ(events_stored(), 1U);
}

TEST_F(DatabaseTest, AnEventOfNoGameIsRefused) {
  Database database(folder.path());
  EXPECT_THROW(write(database, {EventRow{"g", 1, "{}"}}), StorageError);
}

TEST_F(DatabaseTest, AnErasedGameLeavesNothingToTheNextThatTakesItsSerial) {
  Database database(folder.path());
  for (const std::string game : {"kept", "erased"}) {
    write(database, {game_row(game), EventRow{game, 1, game}, ReportRow{game, 1, game},
                     ReceiptRow{game, SeatId{0}, "id", "", game}});
  }
  write(database, {GameErased{"erased"}});
  write(database, {game_row("g")});
  EXPECT_EQ(database.connection().value<int>("SELECT serial FROM games WHERE game = 'g'"), 2);
  Reader reader(file);
  EXPECT_EQ(events_stored(), 0U);
  EXPECT_THAT(reader.numbered<ReportRow>("g", 1), testing::IsEmpty());
  EXPECT_THAT(reader.used_ids("g", 10), testing::IsEmpty());
  EXPECT_EQ(reader.numbered<EventRow>("kept", 1).at(0).game, "kept");
  EXPECT_EQ(reader.receipt("kept", SeatId{0}, "id").value().answer, "kept");
}

TEST_F(DatabaseTest, AFullDiskTakesNoneOfAChangeAndAllOfItOnceThereIsRoom) {
  Database database(folder.path());
  const Change change{game_row("g"), EventRow{"g", 1, "{}"},
                      NotesRow{"g", SeatId{0}, std::string(100'000, 'x')}};
  database.connection().execute("PRAGMA max_page_count = 1");
  EXPECT_THAT([&] { write(database, change); },
              ThrowsMessage<StorageError>(testing::HasSubstr("full")));
  EXPECT_THROW(database.probe(), StorageError);
  EXPECT_EQ(events_stored(), 0U);
  database.connection().execute("PRAGMA max_page_count = 100000");
  database.probe();
  write(database, change);
  EXPECT_EQ(events_stored(), 1U);
}

TEST_F(DatabaseTest, IsMigratedWithItsData) {
  {
    Database database(folder.path());
    write(database, {game_row("g"), EventRow{"g", 1, "{}"}});
  }
  const auto later = and_then("ALTER TABLE events ADD COLUMN weather TEXT DEFAULT 'fog'");
  Database database(folder.path(), later);
  EXPECT_EQ(database.connection().value<std::string>("SELECT weather FROM events"), "fog");
  EXPECT_EQ(schema_version(database.connection(), later), std::ssize(later));
}

TEST_F(DatabaseTest, MakesEachSeatOfSchema1TheCommanderOfItsSideWithItsOwnCounts) {
  Database(folder.path(), migrations().first(1)).connection().execute(R"sql(
    INSERT INTO seats (game, side, name, computer, entropy, generation, vacated)
      VALUES ('g', 0, 'Anne', 0, '', 0, 0), ('g', 1, 'Ben', 0, '', 3, 0), ('damaged', 1, 'Carl', 0, '', 0, 0);
    INSERT INTO progress VALUES
      ('g', 'playing', '{"events":4,"talk":[2,7],"read_to":[null,31]}', NULL, 0),
      ('damaged', 'playing', '{"eve', NULL, 0);
  )sql");
  opening()();
  Reader reader(file);
  const auto facts = [](const SeatRow& seat) {
    return std::tuple(seat.seat, seat.role, seat.side, seat.generation, seat.chat_lines,
                      seat.read_to);
  };
  const std::vector<SeatRow> seats = reader.seats_in("g");
  EXPECT_EQ(facts(seats.at(0)),
            std::tuple(SeatId{0}, Role::commander, 0, 0, 2, std::optional<int>()));
  EXPECT_EQ(facts(seats.at(1)), std::tuple(SeatId{1}, Role::commander, 1, 3, 7, 31));
  EXPECT_EQ(reader.row_of<ProgressRow>("g").value().books, R"({"events":4})");
  EXPECT_EQ(reader.seats_in("damaged").at(0).side, 1);
}

TEST_F(DatabaseTest, AMigrationThatFailsLeavesItAsItWas) {
  opening()();
  EXPECT_THROW(opening(and_then("DROP TABLE events; nonsense"))(), StorageError);
  opening()();
  EXPECT_EQ(events_stored(), 0U);
}

TEST_F(DatabaseTest, OneFromANewerVersionIsRefusedUntouched) {
  opening(and_then("CREATE TABLE future (x)"))();
  const std::string before = read_file(file);
  EXPECT_THAT(opening(), ThrowsMessage<StorageError>(HasSubstr("a newer Sealed Orders")));
  EXPECT_EQ(read_file(file), before);
}

TEST_F(DatabaseTest, SomebodyElsesIsRefused) {
  Connection(file, Connection::Mode::write).execute("CREATE TABLE recipes (name)");
  EXPECT_THAT(opening(), ThrowsMessage<StorageError>(HasSubstr("not a Sealed Orders database")));
}

TEST_F(DatabaseTest, ASecondWriterIsKeptOut) {
  const Database first(folder.path());
  EXPECT_THAT(opening(), ThrowsMessage<StorageError>(HasSubstr("Another Sealed Orders is using")));
}

TEST_F(DatabaseTest, WhatQueuesDuringACommitSharesTheNextAndOneBadChangeSinksNoOther) {
  Database database(folder.path());
  write(database, {game_row("g")});
  std::promise<void> busy;
  std::promise<void> resume;
  int batches = 0;
  std::vector<bool> stored;
  {
    const auto here = std::this_thread::get_id();
    GroupCommit writer(database, [&](const std::function<void()>& tell) {
      if (std::this_thread::get_id() != here && ++batches == 1) {
        busy.set_value();
        resume.get_future().wait();
      }
      tell();
    });
    const auto commit = [&](int number) {
      writer.commit({EventRow{"g", number, "{}"}}, [&](bool done) { stored.push_back(done); });
    };
    commit(1);
    busy.get_future().wait();
    for (const int number : {2, 1, 3}) commit(number);
    resume.set_value();
  }
  EXPECT_EQ(batches, 2);
  EXPECT_THAT(stored, testing::ElementsAre(true, true, false, true));
  EXPECT_EQ(events_stored(), 3U);
}

TEST_F(DatabaseTest, WhatOneTurnOfTheLoopCommitsGoesTogetherEvenIfTheLoopThenStops) {
  Database database(folder.path());
  std::vector<std::function<void()>> posted;
  int stored = 0;
  {
    GroupCommit writer(database,
                       [&](std::function<void()> task) { posted.push_back(std::move(task)); });
    const auto count = [&](bool done) { stored += done ? 1 : 0; };
    writer.commit({game_row("g")}, count);
    for (const int number : {1, 2}) writer.commit({EventRow{"g", number, "{}"}}, count);
    EXPECT_EQ(posted.size(), 1U);
  }
  EXPECT_EQ(events_stored(), 2U);
  ASSERT_EQ(posted.size(), 2U);
  posted.back()();
  EXPECT_EQ(stored, 3);
}

}  // namespace
}  // namespace sealed::storage
