#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/montrose/turn.hpp"
#include "pike_and_shot/odds.hpp"

namespace sealed::montrose {
namespace {

constexpr int strength_of_a_gun = 2;
constexpr int most_highlanders_in_a_unit = 4;
constexpr int wins_a_gun_on = 5;

/// The strengths of the units that a regiment forms.
std::vector<int> units_of(const Regiment& regiment) {
  if (regiment.kind == Kind::guns)
    return std::vector(static_cast<std::size_t>(regiment.bases), strength_of_a_gun);
  if (regiment.kind != Kind::highlanders) return {regiment.bases};
  const int count = (regiment.bases + most_highlanders_in_a_unit - 1) / most_highlanders_in_a_unit;
  std::vector<int> strengths;
  for (int unit = count - 1; unit >= 0; --unit)
    strengths.push_back((regiment.bases + unit) / count);
  return strengths;
}

pike::Force::Regiment unit_of(const Regiment& regiment, int strength, bool maccolla) {
  using pike::Arm;
  using pike::Temper;
  // The classes from B to E are the four qualities, in order.
  pike::Force::Regiment unit{
      {regiment.name()},
      {.quality = static_cast<pike::Quality>(regiment.grade), .strength = strength}};
  const auto form = [&](Arm arm, int move, int range) {
    unit.profile.arm = arm;
    unit.profile.move = move;
    unit.profile.range = range;
  };
  const auto lead = [&](const char* leader, Temper rating) {
    unit.troops.leader = leader;
    unit.profile.leader = rating;
  };
  unit.profile.pikes = regiment.pikes;
  if (regiment.is_foot()) form(Arm::foot, regiment.pikes ? 1 : 2, 2);
  if (regiment.is_horse()) form(Arm::horse, 3, 0);
  if (regiment.kind == Kind::highlanders) form(Arm::highlanders, 2, 0);
  if (regiment.kind == Kind::guns) form(Arm::gun, 2, 4);
  if (regiment.kind == Kind::irish && maccolla) lead("MacColla", Temper::bold);
  if (regiment.kind == Kind::kilpont) lead("Lord Kilpont", Temper::average);
  if (regiment.kind == Kind::gordon_horse) lead("Lord Gordon", Temper::rash);
  return unit;
}

pike::Force force_of(const Regiments& regiments, pike::Temper temper, bool maccolla) {
  pike::Force force{.temper = temper};
  for (const Regiment& regiment : regiments) {
    for (const int strength : units_of(regiment))
      force.regiments.push_back(unit_of(regiment, strength, maccolla));
  }
  return force;
}

/// Takes a side's losses off its regiments, and returns the bases that rejoin.
int count_the_cost(Regiments& regiments, const pike::Battlefield& battlefield, Side side,
                   bool victorious) {
  auto unit = std::ranges::find(battlefield.units, side, &pike::Unit::side);
  int rejoined = 0;
  for (Regiment& regiment : regiments) {
    int left = 0;
    for (std::size_t count = units_of(regiment).size(); count > 0; --count, ++unit)
      left += regiment.kind == Kind::guns ? std::min(unit->strength, 1) : unit->strength;
    const int back =
        victorious && regiment.kind != Kind::guns ? (regiment.bases - left + 1) / 2 : 0;
    rejoined += back;
    regiment.bases = left + back;
  }
  std::erase_if(regiments, [](const Regiment& regiment) { return regiment.bases == 0; });
  return rejoined;
}

}  // namespace

void Turn::engage(const Army& army, Square square, Side attacker) {
  const std::string& place = map().names.at(square.id());
  const Commander& commander = scenario_->commander(army.commander);
  standing_->engagements.push_back({standing_->turn, square, army.commander, attacker});
  look_around();
  for (const Viewer viewer : {viewer_of(covenant), Viewer::spectator})
    sighted(viewer, montrose_id, square, false);
  sighted(Viewer::spectator, army.commander, square, false);
  announce("The armies meet at " + place, LineKind::heading);
  announce(attacker == royalist ? fmt::format("Montrose falls on {}.", commander.name)
                                : fmt::format("{} has brought Montrose to bay.", commander.name),
           LineKind::battle);
  pike::Terms terms{
      .place = place, .mode = standing_->mode, .can_be_undecided = true, .losses_matter = true};
  terms.hosts[royalist] = {scenario_->sides[royalist].id, scenario_->sides[royalist].name,
                           "Montrose", "The King’s army in Scotland"};
  terms.hosts[covenant] = {scenario_->sides[covenant].id, scenario_->sides[covenant].name,
                           commander.name, commander.name + "’s army"};
  campaign_->battle =
      pike::muster(scenario_->deployments, std::move(terms),
                   {{force_of(royal_->regiments, pike::Temper::bold, !royal_->maccolla_away),
                     force_of(army.regiments, commander.rating, false)}},
                   attacker, *resolution_);
}

void Turn::conclude_battle() {
  campaign_->previous = std::exchange(campaign_->battle, std::nullopt);
  const pike::Battle& battle = campaign_->previous.value();
  Engagement& engagement = standing_->engagements.back();
  engagement.winner = battle.course.verdict.value().winner;
  const int rejoined = count_the_cost(royal_->regiments, battle.battlefield, royalist,
                                      engagement.winner == royalist);
  count_the_cost(campaign_->army(engagement.commander).regiments, battle.battlefield, covenant,
                 false);
  if (engagement.winner == covenant) {
    standing_->ending = Ending::defeat;
    return;
  }
  announce("After " + battle.terms.place, LineKind::heading);
  if (!engagement.winner) {
    return announce(
        fmt::format("{} draws off in the dark with those who are left, the way that he came.",
                    battle.terms.hosts[engagement.attacker].commander));
  }
  announce(fmt::format("The army of {} is scattered.", battle.terms.hosts[covenant].commander));
  std::erase_if(campaign_->armies,
                [&](const Army& army) { return army.commander == engagement.commander; });
  for (auto& known : campaign_->sightings)
    std::erase_if(known, [&](const Sighting& sighting) {
      return sighting.commander == engagement.commander;
    });
  if (rejoined > 0)
    confide(royalist, fmt::format("Stragglers and wounded come back to the colours: {}.",
                                  counted(rejoined, "base")));
  celebrate();
  enter(engagement.square);
}

void Turn::celebrate() {
  Regiments& regiments = royal_->regiments;
  if (const int highlanders = bases_of(regiments, Kind::highlanders); highlanders > 0) {
    std::erase_if(regiments,
                  [](const Regiment& regiment) { return regiment.kind == Kind::highlanders; });
    confide(royalist,
            fmt::format("The highlanders go home with their plunder, to the last of {}.",
                        counted(highlanders, "base")),
            Weight::notable);
  }
  const int roll = resolution_->roll("gun", pike::d6);
  if (roll >= wins_a_gun_on) add(regiments, {Kind::guns, Grade::C, 1});
  confide(royalist, fmt::format("The field is searched for a gun, needing {}. The roll is {}: {}.",
                                wins_a_gun_on, roll,
                                roll >= wins_a_gun_on ? "one is found fit to fire"
                                                      : "there is none to be had"));
  if (standing_->victories() == 1)
    confide(royalist,
            "There are pikes enough lying about to arm a third of the foot, if he wishes.");
}

}  // namespace sealed::montrose
