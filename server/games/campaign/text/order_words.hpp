#pragma once

#include <string>

#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

std::string describe(const View& before, const Order& order);

/// The side's army once it has been handed the order, which has reorganised the view.
OwnArmy army_after(const View& seen, const Order& order);

/// Such as "to Holt Wood by Mill Ford, arriving on turn 3".
std::string course_in_words(const View& seen, const OwnArmy& own, const Column& column);

}  // namespace sealed::campaign
