#pragma once

#include <string>

#include "base/scheduler.hpp"
#include "post/basics/settings.hpp"
#include "post/out/page.hpp"

namespace sealed::post {

struct Envelope {
  std::string to;
  Time date;
  /// It is the Message-ID too, so a reply brings it back even with nothing quoted.
  std::string key;
  std::string stop_key;
  /// The same for all the mails of one seat, or empty.
  std::string thread{};
  /// It answers a mail.
  bool answers = false;
  /// As in Footer.
  bool stops_all = false;
};

/// The whole mail, as SMTP takes it.
std::string write_message(const Page& page, const Envelope& envelope, const Settings& settings);

}  // namespace sealed::post
