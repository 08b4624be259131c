#include "games/louisbourg/prompt.hpp"

#include <fmt/core.h>

#include "engine/match/match.hpp"
#include "engine/orders/forms.hpp"
#include "games/louisbourg/battle.hpp"
#include "games/louisbourg/contacts.hpp"
#include "games/louisbourg/dispatches.hpp"

namespace sealed::louisbourg {
namespace {

Field place_field(const Scenario& scenario, std::string name, std::string lead, Places places,
                  bool optional = false) {
  Field field = one_of(std::move(name), std::move(lead), "place", scenario.ids(places));
  field.optional = optional;
  return field;
}

Field counters_field(const Scenario& scenario, Counters counters) {
  return several_of("counters", "", "counter", scenario.ids(counters));
}

bool can_last(const View& view) {
  return view.scenario->amendments.orders_can_last && view.turn > 1;
}

/// Lets the last choice go on until that happens.
void offer_to_last(Prompt& prompt, const View& view, const char* until) {
  if (can_last(view))
    prompt.choices.back().fields.push_back(optional(one_of("until", "until", "event", {until})));
}

void offer_standing_orders(Prompt& prompt, const View& view) {
  const Scenario& scenario = *view.scenario;
  const Places places =
      scenario.everywhere - (view.side() == besieger ? scenario.fortress : Places{});
  prompt.choices.push_back(
      {.verb = "on contact",
       .fields = fields_of(
           place_field(scenario, "place", "at", places, true),
           one_of("stance", "", "stance", {"stand", "retreat", "ask", std::string(as_elsewhere)}),
           place_field(scenario, "to", "to", places, true)),
       .standing = true});
  prompt.choices.push_back({.verb = "break off",
                            .fields = fields_of(number_between("percent", "at", 1, 100)),
                            .standing = true});
}

Prompt deployment_prompt(const Scenario& scenario) {
  return {.title = "Deploy your counters face down",
          .choices = {{.verb = "deploy",
                       .fields = {counters_field(scenario, scenario.army[garrison]),
                                  place_field(scenario, "place", "at", scenario.everywhere)},
                       .repeats = true},
                      {.verb = "hold"}},
          .default_ = "hold"};
}

Prompt landing_prompt(const Scenario& scenario) {
  Prompt prompt{.title = "Turn 1: choose your beach",
                .choices = {{.verb = "land",
                             .fields = {place_field(scenario, "beach", "", scenario.beaches)}}},
                .default_ = "land " + scenario[scenario.beaches.front()].id};
  for (const char* verb : {"move", "hold"}) {
    prompt.withheld.push_back({verb, fmt::format("On turn 1 the army must land, at {}.",
                                                 scenario.names(scenario.beaches, "or"))});
  }
  return prompt;
}

void offer_moves(Prompt& prompt, const View& view) {
  const Scenario& scenario = *view.scenario;
  for (const Place from : scenario.everywhere) {
    const Counters stack = view.stack(from);
    if ((stack - scenario.regiments).empty()) continue;
    prompt.choices.push_back(
        {.verb = "move",
         .fields =
             fields_of(counters_field(scenario, stack), place_field(scenario, "from", "from", from),
                       place_field(scenario, "to", "to", scenario.ways[view.side()][from]))});
    if (!can_last(view)) continue;
    const Places ahead =
        scenario.everywhere - (view.side() == besieger ? scenario.fortress : Places{});
    Field& onward = prompt.choices.back().fields.emplace_back(
        optional(several_of("then", "then", "place", scenario.ids(ahead))));
    onward.verbatim = true;
  }
  if (prompt.choices.empty()) {
    prompt.withheld.push_back(
        {"move", "Regiments cannot move without a leader, and none is left."});
  }
}

void offer_siege_work(Prompt& prompt, const View& view) {
  const Scenario& scenario = *view.scenario;
  if (view.unused_guns == 0) {
    const Places guns = scenario.batteries - view.known.guns_taken;
    prompt.withheld.push_back(
        {"gallery",
         fmt::format("A gallery needs an unused gun. {}",
                     guns.empty() ? "None is left to capture."
                                  : "Capture one at " + scenario.names(guns, "or") + ".")});
  } else if (const Places sites = open_sites(view); sites.empty()) {
    prompt.withheld.push_back({"gallery", "A gallery needs a free site on ground that you own."});
  } else {
    prompt.choices.push_back(
        {.verb = "gallery", .fields = {place_field(scenario, "site", "", sites)}});
    offer_to_last(prompt, view, "done");
  }
  if (const Places starts = storming_places(view); starts.empty()) {
    prompt.withheld.push_back(
        {"assault",
         fmt::format("An assault needs a gallery, a leader and a regiment together at {}.",
                     scenario.names(scenario.approaches, "or"))});
  } else {
    prompt.choices.push_back(
        {.verb = "assault", .fields = {place_field(scenario, "from", "from", starts)}});
  }
}

Prompt turn_prompt(const View& view) {
  constexpr std::size_t usual_choices = 10;
  Prompt prompt{.title = fmt::format("Turn {}: give your order", view.turn), .default_ = "hold"};
  prompt.choices.reserve(usual_choices);
  offer_moves(prompt, view);
  if (view.side() == besieger) offer_siege_work(prompt, view);
  prompt.choices.push_back({.verb = "hold"});
  offer_to_last(prompt, view, "news");
  return prompt;
}

Prompt contact_prompt(const View& view, const Contact& contact) {
  const Scenario& scenario = *view.scenario;
  const Side side = view.side();
  const std::string where = whereabouts(scenario, contact);
  Places refuges = contact.refuges[side];
  if (contact.crossed) {
    // Going back may not be the end of it, and the player can say where to go next.
    refuges = (scenario.ways[side][contact.came_from[side].value()] & view.ground(side)) -
              contact.came_from[enemy_of(side)].value();
  }
  Choice retreat{.verb = "retreat"};
  if (!refuges.empty())
    retreat.fields = {place_field(scenario, "to", "to", refuges, contact.crossed)};
  if (may_stand(view, contact)) {
    return {.title = fmt::format("{} {}: stand or retreat?",
                                 contact.crossed ? "Paths cross" : "Contact", where),
            .choices = {{.verb = "stand"}, retreat},
            .default_ = "stand"};
  }
  return {.title = fmt::format("Your stack {} must retreat: choose where", where),
          .choices = {retreat},
          .withheld = {{"stand", contact.stage == Stage::retreat
                                     ? "A beaten stack must retreat."
                                     : "A stack that went back can stand only with a regiment that "
                                       "it left behind."}},
          .default_ = "retreat to " + scenario[refuges.front()].id};
}

Prompt table_prompt(const View& view, const Battle& battle) {
  const Scenario& scenario = *view.scenario;
  const Counters present = battle.forces[besieger] | battle.forces[garrison];
  const Field winner{.name = "side",
                     .of = "side",
                     .options = {scenario.sides[besieger].id, scenario.sides[garrison].id}};
  Prompt prompt{.title = title_of(scenario, battle) + ": enter the result from your table",
                .choices = {{.verb = "winner", .fields = {winner}, .repeats = true},
                            {.verb = "undecided", .repeats = true}},
                .default_ = "quick battle"};
  for (const Counter regiment : present& scenario.regiments) {
    prompt.choices.push_back(
        {.verb = "losses",
         .fields = {{.name = "unit", .of = "counter", .options = {scenario[regiment].id}},
                    {.name = "figures",
                     .kind = FieldKind::number,
                     .min = 0,
                     .max = view.figures[regiment]}},
         .repeats = true});
  }
  if (const Counters leaders = present & scenario.leaders; !leaders.empty()) {
    prompt.choices.push_back(
        {.verb = "fallen",
         .fields = {{.name = "leader", .of = "counter", .options = scenario.ids(leaders)}},
         .repeats = true});
  }
  prompt.choices.push_back({.verb = "quick battle"});
  return prompt;
}

Prompt main_prompt(const View& view) {
  if (view.phase == Phase::deployment) return deployment_prompt(*view.scenario);
  if (const Contact* contact = view.question()) return contact_prompt(view, *contact);
  if (view.turn == 1 && view.side() == besieger) return landing_prompt(*view.scenario);
  return turn_prompt(view);
}

/// The examples name what the scenario has, so that each could be given in some game.
std::vector<Verb> verbs_of(const Scenario& scenario) {
  const auto first = [&](auto set) { return scenario[set.front()].id; };
  const std::string beach = first(scenario.beaches);
  const std::string inland = first(scenario.ways[besieger][scenario.beaches.front()]);
  const Counters defenders = scenario.army[garrison];
  const std::string regiment = first(defenders & scenario.regiments);
  const std::string leader = first(defenders & scenario.leaders);
  return {
      {"deploy",
       "Place counters at the start. Those not named begin in the fortress.",
       fmt::format("deploy {}, {} at {}", leader, regiment, beach),
       {"place", "put"}},
      {"land", "Land the whole army on a beach.", "land " + beach},
      {"move",
       "Move any of one stack to an adjoining place. Regiments need a leader.",
       fmt::format("move all from {} to {}", beach, inland),
       {"march"}},
      {"gallery",
       "Try to put an unused gun into a siege gallery.",
       "gallery " + first(scenario.gallery_sites),
       {"dig", "dig gallery", "build gallery", "establish gallery"}},
      {"assault", "Storm the fortress.", "assault from " + first(scenario.approaches), {"storm"}},
      {"hold", "Do nothing.", "hold", {"pass", "wait"}},
      {"stand", "Stay, and show your counters if the enemy stays too.", "stand"},
      {"retreat", "Fall back without a fight, or after one.", "retreat to " + inland, {"withdraw"}},
      {"on contact", "A standing order: stand, retreat or ask, everywhere or at one place.",
       fmt::format("on contact at {} retreat to {}", beach, inland)},
      {"break off", "A standing order: leave a quick battle at this percentage of losses.",
       "break off at 50"},
      {"winner", "The side that won on the table.", "winner " + scenario.sides[garrison].id},
      {"undecided", "Nobody had won when the evening ended.", "undecided"},
      {"losses",
       "The figures that a regiment lost.",
       fmt::format("losses {} 2", regiment),
       {"loss"}},
      {"fallen", "A leader who fell.", "fallen " + leader},
      {"quick battle", "Let the umpire roll this battle.", "quick battle"},
      confirm_entry(),
  };
}

}  // namespace

Glossary glossary_of(const Scenario& scenario) {
  std::vector<Term> terms;
  terms.reserve(scenario.places.size() + scenario.counters.size());
  for (const PlaceInfo& place : scenario.places) {
    terms.push_back({"place", place.id, place.name, place.aliases});
  }
  for (const CounterInfo& counter : scenario.counters) {
    terms.push_back({"counter", counter.id, counter.name, counter.aliases});
  }
  for (const SideInfo& side : scenario.sides) {
    terms.push_back({"side", side.id, side.name, {side.name + "s"}});
  }
  terms.push_back({"stance", "stand", "stand", {"fight", "stand fast", "stand firm"}});
  terms.push_back({"stance", "retreat", "retreat", {"withdraw", "fall back", "pull back"}});
  terms.push_back({"stance", "ask", "ask", {"ask me"}});
  terms.push_back({"stance", std::string(as_elsewhere), "as elsewhere"});
  std::vector<Verb> verbs = verbs_of(scenario);
  if (scenario.amendments.orders_can_last) {
    terms.push_back({"event", "done", "it is done", {"it’s done", "finished", "established"}});
    terms.push_back({"event", "news", "something happens", {"there is news", "further notice"}});
    const auto add_help = [&](std::string_view verb, const char* words) {
      std::ranges::find(verbs, verb, &Verb::verb)->help += words;
    };
    add_help("move", " Add “then” and more places to march on in the turns after.");
    add_help("gallery", " Add “until it is done” to try again each turn.");
    add_help("hold", " Add “until something happens” to go on holding.");
  }
  return {std::move(verbs), std::move(terms)};
}

Prompt prompt_of(const View& view) {
  if (view.battle) return table_prompt(view, *view.battle);
  Prompt prompt = main_prompt(view);
  offer_standing_orders(prompt, view);
  prompt.in_force = in_force(*view.scenario, view.standing);
  return prompt;
}

std::vector<InForce> in_force(const Scenario& scenario, const StandingOrders& standing) {
  const auto answer = [&](const ContactOrder& order) {
    return std::string(name_of(order.stance)) + (order.to ? " to " + scenario[*order.to].name : "");
  };
  std::vector<InForce> orders;
  if (standing.general != ContactOrder{})
    orders.push_back({answer(standing.general) + " on contact", "on contact ask"});
  for (const Place place : scenario.everywhere) {
    if (const auto& local = standing.local[place]) {
      orders.push_back({fmt::format("{} on contact at {}", answer(*local), scenario[place].name),
                        fmt::format("on contact at {} {}", scenario[place].id, as_elsewhere)});
    }
  }
  if (standing.break_off != StandingOrders::usual_break_off) {
    orders.push_back({fmt::format("break off at {}% losses", standing.break_off),
                      fmt::format("break off at {}", StandingOrders::usual_break_off)});
  }
  return orders;
}

bool can_march(const Scenario& scenario, Counters counters) {
  return !counters.empty() &&
         (counters.meets(scenario.leaders) || !counters.meets(scenario.regiments));
}

Places open_sites(const View& view) {
  return view.ground(besieger).where(
      [&](Place place) { return view.galleries[place] < (*view.scenario)[place].sites; });
}

Places storming_places(const View& view) {
  const Scenario& scenario = *view.scenario;
  return scenario.approaches.where([&](Place place) {
    const Counters stack = view.stack(place);
    return view.galleries[place] > 0 && stack.meets(scenario.leaders) &&
           stack.meets(scenario.regiments);
  });
}

bool may_stand(const View& view, const Contact& contact) {
  return may_stand(*view.scenario, contact, view.side(), view.stack(contact.place), view.marching);
}

}  // namespace sealed::louisbourg
