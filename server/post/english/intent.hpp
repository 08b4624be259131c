#pragma once

#include "engine/match/desk.hpp"
#include "post/english/sorting.hpp"
#include "post/reading/incoming.hpp"

namespace sealed::post {

struct Instructions {
  static constexpr bool sparse = true;
  /// Canonical text, a ruling, or nothing.
  std::string order{};
  std::vector<SeatCommand> commands{};

  bool empty() const { return order.empty() && commands.empty(); }
};
BOOST_DESCRIBE_STRUCT(Instructions, (), (order, commands))

enum class Resigning : std::uint8_t {
  no,
  perhaps,  ///< it speaks of resigning, so the writer is to be asked
  yes,      ///< it says "resign" and nothing else
};

/// What a reply asks for, cut down to a size that is quick to act on.
struct Intent {
  /// They have a resignation in them only if `resigning` is yes, and then nothing else.
  Instructions instructions{};
  /// With any fault it is refused, and with any doubt read back. Each is a sentence.
  std::vector<std::string> faults{};
  std::vector<std::string> doubts{};
  /// Talk and signatures, for the receipt to own up to.
  std::vector<std::string> passed_over{};
  /// The lines that were about the game.
  std::vector<std::string> written{};
  Resigning resigning = Resigning::no;
  /// It is a yes, and adds nothing.
  bool agrees = false;
  /// Its order is in the prompt's own words, and so is taken to be the whole of one.
  bool is_exact = true;
  /// As an answer to a question, it is a no.
  bool declines = false;
  /// A line asks for no more mail, which holds even if the rest is refused.
  bool stops = false;
};

/// As an answer to a request to confirm an address, it is a no.
bool declines(const Incoming& mail);

/// It may be slow, and any thread may call it. `read_back` is what the mail that it answers asked
/// about or kept of a refused reply, if that still waits: a reply may agree to it, add to it or
/// correct it.
Intent intent_of(const Incoming& mail, const Desk& desk, Names names,
                 const Instructions& read_back = {}, bool was_refused = false);

}  // namespace sealed::post
