#include "library/sandbox.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>
#include <seccomp.h>
#include <spawn.h>
#include <spdlog/spdlog.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <system_error>

#include "base/memory_use.hpp"
#include "protocol/troubles.hpp"

namespace sealed {
namespace {

/// How a job's process ends by itself. A sanitizer and the loader use other numbers.
enum Exit : std::uint8_t { answered = 0, starved = 70, unconfined };

/// A job gives way to everything else, so on a busy machine it is given this many times its time.
constexpr int slowness = 20;

auto& enrolled_jobs() {
  static std::vector<void (*)(const Catalogue&, Pipe&, Pipe&)> jobs;
  return jobs;
}

void require_success(int code) {
  if (code == ENOMEM) throw std::bad_alloc();
  if (code != 0) throw std::system_error(code, std::generic_category(), "A job could not start");
}

/// The job's ends of its two pipes, and ours.
struct Plumbing {
  static std::array<int, 2> new_pipe() {
    std::array<int, 2> ends{};
    require_success(pipe2(ends.data(), O_CLOEXEC) == 0 ? 0 : errno);
    return ends;
  }

  std::array<int, 2> down = new_pipe();
  std::optional<Pipe> its_input{std::in_place, down[0], "r"};
  Pipe to_job{down[1], "w"};
  std::array<int, 2> up = new_pipe();
  Pipe from_job{up[0], "r"};
  std::optional<Pipe> its_output{std::in_place, up[1], "w"};
};

/// /proc/self/exe is the program that is running, even if an upgrade has replaced its file.
pid_t start_process(Plumbing& pipes) {
  std::string name = "sealed-orders";
  std::string flag(Sandbox::flag);
  // The limit counts address space, so what is freed must be given back.
  std::string allocator =
      "MALLOC_CONF=background_thread:false,retain:false,oversize_threshold:1048576";
  std::string sanitizer = "ASAN_OPTIONS=allocator_may_return_null=1:quarantine_size_mb=1";
  const char* libraries = secure_getenv("LD_LIBRARY_PATH");
  std::string path = fmt::format("LD_LIBRARY_PATH={}", libraries == nullptr ? "" : libraries);
  std::array<char*, 3> arguments{name.data(), flag.data()};
  std::array<char*, 4> environment{allocator.data(), sanitizer.data(), path.data()};
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, pipes.down[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, pipes.up[1], STDOUT_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
#ifndef SEALED_SANITIZED
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
#endif
  pid_t process = 0;
  const int code = posix_spawn(&process, "/proc/self/exe", &files, nullptr, arguments.data(),
                               environment.data());
  posix_spawn_file_actions_destroy(&files);
  require_success(code);
  pipes.its_input.reset();
  pipes.its_output.reset();
  return process;
}

Error refusal_after(int status, std::chrono::seconds time, std::size_t memory, bool is_late) {
  const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  const int code = signal == 0 ? WEXITSTATUS(status) : -1;
  if (signal == SIGKILL && is_late) return too_much_to_think_about();
  if (signal == SIGKILL || (code == starved && memory < limits::job_memory)) return out_of_memory();
  if (code == unconfined)
    throw std::runtime_error("This system has no seccomp filters, so no file can be read safely.");
  spdlog::warn("The process that was given somebody's file ended with {} {}.",
               signal == 0 ? "status" : "signal", std::max(signal, code));
  const auto over = [](const std::string& limit) {
    return Error{ErrorCode::too_large,
                 fmt::format("That file takes more than the limit of {} to work through. Make it "
                             "smaller or simpler.",
                             limit)};
  };
  if (code == starved) return over(fmt::format("{} MiB of memory", memory / limits::mebibyte));
  if (signal == SIGXCPU) return over(fmt::format("{} seconds", time.count()));
  return {ErrorCode::bad_request,
          "The server met a fault in working through that file, and has kept none of it. Save it "
          "afresh, and if this happens again, tell the host."};
}

/// A limit that the host has set already is never raised.
void lower_limit(auto resource, rlim_t soft, rlim_t hard) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit = {std::min({soft, limit.rlim_cur}), std::min({hard, limit.rlim_max})};
  if (setrlimit(resource, &limit) != 0) _exit(unconfined);
}

void limit_memory_and_time(std::size_t memory, std::chrono::seconds time) {
  // If the machine runs short all the same, the kernel is to take this process and not the server.
  std::ofstream("/proc/self/oom_score_adj") << 1000;
  const MemoryUse used = memory_use();
  if (used.resident >= memory) _exit(starved);
  const std::size_t more = memory - used.resident;
  lower_limit(RLIMIT_AS, used.mapped + more, used.mapped + more);
  lower_limit(RLIMIT_DATA, used.writable + more, used.writable + more);
  lower_limit(RLIMIT_CORE, 0, 0);
  const auto seconds = static_cast<rlim_t>(time.count());
  lower_limit(RLIMIT_CPU, seconds, seconds + 1);
  sigevent event{};
  event.sigev_notify = SIGEV_SIGNAL;
  event.sigev_signo = SIGKILL;
  timer_t timer{};
  const itimerspec once{.it_interval = {}, .it_value = {time.count() * slowness, 0}};
  if (timer_create(CLOCK_MONOTONIC, &event, &timer) != 0) _exit(unconfined);
  timer_settime(timer, 0, &once, nullptr);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  prctl(PR_SET_NAME, "sealed-job");
}

/// Every other system call fails, as if the kernel had never heard of it.
void allow_only_computing() {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
  for (const int call : {SCMP_SYS(read),
                         SCMP_SYS(write),
                         SCMP_SYS(brk),
                         SCMP_SYS(mmap),
                         SCMP_SYS(mmap2),
                         SCMP_SYS(munmap),
                         SCMP_SYS(mremap),
                         SCMP_SYS(mprotect),
                         SCMP_SYS(madvise),
                         SCMP_SYS(futex),
                         SCMP_SYS(sched_yield),
                         SCMP_SYS(clock_gettime),
                         SCMP_SYS(getrandom),
                         SCMP_SYS(gettid),
                         SCMP_SYS(rt_sigprocmask),
                         SCMP_SYS(rt_sigreturn),
                         SCMP_SYS(set_robust_list),
                         SCMP_SYS(rseq),
                         SCMP_SYS(sigaltstack),
                         SCMP_SYS(exit),
                         SCMP_SYS(exit_group)})
    seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, call, 0, nullptr);
  const scmp_arg_cmp is_a_thread{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, CLONE_THREAD};
  seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, SCMP_SYS(clone), 1, &is_a_thread);
  if (seccomp_load(filter) != 0) _exit(unconfined);
}

