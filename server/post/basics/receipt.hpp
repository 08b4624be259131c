#pragma once

#include <string>
#include <vector>

#include "base/json_traits.hpp"

namespace sealed::post {

/// What came of a reply, as it waits in the outbox.
struct Receipt {
  static constexpr bool sparse = true;
  bool refused = false;
  /// The order that was sealed: its canonical text, and the same in words.
  std::string order{};
  std::string words{};
  /// What the browser would show beside it, such as who has no orders.
  std::vector<std::string> notes{};
  std::vector<std::string> lines{};
  /// The talk, in quotation marks.
  std::vector<std::string> passed_over{};
  /// The moment of the mail that was answered. A reply to the receipt is for that moment too.
  int events = 0;
  int last_line = 0;
  /// The address asked for no more mail, and this is its last.
  bool farewell = false;
  /// It spoke of resigning without saying only that, so the player is asked.
  bool asks_to_resign = false;

  /// It asked how to play.
  bool helps = false;

  /// The lines about the game in a reply that was refused, for the form's button to open again.
  std::vector<std::string> written{};

  /// Nothing was done, since it waits for a yes. This is the id of the read-back, or in a
  /// refusal of what was kept.
  std::string read_back{};
  /// What was guessed or left out, or else should be thought about first.
  std::vector<std::string> doubts{};

  // These are not stored.

  bool accepts_rematch = false;
  /// It answered an earlier mail, so a fresh dispatch should follow.
  bool outdated = false;
  /// It gave or withdrew an order.
  bool ordered = false;
  /// It was not refused, but there was nothing in it to do.
  bool idle = false;

  bool asks_for_a_yes() const { return !read_back.empty() && !refused; }
};
BOOST_DESCRIBE_STRUCT(Receipt, (),
                      (refused, order, words, lines, events, last_line, farewell, asks_to_resign,
                       notes, passed_over, helps, written, read_back, doubts))

}  // namespace sealed::post
