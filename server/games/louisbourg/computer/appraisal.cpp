#include "games/louisbourg/computer/appraisal.hpp"

#include <algorithm>

namespace sealed::louisbourg {
namespace {

constexpr int noise_percent = 20;
/// What a gallery adds to its defenders, who have no guns to sweep a ditch with.
constexpr int dug_in_percent = 150;

constexpr std::size_t shares = 128;

/// The chance in a hundred that an attack succeeds, by the attacker's share of all the figures. The
/// fourth power is fitted to quick battles.
constexpr auto odds_by_share = [] {
  const auto fourth = [](std::size_t x) { return x * x * x * x; };
  std::array<int, shares + 1> odds{};
  for (std::size_t share = 0; share <= shares; ++share)
    odds.at(share) =
        static_cast<int>(100 * fourth(share) / (fourth(share) + fourth(shares - share)));
  return odds;
}();

int odds_of(int attack, int defence) {
  if (attack == 0 || defence == 0) return attack > 0 ? 100 : 0;
  return odds_by_share[static_cast<unsigned>(attack) * unsigned{shares} /
                       static_cast<unsigned>(attack + defence)];
}

class Appraisal {
 public:
  Appraisal(const Campaign& campaign, Side side, const Doctrine& weights, Random& random)
      : weights_(&weights),
        campaign_(&campaign),
        scenario_(campaign.scenario),
        side_(side),
        temper_(side == besieger ? weights.besiegers : weights.garrisons),
        turns_left_(scenario_->turns - campaign.turn + 1),
        galleries_(total(campaign.galleries)),
        army_(strength(scenario_->army[side])),
        random_(&random) {
    const Counters enemy = scenario_->army[enemy_of(side)] - campaign.lost;
    const int sixteenths = 16 * strength(enemy) / std::max(1, enemy.size());
    for (const Place place : scenario_->everywhere) {
      const Counters own = campaign.stack(side, place);
      guards_[place] = strength(own);
      led_ |= own.meets(scenario_->leaders) ? place : Places{};
      const Counters stack = campaign.stacks[place] & enemy;
      if (stack.empty()) continue;
      against_[place] = sixteenths * stack.size() / 16;
      for (const Place near : scenario_->adjoining[place]) {
        threat_[near] = std::max(threat_[near], against_[place]);
      }
    }
  }

  Action choose() {
    if (side_ == besieger) {
      value_besieger_aims();
    } else {
      value_garrison_aims();
    }
    // A march can gain only the enemy's ground, or the safety of our own.
    for (const Place place : scenario_->everywhere) {
      risks_[place] = risk(place, guards_[place]);
      const int at_stake = campaign_->owner(place) == side_ ? risks_[place] : worth_[place];
      aims_ |= at_stake > 0 ? place : Places{};
      greatest_worth_ = std::max(greatest_worth_, at_stake + storm_);
    }
    if (side_ == besieger) offer_siege_work();
    for (const Place from : led_) offer_marches(from);
    return best_;
  }

 private:
  int strength(Counters counters) const { return total(campaign_->figures, counters); }
  int guns() const { return campaign_->unused_guns + galleries_; }

  bool is_closing() const {
    return turns_left_ <= closing_turns && galleries_ >= scenario_->galleries_to_win;
  }

  int odds(int attack, int defence, Place place) const {
    const int weight = (*scenario_)[place].works     ? temper_.works_defence
                       : campaign_->has_works(place) ? temper_.field_defence * dug_in_percent / 100
                                                     : temper_.field_defence;
    return odds_of(attack, defence * weight / 100);
  }
  int odds_of_storming(int figures) const {
    return odds(figures, against_[scenario_->fortress], scenario_->fortress);
  }

  /// What is likely to be lost at one of our places if it has this guard.
  int risk(Place place, int guard) const {
    if (threat_[place] == 0 || worth_[place] == 0) return 0;
    return worth_[place] * odds(threat_[place], guard, place) / 100;
  }

  template <class Candidate>
  void offer(int worth, const Candidate& candidate) {
    if (worth * (100 + noise_percent) <= best_worth_) return;
    worth *= 100 + random_->between(-noise_percent, noise_percent);
    if (worth <= best_worth_) return;
    best_worth_ = worth;
    best_ = candidate;
  }

