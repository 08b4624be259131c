#pragma once

#include "games/campaign/rules/judge.hpp"

namespace sealed::campaign {

/// Carries it out, whoever makes it, and tells each side of its own part. After an objection,
/// nothing has changed.
Objection make_ruling(const Judge& judge, const Ruling& ruling);

/// The same in the middle of a turn, with a look round for everybody who could see a change.
Objection rule_as_umpire(const Arbiter& arbiter, const Ruling& ruling);

}  // namespace sealed::campaign
