#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "engine/orders/words.hpp"
#include "games/campaign/file/parts.hpp"
#include "games/campaign/file/reading.hpp"

namespace sealed::campaign {
namespace {

/// Each is named in a prompt and drawn on a board.
constexpr std::size_t most_choices = 20'000;

const std::vector<std::string> words_for_everybody{everybody, "everyone", "everybody",
                                                   "everything"};

/// It is passed over, with a warning, in a counter that it means nothing for.
std::optional<int> number_for(Entry& entry, std::string_view key, Bounds bounds, bool applies,
                              std::string_view whom) {
  const auto number = entry.number(key, bounds);
  if (applies || !number) return number;
  entry.warning(key, fmt::format("has “{}”, which is only for {} and is passed over.", key, whom));
  return std::nullopt;
}

void read_means(Entry& entry, const HouseRules& rules, CounterInfo& counter) {
  const bool leads = counter.kind == Kind::leader;
  const bool eats = is_troops(counter.kind);
  counter.rations = number_for(entry, "rations", {0, most_turns}, eats, "troops");
  if (eats && !counter.rations) counter.rations = rules.rations;
  counter.moves_on = number_for(entry, "moves_on", {1, 6}, leads, "a leader");
  counter.bonus = number_for(entry, "bonus", {-50, 100}, leads, "a leader");
  counter.carries =
      number_for(entry, "carries", {0, most_money}, counter.kind == Kind::ship, "a ship")
          .value_or(0);
  counter.price = entry.number("price", {0, most_money});
}

void read_start(Entry& entry, References& references, CounterInfo& counter) {
  const bool has_one = entry.find("at").has_value();
  counter.at =
      references.places_in(entry, "at", "begins at", has_one ? Need::required : Need::optional);
  if (!has_one && !counter.price) entry.problem("at", "has no place to begin at.");
  if (!has_one || !counter.price) return;
  entry.warning("at", "has a price, so it begins in the pool, and its place is passed over.");
  counter.at.clear();
}

CounterInfo read_counter(Entry& entry, const Names::Named& named, References& references,
                         const Setting& setting) {
  CounterInfo counter{{named.id, named.name}};
  const bool has_kind = entry.find("kind").has_value();
  const auto kind = entry.choice<Kind>("kind");
  counter.kind = kind.value_or(Kind::infantry);
  if (is_troops(counter.kind)) {
    counter.strength = entry
                           .number("strength", {1, most_strength},
                                   has_kind && !kind ? Need::optional : Need::required)
                           .value_or(1);
  } else if (entry.number("strength", {0, most_strength}) > 1) {
    entry.warning("strength",
                  fmt::format("is a {}, so its strength is passed over.", name_of(counter.kind)));
  }
  counter.quality = entry.choice<Quality>("quality").value_or(Quality::trained);
  counter.speed = entry.number("speed", {0, most_speed}).value_or(1);
  counter.sight = entry.number("sight", {0, most_sight}).value_or(1);
  counter.scout = entry.flag("scout");
  entry.since(2, [&] { read_means(entry, setting.rules, counter); });
  read_start(entry, references, counter);
  counter.arrives = entry.number("arrives", {1, most_turns}).value_or(1);
  counter.note = entry.text("note", 500);
  return counter;
}

void warn_if_stranded(const Entry& entry, Side side, const CounterInfo& counter,
                      const Setting& setting) {
  if (counter.speed == 0) return;
  const auto is_open = [&](const Exit& exit) {
    return setting[exit.route].admits(side, Troops(counter.kind));
  };
  const auto stranded = std::ranges::find_if(counter.at, [&](Place place) {
    return !setting.exits[place].empty() && std::ranges::none_of(setting.exits[place], is_open);
  });
  if (stranded != counter.at.end())
    entry.warning("at", fmt::format("could never leave {}, since no route there is open to it.",
                                    setting[*stranded].name));
}

/// A group that has a counter's name, as a corps may have its general's, is told from it by a word.
void form_groups(Army& army, const ByCounter<std::string>& group_names) {
  std::set<std::string> taken(words_for_everybody.begin(), words_for_everybody.end());
  for (const CounterInfo& counter : army.counters)
    taken.insert({spelling_of(counter.id), spelling_of(counter.name)});
  for (const Counter counter : army.counters.numbers()) {
    std::string name = group_names[counter];
    if (id_from(name).empty()) continue;
    while (taken.contains(spelling_of(name)) || taken.contains(spelling_of(id_from(name))))
      name += " group";
    Group& group = army.groups.try_emplace(id_from(name), Group{id_from(name), name}).first->second;
    group.counters.push_back(counter);
    army.counters[counter].group = group.id;
  }
}

void check_army(const Entry& file, const SideFacts& side, const Army& army,
                const Setting& setting) {
  const auto count = count_of(army.counters);
  if (count > most_counters)
    file.problem("counters", fmt::format("has {} counters for the {} side. The limit is {}.", count,
                                         side.name, most_counters));
  const auto will_fight = [&](const CounterInfo& each) {
    return is_troops(each.kind) && !each.price &&
           (each.arrives <= setting.turns || setting.turns == 0);
  };
  if (std::ranges::none_of(army.counters, will_fight))
    file.problem("counters",
                 fmt::format("has no troops for the {} side. Give it a counter with a strength.",
                             side.name));
  if (setting.rules.leaders_needed &&
      std::ranges::count(army.counters, Kind::leader, &Face::kind) == 0)
    file.warning("counters",
                 fmt::format("needs leaders for marching, but the {} side has none.", side.name));
  std::set<std::vector<Place>> zones;
  std::size_t choices = 0;
  for (const CounterInfo& counter : army.counters)
    choices += zones.insert(counter.at).second ? counter.at.size() : 0;
  if (choices > most_choices)
    file.problem(
        "counters",
        fmt::format("has {} places in the {} side’s different lists to deploy in. The limit is {}.",
                    choices, side.name, most_choices));
}

/// The places that any of a side's troops could get to.
ByPlace<bool> reach_of(Side side, const Army& army, const Setting& setting) {
  ByPlace<bool> reach(setting.places.size());
  for (const Kind kind : all_kinds | std::views::filter(is_troops)) {
    const Troops troops(kind);
    ByPlace<bool> found(setting.places.size());
    std::vector<Place> shore;
    for (const CounterInfo& counter : army.counters) {
      if (counter.kind == kind) shore.insert(shore.end(), counter.at.begin(), counter.at.end());
    }
    while (!shore.empty()) {
      const Place place = shore.back();
      shore.pop_back();
      if (found[place]) continue;
      found[place] = reach[place] = true;
      for (const Exit& exit : setting.exits[place]) {
        if (setting[exit.route].admits(side, troops)) shore.push_back(exit.to);
      }
    }
  }
  return reach;
}

void warn_if_apart(const Entry& file, const Definition& definition) {
  const Setting& setting = definition.setting;
  if (uses_of(definition).transports) return;
  const ByPlace<bool> first = reach_of(Side::first, definition.armies[Side::first], setting);
  const ByPlace<bool> second = reach_of(Side::second, definition.armies[Side::second], setting);
  if (std::ranges::none_of(setting.places.numbers(),
                           [&](Place place) { return first[place] && second[place]; }))
    file.warning("routes", "has no way for the two armies to meet.");
}

}  // namespace

std::vector<Reserve> read_counters(Entry& file, References& references, Definition& definition) {
  const Setting& setting = definition.setting;
  const Names fresh("counter of its side", words_for_everybody);
  BySide<Names> names{{fresh, fresh}};
  BySide<ByCounter<std::string>> group_names;
  std::vector<Entry> entries = file.list("counters", "Counter", {1, 2 * most_counters});
  std::vector<Reserve> reserves;
  bool all_have_sides = !entries.empty() && !setting[Side::second].id.empty();
  for (Entry& entry : entries) {
    const Names::Named named = Names::read(entry);
    const auto side = references.side(entry, "side", "is on the side", Need::required);
    CounterInfo counter = read_counter(entry, named, references, setting);
    std::string group = entry.text("group", longest_name);
    if (!group.empty() && spelling_of(id_from(group)).empty())
      entry.problem("group",
                    "needs letters or figures in the name of its group, for orders to use.");
    entry.note_strangers();
    all_have_sides = all_have_sides && side;
    if (!side) continue;
    names[*side].add(entry, named);
    warn_if_stranded(entry, *side, counter, setting);
    group_names[*side].push_back(std::move(group));
    Army& army = definition.armies[*side];
    const Counter number = army.counters.add(std::move(counter));
    army.counters_by_id.emplace(named.id, number);
    if (army[number].arrives > setting.turns && setting.turns > 0)
      reserves.push_back({entry, *side, number});
  }
  for (const Side side : both_sides) {
    form_groups(definition.armies[side], group_names[side]);
    if (all_have_sides) check_army(file, setting[side], definition.armies[side], setting);
  }
  if (!file.notebook().has_problems()) warn_if_apart(file, definition);
  return reserves;
}

}  // namespace sealed::campaign
