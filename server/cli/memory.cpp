#include "cli/memory.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>

#include "protocol/limits.hpp"

// By default jemalloc has arenas for every core, and keeps both their address space and their freed
// pages. Under a cap, one thread would then go without what another had finished with.
extern "C" const char* const malloc_conf = "narenas:1,background_thread:true,dirty_decay_ms:2000";

namespace sealed {
namespace {

/// The file says "max" if there is none, and is missing outside a container.
std::optional<std::size_t> cap_of_container() {
  std::size_t bytes = 0;
  return std::ifstream("/sys/fs/cgroup/memory.max") >> bytes ? std::optional(bytes) : std::nullopt;
}

/// Less the pages of files, which the kernel can take back.
std::size_t resident_bytes() {
  std::size_t mapped = 0;
  std::size_t resident = 0;
  std::size_t of_files = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident >> of_files;
  return (resident - of_files) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

/// Under `ulimit` an allocation fails, and only trying tells. Untouched, it costs next to nothing.
bool can_allocate_spare() {
  std::array<void* volatile, limits::spare_memory / limits::mebibyte> blocks{};
  for (auto& block : blocks) block = std::malloc(limits::mebibyte);
  const bool all_given = std::ranges::find(blocks, nullptr) == blocks.end();
  for (auto& block : blocks) std::free(block);
  return all_given;
}

}  // namespace

MemoryGauge::MemoryGauge(std::optional<std::size_t> cap) : cap_(cap ? cap : cap_of_container()) {}

// A container's cap is enforced by killing, and counts the kernel's buffers for each socket too.
bool MemoryGauge::has_room(std::size_t bytes) const {
  return can_allocate_spare() &&
         (!cap_ || resident_bytes() + bytes + limits::spare_memory < *cap_ / 4 * 3);
}

}  // namespace sealed
