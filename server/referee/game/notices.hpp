#pragma once

#include <cstdint>
#include <string>

#include "referee/game/draft.hpp"

// What goes into the outbox, in the same transaction as whatever it tells of.

namespace sealed {

/// Why a seat is sent a dispatch. When several are waiting, one goes, for the first that holds.
enum class Occasion : std::uint8_t {
  confirmed,  ///< its address has just confirmed
  restored,   ///< the host has gone back to a backup
  result,
  late,
  turn,
  reminder,
  asked,  ///< it asked for one
  news,   ///< something that it may want to answer: an offer, or an opponent who is late
  chat,
};
BOOST_DESCRIBE_ENUM(Occasion, confirmed, restored, result, late, turn, reminder, asked, news, chat)

/// A letter that is due now. It replaces any that is waiting in `slot`, if that is not empty.
storage::LetterRow new_letter(storage::LetterKind kind, const std::string& slot, Running now);
storage::LetterRow new_letter(const Draft& draft, SeatId seat, storage::LetterKind kind,
                              std::string_view slot = {});

/// How the seat is told, and whatever has gone wrong with that.
NoticeInfo notices_of(const Seat& seat);

/// With whatever was said of it.
template <class Holder>
void remove_webhook(Holder& holder) {
  holder.webhook.reset();
  holder.webhook_gone = false;
  holder.webhook_trouble.clear();
}

/// Tells a seat by whatever means it has asked for.
void notify(Draft& draft, SeatId seat_id, Occasion occasion);
/// The same for every seat of a headquarters, or of a side.
void notify(Draft& draft, Headquarters hq, Occasion occasion);
void notify(Draft& draft, Side side, Occasion occasion);
/// As `notify` of news, for what the side's commander should answer. His devices are told too.
void alert(Draft& draft, Side side);

/// Tells those of the devices that take Web Push.
void push_to(Draft& draft, SeatId seat, const std::vector<storage::DeviceRow>& devices,
             Occasion occasion);
/// As `notify`, for the umpire, if there is one.
void notify_umpire(Draft& draft, Occasion occasion);

/// After an event, tells those who must now decide, or both if the game is over, and the umpire.
void notify_of_turn(Draft& draft);

}  // namespace sealed
