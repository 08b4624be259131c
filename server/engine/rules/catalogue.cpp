#include "engine/rules/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "base/containment.hpp"
#include "base/crypto.hpp"
#include "base/json_reader.hpp"
#include "base/text.hpp"

namespace sealed {
namespace {

constexpr std::size_t most_kept_unused = 8;
constexpr Budget budget_to_make{std::chrono::seconds(2), std::int64_t{256} << 20U};

std::string no_such_version(const RulesetMaker& maker, int version) {
  return fmt::format(
      "This build has no version {} of the rules of “{}”. {}", version, maker.id,
      maker.newest_version == maker.oldest_version
          ? fmt::format("It has only version {}.", maker.newest_version)
          : fmt::format("It has versions {} to {}.", maker.oldest_version, maker.newest_version));
}

}  // namespace

Catalogue::Catalogue(std::vector<RulesetMaker> makers) : makers_(std::move(makers)) {
  for (const RulesetMaker& maker : makers_) {
    if (maker.needs_a_definition) continue;
    for (int version = maker.oldest_version; version <= maker.newest_version; ++version)
      built_in_.push_back(maker.make({maker.id, version}));
  }
}

const RulesetMaker* Catalogue::maker(std::string_view id) const {
  const auto found = std::ranges::find(makers_, id, &RulesetMaker::id);
  return found == makers_.end() ? nullptr : &*found;
}

Result<SharedRuleset, std::string> Catalogue::make(const RulesetSpec& spec) const {
  const std::string& rules = spec.rules.empty() ? spec.id : spec.rules;
  const RulesetMaker* maker = this->maker(rules);
  if (maker == nullptr)
    return fmt::format("This build has no rules for {}.", quoted_extract(rules));
  if (spec.version < maker->oldest_version || spec.version > maker->newest_version)
    return no_such_version(*maker, spec.version);
  if (spec.definition.empty()) {
    if (maker->needs_a_definition) return fmt::format("“{}” needs a definition.", rules);
    return *std::ranges::find_if(built_in_, [&](const SharedRuleset& each) {
      return each->info().id == rules && each->info().rules_version == spec.version;
    });
  }
  if (!maker->check) return fmt::format("“{}” takes no definition.", rules);

  const Name name{spec.id, spec.version, to_hex(derive_key({rules, spec.definition}))};
  if (SharedRuleset known = in_use(name)) return known;
  try {
    const Containment contained(budget_to_make, {.input = std::get<2>(name)});
    return remember(name, maker->make(spec));
  } catch (const Breakdown&) {
    return std::string("Making these rules has twice stopped the server. Please tell the host.");
  } catch (const JsonError& error) {
    return std::string(error.what());
  } catch (const std::invalid_argument& error) {
    return std::string(error.what());
  }
}

Result<SharedRuleset, std::string> Catalogue::find(std::string_view scenario,
                                                   std::optional<int> version) const {
  std::vector<std::string> ids;
  for (const RulesetMaker& maker : makers_) {
    if (maker.needs_a_definition) continue;
    if (spelling_of(maker.id) == spelling_of(scenario))
      return make({maker.id, version.value_or(maker.newest_version)});
    ids.push_back(maker.id);
  }
  return fmt::format("There is no scenario {}. Choose {}.", quoted_extract(scenario),
                     list_in_words(ids, "or"));
}

std::vector<SharedRuleset> Catalogue::current() const {
  std::vector<SharedRuleset> newest;
  newest.reserve(makers_.size());
  for (const RulesetMaker& maker : makers_) {
    if (!maker.needs_a_definition) newest.push_back(*make({maker.id, maker.newest_version}));
  }
  return newest;
}

SharedRuleset Catalogue::in_use(const Name& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = defined_.find(name);
  return found == defined_.end() ? nullptr : found->second.lock();
}

/// A ruleset is made with no lock held, so another thread may have made the same one meanwhile.
SharedRuleset Catalogue::remember(const Name& name, SharedRuleset made) const {
  const std::scoped_lock lock(mutex_);
  std::erase_if(defined_, [](const auto& entry) { return entry.second.expired(); });
  if (SharedRuleset first = defined_[name].lock()) return first;
  defined_[name] = made;
  lately_made_.push_back(made);
  if (lately_made_.size() > most_kept_unused) lately_made_.pop_front();
  return made;
}

}  // namespace sealed
