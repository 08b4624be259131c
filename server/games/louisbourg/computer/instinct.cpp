#include "games/louisbourg/computer/instinct.hpp"

#include <algorithm>

#include "games/louisbourg/contacts.hpp"

namespace sealed::louisbourg {
namespace {

/// Keeps the best of the actions offered to it, with a little noise so that play varies.
class Shortlist {
 public:
  explicit Shortlist(Random& random) : random_(&random) {}

  template <class Candidate>
  void offer(int worth, const Candidate& candidate) {
    if (worth <= 0 || worth * (100 + noise) <= best_worth_) return;
    worth *= 100 + random_->between(-noise, noise);
    if (worth <= best_worth_) return;
    best_worth_ = worth;
    best_ = candidate;
  }
  const Action& best() const { return best_; }

 private:
  static constexpr int noise = 25;
  Random* random_;
  int best_worth_ = 0;
  Action best_ = Hold{};
};

/// One side's reading of the map.
class Appraisal {
 public:
  Appraisal(const Campaign& campaign, Side side, Random& random)
      : campaign_(&campaign),
        scenario_(campaign.scenario),
        side_(side),
        enemy_(enemy_of(side)),
        turns_left_(scenario_->turns - campaign.turn + 1),
        shortlist_(random),
        random_(&random) {
    const Counters theirs = scenario_->army[enemy_] - campaign.lost;
    const int figures = total(campaign.figures, theirs);
    for (const Place place : scenario_->everywhere) {
      const int count = campaign.stack(enemy_, place).size();
      if (count > 0) against_[place] = figures * count / theirs.size();
    }
  }

  Action choose() {
    side_ == besieger ? value_besieger_aims() : value_garrison_aims();
    for (const Place from : scenario_->everywhere) {
      const Counters stack = campaign_->stack(side_, from);
      if (stack.meets(scenario_->leaders) && stack.meets(scenario_->regiments)) offer_marches(from);
    }
    if (side_ == besieger) offer_siege_work();
    return shortlist_.best();
  }

 private:
  int strength(Counters counters) const { return total(campaign_->figures, counters); }

  /// The chance in a hundred of taking a place, roughly.
  int odds(int attackers, Place place) const {
    if (against_[place] == 0) return 100;
    const PlaceInfo& info = (*scenario_)[place];
    const int weight = info.works ? 22 : 11;
    const int defence = against_[place] * weight / 10 + 1;
    return 100 * attackers * attackers / (attackers * attackers + defence * defence);
  }

  int guns_in_hand() const { return campaign_->unused_guns + total(campaign_->galleries); }

  void value_besieger_aims() {
    const Places enemy_ground = campaign_->ground(garrison);
    const Places supplied = campaign_->supplied(besieger);
    const Place beach = campaign_->beach.value();
    if (guns_in_hand() < scenario_->galleries_to_win) {
      for (const Place gun : scenario_->batteries - campaign_->guns_taken) prize_[gun] += 100;
    }
    if (campaign_->unused_guns > 0 && open_sites().empty()) {
      for (const Place site : scenario_->gallery_sites& enemy_ground) prize_[site] += 60;
    }
    int cut_off = 0;
    for (const Place place : campaign_->ground(besieger) - supplied) {
      cut_off += campaign_->regiments(besieger, place).size();
    }
    if (cut_off > 0) {
      const Places gaps = supplied.empty() ? beach : scenario_->around(supplied) & enemy_ground;
      for (const Place gap : gaps - scenario_->fortress) prize_[gap] += 22 * cut_off;
    }
    for (const Place place : campaign_->ground(besieger)) {
      const int guard = strength(campaign_->stack(besieger, place));
      const bool exposed = campaign_->galleries[place] > 0 && guard < threat_to(place);
      if (exposed) prize_[place] += 35 * campaign_->galleries[place];
    }
    // With too few guns to be had, or a weak garrison, the way to win is over the wall.
    const int army = strength(scenario_->army[besieger]);
    const int hope = odds(army * 3 / 4, scenario_->fortress);
    for (const Place start : scenario_->approaches) {
      if (hope > 50 && guns_in_hand() > 0) prize_[start] += hope - 30;
    }
  }

