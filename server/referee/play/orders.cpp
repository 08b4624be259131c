#include "referee/play/orders.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/containment.hpp"
#include "base/json_writer.hpp"
#include "engine/orders/order_text.hpp"
#include "protocol/limits.hpp"
#include "referee/clock/deadlines.hpp"
#include "referee/game/once.hpp"
#include "referee/game/refusals.hpp"
#include "referee/parts/parts.hpp"
#include "referee/play/offers.hpp"
#include "referee/play/umpire.hpp"

namespace sealed {
namespace {

constexpr std::size_t most_doubts_shown = 20;

/// Reading an order changes nothing, so if the rules throw at some strange text, only the text is
/// refused. A breakdown has a cost each time, and is left to set the game aside.
template <class Read>
std::invoke_result_t<Read> refusing_on_a_fault(const HostedGame& game, Read read) {
  try {
    return read();
  } catch (const Breakdown&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception&) {
    spdlog::error("The rules of game {} could not judge an order, and it is refused.", game.id());
    return Error{ErrorCode::illegal_order,
                 "The umpire met a fault in reading this order. Please word it another way, and "
                 "tell the host."};
  }
}

Result<Order, Error> understand(const HostedGame& game, SeatId seat, int step,
                                std::string_view text) {
  if (MaybeError error = check_step(game, seat, step)) return std::move(*error);
  return refusing_on_a_fault(game, [&]() -> Result<Order, Error> {
    const Match& match = game.match.value();
    const auto hq = headquarters_of(game.seat(seat));
    Checked<Order> order =
        hq ? match.check(*hq, *perspective_of(game, seat), text) : match.check_verdict(text);
    if (order) return std::move(*order);
    return illegal(order.error(), text);
  });
}

/// The likeliest reading of text that is refused as it stands, with every doubt about it.
Result<Understood, Error> preview_of_a_guess(const HostedGame& game, SeatId seat,
                                             const PreviewRequest& request, const Error& refusal) {
  return refusing_on_a_fault(game, [&]() -> Result<Understood, Error> {
    const Likeliest likeliest = desk_of(game, seat).read(prose_of(request.text));
    if (likeliest.text.empty() || likeliest.has(Doubt::Kind::fault)) return refusal;
    auto understood = preview(game, seat, {request.step, likeliest.text});
    for (const Doubt& doubt : likeliest.doubts) {
      if (understood && understood->doubts.size() < most_doubts_shown)
        understood->doubts.push_back(doubt.in_words());
    }
    return understood;
  });
}

/// The fields of a request that make it the same order, as stored receipts have them.
struct SentOrder {
  std::string id;
  int step = 0;
  std::string_view text;
};
BOOST_DESCRIBE_STRUCT(SentOrder, (), (id, step, text))

struct SentWithdrawal {
  std::optional<std::string> id;
  std::optional<std::string> text;
};
BOOST_DESCRIBE_STRUCT(SentWithdrawal, (), (id, text))

/// Each is an event, which every replay must go through.
MaybeError count_correction(Books& books) {
  books.play.corrections = books.play.corrections.value_or(0) + 1;
  if (books.play.corrections <= limits::corrections) return std::nullopt;
  return Error{
      ErrorCode::too_large,
      fmt::format("This result has been corrected {} times, which is the limit. Confirm it, and "
                  "then propose to mend it if you must.",
                  limits::corrections)};
}

MaybeError count_result(Books& books, const Results& results, Side side, const Order& order) {
  for (const auto& [battle, result] : order.results) {
    const Results::Effect effect = results.effect_of(side, battle, *result);
    if (effect == Results::Effect::corrected || effect == Results::Effect::nothing)
      return count_correction(books);
  }
  return std::nullopt;
}

/// Refuses an answer to any result but the one in hand.
MaybeError check_seen(const std::string& in_hand, const std::optional<std::string>& seen) {
  if (!seen || *seen == in_hand) return std::nullopt;
  return Error{
      ErrorCode::stale_step,
      "Your opponent has just entered something else for this battle. Look it over first."};
}

MaybeError enter_result(Draft& draft, SeatId seat, Order order, const OrderRequest& request) {
  Books& books = draft.game.books;
  Match& match = draft.game.match.value();
  if (const auto side = side_of(draft.game.seat(seat))) {
    if (MaybeError error = check_seen(match.results().texts_answered_by(order), request.answers))
      return error;
    if (MaybeError error = count_result(books, match.results(), *side, order)) return error;
    for (const auto& [battle, result] : order.results) {
      const Results::Effect effect = match.results().effect_of(*side, battle, *result);
      if (effect != Results::Effect::agreed && effect != Results::Effect::nothing)
        books.play.entered_by[battle] = seat;
    }
    draft.record(match.seal(chief_of(*side), std::move(order)));
  } else {
    if (MaybeError error = count_act(books)) return error;
    draft.record(match.give_verdict(order));
  }
  if (!match.results().any_pending() && !match.results().any_agreed())
    books.play.corrections.reset();
  return std::nullopt;
}

MaybeError check_umpires_step(const HostedGame& game, int step) {
  if (game.status() != Status::playing || !game.match.value().at_table())
    return Error{ErrorCode::forbidden,
                 "The umpire gives no orders, and no battle is waiting for a result."};
  if (step == game.match->umpires_step()) return std::nullopt;
  return Error{ErrorCode::stale_step,
               "Something has just been entered for this battle. Look it over first."};
}

}  // namespace

int step_of(const HostedGame& game, SeatId seat) {
  if (!game.match) return 0;
  const auto hq = headquarters_of(game.seat(seat));
  return hq ? game.match->step(*hq) : game.match->umpires_step();
}

MaybeError check_step(const HostedGame& game, SeatId seat, int step) {
  if (game.seat(seat).role == Role::umpire) return check_umpires_step(game, step);
  const Headquarters hq = game.headquarters_of(seat);
  if (game.status() == Status::inviting) {
    return Error{ErrorCode::stale_step, "Nothing is asked of you until your opponent has joined."};
  }
  if (MaybeError error = check_playing(game)) return error;
  const Match& match = game.match.value();
  if (!match.asks(hq)) {
    return Error{ErrorCode::stale_step,
                 match.position().delegated(side_of(hq))
                     ? "Nothing is asked of you now: the computer is fighting this battle for you."
                     : "Nothing is asked of you now: the game is waiting for your opponent."};
  }
  if (step == match.step(hq) && !is_asked(game, seat))
    return Error{ErrorCode::stale_step,
                 "Nothing is asked of your command just now. Your teammates have this to decide."};
  if (step == match.step(hq)) return std::nullopt;
  return Error{ErrorCode::stale_step,
               fmt::format("That was for step {}, but the game is at step {}: “{}”. Look at the "
                           "board as it is now, and order again.",
                           step, match.step(hq), match.prompt(hq).title)};
}

Desk desk_of(const HostedGame& game, SeatId seat) {
  if (!game.match || game.suspended) return {game.charter->ruleset};
  const auto seen = perspective_of(game, seat);
  const auto hq = headquarters_of(game.seat(seat));
  if (!check_step(game, seat, step_of(game, seat)))
    return Desk::for_orders(*game.match, hq ? *hq : game.match->umpires_voice(), seen, !hq);
  const bool rules = game.seat(seat).role == Role::umpire && game.status() == Status::playing;
  return rules ? Desk::for_rulings(*game.match, seen) : Desk{game.charter->ruleset, seen};
}

const ReadBack* read_back_of(const HostedGame& game, SeatId seat) {
  const std::vector<ReadBack>& all = game.books.sealing.read_backs;
  const auto found = std::ranges::find(all, seat, &ReadBack::seat);
  return found != all.end() && found->generation == game.seat(seat).generation ? &*found : nullptr;
}

void drop_read_back(HostedGame& game, SeatId seat) {
  std::erase_if(game.books.sealing.read_backs,
                [&](const ReadBack& each) { return each.seat == seat; });
}

Result<Understood, Error> preview(const HostedGame& game, SeatId seat,
                                  const PreviewRequest& request) {
  const auto order = understand(game, seat, request.step, request.text);
  if (!order && request.guess == true && order.error().code == ErrorCode::illegal_order)
    return preview_of_a_guess(game, seat, request, order.error());
  if (!order) return order.error();
  const Match& match = game.match.value();
  Understood understood{request.step, order->text, order->words, order->commands};
  return refusing_on_a_fault(game, [&]() -> Result<Understood, Error> {
    const auto seen = perspective_of(game, seat);
    Remarks remarks = remarks_on_part(game, seat, *order);
    understood.notes = std::move(remarks.notes);
    understood.warnings = std::move(remarks.warnings);
    understood.instead = std::move(remarks.instead);
    if (!remarks.ending.empty()) understood.ending = std::move(remarks.ending);
    if (match.at_table()) return understood;
    understood.plan = seen->plan(*order);
    auto of_team = notes_on_part(game, seat, *order);
    if (!of_team) return illegal(of_team.error(), request.text);
    understood.notes.insert(understood.notes.begin(), of_team->begin(), of_team->end());
    return understood;
  });
}

Acked perform(Draft& draft, SeatId seat, const OrderRequest& request, std::optional<int> read_to) {
  const SentOrder sent{request.id, request.step, request.text};
  const char* kind = request.for_absent.value_or(false) ? "order for the absent" : "order";
  return once(draft, seat, kind, sent, [&]() -> Acked {
    auto order = understand(draft.game, seat, request.step, request.text);
    if (!order) return order.error();
    Ack ack =
        Ack{.id = request.id, .step = request.step, .text = order->text, .words = order->words};
    drop_read_back(draft.game, seat);
    Seat& sender = draft.game.seat(seat);
    if (auto& carried_on = draft.game.books.sealing.carried_on; carried_on && side_of(sender))
      (*carried_on)[headquarters_of(sender).value()] = false;
    if (sender.role == Role::commander) pass_over_offers(draft.game, side_of(sender).value());
    if (sender.read_to)
      sender.read_to = std::max(*sender.read_to,
                                read_to.value_or(draft.game.books.log.lines[viewer_of(sender)]));
    MaybeError error = draft.game.match.value().at_table()
                           ? enter_result(draft, seat, std::move(*order), request)
                           : seal_part(draft, seat, std::move(*order), request);
    return error ? Acked(std::move(*error)) : ack;
  });
}

Acked perform(Draft& draft, SeatId seat, const UnsealRequest& request) {
  return once(draft, seat, "unseal", request, [&]() -> Acked {
    if (MaybeError error = check_step(draft.game, seat, request.step)) return std::move(*error);
    if (MaybeError error = check_unseal(draft, draft.game.headquarters_of(seat)))
      return std::move(*error);
    if (MaybeError error = unseal_part(draft, seat)) return std::move(*error);
    return Ack{.id = request.id, .step = request.step, .text = ""};
  });
}

Acked perform(Draft& draft, SeatId seat, const WithdrawRequest& request) {
  const SentWithdrawal sent{request.id, request.text};
  return once(draft, seat, "withdraw" + request.battle.value_or(""), sent, [&]() -> Acked {
    const Side side = draft.game.side_of(seat);
    if (MaybeError error = check_playing(draft.game)) return std::move(*error);
    Match& match = draft.game.match.value();
    const std::string battle = request.battle.value_or("");
    if (draft.game.seat(seat).rank > 0) return check_power(Role::member, Power::command).value();
    if (!match.can_withdraw(battle))
      return Error{ErrorCode::stale_step, "No result from the table is waiting to be confirmed."};
    if (MaybeError error = check_seen(match.results().texts_pending(battle), request.text))
      return std::move(*error);
    if (MaybeError error = count_correction(draft.game.books)) return std::move(*error);
    draft.record(match.withdraw(side, battle));
    return Ack{.id = request.id};
  });
}

Acked perform(Draft& draft, SeatId seat, const ResignRequest& request) {
  return once(draft, seat, "resign", request, [&]() -> Acked {
    const Side side = draft.game.side_of(seat);
    if (MaybeError error = check_playing(draft.game)) return std::move(*error);
    draft.record(draft.game.match.value().resign(side));
    return Ack{.id = request.id};
  });
}

Acked perform(Draft& draft, SeatId seat, const Notes& notes) {
  if (notes.version && notes.version != notes_of(draft.reader(), draft.game, seat).version) {
    return Error{ErrorCode::stale_step,
                 "These notes have been changed from another device. Fetch them again."};
  }
  draft.write(storage::NotesRow{draft.game.id(), seat, notes.text});
  return Ack{.version = fingerprint_of("notes", notes.text)};
}

Notes notes_of(storage::Reader& reader, const HostedGame& game, SeatId seat) {
  const auto row = reader.row_of<storage::NotesRow>(game.id(), seat);
  const std::string text = row ? row->text : "";
  return {text, fingerprint_of("notes", text)};
}

}  // namespace sealed
