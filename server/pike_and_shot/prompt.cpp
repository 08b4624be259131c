#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "engine/match/match.hpp"
#include "engine/orders/forms.hpp"
#include "pike_and_shot/set_up.hpp"
#include "pike_and_shot/tabletop.hpp"

namespace sealed::pike {
namespace {

constexpr int longest_move = 3;

template <class Test>
std::vector<std::string> keys_of(const Battlefield& battlefield, Side side, Test test) {
  std::vector<std::string> keys;
  for (const Unit& unit : battlefield.units) {
    if (unit.side == side && test(unit)) keys.push_back(unit.key());
  }
  return keys;
}

template <class Test>
std::vector<std::string> own_keys(const View& view, Test test) {
  return keys_of(view.battlefield, view.side(),
                 [&](const Unit& unit) { return unit.square && test(unit); });
}

Field unit_field(std::vector<std::string> keys) {
  return one_of("unit", "", "unit", std::move(keys));
}
Field target_field(std::vector<std::string> keys) {
  return one_of("target", "at", "enemy unit", std::move(keys));
}
Field facing_field(std::string lead) {
  return one_of("facing", std::move(lead), "direction", names_of<Direction>());
}

/// Offers the form, unless one of its fields has nothing to choose from.
void offer(Prompt& prompt, std::string verb, std::vector<Field> fields) {
  const auto is_empty = [](const Field& field) {
    return field.kind != FieldKind::number && field.options.empty();
  };
  if (std::ranges::none_of(fields, is_empty))
    prompt.choices.push_back(repeating(std::move(verb), std::move(fields)));
}

void offer_unit_orders(Prompt& prompt, const Survey& survey, const Unit& unit) {
  const Reach reach = survey.reach(unit);
  std::vector<Square> squares;
  for (const Step& step : reach) squares.push_back(step.square);
  std::ranges::sort(squares);
  if (unit.profile.move > 0)
    offer(prompt, "move",
          {unit_field({unit.key()}), square_among("square", "to", squares),
           optional(facing_field("facing"))});
  if (unit.is(Arm::gun)) return;
  const auto targets = [&](auto can_attack) {
    return target_field(keys_of(survey.battlefield(), enemy_of(unit.side), [&](const Unit& enemy) {
      Unit there = unit;
      return enemy.square && std::ranges::any_of(squares, [&](Square square) {
               there.square = square;
               return can_attack(there, enemy);
             });
    }));
  };
  offer(prompt, "fire",
        {unit_field({unit.key()}), targets([](const Unit& firer, const Unit& enemy) {
           return steps_between(firer.at(), enemy.at()) <= firer.profile.range;
         })});
  offer(prompt, "charge",
        {unit_field({unit.key()}), targets(std::bind_front(&Survey::could_charge, &survey))});
}

void offer_army_orders(Prompt& prompt, const View& view) {
  const auto any = [](const Unit&) { return true; };
  const Field steady = several_of(
      "units", "", "unit", own_keys(view, [](const Unit& unit) { return !unit.is_heavy_gun(); }));
  offer(prompt, "aim",
        {unit_field(own_keys(view, [](const Unit& unit) { return unit.is(Arm::gun); })),
         target_field(keys_of(view.battlefield, enemy_of(view.side()),
                              [](const Unit& unit) { return unit.strength > 0; }))});
  if (view.battlefield.commander[view.side()]) {
    offer(prompt, "lead", {unit_field(own_keys(view, any))});
  } else {
    prompt.withheld.push_back({"lead", "Your commander was lost with his unit."});
  }
  offer(prompt, "stand", {steady});
  offer(prompt, "give ground", {steady});
  offer(prompt, "hold", {});
  const bool setting_up = view.course.phase == Phase::set_up;
  if (setting_up && view.terms.mode == BattleMode::tabletop) return;
  prompt.choices.push_back(
      {.verb = "delegate",
       .fields = {optional(one_of("temper", "", "manner", {"cautious", "average", "bold"}))},
       .repeats = setting_up});
}

Prompt set_up_prompt(const View& view) {
  Prompt prompt{
      .title = fmt::format("{}: set up to {}", view.terms.place,
                           view.side() == view.battlefield.attacker ? "attack" : "defend"),
      .default_ = "hold"};
  offer(prompt, "place",
        {unit_field(own_keys(view, [](const Unit& unit) { return unit.is(Arm::dragoons); })),
         square_among("square", "at", dragoon_posts(view))});
  if (earthworks_of(view) > 0)
    offer(prompt, "dig",
          {square_among("square", "at", squares_up_to(view.side(), earthworks_depth))});
  offer_army_orders(prompt, view);
  return prompt;
}

Prompt turn_prompt(const View& view) {
  Prompt prompt{.title = fmt::format("{}, turn {}: {}", view.terms.place, view.course.turn,
                                     view.battlefield.exhausted(view.side())
                                         ? "give the last orders of your exhausted army"
                                         : "give your orders"),
                .default_ = "hold"};
  const Survey survey(view.battlefield);
  for (const UnitId id : view.battlefield.deployed(view.side()))
    offer_unit_orders(prompt, survey, view.battlefield[id]);
  for (const char* verb : {"fire", "charge"}) {
    if (std::ranges::count(prompt.choices, verb, &Choice::verb) == 0)
      prompt.withheld.push_back(
          {verb, fmt::format(
                     "None of your units can get near enough to an enemy in sight to {} this turn.",
                     verb)});
  }
  offer(prompt, "advance",
        {several_of("units", "", "unit",
                    own_keys(view, [](const Unit& unit) { return !unit.is_heavy_gun(); })),
         optional(number_between("squares", "by", 1, longest_move))});
  offer(prompt, "face",
        {unit_field(own_keys(view, [](const Unit&) { return true; })), facing_field("")});
  offer_army_orders(prompt, view);
  return prompt;
}

}  // namespace

Prompt prompt_of(const View& view) {
  if (view.course.phase == Phase::tabletop) return result_prompt(view);
  return view.course.phase == Phase::set_up ? set_up_prompt(view) : turn_prompt(view);
}

std::vector<Verb> battle_verbs() {
  return {
      {"place",
       "Post a unit of dragoons up to four squares ahead of your line.",
       "place Dragoons 1 at C6",
       {"post", "deploy"}},
      {"dig",
       "Dig a square of earthworks. Any that you do not site go to the foot and guns in your line.",
       "dig at F8",
       {"earthworks", "dig earthworks"}},
      {"move",
       "Move a unit. It keeps its facing, unless you give one or it turns to its target.",
       "move Horse 1 to C6 facing east",
       {"march"}},
      {"advance", "Send the units that have no other move straight ahead.", "advance all by 1"},
      {"face",
       "Turn a unit where it stands. This does not count as moving.",
       "face Foot 1 west",
       {"turn"}},
      {"fire",
       "Name a unit's target, to be fired at after the moves. With none it fires at the nearest.",
       "fire Foot 1 at Horse 2",
       {"shoot"}},
      {"charge", "Attack in close combat. With no move, the unit finds its own way to the target.",
       "charge Horse 1 at Gun 1"},
      {"aim", "Name in secret a gun's target for the start of the next turn.",
       "aim Gun 1 at Foot 2"},
      {"lead", "Have your commander ride with a unit.", "lead Horse 1", {"join", "ride with"}},
      {"stand",
       "From now on these units lose strength rather than retreat.",
       "stand Foot 1 and Foot 2",
       {"stand fast"}},
      {"give ground",
       "From now on these units retreat when they can, as all do at first.",
       "give ground all",
       {"yield"}},
      {"hold",
       "Stay as you are. In a battle, units still fire at the nearest enemy.",
       "hold",
       {"pass", "ready"}},
      {"delegate", "Hand the rest of this battle to the computer.", "delegate bold", {"hand over"}},
      {"winner", "Say who won on the table.", "winner royalist", {"won by", "victory"}},
      {"undecided", "Night fell with neither army beaten.", "undecided"},
      {"losses",
       "Give the strength that a unit lost.",
       "losses Royalist Foot 1 2",
       {"loss", "lost"}},
      {"quick battle", "Have the computer fight this battle instead.", "quick battle", {"quick"}},
      confirm_entry(),
  };
}

static std::vector<std::string> kinds_of(Arm arm) {
  if (arm == Arm::gun) return {"cannon", "artillery", "gunner"};
  if (arm == Arm::horse) return {"cavalry"};
  return arm == Arm::foot ? std::vector<std::string>{"infantry"} : std::vector<std::string>{};
}

std::vector<Term> battle_terms(const ByArm<int>& most) {
  std::vector<Term> terms;
  for (const Arm arm : all_arms) {
    const std::vector<std::string> kinds = kinds_of(arm);
    for (int number = 1; number <= most[arm]; ++number) {
      const std::string label = label_of(arm, number);
      const std::string short_label = fmt::format("{} {}", name_of(arm).substr(0, 2), number);
      terms.push_back({"unit", key_of(arm, number), label, {short_label, "my " + label}, kinds});
      terms.push_back({"enemy unit",
                       key_of(arm, number),
                       label,
                       {short_label, "enemy " + label, "their " + label},
                       kinds});
    }
  }
  for (const std::string& id : names_of<Direction>())
    terms.push_back({"direction", id, id, {id.substr(0, 1)}});
  for (const std::string& id : names_of<Temper>()) terms.push_back({"manner", id, id, {id + "ly"}});
  return terms;
}

}  // namespace sealed::pike
