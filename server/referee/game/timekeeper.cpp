#include "referee/game/timekeeper.hpp"

#include <algorithm>

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"

namespace sealed {
namespace {

constexpr const char* clock_memo = "clock";
/// A crash gives back up to this much more than the outage itself.
constexpr Running stored_every = 30;
constexpr std::chrono::seconds published_in_an_outage_every{60};

struct StoredClock {
  Running running = 0;
  std::int64_t mail_lost = 0;
};
BOOST_DESCRIBE_STRUCT(StoredClock, (), (running, mail_lost))

Moment last_stored(storage::Reader& reader, Time now) {
  const auto memo = reader.memo(clock_memo);
  const auto stored = memo ? from_json<StoredClock>(memo->value) : StoredClock{};
  // A letter that was posted since must not be left waiting for the clock to catch up.
  return {now, std::max(stored.running, reader.last_posting()), stored.mail_lost};
}

}  // namespace

Timekeeper::Timekeeper(storage::Reader& reader, storage::Committer& committer, Scheduler& scheduler)
    : committer_(&committer),
      scheduler_(&scheduler),
      last_(last_stored(reader, scheduler.now())),
      published_(last_),
      stored_at_(last_.running) {}

Moment Timekeeper::now() {
  const Time wall = scheduler_->now();
  const std::chrono::seconds gap = wall - std::exchange(last_.wall, wall);
  if (gap.count() > 0 && gap <= longest_gap && committer_->healthy()) {
    last_.running += gap.count();
    if (last_.mail_down) last_.mail_lost += gap.count();
  }
  return last_;
}

void Timekeeper::store() {
  stored_at_ = last_.running;
  committer_->commit(
      {storage::MemoRow{clock_memo, to_json(StoredClock{last_.running, last_.mail_lost})}},
      [](bool) {});
}

bool Timekeeper::tick() {
  if (now().running - stored_at_ >= stored_every) store();
  const bool outage = last_.mail_down || !committer_->healthy();
  const bool can_wait =
      last_.same_reckoning(published_) ||
      (outage && std::chrono::abs(last_.wall - published_.wall) < published_in_an_outage_every);
  if (can_wait && last_.mail_down == published_.mail_down) return false;
  published_ = last_;
  return true;
}

}  // namespace sealed
