#include "pike_and_shot/computer.hpp"

#include <algorithm>
#include <limits>

#include "pike_and_shot/appraisal.hpp"
#include "pike_and_shot/set_up.hpp"

namespace sealed::pike {
namespace {

/// Found by self-play, against a general with the usual weights.
constexpr Doctrine strong_doctrine{.retreat = 63,
                                   .kill = 74,
                                   .commander = 700,
                                   .caution = 156,
                                   .haste = 3,
                                   .urge_to_attack = 19,
                                   .urge_each_turn = 2,
                                   .urge_if_pressed = 15,
                                   .urge_at_leisure = 8,
                                   .outrunning = 250,
                                   .earthworks = 38,
                                   .good_ground = 8,
                                   .certain_reply = 71,
                                   .likely_reply = 41,
                                   .threat_if_second = 31,
                                   .threat_if_first = 27,
                                   .temper = 0,
                                   .future_of_a_gun = 677,
                                   .future_of_shot = 81,
                                   .future_of_horse = 86,
                                   .urge_of_horse = 48};

/// Builds a sheet a unit at a time, giving each the square and facing that are worth most with the
/// others where he has put them so far.
class Computer {
 public:
  Computer(const View& view, Random& random, const Doctrine& doctrine)
      : view_(&view),
        random_(&random),
        start_(view.battlefield),
        planned_(view.battlefield),
        survey_(planned_),
        appraisal_(view, survey_, doctrine),
        orders_(blank_orders(view)) {
    for (const Intent& intent : orders_.intents) planned_[intent.unit].moved = false;
    std::ranges::stable_sort(orders_.intents, {}, [&](const Intent& intent) {
      const Square square = view.battlefield[intent.unit].at();
      return steps_between(square, appraisal_.quarry(square));
    });
  }

  /// Each unit looks only to its own attack and ground.
  void advance() {
    for (Intent& intent : orders_.intents) improve(intent, [&] { return worth_of(intent); });
  }

  /// Goes over the army again, weighing all its attacks against the enemy's best reply.
  void reconsider() {
    for (Intent& intent : orders_.intents) improve(intent, [&] { return merit(); });
  }

  void shuffle() { random_->shuffle(orders_.intents); }

  int merit() const { return worth_of_all() + appraisal_.prospects(); }

  /// He goes where his bonus counts most, and keeps away from a unit that may be destroyed.
  void place_commander() {
    std::optional<UnitId>& commander = planned_.commander[view_->side()];
    if (!commander) return;
    const UnitId present = view_->battlefield.commander[view_->side()].value();
    const auto worth = [&](const Intent& intent) {
      const Unit& unit = planned_[intent.unit];
      if (steps_between(unit.at(), planned_[present].at()) > commanders_ride)
        return std::numeric_limits<int>::min();
      commander.reset();
      const int without = attack_of(intent);
      commander = unit.id;
      return attack_of(intent) - without + (unit.strength == 1 ? -100 : 10 * unit.strength) +
             (unit.id == present ? 5 : 0);
    };
    const UnitId chosen = std::ranges::max_element(orders_.intents, {}, worth)->unit;
    commander = chosen;
    orders_.lead = chosen != present ? std::optional(chosen) : std::nullopt;
  }

  BattleOrders finish() {
    place_commander();
    for (Intent& intent : orders_.intents) {
      const Unit* target =
          intent.charges ? nullptr : appraisal_.best_shot(planned_[intent.unit]).target;
      const bool spoils_a_charge = target != nullptr && !planned_[intent.unit].is(Arm::gun) &&
                                   std::ranges::count(orders_.charged(), target->id) > 0;
      if (target != nullptr && !spoils_a_charge) intent.target = target->id;
    }
    return orders_;
  }

 private:
  int attack_of(const Intent& intent) const {
    const Unit& unit = planned_[intent.unit];
    return intent.charges ? appraisal_.charge(unit, planned_[intent.target.value()])
                          : appraisal_.best_shot(unit).worth;
  }

  int worth_of(const Intent& intent) const {
    return attack_of(intent) + appraisal_.post(planned_[intent.unit]);
  }

  int worth_of_all() const {
    int worth = 0;
    for (const Intent& intent : orders_.intents) worth += worth_of(intent);
    return worth;
  }

