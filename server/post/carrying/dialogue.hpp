#pragma once

#include <curl/curl.h>

#include <string>
#include <string_view>
#include <vector>

#include "post/carrying/smtp_reply.hpp"

namespace sealed::post {

/// Listens in on a session with a mail server, since libcurl keeps only the number of a refusal.
class Dialogue {
 public:
  /// For CURLOPT_DEBUGFUNCTION.
  static int overhear(CURL* curl, curl_infotype type, char* bytes, std::size_t size,
                      void* dialogue);

  void begin_request() {
    refusal = {};
    quitting_ = false;
  }

  /// Of the last command, in either protocol.
  SmtpReply refusal;
  /// The login as it was encoded, which a server may quote.
  std::vector<std::string> secrets;
  /// The server offers a way to log in that needs a Windows domain or Kerberos.
  bool offers_a_domain_login = false;

 private:
  void sent(std::string_view line);
  void heard(std::string_view line);

  bool challenged_ = false;
  bool quitting_ = false;
};

}  // namespace sealed::post
