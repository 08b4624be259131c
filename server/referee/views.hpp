#pragma once

#include "protocol/replies.hpp"
#include "referee/table.hpp"

namespace sealed {

Terms terms_of(const Table& table);

/// All that one viewer is told of a table, but for the log.
ViewMessage view_for(const Table& table, Viewer viewer, const Moment& reckoning);

}  // namespace sealed
