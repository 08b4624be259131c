#include "games/campaign/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>

#include "base/text.hpp"

namespace sealed::campaign {
namespace {

std::string shortened(std::vector<std::string> names, std::string_view conjunction) {
  constexpr std::size_t most_named = 10;
  if (names.size() > most_named + 1) {
    const std::size_t others = names.size() - most_named;
    names.resize(most_named);
    names.push_back(fmt::format("{} more", others));
  }
  return list_in_words(names, conjunction);
}

}  // namespace

std::string counters_in_words(const Army& army, const std::vector<Counter>& counters) {
  if (counters.size() == 1) return army[counters[0]].name;
  std::map<std::string_view, std::size_t> members;
  for (const Counter counter : counters) ++members[army[counter].group];
  std::vector<std::string> names;
  for (const Counter counter : counters) {
    const auto group = army.groups.find(army[counter].group);
    const bool whole = group != army.groups.end() && members[group->first] > 1 &&
                       members[group->first] == group->second.counters.size();
    if (!whole) {
      names.push_back(army[counter].name);
    } else if (counter == group->second.counters.front()) {
      names.push_back(group->second.name);
    }
  }
  return shortened(std::move(names), "and");
}

std::string places_in_words(const Setting& setting, const std::vector<Place>& places,
                            std::string_view conjunction) {
  std::vector<std::string> names;
  names.reserve(places.size());
  for (const Place place : places) names.push_back(setting[place].name);
  return shortened(std::move(names), conjunction);
}

std::string bridge_in_words(const Setting& setting, Route route) {
  const auto [one, other] = setting[route].between;
  return fmt::format("the bridge between {} and {}", setting[one].name, setting[other].name);
}

std::string_view route_in_words(RouteKind kind) {
  return kind == RouteKind::rail    ? "railway"
         : kind == RouteKind::water ? "waterway"
                                    : name_of(kind);
}

std::string dice_in_words(const std::vector<int>& dice) {
  const int total = std::reduce(dice.begin(), dice.end());
  return dice.size() == 1 ? std::to_string(total)
                          : fmt::format("{} = {}", fmt::join(dice, " + "), total);
}

std::string without_full_stop(std::string name) {
  while (name.ends_with('.') || name.ends_with('!')) name.pop_back();
  return name;
}

std::string strength_in_words(const Face& face, int strength) {
  if (!is_troops(face.kind)) return std::string(name_of(face.kind));
  if (face.kind == Kind::ship)
    return fmt::format("{} ship of strength {}", name_of(face.quality), strength);
  return fmt::format("{} {} {}", strength, name_of(face.quality), name_of(face.kind));
}

std::string sighting_in_words(const Sighting& sighting) {
  std::string words = counted(sighting.count, "counter");
  if (sighting.inside)
    words += sighting.is_all_inside()
                 ? " inside the fort"
                 : fmt::format(", {} of them inside the fort", *sighting.inside);
  if (!sighting.scouted) return words;
  std::vector<std::string> kinds;
  for (const Kind kind : all_kinds) {
    const int count = sighting.scouted->kinds[kind];
    if (count > 0)
      kinds.push_back(counted(count, name_of(kind), kind < Kind::ship ? name_of(kind) : ""));
  }
  const int strength = sighting.scouted->strength;
  return fmt::format("{} ({}){}", words, list_in_words(kinds),
                     strength > 0 ? fmt::format(", about {} strong", strength) : "");
}

std::string weather_in_words(const Weather& weather) {
  std::vector<std::string> effects;
  for (const auto& [what, change] : {std::pair("speed", weather.speed), {"sight", weather.sight}}) {
    if (change != 0)
      effects.push_back(fmt::format("{} {}{}", what, change > 0 ? "+" : "−", std::abs(change)));
  }
  return effects.empty() ? weather.name
                         : fmt::format("{} ({})", weather.name, list_in_words(effects));
}

}  // namespace sealed::campaign
