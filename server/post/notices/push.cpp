#include "post/notices/push.hpp"

#include <fmt/core.h>
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "post/basics/url.hpp"
#include "post/notices/cipher.hpp"
#include "protocol/limits.hpp"

namespace sealed::post {

namespace {

constexpr std::size_t secret_bytes = 16;
/// The services take none that lasts over a day.
constexpr std::chrono::hours life_of_a_token{12};

struct Claims {
  std::string aud;
  std::int64_t exp = 0;
  std::string sub;
};
BOOST_DESCRIBE_STRUCT(Claims, (), (aud, exp, sub))

/// Without its top bit it is less than the curve's order, as a private key must be.
Key on_the_curve(Key key) {
  key[0] &= 0x7FU;
  return key;
}

Key signing_key(const Settings& settings) {
  return on_the_curve(derive_key({"push", settings.push_secret}));
}

Bytes decoded(const std::string& text) { return bytes_in(from_url_base64(text).value_or("")); }

/// Whether the name could be anybody's on the internet.
bool is_a_public_name(const std::string& host) {
  const auto dot = host.rfind('.');
  const std::string ending = dot == std::string::npos ? "" : fold(host.substr(dot + 1));
  return !ending.empty() && !to_integer(ending) &&
         !is_one_of(ending, {"localhost", "local", "localdomain", "lan", "home", "arpa", "internal",
                             "test", "invalid", "example"});
}

/// Whom a push service may complain to. Apple's takes only these two kinds, with a public name, and
/// refuses a push that has none.
std::string contact_in(const Settings& settings) {
  const Url site = Url::read(settings.base_url).value_or(Url{});
  if (site.scheme == "https" && is_a_public_name(site.host)) return "https://" + site.authority();
  return is_a_public_name(settings.from.substr(settings.from.find('@') + 1))
             ? "mailto:" + settings.from
             : "mailto:nobody@example.com";
}

std::string authorization_for(const std::string& origin, const Settings& settings, Time now) {
  const Claims claims{origin, (now + life_of_a_token).time_since_epoch().count(),
                      contact_in(settings)};
  const std::string token = to_base64(bytes_in(R"({"typ":"JWT","alg":"ES256"})")) + "." +
                            to_base64(bytes_in(to_json(claims)));
  return fmt::format("Authorization: vapid t={}.{}, k={}", token,
                     to_base64(es256_signature(signing_key(settings), token)),
                     push_key_of(settings));
}

}  // namespace

std::string push_key_of(const Settings& settings) {
  return to_base64(public_point_of(signing_key(settings)));
}

MaybeError check_subscription(const PushRequest& request, const Settings& settings) {
  if (settings.push_hosts.empty())
    return Error{ErrorCode::forbidden, "The host has turned notices off."};
  const auto url = Url::to_call(request.endpoint, limits::endpoint_characters);
  if (!url)
    return Error{ErrorCode::bad_request, "The endpoint must be a URL that begins with https://."};
  if (!url->is_among(settings.push_hosts))
    return Error{
        ErrorCode::forbidden,
        fmt::format(
            "This browser's notices come by {}, which is not among the host's --push-hosts.",
            quoted_extract(url->authority()))};
  if (is_a_public_point(decoded(request.keys.p256dh)) &&
      decoded(request.keys.auth).size() == secret_bytes)
    return std::nullopt;
  return Error{
      ErrorCode::bad_request,
      "The subscription's keys must be a point on P-256 and 16 bytes, in URL-safe base64."};
}

Post push_for(const storage::DeviceRow& device, const Notice& notice) {
  const Key salt = random_key();
  const Bytes body =
      encrypted_for({decoded(device.p256dh), decoded(device.auth)}, to_json(notice),
                    on_the_curve(random_key()), {salt.begin(), salt.begin() + secret_bytes});
  // A newer push with the same topic takes the place of one that is waiting for the phone.
  const Key topic = derive_key({"topic", device.auth, notice.tag});
  return {{body.begin(), body.end()},
          {"Content-Type: application/octet-stream", "Content-Encoding: aes128gcm", "TTL: 604800",
           "Topic: " + to_base64(std::span(topic).first(24)),
           // Android would otherwise hold it for as long as the phone sleeps.
           "Urgency: high"}};
}

const std::string& PushSigner::header_for(const std::string& endpoint, Time now) {
  std::erase_if(by_origin_, [&](const auto& each) {
    return now < each.second.at || now >= each.second.at + life_of_a_token / 2;
  });
  const Url url = Url::read(endpoint).value();
  const std::string origin = fmt::format("{}://{}", url.scheme, url.authority());
  if (!by_origin_.contains(origin))
    by_origin_[origin] = {authorization_for(origin, *settings_, now), now};
  return by_origin_.at(origin).header;
}

}  // namespace sealed::post
