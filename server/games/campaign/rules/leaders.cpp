#include "games/campaign/rules/leaders.hpp"

#include <algorithm>
#include <map>

#include "games/campaign/wording.hpp"

namespace sealed::campaign {

std::optional<Counter> leader_to_stir(const Army& army, const Force& force,
                                      const std::vector<Counter>& some) {
  const bool is_led = army.any_is(Kind::leader, some);
  std::vector<Counter> leaders = is_led ? some : army.counters.list_of_numbers();
  std::erase_if(leaders, [&](Counter leader) {
    const std::string& group = army[leader].group;
    const auto is_his = [&](Counter each) { return army[each].group == group; };
    return army[leader].kind != Kind::leader || !force[leader].place ||
           (!is_led && (group.empty() || std::ranges::none_of(some, is_his)));
  });
  const auto rating = [&](Counter leader) { return army[leader].moves_on.value_or(1); };
  const auto best = std::ranges::min_element(leaders, {}, rating);
  return best == leaders.end() || rating(*best) == 1 ? std::nullopt : std::optional(*best);
}

void set_out(const Arbiter& arbiter) {
  for (const Side side : both_sides) {
    const Army& army = arbiter.army(side);
    Force& force = arbiter.force(side);
    std::map<Counter, int> dice;
    for (Column& column : force.columns) {
      if (!column.sets_out || column.waits_after(arbiter.campaign.turn) || force.is_shut_in(column))
        continue;
      if (const auto leader = leader_to_stir(army, force, column.counters)) {
        const CounterInfo& info = army[*leader];
        int& die = dice[*leader];
        if (die == 0)
          die = arbiter.roll(
              fmt::format("leader {} {}", arbiter.setting[side].id, static_cast<int>(*leader) + 1),
              6);
        const bool stirs = die >= info.moves_on;
        arbiter.tell(
            Audience::only(side), stirs ? LineKind::detail : LineKind::event,
            stirs ? Weight::none : Weight::major, "{} {} from {}: {} needed {}, and rolled {}.",
            counters_in_words(army, column.counters), stirs ? "set out" : "did not set out",
            arbiter.name(force.place_of(column)), info.name, info.moves_on.value(), die);
        if (!stirs) continue;
      }
      column.sets_out.reset();
    }
  }
}

}  // namespace sealed::campaign
