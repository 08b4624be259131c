#pragma once

#include <string>

#include "engine/briefing.hpp"

namespace sealed::mail {

std::string png_of(const Sketch& sketch);

}  // namespace sealed::mail
