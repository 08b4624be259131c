#include <algorithm>
#include <numeric>

#include "engine/computer/search.hpp"
#include "games/montrose/computer.hpp"

// The computer as Montrose. It tries each march in many imagined campaigns, in which an army is
// only a number and a battle only a chance.

namespace sealed::montrose {
namespace {

/// For each march that it tries, on average.
constexpr IndexedArray<Effort, int, 3> imagined_campaigns{{2, 100, 700}};
constexpr int usual_power = 150;
constexpr int horse_to_fear_percent = 45;

int power_of(const Regiments& regiments) {
  constexpr IndexedArray<Grade, int, 4> by_grade{{13, 10, 8, 7}};
  int power = 0;
  for (const Regiment& regiment : regiments) {
    const int each = by_grade[regiment.grade];
    power += regiment.bases * (regiment.kind == Kind::guns ? 2 * each
                               : regiment.is_foot()        ? each
                                                           : each * 3 / 4);
  }
  return power;
}

/// In per cent, fitted to battles between two computer generals.
int chance_of_victory(int own, int enemy) {
  return std::clamp(60 + 125 * (own - enemy) / (own + enemy + 1), 3, 97);
}

/// What the hunters may do this turn.
enum class Hunting : std::uint8_t { follow_the_trail, wait, guess_right, head_him_off };
constexpr std::size_t ways_of_hunting = 4;

struct Pursuer {
  Square square;
  int power = usual_power;
};

/// The marches needed to take the towns that are left, for each set of those and each square.
class Tours {
 public:
  explicit Tours(const Scenario& scenario)
      : scenario_(&scenario), onward_(1U << scenario.map.objectives.size()) {
    const std::vector<Square>& towns = scenario.map.objectives;
    for (unsigned left = 0; left < onward_.size(); ++left) {
      for (std::size_t town = 0; town < towns.size(); ++town)
        onward_[left].push_back((left >> town & 1U) != 0 ? from(towns[town], left & ~(1U << town))
                                                         : 0);
    }
  }

  int from(Square square, unsigned left) const {
    const std::vector<Square>& towns = scenario_->map.objectives;
    int least = left == 0 ? 0 : 2 * last_turn;
    for (std::size_t town = 0; town < towns.size(); ++town) {
      if ((left >> town & 1U) != 0)
        least = std::min(least, scenario_->marches(square, towns[town]) + onward_[left][town]);
    }
    return least;
  }

 private:
  const Scenario* scenario_;
  std::vector<std::vector<int>> onward_;
};

class Daydream {
 public:
  /// He keeps out of the way until he has only `hurry` turns to spare.
  Daydream(const View& view, const Tours& tours, Random& random, int hurry, Hunting hunting)
      : scenario_(view.scenario),
        tours_(&tours),
        random_(&random),
        hurry_(hurry),
        hunting_(hunting),
        hunted_(view.standing.hunt),
        turn_(view.standing.turn),
        deck_(view.montrose.value().deck),
        foot_(view.montrose->place.foot()),
        known_(view.standing.taken.empty() ? view.scenario->map.start : view.standing.taken.back()),
        height_(static_cast<int>(view.montrose->place.route.size())),
        clans_(power_of({{Kind::highlanders, Grade::D,
                          bases_of(view.montrose->regiments, Kind::highlanders)}})),
        regulars_(power_of(view.montrose->regiments) - clans_) {
    for (std::size_t town = 0; town < towns().size(); ++town)
      left_ |= view.standing.is_taken(towns()[town]) ? 0 : 1U << town;
    for (const Army& army : view.armies)
      pursuers_.push_back({army.square, power_of(army.regiments)});
    if (hunted_) guess_at_pursuers(view);
  }

  /// Low ground, or for nothing the nearest mountain.
  using Step = std::optional<Square>;

  /// His rule of thumb: the shortest way round the towns, less the risk of a battle.
  Step choose() {
    const int spare = last_turn - turn_ - height_ - tours_->from(foot_, left_);
    const bool hurried = spare <= hurry_;
    Step best;
    int least = std::numeric_limits<int>::max();
    const auto weigh = [&](Step step) {
      int cost = (hurried ? 12 : 2) * (tours_->from(step.value_or(foot_), left_) + (step ? 0 : 1)) +
                 random_->below(4);
      for (const Pursuer& enemy : pursuers_) {
        const int risk = spare > 2 ? 100 - chance_of_victory(regulars_ + clans_, enemy.power) : 0;
        const int distance = step ? scenario_->marches(enemy.square, *step) : last_turn;
        // A hunter moves when he does, and so cannot catch him if he marches away.
        const bool escapes = hunted_ && distance > scenario_->marches(enemy.square, foot_);
        cost += distance <= 1 && !escapes ? risk : distance <= 2 ? risk / 8 : 0;
      }
      if (cost < least) std::tie(least, best) = std::pair(cost, step);
    };
    weigh(foot_);
    if (height_ > 0 || (!hurried && has_refuge())) weigh(std::nullopt);
    for (const Square next : scenario_->roads_from(foot_)) {
      if (height_ == 0) weigh(next);
    }
    return best;
  }

