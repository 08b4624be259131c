#include "post/in/obey.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/json_reader.hpp"
#include "base/text.hpp"
#include "post/english/addressee.hpp"
#include "referee/game/notices.hpp"
#include "referee/game/once.hpp"
#include "referee/game/powers.hpp"
#include "referee/game/refusals.hpp"
#include "referee/parts/parts.hpp"
#include "referee/play/chat.hpp"
#include "referee/play/offers.hpp"
#include "referee/play/orders.hpp"
#include "referee/play/umpire.hpp"
#include "referee/seats/rematch.hpp"

namespace sealed::post {
namespace {

template <class Request>
MaybeError attempt(Draft& draft, SeatId seat, const Request& request) {
  if (MaybeError error = check_power(draft.game.seat(seat).role, power_for<Request>)) return error;
  const Acked answer = perform(draft, seat, request);
  return answer ? std::nullopt : MaybeError(answer.error());
}

class Obedience {
 public:
  Obedience(Draft& draft, const storage::MailKeyRow& key, std::string id, bool mailbox_read)
      : draft_(&draft),
        key_(&key),
        viewer_(viewer_of(draft.game.seat(key.seat))),
        id_(std::move(id)),
        mailbox_read_(mailbox_read) {}

  /// The order goes first, since a claim needs it sealed and a reveal would end an offer.
  MaybeError follow(const Instructions& instructions) {
    const bool for_absent =
        std::ranges::count(instructions.commands, Wish::for_absent, &SeatCommand::wish) > 0;
    if (!instructions.order.empty() || for_absent) {
      if (MaybeError error = take_order(instructions.order, for_absent)) return error;
    }
    const std::size_t told = draft_->entries().size();
    for (const SeatCommand& command : instructions.commands) {
      if (MaybeError error = grant(command)) return error;
    }
    for (const LogEntry& entry : std::span(draft_->entries()).subspan(told)) {
      const bool of_note = entry.kind == LineKind::table || entry.kind == LineKind::chat ||
                           entry.kind == LineKind::outcome;
      if (of_note && entry.to.includes(viewer_)) receipt.lines.push_back(entry.text);
    }
    return std::nullopt;
  }

  Receipt receipt;

 private:
  int step() const { return step_of(draft_->game, key_->seat); }
  bool is_umpire() const { return viewer_ == Viewer::all_seeing; }

  MaybeError take_order(const std::string& text, bool for_absent) {
    const HostedGame& game = draft_->game;
    if (MaybeError error =
            for_absent ? check_power(game.seat(key_->seat).role, Power::command) : std::nullopt)
      return error;
    if (is_umpire() && !is_asked(game, key_->seat)) return rule(text);
    if (!text.empty()) return seal(text, for_absent);
    if (MaybeError error = check_step(game, key_->seat, step())) return error;
    const auto part = part_of(game, key_->seat);
    return seal(part ? part->text : perspective_of(game, key_->seat)->prompt().default_, true);
  }

  MaybeError rule(const std::string& text) {
    const Acked ack = perform(*draft_, key_->seat, RulingRequest{id_, text});
    if (!ack) return ack.error();
    receipt.ordered = true;
    receipt.lines.push_back(ack->words);
    return std::nullopt;
  }

  MaybeError seal(const std::string& text, bool for_absent) {
    if (const auto seen = preview(draft_->game, key_->seat, {step(), text})) {
      if (seen->ending) receipt.notes.push_back(*seen->ending);
      for (const auto& some : {seen->warnings, seen->notes})
        std::ranges::copy(some, std::back_inserter(receipt.notes));
    }
    OrderRequest request{id_, step(), text};
    if (for_absent) request.for_absent = true;
    const Acked ack = perform(*draft_, key_->seat, request, key_->last_line);
    if (!ack) return ack.error();
    receipt.ordered = true;
    receipt.order = ack->text.value();
    receipt.words = ack->words;
    return std::nullopt;
  }

