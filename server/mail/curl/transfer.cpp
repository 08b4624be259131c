#include "mail/curl/transfer.hpp"

#include <new>

#include "mail/url.hpp"
#include "protocol/limits.hpp"

namespace sealed::mail {
namespace {

constexpr long seconds_to_connect = 15;
constexpr long seconds_to_answer = 30;
constexpr long seconds_in_all = 180;

std::size_t keep_answer(char* bytes, std::size_t /*one*/, std::size_t size, void* kept) {
  auto& answer = *static_cast<std::string*>(kept);
  if (answer.size() > 2 * limits::mail_bytes) return 0;
  answer.append(bytes, size);
  return size;
}

int should_stop(void* stop, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
  return static_cast<std::stop_token*>(stop)->stop_requested() ? 1 : 0;
}

}  // namespace

Transfer::Transfer(std::stop_token stop)
    : stop_(std::move(stop)), curl_(curl_easy_init(), &curl_easy_cleanup) {
  if (!curl_) throw std::bad_alloc();
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_PROXY, "");
  set(CURLOPT_CONNECTTIMEOUT, seconds_to_connect);
  set(CURLOPT_SERVER_RESPONSE_TIMEOUT, seconds_to_answer);
  set(CURLOPT_TIMEOUT, seconds_in_all);
  set(CURLOPT_ERRORBUFFER, error_.data());
  set(CURLOPT_WRITEFUNCTION, &keep_answer);
  set(CURLOPT_WRITEDATA, &answer_);
  set(CURLOPT_NOPROGRESS, 0L);
  set(CURLOPT_XFERINFOFUNCTION, &should_stop);
  set(CURLOPT_XFERINFODATA, &stop_);
}

void Transfer::set_list(CURLoption option, const std::string& item) {
  list_.reset(curl_slist_append(nullptr, item.c_str()));
  set(option, list_.get());
}

void Transfer::log_in(const std::string& url, const Settings& settings) {
  const Url server = Url::read(url).value();
  // CURLUSESSL_TRY would fall back to clear text.
  const bool tls = settings.tls == Tls::always ||
                   (settings.tls == Tls::unless_loopback && !server.is_loopback());
  set(CURLOPT_USE_SSL, static_cast<long>(tls ? CURLUSESSL_ALL : CURLUSESSL_NONE));
  if (!settings.ca_file.empty()) set(CURLOPT_CAINFO, settings.ca_file);
  if (server.has_login || settings.password.empty()) return;
  set(CURLOPT_USERNAME, settings.user.empty() ? settings.from : settings.user);
  set(CURLOPT_PASSWORD, settings.password);
}

bool Transfer::perform(const std::string& url) {
  answer_ = {};
  set(CURLOPT_URL, url);
  code_ = curl_easy_perform(curl_.get());
  return code_ == CURLE_OK;
}

long Transfer::status() const {
  long status = 0;
  curl_easy_getinfo(curl_.get(), CURLINFO_RESPONSE_CODE, &status);
  return status;
}

std::string Transfer::trouble() const {
  return error_.front() == '\0' ? curl_easy_strerror(code_) : error_.data();
}

}  // namespace sealed::mail
