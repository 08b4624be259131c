#include "post/basics/url.hpp"

#include <curl/curl.h>

#include <memory>

#include <algorithm>
#include "base/text.hpp"

namespace sealed::post {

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
             part(CURLUPART_PASSWORD, CURLU_URLDECODE),
             part(CURLUPART_QUERY, CURLU_URLDECODE)};
}

std::optional<Url> Url::to_call(const std::string& text, std::size_t longest) {
  auto url = text.size() > longest || text != single_line(text) ? std::nullopt : read(text);
  const bool is_fit = url && !url->has_login &&
                      (url->scheme == "https" || (url->scheme == "http" && url->is_loopback()));
  return is_fit ? url : std::nullopt;
}

bool Url::is_among(const std::vector<std::string>& allowed) const {
  return std::ranges::any_of(allowed, [own = authority()](const std::string& each) {
    return each.starts_with("*.") ? own.ends_with(each.substr(1)) : own == each;
  });
}

bool Url::is_loopback() const {
  return host == "localhost" || host == "[::1]" ||
         (host.starts_with("127.") && host.find_first_not_of("0123456789.") == std::string::npos);
}

}  // namespace sealed::post
