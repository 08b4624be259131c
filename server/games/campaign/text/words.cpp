#include "games/campaign/text/words.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/match/results.hpp"
#include "games/campaign/file/numbering.hpp"
#include "games/campaign/text/tasks.hpp"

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
       fmt::format("March counters or groups to any place, by the cheapest way or by the places "
                   "that you name. They carry on from turn to turn.{}",
                   setting.amended.marches_can_wait ? " Add “on turn 5” to wait until then." : ""),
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

/// Those of the rules that a file can ask for, if it does.
std::vector<Verb> further_verbs_for(const Setting& setting) {
  const HouseRules& rules = setting.rules;
  const auto bridge = std::ranges::find_if(setting.routes, &RouteInfo::bridge);
  const auto [one, other] =
      (bridge == setting.routes.end() ? setting.routes.at(0) : *bridge).between;
  const std::string& here = setting[one].name;
  const std::string across = fmt::format(" from {} to {}", here, setting[other].name);
  const auto first_fort = std::ranges::find_if(setting.places, &PlaceInfo::fort);
  const std::string& fort = first_fort == setting.places.end() ? here : first_fort->name;
  std::vector<Verb> verbs;
  const auto add = [&](bool is_used, const std::string& verb, std::string help,
                       const std::string& rest, std::vector<std::string> aliases) {
    if (is_used) verbs.push_back({verb, std::move(help), verb + rest, std::move(aliases)});
  };
  add(rules.forced_march > 0, forced_march_verb,
      fmt::format("March with {} more speed for a turn, and be tired.", rules.forced_march),
      " all" + across, {"forced march", "force-march", "forcemarch", "force marches"});
  add(rules.digging > 0, verb_for(Job::dig), "Raise the works of a place, a level a turn.",
      " at " + here, {"dig", "entrench", "fortify", "digs in"});
  add(rules.new_depots > 0, verb_for(Job::build), "Spend a turn, in supply, on a new depot.",
      " at " + here,
      {"build depot", "build", "establish a depot", "make a depot", "build a new depot"});
  add(rules.new_depots > 0, verb_for(Job::abandon), "Give up a depot that you have built.",
      " at " + here, {"abandon depot", "abandon"});
  add(setting.uses.bridges, verb_for(Job::cut), "Spend a turn at either end, and it is down.",
      across,
      {"cut bridge", "cut", "blow the bridge", "blow up the bridge", "burn the bridge",
       "destroy the bridge"});
  add(setting.uses.bridges, verb_for(Job::repair), "Spend a turn at either end, and it is open.",
      across, {"repair bridge", "repair", "rebuild the bridge", "mend the bridge"});
  add(setting.uses.forts, "shelter", "Go inside your fort, with no battle.", " at " + fort,
      {"take shelter", "go inside"});
  add(setting.uses.forts, verb_for(Job::storm), "Fight a garrison, which has its works.",
      " " + fort, {"assault"});
  add(setting.uses.forts, verb_for(Job::sally), "Fight the besiegers, without your works.",
      " from " + fort, {"sortie", "sallies", "sallies out", "sally out", "sally forth"});
  add(rules.detachments.has_value(), "detach",
      "Make a counter from part of another. The same order can march it.",
      fmt::format(" {} from NAME called Picket", rules.detachments.value_or(0)), {"split off"});
  add(rules.detachments.has_value(), "join", "Make one counter of two that are alike.",
      " NAME to NAME", {"merge", "rejoin"});
  add(rules.detachments.has_value(), "attach", "Put a counter in another group.", " NAME to GROUP",
      {"transfer"});
  add(rules.support.has_value(), no_support_verb, "Keep counters out of the battles near them.",
      " from all", {});
  add(rules.support.has_value(), support_verb, "Let them march to the guns again.", " from all",
      {});
  add(setting.uses.pools, "raise", "Pay for a counter from your pool. It comes next turn.",
      " NAME at " + here, {"recruit", "buy"});
  add(rules.replacements.has_value(), "reinforce", "Pay to bring troops in supply up to strength.",
      " NAME by 2", {"replenish", "top up"});
  return verbs;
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
  if (setting.uses.forts) terms.push_back({"answer", "shelter", "shelter", {"take shelter"}});
  std::vector<Verb> verbs = verbs_for(setting);
  const std::vector<Verb> further = further_verbs_for(setting);
  verbs.insert(std::ranges::find(verbs, "winner", &Verb::verb), further.begin(), further.end());
  return {std::move(verbs), std::move(terms)};
}

std::shared_ptr<const Glossary> words_of_army(std::shared_ptr<const Glossary> common,
                                              const Army& army) {
  std::vector<Term> terms{
      {counter_noun, everybody, everybody, {"everyone", "everybody", "everything"}}};
  for (const CounterInfo& each : army.counters) {
    if (each.has_joined_another) continue;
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
