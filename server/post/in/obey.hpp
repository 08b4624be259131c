#pragma once

#include "post/basics/receipt.hpp"
#include "post/english/intent.hpp"
#include "referee/game/draft.hpp"

namespace sealed::post {

/// How a reply stands to the other mail for its game.
struct Standing {
  /// No earlier mail can be lying unread.
  bool mailbox_read = false;
  /// It was held up, and a later reply from its seat has since given or withdrawn an order.
  bool overtaken = false;
};

/// Does all that a reply asks of its seat, or none of it, except that a wish to have no more mail
/// is always granted. `id` is the reply's own, and has not been used.
Receipt obey(Draft& draft, const storage::MailKeyRow& key, const std::string& id,
             const Intent& intent, Standing standing);

}  // namespace sealed::post
