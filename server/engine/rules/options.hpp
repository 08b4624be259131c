#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/json_traits.hpp"
#include "base/result.hpp"

namespace sealed {

/// A game's options by id. Numbers are held as their decimal text.
using Options = std::map<std::string, std::string, std::less<>>;

struct OptionChoice {
  std::string id;
  std::string label;
  std::string help{};
  /// The one side that has a campaign to plan under this choice, if the other has none.
  std::optional<std::string> solo{};
};
BOOST_DESCRIBE_STRUCT(OptionChoice, (), (id, label, help, solo))

/// A number whose default follows another option, as a regiment's figures follow the scale.
struct DefaultBy {
  std::string option;
  std::map<std::string, int> values;
};
BOOST_DESCRIBE_STRUCT(DefaultBy, (), (option, values))

/// One option: a list of choices, a number from `min` to `max`, or both if it is a duration.
struct OptionSpec {
  static constexpr bool sparse = true;
  std::string id;
  std::string label;
  /// A heading for options that most players leave alone.
  std::string group{};
  std::vector<OptionChoice> choices{};
  std::string default_{};
  /// The default in a game between two people, if that is different.
  std::string default_for_two{};
  std::optional<int> min{};
  std::optional<int> max{};
  std::optional<DefaultBy> default_by{};
  /// Besides its choices it takes any time from `min` to `max` minutes, such as "36h".
  bool duration = false;
};
BOOST_DESCRIBE_STRUCT(OptionSpec, (),
                      (id, label, group, choices, default_, default_for_two, min, max, default_by,
                       duration))

/// Every option with its value, given or default, or the reason why one that was given is wrong.
Result<Options, std::string> settle_options(const std::vector<OptionSpec>& specs,
                                            const Options& given, bool two_people = false);

/// The settled options less those of a group that have their defaults, which are seldom of
/// interest.
Options notable_options(const std::vector<OptionSpec>& specs, const Options& settled);

}  // namespace sealed
