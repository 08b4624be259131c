#include "games/lexington/computer/firefight.hpp"

namespace sealed::lexington {
namespace {

/// The faces of a D20 on which a hit kills a man, and on which it at least wounds him. Nobody's
/// Strong Man is allowed for.
std::pair<int, int> frailty_of(const Common& common, ManId man) {
  const int value = common.wounds[man] != Wound::none        ? 0
                    : common.scenario->info(man).is_leader() ? 2
                                                             : 1;
  return {3 - value, 10 - value};
}

}  // namespace

Volley best_volley(const Common& common, const Line& firers, const Line& targets,
                   Marksmanship skill) {
  const Scenario& scenario = *common.scenario;
  constexpr int certain = 1000;
  // What is left to be gained on each target, by killing him and by wounding him.
  struct Mark {
    int kills, wounds, life, soundness;
  };
  std::vector<Mark> marks;
  for (const Stand& target : targets) {
    const auto [kills, wounds] = frailty_of(common, target.id);
    marks.push_back({kills, wounds, certain,
                     common.wounds[target.id] == Wound::none ? certain * skill.wounding / 100 : 0});
  }
  Volley volley;
  for (const auto& [firer, figure] : firers) {
    if (figure.fleeing || (common.house_gaits && figure.heading && figure.gait == Gait::run))
      continue;
    const int range = scenario.info(firer).range();
    const int bonus = common.wounds[firer] == Wound::none ? 2 : 1;
    int most = 0;
    int best_hits = 0;
    std::size_t best = 0;
    for (std::size_t at = 0; at < targets.size(); ++at) {
      const Mark& mark = marks[at];
      const int worth = mark.kills * mark.life + mark.wounds * mark.soundness;
      const Figure& target = targets[at].figure;
      const int at_best = d20 + bonus - (figure.heading ? 10 : 7);
      if (worth * at_best <= most || !within(figure.at, target.at, range) ||
          !is_seen(scenario.ground, target, figure.at))
        continue;
      const int hits = d20 + bonus - score_to_hit(common, figure, target);
      if (worth * hits > most) std::tie(most, best_hits, best) = std::tuple(worth * hits, hits, at);
    }
    if (most == 0) continue;
    volley.harm += most / (d20 * d20);
    volley.firers_and_targets.emplace_back(firer, targets[best].id);
    Mark& mark = marks[best];
    mark.life -= mark.life * best_hits * mark.kills * skill.spreading / (100 * d20 * d20);
    mark.soundness -=
        mark.soundness * best_hits * mark.wounds * skill.spreading / (100 * d20 * d20);
  }
  return volley;
}

}  // namespace sealed::lexington
