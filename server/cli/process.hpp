#pragma once

namespace sealed {

/// Sends the log to standard error, and keeps new files private, since they hold secrets.
void prepare_process();

}  // namespace sealed
