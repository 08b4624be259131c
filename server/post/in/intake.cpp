#include "post/in/intake.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "post/basics/back_off.hpp"
#include "referee/game/refusals.hpp"

namespace sealed::post {
namespace {

constexpr const char* apart_memo = "mail kept apart";
/// With the back-off, a quarter of an hour. The sender can then do more about it than we can.
constexpr int tries_for_a_reply = 9;
/// About four days, since there is nobody to tell.
constexpr int tries_for_an_unknown = 100;
/// A mail of which nothing could be read may be anybody's, so every game waits for its first few
/// tries, which take a quarter of a minute.
constexpr int tries_that_all_wait_for = 3;
/// Beyond this they are left to the mail server that piped them in, which tries again itself.
constexpr std::ptrdiff_t most_piped = 32;

std::string name_for(const Shelf& shelf) { return fmt::format("{}/{}", shelf.validity, shelf.uid); }

std::string name_for(const Arrival& arrival) {
  return arrival.shelf ? name_for(*arrival.shelf) : arrival.mail->fingerprint;
}

std::string seat_name(const storage::MailKeyRow& key) {
  return fmt::format("{}/{}", key.game, number_of(key.seat));
}

}  // namespace

Intake::Intake(const Services& services, Carrier& carrier, ReplyHandler& handler)
    : services_(services), carrier_(&carrier), handler_(&handler) {
  const auto memo = services.reader->memo(apart_memo);
  if (!memo) return;
  for (const Slip& slip : from_json<std::vector<Slip>>(memo->value)) {
    apart_[name_for(slip.shelf)] = {
        .slip = slip, .key = services.reader->mail_key(slip.key), .number = slip.shelf.uid};
    kept_ = std::max(kept_, slip.shelf.uid);
  }
}

void Intake::take(const Arrival& arrival, bool mailbox_read, const OnAnswer& done) {
  const auto close = [this, arrival, done](const Key& key, const Answer& answer, bool ordered) {
    if (!answer) return keep_apart(arrival, key, answer.error(), done);
    settle(name_for(arrival), ordered ? key : std::nullopt);
    done(answer);
  };
  if (arrival.mail->automatic) return close({}, acknowledge(), false);
  Key key;
  try {
    key = handler_->key_of(*arrival.mail);
  } catch (const std::exception&) {
    return close({}, not_stored(), false);
  }
  if (!arrival.whole) return close(key, unreadable_mail(), false);
  if (!key) {
    return handler_->answer_stray(*arrival.mail,
                                  [close](const Answer& answer) { close({}, answer, false); });
  }
  handler_->receive(arrival.mail, *key, standing_of(name_for(arrival), *key, mailbox_read),
                    std::bind_front(close, key));
}

bool Intake::may_hold_order(const std::string& game_id, std::optional<SeatId> except) const {
  return std::ranges::any_of(apart_, [&](const auto& entry) {
    const Apart& each = entry.second;
    if (!each.key) return each.slip.tries < tries_that_all_wait_for;
    return each.key->game == game_id && each.key->seat != except;
  });
}

Standing Intake::standing_of(const std::string& name, const storage::MailKeyRow& key,
                             bool mailbox_read) const {
  const auto found = apart_.find(name);
  return {mailbox_read && !may_hold_order(key.game, key.seat),
          found != apart_.end() &&
              std::ranges::count(found->second.slip.overtaken_in, seat_name(key)) > 0};
}

/// An order must not be replaced by an older one that gets through at last.
void Intake::settle(const std::string& name, const Key& ordered_with) {
  const auto own = apart_.extract(name);
  bool changed = !own.empty();
  for (auto& entry : apart_) {
    Apart& each = entry.second;
    if (!ordered_with || (own && each.number > own.mapped().number)) continue;
    const std::string seat = seat_name(*ordered_with);
    if (each.key && seat_name(*each.key) != seat) continue;
    if (std::ranges::count(each.slip.overtaken_in, seat) > 0) continue;
    each.slip.overtaken_in.push_back(seat);
    changed = true;
  }
  if (changed) store([](bool) {});
}

void Intake::keep_apart(const Arrival& arrival, const Key& key, const Error& why,
                        const OnAnswer& done) {
  // The disk's fault is not this mail's, and would be the same for those behind it.
  if (!services_.committer->healthy()) return done(not_stored());
  const auto piped = [](const auto& entry) { return entry.second.mail != nullptr; };
  const Error later{ErrorCode::unavailable, why.message};
  if (!arrival.shelf && std::ranges::count_if(apart_, piped) >= most_piped) return done(later);
  const auto [place, is_new] = apart_.try_emplace(name_for(arrival));
  Apart& each = place->second;
  if (key) {
    each.key = key;
    each.slip.key = key->hash;
  }
  if (is_new) {
    each.number = ++kept_;
    each.due = services_.now().count() + rest_for_a_letter(1);
    spdlog::warn("A mail{} is kept apart, and will be tried again. {}",
                 key ? " for game " + key->game : "", why.message);
  }
  if (!arrival.shelf) {
    each.mail = arrival.mail;
    return done(later);
  }
  each.slip.shelf = *arrival.shelf;
  store([done](bool stored) { done(stored ? Answer(acknowledge()) : not_stored()); });
}

void Intake::tick(bool mailbox_works) {
  std::vector<std::pair<std::int64_t, std::string>> due;
  for (const auto& [name, each] : apart_) {
    if (!each.in_hand && each.due <= services_.now().count() && (each.mail || mailbox_works))
      due.emplace_back(each.number, name);
  }
  std::ranges::sort(due);
  for (const auto& each : due) retry(each.second, mailbox_works);
}

void Intake::retry(const std::string& name, bool mailbox_works) {
  Apart& each = apart_.at(name);
  each.in_hand = true;
  const auto again = [this, name, mailbox_works](const Arrival& arrival) {
    if (!apart_.contains(name)) return;
    take(arrival, mailbox_works, [this, arrival](const Answer&) { retried(arrival); });
  };
  if (!each.mail) return carrier_->fetch(each.slip.shelf, again);
  // A turn of the loop for each, so that many together do not hold the thread.
  services_.scheduler->post(std::bind_front(again, Arrival{each.mail}));
}

void Intake::retried(const Arrival& arrival) {
  const auto found = apart_.find(name_for(arrival));
  if (found == apart_.end()) return;
  Apart& each = found->second;
  if (services_.committer->healthy()) ++each.slip.tries;
  each.due = services_.now().count() + rest_for_a_letter(each.slip.tries + 1);
  each.in_hand = each.slip.tries >= (each.key ? tries_for_a_reply : tries_for_an_unknown);
  if (each.in_hand) give_up(arrival, Key(each.key));
}

void Intake::give_up(const Arrival& arrival, const Key& key) {
  spdlog::error("A mail{} could not be dealt with, and is given up.",
                key ? " for game " + key->game : "");
  const OnAnswer told = [this, name = name_for(arrival)](const Answer& answer) {
    if (answer) return settle(name, std::nullopt);
    if (const auto found = apart_.find(name); found != apart_.end()) found->second.in_hand = false;
  };
  if (!key) return handler_->answer_stray(*arrival.mail, told);
  handler_->give_up(*arrival.mail, *key, told);
}

void Intake::store(storage::Committer::Done done) {
  std::vector<Slip> slips;
  for (const auto& entry : apart_) {
    if (!entry.second.mail) slips.push_back(entry.second.slip);
  }
  services_.committer->commit({storage::MemoRow{apart_memo, to_json(slips)}}, std::move(done));
}

}  // namespace sealed::post
