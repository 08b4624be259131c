#include "games/campaign/file/reading.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "games/campaign/file/colours.hpp"
#include "games/campaign/file/parts.hpp"
#include "games/campaign/survey.hpp"

namespace sealed::campaign {
namespace {

std::optional<Colour> read_colour(Entry& entry) {
  const std::string_view key = entry.find("color") ? "color" : "colour";
  const std::string typed = entry.text(key, longest_name);
  const auto colour = colour_called(typed);
  if (!typed.empty() && !colour)
    entry.problem(key, fmt::format("has {} for its colour, which must be like “#a02020” or “red”.",
                                   quoted_extract(typed)));
  return colour;
}

void read_side_names(std::vector<Entry>& entries, References& references, Definition& definition) {
  BySide<std::optional<Colour>> colours;
  for (const Side side : both_sides | std::views::take(entries.size())) {
    Entry& entry = entries[static_cast<std::size_t>(side)];
    const Names::Named named = Names::read(entry);
    references.sides.add(entry, named);
    // Reports speak of "the Union side".
    const bool has_article = fold(named.name.substr(0, 4)) == "the ";
    definition.setting.sides[side] = {named.id, named.name.substr(has_article ? 4 : 0)};
    definition.armies[side].briefing = entry.paragraphs("briefing", 10'000);
    colours[side] = read_colour(entry);
    entry.since(2, [&] {
      definition.armies[side].treasury = entry.number("treasury", {0, most_money}).value_or(0);
    });
  }
  auto& sides = definition.setting.sides;
  const auto settled = colours_for({{sides[Side::first].name, sides[Side::second].name}}, colours);
  for (const Side side : both_sides) sides[side].colour = settled[side];
  if (entries.size() == 2 && settled[Side::first] == settled[Side::second])
    entries[1].warning("colour", "has the same colour as the other side.");
}

void read_bases(std::vector<Entry>& entries, References& references, Setting& setting) {
  for (const Side side : both_sides | std::views::take(entries.size())) {
    Entry& entry = entries[static_cast<std::size_t>(side)];
    SideFacts& facts = setting.sides[side];
    facts.depots = references.places_in(entry, "depots", "has a depot at");
    facts.capital = references.place(entry, "capital", "has its capital at");
    if (facts.capital && setting[*facts.capital].owner == enemy_of(side))
      entry.warning("capital",
                    "begins with its capital in the enemy’s hands, and must take it on turn 1.");
    entry.note_strangers();
  }
}

/// A depot or capital is its side's, unless the place says otherwise or it is both sides'.
void settle_homes(const Listings& listings, Setting& setting) {
  for (const Side side : both_sides) {
    std::vector<Place> bases = setting[side].depots;
    if (const auto capital = setting[side].capital) bases.push_back(*capital);
    for (const Place place : bases) {
      std::optional<Side>& owner = setting.places[place].owner;
      if (!owner && !setting.is_base(enemy_of(side), place) &&
          !(listings[place] && listings[place]->is_null("owner")))
        owner = side;
    }
  }
}

/// What an earlier format passed over is kept there, so that it stays without effect.
void note_set_aside(Entry& file) {
  const auto aside = file.find("set_aside");
  if (!aside || !aside->is_object() || aside->size() == 0) return;
  std::vector<std::string> names;
  for (const std::string& key : aside->keys()) names.push_back(quoted_extract(key));
  constexpr std::size_t most_named = 5;
  if (names.size() > most_named + 1) {
    names.resize(most_named);
    names.push_back(fmt::format("{} more", aside->size() - most_named));
  }
  file.warning("set_aside",
               fmt::format("has set aside {}, which had no effect in format 1 and still {} none.",
                           list_in_words(names), names.size() == 1 ? "has" : "have"));
}

/// Returns false if it is one that is yet to come.
bool read_format(Entry& file, Setting& setting) {
  setting.format = file.number("format", {1, 1'000'000}).value_or(1);
  file.notebook().set_format(setting.format);
  if (setting.format <= newest_format) return true;
  file.problem("format", fmt::format("is in format {}, and this server reads up to format {}. Ask "
                                     "the host to upgrade it.",
                                     setting.format, newest_format));
  return false;
}

void read_parts(Entry& file, std::optional<Point> picture, References& references,
                Definition& definition) {
  Setting& setting = definition.setting;
  setting.title = file.text("title", 100, Need::required);
  setting.summary = file.text("summary", 1000);
  setting.notes = file.paragraphs("notes", 10'000);
  setting.turns = file.number("turns", {1, most_turns}, Need::required).value_or(0);
  Entry rules = file.object("rules", "The list of rules");
  setting.rules = read_rules(rules);
  read_map(file, picture, setting);
  file.since(2, [&] {
    read_grid(file, references, setting);
    note_set_aside(file);
    setting.calendar = read_calendar(file);
  });
  std::vector<Entry> sides = file.list("sides", "Side", {2, 2});
  read_side_names(sides, references, definition);
  const Listings listings = read_places(file, references, setting);
  read_bases(sides, references, setting);
  read_routes(file, references, setting);
  const std::vector<Reserve> reserves = read_counters(file, references, definition);
  setting.weather = read_weather(file, setting.turns);
  std::vector<Entry> events = list_events(file);
  rules.note_strangers({"events"}, &file);
  file.note_strangers({}, &rules);
  if (!references.lacks_places && !listings.empty()) warn_of_odd_places(listings, setting);
  if (!file.notebook().has_problems()) setting.uses = uses_of(definition);
  read_events(file, std::move(events), references, definition);
  warn_of_idle_reserves(reserves, definition);
  if (file.notebook().has_problems()) return;
  const auto matters = [&](Place place) { return setting.matters(place); };
  if (!setting.rules.losses_a_point && std::ranges::none_of(setting.places.numbers(), matters) &&
      std::ranges::none_of(definition.events, &CampaignEvent::bears_on_victory))
    file.warning("places",
                 "has no capitals or victory points, so it is a draw unless an army is wiped out.");
  settle_homes(listings, setting);
  warn_of_idle_rules(file, rules, definition);
}

/// What an editor needs, so as to work out none of it again. protocol/schema.json describes it.
struct FileAsRead {
  References::Found sides;
  References::Found places;
  std::vector<std::string> cells;
  std::vector<Point> corners{};
  std::optional<std::vector<Stranger>> passed_over{};
  std::vector<Colour> colours{};
};
BOOST_DESCRIBE_STRUCT(FileAsRead, (), (sides, places, cells, corners, passed_over, colours))

}  // namespace

Reading read_definition(const Json& json, std::optional<Point> picture) {
  Notebook notebook;
  Entry file(json, "", "The campaign", notebook);
  References references;
  Definition definition;
  if (read_format(file, definition.setting)) read_parts(file, picture, references, definition);
  if (notebook.has_problems()) return {std::nullopt, notebook.findings()};
  survey(definition.setting);
  return {std::move(definition), notebook.findings()};
}

Findings check_definition(const Json& json, std::optional<Point> picture) {
  Notebook notebook;
  Entry file(json, "", "The campaign", notebook);
  References references;
  Definition definition;
  if (!read_format(file, definition.setting)) return notebook.findings();
  read_parts(file, picture, references, definition);
  FileAsRead read{std::move(references.sides_found), std::move(references.places_found),
                  references.cells()};
  if (const auto& grid = definition.setting.map.cells) {
    for (const Spot corner : grid->corners()) read.corners.push_back(corner.rounded());
  }
  if (definition.setting.format < newest_format && !notebook.has_skipped())
    read.passed_over = notebook.passed_over();
  for (const SideFacts& side : definition.setting.sides) read.colours.push_back(side.colour);
  Findings findings = notebook.findings();
  findings.reading = RawJson{to_json(read)};
  return findings;
}

}  // namespace sealed::campaign
