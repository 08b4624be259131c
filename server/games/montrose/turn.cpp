#include "games/montrose/turn.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "pike_and_shot/fighting.hpp"

namespace sealed::montrose {
namespace {

/// The forty turns run from the end of August 1644 to Philiphaugh, three to a month.
std::string date_of(int turn) {
  static constexpr std::array months{"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};
  static constexpr std::array parts{"early ", "mid-", "late "};
  const std::size_t thirds = static_cast<std::size_t>(turn) + 22;
  return fmt::format("{}{} {}", parts.at(thirds % 3), months.at(thirds / 3 % 12),
                     1644 + thirds / 36);
}

}  // namespace

void Turn::open() {
  announce("The King’s standard is raised", LineKind::heading);
  announce(fmt::format(
      "Montrose has come over the hills in disguise, and finds an army waiting at {}: {}.",
      map().name(royal_->place.square), roll_call(royal_->regiments)));
  for (int count = 0; count < standing_->first_armies; ++count) raise_army(true);
  for (const Viewer viewer : {viewer_of(covenant), Viewer::spectator})
    sighted(viewer, montrose_id, royal_->place.square, false);
  begin();
}

void Turn::begin() {
  ++standing_->turn;
  announce(fmt::format("Turn {}: {}", standing_->turn, date_of(standing_->turn)),
           LineKind::heading);
  draw_card();
  if (royal_->regiments.empty()) standing_->ending = Ending::melted;
  look_around();
}

void Turn::resolve(const BySide<const Order*>& orders) {
  if (campaign_->battle) {
    BySide<const pike::BattleOrders*> battle_orders{};
    for (const Side side : both_sides)
      battle_orders[side] = orders[side] != nullptr ? &orders[side]->battle : nullptr;
    campaign_->previous.reset();
    pike::resolve(*campaign_->battle, battle_orders, *resolution_);
    if (!campaign_->battle->course.verdict) return;
    const bool pursuit_is_to_come = standing_->engagements.back().attacker == royalist;
    conclude_battle();
    if (pursuit_is_to_come) pursue();
    return end();
  }
  if (const Order* order = orders[royalist]) {
    campaign_->previous.reset();
    royal_->answered = standing_->turn;
    if (order->takes_pikes) {
      for (Regiment& regiment : royal_->regiments)
        regiment.pikes = regiment.pikes || regiment.is_foot();
      confide(royalist, "One man in three of the foot puts down his musket for a captured pike.");
    }
    march_together(*order,
                   standing_->hunt ? orders[covenant]->marches : std::map<std::string, Square>());
  }
  if (!campaign_->battle) pursue();
  if (!campaign_->battle) end();
}

void Turn::end() {
  look_around();
  if (!standing_->ending && royal_->regiments.empty()) standing_->ending = Ending::melted;
  if (!standing_->ending && standing_->turn == last_turn) standing_->ending = Ending::time;
  if (!standing_->ending) begin();
}

/// The Covenanters' marches, if they have any, are made together with Montrose's first step.
void Turn::march_together(const Order& royal, std::map<std::string, Square> marches) {
  const Square from = royal_->place.square;
  const Square to = royal.steps.empty() ? from : royal.steps.front();
  const auto goal = [&](const Army& army) {
    return marches.try_emplace(army.commander, army.square).first->second;
  };
  const Army* met = nullptr;
  for (const Army& army : campaign_->armies) {
    const bool crosses = army.square == to && goal(army) == from;
    if (crosses || (goal(army) == to && met == nullptr)) met = &army;
  }
  // Nobody enters the square of an attacker who may be thrown back to it, nor of an army that
  // waits.
  for (bool held = met != nullptr; std::exchange(held, false);) {
    for (const Army& army : campaign_->armies) {
      const Army* ahead = campaign_->army_at(goal(army));
      const bool blocked =
          goal(army) == from || (ahead != nullptr && goal(*ahead) == ahead->square);
      if (!blocked || goal(army) == army.square) continue;
      if (&army != met)
        confide(covenant,
                fmt::format("{} is held up at {}, for the way to {} is blocked.", name(army),
                            map().name(army.square), map().name(goal(army))),
                Weight::major);
      marches[army.commander] = army.square;
      held = true;
    }
  }
  for (Army& army : campaign_->armies) {
    if (std::exchange(army.square, goal(army)) != goal(army))
      confide(covenant, fmt::format("{} marches to {}.", name(army), map().name(army.square)));
  }
  if (royal.steps.empty())
    confide(royalist, fmt::format("Montrose stays {} {}.", map().is_low(from) ? "at" : "in",
                                  map().name(from)));
  if (met != nullptr) return engage(*met, to, to == from ? covenant : royalist);
  for (const Square step : royal.steps) {
    if (!campaign_->battle && !standing_->ending) step_to(step);
  }
}

void Turn::step_to(Square square) {
  if (const Army* army = campaign_->army_at(square)) return engage(*army, square, royalist);
  const bool was_low = map().is_low(royal_->place.square);
  const char* how = map().is_low(square)
                        ? (was_low ? "marches to" : "comes down from the mountains to")
                    : was_low ? "takes to"
                              : "moves on through";
  confide(royalist, fmt::format("Montrose {} {}.", how, map().name(square)));
  enter(square);
}

void Turn::enter(Square square) {
  if (square == royal_->place.square) return;
  royal_->place = royal_->place.after(map(), square);
  royal_->trail.push_back(square);
  const int guns = bases_of(royal_->regiments, Kind::guns);
  if (map().is_mountain(square) && guns > 0) {
    std::erase_if(royal_->regiments,
                  [](const Regiment& regiment) { return regiment.kind == Kind::guns; });
    confide(
        royalist,
        fmt::format("He buries {} in a bog, for none can follow him there.", counted(guns, "gun")),
        Weight::notable);
    if (royal_->regiments.empty()) standing_->ending = Ending::melted;
  }
  if (std::ranges::count(map().towns, square) == 0 || standing_->is_taken(square)) return;
  standing_->taken.push_back(square);
  const auto left = std::ranges::count_if(map().objectives,
                                          [&](Square town) { return !standing_->is_taken(town); });
  const bool counts = std::ranges::count(map().objectives, square) > 0;
  announce(fmt::format("{} opens its gates, and the King is proclaimed at the mercat cross. {}",
                       map().names.at(square.id()),
                       !counts    ? "No army will be raised there again."
                       : left > 0 ? fmt::format("Of the four towns, {} left.",
                                                counted(static_cast<int>(left), "is", "are"))
                                  : "It is the last of the four."),
           LineKind::battle,
           {covenant, counts && left <= 1 ? Weight::disaster : Weight::setback, Weight::major});
  for (const Viewer viewer : {viewer_of(covenant), Viewer::spectator})
    sighted(viewer, montrose_id, square, false);
  if (left == 0) standing_->ending = Ending::towns;
}

/// The printed Covenanters each take one step towards him, the nearest first.
void Turn::pursue() {
  if (standing_->hunt || standing_->ending) return;
  const Square goal = royal_->place.foot();
  const auto distance = [&](Square square) { return scenario_->marches(square, goal); };
  std::vector<std::string> dice;
  std::vector<std::string> news;
  const auto by_die = [&](std::size_t count) {
    const int roll = count == 1 ? 1 : resolution_->roll("pursuit", static_cast<int>(count));
    if (count > 1) dice.push_back(fmt::format("{} on a D{}", roll, count));
    return static_cast<std::size_t>(roll - 1);
  };
  const bool fought =
      !standing_->engagements.empty() && standing_->engagements.back().turn == standing_->turn;
  const Army* attacker = nullptr;
  std::vector<Army*> waiting;
  waiting.reserve(most_armies);
  for (Army& army : campaign_->armies) waiting.push_back(&army);
  const auto farness = [&](const Army* army) { return distance(army->square); };
  std::ranges::stable_sort(waiting, {}, farness);
  while (!waiting.empty()) {
    Army& army = *waiting[by_die(
        static_cast<std::size_t>(std::ranges::count(waiting, farness(waiting[0]), farness)))];
    std::erase(waiting, &army);
    std::vector<Square> steps = scenario_->roads_from(army.square);
    std::erase_if(steps, [&](Square step) {
      return distance(step) >= distance(army.square) || campaign_->army_at(step) != nullptr ||
             (step == royal_->place.square && (fought || attacker != nullptr));
    });
    if (steps.empty()) {
      news.push_back(fmt::format("{} waits at {}", name(army), map().name(army.square)));
    } else if (const Square step = steps[by_die(steps.size())]; step == royal_->place.square) {
      attacker = &army;
      news.push_back(name(army) + " closes in");
    } else {
      army.square = step;
      news.push_back(fmt::format("{} reaches {}", name(army), map().name(step)));
    }
  }
  if (!news.empty()) announce(list_in_words(news) + ".", LineKind::event, Weight::notable);
  if (!dice.empty())
    announce(fmt::format("Ties between armies or roads were settled by {}.", list_in_words(dice)),
             LineKind::detail);
  if (attacker != nullptr) engage(*attacker, goal, covenant);
}

void Turn::sighted(Viewer viewer, const std::string& commander, Square square, bool in_sight) {
  std::vector<Sighting>& known = campaign_->sightings[viewer];
  std::erase_if(known, [&](const Sighting& old) { return old.commander == commander; });
  if (standing_->hunt) known.push_back({commander, square, standing_->turn, in_sight});
}

void Turn::look_around() {
  if (!standing_->hunt) return;
  const ByViewer<std::vector<Sighting>> before = campaign_->sightings;
  for (auto& known : campaign_->sightings) {
    for (Sighting& sighting : known) sighting.in_sight = false;
  }
  const auto scout = [&](Side side, const std::string& commander, const std::string& whose,
                         Square square) {
    const auto same = [&](const Sighting& old) {
      return old.commander == commander && old.square == square && old.in_sight;
    };
    if (std::ranges::none_of(before[viewer_of(side)], same))
      resolution_->tell(viewer_of(side), LineKind::event,
                        fmt::format("Scouts find {} at {}.", whose, map().name(square)),
                        Weight::notable);
    sighted(viewer_of(side), commander, square, true);
  };
  const Square here = royal_->place.square;
  bool seen = false;
  // In order of square, so that the order of the sightings says nothing of when each was raised.
  std::vector<Army> armies = campaign_->armies;
  std::ranges::sort(armies, {}, &Army::square);
  for (const Army& army : armies) {
    seen = seen || scenario_->sees(covenant, army.square, here);
    if (scenario_->sees(royalist, here, army.square))
      scout(royalist, army.commander, name(army), army.square);
  }
  if (seen) scout(covenant, montrose_id, "Montrose", here);
}

}  // namespace sealed::montrose
