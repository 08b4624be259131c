#include "mail/in/desk.hpp"

#include <algorithm>

#include "base/json_writer.hpp"
#include "mail/address.hpp"
#include "mail/by_address.hpp"
#include "mail/in/obey.hpp"
#include "mail/in/phrases.hpp"
#include "mail/subscription.hpp"
#include "referee/notices.hpp"
#include "referee/refusals.hpp"

namespace sealed::mail {
namespace {

bool says_no(const Incoming& mail) {
  return std::ranges::any_of(mail.lines, [](const TypedLine& line) {
    const std::vector<Word> words = split_words(line.text);
    const std::string first =
        words.empty() || line.setting != Setting::body ? "" : words.front().text;
    const bool no = first == "no" && (words.size() == 1 || words.back().text == "thanks");
    return no || first == "stop" || first == "unsubscribe";
  });
}

}  // namespace

void Desk::sweep() {
  idle_receipts_.sweep(referee_->now());
  strays_.sweep(referee_->now());
}

std::optional<storage::MailKeyRow> Desk::key_of(const Incoming& mail) const {
  for (const std::string& text : mail.keys) {
    auto key = referee_->reader().mail_key(hash_of(text));
    if (key && key->kind != storage::KeyKind::stop) return key;
  }
  return std::nullopt;
}

void Desk::receive(const Incoming& mail, bool mailbox_read, const Reply& done) {
  if (mail.automatic) return done(acknowledge());
  std::optional<storage::MailKeyRow> key;
  try {
    key = key_of(mail);
  } catch (const storage::StorageError&) {
    return done(not_stored());
  }
  if (!key) return answer_stray(mail, done);
  const Hall::Command command = [=, this](Draft& draft) {
    return answer(draft, *key, mail, mailbox_read);
  };
  const Reply settle = [this, mail, done](const Answer& answered) {
    if (answered || answered.error().code == ErrorCode::game_suspended) return done(acknowledge());
    answered.error().code == ErrorCode::unauthorized ? answer_stray(mail, done) : done(answered);
  };
  referee_->hall().submit(key->game, command, [=, this](const Answer& answered) {
    // If this mail is what set the game aside, a second go gives it a receipt that says so.
    const bool threw = !answered && answered.error().code == ErrorCode::game_suspended;
    threw ? referee_->hall().submit(key->game, command, settle) : settle(answered);
  });
}

Answer Desk::answer(Draft& draft, const storage::MailKeyRow& key, const Incoming& mail,
                    bool mailbox_read) {
  const std::string id = "mail " + mail.fingerprint;
  const auto side = static_cast<Side>(key.side);
  if (draft.receipt(side, id)) return acknowledge();
  if (!still_holds(key, draft.table)) return link_replaced();
  draft.keep_receipt(side, id, "", "");
  if (key.kind == storage::KeyKind::confirm) {
    answer_confirmation(draft, key, mail);
    return acknowledge();
  }
  Receipt receipt = obey(draft, key, mail, mailbox_read);
  if (!receipt.refused) {
    idle_receipts_.restore(key.address);
  } else if (!receipt.farewell && !idle_receipts_.spend(key.address, referee_->now())) {
    return acknowledge();
  }
  if (receipt.outdated) notify(draft, side, Occasion::asked);
  receipt.events = key.events;
  receipt.last_line = key.last_line;
  storage::LetterRow letter = new_letter(draft, side, storage::LetterKind::receipt);
  letter.content = to_json(receipt);
  draft.write(std::move(letter));
  if (receipt.farewell) stop_mail(draft, side, key.address);
  return acknowledge();
}

/// The dispatch that follows is the receipt.
void Desk::answer_confirmation(Draft& draft, const storage::MailKeyRow& key, const Incoming& mail) {
  const auto side = static_cast<Side>(key.side);
  if (says_no(mail)) return stop_mail(draft, side, key.address);
  if (draft.table.seat(side).pending_address == key.address) {
    confirm_address(draft, side);
    confirmed_(key.address);
  } else if (idle_receipts_.spend(key.address, referee_->now())) {
    notify(draft, side, Occasion::confirmed);
  }
}

/// A mail with no key that works does nothing. If it seems to be from a player, they are told so.
void Desk::answer_stray(const Incoming& mail, const Reply& done) {
  const auto from = read_address(mail.from);
  try {
    auto letter = from ? letter_to_a_player(*referee_, storage::LetterKind::stray, *from, strays_)
                       : std::nullopt;
    if (!letter) return done(acknowledge());
    referee_->committer().commit({std::move(*letter)}, [done](bool stored) {
      done(stored ? Answer(acknowledge()) : not_stored());
    });
  } catch (const storage::StorageError&) {
    done(not_stored());
  }
}

}  // namespace sealed::mail
