#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "post/carrying/carrier.hpp"

namespace sealed::post {

/// How an SMTP server turned a letter away.
struct SmtpReply {
  /// The server had been told whom the letter was for.
  bool knew_recipient = false;
  /// Such as "550 5.1.1 No such user". It is empty if the server hung up or fell silent.
  std::string text{};
};

/// Whatever comes after the recipient is named is held against that letter alone, since a player
/// can choose an address that draws any answer at all. The address is blamed only if the answer
/// plainly blames it: a quota comes with the same three digits.
Delivery delivery_for(const SmtpReply& reply);

/// The server's words without addresses, keys, links to a seat or any of `secrets`.
std::string fit_for_the_log(std::string_view text, const std::vector<std::string>& secrets);

}  // namespace sealed::post
