#include "games/campaign/board.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "base/json_writer.hpp"
#include "games/campaign/board_json.hpp"
#include "games/campaign/drawing/redrawn.hpp"
#include "games/campaign/forecast.hpp"
#include "games/campaign/rules/leaders.hpp"
#include "games/campaign/rules/recruits.hpp"
#include "games/campaign/rules/transports.hpp"
#include "games/campaign/rules/victory.hpp"
#include "games/campaign/rules/ways_out.hpp"
#include "games/campaign/terms.hpp"
#include "games/campaign/text/order_words.hpp"
#include "games/campaign/text/reorganising.hpp"
#include "games/campaign/text/spending.hpp"
#include "games/campaign/text/standing.hpp"
#include "games/campaign/text/tasks.hpp"

namespace sealed::campaign {
namespace {

/// Of places in a setting, or of counters in an army.
template <class Owner, class Number>
Ids ids_in(const Owner& owner, const std::vector<Number>& numbers) {
  Ids ids;
  ids.reserve(numbers.size());
  for (const Number number : numbers) ids.emplace_back(owner[number].id);
  return ids;
}

BoardMarch march_on_board(const View& seen, const OwnArmy& own, const Column& column) {
  auto [places, turns] = timetable_of(seen, own, column);
  const auto leader =
      column.sets_out ? leader_to_stir(*own.army, own.force, column.counters) : std::nullopt;
  return {.side = (*seen.setting)[own.side].id,
          .counters = ids_in(*own.army, column.counters),
          .path = ids_in(*seen.setting, places),
          .turns = std::move(turns),
          .paid = column.paid,
          .sets_out = column.waits_after(seen.turn) ? column.sets_out : std::nullopt,
          .forced = column.forced,
          .needs = leader ? (*own.army)[*leader].moves_on : std::nullopt,
          .sails = are_carried(*own.army, own.force, column.counters)};
}

int zone_for(Ids places, std::vector<Ids>& zones) {
  const auto found = std::ranges::find(zones, places);
  const auto number = static_cast<int>(found - zones.begin());
  if (found == zones.end()) zones.push_back(std::move(places));
  return number;
}

BoardCounter counter_on_board(const View& seen, const OwnArmy& own, Counter counter) {
  const Setting& setting = *seen.setting;
  const CounterInfo& info = (*own.army)[counter];
  const CounterState& state = own.force[counter];
  const auto place = state.place ? state.place : state.due_at;
  const auto if_any = [](int number) { return number > 0 ? std::optional(number) : std::nullopt; };
  return {.id = info.id,
          .place = place ? Id(setting[*place].id) : "",
          .strength = state.in_pool ? info.strength : state.strength,
          .side = setting[own.side].id,
          .name = info.name,
          .kind = info.kind,
          .quality = info.quality,
          .note = info.note,
          .full = std::max(info.strength, state.strength),
          .speed = info.speed,
          .sight = info.sight,
          .scout = info.scout,
          .group = info.group,
          .debt = if_any(state.debt),
          .anothers = !seen.commands(counter),
          .on_contact = state.on_contact,
          .rations = rations_left(info, state),
          .full_rations = info.rations,
          .hungry = state.hungry,
          .tired = state.tired,
          .inside = state.inside,
          .aboard = state.aboard,
          .no_support = state.keeps_out,
          .moves_on = info.moves_on,
          .bonus = info.bonus,
          .carries = if_any(info.carries),
          .price = state.in_pool ? info.price : std::nullopt};
}

void add_counters(const View& seen, const OwnArmy& own, Board& board) {
  const Setting& setting = *seen.setting;
  for (const Counter counter : own.force.counters.numbers()) {
    const CounterInfo& info = (*own.army)[counter];
    const CounterState& state = own.force[counter];
    if (info.has_joined_another || (!state.is_in_play() && info.arrives > setting.turns)) continue;
    BoardCounter each = counter_on_board(seen, own, counter);
    if ((state.due_at || state.in_pool) && info.arrives > 1) each.arrives = info.arrives;
    if (state.due_at && info.price && seen.turn > 0) each.arrives = seen.turn + 1;
    if (state.due_at && seen.stage == Stage::deployment && info.has_a_choice())
      each.zone = zone_for(ids_in(setting, info.at), board.zones);
    if (state.in_pool && seen.armies.size() == 1 && can_raise(seen, counter))
      each.raise_at = ids_in(setting, places_to_raise(seen, counter));
    (state.in_pool         ? board.pool
     : !state.is_in_play() ? board.lost
     : each.arrives        ? board.coming
                           : board.counters)
        .push_back(std::move(each));
  }
}

template <class Tasks>
void add_tasks_to(std::vector<BoardTask>& list, const Setting& setting, Side side,
                  const Tasks& tasks) {
  for (const Task& task : tasks)
    list.push_back({task.job, setting[side].id, setting[task.place].id,
                    task.bridge ? Id(setting[task.far_end(setting)].id) : ""});
}

/// What the war has done to the map. Format 1 has none of it.
void add_marks_of_war(const View& seen, Board& board) {
  const Setting& setting = *seen.setting;
  const Ground& ground = seen.ground();
  if (setting.format < 2) return;
  for (const Place place : setting.places_with_works)
    board.works[setting[place].id] = ground.works_at(setting, place);
  for (const Marked& each : ground.places) {
    const Id place = setting[each.place].id;
    if (each.dug > 0) board.works[place] = ground.works_at(setting, each.place);
    if (each.foraged > 0) board.forage[place] = ground.forage_at(setting, each.place);
    if (each.depot) board.depots[place] = setting[*each.depot].id;
  }
  for (const Route route : ground.cut)
    board.cut.push_back(
        {setting[setting[route].between[0]].id, setting[setting[route].between[1]].id});
  for (const auto& [place, side] : sieges_known_to(seen))
    board.sieges.push_back({setting[place].id, setting[side].id,
                            ground.provisions_at(setting, place), turns_to_run(seen, place)});
}

/// In the short form of a large map, only those where the army is, could step or is marching.
std::vector<Place> places_to_supply(const Setting& setting, const Force& force) {
  constexpr int largest_shown_whole = 300;
  if (!has_short_views(setting) || count_of(setting.places) <= largest_shown_whole)
    return setting.places.list_of_numbers();
  std::vector<Place> places;
  for (const auto& [place, stack] : force.stacks()) {
    places.push_back(place);
    for (const Exit& exit : setting.exits[place]) places.push_back(exit.to);
  }
  for (const Column& column : force.columns)
    std::ranges::copy(places_along(setting, force.place_of(column), column.way),
                      std::back_inserter(places));
  std::ranges::sort(places);
  places.erase(std::ranges::unique(places).begin(), places.end());
  return places;
}

void add_ground(const View& seen, Board& board) {
  const Setting& setting = *seen.setting;
  const auto& [owners, watched, sightings, ground] = seen.intelligence;
  const auto id_of = [&](std::optional<Side> side) {
    return side ? std::optional<Id>(setting[*side].id) : std::nullopt;
  };
  board.watched = ids_in(setting, watched.places);
  if (has_short_views(setting)) {
    board.short_ = true;
    board.all_watched = watched.everywhere;
    for (const auto& [place, owner] : owners.changes())
      board.owners.emplace(setting[place].id, id_of(owner));
    return;
  }
  if (watched.everywhere) board.watched = ids_in(setting, setting.places.list_of_numbers());
  for (const auto& [id, place] : setting.places_by_id)
    board.owners.emplace_hint(board.owners.end(), id, id_of(owners[place]));
}

void add_army(const View& seen, const OwnArmy& own, Board& board) {
  const Id side = (*seen.setting)[own.side].id;
  add_counters(seen, own, board);
  for (const auto& [id, group] : own.army->groups) board.groups.push_back({side, id, group.name});
  for (const Column& column : own.force.columns)
    board.marches.push_back(march_on_board(seen, own, column));
  board.on_contact[side] = own.force.on_contact;
  board.briefings[side] = own.army->briefing;
  add_tasks_to(board.tasks, *seen.setting, own.side, own.force.tasks);
  if (seen.armies.size() == 1)
    add_tasks_to(board.offers, *seen.setting, own.side, tasks_open_to(seen));
  if (seen.setting->has_money()) {
    board.purses[side] = {own.force.treasury, income_of(*seen.setting, seen.intelligence.owners,
                                                        seen.ground(), own.side)};
    if (seen.armies.size() == 1) board.treasury = own.force.treasury;
  }
  const auto supplied = known_supply(seen, own);
  if (!supplied) return;
  Ids& places = board.supplied[side];
  for (const Place place : places_to_supply(*seen.setting, own.force)) {
    if (supplied->reaches(place)) places.emplace_back((*seen.setting)[place].id);
  }
}

void add_enemy(const View& seen, Board& board) {
  const Setting& setting = *seen.setting;
  for (const Sighting& each : seen.intelligence.sightings) {
    BoardSighting& sighting = board.enemy.emplace_back(BoardSighting{
        setting[each.place].id, each.count, each.turn, setting[each.side].id, each.in_sight});
    sighting.inside = each.inside;
    if (!each.scouted) continue;
    sighting.strength = each.scouted->strength;
    auto& kinds = sighting.kinds.emplace();
    for (const Kind kind : all_kinds) {
      if (each.scouted->kinds[kind] > 0) kinds[name_of(kind)] = each.scouted->kinds[kind];
    }
  }
  for (const Side side : both_sides) {
    if (std::ranges::count(seen.armies, side, &OwnArmy::side) > 0) continue;
    for (const KnownCounter& each : seen.known[side]) {
      board.met.push_back({setting[side].id, each.face->id, each.face->name, each.face->kind,
                           each.face->quality, each.strength, setting[each.place].id, each.turn,
                           each.lost, each.hungry, each.tired});
    }
  }
}

void add_events(const View& seen, Board& board) {
  const Setting& setting = *seen.setting;
  for (const Contact& contact : seen.contacts) {
    BoardContact& each = board.contacts.emplace_back(BoardContact{setting[contact.place].id});
    each.assault = contact.assault;
    if (seen.stage != Stage::contacts || seen.armies.size() != 1) continue;
    each.anothers = !seen.answers_for(contact.place);
    each.can_shelter = can_shelter(seen, contact.place);
    each.would_shelter = each.can_shelter && answer_at(contact.place, {}, seen.force()).shelters;
    const auto retreats = known_retreats(seen, contact);
    if (!retreats) continue;
    const WaysOut ways(seen, contact);
    each.retreats = ids_in(setting, *retreats);
    each.behind = ids_in(setting, ways.places_behind());
    each.goes_back = ways.choices().empty();
    each.would_retreat =
        seen.choosing[seen.side()] && answer_at(contact.place, {}, seen.force()).retreats;
  }
  for (const Mark& mark : seen.marks) {
    BoardMark& each = board.marks.emplace_back(BoardMark{
        mark.turn, mark.deed, mark.side ? std::optional<Id>(setting[*mark.side].id) : std::nullopt,
        ids_in(setting, mark.places), mark.count});
    for (const OwnArmy& own : seen.armies) {
      if (own.side == mark.side) each.counters = ids_in(*own.army, mark.counters);
    }
  }
}

void add_terms(const View& seen, Board& board) {
  const Setting& setting = *seen.setting;
  for (const CampaignEvent* term : terms_in_force(seen)) {
    const auto winner = term->declaration()->winner;
    BoardTerm& each = board.terms.emplace_back(
        BoardTerm{term->name, winner ? std::optional<Id>(setting[*winner].id) : std::nullopt,
                  term_in_words(*term, setting)});
    for (const Condition& condition : term->when) {
      const Nearness nearness = nearness_of(condition, seen);
      each.conditions.push_back(
          {condition.words, nearness.holds, nearness_in_words(condition, nearness),
           ids_in(setting, condition.test == Condition::Test::owns ? condition.places
                                                                   : std::vector<Place>())});
    }
  }
}

}  // namespace

RawJson board_of(const View& seen) {
  const Setting& setting = *seen.setting;
  Board board{seen.turn, seen.stage};
  if (seen.weather) board.weather = seen.weather_now();
  for (const Side side : both_sides) {
    board.score[setting[side].id] = seen.finish
                                        ? seen.finish->scores[side]
                                        : score_of(setting, seen, seen.intelligence.owners, side);
  }
  if (const auto& calendar = setting.calendar) {
    board.date = calendar->date_of(seen.turn);
    board.date_in_words = calendar->date_in_words(seen.turn);
  }
  add_ground(seen, board);
  add_marks_of_war(seen, board);
  for (const OwnArmy& own : seen.armies) add_army(seen, own, board);
  add_enemy(seen, board);
  add_events(seen, board);
  add_terms(seen, board);
  if (!has_a_score(seen)) board.score.clear();
  board.news = seen.news;
  if (seen.redrawn) board.mended = seen.redrawn->changes;
  return {to_json(board)};
}

RawJson plan_of(const View& before, const Order& order) {
  const Reorganised now(before, order);
  const View& seen = *now;
  const Setting& setting = *seen.setting;
  const OwnArmy after = army_after(seen, order);
  Plan plan{.halts = ids_in(seen.army(), order.halts)};
  for (const Column& column : after.force.columns) {
    BoardMarch& march = plan.marches.emplace_back(march_on_board(seen, after, column));
    const auto ordered = std::ranges::find(order.marches, column.counters, &March::counters);
    march.begun = ordered != order.marches.end();
    if (march.begun) march.by = ids_in(setting, ordered->by);
  }
  for (const auto& [counter, place] : order.deployments) {
    const CounterInfo& info = seen.army()[counter];
    if (info.has_a_choice()) plan.deployments[info.id] = setting[place].id;
  }
  for (const auto& [counter, answer] : order.on_contact_for)
    plan.on_contact_for[seen.army()[counter].id] = answer;
  if (seen.stage == Stage::marches) {
    for (const Hunger& hunger : hunger_ahead(seen, after))
      plan.hungry.emplace_back(setting[hunger.place].id);
  }
  for (const Counter counter : after.force.counters.numbers()) {
    if (!order.reorganises() || !after.force[counter].place) continue;
    BoardCounter& each = plan.counters.emplace_back(counter_on_board(seen, after, counter));
    if (const std::string id = id_in_order(seen.army(), order, counter); is_new_name(id))
      each.called = name_in(id);
  }
  add_tasks_to(plan.tasks, setting, seen.side(), order.tasks);
  if (const auto cost = cost_of(setting, seen.army(), order); cost > 0)
    plan.spent = static_cast<int>(cost);
  return {to_json(plan)};
}

}  // namespace sealed::campaign
