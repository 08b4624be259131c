#include <algorithm>
#include <tuple>

#include "games/campaign/view.hpp"

namespace sealed::campaign {
namespace {

/// Changes one side's army in every way that leaves a viewer's knowledge true.
class Disguise {
 public:
  Disguise(Campaign& campaign, Side side, const Intelligence& known, Random& random)
      : campaign_(&campaign), side_(side), known_(&known), random_(&random) {}

  void redraw() {
    force().columns.clear();
    force().on_contact = random_->pick(standing_orders_);
    redraw_means();
    std::vector<Counter> face_down;
    for (const Counter counter : force().counters.numbers()) {
      CounterState& state = force()[counter];
      const CounterInfo& info = campaign_->army(side_)[counter];
      if (campaign_->setting().amended.standing_orders_by_counter && random_->chance(30))
        state.on_contact = random_->pick(standing_orders_);
      if (state.due_at) state.due_at = random_->pick(info.price ? places_ : info.at);
      if (state.place && !is_in_battle(counter)) redraw_condition(info, state);
      if (!state.place || is_face_up(*state.place) || is_in_battle(counter)) continue;
      if (state.strength > 0)
        state.strength = random_->between(1, state.aboard ? state.strength : info.strength);
      if (state.inside || state.aboard || info.carries > 0) continue;
      state.debt = random_->chance(10) ? 1 : 0;
      const Place elsewhere = random_->pick(places_);
      if (!is_watched(*state.place) && !is_watched(elsewhere)) {
        state.place = elsewhere;
        state.came_by.reset();
      }
      face_down.push_back(counter);
    }
    swap_places(face_down);
    for (const Counter counter : force().counters.numbers()) {
      if (force()[counter].place && random_->chance(20)) send_somewhere(counter);
    }
  }

 private:
  Force& force() const { return campaign_->forces[side_]; }

  bool is_watched(Place place) const { return known_->watched.contains(place); }

  void redraw_means() const {
    const Setting& setting = campaign_->setting();
    force().tasks.clear();
    force().reinforcements.clear();
    if (setting.has_money()) force().treasury = random_->between(0, 50);
    if (setting.rules.digging > 0) force().tasks.push_back({Job::dig, random_->pick(places_)});
    for (const Counter counter : force().counters.numbers()) {
      const CounterInfo& info = campaign_->army(side_)[counter];
      if (force()[counter].in_pool && random_->chance(30))
        force()[counter] = {.due_at = random_->pick(places_), .strength = info.strength};
    }
  }

  void redraw_condition(const CounterInfo& info, CounterState& state) const {
    const HouseRules& rules = campaign_->setting().rules;
    if (info.rations) state.want.eaten = random_->between(0, *info.rations);
    if (info.rations) state.hungry = random_->chance(30);
    if (rules.forced_march > 0) state.tired = random_->chance(30);
    if (rules.support) state.keeps_out = random_->chance(30);
  }

  bool is_in_battle(Counter counter) const {
    return std::ranges::any_of(campaign_->battles, [&](const Battle& battle) {
      return includes(battle.counters[side_], counter);
    });
  }

  bool is_face_up(Place place) const {
    const auto is_scouted = [&](const Sighting& each) { return each.in_sight && each.scouted; };
    return std::ranges::count(campaign_->battles, place, &Battle::place) > 0 ||
           std::ranges::any_of(
               std::ranges::equal_range(known_->sightings, place, {}, &Sighting::place),
               is_scouted);
  }

  void swap_places(const std::vector<Counter>& counters) const {
    for (const Counter counter : counters) {
      CounterState& one = force()[counter];
      CounterState& other = force()[random_->pick(counters)];
      std::swap(one.place, other.place);
      std::swap(one.arrived, other.arrived);
      std::swap(one.came_by, other.came_by);
      std::swap(one.is_newcomer, other.is_newcomer);
    }
  }

