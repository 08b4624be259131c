#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/catalogue.hpp"
#include "storage/reader.hpp"

namespace sealed {

/// The stored campaign that a scenario's id names, as a person would type it.
std::optional<storage::CampaignRow> campaign_called(storage::Reader& reader,
                                                    std::string_view scenario);

/// The rules of any scenario, built in or stored, in the newest version by default. Those of a
/// large campaign that nobody has been playing take some tens of milliseconds to make.
Result<SharedRuleset, std::string> ruleset_for(storage::Reader& reader, const Catalogue& catalogue,
                                               std::string_view scenario,
                                               std::optional<int> version = {});

}  // namespace sealed
