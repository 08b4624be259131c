#include "cli/memory.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <limits>

#include "base/memory_use.hpp"
#include "protocol/limits.hpp"

// By default jemalloc has arenas for every core, and keeps both their address space and their freed
// pages. Under a cap, one thread would then go without what another had finished with.
extern "C" const char* const malloc_conf = "narenas:1,background_thread:true,dirty_decay_ms:2000";
// NOLINTNEXTLINE: it is jemalloc's own, and is missing under a sanitizer.
extern "C" [[gnu::weak]] int mallctl(const char*, void*, std::size_t*, void*, std::size_t);

namespace sealed {
namespace {

/// jemalloc keeps them for a while, in which they would count against the cap. 4096 is all arenas.
void give_back_freed_pages() {
  if (mallctl != nullptr) mallctl("arena.4096.purge", nullptr, nullptr, nullptr, 0);
}

/// The file says "max" if there is none, and is missing outside a container.
std::optional<std::size_t> cap_of_container() {
  std::size_t bytes = 0;
  return std::ifstream("/sys/fs/cgroup/memory.max") >> bytes ? std::optional(bytes) : std::nullopt;
}

std::size_t available_on_machine() {
  std::ifstream file("/proc/meminfo");
  std::size_t kibibytes = 0;
  for (std::string word; file >> word;) {
    if (word == "MemAvailable:" && file >> kibibytes) return kibibytes * limits::kibibyte;
  }
  return limits::job_memory;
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
std::size_t MemoryGauge::left_under_cap() const {
  if (!cap_) return std::numeric_limits<std::size_t>::max();
  const std::size_t usable = *cap_ / 4 * 3;
  return usable - std::min(usable, memory_use().resident + limits::spare_memory);
}

bool MemoryGauge::has_room(std::size_t bytes) const {
  if (cap_ && bytes >= std::min(limits::mebibyte, left_under_cap())) give_back_freed_pages();
  return can_allocate_spare() && bytes < left_under_cap();
}

std::size_t MemoryGauge::spare_for_jobs() const {
  if (cap_) give_back_freed_pages();
  std::size_t spare = std::min(left_under_cap(), available_on_machine() / 4 * 3);
  // Under a small cap, the program's own pages are more than the quarter that is left for them.
  if (const MemoryUse used = memory_use(); cap_)
    spare = std::min(spare, *cap_ - std::min(*cap_, used.resident + used.of_files));
  for (const auto resource : {RLIMIT_DATA, RLIMIT_AS}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      spare = std::min<rlim_t>(spare, limit.rlim_cur);
  }
  return spare;
}

}  // namespace sealed
