#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/match/match.hpp"

namespace sealed {

/// An event log that the rules do not accept. The message names the event.
class ReplayError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// All that a game is a function of.
struct GameLog {
  SharedRuleset ruleset;
  Options options;
  Key seed{};
  std::vector<Event> events;
};

/// Called after each event with its index, the match as it then stood, and what was reported.
using ReplayVisitor = std::function<void(std::size_t, const Match&, const Report&)>;

Match replay(const GameLog& log, const ReplayVisitor& visit = {});

struct PastReveal {
  Match before;
  /// By headquarters, as its event has them.
  std::map<std::string, std::string> orders;
};
/// The reveals that can be taken back, with the latest last.
using Past = std::vector<PastReveal>;
Past past_of(const GameLog& log);

struct FrameLine {
  LineKind kind = LineKind::event;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(FrameLine, (), (kind, text))

/// A moment of the game as one viewer saw it, with the lines that led to it.
struct Frame {
  RawJson board;
  std::vector<FrameLine> log;
  /// The number of its event, which is the same for every viewer, and so a secret until the end.
  std::optional<int> event{};
};
BOOST_DESCRIBE_STRUCT(Frame, (), (board, log, event))

/// Shows a frame for each event that told this viewer something new, so that their number is no
/// clue. They come one at a time, since those of a long game add up to many megabytes.
void history(const GameLog& log, Viewer viewer, const std::function<void(Frame&)>& show);

}  // namespace sealed
