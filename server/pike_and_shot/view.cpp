#include "pike_and_shot/view.hpp"

#include "pike_and_shot/survey.hpp"

namespace sealed::pike {
namespace {

void add_secrets(Unit& seen, const Unit& unit, bool is_own) {
  seen.facing = forward(unit.side);
  if (is_own || !unit.hidden) {
    seen.square = unit.square;
    seen.facing = unit.facing;
    seen.moved = unit.moved;
  }
  if (!is_own) return;
  seen.stands = unit.stands;
  seen.aim = unit.aim;
}

void redraw_hiding_place(Battlefield& battlefield, Unit& unit, Random& random) {
  Survey survey(battlefield);
  survey.put(unit, std::nullopt);
  std::vector<Square> places = squares_up_to(unit.side, table_depth);
  std::erase_if(places, [&](Square square) {
    return battlefield.ground.terrain[square] != Terrain::wood ||
           !survey.is_clear(square, unit.side);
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
  View view{viewer, open_part(battle.terms), open_part(whole), open_part(battle.course)};
  for (const Unit& unit : whole.units) {
    Unit& seen = view.battlefield[unit.id];
    add_secrets(seen, unit, view.knows_secrets_of(unit.side));
    if (whole.has_commander(unit) && seen.square) view.battlefield.commander[unit.side] = unit.id;
  }
  if (const auto side = side_of(viewer)) view.temper = battle.tempers[*side];
  for (const Deed& deed : battle.deeds) {
    if (deed.audience.includes(viewer)) view.deeds.push_back(open_part(deed));
  }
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
