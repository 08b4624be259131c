#pragma once

#include <string>

namespace sealed::storage {

/// A column that is not text.
struct Blob {
  std::string bytes;
};

}  // namespace sealed::storage
