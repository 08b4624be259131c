#pragma once

#include <functional>
#include <map>
#include <string>

#include "net/assets.hpp"
#include "net/gate.hpp"
#include "net/http.hpp"
#include "referee/referee.hpp"

namespace sealed::net {

/// What a client may want to know of the server itself.
struct ServerInfo {
  std::string version;
  /// It listens on loopback and has no base URL, so its links work on this machine alone.
  bool local_only = false;
  std::optional<std::string> base_url{};
};
BOOST_DESCRIBE_STRUCT(ServerInfo, (), (version, local_only, base_url))

/// The HTTP routes.
class Api {
 public:
  Api(Referee& referee, Gate& gate, Assets assets, const ServerInfo& server);

  Referee& referee() const { return *referee_; }
  Gate& gate() const { return *gate_; }

  /// Calls `respond` once, now or later.
  void handle(const Request& request, const Respond& respond) const;

 private:
  struct Call {
    const Request* request;
    /// The body of a POST or PUT, or else an empty object.
    Json body;
    Reply reply;
  };
  using Handler = std::function<void(const Call&)>;
  using SeatHandler = std::function<void(const Access&, const Call&)>;

  struct Route {
    Handler handler;
    int status = 200;
  };

  void add_public_routes(const ServerInfo& server);
  void add_seat_routes();
  void route(const std::string& method, const std::string& path, Handler handler, int status = 200);
  void seat_route(const std::string& method, const std::string& path, SeatHandler handler);
  template <class Body>
  void seat_route(const std::string& method, const std::string& path,
                  void (Referee::*call)(const Access&, const Body&, const Reply&));
  void dispatch(const Route& route, const Request& request, const Respond& respond) const;

  Referee* referee_;
  Gate* gate_;
  Assets assets_;
  /// By path, and then by method.
  std::map<std::string, std::map<std::string, Route>, std::less<>> routes_;
};

inline constexpr std::string_view socket_path = "/api/v1/ws";

}  // namespace sealed::net
