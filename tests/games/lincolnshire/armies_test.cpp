#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "games/lincolnshire/campaign.hpp"
#include "tests/support/every_roll.hpp"

namespace sealed::lincolnshire {
namespace {

using Chances = std::map<std::string, double>;

const Armies& built_in() {
  static const Scenario scenario(1);
  return scenario.armies;
}

Chances rolled(const std::string& list, Part part) {
  return over_every_roll([&](Resolution& resolution) {
    std::string names;
    for (const auto& regiment : roll_part(built_in(), built_in().list(list), part, resolution))
      names += regiment.troops.name + ";";
    return names;
  });
}

/// D3 + `extra` units: half of them `quota`, rounded up, and each of the rest by `each`.
Chances printed(int extra, const std::string& quota, const Chances& each) {
  Chances all;
  for (int count = extra + 1; count <= extra + 3; ++count) {
    Chances armies{{"", 1.0 / 3}};
    for (int unit = 0; unit < count; ++unit) {
      Chances longer;
      for (const auto& [names, chance] : armies) {
        for (const auto& [name, share] :
             !quota.empty() && 2 * unit < count ? Chances{{quota, 1}} : each)
          longer[names + name + ";"] += chance * share;
      }
      armies = longer;
    }
    all.merge(armies);
  }
  return all;
}

TEST(ForcesRandomiser, RollsTheEasternAssociationAsPrinted) {
  const Chances foot{{"Seasoned Foot", 0.5}, {"Trained Band Foot", 0.5}};
  expect_chances(
      rolled("eastern-association", Part::horse),
      printed(2, "",
              {{"Fairfax Horse", 1.0 / 3}, {"Ironsides", 1.0 / 3}, {"Harquebusiers", 1.0 / 3}}));
  expect_chances(rolled("eastern-association", Part::battalia), printed(1, "", foot));
  expect_chances(rolled("eastern-association", Part::commanded_shot), printed(-1, "", foot));
}

TEST(ForcesRandomiser, RollsNewcastleAsPrinted) {
  const Chances foot{
      {"Whitecoat Foot", 1.0 / 6}, {"Seasoned Foot", 2.0 / 6}, {"Trained Band Foot", 3.0 / 6}};
  expect_chances(rolled("newcastle", Part::horse),
                 printed(2, "Northern Horse", {{"Northern Horse", 0.5}, {"Harquebusiers", 0.5}}));
  expect_chances(rolled("newcastle", Part::battalia), printed(1, "Whitecoat Foot", foot));
  expect_chances(rolled("newcastle", Part::commanded_shot), printed(-1, "Whitecoat Foot", foot));
}

TEST(ForcesRandomiser, GivesEveryListHeavyAndLightGunsByTurns) {
  ASSERT_EQ(built_in().lists.size(), 11);
  for (const ArmyList& list : built_in().lists) {
    expect_chances(rolled(list.id, Part::artillery),
                   {{"Demiculverins;", 1.0 / 3},
                    {"Demiculverins;Falconets;", 1.0 / 3},
                    {"Demiculverins;Falconets;Demiculverins;", 1.0 / 3}});
  }
}

TEST(ForcesRandomiser, FillsTheQuotasOfTheOtherListsAndDrawsTheRestEvenly) {
  const auto check = [](const std::string& list, Part part, const std::string& quota,
                        const std::vector<std::string>& allowed) {
    SCOPED_TRACE(list);
    Chances each;
    for (const std::string& name : allowed) each[name] = 1.0 / static_cast<double>(allowed.size());
    expect_chances(rolled(list, part), printed(part == Part::horse ? 2 : 1, quota, each));
    if (part == Part::battalia)
      expect_chances(rolled(list, Part::commanded_shot), printed(-1, quota, each));
  };
  const std::string seasoned = "Seasoned Foot";
  const std::string bands = "Trained Band Foot";
  const std::string troopers = "Harquebusiers";
  check("edgehill", Part::horse, "Reiters", {"Reiters", troopers, "Dragoons"});
  check("edgehill", Part::battalia, "", {"London Trained Bands", bands});
  check("waller", Part::battalia, "", {"London Trained Bands", seasoned, bands});
  check("northern-association", Part::horse, "",
        {"Reiters", "Fairfax Horse", troopers, "Dragoons"});
  check("new-model", Part::horse, "Ironsides", {"Ironsides", troopers, "New Model Dragoons"});
  check("new-model", Part::battalia, "New Model Foot", {"New Model Foot", seasoned});
  for (const char* list : {"oxford", "oxford-reform"})
    check(list, Part::horse, "Cavaliers", {"Cavaliers", "Lifeguards", troopers, "Dragoons"});
  check("oxford", Part::battalia, "", {"Oxford Foot", bands});
  check("oxford-reform", Part::battalia, "Oxford Foot", {"Oxford Foot"});
  check("hopton", Part::battalia, "Cornish Foot", {"Cornish Foot", seasoned, bands});
  check("wales", Part::horse, "", {"Lifeguards", troopers, "Dragoons"});
  for (const char* list : {"hopton", "post-naseby"})
    check(list, Part::horse, "", {troopers, "Dragoons"});
  for (const char* list : {"northern-association", "wales", "post-naseby"})
    check(list, Part::battalia, "", {seasoned, bands});
}

TEST(ForcesRandomiser, GivesWallerHalfReitersAndAtMostOneUnitOfLobsters) {
  std::set<std::string> armies;
  for (const auto& [names, chance] : rolled("waller", Part::horse)) armies.insert(names);
  EXPECT_THAT(armies, testing::Each(testing::StartsWith("Reiters;Reiters;")));
  EXPECT_THAT(armies, testing::Each(testing::Not(testing::ContainsRegex("Lobsters.*Lobsters"))));
  EXPECT_THAT(armies, testing::IsSupersetOf({"Reiters;Reiters;Lobsters;Dragoons;",
                                             "Reiters;Reiters;Reiters;Harquebusiers;Lobsters;"}));
}

TEST(ForcesRandomiser, HasEveryPrintedProfileAndQuality) {
  std::map<std::string, std::vector<std::string>> by_profile;
  for (const TroopType& type : built_in().troops) {
    const pike::Profile profile = built_in().regiment(type.id).profile;
    by_profile[fmt::format("{} {} {}/{}/{}", name_of(profile.quality), name_of(profile.arm),
                           profile.strength, profile.move, profile.range)]
        .push_back(type.id);
    EXPECT_FALSE(type.note.empty());
  }
  const std::map<std::string, std::vector<std::string>> expected{
      {"average horse 3/3/0", {"harquebusiers"}},
      {"average horse 3/3/1", {"reiters"}},
      {"average horse 4/3/1", {"lobsters"}},
      {"elite horse 3/3/0",
       {"cavaliers", "lifeguards", "northern-horse", "fairfax-horse", "ironsides"}},
      {"average dragoons 2/2/2", {"dragoons", "new-model-dragoons"}},
      {"poor foot 4/1/2", {"trained-band-foot"}},
      {"average foot 4/1/2", {"seasoned-foot"}},
      {"elite foot 4/1/2",
       {"london-trained-bands", "new-model-foot", "oxford-foot", "cornish-foot", "whitecoat-foot"}},
      {"average gun 2/2/4", {"falconets"}},
      {"average gun 2/0/8", {"demiculverins"}}};
  EXPECT_EQ(by_profile, expected);
}

TEST(ForcesRandomiser, RefusesAListThatNamesNoTroops) {
  EXPECT_THROW(
      Armies::read(R"({"profiles": {}, "troops": [], "lists": [{"id": "a", "side": "b", "name": "c",
      "commander": "d", "horse": {"faces": ["unicorns"]}, "foot": {"faces": []}}]})"),
      std::invalid_argument);
}

}  // namespace
}  // namespace sealed::lincolnshire
