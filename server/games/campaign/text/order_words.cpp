#include "games/campaign/text/order_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "games/campaign/forecast.hpp"
#include "games/campaign/rules/transports.hpp"
#include "games/campaign/rules/ways_out.hpp"
#include "games/campaign/text/reorganising.hpp"
#include "games/campaign/text/results.hpp"
#include "games/campaign/text/spending.hpp"
#include "games/campaign/text/standing.hpp"
#include "games/campaign/text/tasks.hpp"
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
        "{} {} from {} {}.",
        march.forced                                            ? "Force march"
        : are_carried(seen.army(), after.force, march.counters) ? "Sail"
                                                                : "March",
        counters_in_words(seen.army(), march.counters), setting[after.force.place_of(*column)].name,
        course_in_words(seen, after, *column)));
  }
  if (!order.halts.empty())
    sentences.push_back(fmt::format("Halt {}.", counters_in_words(seen.army(), order.halts)));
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

/// It says who goes where only if the stack has to part.
std::string retreat_in_words(const View& seen, const Contact& contact, Place wish) {
  const Setting& setting = *seen.setting;
  const std::string& from = setting[contact.place].name;
  const WaysOut ways(seen, contact);
  const std::vector<Departure> departures = ways.departures(wish);
  if (departures.size() == 1 || ways.places_behind().empty())
    return fmt::format("Retreat from {} to {}.", from, setting[wish].name);
  std::vector<std::string> each;
  each.reserve(departures.size());
  for (const auto& [exit, counters] : departures)
    each.push_back(fmt::format("{} to {}", counters_in_words(seen.army(), counters),
                               setting[exit.value().to].name));
  return fmt::format("Retreat from {}: {}.", from, fmt::join(each, "; "));
}

void describe_answers(const View& seen, const Order& order, std::vector<std::string>& sentences) {
  for (const Contact& contact : seen.contacts) {
    if (!seen.answers_for(contact.place)) continue;
    const Answer answer = answer_at(contact.place, order, seen.force());
    const auto retreats = known_retreats(seen, contact);
    sentences.push_back(
        answer.retreats && retreats
            ? retreat_in_words(seen, contact, answer.to.value_or(retreats->front()))
        : answer.shelters && can_shelter(seen, contact.place)
            ? fmt::format("Shelter in the fort at {}.", (*seen.setting)[contact.place].name)
            : fmt::format("Stand at {}.", (*seen.setting)[contact.place].name));
  }
}

}  // namespace

OwnArmy army_after(const View& seen, const Order& order) {
  OwnArmy after = seen.armies.at(0);
  give_order(*seen.setting, seen.army(), order, seen.turn, after.force);
  if (order.reorganises()) halt_the_stranded(*seen.setting, seen.army(), seen.side(), after.force);
  return after;
}

std::string course_in_words(const View& seen, const OwnArmy& own, const Column& column) {
  constexpr std::size_t most_named = 3;
  const Setting& setting = *seen.setting;
  const auto [places, turns] = timetable_of(seen, own, column);
  std::vector<Place> by(places.begin() + 1, places.end() - 1);
  if (by.size() > most_named) by = {by.front(), by[by.size() / 2], by.back()};
  return fmt::format(
      "to {}{}, {}{}", setting[places.back()].name,
      by.empty() ? "" : " by " + places_in_words(setting, by),
      column.waits_after(seen.turn) ? fmt::format("setting out on turn {} and ", *column.sets_out)
                                    : "",
      own.force.is_shut_in(column)   ? "once the siege is over"
      : turns.back() > setting.turns ? "too far to arrive before the end"
      : turns.back() == seen.turn    ? "arriving this turn"
                                     : fmt::format("arriving on turn {}", turns.back()));
}

std::string describe(const View& before, const Order& order) {
  const Reorganised now(before, order);
  const View& seen = *now;
  std::vector<std::string> sentences = reorganising_in_words(seen.army(), order);
  if (seen.stage == Stage::deployment) describe_deployment(seen, order, sentences);
  if (seen.stage == Stage::marches) describe_marches(seen, order, sentences);
  if (seen.stage == Stage::contacts) describe_answers(seen, order, sentences);
  if (seen.stage == Stage::contacts && sentences.empty()) sentences.emplace_back("Give no answer.");
  for (const Task& task : order.tasks)
    sentences.push_back(capitalised(task_in_words(*seen.setting, task)) + '.');
  std::ranges::move(spending_in_words(seen, order), std::back_inserter(sentences));
  if (seen.stage == Stage::marches && sentences.empty())
    sentences.emplace_back("Begin no new march.");
  for (const auto& [place, verdict] : order.verdicts)
    sentences.push_back(verdict_in_words(seen, place, verdict));
  std::ranges::move(standing_orders_in_words(seen, order), std::back_inserter(sentences));
  return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace sealed::campaign
