#include "games/campaign/rulebook/rulebook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "base/text.hpp"
#include "games/campaign/rulebook/book.hpp"
#include "games/campaign/rules/quick_battle.hpp"
#include "games/campaign/terms.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

std::string event_in_words(const CampaignEvent& event) {
  std::vector<std::string> rulings;
  for (const Effect& effect : event.effects) {
    if (!is_any_of<Declare>(effect.ruling)) rulings.push_back(effect.words);
  }
  const std::string occasion = occasion_in_words(event);
  return fmt::format(
      "{}: {}{}{}.{}{}", without_full_stop(event.name),
      event.cards > 0 ? counted(event.cards, "card") + " in the deck. It happens"
      : event.repeats ? "at the end of every turn"
                      : "once, at the end of a turn",
      occasion.empty() ? "" : " ", occasion, only_if(!event.text.empty(), " {}", event.text),
      only_if(!rulings.empty(), " The umpire’s ruling: {}.", fmt::join(rulings, "; ")));
}

std::vector<std::string> events(const std::vector<CampaignEvent>& public_events) {
  std::vector<std::string> items;
  items.push_back(only_if(std::ranges::any_of(public_events, &CampaignEvent::cards),
                          "A card is drawn at the end of each turn, and the deck is shuffled when "
                          "it runs out. It may have others than those given here."));
  for (const CampaignEvent& event : public_events) {
    if (event.declaration() == nullptr) items.push_back(event_in_words(event));
  }
  return items;
}

std::vector<std::string> winning(const Setting& setting,
                                 const std::vector<CampaignEvent>& public_events) {
  std::vector<std::string> items;
  for (const CampaignEvent& event : public_events) {
    if (event.declaration() != nullptr)
      items.push_back(fmt::format("{}. {}.{}", without_full_stop(event.name),
                                  term_in_words(event, setting),
                                  only_if(!event.text.empty(), " {}", event.text)));
  }
  items.push_back(only_if(!items.empty(),
                          "Those terms are judged at the end of each turn, in that "
                          "order, and before any of the following."));
  for (const SideFacts& side : setting.sides) {
    items.push_back(only_if(side.capital.has_value(),
                            "The {} side loses at once if the enemy owns {} at the end of a turn.",
                            side.name, setting[side.capital.value_or(Place{})].name));
  }
  items.emplace_back("A side loses at once if it has no troops left or to come.");
  items.push_back(fmt::format(
      "After turn {}, or if both lose at once, the higher score wins. Level is a draw. Until then "
      "you are shown only the score that you can count from what you have seen.",
      setting.turns));
  std::map<int, std::vector<std::string>, std::greater<>> by_points;
  for (const PlaceInfo& place : setting.places) {
    if (place.points > 0) by_points[place.points].push_back(place.name);
  }
  for (const auto& [points, names] : by_points)
    items.push_back(
        fmt::format("Worth {} to the owner: {}.", counted(points, "point"), list_in_words(names)));
  const auto each = setting.rules.losses_a_point;
  items.push_back(
      only_if(each.has_value(),
              "Every {} of enemy strength that is killed in battle or captured is worth a point.",
              each.value_or(0)));
  items.emplace_back(
      "A place goes to the side whose troops enter it unopposed, or hold the field there.");
  return items;
}

