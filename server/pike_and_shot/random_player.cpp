
#include "pike_and_shot/computer.hpp"
#include "pike_and_shot/set_up.hpp"
#include "pike_and_shot/tabletop.hpp"

namespace sealed::pike {
namespace {

void move_at_random(const View& view, BattleOrders& orders, Random& random) {
  const Survey start(view.battlefield);
  Battlefield planned = view.battlefield;
  Survey taken(planned);
  for (Intent& intent : orders.intents) {
    const Unit& unit = view.battlefield[intent.unit];
    std::vector<Square> path;
    if (view.course.phase == Phase::sheet) {
      const Reach reach = start.reach(unit);
      path = path_to(reach, random.pick(reach).square).value();
      if (random.chance(25)) intent.facing = random.pick(all_directions);
    } else if (unit.is(Arm::dragoons)) {
      path = {random.pick(dragoon_posts(view))};
    }
    if (path.empty() || taken.at(path.back()) != nullptr) continue;
    taken.put(planned[unit.id], path.back());
    intent.path = std::move(path);
  }
}

void attack_at_random(const Survey& planned, Intent& intent, Random& random) {
  const Battlefield& battlefield = planned.battlefield();
  const Unit& unit = battlefield[intent.unit];
  std::vector<std::pair<UnitId, bool>> attacks;
  for (const UnitId id : battlefield.deployed(enemy_of(unit.side))) {
    if (unit.is(Arm::gun) || planned.could_fire(unit, battlefield[id]))
      attacks.emplace_back(id, false);
    if (planned.could_charge(unit, battlefield[id])) attacks.emplace_back(id, true);
  }
  if (attacks.empty()) return;
  std::tie(intent.target, intent.charges) = random.pick(attacks);
  if (!unit.is(Arm::gun)) intent.facing = bearing(unit.at(), battlefield[*intent.target].at());
}

}  // namespace

Commands random_orders(const View& view, Random& random) {
  if (view.course.phase == Phase::tabletop) return random_result(view, random);
  const bool setting_up = view.course.phase == Phase::set_up;
  BattleOrders orders = blank_orders(view);
  move_at_random(view, orders, random);
  const Battlefield planned = as_planned(view.battlefield, orders);
  const Survey survey(planned);
  const std::optional<UnitId> commander = view.battlefield.commander[view.side()];
  for (Intent& intent : orders.intents) {
    const Unit& unit = planned[intent.unit];
    if (!setting_up || unit.is(Arm::gun)) attack_at_random(survey, intent, random);
    if (!unit.is_heavy_gun() && random.chance(5)) intent.stands = !intent.stands;
    const bool near =
        commander && steps_between(planned[*commander].at(), unit.at()) <= commanders_ride;
    if (near && random.chance(5)) orders.lead = unit.id;
  }
  if (setting_up) {
    orders.earthworks = squares_up_to(view.side(), earthworks_depth);
    random.shuffle(orders.earthworks);
    orders.earthworks.resize(static_cast<std::size_t>(random.between(0, earthworks_of(view))));
    if (view.terms.mode == BattleMode::quick)
      orders.delegate = static_cast<Temper>(random.below(3));
  }
  return commands_for(view, orders);
}

}  // namespace sealed::pike
