#include "games/campaign/computer/assignment.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace sealed::campaign {
namespace {

/// Bodies that are enough for an objective, with the turns that each would take.
struct Expedition {
  const Objective* objective = nullptr;
  std::vector<std::pair<int, Body*>> bodies{};
  Worth worth = 0;
  int turns = 0;
  Worth merit = 0;
};

class Staff {
 public:
  Staff(const View& seen, const Appraisal& appraisal, const std::vector<Objective>& objectives,
        std::vector<Body>& bodies)
      : seen_(&seen), appraisal_(&appraisal), objectives_(&objectives), bodies_(&bodies) {}

  /// Scouts that are not needed to take anything go to look, each at a different place.
  void send_scouts() {
    if (seen_->setting->rules.fog == Fog::open) return;
    std::set<const Objective*> covered;
    for (Body& body : *bodies_) {
      if (body.objective != nullptr || !body.scouts || body.worth > appraisal_->own_total() / 7)
        continue;
      body.objective = best_for(body, [&](const Objective& each) {
        return !each.is_held && !covered.contains(&each) &&
               (each.is_opposed || !appraisal_->is_watched(each.place));
      });
      covered.insert(body.objective);
      body.stops_short = body.objective != nullptr && body.objective->is_opposed;
    }
  }

  void send_troops() {
    std::vector<Expedition> candidates;
    for (const Objective& objective : *objectives_) candidates.push_back(everybody_for(objective));
    while (true) {
      Expedition best;
      for (const Expedition& candidate : candidates) {
        if (served_.contains(candidate.objective)) continue;
        if (Expedition enough = enough_of(candidate); enough.merit > best.merit)
          best = std::move(enough);
      }
      if (best.objective == nullptr) return;
      dispatch(best);
    }
  }

  /// Troops that are left over add their weight where there will be fighting, or else gather.
  void send_reserves() {
    for (Body& body : *bodies_) {
      if (body.objective != nullptr || body.troops.empty()) continue;
      body.objective = best_for(
          body, [&](const Objective& each) { return served_.contains(&each) && is_serious(each); });
      if (body.objective != nullptr) {
        body.stops_short = is_early(*body.objective, turns_to(*seen_, body, *body.objective));
        continue;
      }
      body.objective = best_for(body, [&](const Objective& each) { return !each.is_quiet; });
      body.stops_short = body.objective != nullptr && !body.objective->is_held &&
                         !served_.contains(body.objective) && body.objective->need > body.worth;
    }
  }

  void send_decoys() {
    for (Body& body : *bodies_) {
      if (body.objective != nullptr || !body.troops.empty()) continue;
      body.objective =
          best_for(body, [&](const Objective& each) { return !served_.contains(&each); });
      if (body.objective == nullptr)
        body.objective = best_for(body, [](const Objective& each) { return !each.is_held; });
      if (body.objective == nullptr) continue;
      served_.emplace(body.objective, 0);
      body.stops_short = !body.objective->is_held;
    }
  }

 private:
  int turns_left() const { return seen_->setting->turns - seen_->turn + 1; }

  bool is_serious(const Objective& objective) const {
    return !objective.is_quiet && objective.need > appraisal_->usual_counter() / 2;
  }

  /// It would get there this turn, and the rest of the attack would not.
  bool is_early(const Objective& objective, int turns) const {
    return objective.is_opposed && !objective.is_held && turns == 1 && served_.at(&objective) > 1;
  }

  /// A body counts as a little nearer to where it is going already, so that it does not dither.
  int nearness(const Body& body, const Objective& objective, int turns) const {
    const bool is_going = body.column != nullptr &&
                          is_on_its_way(*seen_, *body.column, objective.ways_for(body.troops));
    return 4 * turns + 6 + (is_going || turns == 0 ? 0 : 2);
  }

  template <class Test>
  const Objective* best_for(const Body& body, Test test) const {
    const Objective* best = nullptr;
    Worth best_merit = 0;
    for (const Objective& objective : *objectives_) {
      const int turns = test(objective) ? turns_to(*seen_, body, objective) : Ways::out_of_reach;
      if (turns > turns_left()) continue;
      const Worth merit = Worth{objective.value} * 1000 / nearness(body, objective, turns);
      if (merit > best_merit) std::tie(best, best_merit) = std::pair(&objective, merit);
    }
    return best;
  }

  /// All who could be there in time, the nearest first. Of those as near, a walkover takes the
  /// weakest.
  Expedition everybody_for(const Objective& objective) const {
    const int in_time =
        objective.is_held && !objective.is_vital ? std::min(3, turns_left()) : turns_left();
    Expedition all{&objective};
    for (Body& body : *bodies_) {
      const int turns =
          body.troops.empty() ? Ways::out_of_reach : turns_to(*seen_, body, objective);
      if (turns <= in_time) all.bodies.emplace_back(turns, &body);
    }
    std::ranges::stable_sort(all.bodies, {}, [&](const auto& each) {
      const Worth worth = each.second->worth;
      return std::tuple(each.first, worth < objective.need,
                        worth < objective.need ? -worth : worth);
    });
    return all;
  }

  Expedition enough_of(const Expedition& all) const {
    const Objective& objective = *all.objective;
    Expedition some{&objective};
    for (const auto& [turns, body] : all.bodies) {
      if (body->objective != nullptr) continue;
      some.bodies.emplace_back(turns, body);
      some.turns = turns;
      some.worth += body->worth;
      if (some.worth >= objective.need) break;
    }
    // A vital place is defended by whoever there is.
    if (some.bodies.empty() || (some.worth < objective.need && !objective.is_vital)) return {};
    const Worth share = 100 * some.worth / appraisal_->own_total();
    some.merit = 1 + Worth{objective.value} * 100'000 /
                         nearness(*some.bodies.back().second, objective, some.turns) /
                         (appraisal_->doctrine.massing + share);
    return some;
  }

  void dispatch(const Expedition& expedition) {
    served_.emplace(expedition.objective, expedition.turns);
    for (const auto& [turns, body] : expedition.bodies) {
      body->objective = expedition.objective;
      body->stops_short = is_early(*expedition.objective, turns);
    }
  }

  const View* seen_;
  const Appraisal* appraisal_;
  const std::vector<Objective>* objectives_;
  std::vector<Body>* bodies_;
  /// With the turns until enough will be there.
  std::map<const Objective*, int> served_;
};

}  // namespace

void assign(const View& seen, const Appraisal& appraisal, const std::vector<Objective>& objectives,
            std::vector<Body>& bodies) {
  Staff staff(seen, appraisal, objectives, bodies);
  staff.send_troops();
  staff.send_scouts();
  staff.send_reserves();
  staff.send_decoys();
}

}  // namespace sealed::campaign
