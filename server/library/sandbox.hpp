#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <set>
#include <string_view>
#include <tuple>

#include "engine/rules/catalogue.hpp"
#include "library/pipe.hpp"

// Whatever a stranger's file is handed to runs in a process of its own: a fresh copy of this
// program, which is given no environment and can open nothing, with limits on its memory and time.
//
// A job is a plain function, whose arguments and value are anything that a Pipe carries:
//
//     Result<Shrunk, Error> shrink(const Catalogue&, const std::string& photograph, int side);
//     sandbox.run<shrink>(limits::time_for_a_picture, photograph, 800);

namespace sealed {

class Sandbox {
 public:
  /// `spare_memory` says what all the jobs together may have just now. Any thread may call it.
  explicit Sandbox(std::function<std::size_t()> spare_memory = [] { return limits::job_memory; })
      : spare_memory_(std::move(spare_memory)) {}

  /// Waits for the job, so it is not for the network thread. A crash, an exception or a runaway
  /// comes back as a refusal. `time` is the processor's.
  template <auto Job, class... Arguments>
  auto run(std::chrono::seconds time, const Arguments&... arguments);

  /// Of the jobs that are running.
  std::size_t resident_bytes() const;

  /// The one argument that the program is given when it is to call `do_job`.
  static constexpr std::string_view flag = "--job";
  [[noreturn]] static void do_job(std::vector<RulesetMaker> makers);

 private:
  using Work = void (*)(const Catalogue&, Pipe& in, Pipe& out);
  using Talk = std::function<void(Pipe& to_job, Pipe& from_job)>;

  static int enrol(Work work);
  /// Both processes are the same program, and so number its jobs alike as they start.
  template <auto Job, class... Arguments>
  static inline const int number_of = enrol([](const Catalogue& catalogue, Pipe& in, Pipe& out) {
    const auto result = std::apply(
        [&](auto&&... each) { return Job(catalogue, std::forward<decltype(each)>(each)...); },
        std::tuple<Arguments...>{in.receive<Arguments>()...});
    result ? out.send(true, *result) : out.send(false, result.error());
  });

  MaybeError in_a_process(int job, std::chrono::seconds time, const Talk& talk);

  std::function<std::size_t()> spare_memory_;
  mutable std::mutex mutex_;
  std::condition_variable job_ended_;
  std::size_t jobs_ = 0;
  std::set<int> processes_;
};

template <auto Job, class... Arguments>
auto Sandbox::run(std::chrono::seconds time, const Arguments&... arguments) {
  using Done = std::invoke_result_t<decltype(Job), const Catalogue&, Arguments...>;
  using Value = std::remove_reference_t<decltype(*std::declval<Done&>())>;
  Done done = Error{};
  const auto talk = [&](Pipe& to_job, Pipe& from_job) {
    to_job.send(arguments...);
    done = from_job.receive<bool>() ? Done(from_job.receive<Value>()) : from_job.receive<Error>();
  };
  if (MaybeError failure = in_a_process(number_of<Job, Arguments...>, time, talk))
    done = std::move(*failure);
  return done;
}

}  // namespace sealed
