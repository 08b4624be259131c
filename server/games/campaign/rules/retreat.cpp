#include "games/campaign/rules/retreat.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "base/text.hpp"
#include "games/campaign/rules/sight.hpp"

namespace sealed::campaign {
namespace {

bool is_open_to(Kind kind, Side side, const RouteInfo& route) {
  Troops troops;
  troops.add(kind);
  return route.admits(side, troops);
}

/// To an adjoining place, but not along a route that the enemy entered by, or into another contact.
/// The way that it came is the best, and after that whatever looks safest to its side.
std::vector<Exit> exits_from(const View& seen, const Contact& contact,
                             const std::vector<Counter>& stack) {
  const Setting& setting = *seen.setting;
  const Side side = seen.side();
  const auto rank = [&](const Exit& exit) {
    const auto owner = seen.intelligence.owners[exit.to];
    const auto came_this_way = [&](Counter each) {
      return seen.force()[each].came_by == exit.route;
    };
    return std::tuple(std::ranges::none_of(stack, came_this_way),
                      seen.sighting_at(exit.to, enemy_of(side)) != nullptr, owner == enemy_of(side),
                      owner != side, setting[side].way_home[exit.to], setting[exit.route].cost,
                      exit.route);
  };
  std::vector<std::pair<decltype(rank(Exit{})), Exit>> ranked;
  for (const Exit& exit : setting.exits[contact.place]) {
    if (setting[exit.route].admits(side, {}) &&
        !includes(contact.entered_by[enemy_of(side)], exit.route) &&
        !std::ranges::binary_search(seen.contacts, exit.to, {}, &Contact::place))
      ranked.emplace_back(rank(exit), exit);
  }
  std::ranges::sort(ranked, {}, [](const auto& each) { return each.first; });
  std::vector<Exit> exits;
  exits.reserve(ranked.size());
  for (const auto& [its_rank, exit] : ranked) exits.push_back(exit);
  return exits;
}

}  // namespace

Result<std::vector<Place>, Pinned> known_retreats(const View& seen, const Contact& contact) {
  const std::vector<Counter> stack = seen.force().stack_at(contact.place);
  if (seen.force().debt_of(stack) > 0) return Pinned::by_debt;
  const Troops troops = seen.army().troops_among(stack);
  Troops able;
  std::vector<Place> places;
  for (const auto& [route, to] : exits_from(seen, contact, stack)) {
    const Sighting* enemy = seen.sighting_at(to, enemy_of(seen.side()));
    if (enemy != nullptr && enemy->in_sight && enemy->scouted && enemy->may_be_troops()) continue;
    bool is_of_use = troops.empty();
    for (const Kind kind : all_kinds) {
      if (!troops.has(kind) || !(*seen.setting)[route].for_.has(kind)) continue;
      able.add(kind);
      is_of_use = true;
    }
    if (is_of_use && !includes(places, to)) places.push_back(to);
  }
  if (places.empty() || !able.covers(troops)) return Pinned::by_enemy;
  return places;
}

Retreats::Retreats(const Umpire& umpire)
    : umpire_(&umpire),
      census_(census_of(umpire.campaign)),
      views_{{view_of(umpire.campaign, Viewer::first), view_of(umpire.campaign, Viewer::second)}} {}

/// Each kind of troops takes the first exit that is open to it, so ships and foot may part. The
/// rest go with the first troops.
std::vector<Retreats::Move> Retreats::moves_for(Side side, Place from,
                                                std::vector<Exit> exits) const {
  std::erase_if(exits,
                [&](const Exit& exit) { return census_[enemy_of(side)][exit.to].troops > 0; });
  const Army& army = umpire_->army(side);
  std::vector<Counter> stack = umpire_->force(side).stack_at(from);
  std::ranges::stable_partition(stack, [&](Counter each) { return is_troops(army[each].kind); });
  std::vector<Move> moves;
  for (const Counter counter : stack) {
    const Kind kind = army[counter].kind;
    const auto first = std::ranges::find_if(exits, [&](const Exit& exit) {
      return is_open_to(kind, side, umpire_->setting[exit.route]);
    });
    std::optional<Exit> exit = first == exits.end() ? std::nullopt : std::optional(*first);
    if (!is_troops(kind) && !moves.empty() && moves[0].exit) exit = moves[0].exit;
    auto move = std::ranges::find(moves, exit, &Move::exit);
    if (move == moves.end()) move = moves.insert(move, {side, from, exit});
    move->counters.push_back(counter);
  }
  return moves;
}

bool Retreats::give_way(Side side, const Contact& contact, std::optional<Place> wish) {
  const View& seen = views_[side];
  const auto known = known_retreats(seen, contact);
  if (!known) return false;
  const Place first = wish.value_or(known->front());
  if (census_[enemy_of(side)][first].troops > 0) {
    umpire_->report(secret_mark(Deed::barred, side, {contact.place, first}),
                    "Enemy troops barred the way from {} to {}.", umpire_->name(contact.place),
                    umpire_->name(first));
  }
  std::vector<Exit> exits = exits_from(seen, contact, seen.force().stack_at(contact.place));
  std::ranges::stable_partition(exits, [&](const Exit& exit) { return exit.to == first; });
  std::vector<Move> moves = moves_for(side, contact.place, std::move(exits));
  if (std::ranges::any_of(moves, [](const Move& move) { return !move.exit; })) return false;
  std::ranges::move(moves, std::back_inserter(moves_));
  return true;
}

void Retreats::drive_out(Side side, const Contact& contact) {
  const std::vector<Counter> stack = umpire_->force(side).stack_at(contact.place);
  std::ranges::move(moves_for(side, contact.place, exits_from(views_[side], contact, stack)),
                    std::back_inserter(moves_));
}

void Retreats::make(Phase phase) const {
  for (const Move& move : moves_) move.exit ? withdraw(move, phase) : capture(move);
}

void Retreats::withdraw(const Move& move, Phase phase) const {
  const auto [route, to] = move.exit.value();
  Force& force = umpire_->force(move.side);
  force.halt(move.counters);
  for (const Counter counter : move.counters) {
    CounterState& state = force[counter];
    state.place = to;
    state.came_by = route;
    state.arrived = umpire_->instant(phase);
    state.debt = std::max(state.debt, umpire_->setting[route].cost);
  }
  see_leave(umpire_->campaign, move.side, move.from, to, count_of(move.counters));
  umpire_->report(public_mark(Deed::retreated, move.side, {move.from, to}, move.counters),
                  "The {} side retreated from {} to {}.", umpire_->name(move.side),
                  umpire_->name(move.from), umpire_->name(to));
}

void Retreats::capture(const Move& move) const {
  Campaign& campaign = umpire_->campaign;
  Force& force = umpire_->force(move.side);
  campaign.casualties[move.side] += force.strength_of(move.counters);
  turn_over(campaign, move.side, move.counters);
  remove_in_sight(campaign, move.side, move.counters);
  see_leave(campaign, move.side, move.from);
  std::vector<std::string> names;
  names.reserve(move.counters.size());
  for (const Counter counter : move.counters)
    names.push_back(umpire_->army(move.side)[counter].name);
  umpire_->report(public_mark(Deed::captured, move.side, {move.from}, move.counters),
                  "The {} side had nowhere to go from {}. Captured: {}.", umpire_->name(move.side),
                  umpire_->name(move.from), list_in_words(names));
}

}  // namespace sealed::campaign