  void take(Step step) {
    if (lost_ || fought_ || left_ == 0) return;
    height_ = step ? std::max(0, height_ - 1) : std::max(1, height_);
    if (height_ > 0) return;
    foot_ = *step;
    if (const auto enemy = std::ranges::find(pursuers_, foot_, &Pursuer::square);
        enemy != pursuers_.end())
      fight(enemy);
    for (std::size_t town = 0; town < towns().size() && !lost_; ++town)
      left_ &= towns()[town] == foot_ ? ~(1U << town) : ~0U;
  }

  /// Plays to the end, once this turn's steps are taken, and says how well it went.
  int play_out() {
    while (!lost_ && left_ != 0 && turn_ + tours_->from(foot_, left_) <= last_turn + 2) {
      pursue();
      fought_ = false;
      if (++turn_ > last_turn) break;
      for (int steps = draw(); steps > 0; --steps) take(choose());
    }
    return left_ == 0 ? 1000 - turn_ : 2 * (last_turn - tours_->from(foot_, left_));
  }

 private:
  const std::vector<Square>& towns() const { return scenario_->map.objectives; }

  bool has_refuge() const {
    return std::ranges::any_of(all_directions, [&](Direction way) {
      return scenario_->map.is_mountain(next_to(foot_, way));
    });
  }

  void guess_at_pursuers(const View& view) {
    int armies = view.standing.first_armies;
    for (int turn = 1; turn <= turn_; ++turn) {
      if (view.montrose->cards.at(static_cast<std::size_t>(turn - 1)) == Card::levy)
        armies = std::min(most_armies, armies + 1);
      for (const Engagement& each : view.standing.engagements)
        armies -= each.turn == turn && each.winner == royalist ? 1 : 0;
    }
    const auto close_in = [&](Square square, int turns) {
      for (; turns > 0; --turns) {
        const Square next = step_towards(square, known_);
        if (steps_between(next, view.montrose->place.square) > range_of_sight[royalist])
          square = next;
      }
      pursuers_.push_back({square});
    };
    for (const Sighting& seen : view.sightings) {
      if (seen.in_sight && height_ == 0) known_ = foot_;
    }
    for (const Sighting& seen : view.sightings) close_in(seen.square, turn_ - seen.turn);
    for (int tries = 0; tries < 8 && std::ssize(pursuers_) < armies; ++tries) {
      const Square town = random_->pick(scenario_->map.towns);
      if (!view.standing.is_taken(town) &&
          steps_between(town, view.montrose->place.square) > range_of_sight[royalist])
        close_in(town, random_->below(turn_));
    }
  }

  bool is_free(Square square) const {
    return std::ranges::count(pursuers_, square, &Pursuer::square) == 0;
  }

  void fight(std::vector<Pursuer>::iterator enemy) {
    lost_ = !random_->chance(chance_of_victory(regulars_ + clans_, enemy->power));
    fought_ = true;
    pursuers_.erase(enemy);
    clans_ = 0;
    regulars_ -= regulars_ / 16;
  }

  Square step_towards(Square from, Square goal) {
    Square best = from;
    for (const Square next : scenario_->roads_from(from)) {
      const bool open = is_free(next) && (next != foot_ || height_ > 0 || !fought_);
      if (open && scenario_->marches(next, goal) < scenario_->marches(from, goal) &&
          (best == from || random_->chance(50)))
        best = next;
    }
    return best;
  }

  Square next_town() const {
    std::pair nearest(last_turn, start_);
    for (std::size_t town = 0; town < towns().size(); ++town) {
      if ((left_ >> town & 1U) != 0)
        nearest = std::min(nearest, {scenario_->marches(start_, towns()[town]), towns()[town]});
    }
    return nearest.second;
  }

  void pursue() {
    const Hunting hunting = std::exchange(hunting_, Hunting::follow_the_trail);
    for (Pursuer& enemy : pursuers_) {
      const Square goal = hunting == Hunting::wait           ? enemy.square
                          : hunting == Hunting::head_him_off ? next_town()
                          : hunting == Hunting::guess_right  ? start_
                          : hunted_                          ? known_
                                                             : foot_;
      enemy.square = step_towards(enemy.square, goal);
    }
    if (height_ > 0) return;
    for (const Pursuer& enemy : pursuers_)
      known_ = steps_between(enemy.square, foot_) <= range_of_sight[covenant] ? foot_ : known_;
    if (const auto enemy = std::ranges::find(pursuers_, foot_, &Pursuer::square);
        enemy != pursuers_.end())
      fight(enemy);
  }

