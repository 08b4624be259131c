#include "storage/home_writes.hpp"

#include <fmt/core.h>

namespace sealed::storage {
namespace {

/// Other homes' seats and campaigns. The player's own stay, whichever device they came through.
void end_what_others_got(Connection& connection, const DeviceRevoked& revoked) {
  for (const char* table : {"holdings", "authors"}) {
    for (const std::string& sql :
         {fmt::format("UPDATE {} SET origin = trim(replace(origin, ?1, '')) WHERE origin <> '' AND "
                      "instr(origin, ?1) AND player = ?2",
                      table),
          fmt::format("DELETE FROM {} WHERE origin <> '' AND instr(origin, ?1) AND player <> ?2",
                      table)})
      connection.run(sql, revoked.device, revoked.player);
  }
}

/// A teammate's seat has the device in its origin too, but was never the player's.
void give_seats_back(Connection& connection, const DeviceRevoked& revoked) {
  connection.run(
      "INSERT INTO holdings SELECT ?2, game, seat, generation, 0, '', 0, "
      "trim(replace(link_origin, ?1, '')) FROM seats WHERE link_origin <> '' AND "
      "instr(link_origin, ?1) AND NOT instr(invite_origin, ?1) ON CONFLICT DO UPDATE SET "
      "generation = excluded.generation, invited = 0, origin = excluded.origin WHERE "
      "generation < excluded.generation OR invited",
      revoked.device, revoked.player);
}

void erase_player(Connection& connection, const DeviceRevoked& last) {
  connection.run("UPDATE tokens SET device = NULL WHERE device = ?", last.device);
  connection.run("UPDATE campaign_keys SET device = '' WHERE device = ?", last.device);
  for (const char* table : {"mail_keys", "outbox"}) {
    connection.run(fmt::format("DELETE FROM {} WHERE game = '' AND address IN (SELECT address FROM "
                               "players WHERE player = ?1 "
                               "UNION SELECT pending_address FROM players WHERE player = ?1)",
                               table),
                   last.player);
  }
  for (const char* table :
       {"codes", "holdings", "authors", "drafts", "draft_parts", "devices", "players"})
    connection.run(fmt::format("DELETE FROM {} WHERE player = ?", table), last.player);
}

}  // namespace

void put(Connection& connection, const TokenBound& bound) {
  connection.run("UPDATE tokens SET device = ? WHERE hash = ? AND device IS NULL", bound.device,
                 bound.hash);
}

void put(Connection& connection, const CodesSpent& spent) {
  connection.run("DELETE FROM codes WHERE player = ? AND kind = ?", spent.player, spent.kind);
}

void put(Connection& connection, const DeviceRevoked& revoked) {
  connection.run(
      "INSERT OR REPLACE INTO revocations VALUES (?1, ?2, ?3, (SELECT key_hash FROM devices "
      "WHERE device = ?1))",
      revoked.device, revoked.player, revoked.reach);
  if (revoked.reach == Reach::player) return erase_player(connection, revoked);
  if (revoked.reach == Reach::everything) end_what_others_got(connection, revoked);
  give_seats_back(connection, revoked);
  connection.run("DELETE FROM codes WHERE player = ? AND device = ?", revoked.player,
                 revoked.device);
  // Its tokens stay, dead without it, since a backup may have one from before it was the device's.
  for (const char* table : {"campaign_keys", "devices"})
    connection.run(fmt::format("DELETE FROM {} WHERE device = ?", table), revoked.device);
}

void put(Connection& connection, const DraftThrownAway& thrown) {
  connection.run("DELETE FROM draft_parts WHERE player = ? AND draft = ?", thrown.player,
                 thrown.draft);
  connection.run("REPLACE INTO drafts VALUES (?, ?, '', '', NULL, ?, 0, 0)", thrown.player,
                 thrown.draft, thrown.at);
  connection.run(
      "DELETE FROM drafts WHERE player = ?1 AND draft IN (SELECT draft FROM drafts WHERE "
      "player = ?1 AND revision = '' ORDER BY changed_at DESC LIMIT -1 OFFSET 200)",
      thrown.player);
}

void put(Connection& connection, const PushDropped& dropped) {
  connection.run("UPDATE devices SET endpoint = NULL, p256dh = '', auth = '' WHERE endpoint = ?",
                 dropped.endpoint);
}

void put(Connection& connection, const HoldingDropped& dropped) {
  connection.run("DELETE FROM holdings WHERE player = ? AND game = ? AND seat = ?", dropped.player,
                 dropped.game, dropped.seat);
}

void put(Connection& connection, const PlayerMerged& merged) {
  connection.run(
      "INSERT INTO holdings SELECT ?2, game, seat, generation, invited, title, put_away, "
      "trim(origin || ' ' || ?3) FROM holdings WHERE player = ?1 ON CONFLICT DO UPDATE SET "
      "generation = excluded.generation, origin = excluded.origin WHERE generation < "
      "excluded.generation",
      merged.player, merged.into, merged.origin);
  connection.run(
      "INSERT OR IGNORE INTO authors SELECT ?2, campaign, trim(origin || ' ' || ?3) FROM "
      "authors WHERE player = ?1",
      merged.player, merged.into, merged.origin);
  if (!merged.origin.empty()) return;
  for (const char* table : {"draft_parts", "drafts"}) {
    connection.run(
        fmt::format("UPDATE {} SET player = ?2 WHERE player = ?1 AND draft NOT IN (SELECT "
                    "draft FROM drafts WHERE player = ?2)",
                    table),
        merged.player, merged.into);
  }
}

void put(Connection& connection, const DeviceMoved& moved) {
  for (const char* table : {"tokens", "campaign_keys"}) {
    connection.run(
        fmt::format(
            "UPDATE {} SET device = ?2, origin = trim(origin || ' ' || ?1) WHERE device = ?1",
            table),
        moved.device, moved.to);
  }
}

void put(Connection& connection, const SeatMailErased& erased) {
  for (const char* table : {"mail_keys", "outbox"})
    connection.run(fmt::format("DELETE FROM {} WHERE game = ? AND seat = ?", table), erased.game,
                   erased.seat);
}

}  // namespace sealed::storage
