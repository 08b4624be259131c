#pragma once

#include <map>
#include <optional>
#include <string>

#include "referee/game/timekeeper.hpp"

namespace sealed::post {

/// A provider's quota and an address that will never work can draw the very same answer. Only time
/// tells them apart: a quota lets nobody's mail through. Without this, a player with such an
/// address could keep their own clock stopped for ever.
class Blame {
 public:
  void taken(const std::string& address, Running now);
  /// Returns whether the address has by now shown itself to be at fault.
  bool turned_away(const std::string& address, Running now);
  /// Whether the provider has taken a letter for anybody since then.
  bool took_any_since(Running then) const { return last_taken_ >= then; }

 private:
  struct Record {
    Running last_tried = 0;
    int strikes = 0;
    Running next_strike = 0;
  };

  std::optional<Running> last_taken_;
  /// The addresses whose last letter was turned away.
  std::map<std::string, Record> records_;
};

}  // namespace sealed::post