/// Some libraries stop the process when they are refused memory, and some use what they did not
/// get.
[[noreturn]] void leave_after_fault(int signal) { _exit(errno == ENOMEM ? starved : 128 + signal); }

}  // namespace

int Sandbox::enrol(Work work) {
  enrolled_jobs().push_back(work);
  return static_cast<int>(enrolled_jobs().size()) - 1;
}

std::size_t Sandbox::resident_bytes() const {
  const std::scoped_lock lock(mutex_);
  std::size_t bytes = 0;
  for (const int process : processes_) bytes += memory_use(std::to_string(process)).resident;
  return bytes;
}

MaybeError Sandbox::in_a_process(int job, std::chrono::seconds time, const Talk& talk) {
  // A job that cannot have its full share has all that there is, and runs alone.
  std::unique_lock lock(mutex_);
  job_ended_.wait(lock, [&] { return jobs_ == 0 || spare_memory_() / limits::job_memory > jobs_; });
  const std::size_t memory = std::min(spare_memory_(), limits::job_memory);
  pid_t process = 0;
  int status = 0;
  std::shared_ptr<void> running(nullptr, [&](void*) {
    // It is forgotten first, since its id can be used again once it has been waited for.
    if (!lock) lock.lock();
    processes_.erase(process);
    lock.unlock();
    if (process != 0 && kill(process, SIGKILL) == 0) waitpid(process, &status, 0);
    lock.lock();
    --jobs_;
    job_ended_.notify_all();
  });
  ++jobs_;
  lock.unlock();

  const auto late = std::chrono::steady_clock::now() + time * slowness;
  bool has_answered = false;
  try {
    Plumbing pipes;
    process = start_process(pipes);
    lock.lock();
    processes_.insert(process);
    lock.unlock();
    pipes.to_job.send(job, memory, time.count());
    pipes.from_job.receive<bool>();
    talk(pipes.to_job, pipes.from_job);
    has_answered = true;
    // The answer counts only if the process then ends well.
    pipes.from_job.receive<bool>();
  } catch (const Pipe::Broken&) {
    running.reset();
    if (has_answered && status == answered) return std::nullopt;
  }
  running.reset();
  return refusal_after(status, time, memory, std::chrono::steady_clock::now() >= late);
}

void Sandbox::do_job(std::vector<RulesetMaker> makers) {
  for (const int signal : {SIGABRT, SIGTRAP, SIGSEGV})
    static_cast<void>(std::signal(signal, leave_after_fault));
  // These are never closed, so that the server sees their end only when the status is settled.
  Pipe in(STDIN_FILENO, "r");
  Pipe out(STDOUT_FILENO, "w");
  try {
    const Work work = enrolled_jobs().at(in.receive<std::size_t>());
    const auto memory = in.receive<std::size_t>();
    limit_memory_and_time(memory, std::chrono::seconds(in.receive<int>()));
    // The first write makes calls that are about to be refused, and would change errno.
    out.send(true);
    allow_only_computing();
    // No job needs a scenario that is built in, and making them would double the time to start.
    for (RulesetMaker& maker : makers) maker.needs_a_definition = true;
    work(Catalogue(std::move(makers)), in, out);
    // A library that is refused memory may say only that the file is damaged, or empty.
    _exit(errno == ENOMEM ? starved : answered);
  } catch (const std::bad_alloc&) {
    _exit(starved);
  } catch (...) {
    leave_after_fault(0);
  }
}

}  // namespace sealed
