#pragma once

#include <cstdint>
#include <string>

#include "mail/post_office.hpp"
#include "net/gate.hpp"
#include "storage/group_commit.hpp"

namespace sealed {

/// The server's figures, in Prometheus's text format.
void measure(Referee& referee, const storage::GroupCommit& committer, const net::Gate& gate,
             const mail::PostOffice& post, std::int64_t newest_backup, const OnAnswer& reply);

}  // namespace sealed