  /// Beside an order, above or below, it can only mean the order that was sealed before.
  MaybeError unseal() {
    if (std::exchange(receipt.ordered, true)) return std::nullopt;
    receipt.lines.emplace_back("No order of yours is sealed now.");
    return attempt(*draft_, key_->seat, UnsealRequest{id_, step()});
  }

  MaybeError say(const std::string& said) {
    std::vector<std::string> players;
    for (const Seat& seat : draft_->game.seats) {
      if (seat.role == Role::commander || seat.role == Role::member) players.push_back(seat.name);
    }
    auto request = chat_in(said, draft_->game.charter->ruleset->info(), is_umpire(), players);
    if (!request) return request.error();
    if (MaybeError error = request->tidy()) return error;
    return attempt(*draft_, key_->seat, *request);
  }

  MaybeError rewind(std::optional<int> turns) {
    if (is_umpire()) return attempt(*draft_, key_->seat, RewindRequest{{}, turns});
    if (turns.value_or(1) == 1) return offer(Offer::rewind);
    return Error{ErrorCode::bad_request,
                 "Players go back one decision at a time. Write just “rewind”."};
  }

  MaybeError offer(Offer what) { return attempt(*draft_, key_->seat, OfferRequest{.offer = what}); }

  MaybeError decline_offers() {
    const auto offers = draft_->game.books.offers.open;
    if (const auto& match = draft_->game.match; offers.empty() && match && match->can_withdraw())
      return attempt(*draft_, key_->seat, WithdrawRequest{});
    for (const auto& [name, by] : offers) {
      if (MaybeError error = attempt(*draft_, key_->seat,
                                     OfferRequest{{}, enum_named<Offer>(name).value(), false}))
        return error;
    }
    return std::nullopt;
  }

  MaybeError work_clock(ClockAction action, std::optional<int> days = {}) {
    const ClockRequest request{{}, action, days};
    return request.presses() && !mailbox_read_ ? mailbox_unread()
                                               : attempt(*draft_, key_->seat, request);
  }

  /// Only the site offers one, since it is there that new games are counted.
  MaybeError accept_rematch() {
    if (MaybeError error = check_power(draft_->game.seat(key_->seat).role, Power::command))
      return error;
    const Side side = side_of(viewer_).value();
    const auto& rematch = draft_->game.books.terms.rematch;
    if (!rematch || !rematch->agreed[enemy_of(side)])
      return Error{ErrorCode::stale_step,
                   "Your opponent has offered no rematch. You can offer one on the site."};
    if (const Answer agreed = agree_rematch(*draft_, side); !agreed) return agreed.error();
    receipt.accepts_rematch = true;
    receipt.lines.emplace_back("Its first dispatch follows.");
    return std::nullopt;
  }

  MaybeError grant(const SeatCommand& command) {
    switch (command.wish) {
      case Wish::say: return say(command.text);
      case Wish::draw: return offer(Offer::draw);
      case Wish::mend: return offer(Offer::mend);
      case Wish::pause: return offer(Offer::pause);
      case Wish::rewind: return rewind(command.number);
      case Wish::for_absent: break;
      case Wish::decline: return decline_offers();
      case Wish::resume: return work_clock(ClockAction::resume);
      case Wish::holiday: return work_clock(ClockAction::holiday, command.number);
      case Wish::give_time: return work_clock(ClockAction::give_time);
      case Wish::play_default: return work_clock(ClockAction::play_default);
      case Wish::claim: return work_clock(ClockAction::claim);
      case Wish::resign: return attempt(*draft_, key_->seat, ResignRequest{});
      case Wish::unseal: return unseal();
      case Wish::status:
        receipt.lines.emplace_back("A fresh dispatch follows.");
        notify(*draft_, key_->seat, Occasion::asked);
        break;
      case Wish::help: receipt.helps = true; break;
      case Wish::rematch: return accept_rematch();
      case Wish::stop: receipt.farewell = true;
    }
    return std::nullopt;
  }

