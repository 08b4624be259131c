#include "games/campaign/rules/marching.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "games/campaign/rules/forced_marches.hpp"
#include "games/campaign/rules/leaders.hpp"
#include "games/campaign/rules/transports.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

struct Mover {
  Side side;
  Column* column;
  int speed;
  int spent;
  /// Where it began, and each place that it has entered.
  std::vector<Place> places;
  /// It has entered a place that has enemy counters.
  bool stopped = false;

  Place place() const { return places.back(); }
};

class Marching {
 public:
  explicit Marching(const Arbiter& arbiter)
      : arbiter_(&arbiter), census_(census_of(arbiter.campaign)) {}

  void march() {
    for (const Side side : both_sides) {
      Force& force = arbiter_->force(side);
      for (Column& column : force.columns) {
        if (column.sets_out || force.is_shut_in(column)) continue;
        const int speed = arbiter_->speed(side, column.counters, press_on(*arbiter_, side, column));
        enlist(side, column, speed, std::min(speed, force.debt_of(column.counters)));
      }
    }
    std::map<Instant, std::vector<Mover*>> due;
    const auto schedule = [&](Mover& mover) {
      if (can_go_on(mover))
        due[arbiter_->instant(Phase::marching, mover.spent + owed(mover), mover.speed)].push_back(
            &mover);
    };
    std::ranges::for_each(movers_, schedule);
    while (!due.empty()) {
      auto next = due.extract(due.begin());
      arrive_together(next.key(), next.mapped());
      for (Mover* mover : next.mapped()) schedule(*mover);
    }
    for (const Mover& mover : movers_) {
      if (mover.stopped || mover.column->way.empty() || finds_the_bridge_down(mover)) continue;
      const int left = mover.speed - mover.spent;
      if (is_shared(mover.place())) {
        mover.column->unspent = left;
      } else {
        mover.column->paid += left;
      }
    }
    finish();
  }

  void release() {
    for (const Side side : both_sides) {
      for (Column& column : arbiter_->force(side).columns) {
        if (const auto unspent = std::exchange(column.unspent, std::nullopt))
          enlist(side, column, *unspent, 0);
      }
    }
    std::vector<Mover*> stepping;
    for (Mover& mover : movers_) {
      if (can_go_on(mover)) {
        stepping.push_back(&mover);
      } else if (!finds_the_bridge_down(mover)) {
        mover.column->paid += mover.speed;
      }
    }
    arrive_together(arbiter_->instant(Phase::held_up_steps), stepping);
    std::erase_if(movers_, [](const Mover& mover) { return mover.places.size() == 1; });
    finish();
  }

 private:
  void enlist(Side side, Column& column, int speed, int spent) {
    for (const Counter counter : column.counters) arbiter_->force(side)[counter].has_marched = true;
    movers_.push_back({side, &column, speed, spent, {arbiter_->force(side).place_of(column)}});
  }

  const RouteInfo& route_of(const Mover& mover) const {
    return arbiter_->setting[mover.column->way.at(0)];
  }
  Place next_place(const Mover& mover) const { return route_of(mover).beyond(mover.place()); }
  int owed(const Mover& mover) const { return route_of(mover).cost - mover.column->paid; }

  bool can_go_on(const Mover& mover) const {
    return !mover.stopped && !mover.column->way.empty() &&
           mover.spent + owed(mover) <= mover.speed &&
           !arbiter_->campaign.ground.is_cut(mover.column->way[0]);
  }

  /// Even decoys learn that much.
  bool finds_the_bridge_down(const Mover& mover) const {
    const Route next = mover.column->way.at(0);
    if (!arbiter_->campaign.ground.is_cut(next)) return false;
    arbiter_->campaign.intelligence[viewer_of(mover.side)].ground.set_cut(next, true);
    return true;
  }

  bool is_shared(Place place) const {
    return census_[Side::first][place].counters > 0 && census_[Side::second][place].counters > 0;
  }

  bool has_enemy_garrison(const Mover& mover) const {
    return census_[enemy_of(mover.side)][mover.place()].inside > 0;
  }

  /// Leaves in the list those that did arrive.
  void arrive_together(Instant instant, std::vector<Mover*>& movers) {
    std::erase_if(movers, [&](const Mover* mover) { return is_shared(mover->place()); });
    settle_swaps(movers);
    for (Mover* mover : movers) {
      take_place_of_refuge(*mover);
      step(*mover, instant);
    }
    for (Mover* mover : movers) {
      const Place place = mover->place();
      const Army& army = arbiter_->army(mover->side);
      mover->stopped = is_shared(place);
      if (mover->stopped || has_enemy_garrison(*mover)) continue;
      if (!army.troops_among(mover->column->counters).empty())
        arbiter_->campaign.hand_over(place, mover->side);
      if (std::ranges::any_of(mover->column->counters,
                              [&](Counter each) { return army[each].kind != Kind::decoy; }))
        note_in_passing(mover->side, place);
    }
  }

