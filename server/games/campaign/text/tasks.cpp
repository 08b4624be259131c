#include "games/campaign/text/tasks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "games/campaign/text/fields.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

using WhyNot = std::optional<std::string>;

struct JobWords {
  Job job;
  const char* verb;
  const char* lead;
  /// Why it is not on offer, in a campaign that has it.
  const char* needs;
};

constexpr std::array job_words{
    JobWords{Job::dig, "dig in", "at", "None of your troops is at a place where it could dig."},
    JobWords{Job::build, "build a depot", "at",
             "None of your troops is at a place where it could build a depot."},
    JobWords{Job::abandon, "abandon the depot", "at", "You have built no depot."},
    JobWords{Job::cut, "cut the bridge", "from", "None of your troops is at a standing bridge."},
    JobWords{Job::repair, "repair the bridge", "from",
             "None of your troops is at a bridge that is down."},
    JobWords{Job::storm, "storm", "", "You have no troops to order outside an enemy’s fort."},
    JobWords{Job::sally, "sally", "from", "You have no garrison to order under siege."}};

const JobWords& words_for(Job job) { return job_words.at(static_cast<std::size_t>(job)); }

std::optional<Job> job_in(const Command& command) {
  const auto found = std::ranges::find(job_words, command.verb, &JobWords::verb);
  return found == job_words.end() ? std::nullopt : std::optional(found->job);
}

bool is_in_use(const Setting& setting, Job job) {
  if (job == Job::dig) return setting.rules.digging > 0;
  if (job == Job::build || job == Job::abandon) return setting.rules.new_depots > 0;
  return job == Job::cut || job == Job::repair ? setting.uses.bridges : setting.uses.forts;
}

/// At a contact, the only one is to join the battle at the gates.
bool is_in_season(const View& seen, Job job) {
  return is_in_use(*seen.setting, job) &&
         (seen.stage == Stage::marches || (seen.stage == Stage::contacts && job == Job::sally));
}

WhyNot against_assault(const View& seen, const Task& task) {
  const std::string& place = (*seen.setting)[task.place].name;
  const Force& force = seen.force();
  const Sighting* enemy = seen.sighting_at(task.place, enemy_of(seen.side()));
  if (task.job == Job::sally && force.strength_of(force.garrison_of(task.place)) == 0)
    return fmt::format("You have no troops under siege at {}.", place);
  if (task.job == Job::storm && (enemy == nullptr || !enemy->in_sight || !enemy->inside ||
                                 force.strength_of(force.stack_at(task.place)) == 0))
    return fmt::format("You have no troops besieging {}.", place);
  if (seen.stage == Stage::contacts &&
      std::ranges::count(seen.contacts, task.place, &Contact::place) == 0)
    return fmt::format("There is no contact at {}. Order the sally with your marches.", place);
  if (seen.answers_for(task.place)) return std::nullopt;
  return fmt::format("The siege of {} is a teammate’s to decide.", place);
}

/// Whether it is over a bridge is left to the caller.
WhyNot against(const View& seen, const Task& task) {
  const Setting& setting = *seen.setting;
  const std::string& place = setting[task.place].name;
  const bool has_depot = seen.ground()[task.place].depot == seen.side();
  if (task.job == Job::storm || task.job == Job::sally) return against_assault(seen, task);
  if (task.job == Job::abandon) {
    if (!has_depot) return fmt::format("You have built no depot at {}.", place);
    return seen.leads ? std::nullopt : WhyNot(is_the_commanders);
  }
  if (!has_workers_at(seen, seen.force(), task.place))
    return fmt::format("That takes troops who are at {} already, ashore and not under siege.",
                       place);
  if (task.job == Job::dig && seen.ground().works_at(setting, task.place) >= setting.rules.digging)
    return fmt::format("The works at {} are as high as digging can make them.", place);
  if (task.job == Job::build && (has_depot || includes(setting[seen.side()].depots, task.place)))
    return fmt::format("You have a depot at {} already.", place);
  if (task.job == Job::build && setting[seen.side()].depots.empty())
    return "Your side needs no supply.";
  const Sighting* enemy = seen.sighting_at(task.place, enemy_of(seen.side()));
  if (enemy == nullptr || !enemy->in_sight) return std::nullopt;
  return fmt::format("Nobody can work at {} while the enemy is there.", place);
}