  Draft* draft_;
  const storage::MailKeyRow* key_;
  Viewer viewer_;
  /// It can be used once only, by the order or else by `unseal`.
  std::string id_;
  bool mailbox_read_;
};

/// Whether it would mean the same whenever it came.
bool is_timeless(const Instructions& instructions) {
  return instructions.order.empty() &&
         std::ranges::all_of(instructions.commands, [](const SeatCommand& command) {
           return command.wish == Wish::say || command.wish == Wish::status ||
                  command.wish == Wish::stop || command.wish == Wish::help;
         });
}

Receipt refusal(std::string reason) { return {.refused = true, .lines = {std::move(reason)}}; }

/// Marks that the player has been asked whether they resign, in a mail with a key like this one.
std::string question_id(const storage::MailKeyRow& key) {
  return fmt::format("asked to resign at {}", key.events);
}

bool was_asked(const Draft& draft, const storage::MailKeyRow& key) {
  return draft.receipt(key.seat, question_id(key)).has_value();
}

/// Why the moment for the reply has passed, if it has.
std::optional<Receipt> too_late(const Draft& draft, const storage::MailKeyRow& key,
                                const Intent& intent, bool overtaken) {
  const bool is_plain = intent.faults.empty() && intent.doubts.empty() && !intent.agrees;
  if (is_plain && is_timeless(intent.instructions)) return std::nullopt;
  if (overtaken) {
    return refusal(
        "A reply of yours was held up, and you have sent a later one since. The later one stands.");
  }
  // The very order that came with the talk of resigning may have moved the game on.
  const bool confirms = intent.resigning == Resigning::yes && was_asked(draft, key);
  if (key.events == draft.game.books.log.moment() || confirms) return std::nullopt;
  Receipt late = refusal(
      "You answered an earlier mail, and the game has moved on since. A fresh dispatch follows: "
      "please answer that.");
  late.outdated = true;
  return late;
}

bool settles_a_battle(const HostedGame& game, SeatId seat, const std::string& text) {
  const Match& match = game.match.value();
  const Side side = game.side_of(seat);
  if (!match.at_table() || !is_asked(game, seat)) return false;
  const Checked<Order> order = match.check(chief_of(side), text);
  return order && std::ranges::any_of(order->results, [&](const auto& each) {
           return match.results().effect_of(side, each.first, *each.second) ==
                  Results::Effect::agreed;
         });
}

/// What some instructions would do now.
struct Prospect {
  std::string words{};
  /// What the writer must have been told before they are followed.
  std::vector<std::string> warnings{};
  std::vector<std::string> notes{};

