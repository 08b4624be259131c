#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <functional>

#include "cli/catalogue.hpp"
#include "cli/check.hpp"
#include "cli/check_mail.hpp"
#include "cli/hosting.hpp"
#include "cli/process.hpp"
#include "cli/serve.hpp"
#include "cli/simulate.hpp"
#include "cli/usage_error.hpp"
#include "cli/verify.hpp"
#include "library/sandbox.hpp"

namespace sealed {
namespace {

constexpr int failure_status = 1;
constexpr int usage_status = 2;

/// What to run once the whole command line has been read.
using Job = std::function<int()>;

template <class Flags>
std::pair<CLI::App*, Flags*> add_command(CLI::App& app, Job& job, const char* name,
                                         const char* help, int (*run)(const Flags&)) {
  const auto flags = std::make_shared<Flags>();
  CLI::App* command = app.add_subcommand(name, help);
  command->callback([&job, run, flags] { job = [run, flags] { return run(*flags); }; });
  return {command, flags.get()};
}

/// Lets --base-url be given as SEALED_ORDERS_BASE_URL, and so on.
void read_from_environment(CLI::App& command) {
  for (CLI::Option* option : command.get_options()) {
    if (option == command.get_help_ptr() || option->get_positional()) continue;
    std::string name = "SEALED_ORDERS_";
    for (const char c : option->get_single_name())
      name += c == '-' ? '_' : static_cast<char>(std::toupper(c));
    option->envname(name);
  }
}

void add_mail_flags(CLI::App& command, post::Settings& mail) {
  command.option_defaults()->group("Mail");
  command.add_option("--smtp-url", mail.smtp_url, "Send mail through this server")
      ->type_name("URL");
  command.add_option("--mail-from", mail.from, "The address that mail comes from")
      ->type_name("ADDRESS");
  command.add_option("--imap-url", mail.imap_url, "Read replies from this mailbox")
      ->type_name("URL");
  command.add_option("--imap-seconds", mail.poll_seconds, "How often to read it")
      ->check(CLI::Range(1, 3600).description(""))
      ->capture_default_str();
  command.add_option("--mail-user", mail.user, "The login for both, if not that address");
  command.add_option("--mail-password", mail.password,
                     "Its password; best given in the environment");
  const std::map<std::string, post::Tls> tls{{"auto", post::Tls::unless_loopback},
                                             {"always", post::Tls::always},
                                             {"never", post::Tls::never}};
  command
      .add_option_function<std::string>(
          "--mail-tls", [&mail, tls](const std::string& name) { mail.tls = tls.at(name); },
          "When STARTTLS is required; auto is everywhere but loopback")
      ->check(CLI::IsMember(tls));
  command.add_option("--mail-ca-file", mail.ca_file, "Certificates to trust for the mail servers")
      ->type_name("FILE");
  command
      .add_option("--mail-secret", mail.secret, "Take replies at POST /api/v1/mail from its bearer")
      ->type_name("SECRET");
  command
      .add_option("--webhook-hosts", mail.webhook_hosts,
                  "Where players' webhooks may point, or none")
      ->delimiter(',')
      ->type_name("HOST,")
      ->capture_default_str();
  command
      .add_option("--push-hosts", mail.push_hosts,
                  "The push services that browsers may name, or none")
      ->delimiter(',')
      ->type_name("HOST,")
      ->capture_default_str();
}

void add_backup_flags(CLI::App& command, ServeFlags& flags) {
  command.option_defaults()->group("Backups");
  command.add_option("--backup-every", flags.backup_every, "Such as 6h, or never")
      ->type_name("TIME")
      ->capture_default_str();
  command.add_option("--backup-keep", flags.backup_keep, "How many to keep")
      ->check(CLI::Range(1, 10'000).description(""))
      ->capture_default_str();
  command.add_option("--backup-dir", flags.backup_folder, "Where, if not in backups/ under --data")
      ->type_name("DIR");
}

void add_serve(CLI::App& app, Job& job) {
  auto [command, flags] = add_command(app, job, "serve", "Referee games", serve);
  // Hosting platforms say in this which port they send visitors to.
  if (const char* port = secure_getenv("PORT"); port != nullptr && *port != '\0')
    flags->listen = fmt::format("0.0.0.0:{}", port);
  command->add_option("--listen", flags->listen, "Where to listen; port 0 picks a free one")
      ->type_name("HOST:PORT")
      ->capture_default_str();
  command->add_option("--data", flags->data, "The folder of the database")
      ->type_name("DIR")
      ->capture_default_str();
  command->add_option("--base-url", flags->base_url, "The address that players open")
      ->type_name("URL");
  command
      ->add_option("--trusted-proxy", flags->proxies,
                   "Believe X-Forwarded-For from these addresses or ranges")
      ->delimiter(',')
      ->type_name("IP,");
  command->add_option("--passphrase", flags->passphrase,
                      "Ask for this before making a game or a campaign");
  command->add_option("--club", flags->club, "Turns the club's page on, under this name")
      ->type_name("NAME");
  command->add_option("--metrics-token", flags->metrics_token, "Serve /metrics to its bearer");
  command
      ->add_option("--memory-limit", flags->memory_limit,
                   "Such as 256MB; a container's own by default")
      ->transform(CLI::AsSizeValue(false).description(""))
      ->type_name("SIZE");
  command
      ->add_option("--campaign-storage", flags->campaign_storage,
                   "Room for uploaded campaigns; 1GB by default")
      ->transform(CLI::AsSizeValue(false).description(""))
      ->type_name("SIZE");
  command->add_flag("--no-rate-limits", flags->no_rate_limits,
                    "Lift the limits on each address, for tests");
  add_mail_flags(*command, flags->mail);
  add_backup_flags(*command, *flags);
  read_from_environment(*command);
}

void add_hosting(CLI::App& app, Job& job) {
  const auto add = [&](const char* name, const char* help, int (*run)(const HostFlags&)) {
    const auto added = add_command(app, job, name, help, run);
    added.first->add_option("--data", added.second->data, "The folder of the database")
        ->type_name("DIR")
        ->capture_default_str();
    read_from_environment(*added.first);
    return added;
  };
  const auto with_game = [](std::pair<CLI::App*, HostFlags*> added) {
    added.first->add_option("game", added.second->game, "Its id, from “list”")->required();
    return added;
  };
  for (const auto& [command, flags] :
       {add("backup", "Copy the database, even while games are running", back_up),
        add("restore", "Put a backup in place, with the server stopped", restore)}) {
    command->add_option("file", flags->file, "The backup")->required();
  }
  const auto [list, list_flags] = add("list", "List the games", list_games);
  list->add_flag("--json", list_flags->json, "Print JSON in place of the table");
  with_game(
      add("export", "Print a game's record, or what is public if it is not over", export_game));
  with_game(add("delete", "Delete a game for good", delete_game));
  with_game(
      add("resume", "Take up a game or a campaign that was set aside for a fault", resume_game));
  const auto [link, link_flags] =
      with_game(add("link", "Replace the link of a seat, and print the new one", reissue_link));
  link->add_option("side", link_flags->side, "Such as french")->required();
  link->add_option("--base-url", link_flags->base_url,
                   "The address that players open, if the server is stopped")
      ->type_name("URL");
  read_from_environment(*link);
  const auto [campaigns, campaigns_flags] =
      add("campaigns", "List the uploaded campaigns", list_campaigns);
  campaigns->add_flag("--json", campaigns_flags->json, "Print JSON in place of the table");
  const auto [campaign, campaign_flags] =
      add("campaign", "Say who may play an uploaded campaign, or delete it", set_listing);
  campaign->add_option("id", campaign_flags->game, "Its id, from “campaigns”")->required();
  campaign->add_option("listing", campaign_flags->listing, "What it is to be")
      ->required()
      ->check(CLI::IsMember({"private", "public", "front-page", "delete"}, CLI::ignore_case));
  add("health", "Exit 0 if the server is running and can store orders", check_health);
}

void add_simulate(CLI::App& app, Job& job) {
  auto [command, flags] =
      add_command(app, job, "simulate", "Play many games without people", simulate);
  command
      ->add_option("scenario", flags->scenario,
                   "The game, such as louisbourg, or a campaign’s FILE.json")
      ->required();
  command->add_option("--rules-version", flags->rules_version, "The newest by default");
  command->add_option("--games", flags->games, "How many")
      ->check(CLI::Range(1, 1'000'000))
      ->capture_default_str();
  command->add_option("--seed", flags->seed, "The same seed gives the same games");
  command
      ->add_option("--player", flags->players,
                   "Who plays a side; “computer” means normal, the default")
      ->type_name("SIDE=easy|normal|strong|random")
      ->allow_extra_args(false);
  command->add_option("--option", flags->options, "A game option")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  command->add_flag("--json", flags->json, "Print JSON in place of the table");
}

void add_check(CLI::App& app, Job& job) {
  auto [command, flags] =
      add_command(app, job, "check", "List what is wrong with a campaign’s file", check_campaign);
  command->add_option("file", flags->file, "The campaign")->required();
}

void add_check_mail(CLI::App& app, Job& job) {
  auto [command, flags] =
      add_command(app, job, "check-mail",
                  "Send one letter and read it back, to check the mail settings", check_mail);
  command->add_option("--wait", flags->wait_seconds, "Seconds to wait for it")
      ->check(CLI::Range(1, 3600).description(""))
      ->capture_default_str();
  add_mail_flags(*command, flags->mail);
  read_from_environment(*command);
}

void add_verify(CLI::App& app, Job& job) {
  auto [command, flags] = add_command(app, job, "verify", "Check a game's record offline", verify);
  command->add_option("record", flags->file, "The downloaded record")->required();
  // Given the optional itself, CLI11 would take an empty value for none.
  const auto add = [verify = command](const char* name, std::optional<std::string>& noted,
                                      const char* help) {
    verify
        ->add_option_function<std::string>(
            name, [&noted](const std::string& typed) { noted = typed; }, help)
        ->type_name("HEX");
  };
  add("--key", flags->key, "The key that the game showed from the start; no record passes without");
  add("--commitment", flags->commitment, "The commitment that it showed");
  add("--definition-hash", flags->definition_hash, "The hash that it showed of a campaign’s file");
}

int run(int argc, char** argv) {
  if (argc == 2 && argv[1] == Sandbox::flag) Sandbox::do_job(makers());
  CLI::App app("An online umpire for historical wargames.", "sealed-orders");
  app.set_version_flag("--version", SEALED_ORDERS_VERSION);
  app.require_subcommand(0, 1);
  Job job;
  add_serve(app, job);
  add_simulate(app, job);
  add_check(app, job);
  add_check_mail(app, job);
  add_verify(app, job);
  add_hosting(app, job);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : usage_status;
  }
  prepare_process();
  if (job) return job();
  fmt::print(stderr, "{}", app.help());
  return usage_status;
}

int complain(const std::exception& error, int status) {
  std::fputs("sealed-orders: ", stderr);
  std::fputs(error.what(), stderr);
  std::fputs("\n", stderr);
  return status;
}

}  // namespace
}  // namespace sealed

int main(int argc, char** argv) {
  try {
    return sealed::run(argc, argv);
  } catch (const sealed::UsageError& error) {
    return sealed::complain(error, sealed::usage_status);
  } catch (const std::exception& error) {
    return sealed::complain(error, sealed::failure_status);
  }
}
