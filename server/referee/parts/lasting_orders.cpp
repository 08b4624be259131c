#include "referee/parts/lasting_orders.hpp"

#include "engine/computer/players.hpp"
#include "referee/parts/parts.hpp"

namespace sealed {
namespace {

void carry_on(Draft& draft, Headquarters hq) {
  Match& match = draft.game.match.value();
  const std::string text = match.waits_for(hq) ? match.position().lasting_order(hq) : "";
  if (text.empty()) return;
  auto& carried_on = draft.game.books.sealing.carried_on;
  if (!carried_on) carried_on.emplace();
  (*carried_on)[hq] = true;
  draft.say(
      LogEntry{Audience::only(hq), LineKind::event, "Your order carries on, and is sealed for you."}
          .weighing(Weight::none));
  draft.record(seal_text(match, hq, text));
  share_sealed_order(draft.game, hq);
}

}  // namespace

void seal_lasting_orders(Draft& draft) {
  for (std::size_t seen = 0; seen < draft.events().size();) {
    seen = draft.events().size();
    if (draft.events().back().kind != EventKind::orders) return;
    for (const Headquarters hq : draft.game.headquarters()) {
      if (draft.events().size() == seen) carry_on(draft, hq);
    }
  }
}

}  // namespace sealed
