#pragma once

#include "storage/home_rows.hpp"
#include "storage/sqlite.hpp"

namespace sealed::storage {

void put(Connection& connection, const TokenBound& bound);
void put(Connection& connection, const CodesSpent& spent);
void put(Connection& connection, const DeviceRevoked& revoked);
void put(Connection& connection, const DraftThrownAway& thrown);
void put(Connection& connection, const PushDropped& dropped);
void put(Connection& connection, const HoldingDropped& dropped);
void put(Connection& connection, const PlayerMerged& merged);
void put(Connection& connection, const DeviceMoved& moved);
void put(Connection& connection, const SeatMailErased& erased);

}  // namespace sealed::storage
