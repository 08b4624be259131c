#pragma once

#include <cstdint>

#include "net/gate.hpp"
#include "post/post_office.hpp"
#include "referee/referee.hpp"
#include "storage/group_commit.hpp"

namespace sealed {

/// The parts of a running server that have figures to give.
struct Measured {
  const Referee* referee;
  storage::Reader* reader;
  const storage::GroupCommit* committer;
  Scheduler* scheduler;
  const net::Gate* gate;
  const post::PostOffice* post;
};

/// The server's figures, in Prometheus's text format.
void measure(const Measured& server, std::int64_t newest_backup, const OnAnswer& reply);

}  // namespace sealed
