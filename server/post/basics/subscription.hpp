#pragma once

#include <string>

#include "referee/game/draft.hpp"

namespace sealed::post {

/// Has a mail ask the address to confirm. Any confirmed address stays in use until it does.
void ask_to_confirm(Draft& draft, SeatId seat_id, const std::string& address);

/// Requires an address that is waiting to confirm. It is sent a dispatch.
void confirm_address(Draft& draft, SeatId seat_id);

/// Stops the seat's mail to that address, whether or not it has confirmed.
void stop_mail(Draft& draft, SeatId seat_id, const std::string& address);

/// Whether the key's seat still has the link and the address that the key was sent for.
bool still_holds(const storage::MailKeyRow& key, const HostedGame& game);

}  // namespace sealed::post
