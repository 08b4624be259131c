#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <thread>

#include "referee/referee.hpp"

// Only one process may write to a database, so a host's command that changes a game is handed to
// the running server, through a local socket that only root and the database's owner may use.

namespace sealed {

enum class Chore : std::uint8_t { health, erase, link, resume, list_campaign };
BOOST_DESCRIBE_ENUM(Chore, health, erase, link, resume, list_campaign)

struct ChoreRequest {
  Chore chore = Chore::health;
  /// Or a campaign.
  std::string game{};
  std::string side{};
  std::optional<Listing> listing{};
};
BOOST_DESCRIBE_STRUCT(ChoreRequest, (), (chore, game, side, listing))

struct ChoreResult {
  bool done = false;
  /// For the host to read.
  std::string words;
};
BOOST_DESCRIBE_STRUCT(ChoreResult, (), (done, words))

std::string no_game_called(const std::string& id);

void do_chore(Referee& referee, const ChoreRequest& request, const std::string& base_url,
              const std::function<void(ChoreResult)>& done);

/// The server's end. It must hold the folder's lock.
class ControlSocket {
 public:
  ControlSocket(const std::filesystem::path& folder, Referee& referee, Scheduler& scheduler,
                std::string base_url);
  ControlSocket(const ControlSocket&) = delete;
  ControlSocket& operator=(const ControlSocket&) = delete;
  ~ControlSocket();

 private:
  void attend(const std::stop_token& stop) const;

  std::filesystem::path folder_;
  Referee* referee_;
  Scheduler* scheduler_;
  std::string base_url_;
  int listener_;
  std::jthread thread_;
};

/// Empty if no server is running on that folder.
std::optional<ChoreResult> ask_server(const std::filesystem::path& folder,
                                      const ChoreRequest& request);

}  // namespace sealed
