#include "games/louisbourg/briefing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace sealed::louisbourg {
namespace {

/// "Vaughan, Hale's (12) and Decoy 1".
std::string roll_call(const View& view, Counters counters) {
  std::vector<std::string> names;
  for (const Counter counter : counters) {
    const CounterInfo& info = (*view.scenario)[counter];
    names.push_back(info.kind == CounterKind::regiment
                        ? fmt::format("{} ({})", info.name, view.figures[counter])
                        : info.name);
  }
  return list_in_words(names);
}

bool has_printed_armies(const View& view) {
  const Scenario& scenario = *view.scenario;
  return !scenario.has_own_regiments &&
         std::ranges::all_of(scenario.regiments, [&](Counter regiment) {
           return view.settings.full_strength[regiment] ==
                  scenario[regiment].figures.value() * view.scale().multiple;
         });
}

BriefingSection the_siege(const View& view) {
  const Scenario& scenario = *view.scenario;
  BriefingSection section{"The siege"};
  const auto list = [&](std::string_view label, Places places) {
    if (!places.empty())
      section.lines.push_back(fmt::format("{}: {}.", label, scenario.names(places)));
  };
  section.lines.push_back(fmt::format(
      "{}. Galleries: {} of the {} needed.{}",
      view.turn > 0 ? fmt::format("Turn {} of {}", view.turn, scenario.turns) : "Set-up",
      total(view.galleries), scenario.galleries_to_win,
      view.unused_guns ? fmt::format(" Spare siege guns: {}.", *view.unused_guns) : ""));
  list("Galleries stand at",
       scenario.everywhere.where([&](Place place) { return view.galleries[place] > 0; }));
  list("The landing beach", view.known.beach ? *view.known.beach : Places{});
  list(scenario.name(besieger) + " ground", view.ground(besieger));
  list("Guns not yet taken", scenario.batteries - view.known.guns_taken);
  if (!has_printed_armies(view))
    section.lines.emplace_back("This game has its own armies, and not those in the rulebook.");
  return section;
}

BriefingSection own_forces(const View& view) {
  const Scenario& scenario = *view.scenario;
  const Counters army = scenario.army[view.side()];
  const Places cut = cut_off(view);
  BriefingSection section{"Your forces"};
  Counters waiting = army - view.lost;
  for (const Place place : scenario.everywhere) {
    const Counters stack = view.stack(place);
    if (stack.empty()) continue;
    waiting -= stack;
    const bool hungry = cut.contains(place) && stack.meets(scenario.regiments);
    section.lines.push_back(fmt::format("At {}{}: {}.", scenario[place].name,
                                        hungry ? ", out of supply" : "", roll_call(view, stack)));
  }
  if (!waiting.empty())
    section.lines.push_back(fmt::format("Not yet on the map: {}.", roll_call(view, waiting)));
  if (view.lost.meets(army))
    section.lines.push_back(fmt::format("Lost: {}.", scenario.names(view.lost & army)));
  return section;
}

std::string stance_in_words(const Scenario& scenario, const ContactOrder& order) {
  if (order.stance == Stance::ask) return "you are asked";
  return fmt::format("{}{}", name_of(order.stance),
                     order.to ? ", falling back on " + scenario[*order.to].name : "");
}

BriefingSection standing_orders(const View& view) {
  const Scenario& scenario = *view.scenario;
  BriefingSection section{"Your standing orders"};
  section.lines.push_back(
      fmt::format("When stacks meet: {}.", stance_in_words(scenario, view.standing.general)));
  for (const Place place : scenario.everywhere) {
    if (const auto& local = view.standing.local[place]) {
      section.lines.push_back(
          fmt::format("At {}: {}.", scenario[place].name, stance_in_words(scenario, *local)));
    }
  }
  section.lines.push_back(
      fmt::format("In battle, your troops break off at {}% losses.", view.standing.break_off));
  return section;
}

BriefingSection the_enemy(const View& view) {
  const Scenario& scenario = *view.scenario;
  const Intelligence& known = view.known;
  const Side enemy = enemy_of(view.side());
  BriefingSection section{"What you know of the enemy"};
  for (const Place place : scenario.everywhere) {
    const Counters shown = view.stacks[place] & scenario.army[enemy];
    const int hidden = known.counts[enemy][place] - shown.size();
    std::vector<std::string> parts;
    if (!shown.empty()) parts.push_back(roll_call(view, shown));
    if (hidden > 0) parts.push_back(counted(hidden, "counter") + " face down");
    if (parts.empty()) continue;
    section.lines.push_back(fmt::format(
        "At {}{}: {}.", scenario[place].name,
        known.in_sight.contains(place) ? "" : fmt::format(", as of turn {}", known.seen_on[place]),
        list_in_words(parts)));
  }
  for (const Sighting& seen : known.sightings) {
    if (!(scenario.army[enemy] - view.face_up - view.lost).contains(seen.counter)) continue;
    section.lines.push_back(fmt::format(
        "Seen on turn {} at {}: {}{}.", seen.turn, scenario[seen.place].name,
        scenario[seen.counter].name, seen.figures > 0 ? fmt::format(" ({})", seen.figures) : ""));
  }
  if (const Counters lost = view.lost & scenario.army[enemy]; !lost.empty())
    section.lines.push_back(fmt::format("Out of the game: {}.", scenario.names(lost)));
  if (section.lines.empty()) section.lines.emplace_back("No enemy is in sight.");
  return section;
}

}  // namespace

std::vector<BriefingSection> sections_of(const View& view) {
  return {the_siege(view), own_forces(view), the_enemy(view), standing_orders(view)};
}

}  // namespace sealed::louisbourg
