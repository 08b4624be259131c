#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/rules/catalogue.hpp"
#include "protocol/error.hpp"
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

/// Those that a stored game is played by.
Result<SharedRuleset, std::string> ruleset_for(storage::Reader& reader, const Catalogue& catalogue,
                                               const storage::GameRow& game);

/// The maker of a built-in scenario that can be given the players' own armies.
Result<const RulesetMaker*, Error> maker_with_a_roster(const Catalogue& catalogue,
                                                       std::string_view scenario);

/// That scenario with those armies.
Result<SharedRuleset, Error> with_own_armies(const Catalogue& catalogue, const Ruleset& printed,
                                             const RawJson& definition);

/// The refusal of a file or a table, which `subject` names.
Error with_problems(Findings findings, std::string_view subject);

/// The one that its upload gave, or one that a device of its author's was given.
bool is_key_to(storage::Reader& reader, const std::string& key,
               const storage::CampaignRow& campaign);

}  // namespace sealed
