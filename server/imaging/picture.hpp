#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_traits.hpp"
#include "base/result.hpp"

// Pictures from strangers. Only a PNG or a JPEG is ever handed to a decoder, and the server does
// that only in its Sandbox.

namespace sealed::imaging {

struct Pixels {
  int width = 0;
  int height = 0;
  /// 0xRRGGBB, row by row.
  std::vector<std::uint32_t> colours{};
};
BOOST_DESCRIBE_STRUCT(Pixels, (), (width, height, colours))

/// A picture that has been found sound.
struct Picture {
  /// "image/png" or "image/jpeg".
  std::string type;
  /// As a browser shows it, which may be turned from how it is stored.
  int width = 0;
  int height = 0;
  /// Small enough for a mail.
  Pixels thumbnail;
};

/// The picture, or what is wrong with it as the end of a sentence that begins "The picture". Its
/// size is judged from its header. Throws std::bad_alloc if memory runs out.
Result<Picture, std::string> examine(std::string_view bytes, std::int64_t most_pixels);

struct PlainCopy {
  std::string type;
  std::string bytes;
};

/// A sound picture's pixels at their full size, the right way up, in a new file that has nothing
/// else. It keeps its type unless that would take more than `most_bytes`. Throws as `examine` does.
PlainCopy plain_copy(std::string_view bytes, std::size_t most_bytes);

/// Of a thumbnail that `jpeg_of` has made.
Pixels pixels_of(std::string_view jpeg);

std::string jpeg_of(const Pixels& pixels);

}  // namespace sealed::imaging
