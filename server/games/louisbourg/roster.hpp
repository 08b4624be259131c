#pragma once

#include <vector>

#include "engine/files/entry.hpp"
#include "games/louisbourg/scenario.hpp"

namespace sealed::louisbourg {

// The players' own regiments and leaders, in place of the printed ones.

/// The counters of a siege with this definition, which is `{"counters": [...]}` as an army table
/// gives them. A side that lists no regiments keeps the printed ones, and leaders are renamed in
/// order of rank. The result is of no use if it notes a problem.
std::vector<CounterInfo> muster(const ScenarioFile& printed, const Json& definition,
                                Notebook& notebook);

/// The other way round, with what an army table needs to know.
RawJson roster_of(const ScenarioFile& scenario);

}  // namespace sealed::louisbourg
