#pragma once

#include "referee/game/draft.hpp"

namespace sealed {

/// If the draft's last event is a reveal, seals each order that carries on. Two of them play on by
/// themselves, until the rules have news for one side.
void seal_lasting_orders(Draft& draft);

}  // namespace sealed
