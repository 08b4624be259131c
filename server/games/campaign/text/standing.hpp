#pragma once

#include <string>
#include <vector>

#include "engine/orders/prompt.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/text/words.hpp"

namespace sealed::campaign {

// The orders that last: what to do at a contact, and whether to give support.

/// Whether the viewer's stack at a contact can.
bool can_shelter(const View& seen, Place place);

/// The lines that answer each of the viewer's contacts where a standing order says what to do.
std::string standing_answers(const View& seen);

/// Those, if they leave the side nothing to be asked. Otherwise "".
std::string lasting_order(const Campaign& campaign, Side side);

/// The viewer's standing orders, each with the line that would end it.
std::vector<InForce> standing_orders_in_force(const View& seen);

/// A sentence for each that the order gives.
std::vector<std::string> standing_orders_in_words(const View& seen, const Order& order);

/// The counters that each answer is for.
template <class Given>
std::map<Given, std::vector<Counter>> by_answer(const std::map<Counter, Given>& orders) {
  std::map<Given, std::vector<Counter>> counters;
  for (const auto& [counter, answer] : orders) counters[answer].push_back(counter);
  return counters;
}

}  // namespace sealed::campaign
