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

struct ForumPost : ChatMessage {
  std::string thread_name;
};
BOOST_DESCRIBE_STRUCT(ForumPost, (ChatMessage), (thread_name))

bool is_made_of(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

constexpr std::string_view digits = "0123456789";

/// "ID/TOKEN", if the path is that of a webhook of Discord's. It may have a version, and may end in
/// "/slack" or "/github".
std::optional<std::string> discords_hook_in(const Url& url) {
  std::vector<std::string_view> parts = split(url.path, "/");
  std::erase(parts, "");
  if (parts.size() > 1 && parts[1].starts_with('v')) parts.erase(parts.begin() + 1);
  const bool is_one = parts.size() >= 4 && parts[0] == "api" && parts[1] == "webhooks" &&
                      is_made_of(parts[2], digits) &&
                      is_made_of(fold(parts[3]), "abcdefghijklmnopqrstuvwxyz0123456789-_.") &&
                      is_ascii(parts[3]);
  return is_one ? std::optional(fmt::format("{}/{}", parts[2], parts[3])) : std::nullopt;
}

/// It has room for 100 characters.
std::string thread_name_for(const Notice& notice) {
  constexpr std::size_t most_bytes = 96;
  return valid_utf8(notice.title.substr(0, most_bytes));
}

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
  // A link to a channel is an easy slip, and nothing would ever come of it.
  if (parts->is_among({"discord.com", "*.discord.com", "discordapp.com"}) &&
      !discords_hook_in(*parts)) {
    return Error{ErrorCode::bad_request,
                 "That link to Discord is not a webhook. In the channel’s settings, choose "
                 "Integrations, Webhooks and Copy Webhook URL."};
  }
  if (parts->is_among(allowed)) return std::nullopt;
  return Error{ErrorCode::forbidden,
               fmt::format("This server calls webhooks only at {}, not at {}.",
                           list_in_words(allowed, "or"), quoted_extract(parts->authority()))};
}

std::string url_to_call(const std::string& webhook) {
  const Url url = Url::read(webhook).value();
  const auto hook = discords_hook_in(url);
  if (!hook) return webhook;
  std::string called =
      fmt::format("{}://{}/api/v10/webhooks/{}?wait=true", url.scheme, url.authority(), *hook);
  constexpr std::string_view thread = "thread_id=";
  for (const std::string_view each : split(url.query, "&")) {
    if (each.starts_with(thread) && is_made_of(each.substr(thread.size()), digits))
      called += fmt::format("&{}", each);
  }
  return called;
}

Notice notice_for_a_channel(HomeGame game, const std::string& name, Occasion occasion,
                            const std::optional<std::string>& time_zone,
                            const std::string& base_url) {
  for (std::string& opponent : game.opponents) opponent = disarmed(opponent);
  game.title = disarmed(game.title);
  return notice_of(game, occasion, time_zone, base_url, disarmed(name));
}

Post webhook_message(const Notice& notice, bool begins_a_thread) {
  const std::string text = fmt::format("{}: {}", notice.title, notice.body);
  // Angle brackets keep Discord from showing a preview of the page.
  const ChatMessage message{fmt::format("{} <{}>", for_discord(text), notice.url),
                            {},
                            fmt::format("{} <{}>", for_slack(text), notice.url)};
  // Discord may block a client that does not name itself in this form.
  return {
      begins_a_thread ? to_json(ForumPost{message, thread_name_for(notice)}) : to_json(message),
      {"Content-Type: application/json", fmt::format("User-Agent: DiscordBot ({}, 1) sealed-orders",
                                                     notice.url.substr(0, notice.url.find('#')))}};
}

}  // namespace sealed::post
