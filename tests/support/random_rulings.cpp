#include "tests/support/random_rulings.hpp"

#include <fmt/core.h>

#include <array>

namespace sealed {

RulingWriter::RulingWriter(const Match& match, Random& random)
    : random_(&random), places_(match.ruleset().glossary().ids("place")) {
  for (const auto& side : match.ruleset().info().sides) sides_.push_back(side.id);
  const Value board = Value::parse(match.position().seen_by(Viewer::all_seeing)->board().text);
  for (const char* list : {"counters", "coming", "lost"}) {
    for (const Value& each : board.at(list)) {
      const std::string prefix = each.at("side").get<std::string>() + ':';
      counters_.push_back(prefix + each.at("id").get<std::string>());
      if (each.contains("group")) groups_.push_back(prefix + each.at("group").get<std::string>());
    }
  }
  counters_.insert(counters_.end(), groups_.begin(), groups_.end());
  counters_.push_back("all of " + side());
}

std::string RulingWriter::amount(int most) {
  return random_->chance(70) ? std::to_string(random_->between(1, most))
                             : fmt::format("1d{}", std::max(2, most));
}

std::string RulingWriter::two_places(const char* between) {
  const std::string one = place();
  std::string other = place();
  while (other == one) other = place();
  return one + between + other;
}

std::string RulingWriter::where() {
  if (random_->chance(20)) return "with " + counter();
  return random_->chance(20) ? "at one of " + two_places(", ") : "at " + place();
}

// Each list's lines are drawn one piece at a time, since a call's arguments have no order.

std::string RulingWriter::about_counters() {
  const std::string who = counter();
  const std::string whose = side();
  const std::string at = where();
  const std::string few = amount(3);
  const std::string many = amount(30);
  std::vector lines{
      fmt::format("put {} {}", who, at),
      fmt::format("put {} {}", who, at),
      fmt::format("set {} to {}", who, many),
      fmt::format("reinforce {} by {}", who, many),
      fmt::format("take {}% from {}", many, who),
      fmt::format("take {} from {}", few, who),
      "remove " + who,
      "halt " + who,
      fmt::format("set speed of {} to {}", who, random_->between(0, 3)),
      fmt::format("set sight of {} to {}", who, few),
      fmt::format("set rations of {} to {}", who, few),
      fmt::format("set quality of {} to elite", who),
      fmt::format("add infantry of {} to {} {} called Levy {}", many, whose, at,
                  random_->below(99)),
      fmt::format("add ship of {} to {} {} called Sloop {}", few, whose, at, random_->below(99))};
  if (!groups_.empty())
    lines.push_back(fmt::format("attach {} to {}", who, random_->pick(groups_)));
  return random_->pick(lines);
}

std::string RulingWriter::about_the_map() {
  const std::string ends = two_places(" to ");
  const std::string where = place();
  const std::string whose = side();
  const std::string few = amount(3);
  return random_->pick(std::vector{
      fmt::format("open a road from {} at cost {}", ends, few),
      fmt::format("open a track from {} only for {}", ends, whose), "open a waterway from " + ends,
      "close the route from " + ends, "close the route from " + ends,
      fmt::format("set {} at {} to {}",
                  random_->pick(std::array{"works", "fort", "forage", "income"}), where, few),
      fmt::format("set fort at {} to 0", where), fmt::format("make {} a depot of {}", where, whose),
      fmt::format("make {} a depot of nobody", where), "set turns to " + amount(12)});
}

std::string RulingWriter::ruling() {
  if (random_->chance(50)) return about_counters();
  if (random_->chance(60)) return about_the_map();
  const std::string where = place();
  const std::string whose = side();
  return random_->pick(std::vector{fmt::format("give {} to {}", where, whose),
                                   fmt::format("show {} to {}", where, whose),
                                   fmt::format("pay {} to {}", amount(9), whose),
                                   std::string("roll 2d6"), "roll 1d20 for " + whose});
}

std::string RulingWriter::award() {
  const int points = random_->between(-3, 3);
  return random_->chance(70) ? fmt::format("award {} to {}", points, side())
                             : fmt::format("set points at {} to {}", place(), points + 3);
}

std::string RulingWriter::condition() {
  const std::string whose = side();
  const std::string who = counter();
  const std::string where = place();
  const int number = random_->between(1, 6);
  const std::string stated = random_->pick(std::vector{
      fmt::format("turn {}", number), fmt::format("from turn {}", number),
      fmt::format("until turn {}", number), fmt::format("{} owns {}", whose, where),
      fmt::format("{} owns 1 of {}", whose, two_places(", ")),
      fmt::format("{} has troops at {}", whose, where), whose + " wins a battle",
      fmt::format("{} has {} points", whose, number), fmt::format("{} is at {}", who, where),
      who + " is lost", who + " is on the map", std::string("after Omen 1"),
      std::string("just after Omen 2"), std::string("2 turns after Omen 1")});
  return random_->chance(30) ? "not " + stated : stated;
}

RulingWriter::Value RulingWriter::event(int number) {
  Value event{{"name", fmt::format("Omen {}", number)},
              {"text", "<b>A comet</b> & \"worse\"."},
              {"tell", random_->pick(std::array<std::string, 4>{side(), side(), "both", "nobody"})},
              {"repeats", random_->chance(30)},
              {"public", random_->chance(30)}};
  if (random_->chance(40)) event["chance"] = random_->between(10, 90);
  if (random_->chance(30)) event["cards"] = random_->between(1, 3);
  for (int left = random_->between(0, 2); left > 0; --left) event["when"].push_back(condition());
  for (int left = random_->between(0, 3); left > 0; --left) event["do"].push_back(ruling());
  if (event["public"] == true && random_->chance(40)) event["do"].push_back(award());
  return event;
}

RulingWriter::Value RulingWriter::events() {
  Value events = Value::array();
  const int count = random_->between(2, 7);
  for (int number = 1; number <= count; ++number) events.push_back(event(number));
  if (random_->chance(50))
    events.push_back(
        {{"name", "Terms"},
         {"public", true},
         {"when", Value::array({"from turn 4", condition(), condition()})},
         {"do", random_->chance(80) ? "declare " + side() + " the winner" : "declare a draw"}});
  return events;
}

}  // namespace sealed
