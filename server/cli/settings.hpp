#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "cli/serve.hpp"
#include "net/gate.hpp"
#include "storage/backup_schedule.hpp"

// The flags of `serve`, checked. Each throws UsageError with what to write instead.

namespace sealed {

std::pair<std::string, std::uint16_t> host_and_port(const std::string& listen);
/// With one slash at the end, so that a link is this and a fragment.
std::optional<std::string> checked_base_url(const std::string& text);
net::GateSettings gate_settings(const ServeFlags& flags);
/// All but the base URL.
post::Settings mail_settings(post::Settings given);
std::optional<storage::BackupPlan> backup_plan(const ServeFlags& flags);

}  // namespace sealed