  struct Option {
    Square square;
    Direction facing = Direction::north;
    std::optional<UnitId> charged{};
  };

  void take(Intent& intent, const Option& option) {
    Unit& unit = planned_[intent.unit];
    survey_.put(unit, option.square);
    unit.moved = option.square != view_->battlefield[unit.id].at();
    unit.facing = intent.facing = option.facing;
    intent.target = option.charged;
    intent.charges = option.charged.has_value();
  }

  template <class Worth>
  void improve(Intent& intent, Worth worth) {
    const Unit& unit = planned_[intent.unit];
    const Reach reach = start_.reach(view_->battlefield[intent.unit]);
    Option best{unit.at(), unit.facing};
    int most = std::numeric_limits<int>::min();
    const auto weigh = [&](const Option& option) {
      take(intent, option);
      // The last figure is a whim, so that he does not fight every battle alike.
      const int value = 4 * worth() + random_->below(4);
      if (value > most) std::tie(most, best) = std::pair(value, option);
    };
    for (const Step& step : reach) {
      const Unit* holder = survey_.at(step.square);
      if (holder != nullptr && holder != &unit) continue;
      for (const Direction facing : all_directions) {
        const Unit* ahead = survey_.at(next_to(step.square, facing));
        const bool in_contact = ahead != nullptr && ahead->side != unit.side;
        const Square quarry = appraisal_.quarry(step.square);
        const bool looks_about = unit.is(Arm::gun) && step.count == 0;
        if (!in_contact && !looks_about && !in_arc(step.square, facing, quarry) &&
            facing != forward(unit.side))
          continue;
        weigh({step.square, facing});
        if (in_contact && survey_.could_charge(unit, *ahead))
          weigh({step.square, facing, ahead->id});
      }
    }
    take(intent, best);
    intent.path = path_to(reach, best.square).value();
  }

  const View* view_;
  Random* random_;
  Survey start_;
  Battlefield planned_;
  Survey survey_;
  Appraisal appraisal_;
  BattleOrders orders_;
};

BattleOrders usual_sheet(const View& view, Random& random, int passes) {
  Computer computer(view, random, {});
  computer.advance();
  for (int pass = 0; pass < passes; ++pass) computer.reconsider();
  return computer.finish();
}

/// Moving a unit at a time never finds that a whole line should advance, or should stay. So he
/// begins from each of those in turn, and keeps the best sheet.
BattleOrders best_sheet(const View& view, Random& random, const Doctrine& doctrine, int drafts) {
  BattleOrders best;
  int most = std::numeric_limits<int>::min();
  for (int draft = 0; draft < drafts; ++draft) {
    Computer computer(view, random, doctrine);
    if (draft >= 2) computer.shuffle();
    if (draft % 2 == 0) computer.advance();
    computer.reconsider();
    computer.place_commander();
    for (int pass = 0; pass < 2; ++pass) computer.reconsider();
    if (const int merit = computer.merit(); merit > most)
      std::tie(most, best) = std::pair(merit, computer.finish());
  }
  return best;
}

/// Dragoons go to the cover that is nearest the middle of the field, if there is any.
BattleOrders computer_set_up(const View& view) {
  BattleOrders orders = blank_orders(view);
  std::vector<Square> cover = dragoon_posts(view);
  std::erase_if(cover, [&](Square square) {
    return !view.battlefield.ground.is_cover(square) ||
           depth_of(square, view.side()) == dragoons_depth;
  });
  std::ranges::stable_sort(cover, std::greater(), off_centre);
  for (Intent& intent : orders.intents) {
    if (cover.empty() || !view.battlefield[intent.unit].is(Arm::dragoons)) continue;
    intent.path = {cover.back()};
    cover.pop_back();
  }
  return orders;
}

}  // namespace

Commands computer_orders(const View& view, Random& random, Effort effort) {
  if (view.course.phase == Phase::tabletop) return {{"quick battle"}};
  if (view.course.phase == Phase::set_up) return commands_for(view, computer_set_up(view));
  return commands_for(view, effort == Effort::strong
                                ? best_sheet(view, random, strong_doctrine, 6)
                                : usual_sheet(view, random, effort == Effort::normal ? 2 : 0));
}

}  // namespace sealed::pike
