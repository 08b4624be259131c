#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "net/http.hpp"
#include "protocol/requests.hpp"

// What the routes have in common in reading a request and answering it.

namespace sealed::net {

/// Empty if there is none.
std::string bearer_token(const Request& request);

/// Of the query. Empty if it is absent.
std::string parameter(const Request& request, std::string_view name);

/// `what` completes "must be".
Result<int, Error> number_in(const Request& request, std::string_view name, std::string_view what,
                             int if_absent = 0);

/// What the "*" of its route stands for.
inline std::string last_part(const Request& request) {
  return request.path.substr(request.path.rfind('/') + 1);
}

OnAnswer responding(const Respond& respond, int status = 200,
                    const std::optional<std::string>& id = {});

template <class Body, class Call, class Use>
void with_body(const Call& call, Use use) {
  const auto body = read_request<Body>(call.body.value());
  if (!body) return call.reply(body.error());
  use(*body);
}

}  // namespace sealed::net
