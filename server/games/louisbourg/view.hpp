#pragma once

#include <optional>
#include <vector>

#include "games/louisbourg/campaign.hpp"

namespace sealed::louisbourg {

/// What one viewer knows, and nothing else.
struct View {
  const Scenario* scenario = nullptr;
  Settings settings;
  Viewer viewer = Viewer::spectator;
  Phase phase = Phase::deployment;
  int turn = 0;
  std::optional<Ending> ending;
  ByPlace<std::uint8_t> galleries{};
  std::vector<Contact> contacts;
  std::optional<Battle> battle;

  Intelligence known;
  /// Empty for those who may not have seen every gun captured.
  std::optional<int> unused_guns;

  /// The viewer's own counters, wherever they are, and any in a battle.
  Counters face_up;
  ByPlace<Counters> stacks{};
  Figures figures{};
  Counters lost;
  Counters starving;
  Counters marching;
  StandingOrders standing;

  /// These require that the viewer is a side.
  Side side() const { return side_of(viewer).value(); }
  Counters stack(Place place) const { return stacks[place] & scenario->army[side()]; }
  const Contact* question() const { return question_for(contacts, side()); }

  /// As far as the viewer knows.
  Places ground(Side owner) const {
    return owner == besieger ? known.besieger_ground : scenario->everywhere - known.besieger_ground;
  }
  const Scale& scale() const {
    return scenario->scales.at(static_cast<std::size_t>(settings.scale));
  }
};

View view_of(const Campaign& campaign, Viewer viewer);

/// Ground that its owner cannot supply, as far as the viewer can tell.
Places cut_off(const View& view);
/// For a side, the enemy's places of which any one, if taken, would feed a regiment that is cut
/// off.
Places supply_breaks(const View& view);

/// The `board` of the protocol.
RawJson board_of(const View& view);

/// Changes at random all that `viewer` cannot know. It works from the rules of what is secret, and
/// not from `view_of`, so that the twin test sets the one against the other.
void redraw_secrets(Campaign& campaign, Viewer viewer, Random& random);

}  // namespace sealed::louisbourg
