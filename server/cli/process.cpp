#include "cli/process.hpp"

#include <pthread.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/stat.h>

#include <fstream>
#include <vector>

#include "base/containment.hpp"
#include "base/crypto.hpp"

namespace sealed {
namespace {

/// A limit on data counts the whole of each stack, used or not, and the usual one is 8 MiB.
[[maybe_unused]] void shrink_new_stacks() {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, std::size_t{1} << 20U);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
}

}  // namespace

void prepare_process() {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("sealed-orders"));
  spdlog::set_pattern("%Y-%m-%dT%H:%M:%SZ %l: %v", spdlog::pattern_time_type::utc);
  umask(S_IRWXG | S_IRWXO);
#ifndef SEALED_SANITIZED
  shrink_new_stacks();
#endif
  watch_for_faults();
}

std::string build_id() {
  std::ifstream program("/proc/self/exe", std::ios::binary);
  std::vector<char> block(std::size_t{1} << 16U);
  Key digest{};
  while (program.read(block.data(), std::ssize(block)).gcount() > 0)
    digest =
        derive_key({as_text(digest), {block.data(), static_cast<std::size_t>(program.gcount())}});
  return to_hex(digest);
}

}  // namespace sealed
