#pragma once

#include <string>
#include <string_view>

#include "engine/drawing/briefing.hpp"

namespace sealed::post {

std::string png_of(const Sketch& sketch);

/// The same over a photograph, which as a PNG would be megabytes.
std::string jpeg_of(const Sketch& sketch, std::string_view backdrop);

}  // namespace sealed::post
