#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/match.hpp"
#include "engine/replay.hpp"
#include "protocol/replies.hpp"
#include "referee/scheduler.hpp"
#include "storage/reader.hpp"

namespace sealed {

using storage::Status;
using Seat = storage::SeatRow;

/// What never changes once a game is made.
struct Charter : storage::GameRow {
  /// Throws if this build lacks the game's rules.
  Charter(storage::GameRow row, const Catalogue& catalogue);

  const Game* rules;
  Options settled;
  Options notable;
  std::string commitment;
  std::string key;

  Key signing_seed() const { return derive_key({"signing", signing_secret}); }
  const SideInfo& side(Side which) const { return rules->info().sides[which]; }
};

/// A return game, agreed to by one player or both.
struct Rematch {
  std::string game;
  std::string secret;
  BySide<bool> agreed{};
  bool operator==(const Rematch&) const = default;
};
BOOST_DESCRIBE_STRUCT(Rematch, (), (game, secret, agreed))

/// The referee's own book-keeping for a game.
struct Books {
  static constexpr bool sparse = true;
  int events = 0;
  int reports = 0;
  /// The number of the last line in each viewer's log.
  ByViewer<int> lines{};
  int chat_lines = 0;
  /// Who has made each open offer, by its name.
  std::map<std::string, Side, std::less<>> offers;
  std::optional<Rematch> rematch;
  /// In a rematch, the player for whom the second seat is kept.
  std::optional<std::string> kept_for;
  bool operator==(const Books&) const = default;
};
BOOST_DESCRIBE_STRUCT(Books, (), (events, reports, lines, chat_lines, offers, rematch, kept_for))

/// A game and the people at it. It is a value: a command changes a copy.
struct Table {
  std::shared_ptr<const Charter> charter;
  /// Empty until somebody sits down.
  BySide<std::optional<Seat>> seats{};
  /// Empty until both have, or if the stored game cannot be opened.
  std::optional<Match> match{};
  Books books{};
  /// Its rules threw. This is not stored, so a mended build simply carries on.
  bool suspended = false;

  const std::string& id() const { return charter->game; }
  Status status() const;
  /// These require that the seat is taken.
  const Seat& seat(Side side) const { return seats[side].value(); }
  Seat& seat(Side side) { return seats[side].value(); }
  /// Requires both seats.
  Key seed() const;

  /// The computer seat that should now be thinking. It leaves a tabletop result to the player.
  std::optional<Side> computer_due() const;
};

/// Empty if there is no such game. A game whose state cannot be opened comes back suspended.
std::optional<Table> load_table(storage::Reader& reader, const Catalogue& catalogue,
                                const std::string& id);

GameLog load_log(storage::Reader& reader, const Table& table);

constexpr int column_for(Side side) { return static_cast<int>(side); }

}  // namespace sealed
