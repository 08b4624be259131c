#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <thread>

namespace sealed::storage {

struct BackupPlan {
  std::filesystem::path database;
  std::filesystem::path folder;
  std::chrono::seconds every;
  /// Older scheduled backups are removed, and no other file is.
  int keep;
};

/// Backs the database up, on a thread of its own, whenever the newest backup is too old.
class BackupSchedule {
 public:
  explicit BackupSchedule(BackupPlan plan);

  /// When the newest backup was made, in seconds since 1970, or 0.
  std::int64_t newest() const { return newest_; }

 private:
  void run(const std::stop_token& stop);
  void back_up_if_due(const std::stop_token& stop);

  BackupPlan plan_;
  std::atomic<std::int64_t> newest_ = 0;
  std::jthread thread_;
};

}  // namespace sealed::storage
