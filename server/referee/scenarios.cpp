#include "referee/scenarios.hpp"

#include "base/text.hpp"

namespace sealed {

std::optional<storage::CampaignRow> campaign_called(storage::Reader& reader,
                                                    std::string_view scenario) {
  const std::string id = fold(single_line(scenario));
  return id.starts_with(storage::campaign_prefix) ? reader.campaign(id) : std::nullopt;
}

Result<SharedRuleset, std::string> ruleset_for(storage::Reader& reader, const Catalogue& catalogue,
                                               std::string_view scenario,
                                               std::optional<int> version) {
  const auto row = campaign_called(reader, scenario);
  auto definition =
      row ? reader.campaign_part(row->campaign, storage::PartKind::definition) : std::nullopt;
  const RulesetMaker* maker = catalogue.maker(campaign_rules);
  if (!definition || maker == nullptr) return catalogue.find(scenario, version);
  return catalogue.make({row->campaign, version.value_or(maker->newest_version),
                         std::move(*definition), campaign_rules,
                         row->picture_type
                             ? std::optional(Point{row->picture_width, row->picture_height})
                             : std::nullopt});
}

}  // namespace sealed
