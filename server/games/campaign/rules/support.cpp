#include "games/campaign/rules/support.hpp"

#include <algorithm>
#include <map>

#include "games/campaign/ways.hpp"

namespace sealed::campaign {
namespace {

void support_side(const Arbiter& arbiter, Side side, const Census& census,
                  std::vector<Battle>& battles) {
  const Army& army = arbiter.army(side);
  const PlaceTable<Presence>& enemy = census[enemy_of(side)];
  std::map<std::pair<Place, Kind>, Ways> searches;
  const auto ways_from = [&](Place field, Kind kind) -> const Ways& {
    const auto is_barred = [&enemy, field](Place place) {
      return place != field && enemy[place].counters > 0;
    };
    if (!searches.contains({field, kind}))
      searches.emplace(std::pair(field, kind),
                       Ways(arbiter.setting, {field},
                            {side, Troops(kind), is_barred, {}, arbiter.campaign.ground.cut}));
    return searches.at({field, kind});
  };
  for (const Counter counter : army.counters.numbers()) {
    const CounterInfo& info = army[counter];
    const CounterState& state = arbiter.force(side)[counter];
    if (!is_troops(info.kind) || info.speed == 0 || !state.is_at_leisure() || state.keeps_out ||
        enemy[*state.place].counters + enemy[*state.place].inside > 0)
      continue;
    Battle* nearest = nullptr;
    int reach = arbiter.setting.rules.support.value();
    for (Battle& battle : battles) {
      const Ways& ways = ways_from(battle.place, info.kind);
      if (!ways.reach_within(*state.place, reach)) continue;
      nearest = &battle;
      reach = ways.cost_to(*state.place) - 1;
    }
    if (nearest == nullptr) continue;
    const Route last = ways_from(nearest->place, info.kind).way_to(*state.place).at(0);
    nearest->supporters[side].push_back(
        {counter, *state.place, arbiter.setting[last].beyond(nearest->place)});
    nearest->counters[side].push_back(counter);
  }
}

}  // namespace

void march_to_the_guns(const Arbiter& arbiter, std::vector<Battle>& battles) {
  if (!arbiter.setting.rules.support || battles.empty()) return;
  const Census census = census_of(arbiter.campaign);
  for (const Side side : both_sides) support_side(arbiter, side, census, battles);
}

}  // namespace sealed::campaign
