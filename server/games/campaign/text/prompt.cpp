#include "games/campaign/text/prompt.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "engine/match/results.hpp"
#include "engine/orders/forms.hpp"
#include "games/campaign/rules/ways_out.hpp"
#include "games/campaign/text/fields.hpp"
#include "games/campaign/text/reorganising.hpp"
#include "games/campaign/text/results.hpp"
#include "games/campaign/text/spending.hpp"
#include "games/campaign/text/standing.hpp"
#include "games/campaign/text/tasks.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

Field anywhere(const Setting& setting, Field field) {
  const auto ids = std::views::keys(setting.places_by_id);
  field.any = has_short_views(setting);
  if (!field.any) field.options.assign(ids.begin(), ids.end());
  return sorted(std::move(field));
}

constexpr const char* cannot_shelter =
    "A stack can shelter only in a fort that its side owns, and that is not yet under siege.";

/// A member of a team has to say which counters it is for.
void add_standing_order(Prompt& prompt, const View& seen) {
  const bool may_detach = seen.stage == Stage::marches && seen.setting->rules.detachments;
  const auto is_his = [&](Counter each) {
    return seen.commands(each) && seen.force()[each].is_in_play();
  };
  std::vector<Field> fields = fields_of(one_of("answer", "", "answer", {}));
  for (const OnContact answer : standing_orders_in(*seen.setting))
    fields[0].options.emplace_back(name_of(answer));
  if (seen.setting->amended.standing_orders_by_counter &&
      std::ranges::any_of(seen.army().counters.numbers(), is_his)) {
    Field& whom = fields.emplace_back(counters_that(seen.army(), is_his));
    whom.or_new = may_detach;
    whom.lead = "from";
    for (const char* verb : {no_support_verb, support_verb}) {
      if (seen.setting->rules.support) offer(prompt, verb, fields_of(whom));
    }
    whom.lead = "for";
    whom.optional = seen.leads;
  } else if (!seen.leads) {
    return prompt.withheld.push_back({standing_verb, is_the_commanders});
  }
  prompt.choices.push_back(repeating(standing_verb, std::move(fields)));
  prompt.in_force = standing_orders_in_force(seen);
}

Prompt deployment_prompt(const View& seen) {
  const auto has_choice = [&](Counter counter) {
    return seen.commands(counter) && seen.force()[counter].due_at &&
           seen.army()[counter].has_a_choice();
  };
  std::set<Place> places;
  for (const Counter counter : seen.army().counters.numbers()) {
    if (has_choice(counter))
      places.insert(seen.army()[counter].at.begin(), seen.army()[counter].at.end());
  }
  Prompt prompt{
      .title = places.empty() ? "Deployment: your counters are in place" : "Deploy in secret",
      .default_ = "hold"};
  if (!places.empty()) {
    prompt.choices.push_back(
        repeating("deploy", fields_of(counters_that(seen.army(), has_choice),
                                      place_among("place", "at", *seen.setting, places))));
  }
  prompt.choices.push_back(repeating("hold"));
  prompt.withheld.push_back({"move", "Marching begins on turn 1, once both sides have deployed."});
  add_standing_order(prompt, seen);
  return prompt;
}

Prompt marches_prompt(const View& seen) {
  const Setting& setting = *seen.setting;
  Prompt prompt{.title = fmt::format("Turn {}: order your marches", seen.turn), .default_ = "hold"};
  auto stacks = seen.force().stacks();
  std::erase_if(stacks, [&](const auto& stack) {
    return std::ranges::none_of(stack.second, [&](Counter each) { return seen.commands(each); });
  });
  const bool can_march = std::ranges::any_of(
      std::views::values(stacks) | std::views::join,
      [&](Counter each) { return seen.commands(each) && seen.army()[each].speed > 0; });
  if (!stacks.empty() && !can_march)
    prompt.withheld.push_back({"move", "Nobody can march, with a speed of 0."});
  if (can_march) {
    Field counters = counters_that(
        seen.army(), [&](Counter each) { return seen.commands(each) && seen.force()[each].place; });
    counters.or_new = setting.rules.detachments.has_value();
    // The same order may attach somebody to it.
    for (const auto& [id, group] : seen.army().groups) {
      if (group.counters.empty()) counters.options.push_back(id);
    }
    counters = sorted(std::move(counters));
    Field from = optional(place_among("from", "from", setting, std::views::keys(stacks)));
    std::vector<Field> march =
        fields_of(counters, from, anywhere(setting, one_of("to", "to", place_noun, {})),
                  optional(anywhere(setting, several_of("by", "by", place_noun, {}))));
    if (setting.amended.marches_can_wait)
      march.push_back(optional(number_between("turn", "on turn", seen.turn, setting.turns)));
    prompt.choices.push_back(repeating("move", std::move(march)));
    if (setting.rules.forced_march > 0) offer(prompt, forced_march_verb, prompt.choices[0].fields);
    from.lead = "at";
    prompt.choices.push_back(repeating("halt", fields_of(std::move(counters), std::move(from))));
  }
  offer_tasks(seen, prompt);
  offer_reorganising(seen, prompt);
  offer_spending(seen, prompt);
  for (const Column& column : seen.force().columns) {
    for (const Counter each : column.counters) prompt.under_way.push_back(seen.army()[each].id);
  }
  prompt.choices.push_back(repeating("hold"));
  add_standing_order(prompt, seen);
  return prompt;
}

