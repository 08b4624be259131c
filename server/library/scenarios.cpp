#include "library/scenarios.hpp"

#include <fmt/core.h>

#include "base/crypto.hpp"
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

Result<SharedRuleset, std::string> ruleset_for(storage::Reader& reader, const Catalogue& catalogue,
                                               const storage::GameRow& game) {
  if (game.definition) return catalogue.make({game.scenario, game.rules_version, *game.definition});
  return ruleset_for(reader, catalogue, game.scenario, game.rules_version);
}

bool is_key_to(storage::Reader& reader, const std::string& key,
               const storage::CampaignRow& campaign) {
  const std::string hash = hash_of(single_line(key));
  return same_secret(hash, campaign.key_hash) || reader.campaign_key(hash, campaign.campaign);
}

Result<const RulesetMaker*, Error> maker_with_a_roster(const Catalogue& catalogue,
                                                       std::string_view scenario) {
  const auto ruleset = catalogue.find(scenario);
  const RulesetMaker* maker = ruleset ? catalogue.maker((*ruleset)->info().id) : nullptr;
  if (maker != nullptr && maker->check) return maker;
  return Error{ErrorCode::bad_request,
               fmt::format("{} cannot be given other armies.", quoted_extract(scenario))};
}

Result<SharedRuleset, Error> with_own_armies(const Catalogue& catalogue, const Ruleset& printed,
                                             const RawJson& definition) {
  const RulesetInfo& info = printed.info();
  const auto maker = maker_with_a_roster(catalogue, info.id);
  if (!maker) return maker.error();
  const Json armies = Json::parse(definition.text);
  Findings findings = (*maker)->check(armies, {});
  if (!findings.problems.empty()) return with_problems(std::move(findings), "army table");
  return *catalogue.make({info.id, info.rules_version, armies.text()});
}

Error with_problems(Findings findings, std::string_view subject) {
  const std::string& first = findings.problems.at(0).message;
  const auto count = static_cast<int>(findings.problems.size());
  Error error{ErrorCode::invalid_campaign,
              count == 1 ? first
                         : fmt::format("The {} has {} problems. The first is this. {}", subject,
                                       count, first)};
  error.findings = std::move(findings);
  return error;
}

}  // namespace sealed
