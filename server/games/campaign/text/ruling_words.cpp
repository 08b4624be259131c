#include "games/campaign/text/ruling_words.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/orders/forms.hpp"
#include "games/campaign/text/words.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

/// The parser passes over a colon, but takes this for a letter.
constexpr const char* firm_colon = "·";

/// A verb, with the rest of its example.
Verb entry(const std::string& verb, const std::string& rest, std::string help,
           std::vector<std::string> aliases = {}) {
  return {verb, std::move(help), verb + rest, std::move(aliases)};
}

/// They have their prepositions, so that "set Fort Garrison to 9" is still about a counter.
std::vector<std::string> spellings_of_set(std::string_view figure) {
  std::vector<std::string> spellings;
  for (const char* words : {"set {} at", "set {} of", "set the {} at", "set the {} of"})
    spellings.push_back(fmt::format(fmt::runtime(words), figure));
  return spellings;
}

std::vector<Verb> verbs_about_counters(const Setting& setting) {
  const std::string& place = setting.places.at(0).name;
  std::vector verbs{
      entry("put", " NAME at " + place,
            "Move counters or groups to any place, or bring back any that were lost.",
            {"move", "place"}),
      entry("set", " NAME to 18", "Change a counter’s strength.",
            {"strengthen", "weaken", "reduce", "set strength of", "set the strength of"}),
      entry("remove", " NAME", "Take counters out of the campaign.", {"destroy", "eliminate"}),
      entry("add",
            fmt::format(" infantry of 12 to {} at {} as raw speed 1 called Militia",
                        setting[Side::first].name, place),
            "Bring on a new counter. Its name comes last.", {"raise"}),
      entry("reinforce", " NAME by 2d6", "Add a number, or a share, to the strength of each.",
            {"increase"}),
      entry("take", " 25% from NAME", "Take a number, or a share, from the strength of each."),
      entry("halt", " NAME", "End a march.", {"stop"}),
      entry("attach", " NAME to GROUP", "Put counters in another group.", {"transfer"}),
      entry("set quality of", " NAME to veteran", "Change a counter’s quality.",
            spellings_of_set("quality"))};
  for (const auto figure : values_of<CounterFigure>())
    verbs.push_back(entry(verb_for(figure), " NAME to 2",
                          fmt::format("Change a counter’s {}.", name_of(figure)),
                          spellings_of_set(name_of(figure))));
  return verbs;
}

std::vector<Verb> verbs_about_the_map(const Setting& setting) {
  const auto [one, other] = setting.routes.at(0).between;
  const std::string& place = setting[one].name;
  const std::string across = fmt::format(" from {} to {}", place, setting[other].name);
  std::vector<Verb> verbs;
  for (const auto kind : values_of<RouteKind>()) {
    const std::string_view word = route_in_words(kind);
    verbs.push_back(entry(verb_for(kind), across + " at cost 2",
                          fmt::format("Add a {}, or change its cost.", word),
                          {fmt::format("open {}", word), fmt::format("open the {}", word),
                           fmt::format("reopen the {}", word), fmt::format("add a {}", word),
                           fmt::format("build a {}", word)}));
  }
  verbs[0].aliases.insert(verbs[0].aliases.end(), {"open a route", "open the route", "open"});
  verbs.push_back(entry("close the route", across, "Take away every route between two places.",
                        {"close the road", "close route", "close road", "close"}));
  for (const auto figure : values_of<PlaceFigure>())
    verbs.push_back(entry(verb_for(figure), fmt::format(" {} to 2", place),
                          fmt::format("Change a place’s {}.", name_of(figure)),
                          spellings_of_set(name_of(figure))));
  verbs.push_back(entry("make", fmt::format(" {} a depot of {}", place, setting[Side::first].name),
                        "Make a place a side’s depot, or nobody’s."));
  verbs.push_back(entry("set turns to", " 15", "Change the last turn.",
                        {"set the turns to", "set the last turn to", "extend the game to turn"}));
  return verbs;
}

