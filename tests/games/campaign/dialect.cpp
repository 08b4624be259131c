#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "tests/support/rule_case.hpp"

namespace sealed {
namespace {

using nlohmann::json;

json& entry_with(json& list, const json& identity) {
  for (json& entry : list) {
    if (std::ranges::all_of(identity.items(),
                            [&](const auto& field) { return entry[field.key()] == field.value(); }))
      return entry;
  }
  return list.emplace_back(identity);
}

json fields_in(const std::string& text) {
  json fields = json::object();
  for (const std::string& field : split_list(text)) {
    const auto space = field.find(' ');
    const std::string value = space == std::string::npos ? "true" : field.substr(space + 1);
    const std::vector<std::string> choices = split_list(value, " or ");
    fields[field.substr(0, space)] = choices.size() > 1    ? json(choices)
                                     : json::accept(value) ? json::parse(value)
                                                           : json(value);
  }
  return fields;
}

void add_line_to(json& file, const std::string& line) {
  const std::vector<std::string> parts = split_list(line, ": ");
  const std::string word = parts[0].substr(0, parts[0].find(' '));
  const std::string name = parts[0].substr(std::min(parts[0].size(), word.size() + 1));
  if (word == "when" || word == "do")
    return entry_with(file["events"], {{"name", name}})[word].push_back(parts.at(1));
  const json fields = fields_in(parts.size() > 1 ? parts[1] : "");
  if (word == "campaign") return file.update(fields);
  if (word == "rules") return file["rules"].update(fields);
  if (word == "red" || word == "blue")
    return entry_with(file["counters"], {{"side", word}, {"name", name}}).update(fields);
  if (word != "road")
    return entry_with(file[word == "weather" ? word : word + 's'], {{"name", name}}).update(fields);
  const std::vector<std::string> places = split_list(name, "-");
  for (std::size_t i = 0; i < places.size(); ++i) {
    entry_with(file["places"], {{"name", places[i]}});
    if (i > 0)
      entry_with(file["routes"], {{"between", json::array({places[i - 1], places[i]})}})
          .update(fields);
  }
}

std::string text_in(const json& value) {
  return value.is_string() ? capitalised(value.get<std::string>()) : value.dump();
}

std::string condition_of(const json& counter) {
  std::string words;
  if (counter.contains("rations")) words += " with " + counter["rations"].dump();
  for (const char* state : {"hungry", "tired", "inside", "aboard"}) {
    if (counter.contains(state)) words += fmt::format(" {}", state);
  }
  return words;
}

class CampaignDialect final : public CaseDialect {
 public:
  SharedRuleset define(int version, const std::vector<std::string>& given) const override {
    json file = json::parse(
        R"({"title": "A case", "turns": 9, "rules": {}, "sides": [{"name": "Red"}, {"name": "Blue"}]})");
    for (const std::string& line : given) add_line_to(file, line);
    const auto ruleset = catalogue().make({"case", version, file.dump(), campaign_rules});
    if (!ruleset) throw std::runtime_error(ruleset.error());
    return *ruleset;
  }

  std::unique_ptr<Position> arrange(const Ruleset& /*ruleset*/, std::unique_ptr<Position> start,
                                    const std::vector<std::string>& /*given*/) const override {
    return start;
  }

  std::string answer(const Position& position, const std::string& question) const override {
    const bool is_red = question.find("red") != std::string::npos;
    const Viewer viewer = question == "owners" ? Viewer::all_seeing
                          : is_red             ? Viewer::first
                                               : Viewer::second;
    const json board = json::parse(position.seen_by(viewer)->board().text);
    std::vector<std::string> items;
    if (question.ends_with(" treasury")) return board["treasury"].dump();
    if (question.starts_with("owners")) {
      for (const auto& [place, owner] : board["owners"].items()) {
        if (!owner.is_null()) items.push_back(capitalised(place) + ' ' + owner.get<std::string>());
      }
    } else if (question.ends_with(" has")) {
      for (const json& each : board["counters"]) {
        items.push_back(fmt::format("{}{} at {}{}", text_in(each["name"]),
                                    each["strength"] == 0 ? "" : ' ' + text_in(each["strength"]),
                                    text_in(each["place"]), condition_of(each)));
      }
    } else if (question.ends_with(" knows")) {
      for (const json& each : board["enemy"])
        items.push_back(fmt::format("{} at {} on turn {}", text_in(each["count"]),
                                    text_in(each["place"]), text_in(each["turn"])));
    } else if (question.ends_with(" marches")) {
      for (const json& each : board["marches"]) {
        items.push_back(fmt::format("{} to {} on turn {}", text_in(each["counters"][0]),
                                    text_in(each["path"].back()), text_in(each["turns"].back())));
      }
    } else if (question.ends_with(" scores")) {
      return fmt::format("red {}, blue {}", text_in(board["score"]["red"]),
                         text_in(board["score"]["blue"]));
    } else {
      throw std::runtime_error("no such question: " + question);
    }
    return items.empty() ? "none" : fmt::format("{}", fmt::join(items, ", "));
  }
};

const bool campaign_cases =
    register_rule_cases(campaign_rules, std::make_shared<CampaignDialect>());

}  // namespace
}  // namespace sealed
