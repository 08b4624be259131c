#include "storage/backup_schedule.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <vector>

#include "storage/backup.hpp"
#include "storage/sqlite.hpp"

namespace sealed::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view scheduled_label = "scheduled";
constexpr std::chrono::seconds look_every{20};
constexpr std::chrono::minutes rest_after_failure{30};

/// Those whose names end so, the newest first.
std::vector<fs::path> scheduled_files(const fs::path& folder, std::string_view ending) {
  std::vector<fs::path> files;
  if (!fs::exists(folder)) return files;
  for (const auto& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with(scheduled_label) && name.ends_with(ending)) files.push_back(entry.path());
  }
  std::ranges::sort(files, std::greater{});
  return files;
}

bool has_games(const fs::path& database) {
  return Connection(database, Connection::Mode::read)
      .value<bool>("SELECT EXISTS (SELECT 1 FROM games)");
}

}  // namespace

BackupSchedule::BackupSchedule(BackupPlan plan)
    : plan_(std::move(plan)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void BackupSchedule::back_up_if_due(const std::stop_token& stop) {
  using std::chrono::system_clock;
  std::vector<fs::path> earlier = scheduled_files(plan_.folder, "Z.db");
  for (const fs::path& file : earlier) {
    // One from the future was made while the clock was wrong, and must not hold up the rest.
    const auto made = std::chrono::file_clock::to_sys(fs::last_write_time(file));
    if (made <= system_clock::now())
      newest_ = std::max<std::int64_t>(newest_, system_clock::to_time_t(made));
  }
  const auto age = std::chrono::abs(system_clock::now() - system_clock::from_time_t(newest_));
  if (age < plan_.every || !has_games(plan_.database)) return;

  for (const fs::path& left : scheduled_files(plan_.folder, "Z.db.partial")) fs::remove(left);
  const fs::path copy = new_backup_name(plan_.folder, scheduled_label);
  // A backup must not be what fills the disk and stops the games.
  if (fs::space(plan_.folder).available < 2 * fs::file_size(plan_.database))
    throw StorageError(fmt::format("There is too little room in {}.", plan_.folder.string()));
  back_up(plan_.database, copy, stop);
  newest_ = system_clock::to_time_t(system_clock::now());
  spdlog::info("The database is backed up as {}.", copy.string());
  for (; std::ssize(earlier) >= plan_.keep; earlier.pop_back()) fs::remove(earlier.back());
}

void BackupSchedule::run(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any never;
  while (!stop.stop_requested()) {
    std::chrono::seconds rest = look_every;
    try {
      back_up_if_due(stop);
    } catch (const std::exception& error) {
      if (!stop.stop_requested()) spdlog::error("The scheduled backup failed. {}", error.what());
      rest = rest_after_failure;
    }
    never.wait_for(lock, stop, rest, [] { return false; });
  }
}

}  // namespace sealed::storage
