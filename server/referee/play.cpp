#include "referee/play.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/containment.hpp"
#include "base/json_writer.hpp"
#include "engine/order_text.hpp"
#include "protocol/limits.hpp"
#include "referee/deadlines.hpp"
#include "referee/notices.hpp"
#include "referee/refusals.hpp"

namespace sealed {
namespace {

MaybeError check_playing(const HostedGame& game) {
  switch (game.status()) {
    case Status::inviting:
      return Error{ErrorCode::not_started, "The game starts when your opponent has joined."};
    case Status::over:
      return Error{ErrorCode::game_over,
                   "The game is over. " + game.match.value().outcome().value().reason};
    case Status::suspended: return game_suspended();
    case Status::playing: break;
  }
  return std::nullopt;
}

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

Result<Order, Error> understand(const HostedGame& game, Side side, int step,
                                std::string_view text) {
  if (MaybeError error = check_step(game, side, step)) return std::move(*error);
  return refusing_on_a_fault(game, [&]() -> Result<Order, Error> {
    Checked<Order> order = game.match.value().check(side, text);
    if (order) return std::move(*order);
    const auto& [reason, line] = order.error();
    Error error{ErrorCode::illegal_order, refusal_message(order.error(), text)};
    if (line > 0) std::tie(error.line, error.reason) = std::tie(line, reason);
    return error;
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

std::string fingerprint_of(std::string_view kind, std::string_view text) {
  constexpr std::size_t bytes = 12;
  const Key digest = derive_key({kind, text});
  return to_base64(std::span(digest).first(bytes));
}

/// Runs a command, unless its id shows that it has been run before.
template <class Request, class Run>
Answer once(Draft& draft, SeatId seat, std::string_view kind, const Request& request, Run run) {
  const std::optional<std::string> id = request.id;
  if (!id) return run();
  std::string fingerprint = fingerprint_of(kind, to_json(request));
  if (auto receipt = draft.receipt(seat, *id)) {
    if (receipt->fingerprint == fingerprint) return RawJson{std::move(receipt->answer)};
    return Error{ErrorCode::id_reused,
                 "That id was already used for a different message. Give each message its own id."};
  }
  Answer answer = run();
  if (answer) draft.keep_receipt(seat, *id, std::move(fingerprint), answer->text);
  return answer;
}

MaybeError count_chat(Seat& seat) {
  if (++seat.chat_lines <= limits::chat_lines) return std::nullopt;
  return Error{ErrorCode::too_large,
               fmt::format("You have had your {} lines of chat in this game.", limits::chat_lines)};
}

/// An answer to one is not counted, so that no limit ever stands in the way of a draw.
MaybeError count_proposal(Bookkeeping& books, Side side) {
  if (!books.proposals) books.proposals.emplace();
  if (++(*books.proposals)[side] <= limits::proposals) return std::nullopt;
  return Error{ErrorCode::too_large,
               fmt::format("You have made your {} offers and gifts of time in this game.",
                           limits::proposals)};
}

/// Each is an event, which every replay must go through.
MaybeError count_correction(Bookkeeping& books) {
  books.corrections = books.corrections.value_or(0) + 1;
  if (books.corrections <= limits::corrections) return std::nullopt;
  return Error{
      ErrorCode::too_large,
      fmt::format("This result has been corrected {} times, which is the limit. Confirm it, and "
                  "then propose to mend it if you must.",
                  limits::corrections)};
}

MaybeError count_result(Bookkeeping& books, const Results& results, Side side, const Order& order) {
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

const char* in_words(Offer offer) {
  switch (offer) {
    case Offer::draw: return "a draw";
    case Offer::mend: return "mending the last result";
    case Offer::pause: break;
  }
  return "a pause";
}

MaybeError check_offer(const HostedGame& game, Offer offer) {
  if (MaybeError error = check_playing(game)) return error;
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
    pause_clocks(draft);
  } else {
    draft.record(offer == Offer::draw ? match.agree_draw() : match.mend());
  }
}

}  // namespace

MaybeError check_step(const HostedGame& game, Side side, int step) {
  if (game.status() == Status::inviting) {
    return Error{ErrorCode::stale_step, "Nothing is asked of you until your opponent has joined."};
  }
  if (MaybeError error = check_playing(game)) return error;
  const Match& match = game.match.value();
  if (!match.asks(side)) {
    return Error{ErrorCode::stale_step,
                 match.position().delegated(side)
                     ? "Nothing is asked of you now: the computer is fighting this battle for you."
                     : "Nothing is asked of you now: the game is waiting for your opponent."};
  }
  if (step == match.step(side)) return std::nullopt;
  return Error{ErrorCode::stale_step,
               fmt::format("That was for step {}, but the game is at step {}: “{}”. Look at the "
                           "board as it is now, and order again.",
                           step, match.step(side), match.prompt(side).title)};
}

Answer preview(const HostedGame& game, Side side, const PreviewRequest& request) {
  const auto order = understand(game, side, request.step, request.text);
  if (!order) return order.error();
  const Match& match = game.match.value();
  Understood understood{request.step, order->text, order->words, order->commands};
  return refusing_on_a_fault(game, [&]() -> Answer {
    if (!match.at_table())
      understood.plan = match.position().seen_by(viewer_of(side))->plan(*order);
    Remarks remarks = match.remarks(side, *order);
    understood.notes = std::move(remarks.notes);
    if (!remarks.ending.empty()) understood.ending = std::move(remarks.ending);
    return RawJson{to_json(understood)};
  });
}

Answer perform(Draft& draft, SeatId seat, const OrderRequest& request, std::optional<int> read_to) {
  const SentOrder sent{request.id, request.step, request.text};
  return once(draft, seat, "order", sent, [&]() -> Answer {
    const Side side = draft.game.side_of(seat);
    auto order = understand(draft.game, side, request.step, request.text);
    if (!order) return order.error();
    RawJson ack = acknowledge(
        {.id = request.id, .step = request.step, .text = order->text, .words = order->words});
    Bookkeeping& books = draft.game.books;
    Match& match = draft.game.match.value();
    if (MaybeError error = check_seen(match.results().texts_answered_by(*order), request.answers))
      return std::move(*error);
    if (MaybeError error = count_result(books, match.results(), side, *order))
      return std::move(*error);
    if (auto& known = draft.game.seat(seat).read_to)
      known = std::max(*known, read_to.value_or(books.lines[viewer_of(side)]));
    draft.record(match.seal(side, std::move(*order)));
    if (!match.results().any_pending() && !match.results().any_agreed()) books.corrections.reset();
    return ack;
  });
}

Answer perform(Draft& draft, SeatId seat, const UnsealRequest& request) {
  return once(draft, seat, "unseal", request, [&]() -> Answer {
    const Side side = draft.game.side_of(seat);
    if (MaybeError error = check_step(draft.game, side, request.step)) return std::move(*error);
    if (MaybeError error = check_unseal(draft, side)) return std::move(*error);
    draft.game.match.value().unseal(side);
    return acknowledge({.id = request.id, .step = request.step, .text = ""});
  });
}

Answer perform(Draft& draft, SeatId seat, const WithdrawRequest& request) {
  const SentWithdrawal sent{request.id, request.text};
  return once(draft, seat, "withdraw" + request.battle.value_or(""), sent, [&]() -> Answer {
    const Side side = draft.game.side_of(seat);
    if (MaybeError error = check_playing(draft.game)) return std::move(*error);
    Match& match = draft.game.match.value();
    const std::string battle = request.battle.value_or("");
    if (!match.can_withdraw(battle))
      return Error{ErrorCode::stale_step, "No result from the table is waiting to be confirmed."};
    if (MaybeError error = check_seen(match.results().texts_pending(battle), request.text))
      return std::move(*error);
    if (MaybeError error = count_correction(draft.game.books)) return std::move(*error);
    draft.record(match.withdraw(side, battle));
    return acknowledge({.id = request.id});
  });
}

Answer perform(Draft& draft, SeatId seat, const ResignRequest& request) {
  return once(draft, seat, "resign", request, [&]() -> Answer {
    const Side side = draft.game.side_of(seat);
    if (MaybeError error = check_playing(draft.game)) return std::move(*error);
    draft.record(draft.game.match.value().resign(side));
    return acknowledge({.id = request.id});
  });
}

Answer perform(Draft& draft, SeatId seat, const ChatRequest& request) {
  return once(draft, seat, "chat", request, [&]() -> Answer {
    Seat& speaker = draft.game.seat(seat);
    if (MaybeError error = count_chat(speaker)) return std::move(*error);
    draft.say({Audience::players(), LineKind::chat,
               fmt::format("{}: {}", speaker.name, request.text),
               draft.game.charter->ruleset->info().name_for(viewer_of(speaker)),
               timestamp(draft.now().wall)});
    for (const Seat& hearer : draft.game.seats) {
      if (hearer.seat != seat) notify(draft, hearer.seat, Occasion::chat);
    }
    return acknowledge({.id = request.id, .text = request.text});
  });
}

Answer perform(Draft& draft, SeatId seat, const OfferRequest& request) {
  return once(draft, seat, "offer", request, [&]() -> Answer {
    const Side side = draft.game.side_of(seat);
    if (MaybeError error = check_offer(draft.game, request.offer)) return std::move(*error);
    const bool proposes =
        request.agree && !draft.game.books.offers.contains(name_of(request.offer));
    if (MaybeError error = proposes ? count_proposal(draft.game.books, side) : std::nullopt)
      return std::move(*error);
    settle_offer(draft, side, request.offer, request.agree);
    // The computer takes a player's word for what happened on the table, and plays to the end.
    if (draft.game.commander(enemy_of(side)).computer && request.agree) {
      settle_offer(draft, enemy_of(side), request.offer, request.offer != Offer::draw);
    }
    return acknowledge({.id = request.id});
  });
}

Answer perform(Draft& draft, SeatId seat, const ClockRequest& request) {
  return once(draft, seat, "clock", request, [&]() -> Answer {
    const Side side = draft.game.side_of(seat);
    if (MaybeError error = check_playing(draft.game)) return std::move(*error);
    if (MaybeError error = request.action == ClockAction::give_time
                               ? count_proposal(draft.game.books, side)
                               : std::nullopt)
      return std::move(*error);
    if (MaybeError error = work_clock(draft, side, request)) return std::move(*error);
    return acknowledge({.id = request.id});
  });
}

Answer perform(Draft& draft, SeatId seat, const Notes& notes) {
  if (notes.version && notes.version != notes_of(draft.reader(), draft.game, seat).version) {
    return Error{ErrorCode::stale_step,
                 "These notes have been changed from another device. Fetch them again."};
  }
  draft.write(storage::NotesRow{draft.game.id(), seat, notes.text});
  return acknowledge({.version = fingerprint_of("notes", notes.text)});
}

Notes notes_of(storage::Reader& reader, const HostedGame& game, SeatId seat) {
  const auto row = reader.row_of<storage::NotesRow>(game.id(), seat);
  const std::string text = row ? row->text : "";
  return {text, fingerprint_of("notes", text)};
}

}  // namespace sealed