Prompt contacts_prompt(const View& seen) {
  const Setting& setting = *seen.setting;
  std::vector<Place> places;
  places.reserve(seen.contacts.size());
  for (const Contact& contact : seen.contacts) {
    if (seen.answers_for(contact.place)) places.push_back(contact.place);
  }
  std::vector<Place> forts = places;
  std::erase_if(forts, [&](Place place) { return !can_shelter(seen, place); });
  Prompt prompt{
      .title = fmt::format("Contact at {}: {}",
                           places.empty()      ? "your team’s places"
                           : places.size() > 3 ? fmt::format("{} places", places.size())
                                               : places_in_words(setting, places),
                           forts.empty() ? "stand or retreat" : "stand, retreat or shelter"),
      .default_ = standing_answers(seen)};
  if (prompt.default_.empty()) prompt.default_ = "stand";
  prompt.choices.push_back(
      repeating("stand", fields_of(optional(place_among("place", "at", setting, places)))));
  for (const Contact& contact : seen.contacts) {
    const auto retreats = known_retreats(seen, contact);
    if (!retreats || !seen.answers_for(contact.place)) continue;
    prompt.choices.push_back(repeating(
        "retreat", fields_of(place_among("place", "from", setting, std::array{contact.place}),
                             optional(place_among("to", "to", setting, *retreats)))));
  }
  if (prompt.choices.size() == 1)
    prompt.withheld.push_back(
        {"retreat", places.empty() ? "Every contact is a teammate’s to answer."
                                   : why_pinned(seen, *std::ranges::find(seen.contacts, places[0],
                                                                         &Contact::place))});
  if (!forts.empty()) {
    offer(prompt, "shelter", fields_of(place_among("place", "at", setting, forts)));
  } else if (setting.uses.forts) {
    prompt.withheld.push_back({"shelter", cannot_shelter});
  }
  offer_tasks(seen, prompt);
  add_standing_order(prompt, seen);
  return prompt;
}

Prompt table_prompt(const View& seen) {
  std::vector<std::string> battles;
  std::vector<std::string> troops;
  int strongest = 0;
  for (const auto& [battle, units] : seen.table) {
    battles.push_back((*seen.setting)[battle.place].id);
    for (const Unit& unit : units) {
      if (unit.strength > 0) troops.push_back(unit.id);
      strongest = std::max(strongest, unit.strength);
    }
  }
  const Field where = sorted(one_of("battle", "at", battle_noun, battles));
  const std::vector sides{(*seen.setting)[Side::first].id, (*seen.setting)[Side::second].id};
  return {.title = battles.size() == 1
                       ? "Fight the battle on your table, and enter the result"
                       : fmt::format("Fight {} battles on your table, and enter the results",
                                     battles.size()),
          .choices = {repeating("winner", fields_of(one_of("side", "", "side", sides), where)),
                      repeating("undecided", fields_of(where)),
                      repeating("losses", fields_of(sorted(one_of("unit", "", unit_noun, troops)),
                                                    number_between("strength", "", 0, strongest))),
                      repeating(std::string(quick_verb), fields_of(optional(where)))},
          .default_ = std::string(quick_verb)};
}

