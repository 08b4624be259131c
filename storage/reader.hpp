#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "storage/row_sql.hpp"
#include "storage/sqlite.hpp"

namespace sealed::storage {

struct DueLetter {
  std::string nonce;
  /// An address in lower case, a webhook's URL, or a device's id.
  std::string recipient;
};

/// Reads what has been committed. It never waits for the writer.
class Reader {
 public:
  explicit Reader(const std::filesystem::path& file)
      : file_(file), connection_(file, Connection::Mode::read) {}

  /// A reader of the same database, for another thread. Any thread may ask for one.
  Reader another() const { return Reader(file_); }

  const std::filesystem::path& file() const { return file_; }
  Connection& connection() { return connection_; }

  /// Empty if its device has been revoked, or any in its origin.
  std::optional<TokenRow> token(const std::string& hash) {
    auto row = one<TokenRow>(
        "hash = ? AND (device IS NULL OR device IN (SELECT device FROM devices))", hash);
    return row && is_revoked(row->origin) ? std::nullopt : row;
  }
  /// Whether or not it still works.
  bool has_token(const std::string& hash) { return one<TokenRow>("hash = ?", hash).has_value(); }

  /// Whether whatever was made through these devices has ended.
  bool is_revoked(const Origin& origin) {
    return std::ranges::any_of(origin.devices(), [this](const std::string& device) {
      return connection_.value<bool>(
          "SELECT EXISTS (SELECT 1 FROM revocations WHERE device = ? AND reach = 'everything')",
          device);
    });
  }

  /// The one row that a game has in the table, if any.
  template <class Row>
  std::optional<Row> row_of(const std::string& game) {
    return one<Row>(of_game<Row>(), game);
  }
  template <class Row>
  std::optional<Row> row_of(const std::string& game, int headquarters) {
    return one<Row>(of_game<Row>() + " AND headquarters = ?", game, headquarters);
  }
  template <class Row>
  std::optional<Row> row_of(const std::string& game, SeatId seat) {
    return one<Row>(of_game<Row>() + " AND seat = ?", game, seat);
  }

  std::vector<SeatRow> seats_in(const std::string& game) {
    return all<SeatRow>("game = ? ORDER BY seat", game);
  }

  /// A game's events or reports, from the first up to number `last`.
  template <class Row>
  std::vector<Row> numbered(const std::string& game, int last) {
    return all<Row>(of_game<Row>() + " AND number <= ? ORDER BY number", game, last);
  }

  template <class Row>
  std::optional<Row> row_numbered(const std::string& game, int number) {
    return one<Row>(of_game<Row>() + " AND number = ?", game, number);
  }

  std::optional<ReceiptRow> receipt(const std::string& game, SeatId seat, const std::string& id) {
    return one<ReceiptRow>(of_game<ReceiptRow>() + " AND seat = ? AND id = ?", game, seat, id);
  }

  std::vector<std::string> used_ids(const std::string& game, int most) {
    std::vector<std::string> ids;
    Query rows = connection_.query(
        "SELECT id FROM receipts WHERE " + of_game<ReceiptRow>() + " LIMIT ?", game, most);
    while (rows.step()) ids.push_back(rows.read<std::string>());
    return ids;
  }

  std::vector<ProgressRow> due_to_wake(std::int64_t now, int most, int passed_over = 0) {
    return all<ProgressRow>("wake_at <= ? ORDER BY wake_at LIMIT ? OFFSET ?", now, most,
                            passed_over);
  }

  std::vector<ProgressRow> set_aside() { return all<ProgressRow>("status = 'suspended'"); }

  /// The most lately played first.
  std::vector<ProgressRow> every_game() { return all<ProgressRow>("1 ORDER BY updated_at DESC"); }

  /// The newest game first. When one was last written to would tell of what the enemy does unseen.
  std::vector<SeatRow> seats_of(const std::string& address) {
    return all<SeatRow>(
        "address = ? ORDER BY (SELECT serial FROM games WHERE game = seats.game) DESC", address);
  }