std::vector<Verb> verbs_of_rulings(const Setting& setting) {
  const std::string& side = setting[Side::first].name;
  const std::string place_to_side = fmt::format(" {} to {}", setting.places.at(0).name, side);
  std::vector<Verb> verbs = verbs_about_counters(setting);
  for (Verb& verb : verbs_about_the_map(setting)) verbs.push_back(std::move(verb));
  verbs.insert(
      verbs.end(),
      {entry("give", place_to_side, "Change the owner of a place."),
       entry("award", " 2 to " + side, "Add to a side’s score, or with a minus sign take from it."),
       entry("pay", " 5 to " + side, "Add to a treasury, or with a minus sign take from it."),
       entry("show", place_to_side, "Let a side see all that is at a place.", {"reveal"}),
       entry("roll", " 2d6", "Roll dice in secret, or add “for” and a side, or “for both”.",
             {"roll a"}),
       entry("declare", fmt::format(" {} the winner", side), "End the game."),
       entry("declare a draw", "", "End the game with no winner.", {"declare draw"})});
  return verbs;
}

void add_army(const SideFacts& side, const Army& army, std::vector<Term>& terms) {
  const auto add = [&](const char* noun, const std::string& id, const std::string& name) {
    Term& term = terms.emplace_back(term_for(noun, side.id + ':' + id, name));
    term.aliases.insert(term.aliases.end(),
                        {id, side.name + ' ' + name, side.id + firm_colon + id});
  };
  for (const auto& [id, counter] : army.counters_by_id) add(counter_noun, id, army[counter].name);
  for (const auto& [id, group] : army.groups) {
    add(counter_noun, id, group.name);
    add(group_noun, id, group.name);
  }
  terms.push_back({counter_noun,
                   side.id + ':' + everybody,
                   "all of " + side.name,
                   {"all " + side.name, "all of " + side.id, "all the " + side.name,
                    "all of the " + side.name}});
}

}  // namespace

std::string verb_for(RouteKind kind) { return fmt::format("open a {}", route_in_words(kind)); }
std::string verb_for(PlaceFigure figure) { return fmt::format("set {} at", name_of(figure)); }
std::string verb_for(CounterFigure figure) { return fmt::format("set {} of", name_of(figure)); }

std::shared_ptr<const Glossary> umpires_words(std::shared_ptr<const Glossary> common,
                                              const Setting& setting,
                                              const BySide<const Army*>& armies) {
  std::vector<Term> terms{
      {owner_noun, nobody, "nobody", {"no one", "none", "neither"}},
      {hearer_noun, both, "both", {"everybody", "everyone", "all"}},
      {"result", "the winner", "the winner", {"winner", "the winners", "winners"}},
      {"unit of strength", "percent", "percent", {"per cent"}}};
  for (const Side side : both_sides) {
    for (const char* noun : {owner_noun, hearer_noun})
      terms.push_back(term_for(noun, setting[side].id, setting[side].name));
    add_army(setting[side], *armies[side], terms);
  }
  for (const std::string& kind : names_of<Kind>()) terms.push_back({"kind", kind, kind});
  for (const std::string& quality : names_of<Quality>())
    terms.push_back({"quality", quality, quality});
  return std::make_shared<const Glossary>(std::move(common), std::move(terms),
                                          verbs_of_rulings(setting));
}

std::string with_ids_set_apart(std::string_view line, const Glossary& words) {
  const auto is_mistakable = [&](std::string_view id) {
    return words.has_id(counter_noun, id) &&
           words.find(counter_noun, split_words(id)).value().ids.size() > 1;
  };
  std::string text;
  for (std::size_t at = 0, end = 0; at < line.size(); at = end + 1) {
    end = std::min(line.find_first_of(" ,", at), line.size());
    const std::string piece(line.substr(at, end - at));
    text += is_mistakable(piece) ? replaced(piece, ":", firm_colon) : piece;
    text += line.substr(end, 1);
  }
  return text;
}

std::optional<Side> side_with_id(const Setting& setting, std::string_view id) {
  for (const Side side : both_sides) {
    if (setting[side].id == id) return side;
  }
  return std::nullopt;
}

Who who_has_ids(const Setting& setting, const std::vector<std::string>& ids) {
  Who who;
  who.reserve(ids.size());
  for (const std::string& id : ids) {
    const std::size_t colon = id.find(':');
    who.push_back({side_with_id(setting, id.substr(0, colon)).value(), id.substr(colon + 1)});
  }
  return who;
}

std::vector<Place> places_with_ids(const Setting& setting, const std::vector<std::string>& ids) {
  std::vector<Place> places;
  places.reserve(ids.size());
  for (const std::string& id : ids) places.push_back(setting.places_by_id.at(id));
  return places;
}

}  // namespace sealed::campaign
