#include "cli/metrics.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

namespace sealed {

namespace {

void describe(std::string& text, std::string_view name, std::string_view help) {
  text += fmt::format("# HELP sealed_orders_{0} {1}\n# TYPE sealed_orders_{0} {2}\n", name, help,
                      name.ends_with("_total") ? "counter" : "gauge");
}

/// This reads a row of every game.
Answer with_counts_of_games(std::string text, const storage::Reader& database) {
  try {
    storage::Reader reader = database.another();
    describe(text, "games", "Stored games.");
    for (const Status status :
         {Status::inviting, Status::playing, Status::over, Status::suspended}) {
      text += fmt::format("sealed_orders_games{{status=\"{}\"}} {}\n", name_of(status),
                          reader.count_games(status));
    }
    return RawJson{text};
  } catch (const storage::StorageError& error) {
    return Error{ErrorCode::unavailable, error.what()};
  }
}

}  // namespace

void measure(const Measured& server, std::int64_t newest_backup, const OnAnswer& reply) {
  const storage::GroupCommit& committer = *server.committer;
  std::string text;
  const auto add = [&](std::string_view name, std::string_view help, auto value) {
    describe(text, name, help);
    text += fmt::format("sealed_orders_{} {}\n", name, value);
  };
  add("games_in_memory", "Games that are loaded.", server.referee->games_in_memory());
  add("connections", "Open connections.", server.gate->connections());
  add("storage_up", "1 while orders can be stored.", committer.healthy() ? 1 : 0);
  add("changes_total", "Changes sent to the database.", committer.counts().changes.load());
  add("transactions_total", "Transactions committed.", committer.counts().transactions.load());
  add("failed_transactions_total", "Transactions that failed.", committer.counts().failures.load());
  add("mail_down", "1 while mail cannot be sent or read.", server.post->down() ? 1 : 0);
  add("outbox_letters", "Mails and webhook calls waiting to go.", server.reader->letters_waiting());
  add("last_backup_timestamp_seconds", "When the newest scheduled backup was made.", newest_backup);
  rusage used{};
  getrusage(RUSAGE_SELF, &used);
  add("cpu_seconds_total", "Processor time used.",
      static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
          static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6);
  add("peak_memory_bytes", "The most memory that has been resident.",
      static_cast<std::size_t>(used.ru_maxrss) * limits::kibibyte);
  // The reply owns a connection, which only the referee's thread may let go of.
  const bool taken =
      server.scheduler->background({"metrics"}, [server, text, held = reply]() mutable {
        server.scheduler->post([answer = with_counts_of_games(text, *server.reader),
                                held = std::move(held)] { held(answer); });
      });
  if (!taken) reply(Error{ErrorCode::unavailable, "The server is too busy to count its games."});
}

}  // namespace sealed
