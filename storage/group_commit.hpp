#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include "storage/committer.hpp"
#include "storage/database.hpp"

namespace sealed::storage {

/// The writer thread. Whatever one turn of the event loop commits, with whatever else has queued
/// while the disk was syncing, goes into one transaction. So a busy server pays for one sync, and
/// writes the pages that games share once, and an idle one keeps nobody waiting.
class GroupCommit final : public Committer {
 public:
  /// Runs a function on the thread that calls `commit`, after what is already waiting there.
  using Post = std::function<void(std::function<void()>)>;

  GroupCommit(Database& database, Post post);
  GroupCommit(const GroupCommit&) = delete;
  GroupCommit& operator=(const GroupCommit&) = delete;
  ~GroupCommit() override { hand_over(); }

  void commit(Change change, Done done) override;
  bool healthy() const override { return health_ == Health::good; }
  bool disk_is_full() const override { return health_ == Health::full; }

  struct Counts {
    std::atomic<std::int64_t> transactions = 0;
    std::atomic<std::int64_t> changes = 0;
    std::atomic<std::int64_t> failures = 0;
  };
  const Counts& counts() const { return counts_; }

 private:
  enum class Health : std::uint8_t { good, full, failing };

  struct Group {
    std::vector<Change> changes;
    std::vector<Done> callbacks;
  };

  void hand_over();
  void run(const std::stop_token& stop);
  std::vector<bool> store(std::span<const Change> changes);
  void fall_ill(Health health, const StorageError& error);
  template <class Attempt>
  bool attempt(Attempt write);

  Database* database_;
  Post post_;
  std::atomic<Health> health_ = Health::good;
  Counts counts_;
  /// Only the thread that calls `commit` touches this.
  Group gathered_;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  Group queued_;
  /// Last, so that it finishes what is queued before the rest is destroyed.
  std::jthread thread_;
};

}  // namespace sealed::storage
