#include "games/campaign/rules/sight.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>

#include "base/text.hpp"
#include "games/campaign/rules/weighing.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

/// To one figure, and to the nearest five at best.
int roughly(int strength) {
  int unit = 5;
  for (int tens = 10; strength >= 5 * tens; tens *= 10) unit = tens;
  return strength == 0 ? 0 : std::max(unit, (strength + unit / 2) / unit * unit);
}

/// The places within sight of those of a side's troops and leaders that pass the test, in order.
template <class Test>
std::vector<Place> within_sight(const Campaign& campaign, Side side, Test test) {
  const Setting& setting = campaign.setting();
  std::map<int, std::vector<Place>, std::greater<>> eyes_by_range;
  for (const Counter counter : campaign.army(side).counters.numbers()) {
    const CounterInfo& info = campaign.army(side)[counter];
    const auto place = campaign.forces[side][counter].place;
    if (place && info.kind != Kind::decoy && test(info))
      eyes_by_range[std::max(0, info.sight + campaign.weather_in(setting).sight)].push_back(*place);
  }
  PlaceTable<bool> is_seen(setting.places.size());
  std::vector<Place> seen;
  for (const auto& [range, eyes] : eyes_by_range) {
    for (const Place eye : eyes) {
      if (std::exchange(is_seen.change(eye), true)) continue;
      seen.push_back(eye);
      if (range == 0) continue;
      std::vector<Place>& further = eyes_by_range[range - 1];
      for (const Exit& exit : setting.exits[eye]) further.push_back(exit.to);
    }
  }
  std::ranges::sort(seen);
  return seen;
}

/// All that there is to be seen of a side at a place.
struct SeenStack {
  int count = 0;
  std::optional<int> inside{};
  bool has_eyes = false;
  bool has_scout = false;
  Scouted exactly{};
};

using Stacks = std::map<Place, SeenStack>;

Stacks stacks_to_see(const Campaign& campaign, Side side) {
  Stacks stacks;
  for (const Counter counter : campaign.army(side).counters.numbers()) {
    const CounterInfo& info = campaign.army(side)[counter];
    const CounterState& state = campaign.forces[side][counter];
    if (!state.place) continue;
    SeenStack& stack = stacks[*state.place];
    ++stack.count;
    if (state.inside) stack.inside = stack.inside.value_or(0) + 1;
    stack.has_eyes = stack.has_eyes || info.kind != Kind::decoy;
    stack.has_scout = stack.has_scout || info.scout;
    ++stack.exactly.kinds[info.kind];
    stack.exactly.strength += state.strength;
  }
  return stacks;
}

/// One viewer's look round.
class Look {
 public:
  Look(Campaign& campaign, Viewer viewer, const BySide<Stacks>& stacks)
      : campaign_(&campaign),
        known_(&campaign.intelligence[viewer]),
        own_(side_of(viewer)),
        stacks_(&stacks) {}

  void note_the_owners() const {
    if (campaign_->setting().rules.fog != Fog::double_blind) {
      known_->owners = campaign_->owners;
      known_->watched = {.everywhere = true};
      return;
    }
    std::vector<Place> places = field_of([](const CounterInfo&) { return true; });
    const auto note_owner = [&](Place place) {
      known_->owners.set(place, campaign_->owners[place]);
    };
    std::ranges::for_each(places, note_owner);
    std::erase_if(places, [&](Place place) { return is_hidden(place); });
    for (const Contact& contact : campaign_->contacts) {
      note_owner(contact.place);
      const auto next = std::ranges::lower_bound(places, contact.place);
      if (next == places.end() || *next != contact.place) places.insert(next, contact.place);
    }
    known_->watched = {.places = std::move(places)};
  }

  void note_the_ground() const {
    const Setting& setting = campaign_->setting();
    for (const Place place : known_->ground.at_odds_with(setting, campaign_->ground)) {
      if (has_eyes_at(place)) {
        known_->ground.visit(setting, campaign_->ground, place);
      } else if (known_->watched.contains(place)) {
        known_->ground.look_at(setting, campaign_->ground, place);
      }
    }
  }

