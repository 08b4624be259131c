#include "base/json_writer.hpp"
#include "games/louisbourg/prompt.hpp"
#include "games/louisbourg/view.hpp"

// The board as the protocol gives it: the View, with ids in place of indices.

namespace sealed::louisbourg {
namespace {

using Id = std::string_view;

struct BoardStack {
  static constexpr bool sparse = true;
  Id side;
  std::vector<Id> counters{};
  std::optional<int> face_down{};
};
BOOST_DESCRIBE_STRUCT(BoardStack, (), (side, counters, face_down))

struct BoardPlace {
  static constexpr bool sparse = true;
  Id id;
  Id owner;
  std::vector<BoardStack> stacks{};
  std::optional<int> galleries{};
  bool gun = false;
  bool cut_off = false;
  bool breaks_supply = false;
  bool needs_leader = false;
  std::optional<int> last_seen{};
};
BOOST_DESCRIBE_STRUCT(BoardPlace, (),
                      (id, owner, stacks, galleries, gun, cut_off, breaks_supply, needs_leader,
                       last_seen))

struct BoardSighting {
  Id side;
  Id counter;
  int turn = 0;
  Id place;
  int figures = 0;
};
BOOST_DESCRIBE_STRUCT(BoardSighting, (), (side, counter, turn, place, figures))

struct BoardMark {
  static constexpr bool sparse = true;
  MarkKind kind = MarkKind::move;
  Id side;
  Id from;
  Id to;
  std::optional<int> count;
};
BOOST_DESCRIBE_STRUCT(BoardMark, (), (kind, side, from, to, count))

struct BoardStandingOrder {
  static constexpr bool sparse = true;
  Id place;
  Stance stance = Stance::ask;
  Id to;
};
BOOST_DESCRIBE_STRUCT(BoardStandingOrder, (), (place, stance, to))

struct Board {
  int turn = 0;
  Phase phase = Phase::deployment;
  std::optional<Id> beach;
  std::optional<int> unused_guns;
  std::vector<BoardPlace> places;
  std::vector<BoardStack> waiting;
  std::vector<BoardStack> lost;
  std::map<Id, int> figures;
  std::vector<BoardSighting> sightings;
  std::vector<BoardMark> marks;
  std::vector<std::vector<Id>> contacts;
  std::vector<BoardStandingOrder> on_contact;
  std::optional<int> break_off;
};
BOOST_DESCRIBE_STRUCT(Board, (),
                      (turn, phase, beach, unused_guns, places, waiting, lost, figures, sightings,
                       marks, contacts, on_contact, break_off))

std::optional<int> unless_zero(int count) {
  return count > 0 ? std::optional(count) : std::nullopt;
}

Id id_of(const Scenario& scenario, std::optional<Place> place) {
  return place ? Id(scenario[*place].id) : Id();
}

std::vector<BoardStack> stacks_of(const Scenario& scenario, Counters counters,
                                  BySide<int> counts = {}) {
  std::vector<BoardStack> stacks;
  for (const Side side : both_sides) {
    const Counters shown = counters & scenario.army[side];
    BoardStack stack{scenario.sides[side].id, {}, unless_zero(counts[side] - shown.size())};
    stack.counters.reserve(static_cast<std::size_t>(shown.size()));
    for (const Counter counter : shown) stack.counters.emplace_back(scenario[counter].id);
    if (!shown.empty() || stack.face_down) stacks.push_back(std::move(stack));
  }
  return stacks;
}

std::vector<BoardPlace> places_of(const View& view) {
  const Scenario& scenario = *view.scenario;
  const Intelligence& known = view.known;
  const Places cut = cut_off(view);
  const Places breaks = side_of(view.viewer) && !cut.empty() ? supply_breaks(view) : Places{};
  const bool fallen = view.ending == Ending::assault || view.ending == Ending::galleries;
  const Places taken = known.besieger_ground | (fallen ? scenario.fortress : Places{});
  std::vector<BoardPlace> places;
  places.reserve(scenario.places.size());
  for (const Place place : scenario.everywhere) {
    BySide<int> counts{};
    for (const Side side : both_sides) {
      if (side_of(view.viewer) != side) counts[side] = known.counts[side][place];
    }
    const Counters own = side_of(view.viewer) ? view.stack(place) : Counters{};
    places.push_back({
        .id = scenario[place].id,
        .owner = scenario.sides[taken.contains(place) ? besieger : garrison].id,
        .stacks = stacks_of(scenario, view.stacks[place], counts),
        .galleries = unless_zero(view.galleries[place]),
        .gun = (scenario.batteries - known.guns_taken).contains(place),
        .cut_off = cut.contains(place),
        .breaks_supply = breaks.contains(place),
        .needs_leader = !own.empty() && !can_march(scenario, own),
    });
    if (!known.in_sight.contains(place)) places.back().last_seen = known.seen_on[place];
  }
  return places;
}

void add_intelligence(Board& board, const View& view) {
  const Scenario& scenario = *view.scenario;
  board.sightings.reserve(view.known.sightings.size());
  for (const Sighting& seen : view.known.sightings) {
    if (view.face_up.contains(seen.counter)) continue;
    const CounterInfo& info = scenario[seen.counter];
    board.sightings.push_back(
        {info.side, info.id, seen.turn, scenario[seen.place].id, seen.figures});
  }
  for (const Mark& mark : view.known.marks) {
    board.marks.push_back({mark.kind, scenario.sides[mark.side].id, id_of(scenario, mark.from),
                           id_of(scenario, mark.to), unless_zero(mark.count)});
  }
  for (const Contact& contact : view.contacts) {
    board.contacts.push_back({id_of(scenario, contact.place)});
    if (contact.crossed)
      board.contacts.back().push_back(id_of(scenario, contact.came_from[besieger]));
  }
}

void add_standing_orders(Board& board, const View& view) {
  const Scenario& scenario = *view.scenario;
  const StandingOrders& standing = view.standing;
  board.break_off = standing.break_off;
  board.on_contact.push_back({{}, standing.general.stance, id_of(scenario, standing.general.to)});
  for (const Place place : scenario.everywhere) {
    if (const auto& local = standing.local[place]) {
      board.on_contact.push_back({scenario[place].id, local->stance, id_of(scenario, local->to)});
    }
  }
}

}  // namespace

RawJson board_of(const View& view) {
  const Scenario& scenario = *view.scenario;
  Board board;
  board.turn = view.turn;
  board.phase = view.phase;
  if (view.known.beach) board.beach = id_of(scenario, view.known.beach);
  board.unused_guns = view.unused_guns;
  board.places = places_of(view);
  Counters waiting = view.face_up - view.lost;
  for (const Place place : scenario.everywhere) waiting -= view.stacks[place];
  board.waiting = stacks_of(scenario, waiting);
  board.lost = stacks_of(scenario, view.lost);
  for (const Counter regiment : (view.face_up & scenario.regiments) - view.lost) {
    board.figures[scenario[regiment].id] = view.figures[regiment];
  }
  add_intelligence(board, view);
  if (side_of(view.viewer)) add_standing_orders(board, view);
  return {to_json(board)};
}

}  // namespace sealed::louisbourg
