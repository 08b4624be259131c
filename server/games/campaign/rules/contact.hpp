#pragma once

#include "games/campaign/orders.hpp"
#include "games/campaign/rules/retreat.hpp"

namespace sealed::campaign {

/// Rule 6. Notes who has come to a place that is now shared, and forgets it where the sides have
/// parted.
void note_newcomers(const Arbiter& arbiter);

/// Rule 5. Every place that both sides share outside a fort, in the order of the places. Those
/// who are there have met the enemy.
std::vector<Contact> contacts_in(const Arbiter& arbiter);
Contact contact_at(const Arbiter& arbiter, Place place);

using Answers = BySide<std::map<Place, Answer>>;

/// What each stack in contact does. A side that was not asked has no `Order`.
Answers answers_in(const Campaign& campaign, const BySide<const Order*>& orders);

/// Rule 5. Each stack stands or gives way, and only then is anything turned over. Leaves the
/// contacts where troops of both sides have stood.
void settle_contacts(const Arbiter& arbiter, const Answers& answers);

/// Returns whether the side has troops there. If not, its decoys are removed and its leaders go.
bool call_bluff(const Arbiter& arbiter, Side side, const Contact& contact, Retreats& retreats);

/// When the first of these got to where they are.
Instant first_arrival(const Force& force, const std::vector<Counter>& counters);

}  // namespace sealed::campaign
