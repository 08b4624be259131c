#include "post/post_office.hpp"

#include <spdlog/spdlog.h>

#include "base/text.hpp"
#include "post/basics/address.hpp"
#include "post/basics/by_address.hpp"
#include "post/basics/local_time.hpp"
#include "post/basics/subscription.hpp"
#include "post/notices/webhook.hpp"
#include "referee/game/refusals.hpp"

namespace sealed::post {
namespace {

Error no_mail() {
  return {ErrorCode::forbidden, "This server sends no mail. Its host has not set that up."};
}

/// Empty if it cannot be read, as when memory is short.
std::shared_ptr<const Incoming> read_piped(const std::string& raw) {
  try {
    return std::make_shared<const Incoming>(read_mail(raw));
  } catch (const std::exception&) {
    return nullptr;
  }
}

}  // namespace

PostOffice::PostOffice(const Services& services, Carrier& carrier, Settings settings)
    : services_(services),
      settings_(std::move(settings)),
      handler_(
          services,
          [this](const std::string& address) { confirmations_.restore(inbox_of(address)); },
          std::bind_front(&PostOffice::answer_players_confirmation, this)),
      intake_(services, carrier, handler_),
      letters_(services, carrier, settings_, Outbox::Lane::mail),
      webhooks_(services, carrier, settings_, Outbox::Lane::webhooks) {
  if (!settings_.imap_url.empty())
    inbox_.emplace(services, carrier, intake_, settings_.poll_seconds);
  services.referee->attach(*this);
}

void PostOffice::tick() {
  services_.referee->set_mail_down(down());
  letters_posted();
  if (inbox_ && services_.committer->healthy()) inbox_->tick();
  if (services_.committer->healthy()) intake_.tick(!inbox_ || !inbox_->down());
  handler_.sweep();
  confirmations_.sweep(services_.now());
  link_letters_.sweep(services_.now());
}

void PostOffice::letters_posted() {
  letters_.send_due();
  webhooks_.send_due();
}

void PostOffice::read_mailbox(std::function<void(bool)> done) {
  if (!inbox_) return done(true);
  inbox_->read_now(std::move(done));
}

void PostOffice::read_replies(const std::string& game_id, std::function<void(bool)> done) {
  // A game that is due asks every second, which is no reason to poll the mailbox as often.
  if (intake_.may_hold_order(game_id)) return done(false);
  read_mailbox([this, game_id, done = std::move(done)](bool read) {
    done(read && !intake_.may_hold_order(game_id));
  });
}

Error PostOffice::key_is_dead() {
  return {ErrorCode::unauthorized,
          "That link no longer works. Check that all of it was copied, or use the one in a newer "
          "mail."};
}

MaybeError PostOffice::allow_confirmation(const std::string& address) {
  if (confirmations_.spend(inbox_of(address), services_.now()) &&
      confirmations_in_all_.spend("", services_.now()))
    return std::nullopt;
  return Error{ErrorCode::rate_limited,
               "Too many requests to confirm have gone unanswered. Look for one in your spam "
               "folder, or try again in a few hours."};
}

Result<std::string, Error> PostOffice::address_in(const EmailRequest& request) const {
  if (single_line(request.address).empty()) return std::string();
  return settings_.sends() ? read_address(request.address) : no_mail();
}

Answer PostOffice::change_address(Draft& draft, SeatId seat_id, const std::string& address) {
  Seat& seat = draft.game.seat(seat_id);
  if (address.empty()) seat.address.reset();
  if (address.empty() || seat.address == address) {
    seat.pending_address.reset();
    return acknowledge();
  }
  if (MaybeError error = allow_confirmation(address)) return std::move(*error);
  seat.pending_origin = draft.origin;
  ask_to_confirm(draft, seat_id, address);
  return acknowledge();
}

void PostOffice::set_address(const Access& access, const EmailRequest& request,
                             const OnAnswer& reply) {
  const auto address = address_in(request);
  if (!address) return reply(address.error());
  const auto zone = known_zone(request.time_zone);
  services_.referee->command(
      access, Power::sit,
      [this, seat_id = access.seat, address = *address, zone](Draft& draft) {
        if (zone) draft.game.seat(seat_id).time_zone = zone;
        return change_address(draft, seat_id, address);
      },
      reply);
}

void PostOffice::set_webhook(const Access& access, const WebhookRequest& request,
                             const OnAnswer& reply) {
  const std::string url = single_line(request.url);
  if (MaybeError error = url.empty() ? std::nullopt : check_webhook(url, settings_.webhook_hosts))
    return reply(std::move(*error));
  services_.referee->command(
      access, Power::sit,
      [seat_id = access.seat, url](Draft& draft) {
        draft.game.seat(seat_id).webhook_gone = false;
        draft.game.seat(seat_id).webhook_trouble.clear();
        draft.game.seat(seat_id).webhook_origin = draft.origin;
        draft.game.seat(seat_id).webhook = url.empty() ? std::nullopt : std::optional(url);
        return acknowledge();
      },
      reply);
}

Result<storage::MailKeyRow, Error> PostOffice::look_up(const std::string& key,
                                                       storage::KeyKind kind) const {
  try {
    auto row = services_.reader->mail_key(hash_of(single_line(key)));
    if (row && row->kind == kind) return std::move(*row);
    return key_is_dead();
  } catch (const storage::StorageError&) {
    return not_stored();
  }
}

void PostOffice::confirm(const std::string& key, const OnAnswer& reply) {
  const auto row = look_up(key, storage::KeyKind::confirm);
  if (!row) return confirm_player(key, reply);
  services_.referee->submit(
      row->game,
      [this, row = *row](Draft& draft) -> Answer {
        if (!still_holds(row, draft.game)) return key_is_dead();
        if (draft.game.seat(row.seat).pending_address != row.address)
          return acknowledge(
              {.no_mail = "This address was confirmed already, so there is nothing more to do."});
        confirm_address(draft, row.seat);
        confirmations_.restore(inbox_of(row.address));
        return acknowledge();
      },
      reply);
}

void PostOffice::stop(const std::string& key, const OnAnswer& reply) {
  const auto row = look_up(key, storage::KeyKind::stop);
  if (!row) return reply(row.error());
  std::vector<Seat> seats(1);
  seats.front().game = row->game;
  seats.front().seat = row->seat;
  try {
    if (row->game.empty()) seats = services_.reader->seats_of(row->address);
  } catch (const storage::StorageError&) {
    return reply(not_stored());
  }
  stop_each(std::move(seats), row->address, [this, row = *row, reply](const Answer& stopped) {
    stopped&& row.game.empty() ? stop_players(row.address, reply) : reply(stopped);
  });
}

void PostOffice::stop_each(std::vector<Seat> seats, const std::string& address,
                           const OnAnswer& reply) {
  if (seats.empty()) return reply(acknowledge());
  const Seat seat = seats.back();
  seats.pop_back();
  const auto command = [seat_id = seat.seat, address](Draft& draft) {
    if (draft.game.charter) stop_mail(draft, seat_id, address);
    return acknowledge();
  };
  services_.referee->submit(seat.game, command, [=, this](const Answer& answer) {
    if (!answer) return reply(answer);
    stop_each(seats, address, reply);
  });
}

void PostOffice::mail_links(const LinksRequest& request, const OnAnswer& reply) {
  if (!settings_.sends()) return reply(no_mail());
  const auto address = read_address(request.address);
  if (!address) return reply(address.error());
  // Every address is counted, and answered first, so that nothing says whether it is known.
  if (!link_letters_.spend(inbox_of(*address), services_.now()))
    return reply(acknowledge(
        {.no_mail =
             "Links have been asked for at that address several times lately, so no more are sent "
             "for some hours. Look for the earlier mail, in your spam folder too."}));
  reply(acknowledge());
  try {
    if (auto letter = letter_to_a_player(services_, storage::LetterKind::links, *address))
      services_.committer->commit({std::move(*letter)}, [this](bool) { letters_posted(); });
  } catch (const storage::StorageError& error) {
    spdlog::error("An address could not be looked up. {}", error.what());
  }
}

MaybeError PostOffice::check_secret(const std::string& secret) const {
  if (!settings_.secret.empty() && same_secret(secret, settings_.secret)) return std::nullopt;
  return Error{ErrorCode::unauthorized,
               "This call needs the host's --mail-secret, as “Authorization: Bearer SECRET”."};
}

void PostOffice::take(std::string raw, const OnAnswer& reply) {
  Scheduler& scheduler = *services_.scheduler;
  // The reply may own a connection, which only the referee's thread may let go of.
  const bool taken = scheduler.background(
      {"mail"}, [this, &scheduler, raw = std::move(raw), held = reply]() mutable {
        scheduler.post([this, mail = read_piped(raw), held = std::move(held)] {
          if (!mail) return held(unreadable_mail());
          read_mailbox([this, mail, held](bool read) { intake_.take({mail}, read, held); });
        });
      });
  if (!taken) reply(too_busy_to_read());
}

}  // namespace sealed::post
