#include "cli/serve.hpp"

#include <fmt/core.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <boost/url/parse.hpp>
#include <csignal>
#include <cstdio>
#include <limits>

#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "cli/usage_error.hpp"
#include "net/event_loop.hpp"
#include "storage/group_commit.hpp"

namespace sealed {

EmbeddedFiles client_files();
EmbeddedFiles rulebook_files();

namespace {

std::pair<std::string, std::uint16_t> host_and_port(const std::string& listen) {
  const auto colon = listen.rfind(':');
  const auto port =
      colon == std::string::npos ? std::nullopt : to_integer(listen.substr(colon + 1));
  if (colon == 0 || !port || *port < 0 || *port > std::numeric_limits<std::uint16_t>::max()) {
    throw UsageError(
        fmt::format("--listen takes HOST:PORT, such as 127.0.0.1:8080, or 0.0.0.0:8080 for "
                    "every network. {} is not of that form.",
                    quoted_extract(listen)));
  }
  std::string host = listen.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  return {host, static_cast<std::uint16_t>(*port)};
}

/// With one slash at the end, so that a link is this and a fragment.
std::optional<std::string> checked_base_url(const std::string& text) {
  if (text.empty()) return std::nullopt;
  const auto url = boost::urls::parse_uri(text);
  using boost::urls::scheme;
  if (!url || (url->scheme_id() != scheme::http && url->scheme_id() != scheme::https) ||
      url->encoded_host().empty() || url->has_query() || url->has_fragment()) {
    throw UsageError(
        fmt::format("--base-url takes the address that players open, such as "
                    "https://games.example.org/. {} is not one.",
                    quoted_extract(text)));
  }
  return text.ends_with('/') ? text : text + "/";
}

void prepare_process() {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("sealed-orders"));
  spdlog::set_pattern("%Y-%m-%dT%H:%M:%SZ %l: %v", spdlog::pattern_time_type::utc);
  // The database holds every secret.
  umask(S_IRWXG | S_IRWXO);
  // Each would otherwise kill the server where a write should merely fail.
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

}  // namespace

int serve(const ServeFlags& flags) {
  const auto [host, port] = host_and_port(flags.listen);
  const std::optional<std::string> base_url = checked_base_url(flags.base_url);
  prepare_process();

  storage::Database database(flags.data);
  storage::Reader reader(storage::database_file(flags.data));
  // Connections die with the loop, and hand their tickets back to the gate as they go.
  net::Gate gate({.rate_limits = !flags.no_rate_limits, .base_url = flags.base_url});
  net::EventLoop loop;
  storage::GroupCommit committer(database,
                                 [&](Scheduler::Task task) { loop.post(std::move(task)); });
  Referee referee(catalogue(), reader, committer, loop);

  const net::Endpoint endpoint = loop.listen(host, port);
  const net::Api api(referee, gate, net::Assets{client_files(), rulebook_files()},
                     {SEALED_ORDERS_VERSION, endpoint.loopback && !base_url, base_url});
  const bool v6 = host.find(':') != std::string::npos;
  fmt::print("listening on http://{}:{}\n", v6 ? "[" + host + "]" : host, endpoint.port);
  static_cast<void>(std::fflush(stdout));

  loop.run(api, [&] {
    referee.hall().sweep();
    gate.sweep();
  });
  spdlog::info("Stopped.");
  return 0;
}

}  // namespace sealed
