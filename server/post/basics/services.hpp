#pragma once

#include <chrono>

#include "base/scheduler.hpp"
#include "referee/mail_port.hpp"
#include "storage/committer.hpp"
#include "storage/reader.hpp"

namespace sealed::post {

/// What the mail is lent by the rest of the server. It keeps its outbox, keys and memos in the
/// database itself, but changes a game only through the referee.
struct Services {
  MailPort* referee;
  storage::Reader* reader;
  storage::Committer* committer;
  Scheduler* scheduler;

  /// The time on the running clock.
  std::chrono::seconds now() const { return std::chrono::seconds(referee->now().running); }
};

}  // namespace sealed::post
