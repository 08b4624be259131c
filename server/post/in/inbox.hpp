#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "post/carrying/carrier.hpp"
#include "post/in/intake.hpp"

namespace sealed::post {

/// Polls the mailbox. Its bookmark moves only after a mail has been dealt with or kept apart, so a
/// crash may bring a mail in twice but never loses one.
class Inbox {
 public:
  using Done = std::function<void(bool read)>;

  Inbox(const Services& services, Carrier& carrier, Intake& intake, int poll_seconds);

  void tick();
  /// Calls `done` after a reading that begins no earlier than now.
  void read_now(Done done);
  bool down() const { return down_; }

 private:
  void poll();
  void collect();
  void deal_with(const std::shared_ptr<const Collection>& collection, std::size_t index);
  void move_bookmark(const Collection& collection);
  void finish(bool read);

  Services services_;
  Carrier* carrier_;
  Intake* intake_;
  int poll_seconds_;
  Bookmark bookmark_;
  Running next_poll_ = 0;
  int failures_ = 0;
  bool polling_ = false;
  bool down_ = false;
  /// Those who wait for the poll in hand, and for the next.
  std::vector<Done> served_, waiting_;
};

}  // namespace sealed::post
