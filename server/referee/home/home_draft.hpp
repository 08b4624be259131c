#pragma once

#include <functional>
#include <list>
#include <utility>
#include "base/scheduler.hpp"
#include "protocol/error.hpp"
#include "storage/committer.hpp"
#include "storage/reader.hpp"

namespace sealed {

using storage::DeviceRow;
using storage::PlayerRow;

/// All that a command on the players' homes must store. If it is refused, nothing has happened.
struct HomeDraft {
  storage::Reader& reader;
  Time now;
  storage::Change change{};

  void write(storage::Write row) { change.push_back(std::move(row)); }
  std::int64_t seconds() const { return now.time_since_epoch().count(); }
};

using HomeCommand = std::function<Answer(HomeDraft&)>;

/// Runs such commands one at a time, so that each reads what the last one wrote. That is what
/// makes a code good only once.
class HomeQueue {
 public:
  HomeQueue(storage::Reader& reader, storage::Committer& committer, Scheduler& scheduler)
      : reader_(&reader), committer_(&committer), scheduler_(&scheduler) {}

  void submit(HomeCommand command, OnAnswer reply);

 private:
  void run_all();

  storage::Reader* reader_;
  storage::Committer* committer_;
  Scheduler* scheduler_;
  std::list<std::pair<HomeCommand, OnAnswer>> waiting_;
  bool committing_ = false;
};

}  // namespace sealed
