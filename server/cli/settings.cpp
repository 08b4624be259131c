#include "cli/settings.hpp"

#include <fmt/core.h>

#include <boost/url/parse.hpp>
#include <limits>

#include "base/duration.hpp"
#include "base/text.hpp"
#include "cli/usage_error.hpp"
#include "post/basics/address.hpp"
#include "post/basics/url.hpp"
#include "storage/folder.hpp"

namespace sealed {
namespace {

/// The URL is not quoted back, since it may have a password in it.
void check_mail_server(const std::string& text, const std::string& scheme) {
  const auto url = post::Url::read(text);
  if (text.empty() || (url && (url->scheme == scheme || url->scheme == scheme + "s"))) return;
  throw UsageError(
      fmt::format("--{0}-url takes a URL such as {0}s://mail.example.org. Give the login as "
                  "--mail-user and --mail-password.",
                  scheme));
}

void tidy_hosts(std::vector<std::string>& hosts, std::string_view flag, std::string_view example) {
  for (std::string& host : hosts) {
    host = fold(single_line(host));
    if (host.find('/') != std::string::npos)
      throw UsageError(
          fmt::format("{} takes names such as {}, not {}.", flag, example, quoted_extract(host)));
  }
  std::erase_if(hosts, [](const std::string& host) { return host.empty() || host == "none"; });
}

}  // namespace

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

net::GateSettings gate_settings(const ServeFlags& flags) {
  net::GateSettings settings{.rate_limits = !flags.no_rate_limits,
                             .base_url = flags.base_url,
                             .passphrase = flags.passphrase};
  for (const std::string& text : flags.proxies) {
    const auto network = net::Network::read(single_line(text));
    if (!network) {
      throw UsageError(
          fmt::format("--trusted-proxy takes an IP address or a range, such as 127.0.0.1 or "
                      "172.16.0.0/12. {} is neither.",
                      quoted_extract(text)));
    }
    settings.proxies.push_back(*network);
  }
  return settings;
}

post::Settings mail_settings(post::Settings given) {
  check_mail_server(given.smtp_url, "smtp");
  check_mail_server(given.imap_url, "imap");
  if (given.smtp_url.empty() != given.from.empty())
    throw UsageError("Sending mail takes both --smtp-url and --mail-from.");
  if (given.reads_replies() && !given.sends())
    throw UsageError(
        "Replies can be read only if mail is sent. Give --smtp-url and --mail-from too.");
  if (!given.ca_file.empty() && !std::filesystem::is_regular_file(given.ca_file))
    throw UsageError(fmt::format("--mail-ca-file: there is no file {}.", given.ca_file));
  if (given.sends()) {
    const auto from = post::read_address(given.from);
    if (!from) throw UsageError("--mail-from: " + from.error().message);
    given.from = *from;
  }
  tidy_hosts(given.webhook_hosts, "--webhook-hosts", "discord.com");
  tidy_hosts(given.push_hosts, "--push-hosts", "fcm.googleapis.com");
  return given;
}

std::optional<storage::BackupPlan> backup_plan(const ServeFlags& flags) {
  if (fold(flags.backup_every) == "never") return std::nullopt;
  const auto every = read_duration(flags.backup_every);
  if (!every || every->count() == 0) {
    throw UsageError(
        fmt::format("--backup-every takes a time such as 6h or 1d, or never. {} is neither.",
                    quoted_extract(flags.backup_every)));
  }
  return storage::BackupPlan{storage::database_file(flags.data),
                             flags.backup_folder.empty()
                                 ? storage::backups_folder(flags.data)
                                 : std::filesystem::path(flags.backup_folder),
                             *every, flags.backup_keep};
}

}  // namespace sealed
