#include "cli/recovery.hpp"

#include <fcntl.h>
#include <spdlog/spdlog.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <charconv>
#include <csignal>
#include <deque>
#include <fstream>
#include <sstream>
#include <thread>

#include "base/containment.hpp"
#include "base/text.hpp"
#include "referee/play/quarantine.hpp"

namespace sealed {
namespace {

using namespace std::chrono_literals;

constexpr const char* listener_variable = "SEALED_ORDERS_INHERITED_LISTENER";
constexpr int restart_signal = SIGUSR2;
/// Faults that can be laid to nothing may go on for ever, so after a few each start waits first.
constexpr limits::Rate unexplained_faults{3, 1min};
constexpr auto rest_after_too_many = 5s;

/// All that a signal handler needs is made ready beforehand.
struct Readiness {
  int notes = -1;
  std::atomic<bool> stays_down = false;
  std::atomic<bool> is_stopping = false;
  std::deque<std::string> words;
  std::vector<char*> arguments, environment;
} readiness;

std::chrono::milliseconds on_the_gates_clock() {
  return std::chrono::floor<std::chrono::milliseconds>(
      std::chrono::steady_clock::now().time_since_epoch());
}

/// A line of the time, the cause, the game, the address and any inputs, with tabs between them.
void note_fault(std::string_view cause, const Containment* innermost) {
  std::array<char, 2048> line{};
  char* end = std::to_chars(line.begin(), line.end(), on_the_gates_clock().count()).ptr;
  const auto add = [&](std::string_view field) {
    constexpr std::ptrdiff_t longest = 128;
    if (line.end() - end < longest + 2) return;
    *end++ = '\t';
    for (const char c : field.substr(0, longest)) *end++ = c < ' ' ? '?' : c;
  };
  Suspects chief;
  for (const Containment* each = innermost; each != nullptr; each = each->outer) {
    if (chief.game.empty()) chief.game = each->suspects.game;
    if (!each->suspects.address.empty()) chief.address = each->suspects.address;
  }
  for (const std::string_view field : {cause, chief.game, chief.address}) add(field);
  for (const Containment* each = innermost; each != nullptr; each = each->outer) {
    if (!each->suspects.input.empty()) add(each->suspects.input);
  }
  *end++ = '\n';
  [[maybe_unused]] const auto written =
      write(readiness.notes, line.data(), static_cast<std::size_t>(end - line.data()));
}

void start_afresh(int /*signal*/) {
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  // It is the program that is running, even if an upgrade has replaced its file.
  execve("/proc/self/exe", readiness.arguments.data(), readiness.environment.data());
  _exit(1);
}

/// A process keeps the priority of the thread that began it, and cannot raise it, so that is left
/// to the network thread.
void on_fault(std::string_view cause, const Containment* innermost) {
  if (!readiness.is_stopping.exchange(true)) {
    note_fault(cause, innermost);
    if (readiness.stays_down) return;
    tgkill(getpid(), getpid(), restart_signal);
  }
  for (;;) pause();
}

Fault fault_in(const std::string& line, std::chrono::milliseconds& at, std::string& address) {
  std::istringstream fields(line);
  std::int64_t count = 0;
  Fault fault;
  (fields >> count).ignore();
  at = std::chrono::milliseconds(count);
  for (std::string* field : {&fault.cause, &fault.game, &address})
    std::getline(fields, *field, '\t');
  for (std::string input; std::getline(fields, input, '\t');) fault.inputs.push_back(input);
  return fault;
}

void open_notes(const std::filesystem::path& file, bool keeps_them) {
  constexpr off_t room_on_a_full_disk = 16 << 10;
  readiness.notes =
      open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | (keeps_them ? 0 : O_TRUNC),
           S_IRUSR | S_IWUSR);
  if (readiness.notes < 0) return;
  storage::give_to_folder_owner(file);
  fallocate(readiness.notes, FALLOC_FL_KEEP_SIZE, lseek(readiness.notes, 0, SEEK_END),
            room_on_a_full_disk);
}

}  // namespace

std::optional<int> inherit_listener(const std::filesystem::path& folder) {
  const char* given = secure_getenv(listener_variable);
  if (given == nullptr) return std::nullopt;
  const int listener = dup2(to_integer(given).value(), STDERR_FILENO + 1);
  closefrom(STDERR_FILENO + 2);
  prctl(PR_SET_NAME, program_invocation_short_name);
  // A job that was just starting, or one of the host's commands, may have the lock for a moment.
  for (int tries = 0; tries < 500; ++tries) {
    try {
      const storage::FolderLock is_free(folder);
      break;
    } catch (const storage::FolderInUse&) {
      std::this_thread::sleep_for(10ms);
    }
  }
  return listener;
}

void take_stock_of_faults(const std::filesystem::path& folder, storage::Database& database,
                          storage::Reader& reader, net::Gate& gate, const std::string& build) {
  const bool follows_a_fault = secure_getenv(listener_variable) != nullptr;
  std::vector<Fault> to_deal_with;
  Allowances unexplained(unexplained_faults);
  bool must_rest = false;
  std::ifstream notes(folder / "faults");
  // An empty line follows those that have been dealt with.
  for (std::string line, address; std::getline(notes, line);) {
    if (line.empty()) {
      to_deal_with.clear();
      continue;
    }
    std::chrono::milliseconds at{};
    const Fault& fault = to_deal_with.emplace_back(fault_in(line, at, address));
    if (!follows_a_fault) continue;
    gate.charge_fault(address, at);
    must_rest =
        fault.game.empty() && fault.inputs.empty() && address.empty() && !unexplained.spend("", at);
  }
  if (follows_a_fault)
    spdlog::error("The server has started afresh, after {}. Nothing that it acknowledged is lost.",
                  to_deal_with.empty() ? "a fault" : to_deal_with.back().cause);
  open_notes(folder / "faults", follows_a_fault);
  try {
    if (const auto change = lay_blame(reader, to_deal_with, build); !change.empty())
      database.write({&change, 1});
    if (follows_a_fault && write(readiness.notes, "\n", 1) < 0) must_rest = true;
  } catch (const storage::StorageError& error) {
    spdlog::error("What is to blame for a fault cannot be stored. {}", error.what());
    must_rest = follows_a_fault;
  }
  bar_inputs(FaultBook::read(reader).barred_inputs());
  if (must_rest) std::this_thread::sleep_for(rest_after_too_many);
  // Any job of the process before has been killed.
  while (follows_a_fault && waitpid(-1, nullptr, WNOHANG) > 0) {
  }
}

void start_afresh_on_a_fault(int listener) {
  const auto keep = [](std::string word) {
    return readiness.words.emplace_back(std::move(word)).data();
  };
  std::ifstream command("/proc/self/cmdline");
  for (std::string word; std::getline(command, word, '\0');)
    readiness.arguments.push_back(keep(word));
  readiness.arguments.push_back(nullptr);
  readiness.environment = {keep(fmt::format("{}={}", listener_variable, listener))};
  for (char** each = environ; *each != nullptr; ++each) {
    if (!std::string_view(*each).starts_with(listener_variable))
      readiness.environment.push_back(*each);
  }
  readiness.environment.push_back(nullptr);
  struct sigaction action{};
  action.sa_handler = start_afresh;
  action.sa_flags = SA_ONSTACK;
  sigaction(restart_signal, &action, nullptr);
  watch_for_faults(on_fault);
}

void stay_down_on_a_fault() { readiness.stays_down = true; }

}  // namespace sealed