  /// Returns the steps that the card allows.
  int draw() {
    constexpr Deck gains{{0, 0, 0, 32, -10, 24, 12, 0, 0, 0}};
    int place = random_->below(std::max(1, std::reduce(deck_.begin(), deck_.end())));
    auto card = Card::forced_march;
    while (card != Card::blank && (place -= deck_[card]) >= 0)
      card = static_cast<Card>(static_cast<int>(card) + 1);
    deck_[card] = std::max(0, deck_[card] - 1);
    regulars_ += gains[card];
    if (card == Card::highlanders) clans_ += power_of({{Kind::highlanders, Grade::D, 7}});
    if (card == Card::levy && std::ssize(pursuers_) < most_armies) {
      const Square town = random_->pick(scenario_->map.towns);
      if (is_free(town) && town != foot_) pursuers_.push_back({town});
    }
    return steps_allowed_by(card);
  }

  const Scenario* scenario_;
  const Tours* tours_;
  Random* random_;
  int hurry_;
  Hunting hunting_;
  bool hunted_;
  int turn_;
  Deck deck_;
  Square foot_;
  Square start_ = foot_;
  /// Where the hunters last had word of him.
  Square known_;
  int height_;
  int clans_;
  int regulars_;
  unsigned left_ = 0;
  std::vector<Pursuer> pursuers_;
  bool fought_ = false;
  bool lost_ = false;
};

/// Every march that is worth a thought. Going deeper into the mountains never is.
std::vector<std::vector<Square>> sensible_marches(const View& view) {
  const Map& map = view.scenario->map;
  std::vector<std::vector<Square>> marches{{}};
  const int longest = steps_allowed_by(view.montrose.value().card());
  for (std::size_t i = 0; i < marches.size() && std::ssize(marches[i]) < longest; ++i) {
    Whereabouts place = view.montrose->place;
    for (const Square step : marches[i]) place = place.after(map, step);
    bool has_refuge = false;
    for (const Square step : place.steps(map)) {
      const bool climbs = place.after(map, step).route.size() > place.route.size();
      if (climbs && (!place.route.empty() || std::exchange(has_refuge, true))) continue;
      marches.push_back(marches[i]);
      marches.back().push_back(step);
    }
  }
  return marches;
}

/// Pikes halve his foot's pace, so he takes them only against an enemy who is strong in horse.
bool wants_pikes(const View& view) {
  if (!view.may_take_pikes()) return false;
  const Square here = view.montrose.value().place.foot();
  int horse = 0;
  int all = 0;
  for (const Army& army : view.armies) {
    if (view.scenario->marches(army.square, here) > 2) continue;
    for (const Regiment& regiment : army.regiments) {
      horse += regiment.is_horse() ? regiment.bases : 0;
      all += regiment.bases;
    }
  }
  return 100 * horse > horse_to_fear_percent * all;
}

}  // namespace

Order computer_montrose(const View& view, Random& random, Effort effort) {
  const Map& map = view.scenario->map;
  const Tours tours(*view.scenario);
  const Whereabouts& place = view.montrose.value().place;
  const std::vector<std::vector<Square>> marches = sensible_marches(view);
  const std::vector hurries =
      effort == Effort::reflex ? std::vector{last_turn} : std::vector{last_turn, 10, 4};
  const auto trial = [&](std::size_t choice, std::size_t reply, Random luck) {
    Daydream dream(view, tours, luck, hurries[choice % hurries.size()],
                   static_cast<Hunting>(reply));
    for (const Square step : marches[choice / hurries.size()]) {
      const bool climbs =
          map.is_mountain(step) && (place.route.empty() || step != place.route.back());
      dream.take(climbs ? Daydream::Step() : map.is_low(step) ? step : place.foot());
    }
    return dream.play_out();
  };
  // The luck of a daydream places the armies that he cannot see, so there is no more to imagine.
  const std::size_t choices = marches.size() == 1 ? 1 : marches.size() * hurries.size();
  const Dilemma dilemma{.favours = std::vector<int>(choices),
                        .replies = view.standing.hunt ? ways_of_hunting : 1,
                        .imagine = [&](Random&) { return trial; },
                        .trials = imagined_campaigns[effort] * static_cast<int>(choices)};
  return {.steps = marches[search(dilemma, random) / hurries.size()],
          .takes_pikes = wants_pikes(view)};
}

}  // namespace sealed::montrose
