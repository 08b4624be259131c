#include "games/campaign/text/reorganising.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>

#include "base/json_writer.hpp"
#include "games/campaign/file/reading.hpp"
#include "games/campaign/rules/detachments.hpp"
#include "games/campaign/rules/leaders.hpp"
#include "games/campaign/text/fields.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

/// Tries each line on a copy of the army, since a later one may name what an earlier one made.
class Reorganiser {
 public:
  using WhyNot = std::optional<std::string>;

  Reorganiser(const View& seen, Order& order)
      : seen_(&seen), order_(&order), army_(seen.army()), force_(seen.force()) {}

  WhyNot detach(const Command& command) {
    const Detachment detachment{counter_called(army_, command.id("counter")).value(),
                                command.number("strength"),
                                command.has("name") ? name_in(command.id("name")) : ""};
    const int least = seen_->setting->rules.detachments.value();
    const int strength = force_[detachment.from].strength;
    if (strength - detachment.strength < least)
      return fmt::format("Each part must be at least {} strong, so of the {} in {}, {}.", least,
                         strength, army_[detachment.from].name,
                         strength < 2 * least
                             ? "none can go"
                             : fmt::format("no more than {} can go", strength - least));
    if (count_of(army_.counters) >= most_counters_with_detachments)
      return fmt::format("Your side has had {} counters, which is the limit.",
                         most_counters_with_detachments);
    if (command.has("name")) {
      if (auto objection =
              objection_to_name(detachment.name, army_, (*seen_->setting)[seen_->side()]))
        return objection;
    }
    campaign::detach(order_->detachments.emplace_back(detachment), army_, force_);
    return std::nullopt;
  }

  WhyNot join(const Command& command) {
    const auto counter = counter_called(army_, command.id("counter"));
    const auto to = whole_of(command.id("to"));
    if (!counter || !to) return gone(command.id(counter ? "to" : "counter"));
    const CounterInfo& part = army_[*counter];
    const CounterInfo& whole = army_[*to];
    if (counter == to) return "A counter cannot join itself.";
    if (force_[*counter].place != force_[*to].place ||
        force_[*counter].inside != force_[*to].inside)
      return fmt::format("{} and {} must be together to join.", part.name, whole.name);
    if (part.kind != whole.kind || part.quality != whole.quality)
      return fmt::format("Only troops of one kind and quality can join, not {} {} to {} {}.",
                         name_of(part.quality), name_of(part.kind), name_of(whole.quality),
                         name_of(whole.kind));
    if ((part.speed == 0) != (whole.speed == 0))
      return "Troops that can never move can join only their like.";
    if (part.strength + whole.strength > most_strength || part.carries + whole.carries > most_money)
      return "That would make a larger counter than there can be.";
    joined_.emplace(command.id("counter"), command.id("to"));
    campaign::join(order_->joinings.emplace_back(Joining{*counter, *to}), army_, force_);
    return std::nullopt;
  }

  WhyNot attach(const Command& command) {
    const auto counter = counter_called(army_, command.id("counter"));
    if (!counter) return gone(command.id("counter"));
    const CounterInfo& info = army_[*counter];
    const Group& group = army_.groups.at(command.id("group"));
    if (info.group == group.id) return fmt::format("{} has {} already.", group.name, info.name);
    if (WhyNot objection = against_a_new_leader(*counter, group)) return objection;
    if (order_->attachments.emplace(*counter, group.id).second) return std::nullopt;
    return fmt::format("Another line attaches {}. Keep one of the two.", info.name);
  }

 private:
  /// The counter of that name, or the one that it has joined.
  std::optional<Counter> whole_of(const std::string& id) const {
    const auto found = joined_.find(id);
    return found == joined_.end() ? counter_called(army_, id) : whole_of(found->second);
  }

  std::string gone(const std::string& id) const {
    return fmt::format("With this order, there is no counter called {}.",
                       is_new_name(id) ? name_in(id) : seen_->words->name(id));
  }

  /// Or else a stroke of the pen would free troops from a slow leader.
  WhyNot against_a_new_leader(Counter counter, const Group& group) const {
    const CounterInfo& info = army_[counter];
    if (!leader_to_stir(army_, force_, {counter})) return std::nullopt;
    if (info.kind == Kind::leader)
      return fmt::format("{} is a rated leader, and stays with his group.", info.name);
    const auto leads_here = [&](Counter each) {
      return army_[each].kind == Kind::leader && force_[each].place == force_[counter].place;
    };
    if (std::ranges::any_of(group.counters, leads_here)) return std::nullopt;
    return fmt::format("To take {} from a rated leader, a leader of {} must be there.", info.name,
                       group.name);
  }

  const View* seen_;
  Order* order_;
  Army army_;
  Force force_;
  std::map<std::string, std::string> joined_;
};

Field or_new(Field field) {
  field.or_new = true;
  return field;
}

}  // namespace

Reorganised::Reorganised(const View& seen, const Order& order) : seen_(&seen) {
  if (!order.reorganises()) return;
  View& view = changed_.emplace(seen);
  const auto army = std::make_shared<Army>(seen.army());
  reorganise(order, *army, view.armies.at(0).force);
  view.armies[0].army = army.get();
  view.owned[seen.side()] = army;
  for (const Detachment& each : order.detachments) {
    if (!view.commanded.empty()) view.commanded.push_back(seen.commands(each.from));
  }
}

