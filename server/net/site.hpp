#pragma once

#include <cstddef>
#include <string_view>

#include "net/gate.hpp"
#include "net/http.hpp"

namespace sealed {
class Referee;
}

namespace sealed::net {

/// All that a connection knows of the server. It keeps the referee's headers away from the code
/// that includes Beast, which is slow to compile.
class Site {
 public:
  virtual ~Site() = default;
  virtual Referee& referee() const = 0;
  virtual Gate& gate() const = 0;
  /// The largest body for a request with these headers, or why no body is worth reading.
  virtual Result<std::size_t, Error> body_limit(Request& request) const = 0;
  /// Calls `respond` once, now or later.
  virtual void handle(Request request, const Respond& respond) const = 0;
};

inline constexpr std::string_view socket_path = "/api/v1/ws";

}  // namespace sealed::net
