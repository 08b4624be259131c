#pragma once

#include <string>
#include "engine/rules/ruleset.hpp"
#include "protocol/requests.hpp"

namespace sealed::post {

/// What follows "say", as a line of chat. If it is addressed to the team, to the umpire, or from
/// the umpire to a side or one of the `players`, it is private. One that may have been meant so is
/// refused, since it would otherwise go to the whole table.
Result<ChatRequest, Error> chat_in(const std::string& said, const RulesetInfo& info,
                                   bool from_umpire, const std::vector<std::string>& players);

}  // namespace sealed::post