std::vector<std::string> marching(const Setting& setting) {
  const HouseRules& rules = setting.rules;
  std::vector<std::string> items{
      "If any counter has a choice of places to begin at, both sides first deploy in secret. Some "
      "counters may arrive on a later turn.",
      "Each turn both sides seal their marches. A march goes by the cheapest way, or by the places "
      "that you name, at the speed of its slowest counter. It carries on from turn to turn until "
      "it arrives or you halt it.",
      only_if(setting.amended.marches_can_wait,
              "Add “on turn 5” to a march, and it waits until then{}.",
              rules.marches ? ", and counts as begun then" : ""),
      only_if(rules.marches.has_value(),
              "You may begin {} in a turn, each from one place to one goal.",
              counted(rules.marches.value_or(0), "march", "marches")),
      only_if(rules.leaders_needed, "Troops march only with a leader."),
      "A route costs 1 unless the map says more. A column pays its speed each turn, and is at the "
      "place behind it until it has paid in full. Halting, changing course, splitting off or "
      "fighting forfeits what it has paid.",
      "Both sides march at once, and arrive in order of time. If two columns would swap places at "
      "the same instant, a die says which gets there first.",
      only_if(
          std::ranges::any_of(setting.routes,
                              [](const RouteInfo& each) { return each.kind == RouteKind::water; }),
          "Ships keep to the water, and other troops to the land. Leaders and decoys can take "
          "either.")};
  for (const RouteInfo& route : setting.routes) {
    if (route.is_step) continue;
    std::vector<std::string> kinds;
    for (const Kind kind : all_kinds) {
      if (route.for_.has(kind)) kinds.emplace_back(kind == Kind::ship ? "ships" : name_of(kind));
    }
    const bool is_usual = route.for_ == usual_troops_on(route.kind);
    const std::string name =
        fmt::format("The route between {} and {}", setting[route.between[0]].name,
                    setting[route.between[1]].name);
    items.push_back(only_if(route.only.has_value(), "{} is open only to the {} side.", name,
                            setting[route.only.value_or(Side::first)].name));
    items.push_back(only_if(!is_usual, "{} is for {}.", name,
                            kinds.empty() ? "no troops" : list_in_words(kinds)));
  }
  return items;
}

std::vector<std::string> ground(const Setting& setting) {
  if (!setting.map.cells) return {};
  const CellGrid& grid = *setting.map.cells;
  const auto has = [&](Terrain terrain) {
    return std::ranges::count(setting.places, terrain, &PlaceInfo::terrain) > 0;
  };
  std::vector<std::string> costs;
  for (const Terrain terrain : all_terrains) {
    if (has(terrain))
      costs.push_back(fmt::format("{} {}", name_of(terrain), setting.map.costs[terrain]));
  }
  return {
      "Each cell is a place, and has a route to each that shares a side with it. An order can "
      "call a cell by its number, even if it has a name.",
      fmt::format("A step costs as much as the dearer of its two cells: {}. One that has a road, "
                  "or a figure of its own, costs what that does.",
                  list_in_words(costs)),
      only_if(has(Terrain::water),
              "Of the troops, only ships can step onto water or off it, and they cannot step "
              "from land to land."),
      only_if(includes(grid.places, std::optional<Place>()),
              "Nobody can enter an impassable cell."),
      only_if(!grid.barriers.empty(), "Nobody can cross the side of a cell that is barred.")};
}

/// A kind of cell is named once, however many there are.
std::vector<std::string> hiding_places(const Setting& setting) {
  std::vector<std::string> names;
  ByTerrain<bool> always_hides = setting.map.hides;
  for (const PlaceInfo& place : setting.places) {
    if (place.cell && !place.hides) always_hides[place.terrain.value()] = false;
  }
  for (const PlaceInfo& place : setting.places) {
    const bool by_kind = place.cell && always_hides[place.terrain.value()];
    std::string name = by_kind ? fmt::format("any {}", name_of(*place.terrain)) : place.name;
    if (place.hides && !(by_kind && includes(names, name))) names.push_back(std::move(name));
  }
  return names;
}

std::vector<std::string> weather_table(const Setting& setting) {
  int chances = 0;
  for (const Weather& row : setting.weather) chances += row.chance;
  const bool has_seasons = std::ranges::any_of(
      setting.weather, [](const Weather& row) { return row.from || row.until; });
  std::vector<std::string> items{only_if(chances > 0,
                                         "It is drawn at the start of each turn, for both sides to "
                                         "see. It never takes a speed below 1.")};
  items.push_back(
      only_if(has_seasons, "Each has its chances among those of the rows that are in season."));
  for (const Weather& row : setting.weather)
    items.push_back(has_seasons
                        ? fmt::format("{}. It has {}, on turns {} to {}.", weather_in_words(row),
                                      counted(row.chance, "chance"), row.from.value_or(1),
                                      row.until.value_or(setting.turns))
                        : fmt::format("{}. The chance is {} in {}.", weather_in_words(row),
                                      row.chance, chances));
  return items;
}

