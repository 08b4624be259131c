#include <fmt/core.h>

#include <algorithm>

#include "games/lexington/turn.hpp"

namespace sealed::lexington {
namespace {

constexpr int rallies_on = 5;
/// The move is watched at this many moments, in each of which a runner goes 2.5 mm.
constexpr int moments = 100;

struct Mover {
  ManId id{};
  std::vector<Point> path;
  int speed = 0;
  /// The moment at which he met an enemy.
  int stop = moments;
  /// The enemies from whom he is breaking away, and who cannot stop him.
  Men escaping{};

  Point at(int moment) const {
    const int until = std::min(moment, stop);
    return until == moments ? path.back() : point_along(path, speed * until / moments);
  }
};

bool are_in_contact(const Ground& ground, Point one, Point other) {
  return within(one, other, melee_distance) && ground.in_sight(one, other);
}

void stop_on_meeting(const Scenario& scenario, std::vector<Mover>& movers) {
  std::vector<std::pair<Mover*, Mover*>> near;
  for (Mover& one : movers) {
    for (Mover& other : movers) {
      if (scenario.info(one.id).side() == crown && scenario.info(other.id).side() == rebel &&
          !one.escaping.contains(other.id) && !other.escaping.contains(one.id) &&
          within(one.path[0], other.path[0],
                 length_of(one.path) + length_of(other.path) + 2 * melee_distance))
        near.emplace_back(&one, &other);
    }
  }
  ByMan<Point> now{};
  for (int moment = 0; moment <= moments && !near.empty(); ++moment) {
    for (const Mover& mover : movers) now[mover.id] = mover.at(moment);
    for (const auto& [one, other] : near) {
      if (!are_in_contact(scenario.ground, now[one->id], now[other->id])) continue;
      one->stop = std::min(one->stop, moment);
      other->stop = std::min(other->stop, moment);
    }
  }
}

void arrive(const Ground& ground, const Mover& mover, Figure& figure) {
  const Point start = figure.at;
  if (const Point end = mover.at(moments); !ground.is_indoors(end)) figure.at = end;
  // It is that of his last stride, so that it does not show where he came from.
  const Point stride =
      figure.at -
      mover.path[mover.stop < moments || mover.path.size() < 2 ? 0 : mover.path.size() - 2];
  figure.heading = figure.at == start ? std::nullopt : std::optional(resized(stride, 100));
}

}  // namespace

Men Turn::grappling(ManId man) const {
  return common_->living(enemy_of(scenario_->info(man).side())).where([&](ManId enemy) {
    return are_in_contact(scenario_->ground, figure(man).at, figure(enemy).at);
  });
}

void Turn::rally() {
  for (const ManId man : living()) {
    if (!figure(man).fleeing) continue;
    // Each man has his own dice, so that a rally which the enemy does not see shifts none that he
    // does.
    const int roll = resolution_->roll("rally " + scenario_->info(man).id, d20);
    const Side side = scenario_->info(man).side();
    const bool watched = skirmish_->seen[man] && skirmish_->seen[man]->in_sight;
    figure(man).fleeing = roll < rallies_on;
    resolution_->tell(
        Audience::only(side) | (watched ? Audience(viewer_of(enemy_of(side))) : Audience()),
        LineKind::event,
        fmt::format("{} needs {} to rally, rolls {}, and {}.", name(man), rallies_on, roll,
                    roll < rallies_on ? "runs on" : "takes heart"));
  }
}

void Turn::move() {
  std::vector<Mover> movers;
  for (const ManId id : living()) {
    Man& man = skirmish_->men[id];
    Mover& mover = movers.emplace_back(Mover{id, {man.figure.at}});
    if (man.figure.fleeing || man.instruction.goal)
      man.figure.gait = man.figure.fleeing ? Gait::run : man.instruction.gait;
    mover.speed = common_->speed(id, man.figure.gait);
    if (man.figure.fleeing) {
      mover.path.push_back(scenario_->ground.bolt(man.figure.at, man.flight, mover.speed));
    } else if (man.instruction.goal) {
      mover.path = scenario_->ground.move_along(
          scenario_->ground.way(man.figure.at, *man.instruction.goal), mover.speed);
    }
  }
  stop_on_meeting(*scenario_, movers);
  for (const Mover& mover : movers) {
    Man& man = skirmish_->men[mover.id];
    arrive(scenario_->ground, mover, man.figure);
    if (man.instruction.goal == man.figure.at) man.instruction.goal.reset();
  }
}

void Turn::break_away(Men losers) {
  std::vector<Mover> movers;
  for (const ManId id : living()) {
    Mover& mover = movers.emplace_back(Mover{id, {figure(id).at}});
    if (!losers.contains(id)) continue;
    figure(id).gait = Gait::run;
    mover.speed = common_->speed(id, Gait::run);
    mover.path.push_back(
        scenario_->ground.bolt(figure(id).at, skirmish_->men[id].flight, mover.speed));
    mover.escaping = grappling(id);
  }
  stop_on_meeting(*scenario_, movers);
  for (const Mover& mover : movers) {
    if (losers.contains(mover.id)) arrive(scenario_->ground, mover, figure(mover.id));
  }
}

}  // namespace sealed::lexington
