#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "pike_and_shot/fighting.hpp"
#include "pike_and_shot/odds.hpp"
#include "pike_and_shot/set_up.hpp"

namespace sealed::pike {
namespace {

/// A side's own sheet, the enemy's two and the guns between them.
constexpr int stages_remembered = 4;

class Turn {
 public:
  Turn(Battle& battle, Resolution& resolution)
      : battle_(&battle),
        battlefield_(&battle.battlefield),
        course_(&battle.course),
        resolution_(&resolution),
        fighting_(battle, resolution) {}

  void set_up(const BySide<const BattleOrders*>& sheets) {
    for (const Side side : {battlefield_->defender(), battlefield_->attacker})
      take_posts(side, *sheets[side]);
    if (battle_->terms.mode == BattleMode::tabletop) {
      course_->phase = Phase::tabletop;
      return;
    }
    for (const Side side : both_sides) {
      if (sheets[side]->delegate) hand_over(side, *sheets[side]->delegate);
    }
    if (battle_->terms.mode == BattleMode::quick) course_->delegated = {{true, true}};
    begin();
  }

  void take_result(const TableResult& result) {
    if (result.quick) {
      course_->delegated = {{true, true}};
      return begin();
    }
    for (const auto& [id, lost] : result.losses) {
      Unit& unit = (*battlefield_)[id];
      unit.strength -= lost;
      if (unit.strength > 0) continue;
      unit.square.reset();
      if (battlefield_->has_commander(unit)) battlefield_->commander[unit.side].reset();
    }
    finish({result.winner, Ending::table});
  }

  void play(const BattleOrders& orders) {
    const Side side = course_->active;
    if (orders.delegate) return hand_over(side, *orders.delegate);
    next_stage();
    take_secret_orders(orders);
    fighting_.march(orders);
    lead(side, orders);
    fighting_.fire(shots_of(orders));
    for (const Intent& intent : orders.intents) {
      if (intent.charges)
        fighting_.charge((*battlefield_)[intent.unit], (*battlefield_)[intent.target.value()]);
    }
    course_->active = enemy_of(side);
    if (side == course_->initiative) return;
    if (const auto verdict = verdict_at_end_of_turn()) return finish(*verdict);
    begin();
  }

 private:
  const Host& host(Side side) const { return battle_->terms.hosts[side]; }

  void next_stage() {
    ++course_->stage;
    std::erase_if(battle_->deeds, [&](const Deed& deed) {
      return deed.stage <= course_->stage - stages_remembered;
    });
  }

  void hand_over(Side side, Temper temper) {
    course_->delegated[side] = true;
    battle_->tempers[side] = temper;
    if (battle_->terms.mode == BattleMode::quick) return;
    resolution_->tell(
        Audience::everyone(), LineKind::table,
        fmt::format("The {} side hands the rest of the battle to the computer.", host(side).name));
  }

  void take_secret_orders(const BattleOrders& orders) {
    for (const Intent& intent : orders.intents) {
      Unit& unit = (*battlefield_)[intent.unit];
      unit.stands = intent.stands;
      if (unit.is(Arm::gun)) unit.aim = intent.target;
    }
  }

  void lead(Side side, const BattleOrders& orders) {
    if (!orders.lead || battlefield_->commander[side] == orders.lead) return;
    battlefield_->commander[side] = orders.lead;
    const Unit& unit = (*battlefield_)[*orders.lead];
    fighting_.tell(LineKind::event,
                   fmt::format("{} rides with {}.", capitalised(host(side).commander),
                               battle_->terms.name(unit)),
                   unit.hidden ? Audience::only(side) : Audience::everyone());
  }

  /// The defender goes first, so it is the attacker's dragoons who give way to the other's.
  void take_posts(Side side, const BattleOrders& orders) {
    std::vector<Intent> posted = orders.intents;
    std::erase_if(posted, [](const Intent& intent) { return intent.path.empty(); });
    for (const Intent& intent : posted) (*battlefield_)[intent.unit].square.reset();
    std::ranges::stable_partition(
        posted, [&](const Intent& intent) { return (*battlefield_)[intent.unit].is_heavy_gun(); });
    for (const Intent& intent : posted) {
      Unit& unit = (*battlefield_)[intent.unit];
      const Square wanted = intent.path.back();
      const Square square =
          unit.is_heavy_gun() ? wanted : nearest_post(Survey(*battlefield_), unit, wanted);
      unit.square = square;
      unit.hidden = battlefield_->ground.terrain[square] == Terrain::wood &&
                    battle_->terms.mode != BattleMode::tabletop;
      const std::string name = battle_->terms.name(unit);
      const Audience own = Audience::only(side);
      fighting_.tell(LineKind::event, fmt::format("{} takes post at {}.", name, square.name()),
                     unit.hidden ? own : Audience::everyone());
      if (square != wanted)
        fighting_.tell(
            LineKind::event,
            fmt::format("It could not have {}, for the enemy are too near.", wanted.name()), own);
      if (unit.hidden)
        fighting_.tell(LineKind::event, fmt::format("{} is hidden in a wood.", name),
                       Audience::everyone().without(own));
    }
    for (const Square square : orders.earthworks) battlefield_->ground.earthworks[square] = true;
    if (!orders.earthworks.empty())
      fighting_.tell(LineKind::event, fmt::format("The {} army digs in at {}.", host(side).name,
                                                  names_in_words(orders.earthworks)));
    take_secret_orders(orders);
    lead(side, orders);
    fighting_ = Fighting(*battle_, *resolution_);
  }

