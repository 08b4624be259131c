#include "storage/group_commit.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <chrono>
#include <iterator>
#include <utility>

namespace sealed::storage {
namespace {

constexpr std::chrono::seconds probe_interval{1};

}  // namespace

GroupCommit::GroupCommit(Database& database, Post post)
    : database_(&database),
      post_(std::move(post)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void GroupCommit::commit(Change change, Done done) {
  gathered_.changes.push_back(std::move(change));
  gathered_.callbacks.push_back(std::move(done));
  if (gathered_.changes.size() == 1) post_([this] { hand_over(); });
}

void GroupCommit::hand_over() {
  Group group = std::exchange(gathered_, {});
  {
    const std::scoped_lock lock(mutex_);
    std::ranges::move(group.changes, std::back_inserter(queued_.changes));
    std::ranges::move(group.callbacks, std::back_inserter(queued_.callbacks));
  }
  wake_.notify_one();
}

template <class Attempt>
bool GroupCommit::attempt(Attempt write) {
  try {
    write();
    ++counts_.transactions;
    if (!healthy_.exchange(true)) spdlog::info("The database can be written again.");
    return true;
  } catch (const StorageError& error) {
    ++counts_.failures;
    if (healthy_.exchange(false)) spdlog::error("A commit failed. {}", error.what());
    return false;
  }
}

void GroupCommit::run(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, stop, probe_interval, [&] { return !queued_.changes.empty(); });
    Group group = std::exchange(queued_, {});
    lock.unlock();
    if (!group.changes.empty()) {
      counts_.changes += std::ssize(group.changes);
      post_([stored = store(group.changes), callbacks = std::move(group.callbacks)] {
        for (std::size_t i = 0; i < callbacks.size(); ++i) callbacks[i](stored[i]);
      });
    } else if (stop.stop_requested()) {
      return;
    } else if (!healthy_) {
      attempt([&] { database_->probe(); });
    }
  }
}

/// If the group fails, each change is tried alone, so that one bad change cannot sink the others.
std::vector<bool> GroupCommit::store(std::span<const Change> changes) {
  std::vector<bool> stored(changes.size(), attempt([&] { database_->write(changes); }));
  if (stored.front() || changes.size() == 1) return stored;
  for (std::size_t i = 0; i < changes.size(); ++i) {
    stored[i] = attempt([&] { database_->write(changes.subspan(i, 1)); });
  }
  return stored;
}

}  // namespace sealed::storage
