#include "post/in/reply_handler.hpp"

#include "base/containment.hpp"
#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "post/basics/address.hpp"
#include "post/basics/by_address.hpp"
#include "post/basics/subscription.hpp"
#include "referee/clock/deadlines.hpp"
#include "referee/game/notices.hpp"
#include "referee/game/refusals.hpp"
#include "referee/home/devices.hpp"
#include "referee/play/orders.hpp"

namespace sealed::post {
namespace {

/// Marks a mail as dealt with. Returns false if it had been already.
bool stamp(Draft& draft, SeatId seat, const std::string& fingerprint) {
  const std::string id = "mail " + fingerprint;
  if (draft.receipt(seat, id)) return false;
  draft.keep_receipt(seat, id, "", "");
  return true;
}

/// It needs nothing of the game, which may be the very thing that is at fault.
storage::LetterRow letter_for(const storage::MailKeyRow& key, Receipt receipt, Running now) {
  receipt.events = key.events;
  receipt.last_line = key.last_line;
  storage::LetterRow letter = new_letter(storage::LetterKind::receipt, "", now);
  letter.game = key.game;
  letter.seat = key.seat;
  letter.address = key.address;
  letter.content = to_json(receipt);
  return letter;
}

void store_letter(const Services& services, storage::LetterRow letter, const OnAnswer& done) {
  services.committer->commit({std::move(letter)}, [done](bool stored) {
    done(stored ? Answer(acknowledge()) : not_stored());
  });
}

}  // namespace

void ReplyHandler::sweep() {
  idle_receipts_.sweep(services_.now());
  strays_.sweep(services_.now());
}

std::optional<storage::MailKeyRow> ReplyHandler::key_of(const Incoming& mail) const {
  for (const std::string& text : mail.keys) {
    auto key = services_.reader->mail_key(hash_of(text));
    if (key && key->kind != storage::KeyKind::stop) return key;
  }
  return std::nullopt;
}

void ReplyHandler::receive(std::shared_ptr<const Incoming> mail, storage::MailKeyRow key,
                           Standing standing, Done done) {
  const auto each =
      std::make_shared<Case>(Case{std::move(mail), std::move(key), standing, std::move(done)});
  services_.referee->inspect(each->key.game, std::bind_front(&ReplyHandler::sort, this, each),
                             std::bind_front(&ReplyHandler::close, this, each));
}

/// Sorting a long reply takes far longer than the referee's thread can spare.
void ReplyHandler::sort(const InHand& each, const HostedGame& game) {
  Scheduler& scheduler = *services_.scheduler;
  const SeatId seat = each->key.seat;
  const auto side = side_of(game.seat(seat));
  const Names names{{game.seat(seat).name},
                    side && game.match ? game.commander(enemy_of(*side)).name : ""};
  const ReadBack* waiting = read_back_of(game, seat);
  const bool is_answered = waiting != nullptr && waiting->id == each->key.read_back;
  const auto read_back =
      is_answered ? from_json<Instructions>(waiting->instructions) : Instructions{};
  const bool was_refused = is_answered && !waiting->was_shown();
  // The case may own a connection, which only the referee's thread may let go of.
  const bool taken = scheduler.background(
      {"mail", game.id()}, [this, &scheduler, held = each, desk = desk_of(game, seat), names,
                            read_back, was_refused]() mutable {
        try {
          const std::string name = sha256_hex(held->mail->fingerprint);
          const Containment contained(budget_for_a_request, {.input = name});
          held->intent = intent_of(*held->mail, desk, names, read_back, was_refused);
        } catch (const std::exception&) {
          held->intent.reset();
        }
        scheduler.post([this, sorted = std::move(held)] { submit(sorted); });
      });
  // Not from here, where whatever the next mail threw would be laid at this game's door.
  if (!taken) scheduler.post([this, each] { close(each, too_busy_to_read()); });
}

void ReplyHandler::submit(const InHand& each) {
  if (!each->intent) return close(each, unreadable_mail());
  const GameCommand command = [this, each](Draft& draft) { return answer(draft, *each); };
  const OnAnswer settle = std::bind_front(&ReplyHandler::close, this, each);
  services_.referee->submit(each->key.game, command, [=, this](const Answer& answered) {
    if (answered || answered.error().code != ErrorCode::game_suspended) return settle(answered);
    // If this mail is what set the game aside, a second go gives it a receipt that says so.
    services_.referee->submit(each->key.game, command, settle);
  });
}

void ReplyHandler::close(const InHand& each, const Answer& answer) {
  if (answer && each->accepts_rematch) {
    // If this fails, the seat is still kept, and the next such reply or the site will take it.
    return services_.referee->seat_in_rematch(
        each->key.game, each->key.seat,
        [each, answer](const Answer&) { each->done(answer, false); });
  }
  if (answer) return each->done(answer, each->ordered);
  const ErrorCode code = answer.error().code;
  if (code != ErrorCode::unauthorized && code != ErrorCode::not_found)
    return each->done(answer, false);
  answer_stray(*each->mail, [each](const Answer& told) { each->done(told, false); });
}

Answer ReplyHandler::answer(Draft& draft, Case& each) {
  const storage::MailKeyRow& key = each.key;
  const Intent& intent = each.intent.value();
  if (!draft.game.charter) return no_such_game();
  if (!stamp(draft, key.seat, each.mail->fingerprint)) return acknowledge();
  if (!still_holds(key, draft.game)) return link_replaced();
  if (key.kind == storage::KeyKind::confirm) {
    answer_confirmation(draft, key, intent.declines);
    return acknowledge();
  }
  const Receipt receipt =
      obey(draft, key, "mailed " + each.mail->fingerprint, intent, each.standing);
  each.ordered = receipt.ordered;
  each.accepts_rematch = receipt.accepts_rematch;
  post_receipt(draft, key, receipt);
  return acknowledge();
}

void ReplyHandler::post_receipt(Draft& draft, const storage::MailKeyRow& key,
                                const Receipt& receipt) {
  if (!receipt.refused && !receipt.idle && receipt.read_back.empty()) {
    idle_receipts_.restore(key.address);
  } else if (!receipt.farewell && !idle_receipts_.spend(key.address, services_.now())) {
    return;
  }
  if (receipt.outdated) notify(draft, key.seat, Occasion::asked);
  draft.write(letter_for(key, receipt, draft.now().running));
  if (receipt.farewell) stop_mail(draft, key.seat, key.address);
}

/// The dispatch that follows is the receipt.
void ReplyHandler::answer_confirmation(Draft& draft, const storage::MailKeyRow& key,
                                       bool declined) {
  if (declined) return stop_mail(draft, key.seat, key.address);
  if (draft.game.seat(key.seat).pending_address == key.address) {
    confirm_address(draft, key.seat);
    confirmed_(key.address);
  } else if (idle_receipts_.spend(key.address, services_.now())) {
    notify(draft, key.seat, Occasion::confirmed);
  }
}

void ReplyHandler::answer_stray(const Incoming& mail, const OnAnswer& done) {
  const auto from = read_address(mail.from);
  std::optional<storage::LetterRow> letter;
  try {
    for (const std::string& key : mail.keys) {
      if (services_.reader->code(hash_of_code(key)))
        return answered_for_all_(key, declines(mail), done);
    }
    if (from) letter = letter_to_a_player(services_, storage::LetterKind::stray, *from);
  } catch (const storage::StorageError&) {
    return done(not_stored());
  }
  if (!letter || !strays_.spend(inbox_of(*from), services_.now())) return done(acknowledge());
  store_letter(services_, std::move(*letter), done);
}

void ReplyHandler::give_up(const Incoming& mail, const storage::MailKeyRow& key,
                           const OnAnswer& done) {
  const auto make_amends = [key, fingerprint = mail.fingerprint](Draft& draft) -> Answer {
    if (!still_holds(key, draft.game)) return link_replaced();
    // Having been told that nothing was done, the sender must not find it done after all.
    stamp(draft, key.seat, fingerprint);
    // An address that has yet to confirm is sent no receipt, so it is asked again.
    if (draft.game.seat(key.seat).pending_address == key.address) {
      ask_to_confirm(draft, key.seat, key.address);
    } else {
      excuse(draft, key.seat);
    }
    return acknowledge();
  };
  services_.referee->submit(key.game, make_amends, [this, key, done](const Answer& amends) {
    if (!amends && amends.error().code == ErrorCode::unauthorized) return done(acknowledge());
    const Receipt receipt{
        .refused = true,
        .lines = {"The umpire tried several times to deal with a reply of yours, and could not. "
                  "Please send it again as a new mail, or play on the site."}};
    store_letter(services_, letter_for(key, receipt, services_.now().count()), done);
  });
}

}  // namespace sealed::post
