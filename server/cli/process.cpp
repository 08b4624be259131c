#include "cli/process.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/stat.h>

namespace sealed {

void prepare_process() {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("sealed-orders"));
  spdlog::set_pattern("%Y-%m-%dT%H:%M:%SZ %l: %v", spdlog::pattern_time_type::utc);
  umask(S_IRWXG | S_IRWXO);
}

}  // namespace sealed
