#include "storage/schema.hpp"

#include <fmt/core.h>

#include <array>

namespace sealed::storage {
namespace {

/// "SeOr", in the file's header.
constexpr int application_id = 0x53654F72;

// A commit costs about as much as the pages that it touches. Games' ids are random, so whatever an
// order writes is kept in the order of its making instead, where the games that are being played
// share a few pages however many are stored: by rowid, and under the game's serial in an index.
constexpr std::string_view version_1 = R"sql(
CREATE TABLE games (
  serial INTEGER PRIMARY KEY,
  game TEXT NOT NULL UNIQUE,
  scenario TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  options TEXT NOT NULL,
  secret TEXT NOT NULL,
  signing_secret TEXT NOT NULL,
  seed TEXT,
  created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE progress (
  game TEXT PRIMARY KEY,
  status TEXT NOT NULL,
  books TEXT NOT NULL,
  wake_at INTEGER,
  updated_at INTEGER NOT NULL
) STRICT;
CREATE INDEX progress_by_wake ON progress (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE states (
  game TEXT PRIMARY KEY,
  layout INTEGER NOT NULL,
  state TEXT NOT NULL
) STRICT;

CREATE TABLE seats (
  game TEXT NOT NULL,
  side INTEGER NOT NULL,
  name TEXT NOT NULL,
  computer INTEGER NOT NULL,
  entropy TEXT NOT NULL,
  generation INTEGER NOT NULL,
  claim TEXT,
  vacated INTEGER NOT NULL,
  address TEXT COLLATE NOCASE,
  pending_address TEXT,
  time_zone TEXT,
  webhook TEXT,
  PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_address ON seats (address) WHERE address IS NOT NULL;

CREATE TABLE tokens (
  hash TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  kind TEXT NOT NULL,
  side INTEGER NOT NULL,
  generation INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_game ON tokens (game);

CREATE TABLE sealed_orders (
  game TEXT NOT NULL,
  side INTEGER NOT NULL,
  text TEXT,
  PRIMARY KEY (game, side)
) STRICT;

CREATE TABLE events (
  serial INTEGER NOT NULL,
  number INTEGER NOT NULL,
  event TEXT NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (serial, number)
) STRICT;

CREATE TABLE reports (
  serial INTEGER NOT NULL,
  number INTEGER NOT NULL,
  lines TEXT NOT NULL,
  PRIMARY KEY (serial, number)
) STRICT;

CREATE TABLE receipts (
  serial INTEGER NOT NULL,
  side INTEGER NOT NULL,
  id TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  answer TEXT NOT NULL,
  PRIMARY KEY (serial, side, id)
) STRICT;

CREATE TABLE notes (
  game TEXT NOT NULL,
  side INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (game, side)
) STRICT;

CREATE TABLE outbox (
  slot TEXT PRIMARY KEY,
  nonce TEXT NOT NULL,
  kind TEXT NOT NULL,
  game TEXT NOT NULL,
  side INTEGER NOT NULL,
  address TEXT NOT NULL,
  content TEXT NOT NULL,
  attempts INTEGER NOT NULL,
  posted INTEGER NOT NULL,
  due INTEGER NOT NULL
) STRICT;
CREATE INDEX outbox_by_nonce ON outbox (nonce);
CREATE INDEX outbox_by_game ON outbox (game);
CREATE INDEX outbox_by_due ON outbox (due);

CREATE TABLE mail_keys (
  hash TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  game TEXT NOT NULL,
  side INTEGER NOT NULL,
  generation INTEGER NOT NULL,
  address TEXT NOT NULL,
  events INTEGER NOT NULL,
  last_line INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX mail_keys_by_game ON mail_keys (game);

CREATE TABLE memos (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Written and emptied again, to find out whether a disk that failed has mended.
CREATE TABLE probe (padding BLOB NOT NULL) STRICT;
)sql";

// A seat has an id of its own. Each that there was becomes the commander of its side, and keeps
// that side's number as its id, so whatever was derived from it holds: mailed links, slots and
// threads.
constexpr std::string_view version_2 = R"sql(
ALTER TABLE seats RENAME COLUMN side TO seat;
ALTER TABLE seats ADD COLUMN role TEXT NOT NULL DEFAULT 'commander';
ALTER TABLE seats ADD COLUMN side INTEGER;
ALTER TABLE seats ADD COLUMN chat_lines INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN read_to INTEGER;
UPDATE seats SET side = seat;
UPDATE seats SET
    chat_lines = coalesce(json_extract(books, '$.talk[' || seat || ']'), 0),
    read_to = json_extract(books, '$.read_to[' || seat || ']')
  FROM progress WHERE progress.game = seats.game AND json_valid(books);
UPDATE progress SET books = json_remove(books, '$.talk', '$.read_to') WHERE json_valid(books);

ALTER TABLE tokens RENAME COLUMN side TO seat;
ALTER TABLE receipts RENAME COLUMN side TO seat;
ALTER TABLE notes RENAME COLUMN side TO seat;
ALTER TABLE outbox RENAME COLUMN side TO seat;
ALTER TABLE mail_keys RENAME COLUMN side TO seat;
)sql";

// Clubs' own campaigns and armies, teams, players' homes, the club's page, and notices that have
// failed. A game of a campaign has its id as the scenario.
constexpr std::string_view version_3 = R"sql(
CREATE TABLE campaigns (
  campaign TEXT PRIMARY KEY,
  key_hash TEXT NOT NULL,
  title TEXT NOT NULL,
  listing TEXT NOT NULL,
  bytes INTEGER NOT NULL,
  picture_type TEXT,
  picture_width INTEGER NOT NULL,
  picture_height INTEGER NOT NULL,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE campaign_parts (
  campaign TEXT NOT NULL,
  kind TEXT NOT NULL,
  number INTEGER NOT NULL,
  content BLOB NOT NULL,
  PRIMARY KEY (campaign, kind, number)
) STRICT;

ALTER TABLE games ADD COLUMN definition TEXT;
ALTER TABLE seats ADD COLUMN refused_address TEXT;
ALTER TABLE seats ADD COLUMN webhook_gone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN is_open INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN formations TEXT NOT NULL DEFAULT '';

ALTER TABLE seats ADD COLUMN player TEXT;
ALTER TABLE tokens ADD COLUMN device TEXT;
CREATE INDEX tokens_by_device ON tokens (device) WHERE device IS NOT NULL;

CREATE TABLE players (
  player TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  address TEXT COLLATE NOCASE,
  time_zone TEXT,
  webhook TEXT,
  pending_address TEXT COLLATE NOCASE,
  in_club INTEGER NOT NULL,
  merged_into TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_address ON players (address) WHERE address IS NOT NULL;
CREATE INDEX players_by_pending_address ON players (pending_address) WHERE pending_address IS NOT NULL;
CREATE INDEX players_in_club ON players (in_club) WHERE in_club;

CREATE TABLE devices (
  device TEXT PRIMARY KEY,
  player TEXT NOT NULL,
  key_hash TEXT NOT NULL,
  label TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  endpoint TEXT,
  p256dh TEXT NOT NULL,
  auth TEXT NOT NULL
) STRICT;
CREATE INDEX devices_by_key ON devices (key_hash);
CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX devices_by_endpoint ON devices (endpoint) WHERE endpoint IS NOT NULL;

CREATE TABLE codes (
  hash TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  player TEXT NOT NULL,
  device TEXT NOT NULL,
  address TEXT NOT NULL,
  expires INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX codes_by_player ON codes (player);

CREATE TABLE holdings (
  player TEXT NOT NULL,
  game TEXT NOT NULL,
  seat INTEGER NOT NULL,
  generation INTEGER NOT NULL,
  invited INTEGER NOT NULL,
  title TEXT NOT NULL,
  put_away INTEGER NOT NULL,
  PRIMARY KEY (player, game, seat)
) STRICT;
CREATE INDEX holdings_by_game ON holdings (game, seat);

CREATE TABLE authors (
  player TEXT NOT NULL,
  campaign TEXT NOT NULL,
  PRIMARY KEY (player, campaign)
) STRICT;

CREATE TABLE campaign_keys (
  hash TEXT PRIMARY KEY,
  campaign TEXT NOT NULL,
  device TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX campaign_keys_by_device ON campaign_keys (device);

CREATE TABLE listings (
  game TEXT PRIMARY KEY,
  finished_at INTEGER,
  winner INTEGER,
  counts INTEGER NOT NULL
) STRICT;

CREATE INDEX games_of_campaigns ON games (scenario) WHERE scenario GLOB 'c-*';

CREATE TRIGGER games_keep_their_campaigns BEFORE INSERT ON games
  WHEN NEW.scenario GLOB 'c-*' AND NOT EXISTS (SELECT 1 FROM campaigns WHERE campaign = NEW.scenario)
  BEGIN SELECT RAISE(ABORT, 'its campaign has just been deleted'); END;
)sql";

// What was made through which device, and which devices have been revoked; and authors' drafts.
// Tokens and seats are many, so their origins are checked when they are used. Other homes' holdings
// are deleted, and the trigger stops one that was on its way. Seats and sealed orders have a
// headquarters, and a commander's has the number of its side.
constexpr std::string_view version_4 = R"sql(
ALTER TABLE seats ADD COLUMN address_origin TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN pending_origin TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN webhook_origin TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN link_origin TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN invite_origin TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN address_origin TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN pending_origin TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN webhook_origin TEXT NOT NULL DEFAULT '';
ALTER TABLE tokens ADD COLUMN origin TEXT NOT NULL DEFAULT '';
ALTER TABLE devices ADD COLUMN origin TEXT NOT NULL DEFAULT '';
ALTER TABLE holdings ADD COLUMN origin TEXT NOT NULL DEFAULT '';
ALTER TABLE authors ADD COLUMN origin TEXT NOT NULL DEFAULT '';
ALTER TABLE campaign_keys ADD COLUMN origin TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN uninvited INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN refused_address TEXT;
ALTER TABLE seats ADD COLUMN rank INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sealed_orders RENAME COLUMN side TO headquarters;
ALTER TABLE seats ADD COLUMN webhook_trouble TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN webhook_gone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN webhook_trouble TEXT NOT NULL DEFAULT '';
ALTER TABLE devices ADD COLUMN push_trouble TEXT NOT NULL DEFAULT '';
CREATE INDEX seats_by_webhook ON seats (webhook) WHERE webhook IS NOT NULL;
CREATE INDEX players_by_webhook ON players (webhook) WHERE webhook IS NOT NULL;
CREATE INDEX devices_by_auth ON devices (auth) WHERE auth <> '';
CREATE INDEX seats_by_link_origin ON seats (link_origin) WHERE link_origin <> '';
CREATE INDEX holdings_by_origin ON holdings (origin) WHERE origin <> '';
CREATE INDEX authors_by_origin ON authors (origin) WHERE origin <> '';

CREATE TABLE revocations (
  device TEXT PRIMARY KEY,
  player TEXT NOT NULL,
  reach TEXT NOT NULL,
  key_hash TEXT
) STRICT;
CREATE INDEX revocations_by_key ON revocations (key_hash);

CREATE TABLE drafts (
  player TEXT NOT NULL,
  draft TEXT NOT NULL,
  revision TEXT NOT NULL,
  title TEXT NOT NULL,
  finished TEXT,
  changed_at INTEGER NOT NULL,
  text_bytes INTEGER NOT NULL,
  picture_bytes INTEGER NOT NULL,
  PRIMARY KEY (player, draft)
) STRICT, WITHOUT ROWID;

CREATE TABLE draft_parts (
  player TEXT NOT NULL,
  draft TEXT NOT NULL,
  part TEXT NOT NULL,
  content BLOB NOT NULL,
  PRIMARY KEY (player, draft, part)
) STRICT;

CREATE TRIGGER holdings_end_with_their_origins BEFORE INSERT ON holdings
  WHEN NEW.origin <> '' AND EXISTS
    (SELECT 1 FROM revocations WHERE reach = 'everything' AND instr(NEW.origin, device))
  BEGIN SELECT RAISE(IGNORE); END;

-- A restore goes by when a game last changed, to tell which of two databases is the later.
CREATE TRIGGER erased_games_leave_their_time AFTER DELETE ON progress BEGIN
  INSERT INTO memos VALUES ('changed up to', CAST(OLD.updated_at AS TEXT)) ON CONFLICT DO UPDATE
    SET value = excluded.value WHERE CAST(value AS INTEGER) < OLD.updated_at;
END;

-- A restore can bring an erased game back, and must not bring back its old links or invites.
CREATE TABLE erased_seats (
  game TEXT NOT NULL,
  seat INTEGER NOT NULL,
  generation INTEGER NOT NULL,
  PRIMARY KEY (game, seat, generation)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER erased_seats_leave_their_generation AFTER DELETE ON seats WHEN OLD.generation > 0
  BEGIN INSERT OR IGNORE INTO erased_seats VALUES (OLD.game, OLD.seat, OLD.generation); END;

CREATE TABLE erased_invites (hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TRIGGER withdrawn_invites_leave_their_hash AFTER DELETE ON tokens WHEN OLD.generation < 0
  BEGIN INSERT OR IGNORE INTO erased_invites VALUES (OLD.hash); END;

ALTER TABLE mail_keys ADD COLUMN read_back TEXT NOT NULL DEFAULT '';

UPDATE seats SET uninvited = NOT EXISTS (SELECT 1 FROM tokens WHERE game = seats.game AND
    seat = seats.seat AND generation = seats.generation AND kind = 'open_seat')
  WHERE is_open AND player IS NULL;
)sql";

}  // namespace

Migrations migrations() {
  static constexpr std::array steps{version_1, version_2, version_3, version_4};
  return steps;
}

int schema_version(Connection& connection, Migrations known) {
  if (connection.value<int>("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  if (connection.value<int>("PRAGMA application_id") != application_id) {
    throw StorageError("This is not a Sealed Orders database.");
  }
  const int version = connection.value<int>("PRAGMA user_version");
  if (version > std::ssize(known)) {
    throw StorageError(fmt::format(
        "This database was written by a newer Sealed Orders: it has schema {}, and this build "
        "knows up to {}. Run the newer version, or restore a backup from before the upgrade.",
        version, known.size()));
  }
  return version;
}

void check_whole(Connection& connection) {
  if (connection.value<std::string>("PRAGMA quick_check(1)") != "ok") {
    throw Damaged(
        fmt::format("{}: it fails SQLite's integrity check.",
                    connection.value<std::string>("SELECT file FROM pragma_database_list")));
  }
}

void migrate(Connection& connection, Migrations known) {
  const Migrations due = known.subspan(static_cast<std::size_t>(schema_version(connection, known)));
  if (due.empty()) return;
  connection.transaction([&] {
    for (const std::string_view step : due) connection.execute(std::string(step));
    connection.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                   application_id, known.size()));
  });
}

}  // namespace sealed::storage
