#include "post/out/outbox.hpp"

#include <spdlog/spdlog.h>

#include "base/containment.hpp"
#include "base/overloaded.hpp"
#include "post/basics/back_off.hpp"
#include "post/out/troubles.hpp"
#include "referee/clock/deadlines.hpp"
#include "referee/game/notices.hpp"
#include "referee/homes.hpp"
#include "referee/parts/parts.hpp"

namespace sealed::post {
namespace {

using storage::LetterKind;

constexpr int tries_when_refused = 3;
/// With their back-offs, these come to about an hour and a half, four days and four days.
constexpr int tries_for_a_webhook = 11;
constexpr int tries_when_deferred = 100;
constexpr int tries_for_a_player = 600;

/// Whether a player may need it in order to move.
bool is_for_a_player(const storage::LetterRow& letter) {
  return letter.kind == LetterKind::dispatch || letter.kind == LetterKind::receipt;
}

/// Nothing that is wrong with one letter is a reason to set its game aside, but a breakdown of the
/// rules is. Empty if it may go later.
template <class Prepare>
std::optional<Decision> decision_on(const storage::LetterRow& letter, Prepare prepare) {
  try {
    return prepare();
  } catch (const Breakdown&) {
    throw;
  } catch (const JsonError&) {
    spdlog::error("A {} for game {} is damaged, and is dropped.", name_of(letter.kind),
                  letter.game);
    return NoLonger{};
  } catch (const std::exception&) {
    spdlog::error("A {} for game {} could not be prepared.", name_of(letter.kind), letter.game);
    return std::nullopt;
  }
}

}  // namespace

bool Outbox::has_room() const {
  // One letter is enough to find out whether a server has come back.
  if (down()) return busy_.empty() && now() >= rest_until_;
  return busy_.size() < (lane_ == Lane::mail ? letters_at_once : calls_at_once);
}

void Outbox::send_due() {
  if (!has_room() || !services_.committer->healthy()) return;
  const std::optional<Errand> errand = next_errand();
  if (!errand) return;
  prepare(*errand);
  // A turn of the loop for each, so that many together do not hold the thread.
  services_.scheduler->post([this] { send_due(); });
}

std::optional<Outbox::Errand> Outbox::next_errand() {
  storage::Reader& reader = *services_.reader;
  std::optional<storage::DueLetter> due;
  try {
    due = reader.next_letter(now(), lane_ == Lane::webhooks, busy_);
    if (!due) {
      failures_ = 0;
      return std::nullopt;
    }
    auto letter = reader.letter(due->nonce);
    if (!letter) return std::nullopt;
    busy_.insert(due->recipient);
    return Errand{std::move(*letter), due->recipient, now()};
  } catch (const storage::StorageError& error) {
    spdlog::error("The outbox could not be read. {}", error.what());
  } catch (const std::exception&) {
    spdlog::error("A letter in the outbox is damaged, and is dropped.");
    if (due) close({{}, due->recipient}, {storage::LetterDone{due->nonce}});
  }
  return std::nullopt;
}

void Outbox::prepare(const Errand& errand) {
  const storage::LetterRow& letter = errand.letter;
  const auto builder = std::make_shared<LetterBuilder>(services_, *settings_, letter);
  const auto decision = std::make_shared<std::optional<Decision>>();
  const auto then = [this, errand, decision](bool stored) {
    if (!stored || !*decision) return failed(errand, Delivery::deferred);
    send(errand, std::move(**decision));
  };
  if (letter.game.empty()) {
    *decision = decision_on(letter, [&] { return builder->prepare(); });
    return services_.committer->commit(std::move(builder->writes), then);
  }
  const auto command = [builder, decision, letter](Draft& draft) -> Answer {
    *decision = decision_on(letter, [&] { return builder->prepare(draft.game); });
    if (*decision && std::holds_alternative<Ready>(**decision)) {
      for (storage::Write& write : builder->writes) draft.write(std::move(write));
      if (Seat& seat = draft.game.seat(letter.seat); seat.refused_address == letter.address)
        seat.refused_address.reset();
    }
    return RawJson{};
  };
  services_.referee->submit(letter.game, command,
                            [then](const Answer& answer) { then(static_cast<bool>(answer)); });
}

void Outbox::send(const Errand& errand, Decision decision) {
  const storage::LetterRow& letter = errand.letter;
  const auto drop = [&](NoLonger&) { close(errand, {storage::LetterDone{letter.nonce}}); };
  const auto put_off = [&](NotYet& wait) {
    close(errand, {storage::LetterPutOff{letter.nonce, letter.attempts, wait.due}});
  };
  const auto carry = [&](Ready& ready) {
    auto write = [game = letter.game, name = sha256_hex(letter.nonce),
                  text = std::move(ready.write)] {
      const Containment contained(budget_for_slow_work, {.game = game, .input = name});
      return text();
    };
    carrier_->send_mail(ready.to, std::move(write),
                        std::bind_front(&Outbox::sent, this, errand, ready.covers));
  };
  const auto call = [&](ReadyToCall& ready) {
    if (const auto until = calls_.resting_until(ready.url))
      return close(errand, {storage::LetterPutOff{letter.nonce, letter.attempts, *until}});
    calls_.make(ready, std::bind_front(&Outbox::called, this, errand, ready.url));
  };
  std::visit(Overloaded{drop, put_off, carry, call}, decision);
}

void Outbox::called(const Errand& errand, const std::string& url, const Verdict& verdict) {
  const storage::LetterRow& letter = errand.letter;
  const bool may_go_later =
      verdict.delivery == Delivery::deferred && !is_hopeless(errand, verdict.delivery);
  if (verdict.delivery != Delivery::done)
    spdlog::warn("A {} for game {} {}: {}", name_of(letter.kind), letter.game,
                 may_go_later      ? "will be tried again"
                 : verdict.is_gone ? "was refused, and that address is removed"
                                   : "was not delivered",
                 verdict.trouble);
  if (may_go_later) return failed(errand, verdict.delivery);
  // Its recipient stays busy until then, so nothing that is gone is called meanwhile.
  const auto done = [this, errand] { close(errand, {storage::LetterDone{errand.letter.nonce}}); };
  if (letter.kind == LetterKind::push)
    return note_push(services_, letter.address, url, verdict, done);
  note_webhook(services_, url, verdict, done);
}

/// So that the seat's page, or the player's, does not say that mail is on its way.
void Outbox::note_refusal(const storage::LetterRow& letter) {
  const auto note = [letter](Draft& draft) -> Answer {
    if (draft.game.has_seat(letter.seat))
      draft.game.seat(letter.seat).refused_address = letter.address;
    return RawJson{};
  };
  const auto note_at_home = [letter](HomeDraft&, PlayerRow& player) {
    player.refused_address = letter.address;
    return RawJson{};
  };
  const auto whatever = [](const Answer&) {};
  if (!letter.game.empty()) {
    services_.referee->submit(letter.game, note, whatever);
  } else if (letter.kind == LetterKind::confirmation) {
    services_.referee->homes().change(letter.content, note_at_home, whatever);
  }
}

void Outbox::sent(const Errand& errand, const std::vector<std::string>& covers, Delivery delivery) {
  if (delivery == Delivery::down) {
    if (now() >= rest_until_) rest_until_ = now() + rest_for_a_server(++failures_);
    busy_.erase(errand.recipient);
    return;
  }
  failures_ = 0;
  if (delivery != Delivery::done) {
    const bool blamed =
        is_for_a_player(errand.letter) && blame_.turned_away(errand.recipient, now());
    return failed(errand, blamed ? Delivery::refused : delivery);
  }
  blame_.taken(errand.recipient, now());
  storage::Change change;
  for (const std::string& nonce : covers) change.emplace_back(storage::LetterDone{nonce});
  close(errand, std::move(change));
}

void Outbox::failed(const Errand& errand, Delivery delivery) {
  const storage::LetterRow& letter = errand.letter;
  const int attempts = letter.attempts + 1;
  if (is_hopeless(errand, delivery)) {
    spdlog::warn("A {} for game {} is given up after {} tries.", name_of(letter.kind), letter.game,
                 attempts);
    if (lane_ == Lane::mail) note_refusal(letter);
    return close(errand, {storage::LetterDone{letter.nonce}});
  }
  const Running next_try = now() + rest_after(letter, attempts);
  if (delivery == Delivery::deferred && is_for_a_player(letter)) stop_clock_for(errand, next_try);
  close(errand, {storage::LetterPutOff{letter.nonce, attempts, next_try}});
}

/// Each failure pays for the wait that follows it, so a crash leaves no clock stopped or to stop.
void Outbox::stop_clock_for(const Errand& errand, Running next_try) {
  const storage::LetterRow& letter = errand.letter;
  // The enemy sees the clock stop, and these may tell of something that is private.
  if (letter.content == name_of(Occasion::chat) || letter.content == name_of(Occasion::news))
    return;
  const Running from = letter.attempts > 0 ? letter.due : errand.began;
  const auto stop = [seat = letter.seat, from, next_try](Draft& draft) -> Answer {
    if (draft.game.has_seat(seat) && is_awaited(draft.game, seat))
      stop_clock(draft, draft.game.headquarters_of(seat), from, next_try);
    return RawJson{};
  };
  services_.referee->submit(letter.game, stop, [](const Answer&) {});
}

bool Outbox::is_hopeless(const Errand& errand, Delivery delivery) const {
  const storage::LetterRow& letter = errand.letter;
  const int attempts = letter.attempts + 1;
  if (delivery == Delivery::refused) return attempts >= tries_when_refused;
  if (lane_ == Lane::webhooks) return attempts >= tries_for_a_webhook;
  if (!is_for_a_player(letter)) return attempts >= tries_when_deferred;
  // However long the provider takes nothing, the player is told when it is back.
  return attempts >= tries_for_a_player &&
         blame_.took_any_since(errand.began - rest_after(letter, letter.attempts));
}

Running Outbox::rest_after(const storage::LetterRow& letter, int attempts) const {
  return is_for_a_player(letter) ? rest_for_a_player(attempts) : rest_for_a_letter(attempts);
}

void Outbox::close(const Errand& errand, storage::Change change) {
  services_.committer->commit(std::move(change), [this, recipient = errand.recipient](bool stored) {
    busy_.erase(recipient);
    if (stored) send_due();
  });
}

}  // namespace sealed::post