std::vector<std::string> sight(const Setting& setting) {
  const Fog fog = setting.rules.fog;
  const auto hiding = hiding_places(setting);
  return {
      only_if(fog == Fog::open,
              "Every counter on the map is face up. Marches and reinforcements are still secret."),
      only_if(fog == Fog::face_down,
              "You see who owns each place, and how many enemy counters are there, but not what "
              "they are."),
      only_if(fog == Fog::double_blind,
              "You see who owns a place, and how many enemy counters are there, only within sight "
              "of your troops and leaders. Sight is counted in routes. Your map keeps each "
              "sighting, with its turn."),
      only_if(fog != Fog::open,
              "A scout also makes out the kinds and rough strength of counters in its sight, "
              "unless an enemy scout is with them. You learn their names only in battle."),
      only_if(fog != Fog::open && !hiding.empty(), "{} only by entering: {}.",
              fog == Fog::face_down ? "Scouts make out counters here" : "Counters here are seen",
              list_in_words(hiding))};
}

std::vector<std::string> contact(const Amendments& amended) {
  return {
      "A column stops on entering a place that has enemy counters, and holds them there.",
      fmt::format(
          "Both sides then choose in secret, for every contact at once, to stand or to retreat. A "
          "stack chooses whatever is in it, so decoys can bluff. With “on contact stand” or “on "
          "contact retreat” {}",
          amended.sealed_standing_orders ? "that answer is sealed for you. It is as secret as any "
                                           "other, though your opponent may "
                                           "notice how promptly it comes."
                                         : "you are not asked, which your opponent can see."),
      only_if(amended.standing_orders_by_counter,
              "Add “for” and some names to give that order to those counters only. A stack follows "
              "it only if all its counters would, and you are asked if they differ."),
      "If both stand, decoys with no troops are removed, and leaders with no troops must retreat.",
      "A column that was held up keeps its march. If the intruder gives way or has no troops, it "
      "completes the step that it was making.",
      "A place that both sides still share is a contact next turn, before anybody leaves it."};
}

std::vector<std::string> battle(const Setting& setting) {
  const HouseRules& rules = setting.rules;
  const bool has_works =
      std::ranges::any_of(setting.places, &PlaceInfo::works) || rules.digging > 0;
  return {
      "Where troops of both sides stand, there is a battle, and every counter in it is turned "
      "over.",
      only_if(rules.overrun.has_value(),
              "At odds of {} to 1 in strength, the weaker side loses with no fighting.",
              rules.overrun.value_or(0)),
      "On the tabletop, you fight all of a turn’s battles from their sheets. Enter and confirm the "
      "results in any order. They count together, once the last is agreed.",
      fmt::format(
          "In a quick battle a side is worth its strength: {}% of it if raw, {}% if veteran and "
          "{}% if elite. A leader adds {}%{}. It rolls {} dice, and each pip takes {}% of its "
          "worth off the enemy’s strength. It wins if it scores over {}% more hits than the enemy.",
          worth_of_quality[Quality::raw], worth_of_quality[Quality::veteran],
          worth_of_quality[Quality::elite], bonus_for_a_leader,
          only_if(has_works, ", and each level of works that it owns {}%", bonus_for_each_works),
          quick_dice, hits_for_a_pip, winning_margin),
      rules.recovery > 0
          ? fmt::format("{}% of each counter’s losses, rounded down, are back for the next turn, "
                        "unless its side has nobody left in the battle.",
                        rules.recovery)
          : "Losses last.",
      "The loser retreats. If it is undecided, the side that arrived last does. If they came "
      "together the owner stays, and with no owner both do."};
}

std::vector<std::string> retreat(const Amendments& amended) {
  const bool strict = amended.strict_retreats;
  return {
      fmt::format("A retreat goes to an adjoining place{}. It cannot take a route that the enemy "
                  "entered by, or go into enemy troops or another contact.",
                  only_if(!strict, ", for choice the way it came")),
      only_if(strict,
              "Counters that came in a turn in which they met the enemy there go back by their own "
              "route, however long they have stood since, and whoever arrived first."),
      only_if(
          strict,
          "If that route is barred, and for counters that were there already, any other will do, "
          "except into ground that the enemy owns."),
      only_if(strict,
              "Those whose way back is barred must fight before they can go nearer to the enemy’s "
              "capital, or if he has none, to the ground that he began with."),
      "A stack that gives way, and finds its road barred, takes another or else stands. A loser "
      "with nowhere to go is captured.",
      "Whoever has retreated cannot march or give way again until it has paid that route’s cost "
      "out of its speed.",
      only_if(strict, "Until it has, it does not take the place that it has retreated to.")};
}

