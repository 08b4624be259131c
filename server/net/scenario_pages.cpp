#include "net/scenario_pages.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "protocol/replies.hpp"

namespace sealed::net {
namespace {

constexpr std::size_t most_passing = 16;

using Page = ScenarioPages::Page;

Result<std::shared_ptr<const Asset>, Error> make_page(
    Page page, const Result<SharedRuleset, std::string>& ruleset, const Catalogue& catalogue) {
  if (!ruleset) return Error{ErrorCode::not_found, ruleset.error()};
  const RulesetInfo& info = (*ruleset)->info();
  if (page == Page::detail) {
    const std::string& rules = (*ruleset)->spec().rules;
    const int newest = catalogue.maker(rules.empty() ? info.id : rules)->newest_version;
    return std::make_shared<const Asset>(".json", scenario_detail(**ruleset, newest).text);
  }
  if (info.rulebook.empty())
    return Error{
        ErrorCode::not_found,
        fmt::format("The rules of {} are at the path that its “rulebook” gives.", info.title)};
  return std::make_shared<const Asset>(".html", info.rulebook);
}

}  // namespace

void ScenarioPages::serve_list(const Request& request, const Respond& respond) {
  std::vector<std::string> stored = referee_->library().on_the_front_page();
  if (list_ && stored == listed_) return respond(list_->serve(request));
  const auto list_of = [](const std::vector<SharedRuleset>& rulesets) {
    return std::make_shared<const Asset>(".json", scenario_list(rulesets).text);
  };
  const auto serve_made = [this, stored, request, respond](const Made& made) {
    if (!made) return respond(response_for(made.error()));
    std::tie(list_, listed_) = std::tie(*made, stored);
    respond(list_->serve(request));
  };
  if (stored.empty()) return serve_made(list_of(referee_->catalogue().current()));
  const auto make = [this, stored, list_of](storage::Reader& reader) -> Made {
    std::vector<SharedRuleset> rulesets = referee_->catalogue().current();
    for (const std::string& id : stored) {
      if (const auto ruleset = ruleset_for(reader, referee_->catalogue(), id))
        rulesets.push_back(*ruleset);
    }
    return list_of(rulesets);
  };
  referee_->library().in_background({request.caller.address}, make, serve_made);
}

void ScenarioPages::serve(Page page, const std::string& id, std::optional<int> version,
                          const Request& request, const Respond& respond) {
  const Catalogue& catalogue = referee_->catalogue();
  const auto stored = referee_->library().id_of(id);
  const auto built_in = catalogue.find(id, version);
  const Name name{page, stored ? *stored : built_in ? (*built_in)->info().id : "", version};
  if (const auto found = pages_.find(name); found != pages_.end())
    return respond(found->second->serve(request));
  const auto serve_made = [this, name, is_stored = stored.has_value(), request,
                           respond](const Made& made) {
    if (!made) return respond(response_for(made.error()));
    if (pages_.emplace(name, *made).second && is_stored) passing_.push_back(name);
    for (; passing_.size() > most_passing; passing_.pop_front()) pages_.erase(passing_.front());
    respond((*made)->serve(request));
  };
  if (!stored) return serve_made(make_page(page, built_in, catalogue));
  if (MaybeError error = gate_->charge_draft(request.caller.address))
    return respond(response_for(*error));
  const auto make = [page, id, version, &catalogue](storage::Reader& reader) {
    return make_page(page, ruleset_for(reader, catalogue, id, version), catalogue);
  };
  referee_->library().in_background({request.caller.address}, make, serve_made);
}

}  // namespace sealed::net