void offer_reorganising(const View& seen, Prompt& prompt) {
  const auto least = seen.setting->rules.detachments;
  if (!least) return;
  const Army& army = seen.army();
  const Force& force = seen.force();
  const auto is_his = [&](Counter each) { return seen.commands(each) && force[each].place; };
  const auto has_at_least = [&](int strength) {
    return [&, strength](Counter each) { return is_his(each) && force[each].strength >= strength; };
  };
  Field parent = counter_that("counter", "from", army, has_at_least(2 * *least));
  if (parent.options.empty()) {
    prompt.withheld.push_back(
        {"detach", fmt::format("No counter of yours can spare {}, and keep as many.", *least)});
  } else {
    int most = 0;
    for (const CounterState& each : force.counters) most = std::max(most, each.strength - *least);
    offer(prompt, "detach",
          fields_of(number_between("strength", "", *least, most), std::move(parent),
                    optional(new_name("name", counter_noun))));
  }
  const Field troops = or_new(counter_that("counter", "", army, has_at_least(1)));
  Field whole = troops;
  whole.name = whole.lead = "to";
  if (troops.options.size() > 1) offer(prompt, "join", fields_of(troops, std::move(whole)));
  const auto groups = std::views::keys(army.groups);
  const Field anybody = or_new(counter_that("counter", "", army, is_his));
  if (!groups.empty() && !anybody.options.empty())
    offer(prompt, "attach",
          fields_of(anybody, one_of("group", "to", counter_noun, {groups.begin(), groups.end()})));
}

std::optional<std::string> explain_reorganising(const View& seen, const Command& command) {
  if (command.verb != "detach" || !command.has("counter") || !command.has("strength"))
    return std::nullopt;
  const int least = seen.setting->rules.detachments.value();
  if (command.number("strength") < least)
    return fmt::format("A detachment must be at least {} strong.", least);
  const auto parent = counter_called(seen.army(), command.id("counter"));
  if (!parent) return "Detach from one counter that you have now, and not from a group.";
  if (command.has("name") && !is_new_name(command.id("name")))
    return objection_to_name(seen.words->name(command.id("name")), seen.army(),
                             (*seen.setting)[seen.side()]);
  Order unused;
  return Reorganiser(seen, unused).detach(command);
}

std::optional<Refusal> add_reorganising(const View& seen, const Commands& commands, Order& order) {
  std::optional<Reorganiser> reorganiser;
  for (const auto& [verb, add] : {std::pair("detach", &Reorganiser::detach),
                                  {"join", &Reorganiser::join},
                                  {"attach", &Reorganiser::attach}}) {
    // By what they say, so that the sequence of the lines cannot matter.
    std::multimap<std::string, const Command*> lines;
    for (const Command& command : commands) {
      if (command.verb == verb) lines.emplace(to_json(command.arguments), &command);
    }
    for (const auto& [words, command] : lines) {
      if (!reorganiser) reorganiser.emplace(seen, order);
      if (auto objection = (*reorganiser.*add)(*command))
        return Refusal{std::move(*objection), command->line};
    }
  }
  return std::nullopt;
}

std::string id_in_order(const Army& reorganised, const Order& order, Counter counter) {
  const bool is_new =
      static_cast<std::size_t>(counter) >= reorganised.counters.size() - order.detachments.size();
  return is_new ? id_for_new(reorganised[counter].name) : reorganised[counter].id;
}

void add_commands_to_reorganise(const Army& reorganised, const Order& order, const Order& part,
                                Commands& commands) {
  const auto id_of = [&](Counter each) { return naming(id_in_order(reorganised, order, each)); };
  for (const Detachment& each : part.detachments) {
    Command& command = commands.emplace_back(Command{
        "detach", {{"strength", {.number = each.strength}}, {"counter", id_of(each.from)}}});
    if (!each.name.empty()) command.arguments["name"] = naming(id_for_new(each.name));
  }
  for (const Joining& each : part.joinings)
    commands.push_back({"join", {{"counter", id_of(each.counter)}, {"to", id_of(each.to)}}});
  for (const auto& [counter, group] : part.attachments)
    commands.push_back({"attach", {{"counter", id_of(counter)}, {"group", naming(group)}}});
}

std::vector<std::string> reorganising_in_words(const Army& reorganised, const Order& order) {
  std::vector<std::string> sentences;
  sentences.reserve(order.detachments.size() + order.joinings.size() + order.attachments.size());
  auto made = reorganised.counters.end() - count_of(order.detachments);
  for (const Detachment& each : order.detachments)
    sentences.push_back(fmt::format("Detach {} from {}, as {}.", each.strength,
                                    reorganised[each.from].name, (made++)->name));
  for (const Joining& each : order.joinings)
    sentences.push_back(
        fmt::format("Join {} to {}.", reorganised[each.counter].name, reorganised[each.to].name));
  for (const auto& [counter, group] : order.attachments)
    sentences.push_back(fmt::format("Attach {} to {}.", reorganised[counter].name,
                                    reorganised.groups.at(group).name));
  return sentences;
}

}  // namespace sealed::campaign
