#include "post/carrying/transfer.hpp"

#include <new>
#include <utility>

#include "base/text.hpp"
#include "post/basics/url.hpp"
#include "protocol/limits.hpp"

namespace sealed::post {
namespace {

/// This covers the greeting, which some servers hold back to put off spammers.
constexpr long seconds_to_connect = 90;
constexpr long seconds_to_answer = 60;
constexpr long seconds_in_all = 600;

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

void Transfer::set_list(CURLoption option, const std::vector<std::string>& items) {
  list_.reset();
  for (const std::string& item : items)
    list_.reset(curl_slist_append(list_.release(), item.c_str()));
  set(option, list_.get());
}

void Transfer::log_in(const std::string& url, const Settings& settings) {
  const Url server = Url::read(url).value();
  // CURLUSESSL_TRY would fall back to clear text.
  const bool tls = settings.tls == Tls::always ||
                   (settings.tls == Tls::unless_loopback && !server.is_loopback());
  set(CURLOPT_USE_SSL, static_cast<long>(tls ? CURLUSESSL_ALL : CURLUSESSL_NONE));
  if (!settings.ca_file.empty()) set(CURLOPT_CAINFO, settings.ca_file);
  set(CURLOPT_DEBUGFUNCTION, &Dialogue::overhear);
  set(CURLOPT_DEBUGDATA, &dialogue_);
  set(CURLOPT_VERBOSE, 1L);
  dialogue_.secrets = {settings.password, server.password};
  if (server.has_login || settings.password.empty()) return;
  set(CURLOPT_USERNAME, settings.user.empty() ? settings.from : settings.user);
  set(CURLOPT_PASSWORD, settings.password);
}

bool Transfer::perform(const std::string& url) {
  answer_ = {};
  set(CURLOPT_URL, url);
  dialogue_.begin_request();
  code_ = curl_easy_perform(curl_.get());
  const bool login_failed = code_ == CURLE_LOGIN_DENIED || code_ == CURLE_AUTH_ERROR;
  // libcurl picks the strongest login on offer, and tries no other. To rule those two out from the
  // start would also rule out IMAP's own LOGIN, which is all that some servers have.
  if (!login_failed || !dialogue_.offers_a_domain_login || std::exchange(logs_in_plainly_, true))
    return code_ == CURLE_OK;
  set(CURLOPT_LOGIN_OPTIONS, "AUTH=PLAIN;AUTH=LOGIN;AUTH=CRAM-MD5");
  return perform(url);
}

long Transfer::status() const {
  long status = 0;
  curl_easy_getinfo(curl_.get(), CURLINFO_RESPONSE_CODE, &status);
  return status;
}

std::map<std::string, std::string> Transfer::headers() const {
  std::map<std::string, std::string> all;
  for (curl_header* each = nullptr;
       (each = curl_easy_nextheader(curl_.get(), CURLH_HEADER, -1, each)) != nullptr;)
    all[fold(each->name)] = single_line(each->value);
  return all;
}

std::chrono::seconds Transfer::wait_asked_for() const {
  curl_off_t seconds = 0;
  curl_easy_getinfo(curl_.get(), CURLINFO_RETRY_AFTER, &seconds);
  return std::chrono::seconds(seconds);
}

std::string Transfer::trouble() const {
  const std::string own = error_.front() == '\0' ? curl_easy_strerror(code_) : error_.data();
  return refusal().text.empty()
             ? own
             : own + ". The server said: " + fit_for_the_log(refusal().text, dialogue_.secrets);
}

}  // namespace sealed::post
