#include "post/carrying/smtp_reply.hpp"

#include <algorithm>
#include <initializer_list>

#include "base/text.hpp"

namespace sealed::post {
namespace {

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(
      parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

bool is_private(std::string_view word) { return has_any(word, {"@", "SOKEY", "#/"}); }

/// Such as "5.1.1" (RFC 3463), which follows the three digits if it is there at all.
std::string_view status_code_of(std::string_view text) {
  constexpr std::size_t start = 4;
  if (text.size() <= start) return "";
  return text.substr(start, text.find_first_not_of("0123456789.", start) - start);
}

bool blames_the_address(std::string_view text) {
  // An address may have any words in it.
  const std::string words = fold(fit_for_the_log(text, {}));
  const std::string_view code = status_code_of(text);
  // Microsoft gives 5.2.2 when the sender's own mailbox is full, and 5.1.90 for its daily limit.
  const bool ours = is_one_of(code, {"5.1.7", "5.1.8", "5.1.90"}) ||
                    has_any(words, {"sender address", "sender verify", "submission"});
  if (!text.starts_with('5') || ours) return false;
  return code.starts_with("5.1.") || code == "5.2.2" ||
         has_any(words, {"no such user", "no such recipient", "no such mailbox", "user unknown",
                         "unknown user", "user not found", "unknown recipient", "recipient unknown",
                         "recipient not found", "invalid recipient", "mailbox not found",
                         "user does not exist", "mailbox does not exist"});
}

}  // namespace

Delivery delivery_for(const SmtpReply& reply) {
  if (!reply.knew_recipient) return Delivery::down;
  return blames_the_address(reply.text) ? Delivery::refused : Delivery::deferred;
}

std::string fit_for_the_log(std::string_view text, const std::vector<std::string>& secrets) {
  constexpr std::size_t longest = 400;
  std::string line = single_line(text);
  for (const std::string& secret : secrets) {
    if (!secret.empty()) line = replaced(std::move(line), secret, "@");
  }
  std::string fit;
  for (const std::string_view word : split(line, " ")) {
    if (fit.size() + word.size() > longest) break;
    fit.append(fit.empty() ? "" : " ").append(is_private(word) ? "[hidden]" : word);
  }
  return fit;
}

}  // namespace sealed::post
