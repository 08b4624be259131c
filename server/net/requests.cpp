#include "net/requests.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace sealed::net {

std::string bearer_token(const Request& request) {
  constexpr std::string_view scheme = "bearer ";
  const std::string_view header = request.header("authorization");
  if (fold(header.substr(0, scheme.size())) != scheme) return {};
  return single_line(header.substr(scheme.size()));
}

std::string parameter(const Request& request, std::string_view name) {
  const auto found = request.query.find(name);
  return found == request.query.end() ? "" : found->second;
}

Result<int, Error> number_in(const Request& request, std::string_view name, std::string_view what,
                             int if_absent) {
  const std::string text = parameter(request, name);
  const std::optional<int> number = text.empty() ? if_absent : to_integer(text);
  if (number && *number >= 0) return *number;
  return Error{ErrorCode::bad_request,
               fmt::format("“{}” must be {}, not {}.", name, what, quoted_extract(text))};
}

OnAnswer responding(const Respond& respond, int status, const std::optional<std::string>& id) {
  return [respond, status, id](const Answer& answer) {
    respond(answer ? Response{status, answer->text} : response_for(answer.error(), id));
  };
}

}  // namespace sealed::net
