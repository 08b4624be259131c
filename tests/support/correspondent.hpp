#pragma once

#include <string>

#include "tests/support/rig.hpp"

namespace sealed {

/// A player of a Rig's who has confirmed an address.
class Correspondent {
 public:
  Correspondent(Rig& rig, const Access& seat, std::string address = "player@club.test");

  /// The plain text of each mail that has come since the last call.
  std::vector<std::string> new_mail();
  /// Their first lines.
  std::vector<std::string> new_headlines();
  std::string latest_key() const;
  /// Puts a reply in the mailbox, where it lies until that is read.
  void reply(const std::string& text, const std::string& key = "");
  /// Replies, has the mailbox read, and gives the first mail that answers.
  std::string exchange(const std::string& text, const std::string& key = "");

 private:
  Rig* rig_;
  std::string address_;
  std::size_t seen_ = 0;
};

}  // namespace sealed