std::optional<std::string> explain_counter(const View& seen, const Command& command,
                                           const std::string& id) {
  const auto not_yours = [](const std::string& name) {
    return fmt::format("A teammate commands {}.", name);
  };
  if (const auto group = seen.army().groups.find(id); group != seen.army().groups.end() &&
                                                      !group->second.counters.empty() &&
                                                      !seen.commands(group->second.counters[0]))
    return not_yours(group->second.name);
  const auto found = seen.army().counters_by_id.find(id);
  if (found == seen.army().counters_by_id.end()) return std::nullopt;
  const CounterInfo& info = seen.army()[found->second];
  const CounterState& state = seen.force()[found->second];
  if (!seen.commands(found->second)) return not_yours(info.name);
  if (state.in_pool) return fmt::format("You have yet to raise {}.", info.name);
  if (!state.is_in_play()) return fmt::format("You no longer have {}.", info.name);
  if (command.verb == standing_verb) return std::nullopt;
  if (seen.stage == Stage::deployment && info.at.size() == 1)
    return fmt::format("{} must begin at {}.", info.name, (*seen.setting)[info.at[0]].name);
  if (seen.stage == Stage::marches && state.due_at)
    return fmt::format("{} will not arrive until turn {}.", info.name,
                       std::max(info.arrives, seen.turn + 1));
  return std::nullopt;
}

std::optional<std::string> explain_retreat(const View& seen, const Command& command) {
  if (!command.has("place")) return std::nullopt;
  const Place place = seen.setting->places_by_id.at(command.id("place"));
  const auto contact = std::ranges::find(seen.contacts, place, &Contact::place);
  if (contact == seen.contacts.end())
    return fmt::format("There is no contact at {}.", (*seen.setting)[place].name);
  if (!seen.answers_for(place))
    return fmt::format("The contact at {} is a teammate’s to answer.", (*seen.setting)[place].name);
  if (command.verb == "shelter") return cannot_shelter;
  const auto retreats = known_retreats(seen, *contact);
  if (!retreats) return why_pinned(seen, *contact);
  const Setting& setting = *seen.setting;
  if (WaysOut(seen, *contact).choices().empty())
    return fmt::format(
        "Counters that came into this contact go back the way they came, from {} to {}.",
        setting[place].name, places_in_words(setting, *retreats));
  return fmt::format(
      "A retreat goes to an adjoining place, but not along a route that the enemy entered by, into "
      "enemy troops or into another contact.{} From {} that leaves {}.",
      setting.amended.strict_retreats
          ? " Nor does it go into ground that he owns, or past him if you came to him."
          : "",
      setting[place].name, places_in_words(setting, *retreats, "or"));
}

}  // namespace

std::string why_pinned(const View& seen, const Contact& contact) {
  const std::string& place = (*seen.setting)[contact.place].name;
  return known_retreats(seen, contact).error() == Pinned::by_debt
             ? fmt::format(
                   "Your stack at {} has not yet paid for its last retreat, so it must stand.",
                   place)
             : fmt::format("Your stack at {} has nowhere to retreat to, so it must stand.", place);
}

Prompt prompt_of(const View& seen) {
  Prompt prompt = seen.stage == Stage::deployment ? deployment_prompt(seen)
                  : seen.stage == Stage::marches  ? marches_prompt(seen)
                  : seen.stage == Stage::contacts ? contacts_prompt(seen)
                                                  : table_prompt(seen);
  // Enough for a line on every counter of both sides, and on every battle.
  prompt.most_commands = 700;
  return prompt;
}

std::optional<std::string> explain(const View& seen, const Command& command) {
  if (is_one_of(command.verb, {"retreat", "stand", "shelter"}))
    return explain_retreat(seen, command);
  if (command.verb == "raise" || command.verb == "reinforce")
    return explain_spending(seen, command);
  if (command.verb == "losses") return explain_loss(seen, command);
  if (command.verb == standing_verb && !seen.leads && !command.has("counters"))
    return fmt::format("{} For your own counters, add “for all”.", is_the_commanders);
  for (const char* field : {"counters", "counter"}) {
    for (const std::string& id :
         command.has(field) ? command.ids(field) : std::vector<std::string>{}) {
      if (auto reason = explain_counter(seen, command, id)) return reason;
    }
  }
  if (command.has("counter")) return explain_reorganising(seen, command);
  if (!command.has("counters")) return explain_task(seen, command);
  if (command.has("turn") && command.number("turn") < seen.turn)
    return fmt::format("It is turn {} already.", seen.turn);
  if (!command.has("from")) return std::nullopt;
  const Place from = seen.setting->places_by_id.at(command.id("from"));
  if (!seen.force().stack_at(from).empty()) return std::nullopt;
  return fmt::format("You have no counters at {}.", (*seen.setting)[from].name);
}

}  // namespace sealed::campaign
