#pragma once

#include <string>

// The commands for looking after a data folder. All but `restore` work while the server runs.

namespace sealed {

struct HostFlags {
  std::string data = "data";
  std::string file;
  /// Or a campaign.
  std::string game;
  std::string listing;
  std::string side;
  std::string base_url;
  bool json = false;
};

int back_up(const HostFlags& flags);
int restore(const HostFlags& flags);
int list_games(const HostFlags& flags);
/// Prints the record of a finished game, or what a spectator would see of any other.
int export_game(const HostFlags& flags);
int delete_game(const HostFlags& flags);
int resume_game(const HostFlags& flags);
int reissue_link(const HostFlags& flags);
int list_campaigns(const HostFlags& flags);
int set_listing(const HostFlags& flags);
int check_health(const HostFlags& flags);

}  // namespace sealed
