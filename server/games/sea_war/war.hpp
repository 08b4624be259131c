#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/rules/battles.hpp"
#include "games/sea_war/action.hpp"

namespace sealed::sea_war {

inline constexpr int most_battles = 15;

struct Fought {
  std::string place;
  std::optional<Side> winner;
  bool declined = false;
};
KNOWN_WHOLE(Fought, (), (place, winner, declined))

/// What lasts from one battle to the next.
struct Campaign {
  BattleMode mode = BattleMode::online;
  /// From the British home port to the French.
  std::vector<std::string> spots;
  int marker = 0;
  BySide<Ships> fleets{};
  std::vector<Fought> fought{};
  std::optional<Outcome> outcome{};

  /// How far the marker is from the side's own port.
  int spots_behind(Side side) const {
    return side == british ? marker : static_cast<int>(spots.size()) - 1 - marker;
  }
};
KNOWN_WHOLE(Campaign, (), (mode, spots, marker, fleets, fought, outcome))

struct War {
  Campaign campaign;
  /// The one in hand, or at the end the last.
  Action action;
  /// The one before, if it was fought out here, until this one begins.
  std::optional<Action> previous{};
};
KNOWN_WHOLE(War, (), (campaign, action, previous))

/// All is public but the plots, which the rules never hold, and which enemy ships are to flee.
struct View {
  Viewer viewer = Viewer::spectator;
  Campaign campaign;
  Action action;
  std::optional<Action> previous{};

  const Scenario& scenario() const { return *action.scenario; }
  /// Requires that the viewer is a side.
  Side side() const { return side_of(viewer).value(); }
};

/// What the players found on their own table.
struct TableResult {
  /// They would rather have the computer fight it.
  bool quick = false;
  std::optional<Side> winner{};
  bool fled = false;
  std::map<ShipId, Fate> fates{};
};

/// The line of an order that moves a ship, of all those that name her.
struct Obeyed {
  std::string verb;
  /// For `sail`, the ship that it plots: herself, or the one whose squadron she is in.
  std::optional<ShipId> leader{};
};

struct Order {
  bool declines = false;
  bool delegates = false;
  /// One for each ship that still fights.
  std::vector<Plot> plots{};
  TableResult result{};
  /// A ship that is not here carries on as she was.
  std::map<ShipId, Obeyed> obeyed{};
};

War begin_war(const Scenario& scenario, BattleMode mode, int spots, Resolution& resolution);
War load_war(const Scenario& scenario, std::string_view saved);
void resolve(War& war, const BySide<const Order*>& orders, Resolution& resolution);
void check_invariants(const War& war);

View view_of(const War& war, Viewer viewer);
void redraw_secrets(War& war, Viewer viewer, Random& random);

RawJson board_of(const View& view);
Briefing briefing_of(const View& view);
Sketch map_of(const View& view);

}  // namespace sealed::sea_war

template <>
inline constexpr std::string_view sealed::stored_name<&sealed::sea_war::War::campaign> = "chart";
