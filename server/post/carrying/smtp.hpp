#pragma once

#include <memory>
#include <mutex>
#include <stop_token>
#include <string>
#include <vector>

#include "post/basics/settings.hpp"
#include "post/carrying/carrier.hpp"
#include "post/carrying/transfer.hpp"

namespace sealed::post {

struct Posting {
  Delivery delivery = Delivery::done;
  /// Why it did not go, in the server's own words if it gave any. It is fit for the log.
  std::string trouble{};
};

/// Hands letters to the mail server. It keeps its connections open, since a provider may refuse
/// somebody who logs in for every letter. Any thread may use it.
class Postman {
 public:
  explicit Postman(const Settings& settings) : settings_(&settings) {}

  /// Waits for the server's answer.
  Posting post(const std::string& to, const std::string& text, const std::stop_token& stop);

 private:
  std::unique_ptr<Transfer> idle_connection();

  const Settings* settings_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Transfer>> idle_;
};

}  // namespace sealed::post
