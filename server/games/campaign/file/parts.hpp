#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/campaign/definition.hpp"
#include "games/campaign/file/references.hpp"

namespace sealed::campaign {

// The parts of `read_definition`. To add a field, read it inside `Entry::since(2, …)`.

HouseRules read_rules(Entry& entry);
std::optional<Calendar> read_calendar(Entry& file);
std::vector<Weather> read_weather(Entry& file, int turns);

void read_map(Entry& file, std::optional<Point> picture, Setting& setting);

/// Makes a place of each cell that is not impassable.
void read_grid(Entry& file, References& references, Setting& setting);

/// The entry of each place that has one.
using Listings = ByPlace<std::optional<Entry>>;

Listings read_places(Entry& file, References& references, Setting& setting);
void warn_of_odd_places(const Listings& listings, const Setting& setting);

/// Those that are listed, and then a grid's steps.
void read_routes(Entry& file, References& references, Setting& setting);

/// A counter whose turn to arrive is after the last, so that only a ruling can bring it on.
struct Reserve {
  Entry entry;
  Side side = Side::first;
  Counter counter{};
};
void warn_of_idle_reserves(const std::vector<Reserve>& reserves, const Definition& definition);

std::vector<Reserve> read_counters(Entry& file, References& references, Definition& definition);

std::vector<Entry> list_events(Entry& file);
/// It comes after all else, since they can name anything. If the file has any problem, their
/// conditions and rulings are not looked at.
void read_events(Entry& file, std::vector<Entry> entries, References& references,
                 Definition& definition);

Uses uses_of(const Definition& definition);
/// Of rules that cannot work as they are set. The file must have no problems.
void warn_of_idle_rules(const Entry& file, const Entry& rules, const Definition& definition);

}  // namespace sealed::campaign
