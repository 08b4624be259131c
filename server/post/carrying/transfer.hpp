#pragma once

#include <curl/curl.h>

#include <array>
#include <chrono>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "post/basics/settings.hpp"
#include "post/carrying/dialogue.hpp"

namespace sealed::post {

/// A libcurl handle with our precautions: timeouts, no proxy, no redirects and a cap on the answer.
/// It keeps its connection open between requests.
class Transfer {
 public:
  /// A request is abandoned once `stop` is asked for.
  explicit Transfer(std::stop_token stop);
  Transfer(const Transfer&) = delete;
  Transfer& operator=(const Transfer&) = delete;

  template <class Value>
  void set(CURLoption option, Value value) {
    curl_easy_setopt(curl_.get(), option, value);
  }
  void set(CURLoption option, const std::string& text) { set(option, text.c_str()); }
  void set_list(CURLoption option, const std::vector<std::string>& items);

  /// Applies the host's login and TLS settings for a mail server.
  void log_in(const std::string& url, const Settings& settings);

  bool perform(const std::string& url);

  // What came of the last request.
  const std::string& answer() const { return answer_; }
  long status() const;
  const SmtpReply& refusal() const { return dialogue_.refusal; }
  /// Of an HTTP answer, by their names in lower case.
  std::map<std::string, std::string> headers() const;
  /// Of an HTTP answer that has a Retry-After.
  std::chrono::seconds wait_asked_for() const;
  /// With the server's own words, if it gave any. It has no password or recipient in it, so it is
  /// fit for the log.
  std::string trouble() const;

 private:
  std::stop_token stop_;
  std::string answer_;
  /// It outlives the handle, which says goodbye to the server as it goes.
  Dialogue dialogue_;
  bool logs_in_plainly_ = false;
  CURLcode code_ = CURLE_OK;
  std::array<char, CURL_ERROR_SIZE> error_{};
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> list_{nullptr, &curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl_;
};

}  // namespace sealed::post