  void add_worth(Places places, int worth) {
    for (const Place place : places) worth_[place] += worth;
  }

  void value_besieger_aims() {
    const Places theirs = campaign_->ground(garrison) - scenario_->fortress;
    const Places supplied = campaign_->supplied(besieger);
    const Place beach = campaign_->beach.value();
    if (guns() < scenario_->galleries_to_win)
      add_worth(scenario_->batteries - campaign_->guns_taken, weights_->needed_gun);
    if (campaign_->unused_guns > open_sites().size())
      add_worth(scenario_->gallery_sites & theirs, weights_->needed_site);
    add_worth(campaign_->ground(besieger) & beach, weights_->own_beach);
    int cut_off = 0;
    for (const Place place : campaign_->ground(besieger)) {
      worth_[place] += weights_->own_ground + (weights_->own_gallery +
                                               (is_closing() ? weights_->own_winning_gallery : 0)) *
                                                  campaign_->galleries[place];
      if (!supplied.contains(place)) cut_off += campaign_->regiments(besieger, place).size();
    }
    add_worth(supplied.empty() ? beach : scenario_->around(supplied) & theirs,
              weights_->regiment_cut_off * cut_off);
    if (guns() > 0) storm_ = odds_of_storming(army_) * weights_->massing_to_storm / 100;
    if (storm_ > 0) aims_ = scenario_->approaches;
  }

  void value_garrison_aims() {
    for (const Place place : campaign_->ground(besieger)) {
      worth_[place] = weights_->lost_ground +
                      (is_closing() ? weights_->winning_gallery
                                    : weights_->enemy_gallery +
                                          weights_->each_further_gallery * (galleries_ - 1)) *
                          campaign_->galleries[place] +
                      (place == campaign_->beach ? weights_->enemy_beach : 0);
    }
    add_worth(scenario_->batteries - campaign_->guns_taken,
              weights_->own_gun +
                  (guns() < scenario_->galleries_to_win ? weights_->gun_that_he_needs : 0));
    worth_[scenario_->fortress] = weights_->the_fortress;
    int& threat = threat_[scenario_->fortress] = 0;
    for (const Place start : scenario_->approaches) {
      const bool breached = campaign_->galleries[start] > 0;
      if (!breached && campaign_->unused_guns == 0) continue;
      const int at_hand = std::max(against_[start], threat_[start] * weights_->a_march_away / 100);
      threat = std::max(
          threat,
          at_hand * (breached ? weights_->with_a_gallery : weights_->with_only_a_gun) / 100);
    }
  }

  void offer_column(Counters column, Place from, int figures, int cost) {
    const ByPlace<int> pulls = pulls_from(from, figures);
    for (const Place to : scenario_->ways[side_][from]) {
      if (pulls[to] <= 0 || pulls[to] <= cost) continue;
      const int chance = odds(figures, against_[to], to);
      const int peril = turns_left_ > 1 ? (100 - chance) * temper_.defeat : 0;
      offer((pulls[to] * chance - peril) / 100 - cost, Move{column, from, to});
    }
  }

  /// Tries the stack with more and more of its regiments left behind.
  void offer_marches(Place from) {
    Counters column = campaign_->stack(side_, from);
    const int whole = guards_[from];
    int left = 0;
    int figures = whole;
    for (const Counter regiment : column & scenario_->regiments) {
      const int cost = risk(from, whole - figures) - risks_[from] + weights_->cost_of_a_march -
                       temper_.mass * figures / whole;
      if ((left < 2 || left % 2 == 1) &&
          (greatest_worth_ - cost) * (100 + noise_percent) > best_worth_)
        offer_column(column, from, figures, cost);
      figures -= campaign_->figures[regiment];
      if (threat_[from] == 0 && left > 0) return;
      column -= regiment;
      // A large guard keeps a leader, so that it can move again.
      const Counters leaders = column & scenario_->leaders;
      if (++left == 2 && leaders.size() > 1) column -= leaders.front();
    }
  }

