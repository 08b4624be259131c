#include "storage/group_commit.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <bit>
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
  // Room first, so that a lack of memory cannot leave a change without its callback.
  gathered_.callbacks.reserve(std::bit_ceil(gathered_.callbacks.size() + 1));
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

void GroupCommit::fall_ill(Health health, const StorageError& error) {
  if (health_.exchange(health) != health) spdlog::error("A commit failed. {}", error.what());
}

template <class Attempt>
bool GroupCommit::attempt(Attempt write) {
  try {
    write();
    ++counts_.transactions;
    return true;
  } catch (const Rejected& error) {
    spdlog::error("A change could not be stored. {}", error.what());
  } catch (const DiskFull& error) {
    fall_ill(Health::full, error);
  } catch (const StorageError& error) {
    fall_ill(Health::failing, error);
  } catch (const std::bad_alloc&) {
    spdlog::error("A commit failed for lack of memory.");
  }
  ++counts_.failures;
  return false;
}

void GroupCommit::run(const std::stop_token& stop) {
  using Clock = std::chrono::steady_clock;
  for (Clock::time_point next_probe;;) {
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, stop, probe_interval, [&] { return !queued_.changes.empty(); });
    Group group = std::exchange(queued_, {});
    lock.unlock();
    if (healthy()) next_probe = Clock::now() + probe_interval;
    if (!group.changes.empty()) {
      counts_.changes += std::ssize(group.changes);
      post_([stored = store(group.changes), callbacks = std::move(group.callbacks)] {
        for (std::size_t i = 0; i < callbacks.size(); ++i) callbacks[i](stored[i]);
      });
    } else if (stop.stop_requested()) {
      return;
    }
    // Only a probe ends the trouble, since a small change may fit where an order would not.
    if (healthy() || Clock::now() < next_probe) continue;
    next_probe = Clock::now() + probe_interval;
    if (!attempt([&] { database_->probe(); })) continue;
    health_ = Health::good;
    spdlog::info("The database can be written again.");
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