/// Those from a place, or to another as well, that can be cut or repaired.
std::vector<Task> bridge_tasks(const View& seen, Job job, Place from,
                               std::optional<Place> to = {}) {
  std::vector<Task> tasks;
  for (const Exit& exit : seen.setting->exits[from]) {
    if ((*seen.setting)[exit.route].bridge && to.value_or(exit.to) == exit.to &&
        seen.ground().is_cut(exit.route) == (job == Job::repair))
      tasks.push_back({job, from, exit.route});
  }
  return tasks;
}

/// Either end can be named first, and one is enough if the viewer could work on no other there.
Result<std::vector<Task>, std::string> bridge_in(const View& seen, const Command& command,
                                                 Job job) {
  const Setting& setting = *seen.setting;
  Place far = place_in(seen, command, "to");
  if (!command.has("from")) {
    std::vector<Task> open = tasks_open_to(seen);
    std::erase_if(
        open, [&](const Task& each) { return each.job != job || each.far_end(setting) != far; });
    if (open.size() == 1) return open;
    return fmt::format("Say which bridge: “{} from” one place “to” the other.", verb_for(job));
  }
  Place near = place_in(seen, command, "from");
  if (against(seen, {job, near}) && !against(seen, {job, far})) std::swap(near, far);
  const std::vector<Task> tasks = bridge_tasks(seen, job, near, far);
  if (!tasks.empty()) return tasks;
  return fmt::format("You know of no bridge {} between {} and {}.",
                     job == Job::cut ? "standing" : "that is down", setting[near].name,
                     setting[far].name);
}

/// Whoever is there does it, so those who are named need only be there.
WhyNot against_workers(const View& seen, const Command& command, const Task& task) {
  const Place beyond = task.far_end(*seen.setting);
  for (const std::string& id : command.ids("workers")) {
    const auto one = counter_called(seen.army(), id);
    const auto group = seen.army().groups.find(id);
    const auto is_there = [&](Counter each) {
      return seen.force()[each].place == task.place || seen.force()[each].place == beyond;
    };
    if (one ? !is_there(*one)
            : group != seen.army().groups.end() &&
                  std::ranges::none_of(group->second.counters, is_there))
      return fmt::format("You do not have {} at {}.", seen.words->name(id),
                         (*seen.setting)[task.place].name);
  }
  return std::nullopt;
}

Result<std::vector<Task>, std::string> tasks_in(const View& seen, const Command& command, Job job) {
  auto tasks = command.has("place") ? std::vector<Task>{{job, place_in(seen, command, "place")}}
                                    : bridge_in(seen, command, job);
  if (!tasks) return tasks;
  WhyNot objection = against(seen, tasks->at(0));
  if (!objection && command.has("workers"))
    objection = against_workers(seen, command, tasks->at(0));
  if (objection) return *objection;
  return tasks;
}

void offer_job(const Setting& setting, const std::vector<Task>& tasks, const Field& workers,
               Prompt& prompt) {
  const JobWords& words = words_for(tasks.at(0).job);
  std::set<Place> places;
  for (const Task& task : tasks) {
    places.insert(task.place);
    places.insert(task.far_end(setting));
  }
  offer(prompt, words.verb,
        tasks[0].bridge ? fields_of(optional(place_among("from", "from", setting, places)),
                                    place_among("to", "to", setting, places))
                        : fields_of(place_among("place", words.lead, setting, places)));
  if (tasks[0].job != Job::abandon) prompt.choices.back().fields.push_back(workers);
}

}  // namespace

std::string verb_for(Job job) { return words_for(job).verb; }

