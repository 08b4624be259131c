#include "games/lincolnshire/council.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/computer/search.hpp"
#include "engine/orders/forms.hpp"

namespace sealed::lincolnshire {
namespace {

constexpr const char* rest = "rest";
constexpr const char* press_on = "press on";
constexpr const char* veteran = "Veteran ";

int most_kept(bool presses_on) { return presses_on ? kept_by_pressing_on : kept_by_resting; }

pike::Quality hardened(pike::Quality quality) {
  return quality <= pike::Quality::average ? pike::Quality::elite : pike::Quality::average;
}

/// To the computer, where a point of the score is 250.
int worth_as_a_veteran(const pike::Unit& unit) {
  return unit.strength * (hardened(unit.profile.quality) == pike::Quality::elite ? 30 : 22);
}

std::vector<std::string> keys_of(const pike::Battlefield& field,
                                 const std::vector<pike::UnitId>& units) {
  std::vector<std::string> keys(units.size());
  std::ranges::transform(units, keys.begin(), [&](pike::UnitId id) { return field[id].key(); });
  return keys;
}

Council keeping_the_first_of(std::vector<pike::UnitId> units, bool presses_on) {
  units.resize(std::min(units.size(), static_cast<std::size_t>(most_kept(presses_on))));
  return {presses_on, std::move(units)};
}

Commands commands_for(const pike::View& ended, const Council& council) {
  Command command{council.presses_on ? press_on : rest};
  if (!council.kept.empty())
    command.arguments["units"].ids = keys_of(ended.battlefield, council.kept);
  return {command};
}

}  // namespace

Regiments veterans_from(const pike::Terms& terms, const pike::Battlefield& field,
                        const std::vector<pike::UnitId>& kept) {
  Regiments veterans;
  for (const pike::Unit& unit : field.units) {
    if (std::ranges::count(kept, unit.id) == 0) continue;
    pike::Profile profile = unit.profile;
    profile.strength = unit.strength;
    profile.quality = hardened(profile.quality);
    pike::Troops troops = terms.of(unit);
    if (!troops.name.starts_with(veteran)) troops.name.insert(0, veteran);
    veterans.push_back({std::move(troops), profile});
  }
  return veterans;
}

std::string roll_call(const Regiments& veterans) {
  std::vector<std::string> names;
  for (const auto& [troops, profile] : veterans)
    names.push_back(fmt::format("{} ({}, strength {})", troops.name, name_of(profile.quality),
                                profile.strength));
  return list_in_words(names);
}

std::vector<pike::UnitId> survivors_of(const pike::Battlefield& field, Side side) {
  std::vector<pike::UnitId> survivors;
  for (const pike::Unit& unit : field.units) {
    if (unit.side == side && unit.strength > 0 && !unit.is(pike::Arm::gun))
      survivors.push_back(unit.id);
  }
  std::ranges::stable_sort(survivors, std::greater{},
                           [&](pike::UnitId id) { return worth_as_a_veteran(field[id]); });
  return survivors;
}

std::vector<Verb> council_verbs() {
  return {{rest,
           "March at the usual pace, and keep up to two regiments for the next battle.",
           "rest with Horse 1 and Foot 2",
           {"rest the army"}},
          {press_on,
           "Climb any ladder on the way and miss every chute, but keep only one regiment.",
           "press on with Horse 1",
           {"forced march"}}};
}

Prompt council_prompt(const pike::View& ended) {
  std::vector<Field> fields;
  if (const auto survivors = survivors_of(ended.battlefield, ended.side()); !survivors.empty())
    fields.push_back(
        optional(several_of("units", "with", "unit", keys_of(ended.battlefield, survivors))));
  return {.title = fmt::format("After {}: rest, or press on?", ended.terms.place),
          .choices = {{rest, fields}, {press_on, fields}},
          .default_ = rest};
}

Checked<Order> check_council(const pike::View& ended, const Command& command) {
  Council council{command.verb == press_on};
  for (const pike::UnitId id : survivors_of(ended.battlefield, ended.side())) {
    if (command.has("units") &&
        std::ranges::count(command.ids("units"), ended.battlefield[id].key()) > 0)
      council.kept.push_back(id);
  }
  if (std::ssize(council.kept) <= most_kept(council.presses_on))
    return Order{.council = std::move(council)};
  return Refusal{
      "An army that rests keeps two regiments at most, and one that presses on keeps one.",
      command.line};
}

std::string describe(const pike::View& ended, const Council& council) {
  const Regiments veterans = veterans_from(ended.terms, ended.battlefield, council.kept);
  return fmt::format(
      "{}, and keep {} for the next battle.{}",
      council.presses_on ? "Press on, by every ladder and no chute" : "Rest",
      veterans.empty() ? "no regiment" : roll_call(veterans),
      std::ssize(veterans) < most_kept(council.presses_on) ? " There is room for more." : "");
}

BriefingSection council_section(const pike::View& ended) {
  BriefingSection section{"Regiments that you could keep"};
  for (const pike::UnitId id : survivors_of(ended.battlefield, ended.side()))
    section.lines.push_back(
        fmt::format("{}: {}.", ended.battlefield[id].label(),
                    roll_call(veterans_from(ended.terms, ended.battlefield, {id}))));
  return section;
}

Commands random_council(const pike::View& ended, Random& random) {
  std::vector<pike::UnitId> survivors = survivors_of(ended.battlefield, ended.side());
  random.shuffle(survivors);
  return commands_for(ended, keeping_the_first_of(std::move(survivors), random.chance(50)));
}

Commands computer_council(const Scenario& scenario, const View& view, Random& random) {
  const pike::Battlefield& field = view.battle.battlefield;
  const Side side = view.battle.side();
  BySide<std::array<Council, 2>> choices;
  for (const Side each : both_sides)
    choices[each] = {keeping_the_first_of(survivors_of(field, each), false),
                     keeping_the_first_of(survivors_of(field, each), true)};
  const auto trial = [&](std::size_t choice, std::size_t reply, Random luck) {
    BySide<Council> councils;
    for (const Side each : both_sides)
      councils[each] = choices[each].at(each == side ? choice : reply);
    Standing standing = view.standing;
    Resolution resolution(luck);
    move_chits(scenario, standing, councils, resolution);
    BySide<int> worth{};
    for (const Side each : both_sides) {
      worth[each] = 250 * standing.score(each);
      for (const pike::UnitId id : councils[each].kept)
        worth[each] += worth_as_a_veteran(field[id]);
    }
    return worth[side] - worth[enemy_of(side)];
  };
  const Dilemma dilemma{
      .favours = {0, 0}, .replies = 2, .imagine = [&](Random&) { return trial; }, .trials = 200};
  return commands_for(view.battle, choices[side].at(search(dilemma, random)));
}

}  // namespace sealed::lincolnshire
