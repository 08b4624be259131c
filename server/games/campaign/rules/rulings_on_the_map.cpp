// Rulings that change the setting. Everybody is told of them, whatever the fog hides.

#include <algorithm>

#include "base/text.hpp"
#include "games/campaign/file/reading.hpp"
#include "games/campaign/rules/judge.hpp"
#include "games/campaign/rules/transports.hpp"
#include "games/campaign/ways.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

constexpr int most_new_routes = 200;

template <class Change>
void mend(const Judge& judge, const Change& change) {
  Mendings mendings = judge.campaign.mendings;
  mendings.note(change);
  judge.campaign.mend(std::move(mendings));
}

/// In truth, and in what everybody knows.
void change_all_ground(Campaign& campaign, auto change) {
  change(campaign.ground);
  for (Intelligence& known : campaign.intelligence) change(known.ground);
}

std::string ends_in_words(const Judge& judge, std::array<Place, 2> ends) {
  return fmt::format("from {} to {}", judge.name(ends[0]), judge.name(ends[1]));
}

/// The one that a route of this kind would be, whether or not it is closed. A grid's step, or a
/// route of no kind, gives way to one for the same troops.
Route route_for(const Setting& setting, const Open& open) {
  const auto is_it = [&](const RouteInfo& route) {
    return std::ranges::is_permutation(route.between, open.between) &&
           (route.kind ? route.kind == open.kind
                       : !(route.for_ & usual_troops_on(open.kind)).empty());
  };
  return static_cast<Route>(std::ranges::find_if(setting.routes, is_it) - setting.routes.begin());
}

/// A march ends where its way is no longer open to it. Its side is told if it has a cheaper way.
void review_march(const Judge& judge, Side side, Column& column, std::optional<Route> opened) {
  const Setting& setting = judge.campaign.setting();
  const Place start = judge.force(side).place_of(column);
  const Troops troops = travelling_as(judge.army(side), judge.force(side), column.counters);
  const auto gap = std::ranges::find_if(
      column.way, [&](Route route) { return !setting[route].admits(side, troops); });
  const bool is_cut_short = gap != column.way.end();
  column.way.erase(gap, column.way.end());
  if (!column.way.empty()) column.paid = std::min(column.paid, setting[column.way[0]].cost - 1);
  const Place goal = places_along(setting, start, column.way).back();
  const std::string who = judge.names(side, column.counters);
  if (is_cut_short)
    return judge.proclaim(side,
                          fmt::format("thereby ends the march of {} at {}", who, judge.name(goal)));
  if (!opened || includes(column.way, *opened) || !judge.is_heard()) return;
  const Ways ways(setting, {start}, {side, troops});
  if (includes(ways.way_to(goal), *opened))
    judge.tell(Audience::only(side), LineKind::ruling, Weight::notable,
               "The march of {} to {} keeps to its old way, unless it is ordered again.", who,
               judge.name(goal));
}

void review_marches(const Judge& judge, std::optional<Route> opened = {}) {
  for (const Side side : both_sides) {
    std::vector<Column>& columns = judge.force(side).columns;
    for (Column& column : columns) review_march(judge, side, column, opened);
    std::erase_if(columns, [](const Column& column) { return column.way.empty(); });
  }
}

Objection check_figure(const Judge& judge, const SetPlace& set) {
  const Setting& setting = judge.setting;
  const auto has_a_garrison = [&](Side side) {
    return !judge.force(side).garrison_of(set.place).empty();
  };
  switch (set.figure) {
    case PlaceFigure::points: break;
    case PlaceFigure::works: return judge.check_quiet(set.place);
    case PlaceFigure::fort:
      if (!setting.uses.forts) return "This campaign has no forts, and so no rules for them.";
      if (set.amount.number == 0 && std::ranges::any_of(both_sides, has_a_garrison))
        return fmt::format("{} has a garrison inside. Put it somewhere else first.",
                           judge.name(set.place));
      return judge.check_quiet(set.place);
    case PlaceFigure::forage:
      if (!setting.uses.forage && !setting.uses.rations)
        return "This campaign has no forage or rations.";
      break;
    case PlaceFigure::income:
      if (!setting.has_money()) return "This campaign has nothing to spend an income on.";
  }
  return std::nullopt;
}

/// Those who would have come after the old last turn are now due, and the other way about.
void reschedule_arrivals(const Judge& judge, int turns) {
  for (const Side side : both_sides) {
    for (const Counter counter : judge.army(side).counters.numbers()) {
      const CounterInfo& info = judge.army(side)[counter];
      CounterState& state = judge.force(side)[counter];
      const bool was_in_time = info.arrives <= judge.setting.turns;
      if (state.place || info.has_joined_another || was_in_time == (info.arrives <= turns))
        continue;
      state = was_in_time ? CounterState{} : state_at_the_start(info);
    }
  }
}

}  // namespace

