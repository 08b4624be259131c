#pragma once

#include <string>

#include "post/english/intent.hpp"

namespace sealed {

/// The desk of whoever is asked in one of the positions of tests/mail/positions.json.
struct MailDesk {
  Match match;
  Headquarters hq{};
  Desk desk;

  static const MailDesk& at(const std::string& position);

  /// For a reply that is signed by Abigail or John Hale, and whose opponent is Benoît.
  post::Intent read(const std::string& typed, const post::Instructions& read_back = {}) const;
};

}  // namespace sealed