  /// The next for a recipient who is not busy. A receipt goes before the dispatch of the turn that
  /// its order completed.
  std::optional<DueLetter> next_letter(std::int64_t now, bool webhook,
                                       const std::set<std::string>& busy) {
    std::string passed_over = "\n";
    for (const std::string& recipient : busy) passed_over += recipient + "\n";
    Query rows = connection_.query(
        "SELECT nonce, iif(kind = 'webhook', coalesce((SELECT webhook FROM seats WHERE game = "
        "outbox.game AND "
        "seat = outbox.seat), ''), lower(address)) AS recipient FROM outbox "
        "WHERE due <= ?1 AND (kind IN ('webhook', 'push')) = ?2 "
        "AND NOT instr(?3, char(10) || recipient || char(10)) "
        "ORDER BY due, kind <> 'receipt', rowid LIMIT 1",
        now, webhook, passed_over);
    if (!rows.step()) return std::nullopt;
    return DueLetter{rows.read<std::string>(), rows.read<std::string>()};
  }
  std::optional<LetterRow> letter(const std::string& nonce) {
    return one<LetterRow>("nonce = ?", nonce);
  }
  std::vector<LetterRow> dispatches_for(const std::string& game, SeatId seat) {
    return all<LetterRow>("game = ? AND seat = ? AND kind = 'dispatch'", game, seat);
  }
  int count_games(Status status) {
    return connection_.value<int>("SELECT count(*) FROM progress WHERE status = ?", status);
  }
  std::int64_t last_posting() {
    return connection_.value<std::int64_t>("SELECT coalesce(max(posted), 0) FROM outbox");
  }
  int letters_waiting() { return connection_.value<int>("SELECT count(*) FROM outbox"); }

  std::optional<MailKeyRow> mail_key(const std::string& hash) {
    return one<MailKeyRow>("hash = ?", hash);
  }
  std::optional<MemoRow> memo(const std::string& name) { return one<MemoRow>("name = ?", name); }

  std::optional<CampaignRow> campaign(const std::string& id) {
    return one<CampaignRow>("campaign = ?", id);
  }
  /// The oldest first.
  std::vector<CampaignRow> campaigns(Listing listing) {
    return all<CampaignRow>("listing = ? ORDER BY created_at, campaign", listing);
  }
  std::optional<std::string> campaign_part(const std::string& id, PartKind kind, int number = 0) {
    auto row = one<CampaignPartRow>("campaign = ? AND kind = ? AND number = ?", id, kind, number);
    return row ? std::optional(std::move(row->content.bytes)) : std::nullopt;
  }
  std::int64_t bytes_of_campaigns() {
    return connection_.value<std::int64_t>("SELECT coalesce(sum(bytes), 0) FROM campaigns");
  }
  int games_of(const std::string& campaign) {
    return connection_.value<int>(
        "SELECT count(*) FROM games WHERE scenario GLOB 'c-*' AND scenario = ?", campaign);
  }

  /// Whether any game of the campaign but this one has finished, or given out a spectator's link.
  bool has_another_finished(const std::string& campaign, const std::string& game) {
    return has_another(campaign, game, "progress WHERE game = games.game AND status = 'over'");
  }
  bool has_another_shared(const std::string& campaign, const std::string& game) {
    return has_another(campaign, game, "tokens WHERE game = games.game AND kind = 'spectator'");
  }

  std::optional<PlayerRow> player(const std::string& id) {
    return one<PlayerRow>("player = ?", id);
  }
  std::vector<PlayerRow> players_at(const std::string& address) {
    return all<PlayerRow>("address = ?", address);
  }
  std::vector<PlayerRow> players_confirming(const std::string& address) {
    return all<PlayerRow>("pending_address = ?", address);
  }
  std::vector<PlayerRow> club_members(int most) {
    return all<PlayerRow>("in_club ORDER BY name COLLATE NOCASE LIMIT ?", most);
  }

  std::optional<DeviceRow> device(const std::string& id) {
    return one<DeviceRow>("device = ?", id);
  }
  std::optional<DeviceRow> device_with_key(const std::string& hash) {
    return one<DeviceRow>("key_hash = ?", hash);
  }
  /// By the secret of its subscription, even one that has lapsed.
  std::optional<DeviceRow> device_subscribed_with(const std::string& auth) {
    return one<DeviceRow>("auth <> '' AND auth = ?", auth);
  }
  /// The seats, or the players, that have it.
  template <class Row>
  std::vector<Row> with_webhook(const std::string& url) {
    return all<Row>("webhook = ?", url);
  }
  bool key_was_revoked(const std::string& hash) {
    return connection_.value<bool>("SELECT EXISTS (SELECT 1 FROM revocations WHERE key_hash = ?)",
                                   hash);
  }
  std::vector<DeviceRow> devices_of(const std::string& player) {
    return all<DeviceRow>("player = ? ORDER BY rowid", player);
  }
  /// Those of every player who holds the seat.
  std::vector<DeviceRow> devices_to_push_to(const SeatRow& seat) {
    return all<DeviceRow>(
        "endpoint IS NOT NULL AND player IN (SELECT player FROM holdings WHERE game = ? AND seat = "
        "? AND generation = ?)",
        seat.game, seat.seat, seat.generation);
  }
  std::optional<CodeRow> code(const std::string& hash) { return one<CodeRow>("hash = ?", hash); }
  std::vector<CodeRow> codes_of(const std::string& player, CodeKind kind) {
    return all<CodeRow>("player = ? AND kind = ?", player, kind);
  }

