#pragma once

#include <vector>

#include "pike_and_shot/orders.hpp"

namespace sealed::pike {

/// The squares where the viewer may put dragoons.
std::vector<Square> dragoon_posts(const View& view);

/// The squares of earthworks that the viewer has to dig.
int earthworks_of(const View& view);

/// Adds what a set-up leaves to the umpire: the advance of the heavy guns, and the earthworks that
/// the player has not sited.
void complete_set_up(const View& view, BattleOrders& orders);

/// Where dragoons go who were sent to `wanted`, now that the enemy's are placed.
Square nearest_post(const Survey& survey, const Unit& dragoons, Square wanted);

}  // namespace sealed::pike
