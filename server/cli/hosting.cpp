#include "cli/hosting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "cli/control.hpp"
#include "cli/settings.hpp"
#include "referee/play/quarantine.hpp"
#include "referee/play/views.hpp"
#include "storage/backup.hpp"
#include "storage/database.hpp"
#include "storage/snapshot.hpp"

namespace sealed {
namespace {

struct ListedGame {
  static constexpr bool sparse = true;
  std::string game;
  std::string scenario;
  int rules_version = 0;
  Status status = Status::inviting;
  /// When it last changed.
  std::string at;
  std::map<std::string, std::string> players{};
  /// Why it is set aside, if it is.
  std::optional<std::string> fault{};
};
BOOST_DESCRIBE_STRUCT(ListedGame, (), (game, scenario, rules_version, status, at, players, fault))

struct ListedCampaign {
  std::string campaign;
  std::string title;
  std::string_view listing;
  std::int64_t bytes = 0;
  int games = 0;
  /// When it was uploaded.
  std::string at;
  bool set_aside = false;
};
BOOST_DESCRIBE_STRUCT(ListedCampaign, (), (campaign, title, listing, bytes, games, at, set_aside))

/// The host's word for each. It is told "delete", and shown "deleted".
constexpr std::array<std::pair<Listing, std::string_view>, 4> listings{
    {{Listing::front_page, "front-page"},
     {Listing::open, "public"},
     {Listing::keyed, "private"},
     {Listing::deleted, "deleted"}}};

std::filesystem::path existing_database(const HostFlags& flags) {
  std::filesystem::path file = storage::database_file(flags.data);
  storage::require_database(file);
  return file;
}

ListedGame listed(storage::Reader& reader, const storage::ProgressRow& progress) {
  const auto row = reader.row_of<storage::GameRow>(progress.game).value();
  const auto ruleset = ruleset_for(reader, catalogue(), row);
  ListedGame game{row.game, row.scenario, row.rules_version, progress.status,
                  timestamp(Time(std::chrono::seconds(progress.updated_at)))};
  for (const Seat& seat : reader.seats_in(row.game)) {
    if (seat.role != Role::commander) continue;
    const Side side = side_of(seat).value();
    game.players[ruleset ? (*ruleset)->info().sides[side].id : std::to_string(column_for(side))] =
        seat.name;
  }
  if (game.status == Status::suspended) game.fault = Books::load(progress.books).set_aside_for;
  return game;
}

/// A referee for one chore, when no server is running.
class StandIn final : public Scheduler, public storage::Committer {
 public:
  explicit StandIn(const std::filesystem::path& folder)
      : database_(folder), reader_(storage::database_file(folder)) {}

  ChoreResult run(const ChoreRequest& request, const std::string& base_url) {
    Referee referee(catalogue(), reader_, *this, *this);
    ChoreResult result;
    do_chore(referee, request, base_url, [&](ChoreResult given) { result = std::move(given); });
    for (; !tasks_.empty(); tasks_.pop_front()) tasks_.front()();
    return result;
  }

  Time now() const override {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  }
  void post(Task task) override { tasks_.push_back(std::move(task)); }
  /// The computer's turns are left for the server.
  bool background(const Asker& asker, Task work) override {
    if (asker.party == GameCache::replaying) post(std::move(work));
    return asker.party == GameCache::replaying;
  }
  bool healthy() const override { return true; }
  void commit(storage::Change change, Done done) override {
    database_.write({&change, 1});
    post([done = std::move(done)] { done(true); });
  }

