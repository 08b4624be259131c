// What takes both players' word, and what they can do about the clock.

#include <fmt/core.h>
#include "protocol/limits.hpp"
#include "referee/deadlines.hpp"
#include "referee/notices.hpp"
#include "referee/once.hpp"
#include "referee/play.hpp"
#include "referee/umpire.hpp"

namespace sealed {
namespace {

/// An answer to one is not counted, so that no limit ever stands in the way of a draw.
MaybeError count_proposal(Bookkeeping& books, Side side) {
  if (!books.proposals) books.proposals.emplace();
  if (++(*books.proposals)[side] <= limits::proposals) return std::nullopt;
  return Error{ErrorCode::too_large,
               fmt::format("You have made your {} offers and gifts of time in this game.",
                           limits::proposals)};
}

const char* in_words(Offer offer) {
  switch (offer) {
    case Offer::draw: return "a draw";
    case Offer::mend: return "mending the last result";
    case Offer::rewind: return "taking back the last reveal";
    case Offer::pause: break;
  }
  return "a pause";
}

MaybeError check_offer(Draft& draft, Offer offer, bool agree) {
  const HostedGame& game = draft.game;
  if (MaybeError error = check_playing(game)) return error;
  if (offer == Offer::rewind) return agree ? check_rewind(draft, 1) : std::nullopt;
  if (offer == Offer::mend && !game.match.value().can_mend()) {
    return Error{
        ErrorCode::stale_step,
        "There is no result to mend. One from the table can be mended until the next reveal."};
  }
  if (offer != Offer::pause) return std::nullopt;
  if (!game.books.clocks) return no_deadlines();
  if (game.books.clocks->paused) return Error{ErrorCode::stale_step, "The game is paused already."};
  return std::nullopt;
}

void settle_offer(Draft& draft, Side side, Offer offer, bool agree) {
  auto& offers = draft.game.books.offers;
  Match& match = draft.game.match.value();
  const std::string& name = draft.game.commander(side).name;
  const auto open = offers.find(name_of(offer));
  if (agree == (open != offers.end()) && (!agree || open->second == side)) return;
  notify(draft, enemy_of(side), Occasion::news);
  if (open == offers.end()) {
    offers.emplace(name_of(offer), side);
    return draft.say(fmt::format("{} proposes {}.", name, in_words(offer)));
  }
  const bool own = open->second == side;
  offers.erase(open);
  if (!agree) {
    draft.say(
        fmt::format("{} {} {}.", name, own ? "no longer proposes" : "declines", in_words(offer)));
  } else if (offer == Offer::pause) {
    pause_clocks(draft, Authority::players);
    draft.say("Both sides agree to a pause. No deadline runs until one of them resumes.");
  } else if (offer == Offer::rewind) {
    draft.record(match.rewind(draft.past().back(), 1, Authority::players));
  } else {
    draft.record(offer == Offer::draw ? match.agree_draw() : match.mend());
  }
}

}  // namespace

Answer perform(Draft& draft, SeatId seat, const OfferRequest& request) {
  return once(draft, seat, "offer", request, [&]() -> Answer {
    if (MaybeError error = check_offer(draft, request.offer, request.agree))
      return std::move(*error);
    if (draft.game.seat(seat).role == Role::umpire)
      return answer_to(request.id, decree(draft, request));
    const Side side = draft.game.side_of(seat);
    const bool proposes =
        request.agree && !draft.game.books.offers.contains(name_of(request.offer));
    if (MaybeError error = proposes ? count_proposal(draft.game.books, side) : std::nullopt)
      return std::move(*error);
    settle_offer(draft, side, request.offer, request.agree);
    // The computer takes a player's word for what happened, and plays to the end.
    if (draft.game.commander(enemy_of(side)).computer && request.agree) {
      settle_offer(draft, enemy_of(side), request.offer, request.offer != Offer::draw);
    }
    return acknowledge({.id = request.id});
  });
}

Answer perform(Draft& draft, SeatId seat, const ClockRequest& request) {
  return once(draft, seat, "clock", request, [&]() -> Answer {
    if (MaybeError error = check_playing(draft.game)) return std::move(*error);
    if (draft.game.seat(seat).role == Role::umpire)
      return answer_to(request.id, decree(draft, request));
    const Side side = draft.game.side_of(seat);
    if (MaybeError error = request.action == ClockAction::give_time
                               ? count_proposal(draft.game.books, side)
                               : std::nullopt)
      return std::move(*error);
    return answer_to(request.id, work_clock(draft, side, request));
  });
}

}  // namespace sealed
