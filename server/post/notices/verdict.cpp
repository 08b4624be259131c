#include "post/notices/verdict.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/json_reader.hpp"
#include "base/text.hpp"
#include "post/basics/url.hpp"
#include "post/carrying/smtp_reply.hpp"

namespace sealed::post {
namespace {

constexpr std::size_t longest_answer_read = 2000;
constexpr double forum_needs_a_thread = 220001;

/// What a service says in the body of a refusal.
struct Complaint {
  std::string reason{};
  /// Discord's.
  double code = 0;
};

/// Discord and Mozilla give a "message", and Apple a "reason". Slack and Google give plain text.
Complaint complaint_in(const std::string& body) {
  if (body.size() > longest_answer_read || single_line(body).starts_with('<')) return {};
  try {
    const Json json = Json::parse(body);
    Complaint complaint;
    for (const char* key : {"error", "reason", "message"}) {
      if (const auto said = json.find(key); said && said->is_string() && !said->string().empty())
        complaint.reason = said->string();
    }
    if (const auto code = json.find("code"); code && code->is_number())
      complaint.code = code->number();
    return complaint;
  } catch (const JsonError&) {
    return {single_line(body)};
  }
}

/// Each stretch of whatever in the URL could be a token, both as it was given and decoded. A
/// service may quote it, or a part of it.
std::vector<std::string> secrets_in(const std::string& text, const Url& url) {
  constexpr std::size_t shortest_secret = 5;
  constexpr std::size_t stretch = 8;
  const std::string tail = text.substr(std::min(text.find('/', text.find("//") + 2), text.size()));
  std::vector<std::string> secrets;
  for (const std::string* each : {&tail, &url.path, &url.query}) {
    for (const std::string_view piece : split(*each, "/?&=")) {
      if (piece.size() < shortest_secret || is_one_of(piece, {"webhooks", "services", "token"}))
        continue;
      for (std::size_t at = 0; at == 0 || at + stretch <= piece.size(); ++at)
        secrets.emplace_back(piece.substr(at, stretch));
    }
  }
  return secrets;
}

std::string header_in(const Called& called, const std::string& name) {
  const auto found = called.headers.find(name);
  return found == called.headers.end() ? "" : found->second;
}

std::string trouble_with(const Called& called, std::string reason, const std::string& text) {
  const Url url = Url::read(text).value();
  if (called.status == 0) reason = called.failure;
  if (reason.empty()) reason = header_in(called, "x-wns-error-description");
  reason = fit_for_the_log(reason, secrets_in(text, url));
  while (reason.ends_with('.')) reason.pop_back();
  return fmt::format(
      "{} {}{}{}.", url.authority(),
      called.status == 0 ? "could not be reached" : fmt::format("answered {}", called.status),
      reason.empty() ? "" : ": ", reason);
}

/// Discord says so before the call that it would refuse.
std::chrono::seconds rest_before_the_limit(const Called& called) {
  if (header_in(called, "x-ratelimit-remaining") != "0") return {};
  const std::string after = header_in(called, "x-ratelimit-reset-after");
  return std::chrono::seconds(to_integer(after.substr(0, after.find('.'))).value_or(0) + 1);
}

bool will_pass(long status, Channel channel) {
  // Edge's service throttles with 406.
  return status == 0 || status == 408 || status == 429 || status >= 500 ||
         (status == 406 && channel == Channel::push);
}

/// A push service's 401 or 403 blames our signature, and not the subscription.
bool is_for_good(long status, const std::string& reason, Channel channel) {
  if (status == 404 || status == 410) return true;
  return channel == Channel::webhook &&
         (status == 401 || is_one_of(reason, {"invalid_token", "no_team", "team_disabled"}));
}

}  // namespace

Verdict verdict_on(const Called& called, Channel channel, const std::string& url) {
  constexpr std::chrono::seconds longest_rest = std::chrono::days(1);
  Verdict verdict{
      .rest = std::min(std::max(called.retry_after, rest_before_the_limit(called)), longest_rest)};
  if (called.status >= 200 && called.status < 300) return verdict;
  const Complaint complaint = complaint_in(called.body);
  verdict.trouble = trouble_with(called, complaint.reason, url);
  verdict.delivery = will_pass(called.status, channel) ? Delivery::deferred : Delivery::refused;
  verdict.is_gone = verdict.delivery == Delivery::refused &&
                    is_for_good(called.status, complaint.reason, channel);
  verdict.wants_a_thread = complaint.code == forum_needs_a_thread;
  verdict.rests_the_host = header_in(called, "x-ratelimit-global") == "true";
  return verdict;
}

}  // namespace sealed::post
