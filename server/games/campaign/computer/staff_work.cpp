#include "games/campaign/computer/staff_work.hpp"

#include <algorithm>

#include "games/campaign/file/reading.hpp"
#include "games/campaign/forecast.hpp"
#include "games/campaign/rules/detachments.hpp"
#include "games/campaign/text/order_words.hpp"
#include "games/campaign/text/spending.hpp"
#include "games/campaign/text/tasks.hpp"

namespace sealed::campaign {
namespace {

/// In percent of the enemy's worth: at leisure, and when there is no time left to wait.
constexpr int odds_to_assault = 135;
constexpr int odds_of_despair = 75;
constexpr int most_pickets = 3;

class StaffWork {
 public:
  StaffWork(const View& seen, const Appraisal& appraisal, Order& order)
      : seen_(&seen), appraisal_(&appraisal), order_(&order), after_(army_after(seen, order)) {}

  /// Troops hurry if that brings them in a turn sooner, and they will not have to fight tired.
  void hurry() {
    for (March& march : order_->marches) {
      const auto is_tired = [&](Counter each) { return seen_->force()[each].tired; };
      if (std::ranges::any_of(march.counters, is_tired) ||
          seen_->army().any_is(Kind::ship, march.counters))
        continue;
      Column column = *std::ranges::find(after_.force.columns, march.counters, &Column::counters);
      const Timetable at_ease = timetable_of(*seen_, after_, column);
      column.forced = true;
      const int arrival = timetable_of(*seen_, after_, column).turns.back();
      const Worth own = appraisal_->own_worth(march.counters);
      march.forced = arrival < at_ease.turns.back() && arrival <= seen_->turn + 1 &&
                     2 * enemy_near(at_ease.places.back()) <= own;
    }
  }

  void set_tasks() {
    int depots = count_of(seen_->ground().depots_built_by(seen_->side()));
    for (const Task& task : tasks_open_to(*seen_)) {
      const bool has_room = task.job != Job::build || depots < seen_->setting->rules.new_depots;
      if (!has_room || includes(seen_->force().tasks, task) || !is_worth_it(task)) continue;
      order_->tasks.insert(task);
      depots += task.job == Job::build ? 1 : 0;
    }
  }

  /// A strong counter that is in no danger spares a picket, while there are places going begging.
  void post_a_picket() const {
    const Setting& setting = *seen_->setting;
    const Force& force = seen_->force();
    const int least = setting.rules.detachments.value();
    const auto is_begging = [&](Place place) {
      return setting[place].points > 0 && seen_->intelligence.owners[place] != seen_->side() &&
             appraisal_->enemy_at(place) == 0;
    };
    const auto is_a_picket = [&](const CounterState& each) { return each.strength == least; };
    const auto wanted =
        std::min<std::ptrdiff_t>(most_pickets, std::ranges::count_if(setting.prizes, is_begging));
    if (wanted == 0) return call_in_a_picket();
    if (setting.rules.leaders_needed || turns_left() < 3 ||
        std::ranges::count_if(force.counters, is_a_picket) >= wanted ||
        count_of(force.counters) >= most_counters_with_detachments)
      return;
    const auto spare = [&](Counter each) {
      const CounterState& state = force[each];
      const CounterInfo& info = seen_->army()[each];
      const bool can = state.place && is_land_troops(info.kind) && !state.aboard && !state.inside &&
                       state.strength >= 5 * least && enemy_near(*state.place) == 0;
      return can ? std::int64_t{state.strength} * info.speed : 0;
    };
    const Counter parent = std::ranges::max(force.counters.list_of_numbers(), {}, spare);
    if (spare(parent) > 0) order_->detachments.push_back({parent, least});
  }

  /// On whatever gives the most strength for the money.
  void spend() const {
    const Army& army = seen_->army();
    const auto replacement = seen_->setting->rules.replacements;
    const auto supply = replacement ? known_supply(*seen_, after_) : std::nullopt;
    std::vector<std::pair<std::int64_t, Counter>> bargains;
    for (const Counter counter : army.counters.numbers()) {
      const CounterState& state = seen_->force()[counter];
      if (can_raise(*seen_, counter) && is_troops(army[counter].kind))
        bargains.emplace_back(std::int64_t{100} * *army[counter].price / army[counter].strength,
                              counter);
      if (replacement && state.place && state.strength > 0 && !state.inside && !state.aboard &&
          state.strength < army[counter].strength && (!supply || supply->reaches(state)) &&
          !is_reorganised(counter))
        bargains.emplace_back(std::int64_t{100} * *replacement, counter);
    }
    std::ranges::sort(bargains);
    int left = seen_->force().treasury;
    for (const auto& [rate, counter] : bargains) {
      const CounterInfo& info = army[counter];
      if (!seen_->force()[counter].in_pool) {
        const int lack = info.strength - seen_->force()[counter].strength;
        const int bought = *replacement == 0 ? lack : std::min(lack, left / *replacement);
        if (bought > 0) order_->reinforcements[counter] = bought;
        left -= bought * *replacement;
      } else if (info.price <= left) {
        order_->recruits[counter] = base_nearest_the_enemy(counter);
        left -= *info.price;
      }
    }
  }

