#include "post/basics/address.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace sealed::post {
namespace {

constexpr std::size_t longest_address = 254;

/// Pieces between full stops, each of letters, digits and the given marks.
bool is_dotted(std::string_view text, std::string_view marks) {
  const auto allowed = [&](unsigned char c) {
    return std::isalnum(c) != 0 || marks.find(static_cast<char>(c)) != std::string_view::npos;
  };
  return std::ranges::all_of(split(text, "."), [&](std::string_view piece) {
    return !piece.empty() && std::ranges::all_of(piece, allowed);
  });
}

}  // namespace

Result<std::string, Error> read_address(std::string_view typed) {
  std::string address = single_line(typed);
  if (const auto open = address.find('<'); open != std::string::npos && address.ends_with('>') &&
                                           std::ranges::count(address, '@') == 1) {
    address = single_line(address.substr(open + 1, address.size() - open - 2));
  }
  if (fold(address).starts_with("mailto:")) address.erase(0, address.find(':') + 1);
  if (address.ends_with('.')) address.pop_back();
  const std::vector<std::string_view> parts = split(address, "@");
  if (parts.size() == 2 && address.size() <= longest_address &&
      is_dotted(parts[0], "#$&'*+-/=?^_`{|}~") && is_dotted(parts[1], "-")) {
    return fmt::format("{}@{}", parts[0], fold(parts[1]));
  }
  return Error{ErrorCode::bad_request,
               fmt::format("{} is not a mail address. Give one address, such as anne@example.org, "
                           "with no accented letters.",
                           quoted_extract(typed))};
}

std::string inbox_of(std::string_view address) {
  const auto at = address.find('@');
  std::string name = fold(address.substr(0, std::min(at, address.find('+'))));
  std::erase(name, '.');
  return name + fold(address.substr(at));
}

}  // namespace sealed::post
