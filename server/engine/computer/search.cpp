#include "engine/computer/search.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace sealed {
namespace {

constexpr int whole = 1000;
constexpr std::size_t most_finalists = 3;
/// The enemy is supposed to act by habit this often, and otherwise to have guessed well.
constexpr int habit_percent = 60;
/// A cell of the table counts for half once it has had this many trials.
constexpr int trials_to_be_believed = 40;
/// A favour counts as if for this many trials before the first, so that a few unlucky ones do not
/// put a sensible choice out.
constexpr int head_start = 20;

struct Contender {
  std::size_t choice = 0;
  /// Over all its trials, and over those against each reply.
  std::int64_t total = 0;
  std::vector<std::int64_t> against;
};

/// One player of regret matching. It plays each choice in proportion to how much it wishes that it
/// had done so before.
class Learner {
 public:
  explicit Learner(std::size_t choices)
      : regrets_(choices), chances_(choices, whole / static_cast<int>(choices)) {}

  const std::vector<int>& chances() const { return chances_; }

  void learn(const std::vector<std::int64_t>& gains) {
    const std::int64_t expected =
        std::inner_product(gains.begin(), gains.end(), chances_.begin(), std::int64_t{0}) /
        std::reduce(chances_.begin(), chances_.end());
    for (std::size_t i = 0; i < gains.size(); ++i)
      regrets_[i] = std::max<std::int64_t>(0, regrets_[i] + gains[i] - expected);
    const std::int64_t all = std::reduce(regrets_.begin(), regrets_.end());
    for (std::size_t i = 0; i < gains.size() && all > 0; ++i)
      chances_[i] = static_cast<int>(regrets_[i] * whole / all);
  }

 private:
  std::vector<std::int64_t> regrets_;
  std::vector<int> chances_;
};

class Searcher {
 public:
  Searcher(const Dilemma& dilemma, Random& random) : dilemma_(&dilemma), luck_(random.scratch()) {
    for (std::size_t choice = 0; choice < dilemma.favours.size(); ++choice)
      field_.push_back({choice, 0, std::vector<std::int64_t>(dilemma.replies)});
  }

  /// Successive halving: each round has an equal share of the trials, and drops the worse half.
  void narrow() {
    const bool mixes = dilemma_->replies > 1 || dilemma_->most_percent < 100;
    const std::size_t finalists = mixes ? most_finalists : 2;
    const auto rounds = 1 + static_cast<int>(std::bit_width((field_.size() - 1) / finalists));
    for (int round = 0; round < rounds; ++round) {
      field_.resize(round == 0 ? field_.size() : std::max(finalists, (field_.size() + 1) / 2));
      const int states = dilemma_->trials / (rounds * static_cast<int>(field_.size()));
      for (int state = 0; state < std::max(1, states); ++state) try_all(round == 0 && rounds > 1);
      std::ranges::stable_sort(field_, std::greater{}, [&](const Contender& each) {
        return each.total + std::int64_t{head_start} * dilemma_->favours[each.choice];
      });
    }
  }

  std::size_t draw(Random& random) const {
    std::vector<int> chances = mixed_strategy(payoffs());
    // What is over the limit goes to the others, and more of it to the better.
    int& greatest = *std::ranges::max_element(chances);
    int over = std::max(0, greatest - dilemma_->most_percent * whole / 100);
    for (int& other : chances) {
      if (&other == &greatest) continue;
      const int share = over * 3 / 4;
      other += share;
      greatest -= share;
      over -= share;
    }
    const int drawn = random.below(std::reduce(chances.begin(), chances.end()));
    std::partial_sum(chances.begin(), chances.end(), chances.begin());
    return field_[static_cast<std::size_t>(std::ranges::upper_bound(chances, drawn) -
                                           chances.begin())]
        .choice;
  }

 private:
  /// The first round goes by the enemy's habit alone. After that every third state has one of his
  /// other replies.
  void try_all(bool is_first_round) {
    const std::size_t others = dilemma_->replies - 1;
    const std::size_t reply =
        others == 0 || is_first_round || states_ % 3 != 0 ? 0 : 1 + states_ / 3 % others;
    ++states_;
    ++tried_against_[reply];
    const Trial trial = dilemma_->imagine(luck_);
    const Random luck = luck_.scratch();
    for (Contender& each : field_) {
      const int score = dilemma_->favours[each.choice] + trial(each.choice, reply, luck);
      each.total += score;
      each.against[reply] += score;
    }
  }

  /// A cell with few trials is drawn towards its row's mean, or the enemy would seem to profit by
  /// what is only noise.
  Payoffs payoffs() const {
    Payoffs table;
    for (const Contender& each : field_) {
      const std::int64_t mean = each.total / static_cast<std::int64_t>(states_);
      const auto cell = [&](std::size_t reply) {
        return (each.against[reply] + mean * trials_to_be_believed) /
               (tried_against_[reply] + trials_to_be_believed);
      };
      std::vector<int>& row = table.emplace_back();
      for (std::size_t reply = 0; reply < dilemma_->replies; ++reply)
        row.push_back(static_cast<int>(
            (habit_percent * cell(0) + (100 - habit_percent) * cell(reply)) / 100));
    }
    return table;
  }

  const Dilemma* dilemma_;
  Random luck_;
  std::vector<Contender> field_;
  std::size_t states_ = 0;
  std::vector<int> tried_against_ = std::vector<int>(dilemma_->replies);
};

}  // namespace

std::vector<int> mixed_strategy(const Payoffs& payoffs) {
  constexpr int rounds = 200;
  const std::size_t choices = payoffs.size();
  const std::size_t replies = payoffs.at(0).size();
  Learner side(choices);
  Learner enemy(replies);
  std::vector<std::int64_t> played(choices);
  std::vector<std::int64_t> gains;
  for (int round = 1; round <= rounds; ++round) {
    gains.assign(choices, 0);
    for (std::size_t choice = 0; choice < choices; ++choice) {
      for (std::size_t reply = 0; reply < replies; ++reply)
        gains[choice] += std::int64_t{payoffs[choice][reply]} * enemy.chances()[reply];
    }
    side.learn(gains);
    gains.assign(replies, 0);
    for (std::size_t choice = 0; choice < choices; ++choice) {
      // It is the average of all rounds that is balanced, and the later ones count for more.
      played[choice] += std::int64_t{round} * side.chances()[choice];
      for (std::size_t reply = 0; reply < replies; ++reply)
        gains[reply] -= std::int64_t{payoffs[choice][reply]} * side.chances()[choice];
    }
    enemy.learn(gains);
  }
  const std::int64_t all = std::reduce(played.begin(), played.end());
  std::vector<int> chances(choices);
  std::ranges::transform(played, chances.begin(),
                         [&](std::int64_t each) { return static_cast<int>(each * whole / all); });
  return chances;
}

std::size_t search(const Dilemma& dilemma, Random& random) {
  if (dilemma.favours.size() == 1) return 0;
  Searcher searcher(dilemma, random);
  searcher.narrow();
  return searcher.draw(random);
}

}  // namespace sealed
