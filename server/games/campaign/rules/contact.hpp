#pragma once

#include "games/campaign/orders.hpp"
#include "games/campaign/rules/umpire.hpp"

namespace sealed::campaign {

/// Rule 5. Every place that both sides share, in the order of the places.
std::vector<Contact> contacts_in(const Umpire& umpire);

/// Rule 5. Each stack stands or gives way, and only then is anything turned over. Leaves the
/// contacts where troops of both sides have stood. A side with a standing order has no `Order`.
void settle_contacts(const Umpire& umpire, const BySide<const Order*>& orders);

/// When the first of these got to where they are.
Instant first_arrival(const Force& force, const std::vector<Counter>& counters);

}  // namespace sealed::campaign
