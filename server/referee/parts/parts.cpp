#include "referee/parts/parts.hpp"

#include <fmt/core.h>
#include "referee/game/notices.hpp"
#include "referee/game/refusals.hpp"
#include "referee/parts/fitting.hpp"
#include "referee/parts/returns.hpp"
#include "referee/parts/shares.hpp"

namespace sealed {

namespace {

/// Whether what the side has sealed is the order that the umpire carried on for it. One that is
/// also the default comes from a standing order, which outlasts a broken seal.
bool is_carried_on(const Match& match, Headquarters hq) {
  const auto& sealed = match.sealed(hq);
  return sealed && is_the_lasting_order(match, hq, sealed->text) &&
         match.position().lasting_order(hq) != match.prompt(hq).default_;
}

/// Seals or unseals the side, as its parts now stand.
MaybeError settle_parts(Draft& draft, Headquarters hq) {
  see_to_a_lapse(draft, hq);
  Match& match = draft.game.match.value();
  const Shares shares(draft.game, hq);
  Checked<Order> order = shares.together();
  if (!order) return illegal({order.error().reason}, "");
  describe_parts(draft.game, hq);
  match.unseal(hq);
  if (shares.is_complete()) draft.record(match.seal(hq, std::move(*order)));
  return std::nullopt;
}

bool seals_for_absent(const HostedGame& game, SeatId seat, std::optional<bool> asked) {
  const Shares shares(game, game.headquarters_of(seat));
  if (!shares.is_divided() || seat != shares.commander()) return false;
  const Part* before = shares.part(seat);
  // With no counters of his own, he can mean nothing else. Changing an order does not unseal it.
  return asked.value_or(!shares.concerns(seat) || (before != nullptr && before->for_absent));
}

MaybeError check_replacing(const HostedGame& game, SeatId seat, const OrderRequest& request) {
  if (request.for_absent.value_or(false) && game.seat(seat).role != Role::commander)
    return Error{ErrorCode::forbidden, "Only your side's commander can seal for the absent."};
  const auto before = part_of(game, seat);
  if (!request.replaces || !before || before->by == seat || before->text == *request.replaces)
    return std::nullopt;
  return Error{ErrorCode::stale_step,
               fmt::format("{} has just sealed this: “{}” Look it over before you replace it.",
                           game.seat(before->by).name, before->words)};
}

/// The team's list shows who has sealed. The log says so only to those whom it could surprise.
/// Returns the number of its line, or 0.
int tell_of_sealing(Draft& draft, const Part& part, const std::string& text) {
  const HostedGame& game = draft.game;
  const Headquarters hq = game.headquarters_of(part.by);
  const auto before = part_of(game, part.by);
  const bool overrules = before && before->by != part.by && before->text != text;
  if (!overrules && !part.for_absent && sharers_of(game, part.keeper).size() < 2) return 0;
  const char* what = part.for_absent                 ? "for the whole side"
                     : Shares(game, hq).is_divided() ? "a part of the side’s order"
                                                     : "the side’s order";
  const std::string instead =
      overrules ? fmt::format(", in place of what {} sealed", game.seat(before->by).name) : "";
  draft.say(LogEntry{viewer_of(hq), LineKind::table,
                     fmt::format("{} seals {}{}.", game.seat(part.by).name, what, instead)}
                .weighing(overrules ? Weight::routine : Weight::none));
  if (overrules) notify(draft, before->by, Occasion::news);
  return game.books.log.lines[viewer_of(hq)];
}

void tell_of_unsealing(Draft& draft, SeatId seat, const Part& part) {
  const HostedGame& game = draft.game;
  const bool is_own = part.by == seat;
  if (is_own && !part.for_absent && sharers_of(game, part.keeper).size() < 2) return;
  const std::string whose =
      is_own ? "" : fmt::format(" on what {} sealed", game.seat(part.by).name);
  draft.say(LogEntry{viewer_of(game.headquarters_of(seat)), LineKind::table,
                     fmt::format("{} breaks the seal{}.", game.seat(seat).name, whose)}
                .weighing(is_own ? Weight::none : Weight::routine));
  if (!is_own) notify(draft, part.by, Occasion::news);
}

}  // namespace

MaybeError seal_part(Draft& draft, SeatId seat, Order order, const OrderRequest& request) {
  HostedGame& game = draft.game;
  const Headquarters hq = game.headquarters_of(seat);
  forget_returned(game, keeper_for(game, game.seat(seat)));
  if (game.staff(hq).size() == 1) {
    drop_part(game, seat);
    draft.record(game.match.value().seal(hq, std::move(order)));
    return std::nullopt;
  }
  if (MaybeError error = check_replacing(game, seat, request)) return error;
  const bool is_divided = Shares(game, hq).is_divided();
  Part part = part_for(game, seat, order);
  if (const auto refusal = is_divided ? check_against_others(game, part) : std::nullopt)
    return illegal(*refusal, "");
  part.for_absent = seals_for_absent(game, seat, request.for_absent);
  part.line = tell_of_sealing(draft, part, order.text);
  put_part(game, std::move(part));
  if (is_divided) return settle_parts(draft, hq);
  draft.record(game.match.value().seal(hq, std::move(order)));
  return std::nullopt;
}

MaybeError unseal_part(Draft& draft, SeatId seat) {
  HostedGame& game = draft.game;
  const Headquarters hq = game.headquarters_of(seat);
  const auto before = part_of(game, seat);
  if (!before) return std::nullopt;
  drop_part(game, before->keeper);
  if (game.staff(hq).size() > 1) tell_of_unsealing(draft, seat, *before);
  if (is_carried_on(game.match.value(), hq))
    draft.say(hq, "The seal is broken, and your order no longer carries on.");
  if (Shares(game, hq).is_divided()) return settle_parts(draft, hq);
  game.match.value().unseal(hq);
  return std::nullopt;
}

void seal_default(Draft& draft, Headquarters hq, SeatId by) {
  HostedGame& game = draft.game;
  Match& match = game.match.value();
  const Shares shares(game, hq);
  // That text has been checked, and a default is always legal.
  Order order = *shares.order_of({parts_so_far(game)[hq]});
  if (game.general(hq) == nullptr) return draft.record(match.seal(hq, std::move(order)));
  const Part* rest = shares.part(shares.commander());
  Part part =
      rest != nullptr ? *rest : Part{shares.commander(), by, game.books.log.lines[viewer_of(hq)]};
  part.for_absent = true;
  put_part(game, std::move(part));
  if (shares.is_divided()) describe_parts(game, hq);
  draft.record(match.seal(hq, std::move(order)));
}

void share_sealed_order(HostedGame& game, Headquarters hq) {
  if (game.status() != Status::playing) return;
  const auto& order = game.match.value().sealed(hq);
  const Shares shares(game, hq);
  if (!order || !shares.is_divided()) return;
  const Part* rest = shares.part(shares.commander());
  Part whole = rest != nullptr ? *rest : Part{shares.commander(), shares.commander()};
  whole.given = shares.text_of(shares.whole()->share_of(*order));
  whole.for_absent = true;
  put_part(game, std::move(whole));
  describe_parts(game, hq);
}

void share_again(Draft& draft, Headquarters hq, SeatId changed) {
  HostedGame& game = draft.game;
  if (game.status() != Status::playing || game.match.value().at_table()) return;
  const Shares shares(game, hq);
  const bool had_a_part = shares.part(changed) != nullptr && changed != shares.commander();
  if (had_a_part) drop_part(game, changed);
  if (game.match->sealed(hq)) return share_sealed_order(game, hq);
  if (had_a_part)
    draft.say(hq,
              fmt::format("The part that {} sealed no longer counts.", game.seat(changed).name));
  if (!shares.is_divided() && shares.part(shares.commander()) != nullptr)
    give_back(draft, hq, shares.commander(), "It would now be the whole side’s.");
  if (!shares.is_divided() || !game.match->asks(hq)) return;
  see_to_a_lapse(draft, hq);
  describe_parts(game, hq);
  leave_it_to_the_commander(draft, hq);
}

}  // namespace sealed
