#include "cli/serve.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdio>

#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "cli/control.hpp"
#include "cli/memory.hpp"
#include "cli/metrics.hpp"
#include "cli/process.hpp"
#include "cli/recovery.hpp"
#include "cli/settings.hpp"
#include "net/api.hpp"
#include "net/event_loop.hpp"
#include "post/carrying/curl_carrier.hpp"
#include "post/notices/push.hpp"
#include "storage/group_commit.hpp"

namespace sealed {

EmbeddedFiles client_files();
EmbeddedFiles rulebook_files();

namespace {

/// Takes all the descriptors that it may, and says how many can go on connections.
int room_for_connections() {
  constexpr rlim_t kept_for_files = 32;
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return limits::connections;
  const rlimit all{files.rlim_max, files.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &all) == 0) files = all;
  return static_cast<int>(std::min<rlim_t>(
      limits::connections, std::max(files.rlim_cur, 2 * kept_for_files) - kept_for_files));
}

std::string url_of(const net::Endpoint& endpoint) {
  const bool v6 = endpoint.host.find(':') != std::string::npos;
  return fmt::format("http://{}:{}", v6 ? "[" + endpoint.host + "]" : endpoint.host, endpoint.port);
}

/// It is made once, since every browser's subscription is tied to it.
std::string push_secret_in(storage::Database& database, storage::Reader& reader) {
  constexpr const char* name = "push secret";
  if (auto memo = reader.memo(name)) return std::move(memo->value);
  const storage::MemoRow fresh{name, to_hex(random_key())};
  database.write(std::array{storage::Change{fresh}});
  return fresh.value;
}

}  // namespace

int serve(const ServeFlags& flags) {
  const std::optional<int> inherited = inherit_listener(flags.data);
  const auto [host, port] = host_and_port(flags.listen);
  const std::optional<std::string> base_url = checked_base_url(flags.base_url);
  const std::optional<storage::BackupPlan> plan = backup_plan(flags);
  post::Settings mail = mail_settings(flags.mail);
  net::GateSettings door = gate_settings(flags);
  door.most_connections = room_for_connections();
  const MemoryGauge memory(flags.memory_limit > 0 ? std::optional(flags.memory_limit)
                                                  : std::nullopt);
  const auto sandbox = std::make_shared<Sandbox>([&] { return memory.spare_for_jobs(); });
  const auto has_room = [&](std::size_t bytes) {
    return memory.has_room(bytes + sandbox->resident_bytes());
  };
  door.has_memory = has_room;
  // Each would otherwise kill the server where a write should merely fail.
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));

  storage::Database database(flags.data);
  storage::Reader reader(storage::database_file(flags.data));
  mail.push_secret = push_secret_in(database, reader);
  // Connections die with the loop, and hand their tickets back to the gate as they go.
  net::Gate gate(std::move(door));
  const std::string build = build_id();
  take_stock_of_faults(flags.data, database, reader, gate, build);
  net::EventLoop loop;
  storage::GroupCommit committer(database,
                                 [&](Scheduler::Task task) { loop.post(std::move(task)); });
  Referee referee(catalogue(), reader, committer, loop);
  referee.library().set_limits({flags.campaign_storage, sandbox});

  const net::Endpoint endpoint = loop.listen(host, port, inherited);
  mail.base_url = base_url.value_or(url_of(endpoint) + "/");
  if (mail.sends() && !base_url)
    spdlog::warn("With no --base-url, links in mail will begin {}", mail.base_url);
  const auto carrier = post::make_curl_carrier(mail, loop);
  post::PostOffice post({&referee.mail_port(), &reader, &committer, &loop}, *carrier, mail);
  std::optional<storage::BackupSchedule> backups;
  if (plan) backups.emplace(*plan);
  const ControlSocket control(flags.data, referee, loop, mail.base_url);

  const std::string club = single_line(flags.club);
  net::Api api(referee, post, gate, net::Assets{client_files(), rulebook_files()},
               {SEALED_ORDERS_VERSION, endpoint.loopback && !base_url, base_url,
                !flags.passphrase.empty(), mail.sends(), mail.reads_replies(), mail.webhook_hosts,
                mail.push_hosts.empty() ? std::nullopt : std::optional(post::push_key_of(mail)),
                club.empty() ? std::nullopt : std::optional(club)});
  if (!flags.metrics_token.empty()) {
    api.add_metrics(flags.metrics_token, [&](const OnAnswer& reply) {
      measure({&referee, &reader, &committer, &loop, &gate, &post}, backups ? backups->newest() : 0,
              reply);
    });
  }
  start_afresh_on_a_fault(loop.listener());
  if (!inherited) fmt::print("listening on {}\n", url_of(endpoint));
  static_cast<void>(std::fflush(stdout));
  referee.resume_after_upgrade(build);

  bool short_of_memory = false;
  loop.run(api, [&] {
    const bool was_short = std::exchange(short_of_memory, !has_room(0));
    if (short_of_memory) referee.make_room();
    if (short_of_memory && !was_short)
      spdlog::warn("Memory is short, so new connections are refused for now.");
    post.tick();
    referee.sweep();
    gate.sweep();
  });
  stay_down_on_a_fault();
  loop.finish_background();
  referee.store_clock();
  spdlog::info("Stopped.");
  return 0;
}

}  // namespace sealed
