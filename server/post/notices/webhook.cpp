#include "post/notices/webhook.hpp"

#include <fmt/core.h>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "post/basics/url.hpp"
#include "protocol/limits.hpp"

namespace sealed::post {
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
  const auto parts = Url::to_call(url, limits::long_text_characters);
  if (!parts) {
    return Error{ErrorCode::bad_request,
                 "That is not a webhook. Paste the whole URL, which begins with https://."};
  }
  if (parts->is_among(allowed)) return std::nullopt;
  return Error{ErrorCode::forbidden,
               fmt::format("This server calls webhooks only at {}, not at {}.",
                           list_in_words(allowed, "or"), quoted_extract(parts->authority()))};
}

Post webhook_message(HomeGame game, const std::string& name, Occasion occasion,
                     const std::optional<std::string>& time_zone, const std::string& base_url) {
  for (std::string& opponent : game.opponents) opponent = disarmed(opponent);
  const Notice notice = notice_of(game, occasion, time_zone, base_url, disarmed(name));
  const std::string text = fmt::format("{}: {}", disarmed(notice.title), notice.body);
  // Angle brackets keep Discord from showing a preview of the page.
  return {to_json(ChatMessage{fmt::format("{} <{}>", for_discord(text), notice.url),
                              {},
                              fmt::format("{} <{}>", for_slack(text), notice.url)}),
          {"Content-Type: application/json"}};
}

}  // namespace sealed::post
