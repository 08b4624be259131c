#pragma once

#include "mail/in/incoming.hpp"
#include "mail/receipt.hpp"
#include "referee/draft.hpp"

namespace sealed::mail {

/// Does all that a reply asks of its seat, or none of it, except that a wish to have no more mail
/// is always granted. `mailbox_read` says that no earlier mail can be lying unread.
Receipt obey(Draft& draft, const storage::MailKeyRow& key, const Incoming& mail, bool mailbox_read);

}  // namespace sealed::mail
