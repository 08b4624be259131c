#include "net/target.hpp"

#include <fmt/core.h>

#include <boost/url/parse.hpp>
#include <boost/url/rfc/pchars.hpp>

namespace sealed::net {
namespace {

std::string with_strays_escaped(std::string_view query) {
  std::string escaped;
  for (std::size_t at = 0; at < query.size(); ++at) {
    const char c = query[at];
    const bool allowed =
        c == '%' ? at + 2 < query.size() && boost::urls::make_pct_string_view(query.substr(at, 3))
                 : boost::urls::pchars(static_cast<unsigned char>(c)) || c == '/' || c == '?';
    escaped += allowed ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return escaped;
}

}  // namespace

std::optional<Request> request_for(std::string_view target) {
  const std::string_view path = target.substr(0, target.find('?'));
  const std::string escaped = std::string(path) + with_strays_escaped(target.substr(path.size()));
  const auto url = boost::urls::parse_origin_form(escaped);
  if (!url) return std::nullopt;
  Request request{.path = url->path()};
  for (const auto& parameter : url->params()) request.query[parameter.key] = parameter.value;
  return request;
}

}  // namespace sealed::net