std::vector<std::string> supply(const Setting& setting) {
  if (!setting.traces_supply(Side::first) && !setting.traces_supply(Side::second)) return {};
  const auto range = setting.rules.supply_range;
  const int attrition = setting.rules.attrition;
  std::vector<std::string> items{
      fmt::format(
          "At the end of a turn, each counter of troops {} unless it can trace a line to a "
          "depot that its side owns, through places that the enemy neither owns nor has troops in.",
          attrition > 0 ? fmt::format("loses {}{}", attrition,
                                      setting.rules.attrition_is_a_share ? "% of its strength" : "")
                        : "is out of supply"),
      only_if(attrition == 0, "You are shown who is, but it costs them no strength."),
      only_if(setting.rules.attrition_is_a_share, "Fractions are carried over from turn to turn."),
      only_if(setting.rules.hungry_speed != 0,
              "Until they are fed, their speed is {} less, but never below 1.",
              -setting.rules.hungry_speed),
      only_if(setting.uses.rations || setting.uses.forage, "But first they live on {}.",
              !setting.uses.forage   ? "their rations"
              : setting.uses.rations ? "any forage, and then on their rations"
                                     : "any forage"),
      only_if(range.has_value(), "The line may cost at most {}.", range.value_or(0))};
  for (const SideFacts& side : setting.sides) {
    items.push_back(side.depots.empty() ? fmt::format("The {} side needs no supply.", side.name)
                                        : fmt::format("{} depots: {}.", side.name,
                                                      places_in_words(setting, side.depots)));
  }
  return items;
}

}  // namespace

std::string rulebook_for(const Setting& setting, const std::vector<CampaignEvent>& public_events) {
  Book book;
  book.add("h1", setting.title);
  book.paragraphs(setting.summary);
  if (const auto& calendar = setting.calendar)
    book.add("p", fmt::format("A turn is {}. The first is {}, and the last {}.",
                              calendar->turn_in_words(), calendar->date_in_words(1),
                              calendar->date_in_words(setting.turns)));
  book.section("Winning", winning(setting, public_events));
  book.section("Events", events(public_events));
  if (!setting.notes.empty()) book.add("h2", "The organiser’s notes");
  book.paragraphs(setting.notes);
  book.section("Marching", marching(setting));
  book.section("The ground", ground(setting));
  book.section("Weather", weather_table(setting));
  book.section("What you see", sight(setting));
  book.section("Contact", contact(setting.amended));
  book.section("Battle", battle(setting));
  book.section("Retreat", retreat(setting.amended));
  book.section("Supply", supply(setting));
  add_war_of_movement(setting, book);
  return book.html();
}

std::vector<Goal> goals_for(const Setting& setting,
                            const std::vector<CampaignEvent>& public_events) {
  const bool for_places = std::ranges::any_of(setting.places, &PlaceInfo::points);
  const auto each = setting.rules.losses_a_point;
  std::vector<Goal> goals;
  for (const CampaignEvent& event : public_events) {
    if (event.declaration() != nullptr) goals.push_back({term_in_words(event, setting) + "."});
  }
  if (for_places || each) {
    goals.push_back({fmt::format(
        "{} more points when turn {} ends.{}{}", goals.empty() ? "Have" : "Or else, have",
        setting.turns, only_if(for_places, " A place is worth the number on it."),
        only_if(each.has_value(), " Every {} of enemy strength killed or captured is worth 1.",
                each.value_or(0)))});
  }
  for (const Side side : both_sides) {
    const auto capital = setting[side].capital;
    if (!capital) continue;
    goals.push_back({fmt::format("Take {}, and you win at once.", setting[*capital].name),
                     setting[enemy_of(side)].id});
    goals.push_back(
        {fmt::format("Keep {}, or you lose at once.", setting[*capital].name), setting[side].id});
  }
  goals.push_back({"Destroy all the enemy’s troops, and you win at once."});
  return goals;
}

}  // namespace sealed::campaign
