#include "referee/play/offers.hpp"

#include <fmt/core.h>
#include <algorithm>
#include "protocol/limits.hpp"
#include "referee/clock/deadlines.hpp"
#include "referee/game/notices.hpp"
#include "referee/game/once.hpp"
#include "referee/game/refusals.hpp"
#include "referee/parts/parts.hpp"
#include "referee/play/umpire.hpp"

namespace sealed {
namespace {

/// An answer to one is not counted, so that no limit ever stands in the way of a draw.
MaybeError count_proposal(Books& books, Side side) {
  if (!books.offers.proposals) books.offers.proposals.emplace();
  if (++(*books.offers.proposals)[side] <= limits::proposals) return std::nullopt;
  return Error{ErrorCode::too_large,
               fmt::format("You have made your {} offers and gifts of time in this game.",
                           limits::proposals)};
}

const char* in_words(Offer offer) {
  switch (offer) {
    case Offer::draw: return "a draw";
    case Offer::mend: return "mending the last result";
    case Offer::rewind: return "a rewind";
    case Offer::pause: break;
  }
  return "a pause";
}

/// An order that carried on by itself was not.
bool was_decided_by(const PastReveal& reveal, const Charter& charter, Side side) {
  const Match& then = reveal.before;
  if (then.at_table() || !then.asks(chief_of(side))) return then.at_table();
  return !is_the_lasting_order(then, chief_of(side), reveal.orders.at(charter.side(side).id));
}

/// The side's own last decision. To go back less far would only undo the other side's, and the
/// computer would make that again.
RewindTarget last_decision(Draft& draft, Side side) {
  const Past& past = draft.past();
  const Charter& charter = *draft.game.charter;
  const auto found = std::ranges::find_if(
      past.rbegin(), past.rend(),
      [&](const PastReveal& reveal) { return was_decided_by(reveal, charter, side); });
  if (found == past.rend()) return {past.back().before.reveals(), "the last reveal"};
  const Match& then = found->before;
  const int turn = then.position().turn();
  return {then.reveals(),
          (then.at_table() ? "the last result from the table"
                           : fmt::format("the {} side’s last order", charter.side(side).name)) +
              (turn > 0 ? fmt::format(", in turn {}", turn) : "")};
}

MaybeError check_offer(Draft& draft, Offer offer, bool agree) {
  const HostedGame& game = draft.game;
  if (MaybeError error = check_playing(game)) return error;
  if (offer == Offer::rewind) return agree ? check_rewind(draft, 1) : std::nullopt;
  if (offer == Offer::mend && !game.match.value().has_figures_to_mend()) {
    return Error{
        ErrorCode::stale_step,
        "There is no result to mend. One from the table can be mended until the next reveal."};
  }
  if (offer != Offer::pause) return std::nullopt;
  if (!game.books.clocks) return no_deadlines();
  if (game.books.clocks->paused) return Error{ErrorCode::stale_step, "The game is paused already."};
  return std::nullopt;
}

void make_offer(Draft& draft, Side side, Offer offer) {
  Books& books = draft.game.books;
  books.offers.open.emplace(name_of(offer), side);
  std::erase(books.offers.passed_over, name_of(offer));
  if (offer == Offer::rewind) books.offers.rewind_to = last_decision(draft, side);
  draft.say(fmt::format(
      "{} proposes {}{}.", draft.game.commander(side).name, in_words(offer),
      offer == Offer::rewind ? ", to before " + books.offers.rewind_to.value().words : ""));
  alert(draft, enemy_of(side));
}

void end_offer(Draft& draft, const std::string& name, const char* why) {
  draft.game.books.offers.open.erase(name);
  draft.say(
      LogEntry{Audience::table(), LineKind::table,
               fmt::format("The offer of {} {}.",
                           name == name_of(Offer::mend) ? "mending the result" : "a " + name, why)}
          .weighing(Weight::routine));
}

void settle_offer(Draft& draft, Side side, Offer offer, bool agree) {
  auto& offers = draft.game.books.offers.open;
  Match& match = draft.game.match.value();
  const std::string& name = draft.game.commander(side).name;
  const auto open = offers.find(name_of(offer));
  if (agree == (open != offers.end()) && (!agree || open->second == side)) return;
  if (open == offers.end()) return make_offer(draft, side, offer);
  notify(draft, enemy_of(side), Occasion::news);
  const bool own = open->second == side;
  offers.erase(open);
  if (!agree) {
    draft.say(
        fmt::format("{} {} {}.", name, own ? "no longer proposes" : "declines", in_words(offer)));
  } else if (offer == Offer::pause) {
    pause_clocks(draft, Authority::players);
    draft.say("Both sides agree to a pause. No deadline runs until one of them resumes.");
  } else if (offer == Offer::rewind) {
    const Past& past = draft.past();
    const auto& target = draft.game.books.offers.rewind_to;
    const int turns = target ? static_cast<int>(past.size()) - target->reveals : 1;
    draft.record(match.rewind((past.end() - turns)->before, turns, Authority::players));
  } else {
    draft.record(offer == Offer::draw ? match.agree_draw() : match.mend());
  }
}

}  // namespace

void pass_over_offers(HostedGame& game, Side side) {
  for (const auto& [name, by] : game.books.offers.open) {
    if (by != side && std::ranges::count(game.books.offers.passed_over, name) == 0)
      game.books.offers.passed_over.push_back(name);
  }
}

void lapse_offers(Draft& draft) {
  HostedGame& game = draft.game;
  if (game.status() == Status::over) game.books.offers.open.clear();
  for (const Event& event : draft.events()) {
    for (const Side side : both_sides) {
      if (std::ranges::count(event.defaulted, game.charter->side(side).id) > 0)
        pass_over_offers(game, side);
    }
    if (event.goes_back()) game.books.offers.rewind_to.reset();
  }
  const std::vector<std::string> passed_over = std::exchange(game.books.offers.passed_over, {});
  const auto offers = game.books.offers.open;
  for (const auto& [name, by] : offers) {
    const Offer offer = enum_named<Offer>(name).value();
    const bool has_lost_its_object =
        (offer == Offer::mend && !game.match.value().has_figures_to_mend()) ||
        (offer == Offer::rewind && !game.books.offers.rewind_to);
    if (has_lost_its_object || (offer != Offer::pause && std::ranges::count(passed_over, name) > 0))
      end_offer(draft, name, "has lapsed");
  }
}

void drop_offers_of(Draft& draft, Side side) {
  const auto offers = draft.game.books.offers.open;
  for (const auto& [name, by] : offers) {
    if (by == side) end_offer(draft, name, "no longer stands");
  }
}

Acked perform(Draft& draft, SeatId seat, const OfferRequest& request) {
  return once(draft, seat, "offer", request, [&]() -> Acked {
    if (MaybeError error = check_offer(draft, request.offer, request.agree))
      return std::move(*error);
    if (draft.game.seat(seat).role == Role::umpire)
      return answer_to(request.id, decree(draft, request));
    const Side side = draft.game.side_of(seat);
    const bool proposes =
        request.agree && !draft.game.books.offers.open.contains(name_of(request.offer));
    if (MaybeError error = proposes ? count_proposal(draft.game.books, side) : std::nullopt)
      return std::move(*error);
    settle_offer(draft, side, request.offer, request.agree);
    // The computer takes a player's word for what happened, and plays to the end.
    if (draft.game.commander(enemy_of(side)).computer && request.agree) {
      settle_offer(draft, enemy_of(side), request.offer, request.offer != Offer::draw);
    }
    return Ack{.id = request.id};
  });
}

Acked perform(Draft& draft, SeatId seat, const ClockRequest& request) {
  return once(draft, seat, "clock", request, [&]() -> Acked {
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
