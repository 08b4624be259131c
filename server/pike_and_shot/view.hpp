#pragma once

#include "engine/basics/dice.hpp"
#include "engine/drawing/briefing.hpp"
#include "pike_and_shot/battle.hpp"

namespace sealed::pike {

/// What one viewer knows of a battle.
struct View {
  Viewer viewer = Viewer::spectator;
  Terms terms;
  Battlefield battlefield;
  Course course;
  /// A side's own.
  Temper temper = Temper::average;
  std::vector<Deed> deeds{};

  /// Requires that the viewer is a side.
  Side side() const { return side_of(viewer).value(); }
  bool knows_secrets_of(Side owner) const {
    return viewer == viewer_of(owner) || viewer == Viewer::all_seeing;
  }
};

View view_of(const Battle& battle, Viewer viewer);

/// Changes at random all that `viewer` cannot know.
void redraw_secrets(Battle& battle, Viewer viewer, Random& random);

/// For a campaign to put in its own `board`.
RawJson board_of(const View& view);

/// For a side.
Briefing briefing_of(const View& view);
Sketch map_of(const View& view);

}  // namespace sealed::pike