 private:
  int turns_left() const { return seen_->setting->turns - seen_->turn + 1; }

  Worth enemy_near(Place place) const {
    Worth worth = appraisal_->enemy_at(place);
    for (const Exit& exit : seen_->setting->exits[place]) worth += appraisal_->enemy_at(exit.to);
    return worth;
  }

  std::vector<Counter> staying_at(Place place) const {
    std::vector<Counter> stack = after_.force.stack_at(place);
    std::erase_if(stack, [&](Counter each) { return after_.force.is_marching(each); });
    return stack;
  }

  bool is_reorganised(Counter counter) const {
    return std::ranges::count(order_->detachments, counter, &Detachment::from) +
               std::ranges::count(order_->joinings, counter, &Joining::counter) +
               std::ranges::count(order_->joinings, counter, &Joining::to) >
           0;
  }

  bool is_worth_it(const Task& task) const {
    const Setting& setting = *seen_->setting;
    const Worth own = appraisal_->own_worth(staying_at(task.place));
    const Worth enemy = appraisal_->resistance_at(task.place);
    const auto to_run = turns_to_run(*seen_, task.place);
    const Place beyond = task.far_end(setting);
    switch (task.job) {
      case Job::dig: return own > 0 && (setting.matters(task.place) || enemy_near(task.place) > 0);
      case Job::build: return own > 0 && is_far_from_a_depot(task.place);
      case Job::abandon: return false;
      case Job::cut:
        return own > 0 && appraisal_->enemy_at(beyond) > 2 * own &&
               !is_toward_a_depot(task.place, beyond);
      case Job::repair: return own > 0 && enemy_near(beyond) <= own;
      case Job::storm:
        return to_run != 1 &&
               own * 100 > enemy * (turns_left() == 1 ? odds_of_despair : odds_to_assault);
      case Job::sally:
        return own * 100 > enemy * (to_run == 1 ? odds_of_despair / 2 : odds_to_assault);
    }
    return false;
  }

  bool is_toward_a_depot(Place from, Place to) const {
    const ByPlace<int>& costs = (*seen_->setting)[seen_->side()].way_to_a_depot;
    return costs[to] < costs[from];
  }

  /// And yet in supply, so that one there would carry the line farther.
  bool is_far_from_a_depot(Place place) const {
    const Setting& setting = *seen_->setting;
    const auto range = setting.rules.supply_range;
    const std::vector<Place> depots = seen_->ground().all_depots_of(setting, seen_->side());
    return range && !Ways(setting, depots, {seen_->side()}).reach_within(place, *range / 2) &&
           known_supply(*seen_, after_).value().reaches(place);
  }

  void call_in_a_picket() const {
    const Army& army = seen_->army();
    const Force& force = seen_->force();
    for (const Counter picket : army.counters.numbers()) {
      const CounterInfo& info = army[picket];
      if (force[picket].strength != seen_->setting->rules.detachments || !force[picket].place ||
          after_.force.is_marching(picket) || !is_land_troops(info.kind))
        continue;
      for (const Counter whole : staying_at(*force[picket].place)) {
        const CounterInfo& other = army[whole];
        if (whole == picket || other.kind != info.kind || other.quality != info.quality ||
            other.speed != info.speed || force[whole].inside != force[picket].inside ||
            other.strength + info.strength > most_strength || !seen_->commands(whole) ||
            force.is_marching(whole) || force.is_marching(picket))
          continue;
        return order_->joinings.push_back({picket, whole});
      }
    }
  }

  Place base_nearest_the_enemy(Counter recruit) const {
    const ByPlace<int>& to_his_home = (*seen_->setting)[enemy_of(seen_->side())].way_home;
    return std::ranges::min(places_to_raise(*seen_, recruit), {}, [&](Place place) {
      return std::pair(appraisal_->enemy_at(place) > 0, to_his_home[place]);
    });
  }

  const View* seen_;
  const Appraisal* appraisal_;
  Order* order_;
  OwnArmy after_;
};

}  // namespace

void do_the_staff_work(const View& seen, const Appraisal& appraisal, Order& order) {
  const Setting& setting = *seen.setting;
  if (setting.format < 2) return;
  StaffWork staff(seen, appraisal, order);
  if (setting.rules.forced_march > 0) staff.hurry();
  staff.set_tasks();
  if (setting.rules.detachments) staff.post_a_picket();
  if (setting.has_money()) staff.spend();
}

}  // namespace sealed::campaign
