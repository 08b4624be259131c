#include "mail/out/outbox.hpp"

#include <spdlog/spdlog.h>

#include "base/overloaded.hpp"
#include "mail/back_off.hpp"

namespace sealed::mail {
namespace {

/// With the back-off, these come to about four days, half a minute and an hour and a half.
constexpr int tries_when_deferred = 100;
constexpr int tries_when_refused = 3;
constexpr int tries_for_a_webhook = 10;

}  // namespace

void Outbox::send_due() {
  if (busy_ || referee_->now().count() < rest_until_ || !referee_->healthy()) return;
  try {
    const auto letter =
        referee_->reader().next_letter(referee_->now().count(), lane_ == Lane::webhooks);
    busy_ = letter.has_value();
    if (letter) return prepare(*letter);
    failures_ = 0;
  } catch (const storage::StorageError& error) {
    busy_ = false;
    spdlog::error("The outbox could not be read. {}", error.what());
  }
}

void Outbox::prepare(const storage::LetterRow& letter) {
  const auto clerk = std::make_shared<Clerk>(*referee_, *settings_, letter);
  const auto verdict = std::make_shared<Verdict>();
  const auto then = [this, letter, verdict](bool stored) {
    stored ? send(letter, *verdict) : close({failed(letter, Delivery::deferred)});
  };
  if (letter.game.empty()) {
    *verdict = clerk->prepare();
    return referee_->committer().commit(std::move(clerk->writes), then);
  }
  const auto command = [clerk, verdict](Draft& draft) -> Answer {
    *verdict = clerk->prepare(draft.table);
    if (std::holds_alternative<Ready>(*verdict)) {
      for (storage::Write& write : clerk->writes) draft.write(std::move(write));
    }
    return RawJson{};
  };
  referee_->hall().submit(letter.game, command,
                          [then](const Answer& answer) { then(static_cast<bool>(answer)); });
}

void Outbox::send(const storage::LetterRow& letter, const Verdict& verdict) {
  std::visit(Overloaded{[&](const NoLonger&) { close({storage::LetterDone{letter.nonce}}); },
                        [&](const NotYet& wait) {
                          close({storage::LetterPutOff{letter.nonce, letter.attempts, wait.due}});
                        },
                        [&](const Ready& ready) {
                          const auto done =
                              std::bind_front(&Outbox::sent, this, letter, ready.covers);
                          lane_ == Lane::mail ? carrier_->send_mail(ready.to, ready.write, done)
                                              : carrier_->call_webhook(ready.to, ready.write, done);
                        }},
             verdict);
}

void Outbox::sent(const storage::LetterRow& letter, const std::vector<std::string>& covers,
                  Delivery delivery) {
  if (delivery == Delivery::down) {
    rest_until_ = referee_->now().count() + rest_for_a_server(++failures_);
    busy_ = false;
    return;
  }
  failures_ = 0;
  if (delivery != Delivery::done) return close({failed(letter, delivery)});
  storage::Change change;
  for (const std::string& nonce : covers) change.emplace_back(storage::LetterDone{nonce});
  close(std::move(change));
}

storage::Write Outbox::failed(const storage::LetterRow& letter, Delivery delivery) const {
  const int attempts = letter.attempts + 1;
  const int when_deferred = lane_ == Lane::mail ? tries_when_deferred : tries_for_a_webhook;
  if (attempts < (delivery == Delivery::refused ? tries_when_refused : when_deferred))
    return storage::LetterPutOff{letter.nonce, attempts,
                                 referee_->now().count() + rest_for_a_letter(attempts)};
  spdlog::warn("A {} for game {} is given up after {} tries.", name_of(letter.kind), letter.game,
               attempts);
  return storage::LetterDone{letter.nonce};
}

void Outbox::close(storage::Change change) {
  referee_->committer().commit(std::move(change), [this](bool stored) {
    busy_ = false;
    if (stored) send_due();
  });
}

}  // namespace sealed::mail