  void note_the_enemy() const {
    const std::vector<Place> scouted = field_of(std::mem_fn(&CounterInfo::scout));
    std::vector<Sighting> fresh;
    for (const Side side : both_sides) {
      if (side == own_) continue;
      for (const auto& [place, stack] : (*stacks_)[side]) {
        if (!known_->watched.contains(place)) continue;
        Sighting& sighting =
            fresh.emplace_back(Sighting{place, side, stack.count, campaign_->turn, true});
        sighting.inside = stack.inside;
        if (campaign_->setting().rules.fog == Fog::open) {
          sighting.scouted = stack.exactly;
        } else if (std::ranges::binary_search(scouted, place) && !is_hidden(place) &&
                   !stack.has_scout) {
          sighting.scouted = {stack.exactly.kinds, roughly(stack.exactly.strength)};
        }
      }
    }
    for (Sighting& old : known_->sightings) {
      old.in_sight = false;
      if (!known_->watched.contains(old.place)) fresh.push_back(old);
    }
    std::ranges::sort(fresh, {},
                      [](const Sighting& each) { return std::pair(each.place, each.side); });
    known_->sightings = std::move(fresh);
  }

 private:
  template <class Test>
  std::vector<Place> field_of(Test test) const {
    return own_ ? within_sight(*campaign_, *own_, test) : std::vector<Place>{};
  }

  bool has_eyes_at(Place place) const {
    return own_ && (*stacks_)[*own_].contains(place) && (*stacks_)[*own_].at(place).has_eyes;
  }
  bool is_hidden(Place place) const {
    return campaign_->setting()[place].hides && !has_eyes_at(place);
  }

  const Campaign* campaign_;
  Intelligence* known_;
  std::optional<Side> own_;
  const BySide<Stacks>* stacks_;
};

/// With no fog, every counter on the map lies face up.
void show_everything(Campaign& campaign) {
  for (const Side side : both_sides) {
    std::vector<Counter> on_the_map;
    for (const Counter counter : campaign.forces[side].counters.numbers()) {
      if (campaign.forces[side][counter].place) on_the_map.push_back(counter);
    }
    for (Shown& shown : campaign.shown[side]) shown.lost = true;
    turn_over(campaign, side, on_the_map);
  }
}

auto where_shown(Campaign& campaign, Side side, Counter counter) {
  return std::ranges::lower_bound(campaign.shown[side], counter, {}, &Shown::counter);
}

bool is_news(const Sighting& now, const Intelligence& before) {
  const auto there = std::ranges::equal_range(before.sightings, now.place, {}, &Sighting::place);
  const auto old = std::ranges::find(there, now.side, &Sighting::side);
  if (old == there.end()) return now.in_sight;
  if (!now.in_sight) return false;
  return !old->in_sight || old->count != now.count || (now.scouted && now.scouted != old->scouted);
}

void report_the_ground(const Arbiter& arbiter, Viewer viewer, const Ground& before) {
  const Setting& setting = arbiter.setting;
  const Intelligence& now = arbiter.campaign.intelligence[viewer];
  const auto own = side_of(viewer);
  std::vector<Route> bridges;
  std::ranges::set_symmetric_difference(before.cut, now.ground.cut, std::back_inserter(bridges));
  for (const Route route : bridges)
    arbiter.tell(viewer, LineKind::event, Weight::notable, "{} has been {}.",
                 capitalised(bridge_in_words(setting, route)),
                 now.ground.is_cut(route) ? "cut" : "repaired");
  for (const Marked& was : before.places) {
    const bool is_lost = was.depot && was.depot == own && now.owners[was.place] != own &&
                         now.ground[was.place].depot != own;
    if (is_lost)
      arbiter.tell(viewer, LineKind::event, Weight::setback, "The depot at {} has been destroyed.",
                   arbiter.name(was.place));
  }
}

}  // namespace

void look_around(Campaign& campaign) {
  const BySide<Stacks> stacks{
      {stacks_to_see(campaign, Side::first), stacks_to_see(campaign, Side::second)}};
  for (const Viewer viewer : fogged_viewers) {
    const Look look(campaign, viewer, stacks);
    look.note_the_owners();
    look.note_the_ground();
    look.note_the_enemy();
  }
  if (campaign.setting().rules.fog == Fog::open) show_everything(campaign);
}

