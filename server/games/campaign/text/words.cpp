#include "games/campaign/text/words.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/match/results.hpp"
#include "games/campaign/file/numbering.hpp"

namespace sealed::campaign {
namespace {

std::vector<Verb> verbs_for(const Setting& setting) {
  const auto [one, other] = setting.routes.at(0).between;
  const std::string& here = setting[one].name;
  const std::string& there = setting[other].name;
  return {
      {"deploy",
       "Choose where counters begin. Any that you leave out begin at their first choice.",
       "deploy all at " + here,
       {"place", "put"}},
      {"move",
       "March counters or groups to any place, by the cheapest way or by the places that you name. "
       "They carry on from turn to turn.",
       fmt::format("move all from {} to {}", here, there),
       {"march", "send", "sail", "go"}},
      {"halt", "End a march.", "halt all", {"stop"}},
      {"hold",
       "Begin nothing new. Marches that are under way carry on.",
       "hold",
       {"pass", "wait", "ready"}},
      {"on contact",
       setting.amended.standing_orders_by_counter
           ? "Say once what to do on meeting the enemy, so as not to be asked. It is for every "
             "stack, "
             "unless you add “for” and some counters."
           : "Say once what every stack does on meeting the enemy, so as not to be asked.",
       "on contact stand"},
      {"stand",
       setting.amended.sealed_standing_orders
           ? "Stay, and fight if the enemy does too. A stack that you leave out follows its "
             "standing "
             "order, or else stands."
           : "Stay, and fight if the enemy does too. A stack that you leave out stands.",
       "stand at " + here,
       {"hold", "fight"}},
      {"retreat",
       "Give way to an adjoining place, before anything is turned over.",
       fmt::format("retreat from {} to {}", here, there),
       {"withdraw", "give way", "fall back"}},
      {"winner",
       "Say who won a battle.",
       fmt::format("winner {} at {}", setting[Side::first].name, here),
       {"victory"}},
      {"undecided", "Say that nobody won a battle.", "undecided at " + here},
      {"losses",
       "Give the strength that one counter lost, on a line for each.",
       "losses NAME 3",
       {"loss", "lost"}},
      {std::string(quick_verb), "Have the dice settle a battle, if your opponent agrees.",
       "quick battle at " + here},
      confirm_entry()};
}

/// A cell answers to its number, whatever else it is called.
Term term_for_place(std::string noun, const PlaceInfo& place) {
  Term term = term_for(std::move(noun), place.id, place.name);
  for (const std::string& number : {place.number, without_noughts(place.number)}) {
    if (!number.empty() && number != place.name && !includes(term.aliases, number))
      term.aliases.push_back(number);
  }
  return term;
}

}  // namespace

Term term_for(std::string noun, const std::string& id, const std::string& name) {
  constexpr std::string_view article = "the ";
  Term term{std::move(noun), id, name};
  if (fold(name.substr(0, article.size())) == article) term.aliases = {name.substr(article.size())};
  return term;
}

Glossary common_words(const Setting& setting) {
  std::vector<Term> terms;
  for (const PlaceInfo& place : setting.places) terms.push_back(term_for_place(place_noun, place));
  for (const SideFacts& side : setting.sides) terms.push_back(term_for("side", side.id, side.name));
  terms.push_back({"answer", "stand", "stand", {"fight"}});
  terms.push_back({"answer", "retreat", "retreat", {"withdraw", "give way", "fall back"}});
  terms.push_back({"answer", "ask", "ask", {"ask me"}});
  return {verbs_for(setting), std::move(terms)};
}

std::shared_ptr<const Glossary> words_of_army(std::shared_ptr<const Glossary> common,
                                              const Army& army) {
  std::vector<Term> terms{
      {counter_noun, everybody, everybody, {"everyone", "everybody", "everything"}}};
  for (const CounterInfo& each : army.counters) {
    Term& term = terms.emplace_back(term_for(counter_noun, each.id, each.name));
    term.kinds = {std::string(name_of(each.kind))};
    if (each.kind == Kind::artillery) term.kinds.emplace_back("gun");
  }
  for (const auto& [id, group] : army.groups)
    terms.push_back(term_for(counter_noun, id, group.name));
  return std::make_shared<const Glossary>(std::move(common), std::move(terms));
}

std::shared_ptr<const Glossary> words_at_table(std::shared_ptr<const Glossary> usual,
                                               const View& seen) {
  std::vector<Term> terms;
  for (const auto& [battle, units] : seen.table) {
    const PlaceInfo& place = (*seen.setting)[battle.place];
    terms.push_back(term_for_place(battle_noun, place));
    for (const Unit& unit : units) {
      Term& term = terms.emplace_back(term_for(unit_noun, unit.id, unit.name));
      term.aliases.push_back(unit.face->name);
      if (unit.id != unit.face->id)
        term.aliases.push_back((*seen.setting)[unit.side].name + ' ' + unit.face->name);
    }
  }
  return std::make_shared<const Glossary>(std::move(usual), std::move(terms));
}

}  // namespace sealed::campaign
