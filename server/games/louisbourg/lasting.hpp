#pragma once

#include <string>

#include "games/louisbourg/campaign.hpp"

// Orders that go on from turn to turn. The rules only say what the next one is: it is sealed, and
// can be replaced, like any other.

namespace sealed::louisbourg {

/// A lasting order stops when this many turns are left, since the end of the siege is news too.
inline constexpr int turns_of_warning = 3;
/// A besieger who lacks galleries loses by waiting, so his holding stops this often.
inline constexpr int turns_of_idling = 5;

/// After a turn's orders have been carried out as far as they can be, keeps each of them that lasts
/// and has met no news. `before` is the campaign as they found it.
void carry_on(Campaign& campaign, const Campaign& before, const BySide<const Order*>& orders,
              bool has_had_a_contact, Resolution& resolution);

/// For a garrison that loses as things stand.
std::string threat_of_galleries(const Scenario& scenario, const ByPlace<std::uint8_t>& galleries);

/// Its text for the turn in hand, or "".
std::string lasting_order(const Campaign& campaign, Side side);

}  // namespace sealed::louisbourg
