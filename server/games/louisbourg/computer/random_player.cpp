#include "games/louisbourg/computer/players.hpp"
#include "games/louisbourg/prompt.hpp"

namespace sealed::louisbourg {
namespace {

Deploy random_deployment(const Scenario& scenario, Random& random) {
  Deploy deploy;
  for (const Counter counter : scenario.army[garrison]) {
    deploy.stacks[random.pick(scenario.everywhere)] |= counter;
  }
  return deploy;
}

BattleResult random_result(const View& view, const Battle& battle, Random& random) {
  const Scenario& scenario = *view.scenario;
  BattleResult result;
  if (random.chance(80)) result.winner = random.pick(both_sides);
  for (const Side side : both_sides) {
    const int survivors = result.winner == enemy_of(side) ? 0 : 1;
    for (const Counter regiment : battle.forces[side] & scenario.regiments) {
      result.losses[regiment] =
          static_cast<std::int16_t>(random.between(0, view.figures[regiment] - survivors));
    }
    result.fallen |=
        (battle.forces[side] & scenario.leaders).where([&](Counter) { return random.chance(10); });
  }
  return result;
}

Action random_answer(const View& view, const Contact& contact, Random& random) {
  if (may_stand(view, contact) && random.chance(50)) return Stand{};
  return contact.crossed ? Retreat{} : Retreat{random.pick(contact.refuges[view.side()])};
}

Action random_turn(const View& view, Random& random) {
  const Scenario& scenario = *view.scenario;
  std::vector<Action> actions{Hold{}};
  for (const Place from : scenario.everywhere) {
    const Counters stack = view.stack(from);
    Counters some = stack.where([&](Counter) { return random.chance(70); });
    if (!can_march(scenario, some))
      some = can_march(scenario, stack) ? stack : stack - scenario.regiments;
    if (some.empty()) continue;
    for (const Place to : scenario.ways[view.side()][from])
      actions.emplace_back(Move{some, from, to});
  }
  if (view.side() == besieger) {
    for (const Place site : view.unused_guns > 0 ? open_sites(view) : Places{}) {
      actions.emplace_back(Gallery{site});
    }
    for (const Place from : storming_places(view)) actions.emplace_back(Assault{from});
  }
  return random.pick(actions);
}

StandingOrders random_standing_orders(const View& view, Random& random) {
  const Scenario& scenario = *view.scenario;
  constexpr std::array stances{Stance::ask, Stance::stand, Stance::retreat};
  StandingOrders standing = view.standing;
  standing.general = {random.pick(stances)};
  standing.break_off = random.between(1, 100);
  const Place place = random.pick(scenario.everywhere - scenario.fortress);
  standing.local[place] = {Stance::retreat, random.pick(scenario.ways[view.side()][place])};
  if (random.chance(50)) standing.local[place].reset();
  return standing;
}

Action random_action(const View& view, Random& random) {
  if (view.phase == Phase::deployment) return random_deployment(*view.scenario, random);
  if (const Contact* contact = view.question()) return random_answer(view, *contact, random);
  if (view.turn == 1 && view.side() == besieger) return Land{random.pick(view.scenario->beaches)};
  return random_turn(view, random);
}

}  // namespace

Order random_order(const View& view, Random& random) {
  if (view.battle) {
    return {random.chance(20) ? Action(QuickBattle{}) : random_result(view, *view.battle, random)};
  }
  Order order{random_action(view, random)};
  if (view.scenario->amendments.orders_can_last && view.phase == Phase::orders && view.turn > 1 &&
      random.chance(15)) {
    order.lasts = !std::holds_alternative<Assault>(order.action);
    if (const auto* move = std::get_if<Move>(&order.action))
      order.onward = {random.pick(view.scenario->ways[view.side()][move->to])};
  }
  if (random.chance(10)) order.standing = random_standing_orders(view, random);
  return order;
}

}  // namespace sealed::louisbourg