  /// A unit with no target that it can hit fires at the nearest enemy, unless that would give it
  /// away or spoil a friend's charge.
  std::vector<Fighting::Shot> shots_of(const BattleOrders& orders) const {
    const Survey& survey = fighting_.survey();
    std::vector<Fighting::Shot> shots;
    for (const Intent& intent : orders.intents) {
      const Unit& unit = (*battlefield_)[intent.unit];
      if (intent.charges || unit.is(Arm::gun)) continue;
      if (intent.target && survey.can_fire(unit, (*battlefield_)[*intent.target])) {
        shots.emplace_back(unit.id, *intent.target);
      } else if (const Unit* nearest =
                     unit.hidden ? nullptr : survey.nearest_target(unit, orders.charged())) {
        shots.emplace_back(unit.id, nearest->id);
      }
    }
    return shots;
  }

  void fire_guns() {
    const Survey& survey = fighting_.survey();
    std::vector<Fighting::Shot> shots;
    for (const Unit& gun : battlefield_->units) {
      if (!gun.is(Arm::gun) || !gun.square) continue;
      const Unit* target = gun.aim ? &(*battlefield_)[*gun.aim] : nullptr;
      if (target == nullptr || target->hidden || !survey.can_fire(gun, *target))
        target = survey.nearest_target(gun);
      if (target != nullptr) shots.emplace_back(gun.id, target->id);
    }
    fighting_.fire(shots);
  }

  void bring_on_reserves() {
    for (Unit& unit : battlefield_->units) {
      if (!unit.in_reserve()) continue;
      std::vector<Square> edge = squares_up_to(unit.side, 1);
      std::erase_if(edge,
                    [&](Square square) { return !fighting_.survey().is_clear(square, unit.side); });
      if (edge.empty()) continue;
      fighting_.bring_on(unit, std::ranges::min(edge, {}, off_centre));
    }
  }

  void begin() {
    course_->phase = Phase::sheet;
    fighting_.tell(LineKind::heading,
                   fmt::format("{}, turn {}", battle_->terms.place, ++course_->turn));
    next_stage();
    bring_on_reserves();
    fire_guns();
    const Side attacker = battlefield_->attacker;
    const int attack = resolution_->roll("initiative", d6);
    const int defence = resolution_->roll("initiative", d6);
    course_->initiative = course_->active = attack >= defence ? attacker : enemy_of(attacker);
    fighting_.tell(
        LineKind::event,
        fmt::format("Initiative: {} {}, {} {}. The {} side moves first.", host(attacker).name,
                    attack, host(enemy_of(attacker)).name, defence, host(course_->active).name));
  }

  std::optional<Verdict> verdict_at_end_of_turn() const {
    const Side defender = battlefield_->defender();
    const bool attacker_spent = battlefield_->exhausted(battlefield_->attacker);
    const bool defender_spent = battlefield_->exhausted(defender);
    if (attacker_spent)
      return Verdict{defender, defender_spent ? Ending::both_exhausted : Ending::exhaustion};
    if (defender_spent) return Verdict{battlefield_->attacker, Ending::exhaustion};
    if (course_->turn < last_turn) return std::nullopt;
    return Verdict{battle_->terms.can_be_undecided ? std::nullopt : std::optional(defender),
                   Ending::nightfall};
  }

  std::string cause_of(const Verdict& verdict) const {
    switch (verdict.ending) {
      case Ending::exhaustion:
        return fmt::format("The {} army is exhausted on turn {}. ",
                           host(enemy_of(verdict.winner.value())).name, course_->turn);
      case Ending::both_exhausted:
        return fmt::format(
            "Both armies are exhausted on turn {}, and the defender keeps the field. ",
            course_->turn);
      case Ending::nightfall: return "Night falls with neither army beaten. ";
      case Ending::table: break;
    }
    return "";
  }

  void finish(const Verdict& verdict) {
    course_->phase = Phase::over;
    course_->verdict = verdict;
    const std::string& place = battle_->terms.place;
    std::string words =
        cause_of(verdict) +
        (verdict.winner ? fmt::format("{} is a {} victory.", place, host(*verdict.winner).name)
                        : fmt::format("{} is undecided.", place));
    if (verdict.ending != Ending::table || battle_->terms.losses_matter) {
      words += fmt::format(" Losses: {} {}, {} {}.", host(Side::first).name,
                           battlefield_->losses(Side::first), host(Side::second).name,
                           battlefield_->losses(Side::second));
    }
    resolution_->tell(
        Audience::everyone(), LineKind::battle, std::move(words),
        verdict.winner ? Weights(*verdict.winner, Weight::major, Weight::disaster) : Weights());
  }

  Battle* battle_;
  Battlefield* battlefield_;
  Course* course_;
  Resolution* resolution_;
  Fighting fighting_;
};

}  // namespace

void resolve(Battle& battle, const BySide<const BattleOrders*>& sheets, Resolution& resolution) {
  Turn turn(battle, resolution);
  if (battle.course.phase == Phase::set_up) return turn.set_up(sheets);
  if (battle.course.phase == Phase::tabletop) return turn.take_result(sheets[Side::first]->result);
  turn.play(*sheets[battle.course.active]);
}

}  // namespace sealed::pike
