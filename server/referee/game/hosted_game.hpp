#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/match/match.hpp"
#include "engine/match/replay.hpp"
#include "engine/rules/common_options.hpp"
#include "protocol/replies.hpp"
#include "referee/game/access.hpp"
#include "referee/game/books.hpp"
#include "referee/game/id_filter.hpp"
#include "referee/game/roles.hpp"
#include "referee/game/timekeeper.hpp"
#include "storage/reader.hpp"

namespace sealed {

using storage::Status;

/// What never changes once a game is made.
struct Charter : storage::GameRow {
  Charter(storage::GameRow row, SharedRuleset rules);

  SharedRuleset ruleset;
  Options notable;
  CommonOptions common;
  std::string commitment;
  std::string key;
  std::optional<std::string> definition_hash;

  /// Every option. They are seldom needed, and would be a third of a game's memory.
  Options settled() const;
  Key signing_seed() const { return derive_key({"signing", signing_secret}); }
  const SideInfo& side(Side which) const { return ruleset->info().sides[which]; }
};

/// A game and the people at it. It is a value: a command changes a copy.
struct HostedGame {
  std::shared_ptr<const Charter> charter;
  /// In the order of their ids. None is ever taken away.
  std::vector<Seat> seats{};
  /// Empty until both sides have a commander, or if the game was set aside when it was loaded.
  std::optional<Match> match{};
  Books books{};
  IdFilter used_ids{};
  /// Its rules have failed, and must not be called. The books say so too, once that is stored.
  bool suspended = false;

  const std::string& id() const { return charter->game; }
  const RulesetInfo& info() const { return charter->ruleset->info(); }
  const std::vector<Headquarters>& headquarters() const { return info().headquarters; }
  Status status() const;

  bool has_seat(SeatId seat_id) const;
  /// These throw if there is no such seat.
  const Seat& seat(SeatId seat_id) const;
  Seat& seat(SeatId seat_id);
  bool has_commander(Side side) const;
  const Seat& commander(Side side) const;
  Seat& commander(Side side);
  /// These require a seat that has one.
  Headquarters headquarters_of(SeatId seat_id) const {
    return sealed::headquarters_of(seat(seat_id)).value();
  }
  Side side_of(SeatId seat_id) const { return sealed::side_of(seat(seat_id)).value(); }
  /// Null if there is none.
  const Seat* umpire() const;
  /// Its commander, and then its members, with those who are invited.
  std::vector<const Seat*> team(Side side) const;
  /// Those of them who sit there. Only a commander's headquarters can have more than one.
  std::vector<const Seat*> staff(Headquarters hq) const;
  /// Who answers for it: its commander, or the member who has joined it. Null if there is nobody.
  const Seat* general(Headquarters hq) const;
  bool is_left_to_the_computer(Headquarters hq) const;
  /// Gives it an id. References to other seats do not outlive this.
  Seat& add_seat(Seat newcomer);

  /// Whether the link has not been replaced.
  bool admits(const Access& access) const {
    return seat(access.seat).generation == access.generation;
  }
  /// Why it does not.
  Error refusal_of(const Access& access) const;
  Role role_of(const Access& access) const;
  Viewer viewer_of(const Access& access) const;

  bool uses_mail() const;
  /// Requires both commanders.
  Key seed() const;

  /// For whom the computer should now be thinking, as its general or as its deputy. It leaves a
  /// tabletop result to the player.
  std::optional<Headquarters> computer_due() const;
};

/// Why nothing can be played in it now, if nothing can.
MaybeError check_playing(const HostedGame& game);

/// All but the match. Empty if there is no such game. Throws if this build lacks its rules.
std::optional<HostedGame> load_game(storage::Reader& reader, const Catalogue& catalogue,
                                    const std::string& id);

/// The referee's thread never replays. It throws this, which only the GameCache catches, and the
/// command or the reading is begun again when another thread has made a Recollection.
struct ReplayNeeded {
  /// And not for the position alone.
  bool for_the_past = false;
};

/// What a replay found, after so many events. It has the one or the other.
struct Recollection {
  int events = 0;
  std::optional<Past> past{};
  std::optional<Match> match{};
};
Recollection recollect(storage::Reader& reader, const HostedGame& game, ReplayNeeded need);

/// With its sealed orders. Empty if it has not begun, or is set aside. It may take a replay.
std::optional<Match> open_match(storage::Reader& reader, const HostedGame& game);
/// The same for the referee's thread. `recalled` may be null.
std::optional<Match> open_match(storage::Reader& reader, const HostedGame& game,
                                const Recollection* recalled);

/// With its match. One whose rules are at fault is suspended, and one that cannot be read is empty.
std::optional<HostedGame> read_whole_game(storage::Reader& reader, const Catalogue& catalogue,
                                          const std::string& id);

GameLog load_log(storage::Reader& reader, const HostedGame& game);

}  // namespace sealed
