#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "protocol/long_text.hpp"
#include "referee/game/access.hpp"

// HTTP as plain values, so that only the sessions need Beast.

namespace sealed::net {

struct Request {
  std::string method{};
  /// Decoded, with no query.
  std::string path{};
  std::map<std::string, std::string, std::less<>> query{};
  /// By lower-case name.
  std::map<std::string, std::string, std::less<>> headers{};
  std::string body{};
  Caller caller{};
  /// For an upload, its place among the few that are taken at once.
  std::shared_ptr<void> upload{};
  /// It is no GET, but it stores nothing, so its work can be dropped if its caller hangs up.
  bool only_reads = false;

  bool accepts_gzip() const;

  /// Empty if absent.
  std::string_view header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
  }
};

struct Response {
  int status = 200;
  std::string body{};
  std::string content_type = "application/json; charset=utf-8";
  std::vector<std::pair<std::string, std::string>> headers{{"Cache-Control", "no-store"}};
  /// In place of the body.
  std::shared_ptr<LongText> long_body{};
};

/// The time now, for the Date header.
std::string http_date();

using Respond = std::function<void(Response)>;

Response response_for(const Error& error, const std::optional<std::string>& id = {});
Response response_for(const LongAnswer& answer, bool accepts_gzip);

}  // namespace sealed::net
