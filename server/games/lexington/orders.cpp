#include "games/lexington/orders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "engine/orders/order_text.hpp"

namespace sealed::lexington {
namespace {

/// A man has one of each on a sheet.
enum class Matter : std::uint8_t { place, move, fire };

Matter matter_of(const Command& command) {
  return command.verb == "place"                                       ? Matter::place
         : is_one_of(command.verb, {"fire", "hold fire", "open fire"}) ? Matter::fire
                                                                       : Matter::move;
}

Point point_in(const Ground& ground, const Command& command) {
  const Argument& given = command.at("point");
  return given.point ? *given.point
                     : std::ranges::find(ground.landmarks, given.ids.at(0), &Landmark::id)->at;
}

class OrderReader {
 public:
  explicit OrderReader(const View& view)
      : scenario_(&view.scenario()), view_(&view), hearing_(view.in_earshot()), men_(view.own) {}

  /// Of two lines that name a man for the same matter, he obeys the one that names fewer men.
  Checked<Order> read(const Commands& commands) {
    std::vector<std::pair<Men, const Command*>> lines;
    for (const Command& command : commands) {
      if (command.has("men")) lines.emplace_back(addressed_by(command), &command);
      if (!command.has("man")) continue;
      if (order_.strong_man) return Refusal{"You have only one Strong Man.", command.line};
      order_.strong_man = scenario_->men_called(command.id("man")).front();
    }
    std::ranges::stable_sort(lines, {}, [](const auto& line) {
      return std::pair(matter_of(*line.second), line.first.size());
    });
    for (auto line = lines.begin(); line != lines.end(); ++line) {
      Men men = line->first;
      for (const auto& [earlier, other] : std::ranges::subrange(lines.begin(), line)) {
        if (matter_of(*other) != matter_of(*line->second)) continue;
        if (earlier.meets(men) && earlier.size() == line->first.size())
          return Refusal{fmt::format("Line {} gives {} another such order. Keep one of the two.",
                                     other->line, scenario_->surnames(earlier & men)),
                         line->second->line};
        men -= earlier;
      }
      if (const auto reason = men.empty() ? std::nullopt : obey(men, *line->second))
        return Refusal{*reason, line->second->line};
    }
    for (const ManId man : view_->common.living(view_->side()))
      order_.men.emplace_back(man, men_[man].value());
    return std::move(order_);
  }

 private:
  Men addressed_by(const Command& command) {
    Men named;
    for (const std::string& id : command.ids("men")) named |= scenario_->men_called(id);
    if (command.verb == "crawl") named -= scenario_->men_called("redcoats");
    if ((hearing_ - named).empty()) named = scenario_->men_of(view_->side());
    order_.unheard |= (named & view_->common.living(view_->side())) - hearing_;
    return named & hearing_;
  }

  std::optional<std::string> obey(Men men, const Command& command) {
    if (command.has("point")) return send(men, command);
    for (const ManId man : men) {
      Instruction& told = men_[man]->instruction;
      if (command.verb == "halt") {
        told.goal.reset();
      } else {
        told.holds_fire = command.verb == "hold fire";
        told.target = command.has("target")
                          ? std::optional(scenario_->men_called(command.id("target")).front())
                          : std::nullopt;
      }
    }
    return std::nullopt;
  }

  std::optional<std::string> send(Men men, const Command& command) {
    const Point point = point_in(scenario_->ground, command);
    const bool placing = command.verb == "place";
    if (scenario_->ground.is_indoors(point))
      return fmt::format("{} is inside a building, and the doors are barred.", write_point(point));
    std::vector<Point> starts;
    for (const ManId man : men) {
      const Box& zone = view_->common.zone(man);
      if (placing && !zone.contains(point))
        return fmt::format("{} must set up between {} and {}.", scenario_->info(man).surname(),
                           write_point(zone.least), write_point(zone.most));
      starts.push_back(placing ? point : men_[man]->figure.at);
    }
    const std::vector<Point> places = scenario_->ground.form_up(
        starts, point,
        placing ? view_->common.zone(men.front()) : bounds_of_march_to(scenario_->ground, point));
    for (auto place = places.begin(); const ManId man : men) {
      (placing ? order_.placed_at : order_.sent_to)[man] = point;
      if (placing) {
        men_[man]->figure.at = *place++;
      } else {
        men_[man]->instruction.gait = enum_named<Gait>(command.verb).value();
        men_[man]->instruction.goal = *place++;
      }
    }
    return std::nullopt;
  }

  const Scenario* scenario_;
  const View* view_;
  Men hearing_;
  ByMan<std::optional<Man>> men_;
  Order order_;
};

}  // namespace

Checked<Order> check_order(const View& view, const Commands& commands) {
  return OrderReader(view).read(commands);
}

std::string describe(const View& view, const Order& order) {
  const Scenario& scenario = view.scenario();
  std::map<std::string, Men> by_words;
  for (const auto& [id, man] : order.men) {
    const Man& before = view.own[id].value();
    const Instruction& told = man.instruction;
    if (man.figure.at != before.figure.at)
      by_words["form up at " + write_point(order.placed_at[id])] |= id;
    if (told.goal &&
        (told.goal != before.instruction.goal || told.gait != before.instruction.gait)) {
      const Landmark& landmark = scenario.ground.nearest_landmark(order.sent_to[id]);
      by_words[fmt::format("{} to {}the {}", name_of(told.gait),
                           within(landmark.at, order.sent_to[id], earshot) ? "" : "ground near ",
                           landmark.name)] |= id;
    }
    if (!told.goal && before.instruction.goal) by_words["halt"] |= id;
    if (told.target != before.instruction.target ||
        told.holds_fire != before.instruction.holds_fire)
      by_words[told.holds_fire ? "hold fire"
               : told.target   ? "fire at " + scenario.info(*told.target).surname()
                               : "open fire"] |= id;
  }
  std::vector<std::string> sentences;
  sentences.reserve(by_words.size());
  for (const auto& [words, men] : by_words)
    sentences.push_back(fmt::format("{} will {}.", capitalised(scenario.surnames(men)), words));
  if (view.common.turn == 0)
    sentences.push_back(order.strong_man
                            ? scenario.info(*order.strong_man).surname() + " is your Strong Man."
                            : "Your Strong Man will be drawn by lot.");
  const Men fleeing = order.unheard.where([&](ManId man) { return view.own[man]->figure.fleeing; });
  for (const auto& [men, why] :
       {std::pair(fleeing, "Fleeing"), {order.unheard - fleeing, "Out of earshot"}}) {
    if (!men.empty())
      sentences.push_back(fmt::format("{}, and not told: {}.", why, scenario.surnames(men)));
  }
  return sentences.empty() ? "Every man carries on." : fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace sealed::lexington
