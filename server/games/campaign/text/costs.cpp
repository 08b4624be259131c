#include "games/campaign/text/costs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/campaign/forecast.hpp"
#include "games/campaign/rules/leaders.hpp"
#include "games/campaign/rules/recruits.hpp"
#include "games/campaign/text/tasks.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

/// It follows "will be out of supply at Holt".
std::string cost_of_hunger(const View& seen, const Hunger& hunger) {
  const HouseRules& rules = seen.setting->rules;
  const auto rations = least_rations(seen.army(), seen.force(), hunger.counters);
  if (hunger.fare == Fare::forage)
    return fmt::format(", which had forage for {}",
                       counted(seen.ground().forage_at(*seen.setting, hunger.place), "turn"));
  if (hunger.fare == Fare::rations)
    return fmt::format(", with rations for {}", counted(rations.value(), "turn"));
  const char* goes_hungry = rations ? ", and go hungry" : "";
  if (rules.attrition == 0) return goes_hungry;
  return fmt::format("{}{} and lose {}{}{} {}", goes_hungry, rations ? "" : ",", rules.attrition,
                     rules.attrition_is_a_share ? "%" : "",
                     hunger.counters.size() > 1 ? " each" : "",
                     hunger.this_turn ? "this turn" : "for every turn there");
}

void note_hunger(const View& seen, const Order& order, const OwnArmy& after, Remarks& remarks) {
  for (const Hunger& hunger : hunger_ahead(seen, after)) {
    const std::string& place = (*seen.setting)[hunger.place].name;
    remarks.notes.push_back(fmt::format("As far as you know, {} will be out of supply at {}{}.",
                                        counters_in_words(seen.army(), hunger.counters), place,
                                        cost_of_hunger(seen, hunger)));
    const auto is_reinforced = [&](Counter each) { return order.reinforcements.contains(each); };
    if (!hunger.this_turn) continue;
    if (std::ranges::any_of(hunger.counters, is_reinforced))
      remarks.warnings.push_back(
          fmt::format("No replacements will reach {}, out of supply.", place));
    if (order.tasks.contains({Job::build, hunger.place}))
      remarks.warnings.push_back(fmt::format("No depot can be built at {}, out of supply.", place));
  }
}

void note_columns(const View& seen, const Force& after, Remarks& remarks) {
  for (const Column& column : after.columns) {
    if (!seen.commands(column.counters.at(0)) || !(column.forced || column.sets_out)) continue;
    const std::string who = counters_in_words(seen.army(), column.counters);
    if (column.forced)
      remarks.notes.push_back(fmt::format(
          "The forced march will leave {} tired: a grade worse in battle, until a turn of rest.",
          who));
    const auto leader =
        column.sets_out ? leader_to_stir(seen.army(), after, column.counters) : std::nullopt;
    if (leader)
      remarks.notes.push_back(fmt::format("For {} to set out, {} must roll {} or more on a die.",
                                          who, seen.army()[*leader].name,
                                          seen.army()[*leader].moves_on.value()));
  }
}

void note_tasks(const View& seen, const Order& order, const Force& after, Remarks& remarks) {
  if (after.tasks.empty()) return;
  Force staying = after;
  for (const Column& column : after.columns) {
    if (!column.waits_after(seen.turn) && !after.is_shut_in(column))
      staying.remove(column.counters);
  }
  for (const Task& task : after.tasks) {
    const std::string words = task_in_words(*seen.setting, task);
    const Place beyond = task.far_end(*seen.setting);
    const bool is_manned =
        task.job == Job::storm
            ? staying.strength_of(staying.stack_at(task.place)) > 0
            : has_workers_at(seen, staying, task.place) || has_workers_at(seen, staying, beyond);
    if (!order.tasks.contains(task)) {
      if (is_manned) remarks.notes.push_back(fmt::format("Still in force: {}.", words));
    } else if (!is_manned && task.job != Job::sally && task.job != Job::abandon) {
      remarks.warnings.push_back(fmt::format("No troops are staying to {}.", words));
    } else if (task.job == Job::storm) {
      remarks.notes.push_back(fmt::format(
          "The storm is a battle in this turn, against works of {}. If you lose it, you retreat.",
          seen.ground().works_at(*seen.setting, task.place)));
    } else if (task.job == Job::sally) {
      remarks.notes.emplace_back("The sally is a battle in this turn, without your works.");
    }
  }
}

void note_sieges(const View& seen, Remarks& remarks) {
  for (const auto& [fort, side] : sieges_known_to(seen)) {
    if (turns_to_run(seen, fort) != 1) continue;
    (side == seen.side() ? remarks.warnings : remarks.notes)
        .push_back(fmt::format("Unless it is relieved, {} falls at the end of this turn, and its "
                               "garrison is captured.",
                               (*seen.setting)[fort].name));
  }
}

}  // namespace

void note_costs(const View& seen, const Order& order, const OwnArmy& after, Remarks& remarks) {
  note_hunger(seen, order, after, remarks);
  note_sieges(seen, remarks);
  note_columns(seen, after.force, remarks);
  note_tasks(seen, order, after.force, remarks);
  if (const std::int64_t cost = cost_of(*seen.setting, seen.army(), order); cost > 0)
    remarks.notes.push_back(fmt::format("This spends {} of your {}.", cost, seen.force().treasury));
}

}  // namespace sealed::campaign
