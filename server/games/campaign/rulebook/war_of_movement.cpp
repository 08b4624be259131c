#include <fmt/core.h>

#include <algorithm>

#include "games/campaign/rulebook/book.hpp"
#include "games/campaign/rules/quick_battle.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

using Items = std::vector<std::string>;

/// Such as "Ashby 3 and Holt 2".
std::string places_with(const Setting& setting, int PlaceInfo::* figure) {
  Items each;
  for (const PlaceInfo& place : setting.places) {
    if (place.*figure > 0) each.push_back(fmt::format("{} {}", place.name, place.*figure));
  }
  return list_in_words(each);
}

Items on_rations(const Setting& setting) {
  const auto usual = setting.rules.rations;
  return {usual ? fmt::format("Troops carry rations for {}, unless their counter says otherwise.",
                              counted(*usual, "turn"))
                : "Some troops carry rations, as their counters show.",
          "At the end of a turn, those in supply fill up, and the others eat one. Those with none "
          "to eat are hungry until they are fed.",
          "Of troops that carry rations, only the hungry suffer for being out of supply. They also "
          "count as one grade worse in battle.",
          "The enemy learns that troops are hungry only by fighting them."};
}

Items on_forage(const Setting& setting) {
  return {
      "Troops that are out of supply at one of these places live off the country, for so many "
      "turns in all, however many they are. A garrison under siege cannot.",
      places_with(setting, &PlaceInfo::forage) + '.',
      "You learn how much is left only by going there."};
}

Items on_new_depots(const Setting& setting) {
  return {fmt::format("“build a depot at” a place takes troops there a turn, in supply. A side can "
                      "have {}, and can “abandon the depot at” one to make room.",
                      counted(setting.rules.new_depots, "new depot")),
          "One works only while it can trace a line to another depot, and so back to one of the "
          "first.",
          "The enemy destroys it by taking its place."};
}

Items on_forced_marches(const Setting& setting) {
  return {
      fmt::format("“force march”, in place of “move”, adds {} to a column’s speed for one turn. "
                  "Ships cannot.",
                  setting.rules.forced_march),
      "They are then tired, until a turn in which they neither march nor fight. Tired troops "
      "count as one grade worse in battle, and cannot make a forced march."};
}

Items on_digging(const Setting& setting) {
  return {fmt::format("“dig in at” a place adds 1 to its works for each turn that troops stand "
                      "there, up to {}. The order lasts until then, or until they leave.",
                      setting.rules.digging),
          "Works stay, and help whoever owns the place."};
}

Items on_bridges(const Setting& setting) {
  Items bridges;
  for (const RouteInfo& route : setting.routes) {
    if (route.bridge)
      bridges.push_back(
          fmt::format("{} to {}", setting[route.between[0]].name, setting[route.between[1]].name));
  }
  return {
      "“cut the bridge from” one place “to” another takes troops at either end a turn, and so "
      "does “repair the bridge”. It takes effect after that turn’s marches and battles.",
      "A cut route carries no march, retreat or supply. You learn of it by seeing an end, and a "
      "march that needs it then stops at the near bank.",
      fmt::format("The routes with bridges: {}.", list_in_words(bridges))};
}

Items on_leaders(const Uses& uses) {
  return {
      only_if(uses.rated_leaders,
              "Some leaders are rated. A march begins only if a die reaches the lowest rating "
              "of the leaders who are in it, or with none, of its groups’ leaders wherever they "
              "are. Otherwise it tries again next turn."),
      only_if(uses.rated_leaders,
              "A leader has one die in a turn, which only his side sees. A march that is under "
              "way needs none, but a change of course does."),
      only_if(uses.leaders_bonus,
              "Some leaders have a bonus of their own, in place of the usual {}%. Only the best "
              "on the field counts.",
              bonus_for_a_leader)};
}

Items on_detachments(const Setting& setting) {
  return {
      fmt::format("“detach {0} from Guards called Picket” makes a counter, which the same order "
                  "can march. Each part must be at least {0} strong, and full strength is "
                  "divided too.",
                  setting.rules.detachments.value_or(0)),
      "“join Picket to Guards” needs the same place, kind and quality. The whole is as slow, "
      "tired and hungry as the worse of the two, and halts unless both were in one column.",
      "“attach Rifles to Second Brigade” changes a counter’s group.",
      only_if(setting.uses.rated_leaders,
              "A rated leader stays with his group, and his troops can leave it only for a "
              "leader who is with them.")};
}

