#pragma once

#include "engine/orders/glossary.hpp"
#include "engine/orders/prompt.hpp"
#include "games/louisbourg/view.hpp"

namespace sealed::louisbourg {

Glossary glossary_of(const Scenario& scenario);

/// What the viewer, a side that is asked, must decide.
Prompt prompt_of(const View& view);
/// Those that differ from what a side starts with.
std::vector<InForce> in_force(const Scenario& scenario, const StandingOrders& standing);

/// Whether the counters could move by themselves: a leader with anyone, or decoys alone.
bool can_march(const Scenario& scenario, Counters counters);
/// The viewer's own ground with room for a gallery.
Places open_sites(const View& view);
/// Where the viewer has a gallery, a leader and a regiment before the walls.
Places storming_places(const View& view);
bool may_stand(const View& view, const Contact& contact);

/// The word in `on contact at PLACE as-elsewhere`, which cancels that place's own order.
inline constexpr std::string_view as_elsewhere = "as-elsewhere";

}  // namespace sealed::louisbourg
