#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "base/json_reader.hpp"
#include "engine/files/findings.hpp"
#include "engine/rules/ruleset.hpp"

namespace sealed {

/// Makes the rulesets of one game, in each of its versions from the oldest to the newest.
struct RulesetMaker {
  std::string id;
  int newest_version = 1;
  /// Throws JsonError or std::invalid_argument, naming what is wrong with the definition.
  std::function<SharedRuleset(const RulesetSpec&)> make;
  /// Only for rules that take a definition.
  std::function<Findings(const Json& definition, std::optional<Point> picture)> check{};
  /// They are no scenario by themselves, and make one of each definition.
  bool needs_a_definition = false;
  int oldest_version = 1;
};

/// The id of the rules that a club's own campaign is played by.
inline constexpr const char* campaign_rules = "campaign";

/// The factory of every ruleset that this build can referee. The same spec gives the same object
/// for as long as anybody holds it. Any thread may use it.
class Catalogue {
 public:
  /// Makes each version that has no definition now, so that faulty data stops the program at its
  /// start and no player ever waits for one.
  explicit Catalogue(std::vector<RulesetMaker> makers);

  /// The ruleset, or the reason why there can be none.
  Result<SharedRuleset, std::string> make(const RulesetSpec& spec) const;
  /// The same for a scenario as a person would type it, and by default its newest version.
  Result<SharedRuleset, std::string> find(std::string_view scenario,
                                          std::optional<int> version = {}) const;

  /// Null if there is none.
  const RulesetMaker* maker(std::string_view id) const;

  /// The newest version of each scenario, in the order of the makers.
  std::vector<SharedRuleset> current() const;
  /// Of each scenario that is built in.
  const std::vector<SharedRuleset>& every_version() const { return built_in_; }

 private:
  /// An id, a version and the hash of a definition with its rules.
  using Name = std::tuple<std::string, int, std::string>;

  SharedRuleset in_use(const Name& name) const;
  SharedRuleset remember(const Name& name, SharedRuleset made) const;

  std::vector<RulesetMaker> makers_;
  std::vector<SharedRuleset> built_in_;

  mutable std::mutex mutex_;
  mutable std::map<Name, std::weak_ptr<const Ruleset>> defined_;
  /// Holds the last few, so that a game which comes and goes does not make its ruleset each time.
  mutable std::deque<SharedRuleset> lately_made_;
};

}  // namespace sealed
