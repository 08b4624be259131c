#pragma once

#include <algorithm>
#include <deque>
#include <list>
#include <string>

#include "base/scheduler.hpp"
#include "protocol/limits.hpp"

namespace sealed::net {

/// Slow work that is waiting. Addresses take turns, and within an address its parties do, so that
/// whoever asks for much waits for it himself.
class FairQueue {
 public:
  using Task = Scheduler::Task;

  bool empty() const { return size_ == 0; }

  /// False if there is no room for it.
  bool push(const Asker& asker, Task task) {
    if (size_ >= limits::queued_thinking) return false;
    Address& address = place_of(addresses_, asker.address);
    if (address.size >= limits::queued_thinking_for_an_address) return false;
    place_of(address.parties, asker.party).tasks.push_back(std::move(task));
    ++address.size;
    ++size_;
    return true;
  }

  /// Requires that it is not empty.
  Task pop() {
    Address& address = addresses_.front();
    std::deque<Task>& tasks = address.parties.front().tasks;
    Task task = std::move(tasks.front());
    tasks.pop_front();
    --size_;
    end_turn(address.parties, tasks.empty());
    end_turn(addresses_, --address.size == 0);
    return task;
  }

 private:
  struct Party {
    std::string name;
    std::deque<Task> tasks{};
  };
  struct Address {
    std::string name;
    std::list<Party> parties{};
    std::size_t size = 0;
  };

  template <class Waiting>
  static Waiting& place_of(std::list<Waiting>& line, const std::string& name) {
    const auto found = std::ranges::find(line, name, &Waiting::name);
    return found != line.end() ? *found : line.emplace_back(Waiting{name});
  }

  template <class Waiting>
  static void end_turn(std::list<Waiting>& line, bool finished) {
    if (finished) return line.pop_front();
    line.splice(line.end(), line, line.begin());
  }

  std::list<Address> addresses_;
  std::size_t size_ = 0;
};

}  // namespace sealed::net
