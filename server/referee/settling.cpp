#include "referee/settling.hpp"

#include "referee/clock/deadlines.hpp"
#include "referee/club/listing.hpp"
#include "referee/game/notices.hpp"
#include "referee/parts/lasting_orders.hpp"
#include "referee/play/offers.hpp"

namespace sealed {
namespace {

std::optional<Running> next_wake(const HostedGame& game) {
  return game.computer_due() ? 0 : next_alarm(game);
}

}  // namespace

Draft open_draft(const std::optional<HostedGame>& before, storage::Reader& reader, Moment now) {
  Draft draft(before, reader, now);
  give_back_lost_mail(draft.game, now);
  return draft;
}

storage::Change settle(Draft& draft) {
  if (!draft.game.charter) return draft.finish(std::nullopt, false);
  if (draft.has_moved_on()) {
    seal_lasting_orders(draft);
    lapse_offers(draft);
    restart_clocks(draft);
    notify_of_turn(draft);
  }
  begin_second_period(draft);
  if (draft.game.books.terms.listed) keep_listed(draft, draft.before());
  const std::optional<Running> wake_at = next_wake(draft.game);
  return draft.finish(wake_at, !draft.before().charter || wake_at != next_wake(draft.before()));
}

}  // namespace sealed
