#include "games/campaign/briefing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/campaign/forecast.hpp"
#include "games/campaign/rules/recruits.hpp"
#include "games/campaign/rules/victory.hpp"
#include "games/campaign/terms.hpp"
#include "games/campaign/text/order_words.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

std::string counter_in_words(const View& seen, Counter counter) {
  const CounterInfo& info = seen.army()[counter];
  const CounterState& state = seen.force()[counter];
  std::vector facts{strength_in_words(info, state.in_pool ? info.strength : state.strength),
                    fmt::format("speed {}", info.speed)};
  const auto add = [&](bool applies, std::string fact) {
    if (applies) facts.push_back(std::move(fact));
  };
  const auto rations = rations_left(info, state);
  add(info.scout, "scout");
  add(info.moves_on.has_value(),
      fmt::format("marches on a die of {} or more", info.moves_on.value_or(0)));
  add(info.bonus.has_value(), fmt::format("{:+}% in battle", info.bonus.value_or(0)));
  add(info.carries > 0, fmt::format("carries {}", info.carries));
  add(seen.setting->rules.replacements && state.place && state.strength < info.strength,
      fmt::format("{} at full strength", info.strength));
  add(rations && state.place && !state.hungry, fmt::format("rations for {}", rations.value_or(0)));
  add(state.hungry, "hungry");
  add(state.tired, "tired");
  add(state.inside, "inside the fort");
  add(state.aboard, "aboard");
  return fmt::format("{} ({})", info.name, fmt::join(facts, ", "));
}

BriefingSection ground_section(const View& seen) {
  const Setting& setting = *seen.setting;
  const Ground& ground = seen.ground();
  BriefingSection section{"The ground"};
  for (const auto& [place, side] : sieges_known_to(seen)) {
    const auto turns = turns_to_run(seen, place);
    section.lines.push_back(fmt::format(
        "The {} garrison of {} is under siege, with provisions for {}.{}", setting[side].name,
        setting[place].name, counted(ground.provisions_at(setting, place), "turn"),
        turns ? fmt::format(" At this rate it falls at the end of turn {}.", seen.turn + *turns - 1)
              : ""));
  }
  for (const Route route : ground.cut)
    section.lines.push_back(capitalised(bridge_in_words(setting, route)) + " is down.");
  for (const Marked& each : ground.places) {
    std::vector<std::string> facts;
    if (each.depot) facts.push_back(fmt::format("a new {} depot", setting[*each.depot].name));
    if (each.dug > 0)
      facts.push_back(fmt::format("works of {}", ground.works_at(setting, each.place)));
    if (each.foraged > 0)
      facts.push_back("forage for " + counted(ground.forage_at(setting, each.place), "turn"));
    if (!facts.empty())
      section.lines.push_back(
          fmt::format("{} has {}.", setting[each.place].name, list_in_words(facts)));
  }
  return section;
}

BriefingSection treasury_section(const View& seen) {
  BriefingSection section{"Your treasury"};
  if (!seen.setting->has_money()) return section;
  section.lines.push_back(fmt::format(
      "You have {}, and as far as you know an income of {} a turn.", seen.force().treasury,
      income_of(*seen.setting, seen.intelligence.owners, seen.ground(), seen.side())));
  for (const Counter counter : seen.army().counters.numbers()) {
    const CounterInfo& info = seen.army()[counter];
    if (seen.force()[counter].in_pool)
      section.lines.push_back(fmt::format(
          "To raise for {}{}: {}.", info.price.value(),
          info.arrives > seen.turn + 1 ? fmt::format(", from turn {}", info.arrives - 1) : "",
          counter_in_words(seen, counter)));
  }
  return section;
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
    section.lines.push_back(
        fmt::format("It is turn {} of {}{}.", seen.turn, setting.turns,
                    setting.calendar ? ": " + setting.calendar->date_in_words(seen.turn) : ""));
  if (seen.weather)
    section.lines.push_back(fmt::format("Weather: {}.", weather_in_words(seen.weather_now())));
  if (has_a_score(seen))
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

BriefingSection terms_section(const View& seen) {
  BriefingSection section{"Terms of victory"};
  for (const CampaignEvent* term : terms_in_force(seen)) {
    std::vector<std::string> each;
    each.reserve(term->when.size());
    for (const Condition& condition : term->when)
      each.push_back(nearness_in_words(condition, nearness_of(condition, seen)));
    section.lines.push_back(fmt::format(
        "{}.{}", term_in_words(*term, *seen.setting),
        each.empty() ? "" : fmt::format(" As far as you know: {}.", fmt::join(each, "; "))));
  }
  return section;
}

BriefingSection own_section(const View& seen) {
  const Setting& setting = *seen.setting;
  const auto supplied = known_supply(seen, seen.armies.at(0));
  BriefingSection section{"Your army"};
  for (const auto& [place, stack] : seen.force().stacks()) {
    std::vector<std::string> each;
    for (const Counter counter : stack) each.push_back(counter_in_words(seen, counter));
    const bool hungry = supplied && seen.force().strength_of(stack) > 0 &&
                        !supplied->reaches(seen.force()[stack[0]]);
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
    const int arrives = std::max(info.arrives, seen.turn + 1);
    section.lines.push_back(fmt::format(
        "{} at {}: {}.", arrives == 1 ? "To begin" : fmt::format("To come on turn {}", arrives),
        places_in_words(
            setting,
            seen.stage == Stage::deployment && !info.price ? info.at : std::vector{*due_at}, "or"),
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
  std::vector sections{campaign_section(seen), terms_section(seen), own_section(seen),
                       treasury_section(seen), enemy_section(seen), ground_section(seen)};
  std::erase_if(sections, [](const BriefingSection& each) { return each.lines.empty(); });
  if (seen.turn > 1 || seen.army().briefing.empty()) return sections;
  BriefingSection briefing{"Your briefing"};
  for (const std::string_view line : lines_of(seen.army().briefing)) {
    if (!line.empty()) briefing.lines.emplace_back(line);
  }
  sections.insert(sections.begin(), std::move(briefing));
  return sections;
}

}  // namespace sealed::campaign
