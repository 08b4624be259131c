#include "games/campaign/board.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "base/json_writer.hpp"
#include "games/campaign/forecast.hpp"
#include "games/campaign/rules/victory.hpp"
#include "games/campaign/rules/ways_out.hpp"
#include "games/campaign/text/order_words.hpp"

namespace sealed::campaign {
namespace {

using Id = std::string_view;
using Ids = std::vector<Id>;

struct BoardCounter {
  static constexpr bool sparse = true;
  Id id;
  Id place;
  int strength = 0;
  Id side;
  Id name;
  Kind kind = Kind::infantry;
  Quality quality = Quality::trained;
  Id note;
  int full = 0;
  int speed = 0;
  int sight = 0;
  bool scout = false;
  Id group;
  std::optional<int> debt{};
  std::optional<int> arrives{};
  /// Which of the `zones` it may be deployed in.
  std::optional<int> zone{};
  /// A teammate commands it.
  bool anothers = false;
  /// Its standing order, if that is not its side's.
  std::optional<OnContact> on_contact{};
};
BOOST_DESCRIBE_STRUCT(BoardCounter, (),
                      (id, place, strength, side, name, kind, quality, note, full, speed, sight,
                       scout, group, debt, arrives, zone, anothers, on_contact))

struct BoardGroup {
  Id side;
  Id id;
  Id name;
};
BOOST_DESCRIBE_STRUCT(BoardGroup, (), (side, id, name))

struct BoardMarch {
  Id side;
  Ids counters;
  Ids path;
  std::vector<int> turns;
  int paid = 0;
  /// In a plan, that this order begins it, and the places that it was told to go by.
  bool begun = false;
  Ids by{};
};
BOOST_DESCRIBE_STRUCT(BoardMarch, (), (side, counters, path, turns, paid, begun, by))

struct BoardSighting {
  Id place;
  int count = 0;
  int turn = 0;
  Id side;
  bool in_sight = false;
  std::optional<std::map<Id, int>> kinds{};
  std::optional<int> strength{};
};
BOOST_DESCRIBE_STRUCT(BoardSighting, (), (place, count, turn, side, in_sight, kinds, strength))

struct BoardMet {
  Id side;
  Id id;
  Id name;
  Kind kind = Kind::infantry;
  Quality quality = Quality::trained;
  int strength = 0;
  Id place;
  int turn = 0;
  bool lost = false;
};
BOOST_DESCRIBE_STRUCT(BoardMet, (), (side, id, name, kind, quality, strength, place, turn, lost))

struct BoardContact {
  Id place;
  /// For a side that is choosing, with the best first.
  Ids retreats{};
  /// It is a teammate's to answer.
  bool anothers = false;
  /// Where its newcomers would go back to, and whether nobody else has a choice.
  Ids behind{};
  bool goes_back = false;
  /// It retreats if it is given no answer.
  bool would_retreat = false;
};
BOOST_DESCRIBE_STRUCT(BoardContact, (),
                      (place, retreats, anothers, behind, goes_back, would_retreat))

struct BoardMark {
  int turn = 0;
  Deed deed = Deed::marched;
  std::optional<Id> side;
  Ids places;
  int count = 0;
  Ids counters{};
};
BOOST_DESCRIBE_STRUCT(BoardMark, (), (turn, deed, side, places, count, counters))

struct Board {
  int turn = 0;
  Stage stage = Stage::marches;
  std::optional<Weather> weather{};
  std::map<Id, int> score{};
  std::map<Id, std::optional<Id>> owners{};
  std::vector<BoardCounter> counters{};
  std::vector<BoardCounter> coming{};
  std::vector<BoardCounter> lost{};
  std::vector<BoardGroup> groups{};
  std::vector<Ids> zones{};
  std::vector<BoardMarch> marches{};
  std::map<Id, Ids> supplied{};
  std::map<Id, OnContact> on_contact{};
  std::map<Id, Id> briefings{};
  std::vector<BoardSighting> enemy{};
  std::vector<BoardMet> met{};
  Ids watched{};
  std::vector<BoardContact> contacts{};
  std::vector<BoardMark> marks{};
  bool short_ = false;
  bool all_watched = false;
};
BOOST_DESCRIBE_STRUCT(Board, (),
                      (turn, stage, weather, score, owners, counters, coming, lost, groups, zones,
                       marches, supplied, on_contact, briefings, enemy, met, watched, contacts,
                       marks, short_, all_watched))

struct Plan {
  std::vector<BoardMarch> marches{};
  Ids halts{};
  std::map<Id, Id> deployments{};
  /// Where troops will be out of supply.
  Ids hungry{};
  /// The standing orders that it gives to some counters.
  std::map<Id, OnContact> on_contact_for{};
};
BOOST_DESCRIBE_STRUCT(Plan, (), (marches, halts, deployments, hungry, on_contact_for))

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
  return {(*seen.setting)[own.side].id, ids_in(*own.army, column.counters),
          ids_in(*seen.setting, places), std::move(turns), column.paid};
}

int zone_for(Ids places, std::vector<Ids>& zones) {
  const auto found = std::ranges::find(zones, places);
  const auto number = static_cast<int>(found - zones.begin());
  if (found == zones.end()) zones.push_back(std::move(places));
  return number;
}

void add_counters(const View& seen, const OwnArmy& own, Board& board) {
  const Setting& setting = *seen.setting;
  for (const Counter counter : own.force.counters.numbers()) {
    const CounterInfo& info = (*own.army)[counter];
    const CounterState& state = own.force[counter];
    const auto place = state.place ? state.place : state.due_at;
    BoardCounter each{info.id,
                      place ? Id(setting[*place].id) : "",
                      state.strength,
                      setting[own.side].id,
                      info.name,
                      info.kind,
                      info.quality,
                      info.note,
                      std::max(info.strength, state.strength),
                      info.speed,
                      info.sight,
                      info.scout,
                      info.group};
    each.anothers = !seen.commands(counter);
    each.on_contact = state.on_contact;
    if (state.debt > 0) each.debt = state.debt;
    if (state.due_at && info.arrives > 1) each.arrives = info.arrives;
    if (state.due_at && seen.stage == Stage::deployment && info.has_a_choice())
      each.zone = zone_for(ids_in(setting, info.at), board.zones);
    if (place || info.arrives <= setting.turns)
      (!place ? board.lost : each.arrives ? board.coming : board.counters).push_back(each);
  }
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
  const auto& [owners, watched, sightings] = seen.intelligence;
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
  const auto supplied = known_supply(seen, own.side);
  if (!supplied) return;
  Ids& places = board.supplied[side];
  for (const Place place : places_to_supply(*seen.setting, own.force)) {
    if (supplied->reach(place)) places.emplace_back((*seen.setting)[place].id);
  }
}

void add_enemy(const View& seen, Board& board) {
  const Setting& setting = *seen.setting;
  for (const Sighting& each : seen.intelligence.sightings) {
    BoardSighting& sighting = board.enemy.emplace_back(BoardSighting{
        setting[each.place].id, each.count, each.turn, setting[each.side].id, each.in_sight});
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
                           each.lost});
    }
  }
}

