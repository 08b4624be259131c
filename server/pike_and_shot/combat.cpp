#include <fmt/core.h>

#include <algorithm>

#include "pike_and_shot/fighting.hpp"
#include "pike_and_shot/odds.hpp"

namespace sealed::pike {
namespace {

std::string bracketed_factors(const Throw& die) {
  return die.factors.empty() ? "" : fmt::format(" ({})", die.factors_in_words());
}

}  // namespace

void Fighting::note(Deed deed) {
  deed.stage = battle_->course.stage;
  battle_->deeds.push_back(std::move(deed));
}

void Fighting::tell(LineKind kind, std::string text, Audience audience, Weights weights) {
  const bool quick = battle_->delegated(Side::first) && battle_->delegated(Side::second);
  resolution_->tell(audience, quick ? LineKind::detail : kind, std::move(text),
                    quick ? Weights() : weights);
}

void Fighting::fire(const std::vector<Shot>& shots) {
  std::vector<std::pair<UnitId, Square>> hits;
  for (const auto& [firer_id, target_id] : shots) {
    Unit& firer = (*battlefield_)[firer_id];
    const Unit& target = (*battlefield_)[target_id];
    show(firer);
    const Throw die = fire_throw(*battlefield_, firer, target);
    const int needs = d6 + 1 - die.faces;
    const int roll = resolution_->roll("fire", d6);
    if (roll >= needs) hits.emplace_back(target_id, firer.at());
    note({.act = Act::fire,
          .unit = firer_id,
          .path = {firer.at(), target.at()},
          .roll = roll,
          .hit = roll >= needs});
    tell(LineKind::event,
         fmt::format("{} fires at {}, needing {}{}, and rolls {}: {}.", name(firer), name(target),
                     needs, bracketed_factors(die), roll, roll >= needs ? "a hit" : "a miss"));
  }
  for (const auto& [id, from] : hits) {
    Unit& target = (*battlefield_)[id];
    if (target.square) suffer(target, roll_effect(target), from, false);
  }
}

void Fighting::charge(Unit& unit, Unit& target) {
  if (!unit.square) return;
  if (!survey_.could_charge(unit, target) || next_to(unit.at(), unit.facing) != target.at())
    return tell(LineKind::event,
                fmt::format("The charge of {} does not reach its target.", name(unit)),
                unit.hidden ? Audience::only(unit.side) : Audience::everyone(),
                {unit.side, Weight::notable, Weight::routine});
  const Square from = unit.at();
  const Square onto = target.at();
  note({.act = Act::charge, .unit = unit.id, .path = {from, onto}});
  std::string words = fmt::format("{} charges {}.", name(unit), name(target));
  const auto is_hit = [&](const Unit& one, const Unit& other) {
    const Throw die = combat_throw(*battlefield_, one, other, &one == &unit);
    const int roll = resolution_->roll("close combat", d6);
    note({.act = Act::fight,
          .unit = one.id,
          .path = {one.at()},
          .roll = roll,
          .hit = roll <= die.faces});
    words += fmt::format(" The {} is hit on {}{}{}, and rolls {}: {}.",
                         &one == &unit ? "attacker" : "defender", die.faces,
                         die.faces > 1 ? " or less" : "", bracketed_factors(die), roll,
                         roll <= die.faces ? "hit" : "unhurt");
    return roll <= die.faces;
  };
  const bool attacker_hit = is_hit(unit, target);
  const bool defender_hit = is_hit(target, unit);
  tell(LineKind::event, std::move(words));

  const Effect on_attacker = attacker_hit ? roll_effect(unit) : Effect{};
  const Effect on_defender = defender_hit ? roll_effect(target) : Effect{};
  if (attacker_hit) suffer(unit, on_attacker, onto, true);
  if (target.is_heavy_gun() && on_defender.retreats && on_attacker.retreats) {
    note({.act = Act::hold, .unit = target.id, .path = {onto}, .roll = on_defender.roll});
    tell(LineKind::event,
         fmt::format("{} rolls {}, a retreat, but so did its attacker: the crew stay by their gun.",
                     name(target), on_defender.roll));
  } else if (defender_hit) {
    suffer(target, on_defender, from, true);
  }
  if (unit.square == from) pursue(unit, onto);
  if (target.square == onto) pursue(target, from);
}

Fighting::Effect Fighting::roll_effect(const Unit& unit) {
  const int roll = resolution_->roll("hit", d6);
  return {roll, roll > loss_faces(unit.profile.quality)};
}

void Fighting::suffer(Unit& unit, Effect effect, Square from, bool in_close_combat) {
  // A gun counts as one point in close combat, so any loss there is the whole of it.
  const int strength = in_close_combat && unit.is(Arm::gun) ? unit.strength : 1;
  if (!effect.retreats)
    return lose(unit, strength, effect.roll,
                fmt::format("a loss on {} or less", loss_faces(unit.profile.quality)));
  if (unit.is_heavy_gun())
    return lose(unit, strength, effect.roll, "a retreat, which a heavy gun cannot make");
  const auto back = way_back(unit, from);
  // Either reason would tell the enemy of a standing order, or of a hidden friend behind it.
  if (!back || unit.stands) {
    return lose(unit, strength, effect.roll,
                back ? "a retreat, but stands fast" : "a retreat, but has nowhere to go",
                "a retreat, but does not give ground");
  }
  note({.act = Act::retreat, .unit = unit.id, .path = {unit.at(), *back}, .roll = effect.roll});
  tell(LineKind::event,
       fmt::format("{} rolls {}, and retreats to {}.", name(unit), effect.roll, back->name()),
       Audience::everyone(), Weight::notable);
  survey_.put(unit, back);
  discover();
}

/// Straight away from the enemy, or failing that to either hand, but never next to an enemy in
/// sight.
std::optional<Square> Fighting::way_back(const Unit& unit, Square from) const {
  const Direction away = bearing(from, unit.at());
  for (const int quarters : {0, 3, 1}) {
    const Square square = next_to(unit.at(), turned(away, quarters));
    const bool threatened = std::ranges::any_of(all_directions, [&](Direction direction) {
      const Unit* other = survey_.at(next_to(square, direction));
      return other != nullptr && other->side != unit.side && !other->hidden;
    });
    if (survey_.can_enter(unit, square) && survey_.at(square) == nullptr && !threatened)
      return square;
  }
  return std::nullopt;
}

void Fighting::lose(Unit& unit, int strength, int roll, std::string_view why,
                    std::string_view why_in_public) {
  unit.strength -= strength;
  note({.act = Act::loss, .unit = unit.id, .path = {unit.at()}, .roll = roll, .lost = strength});
  std::string fate = fmt::format("It is down to {}", unit.strength);
  if (unit.strength <= 0) {
    survey_.put(unit, std::nullopt);
    fate = "It is destroyed";
    if (battlefield_->has_commander(unit)) {
      battlefield_->commander[unit.side].reset();
      fate += fmt::format(", and {} is swept from the field with it",
                          battle_->terms.hosts[unit.side].commander);
    }
  }
  // Nothing in a battle outweighs its verdict, which comes later.
  const Weights weights(unit.side, unit.strength > 0 ? Weight::notable : Weight::major,
                        Weight::notable);
  const auto report = [&](std::string_view reason, Audience audience) {
    tell(unit.strength > 0 ? LineKind::event : LineKind::battle,
         fmt::format("{} rolls {}, {}. {}.", name(unit), roll, reason, fate), audience, weights);
  };
  if (why_in_public.empty()) return report(why, Audience::everyone());
  report(why, Audience::only(unit.side));
  report(why_in_public, Audience::everyone().without(Audience::only(unit.side)));
}

void Fighting::pursue(Unit& unit, Square vacated) {
  const bool rash = unit.is(Arm::horse) && unit.profile.leader == Temper::rash;
  if (!rash || survey_.at(vacated) != nullptr) return;
  note({.unit = unit.id, .path = {unit.at(), vacated}, .faced = unit.facing});
  tell(LineKind::event,
       fmt::format("{} cannot be held back, and pursues to {}.", name(unit), vacated.name()));
  unit.facing = bearing(unit.at(), vacated);
  survey_.put(unit, vacated);
  discover();
}

}  // namespace sealed::pike