void turn_over(Campaign& campaign, Side side, const std::vector<Counter>& counters) {
  for (const Counter counter : counters) {
    auto shown = where_shown(campaign, side, counter);
    if (shown == campaign.shown[side].end() || shown->counter != counter)
      shown = campaign.shown[side].emplace(shown);
    const CounterState& state = campaign.forces[side][counter];
    if (shown->turn != campaign.turn) *shown = {};
    *shown = {counter, state.place.value(), state.strength, campaign.turn,
              false,   shown->hungry,       shown->tired,   campaign.army(side)[counter].quality};
  }
}

void draw_up(Campaign& campaign, Side side, const std::vector<Counter>& counters) {
  turn_over(campaign, side, counters);
  for (const Counter counter : counters) {
    const CounterState& state = campaign.forces[side][counter];
    Shown& shown = *where_shown(campaign, side, counter);
    shown.hungry = state.hungry && campaign.army(side)[counter].rations;
    shown.tired = state.tired;
  }
}

void remove_in_sight(Campaign& campaign, Side side, const std::vector<Counter>& counters) {
  for (const Counter counter : counters) where_shown(campaign, side, counter)->lost = true;
  campaign.forces[side].remove(counters);
}

void take_in_sight(Campaign& campaign, Side side, Place place) {
  campaign.hand_over(place, side);
  for (Intelligence& known : campaign.intelligence) {
    known.owners.set(place, side);
    known.ground.look_at(campaign.setting(), campaign.ground, place);
  }
}

void see_leave(Campaign& campaign, Side side, Place from, std::optional<Place> to, int count) {
  for (const Viewer viewer : fogged_viewers) {
    if (viewer == viewer_of(side)) continue;
    std::vector<Sighting>& sightings = campaign.intelligence[viewer].sightings;
    const auto is_at = [side](Place place) {
      return
          [side, place](const Sighting& each) { return each.side == side && each.place == place; };
    };
    std::erase_if(sightings, is_at(from));
    if (!to || std::ranges::any_of(sightings, is_at(*to))) continue;
    sightings.insert(std::ranges::upper_bound(sightings, *to, {}, &Sighting::place),
                     {*to, side, count, campaign.turn});
  }
}

void spy_on(Campaign& campaign, Side side, Place place) {
  Intelligence& known = campaign.intelligence[viewer_of(side)];
  known.owners.set(place, campaign.owners[place]);
  known.ground.visit(campaign.setting(), campaign.ground, place);
  std::erase_if(known.sightings, [&](const Sighting& each) { return each.place == place; });
  const SeenStack stack = stacks_to_see(campaign, enemy_of(side))[place];
  if (stack.count == 0) return;
  known.sightings.insert(std::ranges::upper_bound(known.sightings, place, {}, &Sighting::place),
                         {place, enemy_of(side), stack.count, campaign.turn,
                          known.watched.contains(place), stack.exactly, stack.inside});
}

void report_sightings(const Arbiter& arbiter, Viewer viewer, const Intelligence& before) {
  if (!arbiter.is_heard()) return;
  const Intelligence& now = arbiter.campaign.intelligence[viewer];
  const auto own = side_of(viewer);
  const std::vector<Place> changed = now.owners.differences_from(before.owners);
  for (const Side side : both_sides) {
    std::vector<Place> taken;
    Weight weight = Weight::notable;
    for (const Place place : changed) {
      if (now.owners[place] != side || !arbiter.setting.matters(place)) continue;
      taken.push_back(place);
      if (own == enemy_of(side))
        weight =
            std::max(weight, weight_of_a_loss(arbiter.setting, *own, place, before.owners[place]));
    }
    if (!taken.empty())
      arbiter.tell(viewer, LineKind::event, weight, "The {} side now holds {}.", arbiter.name(side),
                   places_in_words(arbiter.setting, taken));
  }
  report_the_ground(arbiter, viewer, before.ground);
  for (const Sighting& sighting : now.sightings) {
    if (!is_news(sighting, before)) continue;
    const bool is_dire = own && threatens_capital(arbiter.setting, arbiter.force(*own), sighting);
    arbiter.tell(viewer, LineKind::event, is_dire ? Weight::disaster : Weight::notable,
                 "Seen at {}: the {} side, with {}.", arbiter.name(sighting.place),
                 arbiter.name(sighting.side), sighting_in_words(sighting));
  }
}

}  // namespace sealed::campaign
