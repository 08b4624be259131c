#include "mail/webhook.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "mail/url.hpp"
#include "protocol/limits.hpp"

namespace sealed::mail {
namespace {

struct Mentions {
  std::vector<std::string> parse;
};
BOOST_DESCRIBE_STRUCT(Mentions, (), (parse))

struct ChatMessage {
  /// Discord reads these two.
  std::string content;
  Mentions allowed_mentions;
  /// Slack reads these two.
  std::string text;
  bool mrkdwn = false;
};
BOOST_DESCRIBE_STRUCT(ChatMessage, (), (content, allowed_mentions, text, mrkdwn))

/// A zero-width space breaks up "@everyone", "<!channel>" and anything that would become a link.
std::string disarmed(std::string name) {
  for (const std::string_view mark : {"@", "<", ":", "."})
    name = replaced(std::move(name), mark, fmt::format("{}\u200B", mark));
  return name;
}

std::string for_discord(std::string text) {
  for (const std::string_view mark : {"\\", "*", "_", "~", "`", "|", "[", "]", "<", ">", "#"})
    text = replaced(std::move(text), mark, fmt::format("\\{}", mark));
  return text;
}

std::string for_slack(std::string text) {
  return replaced(replaced(replaced(std::move(text), "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

}  // namespace

MaybeError check_webhook(const std::string& url, const std::vector<std::string>& allowed) {
  if (allowed.empty()) return Error{ErrorCode::forbidden, "The host has turned webhooks off."};
  const auto parts = url.size() > limits::long_text_characters || url != single_line(url)
                         ? std::nullopt
                         : Url::read(url);
  if (!parts || parts->has_login ||
      !(parts->scheme == "https" || (parts->scheme == "http" && parts->is_loopback()))) {
    return Error{ErrorCode::bad_request,
                 "That is not a webhook. Paste the whole URL, which begins with https://."};
  }
  const std::string host = parts->port.empty() ? parts->host : parts->host + ":" + parts->port;
  if (std::ranges::find(allowed, host) != allowed.end()) return std::nullopt;
  return Error{ErrorCode::forbidden,
               fmt::format("This server calls webhooks only at {}, not at {}.",
                           list_in_words(allowed, "or"), quoted_extract(host))};
}

std::string webhook_message(const std::string& title, const std::string& name, Occasion occasion) {
  const std::string text = fmt::format("{}: it is {}your turn, {}.", title,
                                       occasion == Occasion::turn ? "" : "still ", disarmed(name));
  return to_json(ChatMessage{for_discord(text), {}, for_slack(text)});
}

}  // namespace sealed::mail