  int gain_by_massing(Place from, Place aim, int figures) const {
    const bool arrives =
        scenario_->approaches.contains(aim) && !scenario_->approaches.contains(from);
    return arrives ? storm_ * figures / army_ : 0;
  }

  /// What a column can expect from reaching an aim.
  int gain_at(Place from, Place aim, int figures) const {
    const int guard = guards_[aim];
    return gain_by_massing(from, aim, figures) +
           (campaign_->owner(aim) != side_ ? worth_[aim] * odds(figures, against_[aim], aim) / 100
                                           : risks_[aim] - risk(aim, guard + figures));
  }

  /// The most that a column gains by going each way, less for each further march that it takes.
  ByPlace<int> pulls_from(Place from, int figures) const {
    ByPlace<int> pulls{};
    for (const Place aim : aims_ - from) {
      const int further = scenario_->marches_between[side_][from][aim] - 1;
      if (further >= turns_left_) continue;
      // The odds of the next battle are the caller's business.
      const int gain =
          further == 0 && campaign_->owner(aim) != side_
              ? worth_[aim] + gain_by_massing(from, aim, figures)
              : gain_at(from, aim, figures) * temper_.horizon / (temper_.horizon + 10 * further);
      if (gain <= 0) continue;
      for (const Place to : scenario_->first_steps[side_][from][aim])
        pulls[to] = std::max(pulls[to], gain);
    }
    return pulls;
  }

  Places open_sites() const {
    return (scenario_->gallery_sites & campaign_->besieger_ground).where([&](Place site) {
      return campaign_->galleries[site] < (*scenario_)[site].sites;
    });
  }

  void offer_siege_work() {
    for (const Place site : campaign_->unused_guns > 0 ? open_sites() : Places{}) {
      offer(weights_->digging + weights_->digging_late * campaign_->turn / scenario_->turns +
                weights_->digging_in_danger * odds(threat_[site], guards_[site], site) / 100 +
                (scenario_->approaches.contains(site) ? weights_->digging_before_the_walls : 0) +
                (scenario_->adjoining[site].contains(scenario_->fortress)
                     ? 0
                     : weights_->digging_out_of_reach) +
                weights_->digging_under_guard * guards_[site] / 100 +
                (guns() < scenario_->galleries_to_win ? weights_->digging_short_of_guns : 0) +
                (galleries_ >= scenario_->galleries_to_win ? weights_->digging_a_spare : 0),
            Gallery{site});
    }
    const bool desperate = guns() < scenario_->galleries_to_win && turns_left_ <= closing_turns;
    for (const Place from : scenario_->approaches) {
      const bool led = campaign_->stack(besieger, from).meets(scenario_->leaders);
      if (campaign_->galleries[from] == 0 || guards_[from] == 0 || !led) continue;
      offer(weights_->sure_assault * odds_of_storming(guards_[from]) / 100 +
                (desperate ? weights_->last_hope : weights_->needless_assault),
            Assault{from});
    }
  }

  const Doctrine* weights_;
  const Campaign* campaign_;
  const Scenario* scenario_;
  Side side_;
  Temper temper_;
  int turns_left_;
  int galleries_;
  int army_;
  /// The enemy's apparent strength at each place, and the most that he has next to it.
  ByPlace<int> against_{};
  ByPlace<int> threat_{};
  /// What it is worth to take each place, or to keep it.
  ByPlace<int> worth_{};
  Places aims_;
  ByPlace<int> guards_{};
  Places led_;
  ByPlace<int> risks_{};
  int greatest_worth_ = 0;
  /// The worth of having the whole army before the walls.
  int storm_ = 0;
  Random* random_;
  int best_worth_ = 0;
  Action best_ = Hold{};
};

}  // namespace

Action appraise_turn(const Campaign& campaign, Side side, const Doctrine& weights, Random& random) {
  return Appraisal(campaign, side, weights, random).choose();
}

int apparent_strength(const Campaign& campaign, Side side, Counters stack) {
  const Counters army = campaign.scenario->army[side] - campaign.lost;
  return army.empty() ? 0 : total(campaign.figures, army) * stack.size() / army.size();
}

}  // namespace sealed::louisbourg
