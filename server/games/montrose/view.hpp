#pragma once

#include <optional>
#include <vector>

#include "games/montrose/campaign.hpp"

namespace sealed::montrose {

/// What one viewer knows. In the printed game that is everything but the secrets of a battle.
struct View {
  const Scenario* scenario = nullptr;
  Viewer viewer = Viewer::spectator;
  Standing standing;
  std::optional<RoyalArmy> montrose{};
  /// Those that the viewer knows all about.
  std::vector<Army> armies{};
  std::vector<Sighting> sightings{};
  std::optional<pike::View> battle{};
  std::optional<pike::View> previous{};

  /// Requires that the viewer is a side.
  Side side() const { return side_of(viewer).value(); }
  /// Requires that the viewer knows Montrose's army.
  bool may_take_pikes() const;
};

View view_of(const Scenario& scenario, const Campaign& campaign, Viewer viewer);

/// Changes at random all that `viewer` cannot know.
void redraw_secrets(const Scenario& scenario, Campaign& campaign, Viewer viewer, Random& random);

RawJson board_of(const View& view);
Briefing briefing_of(const View& view);
Sketch map_of(const View& view);

// For a side that is asked for a march.
Prompt prompt_of(const View& view);
std::optional<std::string> explain(const View& view, const Command& command);
Checked<Order> check_order(const View& view, const Commands& commands);
std::string describe(const View& view, const Order& order);
Commands commands_for(const Order& order);

/// On a march, or on orders in a battle.
Remarks remarks_on(const View& view, const Order& order);

Glossary glossary_of(const Scenario& scenario);

}  // namespace sealed::montrose
