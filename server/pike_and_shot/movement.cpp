#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "pike_and_shot/fighting.hpp"

namespace sealed::pike {

/// A unit stops next to an enemy that it did not know of. If that leaves two on one square, one
/// falls back along its path, which always ends well: at worst all are where they started.
void Fighting::stop_short(std::vector<Intent>& intents) const {
  for (Intent& intent : intents) {
    const auto stop = std::ranges::find_if(intent.path, [&](Square square) {
      return survey_.next_to_enemy(square, (*battlefield_)[intent.unit].side);
    });
    if (stop == intent.path.end() || stop + 1 == intent.path.end()) continue;
    intent.path.erase(stop + 1, intent.path.end());
    intent.placed = false;
  }
  const auto end_of = [&](const Intent& intent) {
    return intent.path.empty() ? (*battlefield_)[intent.unit].at() : intent.path.back();
  };
  for (bool crowded = true; std::exchange(crowded, false);) {
    for (Intent& one : intents) {
      for (Intent& other : intents) {
        if (&one == &other || end_of(one) != end_of(other)) continue;
        // The square goes to a unit that has not left it, and next to one that was sent there.
        Intent& gives_way = other.path.empty() || (!one.path.empty() && !one.placed) ? one : other;
        gives_way.path.pop_back();
        gives_way.placed = false;
        crowded = true;
      }
    }
  }
}

void Fighting::march(const BattleOrders& orders) {
  std::vector<Intent> intents = orders.intents;
  for (Intent& intent : intents) intent.placed = true;
  stop_short(intents);
  const Battlefield before = *battlefield_;
  for (const Intent& intent : intents) survey_.put((*battlefield_)[intent.unit], std::nullopt);
  for (const Intent& intent : intents) {
    Unit& unit = (*battlefield_)[intent.unit];
    unit.moved = !intent.path.empty();
    unit.facing = intent.facing;
    survey_.put(unit, unit.moved ? intent.path.back() : before[unit.id].square);
  }
  const Side side = battle_->course.active;
  BySide<std::vector<std::string>> told;
  for (const Intent& intent : intents) {
    const Unit& was = before[intent.unit];
    if (intent.path.empty() && intent.facing == was.facing) continue;
    report_move(was, intent.path, told);
    if (!intent.placed) told[side].back() += " (stopped short)";
  }
  for (const Side reader : both_sides) {
    if (told[reader].empty()) continue;
    tell(LineKind::event,
         fmt::format("{} moves: {}.", battle_->terms.hosts[side].name, list_in_words(told[reader])),
         reader == side ? Audience::only(side) : Audience::everyone().without(Audience::only(side)),
         {side, Weight::routine, Weight::notable});
  }
  discover();
}

/// The enemy sees a unit only on the squares of its path where it is not hidden.
void Fighting::report_move(const Unit& before, const std::vector<Square>& path,
                           BySide<std::vector<std::string>>& told) {
  Unit& unit = (*battlefield_)[before.id];
  const Audience own = Audience::only(unit.side);
  const Audience others = Audience::everyone().without(own);
  unit.hidden = survey_.hides(unit);
  std::vector<Square> whole{before.at()};
  whole.insert(whole.end(), path.begin(), path.end());
  std::vector<Square> seen = whole;
  if (unit.hidden) seen.pop_back();
  if (before.hidden && !seen.empty() && (unit.hidden || !path.empty())) seen.erase(seen.begin());
  unit.last_seen = !unit.hidden ? std::nullopt : seen.empty() ? before.last_seen : seen.back();

  const std::string words = path.empty()
                                ? fmt::format("{} faces {}", unit.label(), name_of(unit.facing))
                                : fmt::format("{} to {}", unit.label(), unit.at().name());
  told[unit.side].push_back(words + (unit.hidden ? " (hidden)" : ""));
  const bool secret = before.hidden || unit.hidden;
  note({.audience = secret ? own : Audience::everyone(),
        .unit = unit.id,
        .path = whole,
        .faced = before.facing});
  if (seen.empty()) return;
  told[enemy_of(unit.side)].push_back(
      unit.hidden ? fmt::format("{} into the wood by {}", unit.label(), seen.back().name())
                  : words);
  if (!secret) return;
  if (before.hidden)
    note({.audience = others, .act = Act::appear, .unit = unit.id, .path = {seen.front()}});
  note({.audience = others,
        .unit = unit.id,
        .path = seen,
        .faced = before.hidden ? std::nullopt : std::optional(before.facing)});
  if (unit.hidden)
    note({.audience = others, .act = Act::hide, .unit = unit.id, .path = {seen.back()}});
}

void Fighting::bring_on(Unit& reserve, Square square) {
  survey_.put(reserve, square);
  note({.act = Act::appear, .unit = reserve.id, .path = {square}});
  tell(LineKind::event,
       fmt::format("{} comes on from the reserve at {}.", name(reserve), square.name()));
}

void Fighting::show(Unit& unit) {
  if (!std::exchange(unit.hidden, false)) return;
  unit.last_seen.reset();
  note({.audience = Audience::everyone().without(Audience::only(unit.side)),
        .act = Act::appear,
        .unit = unit.id,
        .path = {unit.at()}});
  tell(LineKind::event, fmt::format("{} is seen in the wood at {}.", name(unit), unit.at().name()),
       Audience::everyone(), Weight::notable);
}

void Fighting::discover() {
  for (Unit& unit : battlefield_->units) {
    if (unit.hidden && survey_.next_to_enemy(unit.at(), unit.side)) show(unit);
  }
}

}  // namespace sealed::pike
