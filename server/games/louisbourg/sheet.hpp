#pragma once

#include "engine/rules/battle_sheet.hpp"
#include "games/louisbourg/view.hpp"

namespace sealed::louisbourg {

BattleSheet sheet_of(const View& view, const Battle& battle);

}  // namespace sealed::louisbourg