bool has_workers_at(const View& seen, const Force& force, Place place) {
  return std::ranges::any_of(force.stack_at(place), [&](Counter each) {
    return is_land_troops(seen.army()[each].kind) && seen.commands(each) && !force[each].inside &&
           !force[each].aboard;
  });
}

std::vector<Task> tasks_open_to(const View& seen) {
  const auto is_open = [&](const JobWords& each) { return is_in_season(seen, each.job); };
  if (std::ranges::none_of(job_words, is_open)) return {};
  const auto stacks = seen.force().stacks();
  const auto camps = std::views::keys(stacks);
  std::vector<Task> tasks;
  for (const JobWords& words : job_words | std::views::filter(is_open)) {
    const Job job = words.job;
    const bool is_for_a_bridge = job == Job::cut || job == Job::repair;
    const bool is_an_assault = job == Job::storm || job == Job::sally;
    for (const Place place : job == Job::abandon ? seen.ground().depots_built_by(seen.side())
                                                 : std::vector(camps.begin(), camps.end())) {
      if (is_an_assault && (*seen.setting)[place].fort == 0) continue;
      const std::vector<Task> there =
          is_for_a_bridge ? bridge_tasks(seen, job, place) : std::vector<Task>{{job, place}};
      if (!there.empty() && !against(seen, there[0]))
        tasks.insert(tasks.end(), there.begin(), there.end());
    }
  }
  return tasks;
}

void offer_tasks(const View& seen, Prompt& prompt) {
  std::map<Job, std::vector<Task>> open;
  for (const Task& task : tasks_open_to(seen)) open[task.job].push_back(task);
  // People say who is to do it.
  Field workers;
  if (!open.empty())
    workers = optional(counters_that(
        seen.army(), [&](Counter each) { return seen.force()[each].place.has_value(); }));
  workers.name = "workers";
  workers.lead = "with";
  for (const JobWords& words : job_words) {
    if (open.contains(words.job)) {
      offer_job(*seen.setting, open[words.job], workers, prompt);
    } else if (is_in_season(seen, words.job)) {
      prompt.withheld.push_back({words.verb, words.needs});
    }
  }
}

std::optional<std::string> explain_task(const View& seen, const Command& command) {
  const auto job = job_in(command);
  if (!job || !(command.has("place") || command.has("to"))) return std::nullopt;
  const auto tasks = tasks_in(seen, command, *job);
  return tasks ? std::nullopt : WhyNot(tasks.error());
}

std::optional<Refusal> add_tasks(const View& seen, const Commands& commands, Order& order) {
  for (const Command& command : commands) {
    const auto job = job_in(command);
    if (!job) continue;
    const auto tasks = tasks_in(seen, command, *job);
    if (!tasks) return Refusal{tasks.error(), command.line};
    order.tasks.insert(tasks->begin(), tasks->end());
  }
  const auto count = [&](Job job) { return std::ranges::count(order.tasks, job, &Task::job); };
  const int most = seen.setting->rules.new_depots;
  if (count_of(seen.ground().depots_built_by(seen.side())) + count(Job::build) -
          count(Job::abandon) <=
      most)
    return std::nullopt;
  return Refusal{fmt::format("You can have {}. To make room, add “{} at” and its place.",
                             counted(most, "new depot"), verb_for(Job::abandon))};
}

Command command_for(const Setting& setting, const Task& task) {
  const Argument place = naming(setting[task.place].id);
  if (!task.bridge) return {verb_for(task.job), {{"place", place}}};
  return {verb_for(task.job),
          {{"from", place}, {"to", naming(setting[setting[*task.bridge].beyond(task.place)].id)}}};
}

std::string task_in_words(const Setting& setting, const Task& task) {
  if (task.bridge)
    return fmt::format("{} {}", name_of(task.job), bridge_in_words(setting, *task.bridge));
  const JobWords& words = words_for(task.job);
  return single_line(fmt::format("{} {} {}", words.verb, words.lead, setting[task.place].name));
}

}  // namespace sealed::campaign
