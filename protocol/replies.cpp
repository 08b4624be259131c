#include "protocol/replies.hpp"

#include <fmt/core.h>

#include "base/json_writer.hpp"

namespace sealed {
namespace {

struct ScenarioEntry {
  std::string id;
  std::string title;
  std::string summary;
  std::vector<std::string> sides;
  std::vector<SideInfo> side_details;
  std::vector<OptionSpec> options;
  int rules_version = 0;
  /// The folder of the client's module that draws it, and the path of its rulebook.
  std::string board;
  std::string rulebook;
  /// The path of the picture that its map is drawn on.
  std::optional<std::string> picture;
};
BOOST_DESCRIBE_STRUCT(ScenarioEntry, (),
                      (id, title, summary, sides, side_details, options, rules_version, board,
                       rulebook, picture))

struct ScenarioDetail : ScenarioEntry {
  std::vector<Verb> verbs;
  std::map<std::string, std::string, std::less<>> names;
  RawJson chart;
  std::vector<Goal> goals;
  int newest_rules_version = 0;
  RawJson roster;
};
BOOST_DESCRIBE_STRUCT(ScenarioDetail, (ScenarioEntry),
                      (verbs, names, chart, goals, newest_rules_version, roster))

ScenarioEntry entry_for(const Ruleset& ruleset) {
  const RulesetInfo& info = ruleset.info();
  return {info.id,
          info.title,
          info.summary,
          {info.sides[Side::first].id, info.sides[Side::second].id},
          {info.sides.begin(), info.sides.end()},
          info.options,
          info.rules_version,
          info.board,
          info.rulebook.empty()
              ? fmt::format("rules/v{}/{}.html", info.rules_version, info.id)
              : fmt::format("api/v1/rulebooks/{}?rules_version={}", info.id, info.rules_version),
          ruleset.spec().picture ? std::optional("api/v1/pictures/" + info.id) : std::nullopt};
}

}  // namespace

RawJson acknowledge(const Ack& ack) { return {to_json(ack)}; }

std::string with_log(std::string_view view_json, const std::vector<LogLine>& log) {
  view_json.remove_suffix(1);
  const std::string lines = to_json(log);
  constexpr std::string_view label = R"(,"log":)";
  std::string message;
  message.reserve(view_json.size() + label.size() + lines.size() + 1);
  message.append(view_json).append(label).append(lines) += '}';
  return message;
}

RawJson scenario_list(const std::vector<SharedRuleset>& rulesets) {
  std::map<std::string, std::vector<ScenarioEntry>> list;
  for (const SharedRuleset& ruleset : rulesets) list["scenarios"].push_back(entry_for(*ruleset));
  return {to_json(list)};
}

RawJson scenario_detail(const Ruleset& ruleset, int newest_version) {
  return {to_json(ScenarioDetail{entry_for(ruleset), ruleset.glossary().verbs(),
                                 ruleset.glossary().names_by_id(), ruleset.info().chart,
                                 ruleset.info().goals, newest_version, ruleset.info().roster})};
}

}  // namespace sealed
