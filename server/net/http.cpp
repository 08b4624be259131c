#include "net/http.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "base/text.hpp"

namespace sealed::net {

bool Request::accepts_gzip() const {
  const std::string offers = replaced(fold(header("accept-encoding")), " ", "");
  return std::ranges::any_of(split(offers, ","), [](std::string_view offer) {
    constexpr std::string_view weighted = "gzip;q=";
    return offer == "gzip" ||
           (offer.starts_with(weighted) &&
            offer.find_first_not_of("0.", weighted.size()) != std::string_view::npos);
  });
}

std::string http_date() {
  return fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr)));
}

Response response_for(const Error& error, const std::optional<std::string>& id) {
  Response response{http_status(error.code), error_json(error, id)};
  if (error.code == ErrorCode::unauthorized)
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (error.will_pass())
    response.headers.emplace_back("Retry-After", std::to_string(error.wait.count()));
  return response;
}

Response response_for(const LongAnswer& answer, bool accepts_gzip) {
  if (!answer) return response_for(answer.error());
  const auto packed = (*answer)->gzipped();
  if (!packed || !accepts_gzip) return {.long_body = *answer};
  Response response{.body = std::string(*packed)};
  response.headers.emplace_back("Content-Encoding", "gzip");
  return response;
}

}  // namespace sealed::net
