#include "mail/url.hpp"

#include <curl/curl.h>

#include <memory>

#include "base/text.hpp"

namespace sealed::mail {

std::optional<Url> Url::read(const std::string& text) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), &curl_url_cleanup);
  if (curl_url_set(url.get(), CURLUPART_URL, text.c_str(), 0) != CURLUE_OK) return std::nullopt;
  const auto part = [&](CURLUPart which, unsigned flags = 0) {
    char* found = nullptr;
    curl_url_get(url.get(), which, &found, flags);
    const std::unique_ptr<char, decltype(&curl_free)> owned(found, &curl_free);
    return std::string(found == nullptr ? "" : found);
  };
  return Url{part(CURLUPART_SCHEME),
             fold(part(CURLUPART_HOST, CURLU_URLENCODE)),
             part(CURLUPART_PORT, CURLU_NO_DEFAULT_PORT),
             part(CURLUPART_PATH, CURLU_URLDECODE),
             !part(CURLUPART_USER).empty() || !part(CURLUPART_PASSWORD).empty(),
             part(CURLUPART_PASSWORD, CURLU_URLDECODE)};
}

bool Url::is_loopback() const {
  return host == "localhost" || host == "[::1]" ||
         (host.starts_with("127.") && host.find_first_not_of("0123456789.") == std::string::npos);
}

}  // namespace sealed::mail
