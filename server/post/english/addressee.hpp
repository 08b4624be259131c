#pragma once

#include <string>
#include "engine/rules/ruleset.hpp"
#include "protocol/requests.hpp"

namespace sealed::post {

/// What follows "say", as a line of chat. If it begins "to the team", "to the umpire" or from the
/// umpire "to" a side, it is private. One that seems to be for somebody else is refused, since it
/// would otherwise go to the whole table.
Result<ChatRequest, Error> chat_in(const std::string& said, const RulesetInfo& info,
                                   bool from_umpire);

}  // namespace sealed::post
