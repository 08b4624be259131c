#pragma once

#include "games/campaign/computer/appraisal.hpp"

namespace sealed::campaign {

/// A whole campaign that would look to a side as this one does, at the start of a turn. The enemy's
/// army is invented, from what has been seen of it and from the side's own. `known` has the setting
/// and the side's army, and must outlive it.
Campaign imagine(const View& seen, const Definition& known, const Appraisal& appraisal,
                 Random& random);

}  // namespace sealed::campaign
