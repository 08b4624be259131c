#include "games/lexington/skirmish.hpp"

#include <algorithm>
#include <stdexcept>

namespace sealed::lexington {
namespace {

/// Nobody is hidden from a man who is this near.
constexpr int stumbling_distance = 100;

}  // namespace

Men Common::living(Side side) const {
  return scenario->men_of(side).where([&](ManId man) { return wounds[man] != Wound::dead; });
}

int Common::lead_of(Side side) const {
  const Side enemy = enemy_of(side);
  const auto [own, theirs] =
      std::pair(scenario->men_of(side).size(), scenario->men_of(enemy).size());
  if (scenario->house_rules.the_dead_are_counted)
    return std::max(
        0, (theirs - living(enemy).size()) - (own - living(side).size()) + (side == crown ? 1 : 0));
  return std::max(
      0, (living(side).size() * theirs - living(enemy).size() * own + theirs - 1) / theirs);
}

int Skirmish::value(ManId man) const {
  return common.wounds[man] != Wound::none                                    ? 0
         : common.scenario->info(man).is_leader() || strong_men.contains(man) ? 2
                                                                              : 1;
}

bool is_seen(const Ground& ground, const Figure& figure, Point from) {
  if (!ground.in_sight(figure.at, from)) return false;
  return figure.gait != Gait::crawl || figure.fired ||
         within(figure.at, from, stumbling_distance) || !ground.behind_wall(figure.at, from);
}

int score_to_hit(const Common& common, const Figure& firer, const Figure& target) {
  const bool hard = firer.heading || (common.house_gaits && target.gait == Gait::crawl) ||
                    common.scenario->ground.in_cover(target.at, firer.at);
  return hard ? 10 : 7;
}

Men linked_to(Men start, Men among, const View& view) {
  for (Men newest = start; !newest.empty(); start |= newest) {
    newest = (among - start).where([&](ManId man) {
      return std::ranges::any_of(
          newest, [&](ManId other) { return within(view.at(man), view.at(other), earshot); });
    });
  }
  return start;
}

Men View::in_earshot() const {
  const Men steady =
      common.living(side()).where([&](ManId man) { return !own[man]->figure.fleeing; });
  if (!common.by_voice || common.turn == 0) return steady;
  return linked_to(steady.where([&](ManId man) { return common.scenario->info(man).is_leader(); }),
                   steady, *this);
}

/// The men start in three files, a group at a time, in the middle of their zone.
Skirmish begin_skirmish(Common common) {
  const Scenario& scenario = *common.scenario;
  Skirmish skirmish{std::move(common)};
  for (const ManId man : scenario.everybody()) {
    const Box& zone = skirmish.common.zone(man);
    const Men sharing = scenario.men_of(scenario.info(man).side()).where([&](ManId other) {
      return skirmish.common.zone(other).least == zone.least;
    });
    const int place = sharing
                          .where([&](ManId other) {
                            return std::tie(scenario.info(other).group, other) <
                                   std::tie(scenario.info(man).group, man);
                          })
                          .size();
    skirmish.men[man].figure.at =
        zone.centre() +
        Point{(place % 3 - 1) * 45, (2 * (place / 3) - (sharing.size() - 1) / 3) * 22};
  }
  return skirmish;
}

void check_invariants(const Skirmish& skirmish) {
  const Scenario& scenario = *skirmish.common.scenario;
  if (skirmish.common.turn > last_move) throw std::logic_error("move 20 ends every game");
  for (const Man& man : skirmish.men) {
    if (!scenario.ground.edges().contains(man.figure.at) ||
        scenario.ground.is_indoors(man.figure.at))
      throw std::logic_error("a man is on the table, and out of doors");
  }
  for (const ManId man : scenario.men_called("redcoats")) {
    if (skirmish.men[man].figure.gait == Gait::crawl)
      throw std::logic_error("Redcoats never crawl");
  }
}

View view_of(const Skirmish& skirmish, Viewer viewer) {
  const Scenario& scenario = *skirmish.common.scenario;
  View view{viewer, open_part(skirmish.common)};
  view.common.scenario = &scenario;
  view.strong_men = skirmish.strong_men & skirmish.common.tried;
  for (const ManId man : scenario.everybody()) {
    if (viewer == Viewer::all_seeing || viewer == viewer_of(scenario.info(man).side())) {
      view.own[man] = open_part(skirmish.men[man]);
      view.strong_men |= skirmish.strong_men & man;
    } else {
      view.others[man] =
          open_part((viewer == Viewer::spectator ? skirmish.heard : skirmish.seen)[man]);
    }
  }
  return view;
}

void redraw_secrets(Skirmish& skirmish, Viewer viewer, Random& random) {
  const Scenario& scenario = *skirmish.common.scenario;
  // With every man somewhere else, one would nearly always be seen after the next move, and the
  // twins' reports could not be compared.
  const int share_redrawn = random.chance(50) ? 100 : 10;
  const auto anywhere = [&] {
    return Point{random.below(scenario.ground.size.x), random.below(scenario.ground.size.y)};
  };
  for (const Side side : both_sides) {
    if (viewer == viewer_of(side)) continue;
    const Men watchers =
        viewer == Viewer::spectator ? Men{} : skirmish.common.living(enemy_of(side));
    const auto is_watched = [&](const Figure& figure) {
      return std::ranges::any_of(watchers, [&](ManId watcher) {
        return is_seen(scenario.ground, figure, skirmish.men[watcher].figure.at);
      });
    };
    for (const ManId id : skirmish.common.living(side)) {
      if (!random.chance(share_redrawn)) continue;
      Man& man = skirmish.men[id];
      const Figure elsewhere{anywhere(), random.chance(50) ? Gait::run : Gait::walk,
                             resized(anywhere(), 100)};
      if (!is_watched(man.figure) && !is_watched(elsewhere) &&
          !scenario.ground.is_indoors(elsewhere.at))
        man.figure = elsewhere;
      man.instruction = {Gait::run, random.pick(scenario.ground.landmarks).at,
                         random.pick(scenario.men_of(enemy_of(side))), random.chance(50)};
      man.flight = anywhere();
    }
    for (const ManId enemy : scenario.men_of(enemy_of(side))) skirmish.seen[enemy].reset();
    const Men untried = scenario.privates_of(side) - skirmish.common.tried;
    if (untried.meets(skirmish.strong_men))
      skirmish.strong_men = (skirmish.strong_men - untried) | random.pick(untried);
  }
}

}  // namespace sealed::lexington
