#pragma once

#include <string>

#include "base/scheduler.hpp"
#include "mail/out/page.hpp"
#include "mail/settings.hpp"

namespace sealed::mail {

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

}  // namespace sealed::mail
