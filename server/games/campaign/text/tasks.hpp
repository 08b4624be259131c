#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/orders/command.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

// The orders that are for whoever is at a place: digging, depots, bridges, storms and sallies.

std::string verb_for(Job job);

/// Every task that the viewer may order now.
std::vector<Task> tasks_open_to(const View& seen);

void offer_tasks(const View& seen, Prompt& prompt);
/// Why a command for one is not on offer.
std::optional<std::string> explain_task(const View& seen, const Command& command);
std::optional<Refusal> add_tasks(const View& seen, const Commands& commands, Order& order);

Command command_for(const Setting& setting, const Task& task);
/// Such as "dig in at Mill Ford".
std::string task_in_words(const Setting& setting, const Task& task);

/// Whether the side has land troops there, ashore and outside any fort, whom the viewer commands.
bool has_workers_at(const View& seen, const Force& force, Place place);

}  // namespace sealed::campaign
