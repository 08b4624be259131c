#include "referee/parts/lasting_orders.hpp"

#include "engine/computer/players.hpp"
#include "referee/parts/parts.hpp"

namespace sealed {
namespace {

void carry_on(Draft& draft, Side side) {
  Match& match = draft.game.match.value();
  const std::string text = match.waits_for(side) ? match.position().lasting_order(side) : "";
  if (text.empty()) return;
  auto& carried_on = draft.game.books.sealing.carried_on;
  if (!carried_on) carried_on.emplace();
  (*carried_on)[side] = true;
  draft.say(LogEntry{Audience::only(side), LineKind::event,
                     "Your order carries on, and is sealed for you."}
                .weighing(Weight::none));
  draft.record(seal_text(match, side, text));
  share_sealed_order(draft.game, side);
}

}  // namespace

void seal_lasting_orders(Draft& draft) {
  for (std::size_t seen = 0; seen < draft.events().size();) {
    seen = draft.events().size();
    if (draft.events().back().kind != EventKind::orders) return;
    for (const Side side : both_sides) {
      if (draft.events().size() == seen) carry_on(draft, side);
    }
  }
}

}  // namespace sealed
