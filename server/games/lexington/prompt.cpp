#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/orders/forms.hpp"
#include "games/lexington/orders.hpp"

namespace sealed::lexington {
namespace {

/// The men, and each group that has any of them.
Field men_field(const Scenario& scenario, Men men) {
  std::vector<std::string> options;
  for (const Group& group : scenario.groups) {
    if (scenario.men_called(group.id).meets(men)) options.push_back(group.id);
  }
  std::ranges::move(scenario.ids_of(men), std::back_inserter(options));
  return several_of("men", "", "man", std::move(options));
}

Field point_field(const Scenario& scenario, std::string lead, bool landmarks) {
  Field field{.name = "point",
              .kind = FieldKind::point,
              .lead = std::move(lead),
              .of = "landmark",
              .extent = scenario.ground.size};
  for (const Landmark& landmark : scenario.ground.landmarks) {
    if (landmarks) field.options.push_back(landmark.id);
  }
  return field;
}

}  // namespace

Prompt prompt_of(const View& view) {
  const Scenario& scenario = view.scenario();
  const Men hearing = view.in_earshot();
  const bool setting_up = view.common.turn == 0;
  Prompt prompt{.title = setting_up ? "Set up in secret"
                                    : fmt::format("Move {}: give your orders", view.common.turn),
                .default_ = "hold"};
  const auto offer = [&](const char* verb, Men men, std::vector<Field> fields = {}) {
    fields.insert(fields.begin(), men_field(scenario, men));
    if (!men.empty()) return prompt.choices.push_back(repeating(verb, std::move(fields)));
    prompt.withheld.push_back(
        {verb, hearing.empty() ? "Nobody is in earshot of a leader." : "Redcoats never crawl."});
  };
  if (setting_up) {
    offer("place", hearing, {point_field(scenario, "at", false)});
    prompt.choices.push_back(
        repeating("strong man",
                  {one_of("man", "", "man", scenario.ids_of(scenario.privates_of(view.side())))}));
  }
  for (const char* gait : {"run", "walk"})
    offer(gait, hearing, {point_field(scenario, "to", true)});
  offer("crawl", hearing - scenario.men_called("redcoats"), {point_field(scenario, "to", true)});
  offer("halt", hearing);
  offer(
      "fire", hearing,
      {one_of("target", "at", "man", scenario.ids_of(view.common.living(enemy_of(view.side()))))});
  offer("hold fire", hearing);
  offer("open fire", hearing);
  prompt.choices.push_back(repeating("hold"));
  for (const ManId man : hearing) {
    if (view.own[man]->instruction.goal) prompt.under_way.push_back(scenario.info(man).id);
  }
  return prompt;
}

std::optional<std::string> explain(const View& view, const Command& command) {
  const Scenario& scenario = view.scenario();
  const Men hearing = view.in_earshot();
  for (const auto& [field, argument] : command.arguments) {
    if (field == "point" && command.verb == "place" && !argument.point)
      return "Give a point within your zone, such as 10,30.";
    for (const std::string& id : field == "point" ? std::vector<std::string>() : argument.ids) {
      const Men named = scenario.men_called(id);
      const std::string who = capitalised(scenario.surnames(named));
      const bool ours = named.meets(scenario.men_of(view.side()));
      if (ours == (field == "target"))
        return fmt::format("{}: that is {}.", who, ours ? "your own side" : "the enemy");
      if (field != "men" && named.size() > 1) return "Name one man, and not a group.";
      if (!named.meets(view.common.living(crown) | view.common.living(rebel)))
        return fmt::format("{} {} dead.", who, named.size() > 1 ? "are all" : "is");
      if (field == "man" && scenario.info(named.front()).is_leader())
        return fmt::format("{} is a leader. The Strong Man is a private.", who);
      if (field == "men" && !named.meets(hearing))
        return fmt::format("{} cannot be given an order: {}.", who,
                           named.size() == 1 && view.own[named.front()]->figure.fleeing
                               ? "he is fleeing"
                               : "there is no chain of men, 15 cm apart, to a leader");
      if (command.verb == "crawl" && (named - scenario.men_called("redcoats")).empty())
        return "Redcoats never crawl.";
    }
  }
  return std::nullopt;
}

Glossary glossary_of(const Scenario& scenario) {
  std::vector<Verb> verbs{
      {"place",
       "Put men at a point in their zone, in centimetres from the north-west corner.",
       "place Nelson’s men at 18,30",
       {"deploy"}},
      {"strong man", "Choose in secret the private who is worth 2, or he is drawn by lot.",
       "strong man Ross"},
      {"run",
       "Send men to a landmark or a point. They keep going until they are there.",
       "run all to the Farmyard",
       {"charge"}},
      {"walk", "The same, more slowly.", "walk Rangers and Wheeler to 62,48.5"},
      {"crawl", "The same. Behind a wall they are unseen until they fire.",
       "crawl Hogon’s men to the East Wall"},
      {"halt", "Stop men where they are.", "halt all"},
      {"fire",
       "Name a target. A man who cannot see him fires at the nearest enemy.",
       "fire Rangers at Hogon",
       {"shoot"}},
      {"hold fire",
       "These men do not fire until they are told to.",
       "hold fire Clinton’s men",
       {"cease fire"}},
      {"open fire",
       "These men fire at the nearest enemy, as all do at first.",
       "open fire all",
       {"fire at will"}},
      {"hold",
       "Give no new orders. Every man carries on with his last.",
       "hold",
       {"pass", "carry on", "ready"}}};
  std::vector<Term> terms;
  terms.reserve(scenario.men.size());
  for (const ManInfo& man : scenario.men)
    terms.push_back({"man",
                     man.id,
                     man.surname(),
                     {man.name, man.rank + ' ' + man.name, man.rank + ' ' + man.id}});
  for (const Group& group : scenario.groups) terms.push_back({"man", group.id, group.name});
  for (const Landmark& landmark : scenario.ground.landmarks)
    terms.push_back({"landmark", landmark.id, landmark.name, landmark.aliases});
  return {std::move(verbs), std::move(terms)};
}

}  // namespace sealed::lexington
