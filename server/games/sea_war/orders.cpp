#include "games/sea_war/orders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "engine/orders/forms.hpp"
#include "games/sea_war/plotting.hpp"

namespace sealed::sea_war {
namespace {

Ships ships_in(const Scenario& scenario, const Command& command, const std::string& field) {
  Ships ships;
  for (const std::string& id : command.has(field) ? command.ids(field) : std::vector<std::string>())
    ships |= scenario.ship_called(id);
  return ships;
}

/// A line that moves ships. A `sail` is two of them: one for the leader and one for her squadron.
struct Move {
  const Command* command = nullptr;
  Ships ships;
  /// How many of the ships that it names can sail.
  int breadth = 0;
};

/// Leaves each ship to the line that names the fewest.
Checked<std::vector<Move>> moves_in(const Scenario& scenario, const Commands& commands,
                                    Ships sailing) {
  std::vector<Move> moves;
  for (const Command& command : commands) {
    const Ships leader = command.verb == "sail" ? ships_in(scenario, command, "ship") : Ships();
    const Ships named = leader | ships_in(scenario, command, leader.empty() ? "ships" : "squadron");
    if (!leader.empty()) moves.push_back({&command, leader, 1});
    if (named != leader) moves.push_back({&command, named - leader, (named & sailing).size()});
  }
  std::ranges::stable_sort(moves, {}, &Move::breadth);
  for (auto move = moves.begin(); move != moves.end(); ++move) {
    const std::string& verb = move->command->verb;
    for (const Move& earlier : std::ranges::subrange(moves.begin(), move)) {
      const bool repeated = verb != "sail" && verb == earlier.command->verb;
      if (earlier.breadth == move->breadth && earlier.ships.meets(move->ships) && !repeated)
        return Refusal{fmt::format("{} has two moves. Keep one of them.",
                                   scenario.info((earlier.ships & move->ships).front()).name),
                       move->command->line};
      move->ships -= earlier.ships;
    }
  }
  return moves;
}

std::map<ShipId, Obeyed> obeyed_in(const Scenario& scenario, const std::vector<Move>& moves) {
  std::map<ShipId, Obeyed> obeyed;
  for (const Move& move : moves) {
    Obeyed line{move.command->verb};
    if (line.verb == "sail") line.leader = scenario.ship_called(move.command->id("ship"));
    for (const ShipId ship : move.ships) obeyed.emplace(ship, line);
  }
  return obeyed;
}

std::optional<Refusal> plot_course(const Action& action, const Command& command, Plotter& plotter) {
  const Ship& ship = action[action.scenario->ship_called(command.id("ship"))];
  const Square square = square_in(command, "square");
  std::set<Heading> possible;
  for (const Track& track : tracks_from(ship.pose, ship.rate(), action.wind)) {
    if (track.end.square != square) continue;
    possible.insert(track.end.heading);
    if (command.has("heading") && track.end.heading != enum_in<Heading>(command, "heading"))
      continue;
    plotter.lay(ship.id, track);
    return std::nullopt;
  }
  std::vector<std::string> words(possible.size());
  std::ranges::transform(possible, words.begin(), in_words);
  return Refusal{fmt::format("{} can end at {} only heading {}.", ship.name(), square.name(),
                             list_in_words(words, "or")),
                 command.line};
}

std::optional<Refusal> name_target(const Scenario& scenario, const Command& command,
                                   Plotter& plotter) {
  Plot& plot = plotter[scenario.ship_called(command.id("ship"))];
  std::optional<ShipId>& target = command.verb == "fire" ? plot.target : plot.boards;
  if (target)
    return Refusal{fmt::format("{} can {} only one ship.", scenario.info(plot.ship).name,
                               command.verb == "fire" ? "fire at" : "board"),
                   command.line};
  target = scenario.ship_called(command.id("target"));
  return std::nullopt;
}

/// The action as it would be if only this fleet moved.
std::pair<Action, Passage> rehearse(const View& view, const Order& order) {
  std::vector<Ship> known = view.action.ships;
  std::erase_if(known,
                [&](const Ship& ship) { return ship.side != view.side() && ship.can_sail(); });
  std::pair rehearsal(view.action, sail_together(known, order.plots));
  for (std::size_t i = 0; i < order.plots.size(); ++i)
    rehearsal.first[order.plots[i].ship].pose = rehearsal.second.tracks[i].end;
  return rehearsal;
}

struct Mark {
  std::string target;
  int dice = 0;
  int needs = 0;
  Rake rake = Rake::none;
};
BOOST_DESCRIBE_STRUCT(Mark, (), (target, dice, needs, rake))

struct PlannedShip {
  std::string id;
  std::vector<Square> track;
  Heading heading = Heading::n;
  bool flees = false;
  bool escapes = false;
  /// The headings on which she could end in the same square.
  std::set<Heading> headings{};
  std::vector<Square> arcs{};
  /// The shots that she would have if the enemy did not move.
  std::vector<Mark> marks{};
  /// As in Obeyed.
  std::optional<std::string> obeys{};
  std::optional<std::string> leader{};
};
BOOST_DESCRIBE_STRUCT(PlannedShip, (),
                      (id, track, heading, flees, escapes, headings, arcs, marks, obeys, leader))

struct Plan {
  std::vector<PlannedShip> ships;
};
BOOST_DESCRIBE_STRUCT(Plan, (), (ships))

}  // namespace

/// The ships that steer for themselves are laid last, so that they can keep clear of the others.
Checked<Order> check_order(const View& view, const Commands& commands) {
  const Scenario& scenario = view.scenario();
  const Action& action = view.action;
  if (action.phase == Phase::tabletop) return check_result(view, commands);
  Order order{commands.front().verb == "decline",
              std::ranges::count(commands, "delegate", &Command::verb) > 0};
  if (action.phase == Phase::offer) return order;
  const auto moves = moves_in(scenario, commands, action.where(view.side(), &Ship::can_sail));
  if (!moves) return moves.error();
  Plotter plotter(action, view.side());
  for (const Command& command : commands) {
    const auto refusal = command.verb == "sail"  ? plot_course(action, command, plotter)
                         : command.has("target") ? name_target(scenario, command, plotter)
                                                 : std::nullopt;
    if (refusal) return *refusal;
  }
  for (const Move& move : *moves) {
    if (move.command->verb != "heave to") continue;
    for (const ShipId id : move.ships) plotter.lay(id, {.end = action[id].pose});
  }
  for (const Move& move : *moves) {
    if (move.command->verb == "sail") {
      plotter.form_line(scenario.ship_called(move.command->id("ship")), move.ships);
    } else if (move.command->verb == "flee") {
      for (const ShipId id : move.ships) plotter.run_for_home(id);
    }
  }
  order.obeyed = obeyed_in(scenario, *moves);
  plotter.lay_the_rest();
  order.plots = plotter.plots();
  return order;
}

std::string describe(const View& view, const Order& order) {
  const Scenario& scenario = view.scenario();
  const Action& action = view.action;
  if (action.phase == Phase::tabletop) return describe_result(view, order.result);
  const std::string handing =
      order.delegates ? " The computer then fights the rest of this battle for you." : "";
  if (action.phase == Phase::offer)
    return (order.declines ? fmt::format("Decline battle. Unless the enemy does too, he wins {}.",
                                         action.place)
                           : "Clear for action.") +
           handing;
  std::vector<std::string> sentences;
  for (const Plot& plot : order.plots) {
    const Pose end = plot.track.end;
    std::vector<std::string> deeds{
        !at_sea(end.square) ? "gets away"
        : end == action[plot.ship].pose
            ? "lies at " + end.square.name()
            : fmt::format("{} to {} heading {}{}", plot.flees ? "flees" : "sails",
                          end.square.name(), in_words(end.heading),
                          end.heading == action.wind ? " (head to wind)" : "")};
    if (plot.target)
      deeds.push_back(
          fmt::format("fires at {} if her guns bear", scenario.info(*plot.target).name));
    if (plot.boards)
      deeds.push_back(fmt::format("boards {} if she can", scenario.info(*plot.boards).name));
    sentences.push_back(fmt::format("{} {}.", scenario.info(plot.ship).name, list_in_words(deeds)));
  }
  for (const auto& [one, other] : rehearse(view, order).second.collisions)
    sentences.push_back(
        fmt::format("Beware: {} will collide.", scenario.names_of(Ships(one) | other)));
  return fmt::format("{}{}", fmt::join(sentences, " "), handing);
}

RawJson plan_of(const View& view, const Order& order) {
  if (view.action.phase != Phase::plot) return {};
  const auto [after, passage] = rehearse(view, order);
  Plan plan;
  for (std::size_t i = 0; i < order.plots.size(); ++i) {
    const Ship& before = view.action[order.plots[i].ship];
    const Ship& ship = after[before.id];
    PlannedShip& planned = plan.ships.emplace_back(PlannedShip{ship.info().id,
                                                               {before.pose.square},
                                                               ship.pose.heading,
                                                               order.plots[i].flees,
                                                               !at_sea(ship.pose.square)});
    if (const auto line = order.obeyed.find(ship.id); line != order.obeyed.end()) {
      planned.obeys = line->second.verb;
      if (line->second.leader) planned.leader = view.action[*line->second.leader].info().id;
    }
    for (const Pose leg : passage.tracks[i].legs) {
      if (at_sea(leg.square)) planned.track.push_back(leg.square);
    }
    if (planned.escapes) continue;
    for (const Track& track : before.can_sail()
                                  ? tracks_from(before.pose, before.rate(), after.wind)
                                  : std::vector<Track>()) {
      if (track.end.square == order.plots[i].track.end.square)
        planned.headings.insert(track.end.heading);
    }
    for (int place = 0; place < sea_width * sea_height; ++place) {
      const Square square{place % sea_width, place / sea_width};
      if (range_between(square, ship.pose.square) <= longest_range && bears(ship.pose, square))
        planned.arcs.push_back(square);
    }
    for (const ShipId enemy : after.where(enemy_of(ship.side), &Ship::fights)) {
      if (const auto shot = shot_at(after.ships, ship, after[enemy]))
        planned.marks.push_back(
            {view.scenario().info(enemy).id, shot->dice, shot->needs(), shot->rake});
    }
  }
  return {to_json(plan)};
}

}  // namespace sealed::sea_war
