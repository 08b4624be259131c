#include <gmock/gmock.h>

#include "games/louisbourg/rules.hpp"
#include "tests/support/files.hpp"

namespace sealed::louisbourg {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

auto loading_with(const std::string& old_text, const std::string& new_text) {
  std::string json =
      read_file(SEALED_TESTS_FOLDER "/../server/games/louisbourg/data/scenario.json");
  json.replace(json.find(old_text), old_text.size(), new_text);
  return [json] { return Scenario(from_json<ScenarioFile>(json)).turns; };
}

TEST(LouisbourgScenario, HasThePrintedLeaders) {
  const SiegeRules rules({"louisbourg"});
  std::vector<std::string> leaders;
  for (const Counter leader : rules.scenario().leaders) {
    const CounterInfo& info = rules.scenario()[leader];
    leaders.push_back(info.id + " " + std::to_string(info.rank.value()) + " " +
                      std::string(name_of(info.quality.value())));
  }
  EXPECT_THAT(leaders, ElementsAre("pepperrell 1 efficient", "vaughan 2 efficient",
                                   "titcomb 3 plodding", "du-chambon 1 plodding",
                                   "d-ailleboust 2 plodding", "beaubassin 3 efficient"));
}

TEST(LouisbourgScenario, AFaultInTheDataIsNamedOnLoading) {
  EXPECT_THAT(loading_with(R"("flat-point", "white-point"])", R"("flat-point", "whit-point"])"),
              ThrowsMessage<std::exception>(HasSubstr("whit-point is not a place")));
  EXPECT_THAT(loading_with(R"("id": "moulton")", R"("id": "waldo")"),
              ThrowsMessage<std::exception>(HasSubstr("waldo is listed twice")));
  EXPECT_THAT(loading_with(R"("fortress": true)", R"("fortres": true)"),
              ThrowsMessage<std::exception>(HasSubstr("Did you mean “fortress”")));
  EXPECT_THAT(loading_with("[10, 0, 0]", "[9, 0, 0]"),
              ThrowsMessage<std::exception>(HasSubstr("each face of a D10")));
}

}  // namespace
}  // namespace sealed::louisbourg
