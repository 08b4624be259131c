#pragma once

#include <memory>

#include "post/basics/services.hpp"
#include "post/in/obey.hpp"
#include "protocol/allowance.hpp"

namespace sealed::post {

/// Takes a mail to its game, and sees that it is answered once.
class ReplyHandler {
 public:
  /// Called with each address that confirms by replying.
  using Confirmed = std::function<void(const std::string& address)>;
  /// Called with the code of a reply to a request to confirm an address for all a player's games.
  using AnsweredForAll =
      std::function<void(const std::string& code, bool declined, const OnAnswer& done)>;
  /// It gets an error only if the mail should be tried again. `ordered` says that the mail gave or
  /// withdrew an order.
  using Done = std::function<void(const Answer& answer, bool ordered)>;

  ReplyHandler(const Services& services, Confirmed confirmed, AnsweredForAll answered_for_all)
      : services_(services),
        confirmed_(std::move(confirmed)),
        answered_for_all_(std::move(answered_for_all)) {}

  /// Throws storage::StorageError.
  std::optional<storage::MailKeyRow> key_of(const Incoming& mail) const;

  void receive(std::shared_ptr<const Incoming> mail, storage::MailKeyRow key, Standing standing,
               Done done);
  /// A mail with no key to a game can only confirm a player's address. Otherwise, if it seems to be
  /// from a player, they are told that it did nothing.
  void answer_stray(const Incoming& mail, const OnAnswer& done);
  /// Tells the sender that their mail will never be dealt with, and gives them time for another.
  void give_up(const Incoming& mail, const storage::MailKeyRow& key, const OnAnswer& done);

  void sweep();

 private:
  /// A mail that is being dealt with.
  struct Case {
    std::shared_ptr<const Incoming> mail;
    storage::MailKeyRow key;
    Standing standing;
    Done done;
    std::optional<Intent> intent{};
    bool ordered = false;
    bool accepts_rematch = false;
  };
  using InHand = std::shared_ptr<Case>;

  void sort(const InHand& each, const HostedGame& game);
  void submit(const InHand& each);
  void close(const InHand& each, const Answer& answer);
  Answer answer(Draft& draft, Case& each);
  void answer_confirmation(Draft& draft, const storage::MailKeyRow& key, bool declined);
  void post_receipt(Draft& draft, const storage::MailKeyRow& key, const Receipt& receipt);

  Services services_;
  Confirmed confirmed_;
  AnsweredForAll answered_for_all_;
  Allowances idle_receipts_{limits::idle_receipts};
  Allowances strays_{limits::link_letters};
};

}  // namespace sealed::post
