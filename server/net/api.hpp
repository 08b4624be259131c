#pragma once

#include <functional>
#include <map>
#include <string>

#include "net/assets.hpp"
#include "net/scenario_pages.hpp"
#include "net/site.hpp"
#include "post/post_office.hpp"
#include "referee/referee.hpp"

namespace sealed::net {

/// What a client may want to know of the server itself.
struct ServerInfo {
  std::string version;
  /// It listens on loopback and has no base URL, so its links work on this machine alone.
  bool local_only = false;
  std::optional<std::string> base_url{};
  /// Making a game takes one.
  bool passphrase = false;
  /// It sends mail, and it reads the replies.
  bool mail = false;
  bool mail_replies = false;
  std::vector<std::string> webhook_hosts{};
  /// What a browser subscribes to Web Push with, unless that is turned off.
  std::optional<std::string> push_key{};
  /// The name of its club, if it has a page for one.
  std::optional<std::string> club{};
};
BOOST_DESCRIBE_STRUCT(ServerInfo, (),
                      (version, local_only, base_url, passphrase, mail, mail_replies, webhook_hosts,
                       push_key, club))

/// The HTTP routes.
class Api final : public Site {
 public:
  Api(Referee& referee, post::PostOffice& post, Gate& gate, Assets assets,
      const ServerInfo& server);

  /// Serves /metrics to whoever bears the token. `measure` answers with the text.
  void add_metrics(const std::string& token, std::function<void(const OnAnswer&)> measure);

  Referee& referee() const override { return *referee_; }
  Gate& gate() const override { return *gate_; }
  Result<std::size_t, Error> body_limit(Request& request) const override;
  void handle(Request request, const Respond& respond) const override;

 private:
  struct Call {
    Request* request;
    /// What its bearer token opens.
    Result<Access, Error> access;
    Respond respond;
    /// The same, on a route for a player's device.
    std::optional<DeviceAccess> device{};
    /// These two are filled in for a route that takes JSON. A GET has an empty object.
    std::optional<Json> body{};
    OnAnswer reply{};

    OnLongAnswer long_reply() const;
  };
  using Handler = std::function<void(const Call&)>;
  using SeatHandler = std::function<void(const Access&, const Call&)>;
  struct Route {
    std::function<void(Call&)> handle;
    /// It costs no more than a refusal would, so no limit applies.
    bool free = false;
    bool needs_a_device = false;
  };

  void add_public_routes(const ServerInfo& server);
  // These are in campaign_routes.cpp.
  void add_scenario_routes();
  void add_campaign_routes();
  void add_workshop_routes();
  static bool takes_a_file(std::string_view path);
  Result<std::size_t, Error> admit_file(Request& request) const;
  // These are in home_routes.cpp.
  void add_player_routes(const ServerInfo& server);
  void add_home_routes();
  void add_draft_routes();
  void add_players_notice_routes();
  void add_club_routes(const ServerInfo& server);
  void device_route(const std::string& method, const std::string& path,
                    std::function<void(const DeviceAccess&, const Call&)> handler);
  void add_seat_routes();
  void add_umpire_and_team_routes();
  void add_thinking_routes();
  void add_mail_routes();
  /// Charges for a new game, and calls `make` with a reply that refunds it if it is refused.
  void make_game(const Call& call, const std::function<void(const OnAnswer&)>& make) const;
  void follow(const Route& route, Request& request, const Respond& respond) const;
  /// For a route that takes JSON and gives it.
  void route(const std::string& method, const std::string& path, Handler handler, int status = 200);
  void seat_route(const std::string& method, const std::string& path, SeatHandler handler);
  template <class Body>
  void seat_route(const std::string& method, const std::string& path,
                  void (Referee::*call)(const Access&, const Body&, const OnAnswer&));

  Referee* referee_;
  post::PostOffice* post_;
  Gate* gate_;
  Assets assets_;
  ScenarioPages scenarios_;
  /// By path, and then by method. A path that ends in "*" stands for any last part.
  std::map<std::string, std::map<std::string, Route>, std::less<>> routes_;
};

}  // namespace sealed::net
