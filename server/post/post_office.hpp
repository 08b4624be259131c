#pragma once

#include <optional>
#include <string>

#include "post/in/inbox.hpp"
#include "post/out/outbox.hpp"

namespace sealed::post {

/// Everything that can be asked of the mail. All calls are on the referee's thread, and each is
/// answered once through its `reply`.
class PostOffice final : public MailService {
 public:
  PostOffice(const Services& services, Carrier& carrier, Settings settings);
  PostOffice(const PostOffice&) = delete;
  PostOffice& operator=(const PostOffice&) = delete;

  // For a seat.
  void set_address(const Access& access, const EmailRequest& request, const OnAnswer& reply);
  void set_webhook(const Access& access, const WebhookRequest& request, const OnAnswer& reply);

  // For a player's device. These are in player_notices.cpp.
  void set_address(const DeviceAccess& access, const EmailRequest& request, const OnAnswer& reply);
  void set_webhook(const DeviceAccess& access, const WebhookRequest& request,
                   const OnAnswer& reply);
  /// With no request, the device is pushed to no more.
  void set_push(const DeviceAccess& access, const std::optional<PushRequest>& request,
                const OnAnswer& reply);

  /// For a browser's service worker, which cannot read the device's key.
  void renew_push(const PushRenewal& request, const OnAnswer& reply);

  // For whoever has a key from a mail.
  void confirm(const std::string& key, const OnAnswer& reply);
  void stop(const std::string& key, const OnAnswer& reply);

  /// For anybody. The answer is the same whether or not the address has games.
  void mail_links(const LinksRequest& request, const OnAnswer& reply);

  // For the host's mail server.
  MaybeError check_secret(const std::string& secret) const;
  void take(std::string raw, const OnAnswer& reply);

  /// Call it about once a second.
  void tick();
  bool down() const { return letters_.down() || (inbox_ && inbox_->down()); }

  void letters_posted() override;
  void read_replies(const std::string& game_id, std::function<void(bool read)> done) override;
  /// Calls `done` once every mail that has arrived by now has been dealt with or kept apart.
  void read_mailbox(std::function<void(bool read)> done);

 private:
  /// Empty for none.
  Result<std::string, Error> address_in(const EmailRequest& request) const;
  MaybeError allow_confirmation(const std::string& address);
  void confirm_player(const std::string& code, const OnAnswer& reply);
  void answer_players_confirmation(const std::string& code, bool declined, const OnAnswer& done);
  void stop_players(const std::string& address, const OnAnswer& reply);
  Answer change_address(Draft& draft, SeatId seat_id, const std::string& address);
  Result<storage::MailKeyRow, Error> look_up(const std::string& key, storage::KeyKind kind) const;
  void stop_each(std::vector<Seat> seats, const std::string& address, const OnAnswer& reply);

  static Error key_is_dead();

  Services services_;
  Settings settings_;
  ReplyHandler handler_;
  Intake intake_;
  Outbox letters_;
  Outbox webhooks_;
  std::optional<Inbox> inbox_;
  Allowances confirmations_{limits::confirmations};
  Allowances confirmations_in_all_{limits::confirmations_in_all};
  Allowances link_letters_{limits::link_letters};
};

}  // namespace sealed::post
