#include <gmock/gmock.h>

#include "cli/catalogue.hpp"
#include "engine/computer/players.hpp"
#include "tests/support/twin.hpp"

namespace sealed {
namespace {

/// The games that are built in and have battles on a table.
std::vector<SharedRuleset> fixed_tabletop_games() {
  std::vector<SharedRuleset> games = catalogue().every_version();
  std::erase_if(games, [](const SharedRuleset& game) {
    return !game->spec().definition.empty() ||
           std::ranges::count(game->info().options, "battles", &OptionSpec::id) == 0;
  });
  return games;
}

class EndingAtTheTable : public testing::TestWithParam<SharedRuleset> {};

TEST_P(EndingAtTheTable, IsForetoldToBothSidesWhetherTheyEnterAResultOrLeaveItToTheDice) {
  int foretold = 0;
  int unwarned = 0;
  for (int number = 0; number < std::max(games_to_play(400), 30) && !HasFailure(); ++number) {
    RandomGame played(*GetParam(), std::to_string(number), {{"battles", "tabletop"}});
    // Each side's last order, if the last that anybody gave was at the table, with its warning.
    BySide<std::optional<std::pair<std::string, std::string>>> last;
    const Player watched = [&](const Match& match, Headquarters hq, Random& random) {
      const bool is_random = match.at_table() || number % 2 == 0;
      std::string text =
          (is_random ? random_player() : computer_player(Effort::reflex))(match, hq, random);
      if (!match.at_table()) {
        last = {};
        return text;
      }
      last[side_of(hq)] = {text, match.remarks(hq, *match.check(hq, text)).ending};
      unwarned += last[side_of(hq)]->second.empty() ? 1 : 0;
      return text;
    };
    play_out(played.match, {{watched, watched}}, played.secret);
    for (const auto& order : last) {
      if (!order) continue;
      ++foretold;
      EXPECT_NE(order->second, "") << "game " << number << ", " << order->first << ": "
                                   << played.match.outcome().value().reason;
    }
  }
  EXPECT_GT(foretold, 0);
  EXPECT_GT(unwarned, 0) << "A warning that is always given tells nothing.";
  RecordProperty("foretold", foretold);
  RecordProperty("unwarned", unwarned);
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EndingAtTheTable, testing::ValuesIn(fixed_tabletop_games()),
                         test_name_for_game);

}  // namespace
}  // namespace sealed
