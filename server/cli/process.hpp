#pragma once

#include <string>

namespace sealed {

/// Sends the log to standard error, and keeps new files private, since they hold secrets.
void prepare_process();

/// A digest of the running program.
std::string build_id();

}  // namespace sealed