  /// A yes holds only while none of that has changed, as a ruling or a teammate may change it.
  std::string id_for(const Instructions& instructions) const {
    return fingerprint_of("read back", to_json(instructions) + words + to_json(warnings));
  }
};

/// An order is warned of if it would replace a teammate's that the mail did not show. So is a
/// ruling or a result that ends the game, which counts at once. A sealed order can be changed.
Result<Prospect, Error> prospect_of(const Draft& draft, const storage::MailKeyRow& key,
                                    const Instructions& instructions) {
  const HostedGame& game = draft.game;
  const std::string& order = instructions.order;
  const bool is_umpire = game.seat(key.seat).role == Role::umpire;
  Prospect prospect;
  if (!order.empty() && is_umpire && !is_asked(game, key.seat)) {
    const auto seen = preview_ruling(draft, order);
    if (!seen) return seen.error();
    prospect.words = seen->words;
    if (seen->ending) prospect.warnings.push_back(*seen->ending);
  } else if (!order.empty()) {
    const auto seen = preview(game, key.seat, {step_of(game, key.seat), order});
    if (!seen) return seen.error();
    prospect = {seen->words, {}, seen->warnings};
    std::ranges::copy(seen->notes, std::back_inserter(prospect.notes));
    if (seen->ending)
      (is_umpire || settles_a_battle(game, key.seat, order) ? prospect.warnings : prospect.notes)
          .push_back(*seen->ending);
    if (const auto part = part_of(game, key.seat);
        part && part->by != key.seat && part->line > key.last_line)
      prospect.warnings.push_back(
          fmt::format("{} has sealed an order since that mail, which yours would replace: “{}”",
                      game.seat(part->by).name, part->words));
  }
  for (const SeatCommand& command : instructions.commands) {
    const std::string count = command.number ? fmt::format(" {}", *command.number) : "";
    prospect.words += command.wish == Wish::say
                          ? fmt::format(" Say “{}”", command.text)
                          : fmt::format(" Ask for “{}{}”.", command.text, count);
  }
  prospect.words = single_line(prospect.words);
  return prospect;
}

Receipt read_back(Draft& draft, SeatId seat, const Instructions& instructions,
                  const Prospect& prospect, std::vector<std::string> doubts) {
  const std::string id = prospect.id_for(instructions);
  draft.game.books.sealing.read_backs.push_back({seat, draft.game.seat(seat).generation, id,
                                                 to_json(instructions), instructions.order,
                                                 prospect.words});
  doubts.insert(doubts.begin(), prospect.warnings.begin(), prospect.warnings.end());
  return {.words = prospect.words,
          .notes = prospect.notes,
          .read_back = id,
          .doubts = std::move(doubts)};
}

/// Nothing in it can be done, for these reasons. None matters if nothing is asked.
Receipt refusal_of(const HostedGame& game, SeatId seat, const Intent& intent) {
  Receipt receipt{.refused = true, .lines = intent.faults, .written = intent.written};
  if (intent.faults.empty()) receipt.lines = {"No order could be made of your reply."};
  std::ranges::copy(intent.doubts, std::back_inserter(receipt.lines));
  const bool is_umpire = game.seat(seat).role == Role::umpire;
  if (is_umpire && intent.faults.empty())
    receipt.lines.emplace_back(
        "Begin a ruling with its verb, as the examples do, and a message with “say to NAME:”.");
  if (is_umpire || !intent.faults.empty()) return receipt;
  if (const MaybeError error = check_step(game, seat, step_of(game, seat)))
    receipt.lines = {error->message};
  return receipt;
}

/// The writer may well send only a correction, and the rest of his order must not then be lost.
Receipt refuse_and_keep(Draft& draft, SeatId seat, const Intent& intent) {
  Receipt receipt = refusal_of(draft.game, seat, intent);
  if (intent.instructions.order.empty()) return receipt;
  const std::string kept = to_json(intent.instructions);
  receipt.read_back = fingerprint_of("kept", kept);
  draft.game.books.sealing.read_backs.push_back(
      {seat, draft.game.seat(seat).generation, receipt.read_back, kept, "", ""});
  return receipt;
}

/// Tells him of each command that he had given in vain, and has not given again.
void own_up_to_replacing(const std::string& earlier, Receipt& receipt) {
  const std::vector<std::string_view> now = lines_of(receipt.order);
  std::vector<std::string> gone;
  for (const std::string_view line : lines_of(earlier)) {
    if (std::ranges::count(now, line) == 0) gone.push_back(quoted_extract(line));
  }
  if (!gone.empty() && !receipt.order.empty())
    receipt.notes.push_back(
        fmt::format("This replaces all of your last reply, which had {}.", list_in_words(gone)));
}

Receipt obey_all(Draft& draft, const storage::MailKeyRow& key, const std::string& id,
                 const Instructions& instructions, bool mailbox_read) {
  Draft trial = draft;
  Obedience obedience(trial, key, id, mailbox_read);
  if (const MaybeError error = obedience.follow(instructions)) return refusal(error->message);
  draft = std::move(trial);
  Receipt receipt = std::move(obedience.receipt);
  receipt.idle = instructions.empty();
  return receipt;
}

void ask_about_resigning(Draft& draft, const storage::MailKeyRow& key, Receipt& receipt) {
  receipt.asks_to_resign = true;
  if (!was_asked(draft, key)) draft.keep_receipt(key.seat, question_id(key), "", "");
}

Receipt receipt_for(Draft& draft, const storage::MailKeyRow& key, const std::string& id,
                    const Intent& intent, Standing standing) {
  if (auto late = too_late(draft, key, intent, standing.overtaken)) return std::move(*late);
  const ReadBack* stored = read_back_of(draft.game, key.seat);
  const auto waiting = stored != nullptr ? std::optional(*stored) : std::nullopt;
  const bool has_doubts = !intent.doubts.empty();
  if (!intent.faults.empty() || has_doubts || !intent.instructions.order.empty() || intent.agrees ||
      intent.declines)
    drop_read_back(draft.game, key.seat);
  if (!intent.faults.empty() ||
      (has_doubts && intent.instructions.empty() && !(intent.declines && waiting)))
    return refuse_and_keep(draft, key.seat, intent);
  if (intent.declines && waiting && intent.instructions.empty())
    return {.lines = {"What was read back is dropped."}};
  if (intent.agrees && !waiting && !key.read_back.empty())
    return refusal(
        "What that mail read back no longer waits for a yes. It has been done, dropped or "
        "replaced.");
  const bool is_idle = intent.instructions.empty() && intent.resigning == Resigning::no;
  const bool asks_again =
      is_idle && !intent.agrees && waiting && waiting->id == key.read_back && waiting->was_shown();
  if (asks_again) drop_read_back(draft.game, key.seat);
  const bool agrees = intent.agrees && waiting;
  const Instructions instructions =
      agrees || asks_again ? from_json<Instructions>(waiting->instructions) : intent.instructions;
  const auto prospect = prospect_of(draft, key, instructions);
  if (!prospect)
    return {.refused = true, .lines = {prospect.error().message}, .written = intent.written};
  const std::string now = prospect->id_for(instructions);
  if (asks_again)
    return read_back(draft, key.seat, instructions, *prospect,
                     {"Your reply had neither a yes nor an order, so this still waits."});
  if (agrees && now != key.read_back) {
    return read_back(
        draft, key.seat, instructions, *prospect,
        {!waiting->was_shown() ? "This is as much of your refused reply as was legal."
         : waiting->id == key.read_back
             ? "Things have changed since this was read back."
             : "Your yes was in reply to another mail, and this is what waits for one."});
  }
  // To send the same again, in plain words, is as good as a yes.
  const bool is_warned = prospect->warnings.empty() || (waiting && waiting->id == now);
  if (has_doubts || !is_warned)
    return read_back(draft, key.seat, instructions, *prospect, intent.doubts);
  Receipt receipt = obey_all(draft, key, id, instructions, standing.mailbox_read);
  if (waiting) own_up_to_replacing(from_json<Instructions>(waiting->instructions).order, receipt);
  return receipt;
}

}  // namespace

Receipt obey(Draft& draft, const storage::MailKeyRow& key, const std::string& id,
             const Intent& intent, Standing standing) {
  Receipt receipt = receipt_for(draft, key, id, intent, standing);
  if (receipt.refused || !receipt.read_back.empty()) receipt.farewell = intent.stops;
  if (!intent.agrees && !receipt.outdated) receipt.passed_over = intent.passed_over;
  // A resignation cannot be undone, so its question takes the word itself, and no "yes".
  const bool unanswered = receipt.idle && was_asked(draft, key);
  if ((intent.resigning == Resigning::perhaps || unanswered) &&
      draft.game.status() == Status::playing && draft.game.seat(key.seat).role == Role::commander) {
    ask_about_resigning(draft, key, receipt);
  } else if (receipt.idle) {
    receipt.refused = true;
    receipt.lines.insert(receipt.lines.begin(), "There is no order in your reply.");
  }
  return receipt;
}

}  // namespace sealed::post
