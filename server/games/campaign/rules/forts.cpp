#include "games/campaign/rules/forts.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "games/campaign/rules/contact.hpp"
#include "games/campaign/rules/retreat.hpp"
#include "games/campaign/rules/sight.hpp"

namespace sealed::campaign {
namespace {

/// Each fort that has a garrison inside, and whose that is.
std::map<Place, Side> sieges_in(const Campaign& campaign) {
  std::map<Place, Side> sieges;
  for (const Side side : both_sides) {
    for (const CounterState& each : campaign.forces[side].counters) {
      if (each.inside) sieges.emplace(each.place.value(), side);
    }
  }
  return sieges;
}

void launch_assault(const Arbiter& arbiter, Place fort, Side owner) {
  std::vector<Contact>& contacts = arbiter.campaign.contacts;
  const Force& garrison = arbiter.force(owner);
  const Force& besiegers = arbiter.force(enemy_of(owner));
  const bool has_troops = garrison.strength_of(garrison.garrison_of(fort)) > 0;
  const bool sallies = has_troops && includes(garrison.tasks, Task{Job::sally, fort});
  const auto next = std::ranges::lower_bound(contacts, fort, {}, &Contact::place);
  if (next != contacts.end() && next->place == fort) {
    if (sallies) next->assault = Assault::sally;
    return;
  }
  const std::vector<Counter> outside = besiegers.outside_at(fort);
  const bool storms =
      besiegers.strength_of(outside) > 0 && includes(besiegers.tasks, Task{Job::storm, fort});
  if (outside.empty() || (!sallies && !storms)) return;
  if (!has_troops) return surrender(arbiter, owner, fort, "had no troops to hold it");
  if (sallies && storms)
    arbiter.tell(Audience::only(enemy_of(owner)), LineKind::event, Weight::major,
                 "The garrison of {} came out to meet the storm.", arbiter.name(fort));
  Contact contact = contact_at(arbiter, fort);
  contact.assault = sallies ? Assault::sally : Assault::storm;
  Retreats retreats(arbiter);
  if (call_bluff(arbiter, enemy_of(owner), contact, retreats)) contacts.insert(next, contact);
  retreats.make(Phase::giving_way);
}

void press_siege(const Arbiter& arbiter, Place fort, Side owner) {
  Ground& ground = arbiter.campaign.ground;
  Force& garrison = arbiter.force(owner);
  const Force& besiegers = arbiter.force(enemy_of(owner));
  const std::vector<Counter> outside = besiegers.stack_at(fort);
  if (outside.empty() || arbiter.campaign.owners[fort] != owner) {
    for (const Counter counter : garrison.garrison_of(fort)) garrison[counter].inside = false;
    return arbiter.tell(Audience::only(owner), LineKind::event, Weight::major,
                        "The siege of {} is over.", arbiter.name(fort));
  }
  if (besiegers.strength_of(outside) <= garrison.strength_of(garrison.stack_at(fort)))
    return arbiter.tell(Audience::table(), LineKind::event, Weight::notable,
                        "The {} side was too weak to shut in the garrison of {}.",
                        arbiter.name(enemy_of(owner)), arbiter.name(fort));
  const bool has_guns = arbiter.army(enemy_of(owner)).any_is(Kind::artillery, outside);
  const int used = std::min(ground.provisions_at(arbiter.setting, fort), has_guns ? 2 : 1);
  ground.change(fort, [&](Marked& there) { there.consumed += used; });
  const int left = ground.provisions_at(arbiter.setting, fort);
  if (left == 0) return surrender(arbiter, owner, fort, "used the last of its provisions");
  ground.change(fort, [&](Marked& there) { there.drain = used; });
  arbiter.tell(Audience::table(), LineKind::event, {owner, Weight::setback, Weight::notable},
               "Under siege, {} has provisions for {}.", arbiter.name(fort),
               counted(left, "more turn"));
}

}  // namespace

bool can_shelter(const Setting& setting, const Owners& owners, const Force& force, Side side,
                 Place place) {
  return setting[place].fort > 0 && owners[place] == side && force.garrison_of(place).empty();
}

void shelter(const Arbiter& arbiter, Side side, Place place) {
  Force& force = arbiter.force(side);
  const std::vector<Counter> stack = force.stack_at(place);
  force.halt(stack);
  for (const Counter counter : stack) force[counter].inside = true;
  arbiter.report(public_mark(Deed::sheltered, side, {place}, stack), Weight::major,
                 "The {} side took shelter in the fort at {}.", arbiter.name(side),
                 arbiter.name(place));
}

bool has_assaults(const Campaign& campaign) {
  return std::ranges::any_of(campaign.forces, [](const Force& force) {
    return std::ranges::any_of(force.tasks, [](const Task& task) {
      return task.job == Job::storm || task.job == Job::sally;
    });
  });
}

void launch_assaults(const Arbiter& arbiter) {
  if (!has_assaults(arbiter.campaign)) return;
  for (const auto& [fort, owner] : sieges_in(arbiter.campaign))
    launch_assault(arbiter, fort, owner);
  look_around(arbiter.campaign);
}

void surrender(const Arbiter& arbiter, Side side, Place place, std::string_view how) {
  capture(arbiter, side, place, arbiter.force(side).garrison_of(place),
          fmt::format("The fort at {} {}.", arbiter.name(place), how));
  const Force& enemy = arbiter.force(enemy_of(side));
  if (arbiter.force(side).stack_at(place).empty() && enemy.strength_of(enemy.stack_at(place)) > 0)
    take_in_sight(arbiter.campaign, enemy_of(side), place);
}

void press_sieges(const Arbiter& arbiter) {
  if (!arbiter.setting.uses.forts) return;
  Ground& ground = arbiter.campaign.ground;
  for (const Marked& each : std::vector(ground.places))
    ground.change(each.place, [](Marked& there) { there.drain = 0; });
  for (const auto& [fort, owner] : sieges_in(arbiter.campaign)) press_siege(arbiter, fort, owner);
}

void provision_forts(const Arbiter& arbiter, const BySide<Supply>& supply) {
  Ground& ground = arbiter.campaign.ground;
  for (const Marked& each : std::vector(ground.places)) {
    const auto owner = arbiter.campaign.owners[each.place];
    if (each.consumed > 0 && owner && supply[*owner].reaches(each.place) &&
        !includes(places_with_troops(arbiter.force(enemy_of(*owner))), each.place))
      ground.change(each.place, [](Marked& there) { there.consumed = 0; });
  }
}

}  // namespace sealed::campaign