  void send_somewhere(Counter counter) const {
    const Setting& setting = campaign_->setting();
    const std::vector<Exit>& exits = setting.exits[force()[counter].place.value()];
    const CounterInfo& info = campaign_->army(side_)[counter];
    if (exits.empty() || info.speed == 0 || info.carries > 0) return;
    const Route route = random_->pick(exits).route;
    if (setting[route].admits(side_, campaign_->army(side_).troops_among({counter})))
      force().columns.push_back({{counter}, {route}});
  }

  Campaign* campaign_;
  Side side_;
  const Intelligence* known_;
  Random* random_;
  std::vector<Place> places_ = campaign_->setting().places.list_of_numbers();
  std::vector<OnContact> standing_orders_ = standing_orders_in(campaign_->setting());
};

void redraw_ground(Campaign& campaign, Viewer viewer, Random& random) {
  const Setting& setting = campaign.setting();
  const Watched& watched = campaign.intelligence[viewer].watched;
  const auto own = side_of(viewer);
  for (const Place place : setting.places.numbers()) {
    const PlaceInfo& info = setting[place];
    Marked marked = campaign.ground[place];
    if (!watched.contains(place)) {
      if (setting.rules.digging > 0) marked.dug = random.between(0, 1);
      if (setting.rules.new_depots > 0 && random.chance(30)) marked.depot = campaign.owners[place];
    }
    if (info.forage + info.fort > 0 && (!own || campaign.forces[*own].stack_at(place).empty())) {
      marked.foraged = random.between(0, info.forage);
      marked.consumed = random.between(0, info.fort);
    }
    campaign.ground.set(marked);
  }
  for (const Route route : setting.routes.numbers()) {
    const auto [one, other] = setting[route].between;
    if (setting[route].bridge && !watched.contains(one) && !watched.contains(other))
      campaign.ground.set_cut(route, random.chance(50));
  }
}

/// The deck, and all that has come of any event that the viewer is not told of.
void redraw_events(Campaign& campaign, Viewer viewer, Random& random) {
  const std::vector<CampaignEvent>& events = campaign.definition->events;
  for (std::size_t each = 0; each < events.size(); ++each) {
    Happening& so_far = campaign.happenings[each];
    so_far.drawn = random.between(0, events[each].cards);
    if (events[each].readers.includes(viewer)) continue;
    so_far.last_turn = random.between(0, std::max(0, campaign.turn - 1));
    so_far.times = std::min(so_far.last_turn, 1);
  }
  std::erase_if(campaign.cards, [&](const Card& card) {
    return !events.at(static_cast<std::size_t>(card.event)).readers.includes(viewer);
  });
  for (Card& card : campaign.cards)
    std::erase_if(card.effects, [&](const Told& told) { return !told.audience.includes(viewer); });
}

}  // namespace

void redraw_secrets(Campaign& campaign, Viewer viewer, Random& random) {
  const Intelligence& known = campaign.intelligence[viewer];
  for (const Side side : both_sides) {
    if (viewer == viewer_of(side)) continue;
    Disguise(campaign, side, known, random).redraw();
    if (campaign.setting().rules.fog == Fog::double_blind && !campaign.finish)
      ++campaign.awards[side];
    campaign.intelligence[viewer_of(side)].sightings.clear();
    campaign.intelligence[viewer_of(side)].ground = {};
  }
  std::erase_if(campaign.marks, [&](const Mark& mark) { return !mark.audience.includes(viewer); });
  for (Mark& mark : campaign.marks) {
    if (!mark.side || viewer != viewer_of(*mark.side)) mark.counters.clear();
  }
  for (const Place place : campaign.setting().places.numbers()) {
    if (!known.watched.contains(place) && random.chance(10))
      campaign.owners.set(place, random.pick(both_sides));
  }
  redraw_ground(campaign, viewer, random);
  redraw_events(campaign, viewer, random);
}

}  // namespace sealed::campaign
