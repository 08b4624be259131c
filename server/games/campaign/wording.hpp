#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/campaign/state.hpp"

namespace sealed::campaign {

// A club's names may be singular or plural, so whatever is said of them must fit both. That is why
// reports are in the past tense, and orders in the imperative.

/// Such as "First Brigade and Hussars". A long list ends with how many more there are.
std::string counters_in_words(const Army& army, const std::vector<Counter>& counters);

std::string places_in_words(const Setting& setting, const std::vector<Place>& places,
                            std::string_view conjunction = "and");

/// "the bridge between Ashby and Holt".
std::string bridge_in_words(const Setting& setting, Route route);

/// "road", or "waterway".
std::string_view route_in_words(RouteKind kind);

/// "3 + 4 = 7", or for one die its number.
std::string dice_in_words(const std::vector<int>& dice);

/// A name that a sentence goes on from.
std::string without_full_stop(std::string name);

/// Such as "24 veteran infantry", or "leader".
std::string strength_in_words(const Face& face, int strength);

/// Such as "3 counters (2 infantry and 1 leader), about 40 strong".
std::string sighting_in_words(const Sighting& sighting);

/// Such as "Rain: speed −1 and sight −1".
std::string weather_in_words(const Weather& weather);

}  // namespace sealed::campaign
