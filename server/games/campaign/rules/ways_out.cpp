#include "games/campaign/rules/ways_out.hpp"

#include <algorithm>
#include <tuple>

#include "games/campaign/rules/transports.hpp"

namespace sealed::campaign {
namespace {

/// To an adjoining place, but not along a route that the enemy entered by, or into another contact.
std::vector<Exit> exits_from(const View& seen, const Contact& contact, Side side) {
  std::vector<Exit> exits = seen.setting->exits[contact.place];
  std::erase_if(exits, [&](const Exit& exit) {
    return !(*seen.setting)[exit.route].admits(side, {}) || seen.ground().is_cut(exit.route) ||
           includes(contact.entered_by[enemy_of(side)], exit.route) ||
           std::ranges::binary_search(seen.contacts, exit.to, {}, &Contact::place);
  });
  return exits;
}

/// The way that the stack came is the best, and after that whatever looks safest to its side.
auto rank_of(const Exit& exit, const View& seen, const std::vector<Counter>& stack) {
  const Setting& setting = *seen.setting;
  const Side side = seen.side();
  const auto owner = seen.intelligence.owners[exit.to];
  const auto came_this_way = [&](Counter each) { return seen.force()[each].came_by == exit.route; };
  return std::tuple(std::ranges::none_of(stack, came_this_way),
                    seen.sighting_at(exit.to, enemy_of(side)) != nullptr, owner == enemy_of(side),
                    owner != side, setting[side].way_home[exit.to], setting[exit.route].cost,
                    exit.route);
}

Obstacles obstacles_known_to(const View& seen) {
  const auto has_troops = [&seen](Place place) {
    const Sighting* enemy = seen.sighting_at(place, enemy_of(seen.side()));
    return enemy != nullptr && enemy->in_sight && enemy->scouted && enemy->may_be_troops() &&
           !enemy->inside;
  };
  return {has_troops, &seen.intelligence.owners};
}

bool may_have_troops_at(const View& seen, Side side, Place place) {
  if (side == seen.side()) return seen.force().strength_of(seen.force().stack_at(place)) > 0;
  const Sighting* sighting = seen.sighting_at(place, side);
  return !seen.intelligence.watched.contains(place) ||
         (sighting != nullptr && sighting->may_be_troops());
}

}  // namespace

WaysOut::WaysOut(const View& seen, const Contact& contact, std::vector<Counter> stack,
                 Obstacles obstacles, Leaving leaving)
    : seen_(&seen),
      contact_(&contact),
      obstacles_(std::move(obstacles)),
      leaving_(leaving),
      stack_(std::move(stack)),
      exits_(exits_from(seen, contact, seen.side())) {
  std::ranges::stable_partition(stack_,
                                [&](Counter each) { return is_troops(seen.army()[each].kind); });
  std::erase_if(exits_, [&](const Exit& exit) { return obstacles_.has_enemy_troops(exit.to); });
  std::ranges::sort(exits_, {}, [&](const Exit& exit) { return rank_of(exit, seen, stack_); });
}

WaysOut::WaysOut(const View& seen, const Contact& contact)
    : WaysOut(seen, contact, seen.force().outside_at(contact.place), obstacles_known_to(seen),
              Leaving::unfought) {}

bool WaysOut::admits(Counter counter, const Exit& exit) const {
  const CounterInfo& info = seen_->army()[counter];
  return info.speed > 0 && (*seen_->setting)[exit.route].admits(seen_->side(), Troops(info.kind));
}

std::optional<Exit> WaysOut::way_back(Counter counter) const {
  const CounterState& state = seen_->force()[counter];
  if (!state.is_newcomer || !state.came_by) return std::nullopt;
  const auto back = std::ranges::find(exits_, *state.came_by, &Exit::route);
  return back != exits_.end() && admits(counter, *back) ? std::optional(*back) : std::nullopt;
}

bool WaysOut::is_enemy_ground(Place place) const {
  return seen_->setting->amended.strict_retreats &&
         (*obstacles_.owners)[place] == enemy_of(seen_->side());
}

bool WaysOut::leads_past_the_enemy(const Exit& exit) const {
  const Setting& setting = *seen_->setting;
  const Side enemy = enemy_of(seen_->side());
  const Place post = contact_->place;
  // He guards his capital, or with none the rest of the ground that he began with.
  if (setting[enemy].capital || setting[post].owner != enemy) {
    const auto& costs =
        setting[enemy].capital ? setting[enemy].way_to_capital : setting[enemy].way_home;
    return costs[exit.to] < costs[post];
  }
  if (!to_his_home_) {
    std::vector<Place> rest = setting[enemy].homes;
    std::erase(rest, post);
    to_his_home_.emplace(setting, rest, Ways::Search{enemy});
  }
  return to_his_home_->cost_to(exit.to) < to_his_home_->cost_to(post);
}

bool WaysOut::is_free_to_take(Counter counter, const Exit& exit) const {
  if (!admits(counter, exit) || is_enemy_ground(exit.to) || includes(contact_->crowded, exit.route))
    return false;
  // Or else being cut off would open the very road that the enemy stands across.
  return leaving_ == Leaving::beaten || !seen_->force()[counter].is_newcomer ||
         !leads_past_the_enemy(exit);
}

bool WaysOut::goes_with_the_troops(Counter counter) const {
  const CounterInfo& info = seen_->army()[counter];
  return !is_troops(info.kind) && info.speed > 0 && is_troops(seen_->army()[stack_.at(0)].kind);
}

bool WaysOut::came_by_sea(Counter counter) const {
  const CounterState& state = seen_->force()[counter];
  const Kind kind = seen_->army()[counter].kind;
  return state.aboard || (is_land_troops(kind) && state.is_newcomer && state.came_by &&
                          !(*seen_->setting)[*state.came_by].for_.has(kind));
}

void WaysOut::embark(std::vector<Departure>& departures) const {
  const Army& army = seen_->army();
  std::vector<Counter> passengers = stack_;
  std::ranges::stable_partition(passengers, [&](Counter each) { return came_by_sea(each); });
  for (const Counter counter : passengers) {
    Departure& own = *std::ranges::find_if(
        departures, [&](const Departure& each) { return includes(each.counters, counter); });
    const auto ships = std::ranges::find_if(departures, [&](Departure each) {
      each.counters.push_back(counter);
      return each.exit && are_carried(army, seen_->force(), each.counters);
    });
    if ((own.exit && !came_by_sea(counter)) || ships == departures.end() ||
        army[counter].kind == Kind::ship || army[counter].speed == 0)
      continue;
    std::erase(own.counters, counter);
    ships->counters.push_back(counter);
  }
  std::erase_if(departures, [](const Departure& each) { return each.counters.empty(); });
}

std::vector<Place> WaysOut::places_behind() const {
  std::vector<Place> places;
  for (const Counter counter : stack_) {
    const auto back = way_back(counter);
    if (back && !includes(places, back->to)) places.push_back(back->to);
  }
  return places;
}

std::vector<Place> WaysOut::choices() const {
  std::vector<Place> places;
  for (const Exit& exit : exits_) {
    const auto can_choose_it = [&](Counter each) {
      return !goes_with_the_troops(each) && !way_back(each) && !came_by_sea(each) &&
             is_free_to_take(each, exit);
    };
    if (!includes(places, exit.to) && std::ranges::any_of(stack_, can_choose_it))
      places.push_back(exit.to);
  }
  return places;
}

std::vector<Departure> WaysOut::departures(std::optional<Place> wish) const {
  std::vector<Exit> exits = exits_;
  std::ranges::stable_partition(exits, [&](const Exit& exit) { return exit.to == wish; });
  std::vector<Departure> departures;
  for (const Counter counter : stack_) {
    std::optional<Exit> exit = way_back(counter);
    if (!exit && goes_with_the_troops(counter)) exit = departures.at(0).exit;
    const auto first = exit ? exits.end() : std::ranges::find_if(exits, [&](const Exit& each) {
      return is_free_to_take(counter, each);
    });
    if (first != exits.end()) exit = *first;
    auto party = std::ranges::find(departures, exit, &Departure::exit);
    if (party == departures.end()) party = departures.insert(party, {exit});
    party->counters.push_back(counter);
  }
  if (seen_->setting->uses.transports) embark(departures);
  return departures;
}

Result<std::vector<Place>, Pinned> known_retreats(const View& seen, const Contact& contact) {
  if (seen.force().debt_of(seen.force().outside_at(contact.place)) > 0) return Pinned::by_debt;
  const WaysOut ways(seen, contact);
  const std::vector<Departure> departures = ways.departures();
  if (std::ranges::any_of(departures, [](const Departure& each) { return !each.exit; }))
    return Pinned::by_enemy;
  std::vector<Place> places = ways.choices();
  if (places.empty()) places = ways.places_behind();
  // Troops that came by sea, and have lost their ships, take what road there is.
  if (places.empty()) places = {departures.at(0).exit.value().to};
  return places;
}

bool may_be_cut_off(const View& seen, const Contact& contact, Side side, Troops troops) {
  const Setting& setting = *seen.setting;
  std::vector<Exit> clear = exits_from(seen, contact, side);
  std::erase_if(clear, [&](const Exit& exit) {
    const bool is_his =
        setting.amended.strict_retreats && seen.intelligence.owners[exit.to] == enemy_of(side);
    return is_his || includes(contact.crowded, exit.route) ||
           may_have_troops_at(seen, enemy_of(side), exit.to);
  });
  return std::ranges::any_of(all_kinds, [&](Kind kind) {
    const auto takes_it = [&](const Exit& exit) { return setting[exit.route].for_.has(kind); };
    return troops.has(kind) && std::ranges::none_of(clear, takes_it);
  });
}

}  // namespace sealed::campaign
