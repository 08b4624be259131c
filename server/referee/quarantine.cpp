#include "referee/quarantine.hpp"

#include "base/containment.hpp"
#include "referee/deadlines.hpp"
#include "referee/notices.hpp"
#include "referee/refusals.hpp"

namespace sealed {

std::string cause_of_fault(const std::exception& fault) {
  return dynamic_cast<const Breakdown*>(&fault) != nullptr ? fault.what() : "an exception";
}

Answer set_aside(Draft& draft, const std::string& cause) {
  if (!draft.table.charter) return no_such_game();
  draft.table.suspended = true;
  draft.table.books.set_aside_for = cause;
  return acknowledge();
}

Answer take_up_again(Draft& draft) {
  Table& table = draft.table;
  if (!table.charter) return no_such_game();
  if (!table.suspended) return Error{ErrorCode::bad_request, "That game is not set aside."};
  table.suspended = false;
  table.books.set_aside_for.reset();
  table.match = open_match(draft.reader(), table);
  if (table.status() == Status::playing) {
    restart_clocks(draft);
    notify_of_turn(draft);
  }
  return acknowledge();
}

}  // namespace sealed