 private:
  storage::Database database_;
  storage::Reader reader_;
  std::deque<Task> tasks_;
};

int report(const ChoreResult& result) {
  if (!result.done) throw std::runtime_error(result.words);
  fmt::print("{}\n", result.words);
  return 0;
}

int run_chore(const HostFlags& flags, Chore chore, std::optional<Listing> listing = {}) {
  existing_database(flags);
  const ChoreRequest request{chore, fold(single_line(flags.game)), flags.side, listing};
  if (const auto result = ask_server(flags.data, request)) return report(*result);
  return report(
      StandIn(flags.data)
          .run(request,
               checked_base_url(flags.base_url).value_or("http://" + ServeFlags().listen + "/")));
}

}  // namespace

int back_up(const HostFlags& flags) {
  storage::back_up(storage::database_file(flags.data), flags.file);
  fmt::print("Backed up to {}. It holds the secrets of every game, so keep it private.\n",
             flags.file);
  return 0;
}

int restore(const HostFlags& flags) {
  try {
    const auto [kept, unread] = storage::restore(flags.file, flags.data);
    fmt::print(
        "Restored {}.{}\n", flags.file,
        kept ? fmt::format(" The database that it replaces is kept as {}.", kept->string()) : "");
    if (unread)
      fmt::print(
          "That one could not be read, so any link or device that was revoked since the backup "
          "works again. Ask your players to revoke them once more. {}\n",
          *unread);
    return 0;
  } catch (const storage::FolderInUse&) {
    throw std::runtime_error(
        fmt::format("A server is running on {}. Stop it before you restore.", flags.data));
  }
}

int list_games(const HostFlags& flags) {
  storage::Snapshot snapshot(existing_database(flags));
  storage::Reader& reader = snapshot.reader();
  std::vector<ListedGame> games;
  for (const storage::ProgressRow& progress : reader.every_game())
    games.push_back(listed(reader, progress));
  if (flags.json) {
    fmt::print("{}\n", to_json(games));
    return 0;
  }
  constexpr const char* columns = "{:16}  {:12}  {:9}  {:20}  {}\n";
  fmt::print(columns, "game", "scenario", "status", "last change", "players");
  for (const ListedGame& game : games) {
    std::vector<std::string> players;
    players.reserve(game.players.size());
    for (const auto& [side, name] : game.players)
      players.push_back(fmt::format("{}: {}", side, name));
    if (game.fault) players.push_back("set aside for " + *game.fault);
    fmt::print(columns, game.game, game.scenario, name_of(game.status), game.at,
               fmt::join(players, "; "));
  }
  return 0;
}

int export_game(const HostFlags& flags) {
  storage::Snapshot snapshot(existing_database(flags));
  storage::Reader& reader = snapshot.reader();
  auto game = load_game(reader, catalogue(), fold(single_line(flags.game)));
  if (!game) throw std::runtime_error(no_game_called(flags.game));
  game->match = open_match(reader, *game);
  if (game->status() == Status::over) {
    fmt::print("{}\n", to_json(record_of(reader, *game)));
  } else {
    fmt::print(stderr, "The game is not over, so this is only what a spectator sees.\n");
    fmt::print("{}\n", with_log(to_json(view_for(*game, std::nullopt, {})),
                                read_log(reader, *game, Viewer::spectator, 0)));
  }
  return 0;
}

int delete_game(const HostFlags& flags) { return run_chore(flags, Chore::erase); }
int resume_game(const HostFlags& flags) { return run_chore(flags, Chore::resume); }
int reissue_link(const HostFlags& flags) { return run_chore(flags, Chore::link); }

int list_campaigns(const HostFlags& flags) {
  storage::Snapshot snapshot(existing_database(flags));
  const FaultBook faults = FaultBook::read(snapshot.reader());
  std::vector<ListedCampaign> campaigns;
  for (const auto& [listing, word] : listings) {
    for (const storage::CampaignRow& row : snapshot.reader().campaigns(listing)) {
      campaigns.push_back(
          {row.campaign, row.title, word, row.bytes, snapshot.reader().games_of(row.campaign),
           timestamp(Time(std::chrono::seconds(row.created_at))), faults.bars(row.campaign)});
    }
  }
  if (flags.json) {
    fmt::print("{}\n", to_json(campaigns));
    return 0;
  }
  constexpr const char* columns = "{:22}  {:10}  {:>6}  {:>5}  {:20}  {}\n";
  fmt::print(columns, "campaign", "listing", "KiB", "games", "uploaded", "title");
  for (const ListedCampaign& each : campaigns)
    fmt::print(columns, each.campaign, each.listing, each.bytes / 1024 + 1, each.games, each.at,
               each.title + (each.set_aside ? " (set aside)" : ""));
  return 0;
}

int set_listing(const HostFlags& flags) {
  const auto is_meant = [&](const auto& each) {
    return each.second.starts_with(fold(flags.listing));
  };
  return run_chore(flags, Chore::list_campaign, std::ranges::find_if(listings, is_meant)->first);
}

int check_health(const HostFlags& flags) {
  existing_database(flags);
  return report(
      ask_server(flags.data, {Chore::health})
          .value_or(ChoreResult{false, fmt::format("No server is running on {}.", flags.data)}));
}

}  // namespace sealed