  void value_garrison_aims() {
    const bool closing =
        turns_left_ <= 4 && total(campaign_->galleries) >= scenario_->galleries_to_win;
    for (const Place place : campaign_->ground(besieger)) {
      prize_[place] += 12 + (closing ? 300 : 90) * campaign_->galleries[place];
      if (place == campaign_->beach) prize_[place] += 45;
    }
    for (const Place place : campaign_->ground(garrison) - campaign_->supplied(garrison)) {
      if (campaign_->regiments(garrison, place).empty()) continue;
      for (const Place gap : scenario_->adjoining[place]) prize_[gap] += 15;
    }
    for (const Place gun : scenario_->batteries - campaign_->guns_taken) {
      if (threat_to(gun) > 0) prize_[gun] += 20;
    }
    const int inside = strength(campaign_->stack(garrison, scenario_->fortress));
    prize_[scenario_->fortress] = inside < garrison_needed() ? 200 : 5;
  }

  /// The figures that should stay in the fortress, given how soon it could be stormed.
  int garrison_needed() const {
    int needed = 0;
    for (const Place start : scenario_->approaches) {
      const int at_hand = std::max(against_[start], threat_to(start));
      if (campaign_->galleries[start] > 0) needed = std::max(needed, at_hand * 2 / 3);
      if (campaign_->unused_guns > 0) needed = std::max(needed, against_[start] / 3);
    }
    return needed;
  }

  int threat_to(Place place) const {
    int threat = 0;
    for (const Place near : scenario_->adjoining[place]) threat = std::max(threat, against_[near]);
    return threat;
  }

  /// The stack less the regiments that should stay to guard what it leaves.
  Counters column_from(Place from) const {
    int guard = 0;
    if (side_ == garrison) {
      if (from == scenario_->fortress) guard = garrison_needed();
    } else if (campaign_->galleries[from] > 0 ||
               (from == campaign_->beach && random_->chance(60))) {
      guard = std::max(1, threat_to(from) * 2 / 3 +
                              8 * campaign_->galleries[from] * campaign_->scale().multiple);
    } else if (scenario_->adjoining[from].contains(scenario_->fortress) && random_->chance(50)) {
      guard = 1;
    }
    Counters column = campaign_->stack(side_, from);
    for (const Counter regiment : column & scenario_->regiments) {
      if (guard <= 0) break;
      guard -= campaign_->figures[regiment];
      column -= regiment;
    }
    return column;
  }

  void offer_marches(Place from) {
    const Counters column = column_from(from);
    const int figures = strength(column);
    if (figures == 0) return;
    for (const Place to : scenario_->ways[side_][from]) {
      const int best = std::max(0, pull(to, from, figures) - prize_[from] / 2);
      const int first_step = odds(figures, to);
      if (first_step >= 35 || turns_left_ <= 2) {
        shortlist_.offer(best * first_step / 100, Move{column, from, to});
      }
    }
  }

  /// The worth of the best prize that lies this way, less for each further march.
  int pull(Place to, Place from, int figures) const {
    const auto& marches = scenario_->marches_between[side_];
    int best = 0;
    for (const Place aim : scenario_->everywhere) {
      const int further = marches[to][aim];
      if (prize_[aim] <= best || further >= marches[from][aim] || further >= turns_left_) continue;
      const int chance = aim == to ? 100 : odds(figures, aim);
      best = std::max(best, prize_[aim] * chance / 100 * 6 / (6 + further));
    }
    return best;
  }

  Places open_sites() const {
    return (scenario_->gallery_sites & campaign_->besieger_ground).where([&](Place site) {
      return campaign_->galleries[site] < (*scenario_)[site].sites;
    });
  }

