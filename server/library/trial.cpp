#include "library/trial.hpp"

#include <algorithm>
#include <ctime>

#include "engine/computer/players.hpp"

namespace sealed {
namespace {

/// Nothing is left sealed, so the match can be saved.
void play_to_the_next_reveal(Match& match, const std::string& secret) {
  while (!match.outcome()) {
    const Headquarters hq = match.first_lacking().value();
    Random random = private_stream(secret, match, hq);
    if (seal_text(match, hq, computer_player(Effort::reflex)(match, hq, random)).event) return;
  }
}

void count_game(TrialResults& results, const Match& match, const std::vector<Trodden>& trodden) {
  const Outcome outcome = match.outcome().value();
  ++results.games;
  ++(outcome.winner ? results.sides[*outcome.winner].wins[outcome.code] : results.draws);
  results.turns += match.position().turn();
  const auto turn = static_cast<std::size_t>(std::max(1, match.position().turn()));
  results.endings.resize(std::max(results.endings.size(), turn));
  ++results.endings[turn - 1];
  const std::vector<int> happenings = match.position().happenings();
  results.events.resize(happenings.size());
  for (std::size_t event = 0; event < happenings.size(); ++event) {
    results.events[event].games += happenings[event] > 0 ? 1 : 0;
    results.events[event].times += happenings[event];
  }
  results.places.resize(trodden.size());
  for (std::size_t place = 0; place < trodden.size(); ++place) {
    results.places[place].visited += trodden[place] != Trodden::no ? 1 : 0;
    results.places[place].fought_over += trodden[place] == Trodden::fought_over ? 1 : 0;
  }
}

}  // namespace

Result<Trial, Error> play_a_while(const Catalogue& catalogue, Trial trial) {
  const SharedRuleset rules = *catalogue.make(trial.rules);
  for (const Side side : both_sides)
    trial.results.sides[side].name = rules->info().sides[side].name;
  const std::clock_t enough = std::clock() + CLOCKS_PER_SEC / 2;
  while (!trial.is_over() && std::clock() < enough) {
    const std::string secret =
        "trial/" + std::to_string(std::int64_t{trial.first} + trial.results.games);
    const auto dice = seeded_dice(dice_seed(secret, "", ""));
    Progress start;
    Match match =
        trial.saved.empty()
            ? Match::begin(*rules, *settle_options(rules->info().options, {}), dice, start)
            : Match::load(*rules, dice, trial.saved);
    do {
      play_to_the_next_reveal(match, secret);
      const std::vector<Trodden> lately = match.position().trodden();
      trial.trodden.resize(lately.size());
      std::ranges::transform(trial.trodden, lately, trial.trodden.begin(), std::ranges::max);
    } while (!match.outcome() && std::clock() < enough);
    trial.saved = match.outcome() ? "" : match.save();
    if (match.outcome()) count_game(trial.results, match, std::exchange(trial.trodden, {}));
  }
  return trial;
}

}  // namespace sealed
