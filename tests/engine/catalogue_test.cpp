#include "cli/catalogue.hpp"

#include <gmock/gmock.h>

#include <future>

#include "engine/files/rules_data.hpp"
#include "engine/match/match.hpp"

namespace sealed {
namespace {

using testing::HasSubstr;

RulesetSpec siege_of(int regiment) {
  return {"louisbourg", 1,
          R"({"counters":[{"side":"french","strength":5,"name":"No. )" + std::to_string(regiment) +
              R"("}]})"};
}

/// Pushes whatever nobody holds out of the cache.
void make_many_others() {
  for (int number = 100; number < 120; ++number) ASSERT_TRUE(catalogue().make(siege_of(number)));
}

TEST(Catalogue, GivesOneRulesetForOneSpecOnAnyThread) {
  auto elsewhere = std::async(std::launch::async, [] { return *catalogue().make(siege_of(12)); });
  const SharedRuleset here = *catalogue().make(siege_of(12));
  EXPECT_EQ(elsewhere.get(), here);
  make_many_others();
  EXPECT_EQ(*catalogue().make(siege_of(12)), here);
  EXPECT_EQ(*catalogue().make({"louisbourg", 1}), *catalogue().find("Louisbourg", 1));
}

TEST(Catalogue, KeepsEachDefinitionsDataToItself) {
  const auto chart = [](const RulesetSpec& spec) {
    return (*catalogue().make(spec))->info().chart.text;
  };
  EXPECT_THAT(chart(siege_of(12)), HasSubstr("No. 12"));
  EXPECT_THAT(chart(siege_of(30)), HasSubstr("No. 30"));
  EXPECT_THAT(chart({"louisbourg", 1}), HasSubstr("Karrer"));
}

TEST(Catalogue, LetsGoOfARulesetOnlyWhenNothingMadeFromItIsLeft) {
  std::weak_ptr<const Ruleset> watched;
  std::shared_ptr<const Perspective> seen;
  {
    const SharedRuleset ruleset = *catalogue().make(siege_of(7));
    watched = ruleset;
    Progress start;
    seen =
        Match::begin(*ruleset, *settle_options(ruleset->info().options, {}), seeded_dice({}), start)
            .position()
            .seen_by(Viewer::second);
  }
  make_many_others();
  ASSERT_FALSE(watched.expired());
  EXPECT_EQ(seen->prompt().choices.at(0).verb, "deploy");
  seen.reset();
  EXPECT_TRUE(watched.expired());
}

TEST(Catalogue, SaysWhyItCannotMakeOne) {
  const auto refusal = [](const RulesetSpec& spec) { return catalogue().make(spec).error(); };
  EXPECT_THAT(refusal({"blenheim"}), HasSubstr("no rules for “blenheim”"));
  EXPECT_THAT(refusal({"montrose", 0}), HasSubstr("no version 0"));
  EXPECT_THAT(refusal({"montrose", 99}), HasSubstr("no version 99"));
  EXPECT_THAT(refusal({"montrose", 1, "{}"}), HasSubstr("takes no definition"));
  EXPECT_THAT(refusal({"louisbourg", 1, "{"}), HasSubstr("not valid JSON"));
  EXPECT_THAT(refusal({"louisbourg", 1, R"({"routes": []})"}), HasSubstr("has no “counters”"));
}

TEST(RulesData, LaysEachVersionsPatchOverTheOneBefore) {
  const std::array<EmbeddedFile, 3> files{{{"a.json", R"({"move":1,"fire":{"near":2,"far":3}})"},
                                           {"v2/a.json", R"({"fire":{"far":4}})"},
                                           {"v4/a.json", R"({"move":5})"}}};
  const auto as_of = [&](int version) {
    return RulesData({files}, version).read<RawJson>("a.json").text;
  };
  EXPECT_EQ(as_of(1), R"({"fire":{"far":3,"near":2},"move":1})");
  EXPECT_EQ(as_of(3), R"({"fire":{"far":4,"near":2},"move":1})");
  EXPECT_EQ(as_of(4), R"({"fire":{"far":4,"near":2},"move":5})");
}

}  // namespace
}  // namespace sealed
