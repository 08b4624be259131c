#include "games/campaign/text/order_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/campaign/forecast.hpp"
#include "games/campaign/rules/retreat.hpp"
#include "games/campaign/text/results.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

void describe_marches(const View& seen, const Order& order, std::vector<std::string>& sentences) {
  const Setting& setting = *seen.setting;
  const OwnArmy after = army_after(seen, order);
  auto column = after.force.columns.begin();
  for (const March& march : order.marches) {
    column =
        std::ranges::find(column, after.force.columns.end(), march.counters, &Column::counters);
    sentences.push_back(fmt::format(
        "March {} from {} {}.", counters_in_words(seen.army(), march.counters),
        setting[after.force.place_of(*column)].name, course_in_words(seen, after, *column)));
  }
  if (!order.halts.empty())
    sentences.push_back(fmt::format("Halt {}.", counters_in_words(seen.army(), order.halts)));
  if (sentences.empty()) sentences.emplace_back("Begin no new march.");
}

void describe_deployment(const View& seen, const Order& order,
                         std::vector<std::string>& sentences) {
  std::map<Place, std::vector<Counter>> deployed;
  for (const auto& [counter, place] : order.deployments) deployed[place].push_back(counter);
  for (const auto& [place, counters] : deployed)
    sentences.push_back(fmt::format("Deploy {} at {}.", counters_in_words(seen.army(), counters),
                                    (*seen.setting)[place].name));
  if (sentences.empty()) sentences.emplace_back("Begin with every counter where it is shown.");
}

void describe_answers(const View& seen, const Order& order, std::vector<std::string>& sentences) {
  const Setting& setting = *seen.setting;
  for (const Contact& contact : seen.contacts) {
    if (!seen.answers_for(contact.place)) continue;
    const auto answer = order.answers.find(contact.place);
    if (answer == order.answers.end() || !answer->second.retreats) {
      sentences.push_back(fmt::format("Stand at {}.", setting[contact.place].name));
    } else {
      const Place to = answer->second.to.value_or(known_retreats(seen, contact)->front());
      sentences.push_back(
          fmt::format("Retreat from {} to {}.", setting[contact.place].name, setting[to].name));
    }
  }
}

/// Whether troops that guard it now will all march out.
bool empties(Place place, const Force& before, const Force& after) {
  std::vector<Counter> guard = before.stack_at(place);
  std::erase_if(guard, [&](Counter counter) { return before[counter].strength == 0; });
  const auto marches = [&](Counter counter) {
    return std::ranges::any_of(
        after.columns, [&](const Column& column) { return includes(column.counters, counter); });
  };
  return !guard.empty() && std::ranges::all_of(guard, marches);
}

std::vector<std::string> notes_on_marches(const View& seen, const Order& order) {
  const Setting& setting = *seen.setting;
  const Army& army = seen.army();
  const OwnArmy after = army_after(seen, order);
  std::vector<std::string> notes;
  if (const auto capital = setting[seen.side()].capital;
      capital && empties(*capital, seen.armies.at(0).force, after.force))
    notes.push_back(
        fmt::format("This leaves no troops at {}, your capital.", setting[*capital].name));
  for (const auto& [place, counters, this_turn] : hunger_ahead(seen, after)) {
    notes.push_back(fmt::format(
        "As far as you know, {} will be out of supply at {}, and lose {}{} {}.",
        counters_in_words(army, counters), setting[place].name, setting.rules.attrition,
        counters.size() > 1 ? " each" : "", this_turn ? "this turn" : "for every turn there"));
  }
  std::vector<Place> shared;
  for (const Column& column : after.force.columns) {
    const Place place = after.force.place_of(column);
    const Sighting* enemy = seen.sighting_at(place, enemy_of(seen.side()));
    if (enemy != nullptr && enemy->in_sight && !includes(shared, place)) shared.push_back(place);
  }
  if (!shared.empty())
    notes.push_back(
        fmt::format("The enemy is at {} too, so there will be a contact before anybody can leave.",
                    places_in_words(setting, shared)));
  ByCounter<bool> ordered(army.counters.size());
  ByCounter<bool> marching(army.counters.size());
  for (const Counter counter : order.halts) ordered[counter] = true;
  for (const March& march : order.marches) {
    for (const Counter counter : march.counters) ordered[counter] = true;
  }
  for (const Column& column : after.force.columns) {
    for (const Counter counter : column.counters) marching[counter] = true;
  }
  std::vector<Counter> carrying_on;
  std::vector<Counter> staying;
  for (const Counter counter : army.counters.numbers()) {
    if (after.force[counter].place && seen.commands(counter) && !ordered[counter])
      (marching[counter] ? carrying_on : staying).push_back(counter);
  }
  if (!carrying_on.empty())
    notes.push_back(fmt::format("Still marching: {}.", counters_in_words(army, carrying_on)));
  if (!staying.empty())
    notes.push_back(fmt::format("Staying put: {}.", counters_in_words(army, staying)));
  return notes;
}

