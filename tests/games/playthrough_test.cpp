// What a release did, every later one must do. scripts/store-playthroughs.js made these with the
// binary of the release that first had each rules version.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "base/json_reader.hpp"
#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "engine/match/record.hpp"
#include "tests/support/features.hpp"
#include "tests/support/files.hpp"
#include "tests/support/twin.hpp"

namespace sealed {
namespace {

/// A board less any field that the release did not have.
nlohmann::json within(const nlohmann::json& shape, nlohmann::json value) {
  if (!value.is_structured()) return value;
  for (auto item = value.begin(); item != value.end();) {
    if (value.is_object() && !shape.contains(item.key())) {
      item = value.erase(item);
      continue;
    }
    *item = within(value.is_object() ? shape.at(item.key()) : shape, std::move(*item));
    ++item;
  }
  return value;
}

/// The digests of the boards that one viewer has been shown, leaving out any repeat of the last.
class BoardsShown {
 public:
  void add(const RawJson& board, const nlohmann::json& shape) {
    if (std::exchange(last_board_, board) == board) return;
    const std::string digest = sha256_hex(within(shape, nlohmann::json::parse(board.text)).dump());
    if (std::exchange(last_digest_, digest) != digest) digests.push_back(digest.substr(0, 4));
  }

  std::vector<std::string> digests;

 private:
  RawJson last_board_{""};
  std::string last_digest_;
};

/// Replays a playthrough, holds its boards to their digests, and gives what occurred in it.
Features check_playthrough(const Json& stored, const nlohmann::json& shape) {
  const auto record = verify_record(stored.find("record").value().text(), catalogue());
  if (!record) throw std::runtime_error(record.error());
  const Ruleset& ruleset = **catalogue().find(record->scenario, record->rules_version);
  const GameLog log = log_of(*record, ruleset);
  Features shown = features_of(ruleset, log.options);
  ByViewer<BoardsShown> boards{};
  replay(log, [&](std::size_t index, const Match& match, const Report& report) {
    shown.merge(features_of(match, log.events.at(index), report));
    for (const Viewer viewer : all_viewers)
      boards[viewer].add(match.position().seen_by(viewer)->board(), shape);
  });
  for (const Viewer viewer : all_viewers) {
    const std::string name = ruleset.info().name_for(viewer);
    const Json expected = stored.find("boards").value().find(name).value();
    EXPECT_THAT(boards[viewer].digests, testing::ElementsAreArray(split(expected.string(), " ")))
        << "as seen by " << name;
  }
  return shown;
}

class Playthroughs : public testing::TestWithParam<SharedRuleset> {};

TEST_P(Playthroughs, ReplayAsTheyWereReleasedAndShowAllThatCanOccur) {
  const RulesetInfo& info = GetParam()->info();
  auto files = test_files(fmt::format("stored/playthroughs/{}-{}", info.id, info.rules_version));
  const auto shape = nlohmann::json::parse(read_file(files.back()));
  files.pop_back();
  Features shown;
  for (const auto& file : files) {
    SCOPED_TRACE(file);
    shown.merge(check_playthrough(Json::parse(read_file(file)), shape));
  }
  EXPECT_THAT(shown, testing::ContainerEq(features_of(*GetParam())));
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Playthroughs, testing::ValuesIn(catalogue().every_version()),
                         test_name_for_game);

}  // namespace
}  // namespace sealed
