#pragma once

#include <map>

#include "games/campaign/computer/bodies.hpp"

namespace sealed::campaign {

// How the computer plays for the public events, which are all that it can read.

/// What places are worth for the events that they would bring about or prevent, where a victory
/// point is 100, and `prize` is what the best place is worth in points alone.
std::map<Place, int> values_for_the_terms(const View& seen, int prize);

/// The places whose loss would lose the game at once.
std::vector<Place> places_that_must_be_held(const View& seen);

/// Somebody must go to these for the side to win, even if it owns them and they are safe.
std::vector<Place> places_to_be_reached(const View& seen);

/// It is more careful if one defeat loses the game, and bolder if one victory wins it.
Doctrine suited_to_the_terms(const View& seen, Doctrine doctrine);

/// A body that wins by getting somewhere is sent there, and one whose loss loses the game does not
/// go alone: it marches with the strongest that is at its place.
void look_after_those_in_the_terms(const View& seen, const std::vector<Objective>& objectives,
                                   std::vector<Body>& bodies);

/// Those that an imagined game can be ended by.
std::vector<CampaignEvent> terms_to_imagine(const View& seen);

}  // namespace sealed::campaign
