#include "referee/home/home_draft.hpp"

#include <spdlog/spdlog.h>
#include "protocol/limits.hpp"
#include "referee/game/refusals.hpp"

namespace sealed {

void HomeQueue::submit(HomeCommand command, OnAnswer reply) {
  if (waiting_.size() >= limits::queued_commands) return reply(too_much_to_think_about());
  waiting_.emplace_back(std::move(command), std::move(reply));
  run_all();
}

void HomeQueue::run_all() {
  while (!committing_ && !waiting_.empty()) {
    const auto next = std::move(waiting_.front());
    waiting_.pop_front();
    HomeDraft draft{*reader_, scheduler_->now()};
    Answer answer = not_stored();
    try {
      answer = next.first(draft);
    } catch (const storage::StorageError& error) {
      spdlog::error("A player's home could not be read. {}", error.what());
    } catch (const std::bad_alloc&) {
      answer = out_of_memory();
    }
    if (!answer || draft.change.empty()) {
      next.second(answer);
      continue;
    }
    committing_ = true;
    committer_->commit(std::move(draft.change), [this, answer, reply = next.second](bool stored) {
      reply(stored ? answer : committer_->disk_is_full() ? disk_full() : not_stored());
      committing_ = false;
      run_all();
    });
  }
}

}  // namespace sealed
