#include "storage/home_writes.hpp"

#include <fmt/core.h>

namespace sealed::storage {

void put(Connection& connection, const TokenBound& bound) {
  connection
      .query("UPDATE tokens SET device = ? WHERE hash = ? AND device IS NULL", bound.device,
             bound.hash)
      .step();
}

void put(Connection& connection, const CodesSpent& spent) {
  connection.query("DELETE FROM codes WHERE player = ? AND kind = ?", spent.player, spent.kind)
      .step();
}

void put(Connection& connection, const DeviceRevoked& revoked) {
  connection
      .query(
          "DELETE FROM codes WHERE player = (SELECT player FROM devices WHERE device = ?1) AND "
          "device = ?1",
          revoked.device)
      .step();
  for (const char* table : {"tokens", "campaign_keys", "devices"})
    connection.query(fmt::format("DELETE FROM {} WHERE device = ?", table), revoked.device).step();
}

void put(Connection& connection, const PushDropped& dropped) {
  connection
      .query("UPDATE devices SET endpoint = NULL, p256dh = '', auth = '' WHERE endpoint = ?",
             dropped.endpoint)
      .step();
}

void put(Connection& connection, const HoldingDropped& dropped) {
  connection
      .query("DELETE FROM holdings WHERE player = ? AND game = ? AND seat = ?", dropped.player,
             dropped.game, dropped.seat)
      .step();
}

void put(Connection& connection, const PlayerMerged& merged) {
  connection
      .query(
          "INSERT INTO holdings SELECT ?2, game, seat, generation, invited, title, put_away FROM "
          "holdings "
          "WHERE player = ?1 ON CONFLICT DO UPDATE SET generation = max(generation, "
          "excluded.generation)",
          merged.player, merged.into)
      .step();
  connection
      .query("INSERT OR IGNORE INTO authors SELECT ?2, campaign FROM authors WHERE player = ?1",
             merged.player, merged.into)
      .step();
}

void put(Connection& connection, const PlayerErased& erased) {
  connection.query("UPDATE tokens SET device = NULL WHERE device = ?", erased.last_device).step();
  connection.query("UPDATE campaign_keys SET device = '' WHERE device = ?", erased.last_device)
      .step();
  for (const char* table : {"mail_keys", "outbox"}) {
    connection
        .query(fmt::format("DELETE FROM {} WHERE game = '' AND address IN (SELECT address FROM "
                           "players WHERE player = ?1 "
                           "UNION SELECT pending_address FROM players WHERE player = ?1)",
                           table),
               erased.player)
        .step();
  }
  for (const char* table : {"codes", "holdings", "authors", "devices", "players"})
    connection.query(fmt::format("DELETE FROM {} WHERE player = ?", table), erased.player).step();
}

void put(Connection& connection, const SeatMailErased& erased) {
  for (const char* table : {"mail_keys", "outbox"})
    connection
        .query(fmt::format("DELETE FROM {} WHERE game = ? AND seat = ?", table), erased.game,
               erased.seat)
        .step();
}

}  // namespace sealed::storage
