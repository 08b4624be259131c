#include "library/trial.hpp"

#include <algorithm>
#include <utility>

#include "engine/computer/players.hpp"

namespace sealed {
Trial::Trial(SharedRuleset ruleset, int first, int count)
    : ruleset_(std::move(ruleset)), first_(first), count_(count) {
  for (const Side side : both_sides) results_.sides[side].name = ruleset_->info().sides[side].name;
}

void Trial::play_a_while() {
  constexpr int orders_at_a_time = 24;
  for (int orders = 0; orders < orders_at_a_time && !is_over(); ++orders) {
    const std::string secret = "trial/" + std::to_string(std::int64_t{first_} + results_.games);
    if (!match_) {
      Progress start;
      match_ = Match::begin(*ruleset_, *settle_options(ruleset_->info().options, {}),
                            seeded_dice(dice_seed(secret, "", "")), start);
    }
    Match& match = *match_;
    if (!match.outcome()) {
      const Side side = match.lacks(Side::first) ? Side::first : Side::second;
      Random random = private_stream(secret, match, side);
      if (!seal_text(match, side, computer_player(Effort::reflex)(match, side, random)).event)
        continue;
    }
    const std::vector<Trodden> lately = match.position().trodden();
    trodden_.resize(lately.size());
    std::ranges::transform(trodden_, lately, trodden_.begin(), std::ranges::max);
    if (!match.outcome()) continue;
    count_game(match);
    match_.reset();
  }
}

void Trial::count_game(const Match& match) {
  const Outcome outcome = match.outcome().value();
  ++results_.games;
  ++(outcome.winner ? results_.sides[*outcome.winner].wins[outcome.code] : results_.draws);
  results_.turns += match.position().turn();
  results_.places.resize(trodden_.size());
  for (std::size_t place = 0; place < trodden_.size(); ++place) {
    results_.places[place].visited += trodden_[place] != Trodden::no ? 1 : 0;
    results_.places[place].fought_over += trodden_[place] == Trodden::fought_over ? 1 : 0;
  }
  trodden_.clear();
}

}  // namespace sealed