  void offer_siege_work() {
    const bool enough = total(campaign_->galleries) >= scenario_->galleries_to_win;
    for (const Place site : campaign_->unused_guns > 0 ? open_sites() : Places{}) {
      const int guard = strength(campaign_->stack(besieger, site));
      const int safety =
          100 * (guard + 1) / (guard + threat_to(site) + 4 * campaign_->scale().multiple);
      shortlist_.offer(25 + safety / 2 + (scenario_->approaches.contains(site) ? prize_[site] : 0),
                       Gallery{site});
    }
    for (const Place from : scenario_->approaches) {
      const Counters stack = campaign_->stack(besieger, from);
      if (campaign_->galleries[from] == 0 || !stack.meets(scenario_->leaders)) continue;
      const int chance = odds(strength(stack), scenario_->fortress);
      const bool last_hope = !enough && turns_left_ <= 3;
      if (chance > 0 && (chance > 55 || last_hope))
        shortlist_.offer(2 * chance + 20, Assault{from});
    }
  }

  const Campaign* campaign_;
  const Scenario* scenario_;
  Side side_;
  Side enemy_;
  int turns_left_;
  /// The enemy's apparent strength, and the worth of getting a column there.
  ByPlace<int> against_{};
  ByPlace<int> prize_{};
  Shortlist shortlist_;
  Random* random_;
};

Action answer(const Campaign& campaign, const Contact& contact, Side side, Random& random) {
  const Scenario& scenario = *campaign.scenario;
  const Side enemy = enemy_of(side);
  const auto force = [&](Side whose) {
    return contact.crossed ? campaign.marching[whose] : campaign.stack(whose, contact.place);
  };
  if (may_stand(scenario, contact, side, force(side), campaign.marching[side])) {
    const int ours = total(campaign.figures, force(side));
    const int theirs = apparent_strength(campaign, enemy, force(enemy));
    const bool precious = campaign.galleries[contact.place] > 0 || campaign.turn == 1 ||
                          scenario[contact.place].works;
    if (ours * (precious ? 30 : 14) >= theirs * random.between(7, 13)) return Stand{};
  }
  if (contact.crossed) return Retreat{};
  const Places refuges = contact.refuges[side];
  const Place home = side == garrison ? scenario.fortress : campaign.beach.value();
  return Retreat{*std::ranges::min_element(
      refuges, {}, [&](Place place) { return scenario.marches_between[side][place][home]; })};
}

Place least_guarded_beach(const Campaign& campaign, Random& random) {
  std::vector<Place> beaches(campaign.scenario->beaches.begin(), campaign.scenario->beaches.end());
  random.shuffle(beaches);
  return std::ranges::min(beaches, {},
                          [&](Place beach) { return campaign.stacks[beach].size() / 2; });
}

}  // namespace

int apparent_strength(const Campaign& campaign, Side side, Counters stack) {
  const Counters army = campaign.scenario->army[side] - campaign.lost;
  return army.empty() ? 0 : total(campaign.figures, army) * stack.size() / army.size();
}

Action instinct(const Campaign& campaign, Side side, Random& random) {
  if (campaign.phase == Phase::deployment) return sensible_deployment(*campaign.scenario, random);
  if (const Contact* contact = question_for(campaign.contacts, side)) {
    return answer(campaign, *contact, side, random);
  }
  if (campaign.turn > 1) return Appraisal(campaign, side, random).choose();
  return side == besieger ? Action(Land{least_guarded_beach(campaign, random)}) : Hold{};
}

Deploy sensible_deployment(const Scenario& scenario, Random& random) {
  const Counters army = scenario.army[garrison];
  const Places outposts = scenario.beaches | scenario.batteries | scenario.approaches;
  Deploy deploy;
  Counters at_home = army;
  const auto post = [&](Counters kind, Place place) {
    if (!at_home.meets(kind)) return;
    const Counter counter = random.pick(at_home & kind);
    at_home -= counter;
    deploy.stacks[place] |= counter;
  };
  Places manned;
  for (int parties = random.between(1, 3); parties > 0; --parties) {
    const Place place = random.pick(random.chance(70) ? outposts : scenario.everywhere);
    manned |= place;
    if ((at_home & scenario.leaders).size() > 1 && random.chance(70)) post(scenario.leaders, place);
    for (int count = random.between(1, 2); count > 0; --count) post(scenario.regiments, place);
  }
  while (at_home.meets(scenario.decoys)) {
    post(scenario.decoys, random.pick(random.chance(50) ? manned : outposts));
  }
  return deploy;
}

}  // namespace sealed::louisbourg
