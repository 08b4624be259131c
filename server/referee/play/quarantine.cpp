#include "referee/play/quarantine.hpp"

#include "base/containment.hpp"
#include "referee/clock/deadlines.hpp"
#include "referee/game/notices.hpp"
#include "referee/game/refusals.hpp"

namespace sealed {

std::string cause_of_fault(const std::exception& fault) {
  return dynamic_cast<const Breakdown*>(&fault) != nullptr ? fault.what() : "an exception";
}

Answer set_aside(Draft& draft, const std::string& cause) {
  if (!draft.game.charter) return no_such_game();
  draft.game.suspended = true;
  draft.game.books.set_aside_for = cause;
  return acknowledge();
}

Answer take_up_again(Draft& draft) {
  HostedGame& game = draft.game;
  if (!game.charter) return no_such_game();
  if (!game.suspended) return Error{ErrorCode::bad_request, "That game is not set aside."};
  game.suspended = false;
  game.books.set_aside_for.reset();
  game.match = open_match(draft.reader(), game);
  if (game.status() == Status::playing) {
    restart_clocks(draft);
    notify_of_turn(draft);
  }
  return acknowledge();
}

}  // namespace sealed
