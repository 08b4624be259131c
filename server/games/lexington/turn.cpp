#include "games/lexington/turn.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace sealed::lexington {

bool Turn::is_watched(ManId man) const {
  return std::ranges::any_of(
      common_->living(enemy_of(scenario_->info(man).side())),
      [&](ManId enemy) { return is_seen(scenario_->ground, figure(man), figure(enemy).at); });
}

void Turn::expose(Men men) {
  for (const ManId man : men) {
    const bool was_in_sight = skirmish_->seen[man] && skirmish_->seen[man]->in_sight;
    skirmish_->heard[man] = {figure(man), common_->turn};
    skirmish_->seen[man] = {figure(man), common_->turn, was_in_sight};
  }
}

void Turn::look() {
  for (const Side side : both_sides) {
    std::map<std::string, Men> found;
    Men lost;
    for (const ManId man : scenario_->men_of(side)) {
      std::optional<Sighting>& seen = skirmish_->seen[man];
      const bool was_in_sight = seen && std::exchange(seen->in_sight, false);
      if (common_->wounds[man] == Wound::dead) continue;
      if (is_watched(man)) {
        seen = {figure(man), common_->turn, true};
        if (!was_in_sight) found[scenario_->ground.nearest_landmark(figure(man).at).name] |= man;
      } else if (was_in_sight) {
        lost |= man;
      }
    }
    const Viewer watcher = viewer_of(enemy_of(side));
    for (const auto& [place, men] : found)
      resolution_->tell(watcher, LineKind::event,
                        fmt::format("In sight near the {}: {}.", place, scenario_->surnames(men)),
                        Weight::notable);
    if (!lost.empty())
      resolution_->tell(watcher, LineKind::event,
                        fmt::format("Lost to sight: {}.", scenario_->surnames(lost)));
  }
}

void Turn::count_farmyard() {
  const auto inside = [&](Side side) {
    return common_->living(side)
        .where([&](ManId man) {
          return scenario_->ground.farmyard.contains(figure(man).at) &&
                 common_->can_hold_the_farm(man, figure(man));
        })
        .size();
  };
  const std::optional<Side> holder =
      inside(crown) == inside(rebel) ? std::nullopt
                                     : std::optional(inside(crown) > inside(rebel) ? crown : rebel);
  const std::optional<Side> before = std::exchange(common_->farm_holder, holder);
  common_->turns_held = !holder ? 0 : holder == before ? common_->turns_held + 1 : 1;
  if (holder) {
    const bool is_nearly_won = common_->turns_held + 1 >= scenario_->house_rules.turns_to_hold;
    announce(LineKind::battle,
             fmt::format("The {} side has held the farmyard for {} of {} turns.",
                         scenario_->sides[*holder].name, common_->turns_held,
                         scenario_->house_rules.turns_to_hold),
             {*holder, Weight::major, is_nearly_won ? Weight::disaster : Weight::setback});
  } else if (before) {
    announce(LineKind::battle, "Neither side holds the farmyard.",
             {*before, Weight::setback, Weight::major});
  }
}

void Turn::decide() {
  const BySide<int> alive{{common_->living(crown).size(), common_->living(rebel).size()}};
  const auto win = [&](std::optional<Side> side, const char* code, std::string reason) {
    if (!common_->outcome) common_->outcome = {side, code, std::move(reason)};
  };
  for (const Side side : both_sides) {
    if (2 * alive[enemy_of(side)] < alive[side])
      win(side, "numbers",
          fmt::format("The {} side has {} men against {}, and the rest give up.",
                      scenario_->sides[side].name, alive[side], alive[enemy_of(side)]));
  }
  const bool retreat = common_->mission == Mission::retreat;
  if (retreat && 2 * alive[rebel] <= scenario_->men_of(rebel).size())
    win(crown, "retreat",
        fmt::format("Only {} left, and the retreat is a rout.",
                    counted(alive[rebel], "Rebel is", "Rebels are")));
  if (common_->turns_held == scenario_->house_rules.turns_to_hold)
    win(common_->farm_holder, "farm",
        fmt::format("The {} side holds the farm.",
                    scenario_->sides[common_->farm_holder.value()].name));
  if (common_->turn < last_move && alive[crown] + alive[rebel] > 0) return;
  if (retreat)
    win(rebel, "retreat",
        fmt::format("Night covers the retreat, and {} Rebels get home.", alive[rebel]));
  const int lead = common_->lead_of(crown) - common_->lead_of(rebel);
  win(lead == 0 ? std::nullopt : std::optional(lead > 0 ? crown : rebel), "survivors",
      fmt::format("The firing dies away, with {} of {} Crown men alive, and {} of {} Rebels.",
                  alive[crown], scenario_->men_of(crown).size(), alive[rebel],
                  scenario_->men_of(rebel).size()));
}

void Turn::draw_strong_man(Side side) {
  const Men privates = scenario_->privates_of(side);
  const int lot = resolution_->roll("strong man " + scenario_->sides[side].id, privates.size());
  const ManId man = *std::next(privates.begin(), lot - 1);
  skirmish_->strong_men |= man;
  resolution_->tell(viewer_of(side), LineKind::event, name(man) + " is your Strong Man.",
                    Weight::notable);
}

void Turn::open() {
  announce(LineKind::heading, "April 1775");
  announce(LineKind::event, "Both sides are in place, and the woods are quiet. " +
                                scenario_->missions[common_->mission].help);
  for (const Side side : both_sides) {
    if (!skirmish_->strong_men.meets(scenario_->men_of(side))) draw_strong_man(side);
  }
  look();
}

void Turn::play() {
  announce(LineKind::heading, fmt::format("Move {}", common_->turn));
  rally();
  move();
  fire();
  melee();
  look();
  if (common_->mission == Mission::farm) count_farmyard();
  decide();
}

void resolve(Skirmish& skirmish, const BySide<const Order*>& orders, Resolution& resolution) {
  for (const Order* order : orders) {
    for (const auto& [id, man] : order->men) skirmish.men[id] = man;
    if (order->strong_man) skirmish.strong_men |= *order->strong_man;
  }
  Turn turn(skirmish, resolution);
  if (skirmish.common.turn == 0) {
    turn.open();
  } else {
    turn.play();
  }
  if (!skirmish.common.outcome) ++skirmish.common.turn;
}

}  // namespace sealed::lexington
