#include "games/louisbourg/computer/imagine.hpp"

#include <algorithm>

namespace sealed::louisbourg {
namespace {

/// Deals the enemy's face-down counters into the stacks that have been counted.
class Dealer {
 public:
  Dealer(const View& view, Campaign& campaign, Random& random)
      : view_(&view),
        scenario_(view.scenario),
        campaign_(&campaign),
        random_(&random),
        enemy_(enemy_of(view.side())),
        pack_(scenario_->army[enemy_] - view.lost - view.face_up) {}

  void deal() {
    const Intelligence& known = view_->known;
    for (const Place place : known.columns & view_->ground(enemy_)) {
      deal_one(place, scenario_->regiments);
      deal_one(place, scenario_->leaders);
    }
    // Counters that can be in only a few places go first, or the others might crowd them out.
    std::vector<Counter> order(pack_.begin(), pack_.end());
    random_->shuffle(order);
    std::ranges::stable_sort(order, {},
                             [&](Counter each) { return room_for(each, known.in_sight); });
    for (const Counter counter : order) place_anywhere(counter);
    for (const Place place : known.in_sight) {
      while (room_at(place) > 0 && !pack_.empty()) put(random_->pick(pack_), place);
    }
    campaign_->remove(pack_);
  }

 private:
  int room_at(Place place) const {
    return view_->known.counts[enemy_][place] - campaign_->stack(enemy_, place).size();
  }
  int room_at(Place place, Counter counter) const {
    return view_->known.ruled_out[place].contains(counter) ? 0 : std::max(0, room_at(place));
  }
  int room_for(Counter counter, Places places) const {
    int room = 0;
    for (const Place place : places) room += room_at(place, counter);
    return room;
  }

  void put(Counter counter, Place place) {
    pack_ -= counter;
    campaign_->stacks[place] |= counter;
  }

  void deal_one(Place place, Counters kind) {
    const Counters fitting = (pack_ & kind) - view_->known.ruled_out[place];
    if (!fitting.empty() && room_at(place) > 0) put(random_->pick(fitting), place);
  }

  /// Into a counted stack if one has room. Failing that, out of sight on the enemy's own ground.
  void place_anywhere(Counter counter) {
    const Places unseen = (view_->ground(enemy_) - view_->known.in_sight).where([&](Place place) {
      return view_->stack(place).empty();
    });
    const Places places = view_->known.in_sight | unseen;
    if (const int room = room_for(counter, places); room > 0) {
      int slot = random_->below(room);
      for (const Place place : places) {
        slot -= room_at(place, counter);
        if (slot < 0) return put(counter, place);
      }
    }
    if (unseen.empty()) return;
    const bool at_home = unseen.contains(scenario_->fortress) && random_->chance(60);
    if (!camp_ || enemy_ == garrison) camp_ = random_->pick(unseen);
    put(counter, at_home ? scenario_->fortress : *camp_);
  }

  const View* view_;
  const Scenario* scenario_;
  Campaign* campaign_;
  Random* random_;
  Side enemy_;
  Counters pack_;
  /// Where an army that has not been seen is supposed to be, all together.
  std::optional<Place> camp_;
};

void guess_figures(const View& view, Campaign& campaign) {
  campaign.figures = view.settings.full_strength;
  for (const Sighting& seen : view.known.sightings) {
    campaign.figures[seen.counter] = static_cast<std::int16_t>(seen.figures);
  }
  for (const Counter counter : view.face_up) campaign.figures[counter] = view.figures[counter];
  campaign.remove(view.lost);
}

/// A garrison that did not see the landing supposes a beach, and a road from it to each thing seen.
void guess_lodgement(const View& view, Campaign& campaign, Random& random) {
  const Scenario& scenario = *view.scenario;
  const Places unseen = scenario.everywhere - view.known.in_sight;
  const Places likely = scenario.beaches & (view.known.besieger_ground | unseen);
  campaign.beach = random.pick(likely.empty() ? scenario.beaches : likely);
  campaign.besieger_ground |= unseen & *campaign.beach;
  for (Place place : view.known.besieger_ground) {
    const ByPlace<std::uint8_t>& marches = scenario.marches_between[besieger][*campaign.beach];
    while (marches[place] > 0) {
      place = scenario.ways[besieger][place]
                  .where([&](Place next) { return marches[next] < marches[place]; })
                  .front();
      campaign.besieger_ground |= unseen & place;
    }
  }
}

void guess_turn_in_hand(const View& view, Campaign& campaign, Random& random) {
  const Side enemy = enemy_of(view.side());
  campaign.marching[view.side()] = view.marching;
  for (const Mark& mark : view.known.marks) {
    if (mark.kind == MarkKind::gallery) campaign.siege_work = {false, mark.to.value()};
    if (mark.kind == MarkKind::assault) campaign.siege_work = {true, mark.from.value()};
    const bool crossed = !view.contacts.empty() && view.contacts.front().crossed;
    if (mark.kind != MarkKind::move || mark.side != enemy || !crossed) continue;
    Counters& marching = campaign.marching[enemy] = campaign.stack(enemy, mark.from.value());
    while (marching.size() > mark.count) marching -= random.pick(marching);
  }
}

}  // namespace

Campaign imagine(const View& view, Random& random) {
  const Scenario& scenario = *view.scenario;
  Campaign campaign;
  campaign.scenario = &scenario;
  campaign.settings = view.settings;
  campaign.settings.tabletop = false;
  campaign.phase = view.phase;
  campaign.turn = view.turn;
  campaign.stacks = view.stacks;
  campaign.standing[view.side()] = view.standing;
  campaign.besieger_ground = view.known.besieger_ground;
  campaign.beach = view.known.beach;
  campaign.guns_taken = view.known.guns_taken;
  campaign.galleries = view.galleries;
  campaign.unused_guns = view.unused_guns.value_or(
      std::max(0, scenario.siege_guns + campaign.guns_taken.size() - total(view.galleries)));
  campaign.contacts = view.contacts;
  guess_figures(view, campaign);

  const bool landed = view.turn > 1 || view.phase == Phase::contacts;
  if (landed && !campaign.beach) guess_lodgement(view, campaign, random);
  if (landed || view.side() == besieger) {
    View supposed = view;
    supposed.known.besieger_ground = campaign.besieger_ground;
    Dealer(supposed, campaign, random).deal();
  }
  if (view.phase == Phase::contacts) guess_turn_in_hand(view, campaign, random);
  return campaign;
}

}  // namespace sealed::louisbourg