Objection make(const Judge& judge, const Open& open) {
  const Route route = route_for(judge.setting, open);
  const int file_has = count_of(judge.campaign.definition->setting.routes);
  if (static_cast<int>(route) >= file_has + most_new_routes)
    return fmt::format("At most {} routes can be added to a campaign.", most_new_routes);
  const bool is_known =
      static_cast<int>(route) < count_of(judge.setting.routes) && !judge.setting[route].is_step;
  const Judge::Figure cost =
      judge.figure(open.cost.value_or(Amount{is_known ? judge.setting[route].cost : 1}));
  const std::string what =
      fmt::format("{} {}", route_in_words(open.kind), ends_in_words(judge, open.between));
  judge.proclaim(
      Audience::everyone(),
      (is_known && !judge.setting[route].is_closed
           ? fmt::format("sets the cost of the {} to {}", what, cost.words)
           : fmt::format("opens a {}, at cost {}", what, cost.words)) +
          (open.only ? fmt::format(", for the {} side only", judge.name(*open.only)) : ""));
  mend(judge, MendedRoute{route, open.between, false, open.kind, cost.value, open.only});
  review_marches(judge, route);
  return std::nullopt;
}

Objection make(const Judge& judge, const Close& close) {
  Mendings mendings = judge.campaign.mendings;
  for (const auto& [route, to] : judge.setting.exits[close.between[0]]) {
    if (to != close.between[1]) continue;
    const RouteInfo& info = judge.setting[route];
    mendings.note(
        MendedRoute{route, info.between, true, info.kind.value_or(RouteKind::road), info.cost});
    change_all_ground(judge.campaign, [gone = route](Ground& each) { each.set_cut(gone, false); });
    for (Force& force : judge.campaign.forces)
      std::erase_if(force.tasks, [gone = route](const Task& task) { return task.bridge == gone; });
  }
  if (mendings == judge.campaign.mendings)
    return fmt::format("There is no route {}.", ends_in_words(judge, close.between));
  judge.proclaim(Audience::everyone(), "closes the route " + ends_in_words(judge, close.between));
  judge.campaign.mend(std::move(mendings));
  review_marches(judge);
  return std::nullopt;
}

/// It is told even if the file has that number, since what has been dug or eaten there is secret.
Objection make(const Judge& judge, const SetPlace& set) {
  if (Objection objection = check_figure(judge, set)) return objection;
  const Judge::Figure figure = judge.figure(set.amount);
  judge.proclaim(Audience::everyone(), fmt::format("sets the {} at {} to {}", name_of(set.figure),
                                                   judge.name(set.place), figure.words));
  if (judge.setting[set.place].*member_for(set.figure) != figure.value)
    mend(judge, MendedPlace{set.place, set.figure, figure.value});
  change_all_ground(judge.campaign, [&](Ground& each) {
    each.change(set.place, [&](Marked& there) {
      if (set.figure == PlaceFigure::works) there.dug = 0;
      if (set.figure == PlaceFigure::fort) there.consumed = 0;
      if (set.figure == PlaceFigure::forage) there.foraged = 0;
    });
  });
  return std::nullopt;
}

Objection make(const Judge& judge, const MakeDepot& depot) {
  const std::string& place = judge.name(depot.place);
  const std::string whose =
      depot.side ? fmt::format("the {} side", judge.name(*depot.side)) : "nobody";
  const auto is_as_ruled = [&](Side side) {
    return includes(judge.setting[side].depots, depot.place) == (depot.side == side);
  };
  if (std::ranges::all_of(both_sides, is_as_ruled))
    return fmt::format("{} is a depot of {} already.", place, whose);
  judge.proclaim(Audience::everyone(), fmt::format("makes {} a depot of {}", place, whose));
  mend(judge, MendedDepot{depot.place, depot.side});
  for (const Side side : both_sides) {
    const bool needs_supply = judge.campaign.setting().needs_supply(side);
    if (needs_supply == judge.setting.needs_supply(side)) continue;
    judge.proclaim(
        Audience::everyone(),
        fmt::format(
            fmt::runtime(
                needs_supply
                    ? "thereby has the {} side need supply, which it can draw only while it owns {}"
                    : "thereby frees the {} side from the need of supply"),
            judge.name(side), place));
  }
  return std::nullopt;
}

/// Dice or an event that give a turn gone by make this one the last.
Objection make(const Judge& judge, const SetTurns& set) {
  const int least = std::max(1, judge.campaign.turn);
  if (!set.turns.sides && !judge.is_for_an_event() && set.turns.number < least)
    return fmt::format("It is turn {} already, so the campaign cannot end sooner than that.",
                       least);
  const Judge::Figure figure = judge.figure(set.turns);
  const int turns = std::max(least, figure.value);
  judge.proclaim(Audience::everyone(),
                 fmt::format("has the campaign end with turn {}",
                             judge.is_a_rehearsal() ? figure.words : std::to_string(turns)));
  reschedule_arrivals(judge, turns);
  Mendings mendings = judge.campaign.mendings;
  mendings.turns = turns;
  judge.campaign.mend(std::move(mendings));
  return std::nullopt;
}

}  // namespace sealed::campaign
