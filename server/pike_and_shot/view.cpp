#include "pike_and_shot/view.hpp"

#include <algorithm>

#include "pike_and_shot/survey.hpp"

namespace sealed::pike {
namespace {

Unit seen_by_enemy(const Unit& unit) {
  Unit seen{.id = unit.id,
            .side = unit.side,
            .number = unit.number,
            .profile = unit.profile,
            .strength = unit.strength,
            .facing = forward(unit.side),
            .hidden = unit.hidden,
            .last_seen = unit.last_seen};
  if (unit.hidden) return seen;
  seen.square = unit.square;
  seen.facing = unit.facing;
  seen.moved = unit.moved;
  return seen;
}

void redraw_hiding_place(Battlefield& battlefield, Unit& unit, Random& random) {
  Survey survey(battlefield);
  survey.put(unit, std::nullopt);
  std::vector<Square> places = squares_up_to(unit.side, table_depth);
  std::erase_if(places, [&](Square square) {
    return battlefield.ground.terrain[square] != Terrain::wood || survey.at(square) != nullptr ||
           survey.next_to_enemy(square, unit.side);
  });
  unit.square = random.pick(places);
  unit.facing = random.pick(all_directions);
  unit.moved = random.chance(50);
  std::optional<UnitId>& commander = battlefield.commander[unit.side];
  if (commander && battlefield[*commander].hidden && random.chance(50)) commander = unit.id;
}

}  // namespace

View view_of(const Battle& battle, Viewer viewer) {
  const Battlefield& whole = battle.battlefield;
  View view{viewer, battle.terms, {whole.ground, {}, whole.attacker}, battle.course};
  view.battlefield.units.reserve(whole.units.size());
  for (const Unit& unit : whole.units) {
    view.battlefield.units.push_back(view.knows_secrets_of(unit.side) ? unit : seen_by_enemy(unit));
    if (whole.has_commander(unit) && view.battlefield.units.back().square)
      view.battlefield.commander[unit.side] = unit.id;
  }
  if (const auto side = side_of(viewer)) view.temper = battle.tempers[*side];
  std::ranges::copy_if(battle.deeds, std::back_inserter(view.deeds),
                       [&](const Deed& deed) { return deed.audience.includes(viewer); });
  return view;
}

void redraw_secrets(Battle& battle, Viewer viewer, Random& random) {
  Battlefield& battlefield = battle.battlefield;
  for (Unit& unit : battlefield.units) {
    if (viewer == viewer_of(unit.side)) continue;
    unit.stands = random.chance(50);
    const Unit other = random.pick(battlefield.units);
    if (unit.is(Arm::gun))
      unit.aim = other.side == unit.side ? std::nullopt : std::optional(other.id);
    if (unit.hidden) redraw_hiding_place(battlefield, unit, random);
    battle.tempers[unit.side] = static_cast<Temper>(random.below(3));
  }
  std::erase_if(battle.deeds, [&](const Deed& deed) { return !deed.audience.includes(viewer); });
}

}  // namespace sealed::pike
