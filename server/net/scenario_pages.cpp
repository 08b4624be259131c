#include "net/scenario_pages.hpp"

#include "protocol/replies.hpp"

namespace sealed::net {

Response ScenarioPages::serve(const Request& request, std::string_view id,
                              std::optional<int> version) {
  const auto ruleset = catalogue_->find(id, version);
  if (!ruleset) return response_for({ErrorCode::not_found, ruleset.error()});
  const RulesetInfo& info = (*ruleset)->info();
  auto page = pages_.find({info.id, info.rules_version});
  if (page == pages_.end()) {
    const int newest = (*catalogue_->find(info.id))->info().rules_version;
    page = pages_
               .emplace(std::pair(info.id, info.rules_version),
                        Asset(".json", scenario_detail(**ruleset, newest).text))
               .first;
  }
  return page->second.serve(request);
}

}  // namespace sealed::net