  /// Where two enemy columns would swap places, a die says which arrives first.
  void settle_swaps(std::vector<Mover*>& movers) const {
    using Step = std::tuple<Place, Place, Side>;
    const auto step_of = [&](const Mover* mover) {
      return Step{mover->place(), next_place(*mover), mover->side};
    };
    std::set<Step> steps;
    for (const Mover* mover : movers) steps.insert(step_of(mover));
    std::set<Step> beaten;
    for (const auto& [from, to, side] : steps) {
      if (from > to || !steps.contains({to, from, enemy_of(side)})) continue;
      const int die = arbiter_->roll(
          fmt::format("first {} {}", arbiter_->setting[from].id, arbiter_->setting[to].id), 6);
      const auto [left, reached, first] =
          die <= 3 ? Step{from, to, side} : Step{to, from, enemy_of(side)};
      beaten.insert({reached, left, enemy_of(first)});
      arbiter_->report(public_mark(Deed::came_first, first, {left, reached}), Weight::notable,
                       "Both sides were on the way between {} and {}. On a die of {}, the {} side "
                       "arrived first.",
                       arbiter_->name(from), arbiter_->name(to), die, arbiter_->name(first));
    }
    std::erase_if(movers, [&](const Mover* mover) { return beaten.contains(step_of(mover)); });
  }

  /// Troops that march on from where they retreated to have paid for it by then.
  void take_place_of_refuge(const Mover& mover) const {
    const Force& force = arbiter_->force(mover.side);
    const auto has_just_paid = [&](Counter each) {
      return force[each].debt > 0 && force[each].strength > 0;
    };
    if (!arbiter_->setting.amended.strict_retreats || mover.places.size() > 1 ||
        std::ranges::none_of(mover.column->counters, has_just_paid) || has_enemy_garrison(mover))
      return;
    arbiter_->campaign.hand_over(mover.place(), mover.side);
    note_in_passing(mover.side, mover.place());
  }

  void step(Mover& mover, Instant instant) {
    Column& column = *mover.column;
    const Place to = next_place(mover);
    census_[mover.side].change(mover.place()).counters -= count_of(column.counters);
    census_[mover.side].change(to).counters += count_of(column.counters);
    for (const Counter counter : column.counters) {
      CounterState& state = arbiter_->force(mover.side)[counter];
      std::tie(state.place, state.arrived, state.came_by) = std::tie(to, instant, column.way[0]);
      state.aboard = stays_aboard(arbiter_->setting, arbiter_->army(mover.side)[counter].kind, to);
    }
    mover.spent += owed(mover);
    mover.places.push_back(to);
    column.way.erase(column.way.begin());
    column.paid = 0;
  }

  /// A side knows who owns a place that it has been through, and that it was empty.
  void note_in_passing(Side side, Place place) const {
    Intelligence& known = arbiter_->campaign.intelligence[viewer_of(side)];
    known.owners.set(place, arbiter_->campaign.owners[place]);
    known.ground.visit(arbiter_->setting, arbiter_->campaign.ground, place);
    const auto stale = std::ranges::equal_range(known.sightings, place, {}, &Sighting::place);
    known.sightings.erase(stale.begin(), stale.end());
  }

  void report(const Mover& mover) const {
    const Column& column = *mover.column;
    const std::string who = counters_in_words(arbiter_->army(mover.side), column.counters);
    const bool sails =
        are_carried(arbiter_->army(mover.side), arbiter_->force(mover.side), column.counters);
    if (mover.places.size() > 1) {
      return arbiter_->report(secret_mark(Deed::marched, mover.side, mover.places, column.counters),
                              mover.stopped ? Weight::notable : Weight::routine,
                              "{} {} from {} to {}{}.", who, sails ? "sailed" : "marched",
                              arbiter_->name(mover.places[0]), arbiter_->name(mover.place()),
                              mover.stopped        ? ", and met the enemy"
                              : column.way.empty() ? ", and halted there"
                                                   : "");
    }
    const Audience own = Audience::only(mover.side);
    if (arbiter_->campaign.ground.is_cut(column.way.at(0))) return;
    if (column.unspent)
      return arbiter_->tell(own, LineKind::event, Weight::major, "The enemy held up {} at {}.", who,
                            arbiter_->name(mover.place()));
    arbiter_->tell(own, LineKind::event, Weight::routine, "{} had not yet reached {}.", who,
                   arbiter_->name(next_place(mover)));
  }

  void finish() {
    if (arbiter_->is_heard()) {
      for (const Mover& mover : movers_) report(mover);
    }
    for (const Side side : both_sides)
      std::erase_if(arbiter_->force(side).columns,
                    [](const Column& each) { return each.way.empty(); });
  }

  const Arbiter* arbiter_;
  /// Only its counts of counters are kept up.
  Census census_;
  std::vector<Mover> movers_;
};

void pay_for_retreats(const Arbiter& arbiter) {
  for (const Side side : both_sides) {
    for (const Counter counter : arbiter.force(side).counters.numbers()) {
      CounterState& state = arbiter.force(side)[counter];
      if (state.debt == 0) continue;
      state.debt -= std::min(state.debt, std::max(1, arbiter.speed(side, {counter})));
      state.has_marched = true;
    }
  }
}

}  // namespace

void march(const Arbiter& arbiter) {
  set_out(arbiter);
  Marching(arbiter).march();
  pay_for_retreats(arbiter);
}

void release_held_columns(const Arbiter& arbiter) { Marching(arbiter).release(); }

}  // namespace sealed::campaign