Items on_forts(const Setting& setting) {
  return {
      fmt::format("The forts, with their turns of provisions: {}.",
                  places_with(setting, &PlaceInfo::fort)),
      "A fort’s owner can answer a contact there with “shelter”. His stack is then inside, he "
      "keeps the place, and there is no battle. “on contact shelter” does so wherever it can, "
      "and stands elsewhere.",
      "A stack inside makes no contact, cannot march, and is out of supply while enemy troops "
      "are outside. They may stay, or march on. It comes out when they have all gone.",
      "At the end of each turn in which the troops outside are stronger, the fort uses a turn of "
      "provisions, or two if they have artillery. It is then no depot, passes no supply and "
      "yields no income. When it has used its last, the garrison is captured. Provisions come "
      "back when it is in supply.",
      "“storm” is ordered with the marches, and is a battle against the works. A garrison that "
      "loses it is captured. If it is undecided, the siege goes on.",
      "“sally from” a fort is a battle without the works. Unless the garrison wins, it goes back "
      "inside.",
      "A relieving column makes a contact with the besiegers, and there is then no storm. The "
      "garrison joins that battle if it is ordered to sally."};
}

Items on_transports() {
  return {
      "Some ships can carry troops, as their counters show. Name both on one line. They then go "
      "by water, at the ships’ speed, if the ships carry their whole strength.",
      "At a place that has a land route, they are ashore. Anywhere else they are aboard: they "
      "cannot be left, take no part in a battle, and are lost with the ships that carry them.",
      "Troops that retreat from a landing go back with their ships. So do any that have no way "
      "by land, if there is room."};
}

Items on_support(const Setting& setting) {
  return {
      fmt::format("Troops within a cost of {} of a battle join it, if they did not march, face "
                  "no enemy themselves, and have a clear road. Each joins only the nearest.",
                  setting.rules.support.value_or(0)),
      fmt::format("They count {}% in a quick battle, share its losses, and stay where they were.",
                  worth_of_support),
      "“no support from” some counters keeps them out, until “support from” lets them in."};
}

Items on_recruits(const Setting& setting) {
  const auto price = setting.rules.replacements;
  return {
      "Each side’s treasury is secret.",
      only_if(!setting.places_with_income.empty(),
              "At the end of a turn, these places pay their owner: {}.",
              places_with(setting, &PlaceInfo::income)),
      only_if(setting.uses.pools,
              "A counter with a price waits in a pool, and is not troops to come. “raise” brings "
              "it on next turn, at a depot or capital. If that is lost by then, or has enemy "
              "troops, you get the price back."),
      only_if(price.has_value(),
              "“reinforce Guards by 4” costs {} for each point of strength, and stops at full "
              "strength. It is done at the end of the turn, if they are in supply.",
              price.value_or(0))};
}

}  // namespace

void add_war_of_movement(const Setting& setting, Book& book) {
  const HouseRules& rules = setting.rules;
  const Uses& uses = setting.uses;
  if (uses.rations) book.section("Rations", on_rations(setting));
  if (uses.forage) book.section("Forage", on_forage(setting));
  if (rules.new_depots > 0) book.section("New depots", on_new_depots(setting));
  if (rules.forced_march > 0) book.section("Forced marches", on_forced_marches(setting));
  if (rules.digging > 0) book.section("Digging", on_digging(setting));
  if (uses.bridges) book.section("Bridges", on_bridges(setting));
  if (rules.new_depots > 0 || rules.digging > 0 || uses.bridges)
    book.add("p",
             "Such work is done by infantry, cavalry or artillery that spend the whole turn at the "
             "place, with no march, contact or battle.");
  book.section("Leaders", on_leaders(uses));
  if (rules.detachments) book.section("Detachments", on_detachments(setting));
  if (uses.forts) book.section("Forts", on_forts(setting));
  if (uses.transports) book.section("Transports", on_transports());
  if (rules.support) book.section("Marching to the guns", on_support(setting));
  if (setting.has_money()) book.section("Recruits", on_recruits(setting));
}

}  // namespace sealed::campaign
