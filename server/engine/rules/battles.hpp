#pragma once

#include <cstdint>
#include <string_view>

#include "engine/rules/options.hpp"

namespace sealed {

/// How a campaign's battles are fought. A quick one is the online battle, between two deputies.
enum class BattleMode : std::uint8_t { online, quick, tabletop };
BOOST_DESCRIBE_ENUM(BattleMode, online, quick, tabletop)

/// The `battles` option, given in words about how many decisions a side has online, and otherwise.
OptionSpec battles_option(std::string_view online, std::string_view otherwise);

inline BattleMode battle_mode(const Options& settled) {
  return enum_named<BattleMode>(settled.at("battles")).value();
}

}  // namespace sealed
