#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets.hpp"

/// libFuzzer's way in. FUZZ_TARGET names the parser.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const sealed::FuzzTarget target = sealed::fuzz_targets().at(secure_getenv("FUZZ_TARGET"));
  target({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