void add_events(const View& seen, Board& board) {
  const Setting& setting = *seen.setting;
  for (const Contact& contact : seen.contacts) {
    BoardContact& each = board.contacts.emplace_back(BoardContact{setting[contact.place].id});
    if (seen.stage != Stage::contacts || seen.armies.size() != 1) continue;
    each.anothers = !seen.answers_for(contact.place);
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

}  // namespace
}  // namespace sealed::campaign

template <>
inline constexpr bool sealed::left_out_if_blank<&sealed::campaign::BoardContact::anothers> = true;
template <>
inline constexpr bool sealed::left_out_if_blank<&sealed::campaign::BoardContact::behind> = true;
template <>
inline constexpr bool sealed::left_out_if_blank<&sealed::campaign::BoardContact::goes_back> = true;
template <>
inline constexpr bool sealed::left_out_if_blank<&sealed::campaign::BoardContact::would_retreat> =
    true;
template <>
inline constexpr bool sealed::left_out_if_blank<&sealed::campaign::Board::short_> = true;
template <>
inline constexpr bool sealed::left_out_if_blank<&sealed::campaign::Board::all_watched> = true;
template <>
inline constexpr bool sealed::left_out_if_blank<&sealed::campaign::Plan::on_contact_for> = true;

namespace sealed::campaign {

RawJson board_of(const View& seen) {
  const Setting& setting = *seen.setting;
  Board board{seen.turn, seen.stage};
  if (seen.weather) board.weather = seen.weather_now();
  for (const Side side : both_sides) {
    board.score[setting[side].id] = seen.finish
                                        ? seen.finish->scores[side]
                                        : score_of(setting, seen, seen.intelligence.owners, side);
  }
  add_ground(seen, board);
  for (const OwnArmy& own : seen.armies) add_army(seen, own, board);
  add_enemy(seen, board);
  add_events(seen, board);
  return {to_json(board)};
}

RawJson plan_of(const View& seen, const Order& order) {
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
  return {to_json(plan)};
}

}  // namespace sealed::campaign
