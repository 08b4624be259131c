#include "games/campaign/briefing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/campaign/forecast.hpp"
#include "games/campaign/rules/victory.hpp"
#include "games/campaign/text/order_words.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

std::string counter_in_words(const View& seen, Counter counter) {
  const CounterInfo& info = seen.army()[counter];
  return fmt::format("{} ({}, speed {}{})", info.name,
                     strength_in_words(info, seen.force()[counter].strength), info.speed,
                     info.scout ? ", scout" : "");
}

BriefingSection campaign_section(const View& seen) {
  const Setting& setting = *seen.setting;
  const auto score = [&](Side side) {
    return fmt::format("{} {}", setting[side].name,
                       seen.finish ? seen.finish->scores[side]
                                   : score_of(setting, seen, seen.intelligence.owners, side));
  };
  BriefingSection section{"The campaign"};
  if (seen.turn > 0)
    section.lines.push_back(fmt::format("It is turn {} of {}.", seen.turn, setting.turns));
  if (seen.weather)
    section.lines.push_back(fmt::format("Weather: {}.", weather_in_words(seen.weather_now())));
  section.lines.push_back(fmt::format("{}: {} and {}.",
                                      seen.finish ? "The score" : "The score, as far as you know",
                                      score(seen.side()), score(enemy_of(seen.side()))));
  for (const Side side : both_sides) {
    std::vector<Place> held;
    for (const Place place : setting.prizes) {
      if (seen.intelligence.owners[place] == side) held.push_back(place);
    }
    if (!held.empty())
      section.lines.push_back(
          fmt::format("The {} side holds {}.", setting[side].name, places_in_words(setting, held)));
  }
  return section;
}

BriefingSection own_section(const View& seen) {
  const Setting& setting = *seen.setting;
  const auto supplied = known_supply(seen, seen.side());
  BriefingSection section{"Your army"};
  for (const auto& [place, stack] : seen.force().stacks()) {
    std::vector<std::string> each;
    for (const Counter counter : stack) each.push_back(counter_in_words(seen, counter));
    const bool hungry = supplied && seen.force().strength_of(stack) > 0 && !supplied->reach(place);
    section.lines.push_back(fmt::format("At {}{}: {}.", setting[place].name,
                                        hungry ? ", out of supply" : "", list_in_words(each)));
  }
  for (const Column& column : seen.force().columns) {
    section.lines.push_back(fmt::format("On the march: {}, {}.",
                                        counters_in_words(seen.army(), column.counters),
                                        course_in_words(seen, seen.armies.at(0), column)));
  }
  for (const Counter counter : seen.army().counters.numbers()) {
    const auto due_at = seen.force()[counter].due_at;
    if (!due_at) continue;
    const CounterInfo& info = seen.army()[counter];
    section.lines.push_back(fmt::format(
        "{} at {}: {}.",
        info.arrives == 1 ? "To begin" : fmt::format("To come on turn {}", info.arrives),
        places_in_words(setting, seen.stage == Stage::deployment ? info.at : std::vector{*due_at},
                        "or"),
        counter_in_words(seen, counter)));
  }
  for (const auto& [id, group] : seen.army().groups) {
    std::vector<std::string> members;
    for (const Counter counter : group.counters) {
      if (seen.force()[counter].place || seen.force()[counter].due_at)
        members.push_back(seen.army()[counter].name);
    }
    if (!members.empty())
      section.lines.push_back(
          fmt::format("“{}” in an order means {}.", group.name, list_in_words(members)));
  }
  return section;
}

BriefingSection enemy_section(const View& seen) {
  const Setting& setting = *seen.setting;
  BriefingSection section{"The enemy"};
  for (const Sighting& each : seen.intelligence.sightings) {
    section.lines.push_back(fmt::format(
        "{} at {}: {}.", each.in_sight ? "In sight" : fmt::format("Seen on turn {}", each.turn),
        setting[each.place].name, sighting_in_words(each)));
  }
  for (const KnownCounter& each : seen.known[enemy_of(seen.side())]) {
    if (!each.lost)
      section.lines.push_back(fmt::format("{}: {}, at {} on turn {}.", each.face->name,
                                          strength_in_words(*each.face, each.strength),
                                          setting[each.place].name, each.turn));
  }
  if (section.lines.empty()) section.lines.emplace_back("You know of no enemy counters.");
  return section;
}

}  // namespace

std::vector<BriefingSection> sections_of(const View& seen) {
  std::vector sections{campaign_section(seen), own_section(seen), enemy_section(seen)};
  if (seen.turn > 1 || seen.army().briefing.empty()) return sections;
  BriefingSection briefing{"Your briefing"};
  for (const std::string_view line : lines_of(seen.army().briefing)) {
    if (!line.empty()) briefing.lines.emplace_back(line);
  }
  sections.insert(sections.begin(), std::move(briefing));
  return sections;
}

}  // namespace sealed::campaign
