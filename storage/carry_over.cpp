#include "storage/carry_over.hpp"

#include <fmt/core.h>

#include <string>
#include <vector>

#include "storage/home_writes.hpp"

namespace sealed::storage {
namespace {

/// The seats that both have. One is `same` if the same person has it in both.
constexpr const char* pair_seats = R"sql(
CREATE TEMP TABLE paired AS
  SELECT game, seat, ours.is_open,
      NOT ours.is_open AND NOT theirs.is_open AND ours.role = theirs.role AND ours.name = theirs.name
        AS same
    FROM main.seats AS ours JOIN replaced.seats AS theirs USING (game, seat);
)sql";

/// A link's generation only ever rises, so this holds whichever database is the older.
constexpr const char* end_replaced_links = R"sql(
INSERT OR IGNORE INTO main.erased_seats SELECT * FROM replaced.erased_seats;
UPDATE main.seats SET generation = theirs.generation, claim = NULL, address = NULL,
    pending_address = NULL, webhook = NULL, webhook_gone = 0, webhook_trouble = '',
    uninvited = seats.is_open
  FROM (SELECT game, seat, max(generation) AS generation FROM (SELECT game, seat, generation
      FROM replaced.seats UNION ALL SELECT * FROM main.erased_seats) GROUP BY game, seat) AS theirs
  WHERE seats.game = theirs.game AND seats.seat = theirs.seat
    AND theirs.generation > seats.generation;
INSERT OR IGNORE INTO main.erased_invites SELECT * FROM replaced.erased_invites;
UPDATE main.seats SET uninvited = 1 WHERE (game, seat) IN
  (SELECT game, seat FROM main.tokens JOIN main.erased_invites USING (hash) WHERE generation >= 0);
UPDATE main.tokens SET generation = -1 WHERE hash IN (SELECT hash FROM main.erased_invites);
)sql";

/// Whoever took a seat that is now open again must accept its invite afresh.
constexpr const char* take_keys_and_homes = R"sql(
UPDATE main.seats SET (claim, vacated, address, pending_address, time_zone, webhook, player,
    address_origin, pending_origin, webhook_origin, link_origin, webhook_gone, webhook_trouble,
    read_to) = (theirs.claim,
    theirs.vacated, theirs.address, theirs.pending_address, theirs.time_zone, theirs.webhook,
    theirs.player, theirs.address_origin, theirs.pending_origin, theirs.webhook_origin,
    theirs.link_origin, theirs.webhook_gone, theirs.webhook_trouble,
    iif(theirs.address IS NULL, seats.read_to, coalesce(seats.read_to, 0)))
  FROM replaced.seats AS theirs JOIN paired USING (game, seat)
  WHERE seats.game = theirs.game AND seats.seat = theirs.seat AND same;
INSERT OR REPLACE INTO main.tokens
  SELECT tokens.* FROM replaced.tokens JOIN paired USING (game, seat)
  WHERE same OR is_open AND kind IN ('open_seat', 'gallery');
DELETE FROM main.holdings WHERE (game, seat) IN (SELECT game, seat FROM paired WHERE same);
INSERT INTO main.holdings
  SELECT holdings.* FROM replaced.holdings JOIN paired USING (game, seat) WHERE same
  ORDER BY holdings.rowid;
DELETE FROM main.codes WHERE player IN (SELECT player FROM replaced.players);
INSERT OR REPLACE INTO main.codes SELECT * FROM replaced.codes;
INSERT OR REPLACE INTO main.players SELECT * FROM replaced.players;
INSERT OR REPLACE INTO main.devices SELECT * FROM replaced.devices ORDER BY rowid;
INSERT OR REPLACE INTO main.authors
  SELECT * FROM replaced.authors WHERE campaign IN (SELECT campaign FROM main.campaigns);
INSERT OR REPLACE INTO main.campaign_keys
  SELECT * FROM replaced.campaign_keys WHERE campaign IN (SELECT campaign FROM main.campaigns);
UPDATE main.campaigns SET listing = 'keyed'
  WHERE listing <> 'deleted' AND campaign IN
    (SELECT campaign FROM replaced.campaigns WHERE listing IN ('keyed', 'deleted'));
)sql";

/// Of each draft the later stays, whichever database has it, so long as its player does.
constexpr const char* take_drafts = R"sql(
CREATE TEMP TABLE later AS
  SELECT theirs.* FROM replaced.drafts AS theirs LEFT JOIN main.drafts AS ours USING (player, draft)
  WHERE theirs.changed_at >= coalesce(ours.changed_at, 0)
    AND player IN (SELECT player FROM main.players);
DELETE FROM main.draft_parts WHERE (player, draft) IN (SELECT player, draft FROM later);
INSERT OR REPLACE INTO main.drafts SELECT * FROM later;
INSERT INTO main.draft_parts
  SELECT draft_parts.* FROM replaced.draft_parts JOIN later USING (player, draft);
)sql";

/// When a game in it last changed, counting those that it has erased or taken the place of.
std::int64_t latest_in(Connection& connection, const char* database) {
  return connection.value<std::int64_t>(fmt::format(
      "SELECT max(coalesce((SELECT max(updated_at) FROM {0}.progress), 0), coalesce((SELECT "
      "CAST(value AS INTEGER) FROM {0}.memos WHERE name = 'changed up to'), 0))",
      database));
}

/// The one that is replaced may be a new server's, or a trial run of a move to a new machine.
bool replaced_is_a_sequel(Connection& connection) {
  return latest_in(connection, "replaced") >= latest_in(connection, "main") &&
         connection.value<bool>(
             "SELECT EXISTS (SELECT 1 FROM paired) OR EXISTS (SELECT 1 FROM main.players WHERE "
             "player IN (SELECT player FROM replaced.players)) OR EXISTS (SELECT 1 FROM "
             "main.campaigns WHERE campaign IN (SELECT campaign FROM replaced.campaigns))");
}

/// Schema 3 kept no revocations, but a device that has gone from a sequel was revoked.
std::vector<DeviceRevoked> revocations_since(Connection& connection, bool is_a_sequel) {
  std::vector<DeviceRevoked> missed;
  Query rows = connection.query(
      "SELECT device, player, reach FROM replaced.revocations WHERE device NOT IN (SELECT device "
      "FROM main.revocations) UNION ALL SELECT device, player, 'own_keys' FROM main.devices WHERE "
      "? AND device NOT IN (SELECT device FROM replaced.devices UNION SELECT device FROM "
      "replaced.revocations)",
      is_a_sequel);
  while (rows.step())
    missed.push_back({rows.read<std::string>(), rows.read<std::string>(), rows.read<Reach>()});
  return missed;
}

void carry_over(Connection& connection) {
  connection.execute(pair_seats);
  const bool is_a_sequel = replaced_is_a_sequel(connection);
  // What the backup has goes through the revocations, and what came of them is then laid over it.
  for (const DeviceRevoked& revoked : revocations_since(connection, is_a_sequel))
    put(connection, revoked);
  connection.execute(end_replaced_links);
  if (is_a_sequel) connection.execute(take_keys_and_homes);
  connection.execute(take_drafts);
  if (!is_a_sequel) return;
  connection.run("INSERT OR REPLACE INTO main.memos VALUES ('changed up to', CAST(? AS TEXT))",
                 latest_in(connection, "replaced"));
}

}  // namespace

void carry_over_access(const std::filesystem::path& restored,
                       const std::filesystem::path& replaced) {
  Connection connection(restored, Connection::Mode::write);
  connection.run("ATTACH ? AS replaced", replaced.string());
  connection.transaction([&] { carry_over(connection); });
}

}  // namespace sealed::storage