/// What is hidden may end it too, so only the last turn is certain.
std::string ending_after(const View& seen, const Order& order) {
  const Setting& setting = *seen.setting;
  if (seen.turn == setting.turns && order.verdicts.size() == seen.table.size())
    return ends_the_game("This is the last turn.");
  for (const auto& [battle, units] : seen.table) {
    const auto verdict = order.verdicts.find(battle.place);
    if (verdict == order.verdicts.end() || !verdict->second.winner) continue;
    const SideFacts& loser = setting[enemy_of(*verdict->second.winner)];
    if (loser.capital == battle.place)
      return fmt::format("This result may end the game. {} is the capital of the {} side.",
                         setting[battle.place].name, loser.name);
  }
  return "";
}

}  // namespace

OwnArmy army_after(const View& seen, const Order& order) {
  OwnArmy after = seen.armies.at(0);
  give_order(*seen.setting, seen.army(), order, after.force);
  return after;
}

std::string course_in_words(const View& seen, const OwnArmy& own, const Column& column) {
  constexpr std::size_t most_named = 3;
  const Setting& setting = *seen.setting;
  const auto [places, turns] = timetable_of(seen, own, column);
  std::vector<Place> by(places.begin() + 1, places.end() - 1);
  if (by.size() > most_named) by = {by.front(), by[by.size() / 2], by.back()};
  return fmt::format("to {}{}, {}", setting[places.back()].name,
                     by.empty() ? "" : " by " + places_in_words(setting, by),
                     turns.back() > setting.turns ? "too far to arrive before the end"
                     : turns.back() == seen.turn
                         ? "arriving this turn"
                         : fmt::format("arriving on turn {}", turns.back()));
}

std::string describe(const View& seen, const Order& order) {
  std::vector<std::string> sentences;
  if (seen.stage == Stage::deployment) describe_deployment(seen, order, sentences);
  if (seen.stage == Stage::marches) describe_marches(seen, order, sentences);
  if (seen.stage == Stage::contacts) describe_answers(seen, order, sentences);
  if (seen.stage == Stage::contacts && sentences.empty()) sentences.emplace_back("Give no answer.");
  for (const auto& [place, verdict] : order.verdicts)
    sentences.push_back(verdict_in_words(seen, place, verdict));
  if (order.on_contact) {
    sentences.push_back(
        order.on_contact == OnContact::ask
            ? "From now on, ask me at each contact."
            : fmt::format("From now on, {} at every contact.", name_of(*order.on_contact)));
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

Remarks remarks_on(const View& seen, const Order& order) {
  if (seen.stage == Stage::table) return {.ending = ending_after(seen, order)};
  return {.notes = seen.stage == Stage::marches ? notes_on_marches(seen, order)
                                                : std::vector<std::string>{}};
}

}  // namespace sealed::campaign