  std::optional<HoldingRow> holding(const std::string& player, const std::string& game,
                                    SeatId seat) {
    return one<HoldingRow>("player = ? AND game = ? AND seat = ?", player, game, seat);
  }
  /// Those that still hold, with the last to be added first.
  std::vector<HoldingRow> holdings_of(const std::string& player) {
    return all<HoldingRow>(
        "player = ? AND generation = (SELECT generation FROM seats WHERE game = holdings.game AND "
        "seat = holdings.seat) "
        "ORDER BY rowid DESC",
        player);
  }
  int count_holdings(const std::string& player) {
    return connection_.value<int>("SELECT count(*) FROM holdings WHERE player = ?", player);
  }
  std::vector<HoldingRow> holdings_at(const SeatRow& seat) {
    return all<HoldingRow>("game = ? AND seat = ? AND generation = ? ORDER BY rowid", seat.game,
                           seat.seat, seat.generation);
  }
  /// The seats of the games in the player's home that have an origin for anything.
  std::vector<SeatRow> seats_with_origins(const std::string& player) {
    return all<SeatRow>(
        "game IN (SELECT game FROM holdings WHERE player = ?) AND (SELECT status FROM progress "
        "WHERE game = seats.game) <> 'over' AND invite_origin || address_origin || webhook_origin "
        "<> ''",
        player);
  }
  int count_holders(const SeatRow& seat) {
    return connection_.value<int>(
        "SELECT count(*) FROM holdings WHERE game = ? AND seat = ? AND generation = ?", seat.game,
        seat.seat, seat.generation);
  }

  std::vector<CampaignRow> campaigns_of(const std::string& player) {
    return all<CampaignRow>(
        "listing <> 'deleted' AND campaign IN (SELECT campaign FROM authors WHERE player = ?) "
        "ORDER BY created_at DESC",
        player);
  }
  std::optional<AuthorRow> author(const std::string& player, const std::string& campaign) {
    return one<AuthorRow>("player = ? AND campaign = ?", player, campaign);
  }
  std::optional<CampaignKeyRow> campaign_key(const std::string& hash, const std::string& campaign) {
    auto row = one<CampaignKeyRow>("hash = ? AND campaign = ?", hash, campaign);
    return row && is_revoked(row->origin) ? std::nullopt : row;
  }

  /// Even one that was thrown away.
  std::optional<DraftRow> draft(const std::string& player, const std::string& id) {
    return one<DraftRow>("player = ? AND draft = ?", player, id);
  }
  /// The last changed first.
  std::vector<DraftRow> drafts_of(const std::string& player) {
    return all<DraftRow>("player = ? AND revision <> '' ORDER BY changed_at DESC", player);
  }
  std::optional<std::string> draft_part(const std::string& player, const std::string& id,
                                        DraftPart part) {
    auto row = one<DraftPartRow>("player = ? AND draft = ? AND part = ?", player, id, part);
    return row ? std::optional(std::move(row->content.bytes)) : std::nullopt;
  }
  std::int64_t bytes_of_drafts() {
    return connection_.value<std::int64_t>(
        "SELECT coalesce(sum(text_bytes + picture_bytes), 0) FROM drafts");
  }

  /// The last to be listed or to finish first.
  std::vector<ListingRow> listings(Status status, int most) {
    return all<ListingRow>(
        "(SELECT status FROM progress WHERE game = listings.game) = ? ORDER BY finished_at DESC, "
        "rowid DESC LIMIT ?",
        status, most);
  }
  /// In the order that they finished.
  std::vector<ListingRow> listings_that_count() {
    return all<ListingRow>("counts ORDER BY finished_at, rowid");
  }

 private:
  bool has_another(const std::string& campaign, const std::string& game, const std::string& rows) {
    return connection_.value<bool>(
        "SELECT EXISTS (SELECT 1 FROM games WHERE scenario GLOB 'c-*' AND scenario = ? AND game <> "
        "? AND EXISTS (SELECT 1 FROM " +
            rows + "))",
        campaign, game);
  }

  template <class Row, class... Arguments>
  std::vector<Row> all(std::string_view condition, const Arguments&... arguments) {
    static const std::string select = select_for<Row>();
    Query query = connection_.query(select + std::string(condition), arguments...);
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

  std::filesystem::path file_;
  Connection connection_;
};

}  // namespace sealed::storage
