#pragma once

#include "mail/in/incoming.hpp"
#include "protocol/allowance.hpp"
#include "referee/referee.hpp"

namespace sealed::mail {

/// Takes each mail that comes in to its game, and sees that it is answered once.
class Desk {
 public:
  /// Called with each address that confirms by replying.
  using Confirmed = std::function<void(const std::string& address)>;

  Desk(Referee& referee, Confirmed confirmed)
      : referee_(&referee), confirmed_(std::move(confirmed)) {}

  /// `done` gets an error only if the mail should be tried again later.
  void receive(const Incoming& mail, bool mailbox_read, const Reply& done);

  void sweep();

 private:
  std::optional<storage::MailKeyRow> key_of(const Incoming& mail) const;
  Answer answer(Draft& draft, const storage::MailKeyRow& key, const Incoming& mail,
                bool mailbox_read);
  void answer_confirmation(Draft& draft, const storage::MailKeyRow& key, const Incoming& mail);
  void answer_stray(const Incoming& mail, const Reply& done);

  Referee* referee_;
  Confirmed confirmed_;
  Allowances idle_receipts_{limits::idle_receipts};
  Allowances strays_{limits::link_letters};
};

}  // namespace sealed::mail
