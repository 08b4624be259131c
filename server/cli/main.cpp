#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <functional>

#include "cli/serve.hpp"
#include "cli/simulate.hpp"
#include "cli/usage_error.hpp"
#include "cli/verify.hpp"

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
    if (option == command.get_help_ptr()) continue;
    std::string name = "SEALED_ORDERS_";
    for (const char c : option->get_single_name())
      name += c == '-' ? '_' : static_cast<char>(std::toupper(c));
    option->envname(name);
  }
}

void add_serve(CLI::App& app, Job& job) {
  auto [command, flags] = add_command(app, job, "serve", "Referee games", serve);
  command->add_option("--listen", flags->listen, "Where to listen; port 0 picks a free one")
      ->type_name("HOST:PORT")
      ->capture_default_str();
  command->add_option("--data", flags->data, "The folder of the database")
      ->type_name("DIR")
      ->capture_default_str();
  command->add_option("--base-url", flags->base_url, "The address that players open")
      ->type_name("URL");
  command->add_flag("--no-rate-limits", flags->no_rate_limits,
                    "Lift the limits on each address, for tests");
  read_from_environment(*command);
}

void add_simulate(CLI::App& app, Job& job) {
  auto [command, flags] =
      add_command(app, job, "simulate", "Play many games without people", simulate);
  command->add_option("scenario", flags->scenario, "The game, such as louisbourg")->required();
  command->add_option("--games", flags->games, "How many")
      ->check(CLI::Range(1, 1'000'000))
      ->capture_default_str();
  command->add_option("--seed", flags->seed, "The same seed gives the same games");
  command->add_option("--player", flags->players, "Who plays a side; the computer by default")
      ->type_name("SIDE=computer|random")
      ->allow_extra_args(false);
  command->add_option("--option", flags->options, "A game option")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  command->add_flag("--json", flags->json, "Print JSON in place of the table");
}

void add_verify(CLI::App& app, Job& job) {
  auto [command, flags] = add_command(app, job, "verify", "Check a game's record offline", verify);
  command->add_option("record", flags->file, "The downloaded record")->required();
  command->add_option("--key", flags->key, "The key that the game showed from the start");
  command->add_option("--commitment", flags->commitment, "The commitment that it showed");
}

int run(int argc, char** argv) {
  CLI::App app("An online umpire for historical wargames.", "sealed-orders");
  app.set_version_flag("--version", SEALED_ORDERS_VERSION);
  app.require_subcommand(0, 1);
  Job job;
  add_serve(app, job);
  add_simulate(app, job);
  add_verify(app, job);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : usage_status;
  }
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
