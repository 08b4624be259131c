#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/files/findings.hpp"

namespace sealed {

/// A counter as a campaign's file has it. Whether it makes sense there is for that file's check.
struct CounterRow {
  static constexpr bool sparse = true;
  std::string side{};
  std::string id{};
  std::string name{};
  std::string kind{};
  std::optional<int> strength{};
  std::string quality{};
  std::optional<int> speed{};
  std::optional<int> sight{};
  bool scout = false;
  /// A name, or a list of them.
  std::optional<RawJson> at{};
  std::optional<int> arrives{};
  std::string group{};
  std::string note{};
};
BOOST_DESCRIBE_STRUCT(CounterRow, (),
                      (side, id, name, kind, strength, quality, speed, sight, scout, at, arrives,
                       group, note))

struct ArmyTable {
  std::vector<CounterRow> counters{};
  /// A path is a cell, such as "C4".
  Findings findings{};
};

/// Reads a spreadsheet's CSV, or text that was copied from one. `own_qualities` are a game's own
/// words for them, which are kept as they are.
ArmyTable read_army_table(std::string_view text,
                          const std::vector<std::string>& own_qualities = {});

}  // namespace sealed
