#pragma once

#include <vector>

#include "engine/orders/prose.hpp"

namespace sealed::prose {

/// The names that an order gives, as in "detach 6 from Guards called Picket". They are found before
/// it is read, so that any of its lines can use them. One that is taken already is left out.
std::vector<Term> new_names_in(const std::vector<ProseLine>& lines, const Prompt& prompt,
                               const Glossary& glossary);

}  // namespace sealed::prose
