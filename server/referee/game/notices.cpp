#include "referee/game/notices.hpp"

#include <fmt/core.h>

namespace sealed {
namespace {

using storage::LetterKind;

/// Lets several lines of chat go in one mail.
constexpr Running wait_for_more_chat = 120;

bool is_about_own_turn(Occasion occasion) {
  return occasion == Occasion::turn || occasion == Occasion::reminder || occasion == Occasion::late;
}

}  // namespace

storage::LetterRow new_letter(LetterKind kind, const std::string& slot, Running now) {
  const std::string nonce = random_text();
  return {
      .slot = slot.empty() ? nonce : slot, .nonce = nonce, .kind = kind, .posted = now, .due = now};
}

storage::LetterRow new_letter(const Draft& draft, SeatId seat, LetterKind kind,
                              std::string_view slot) {
  const std::string& game_id = draft.game.id();
  storage::LetterRow letter =
      new_letter(kind, slot.empty() ? "" : fmt::format("{}/{}/{}", game_id, number_of(seat), slot),
                 draft.now().running);
  letter.game = game_id;
  letter.seat = seat;
  letter.address = draft.game.seat(seat).address.value_or("");
  return letter;
}

NoticeInfo notices_of(const Seat& seat) {
  const bool is_in_use =
      seat.refused_address == seat.address || seat.refused_address == seat.pending_address;
  return {seat.address,
          seat.pending_address,
          seat.webhook.has_value(),
          is_in_use ? seat.refused_address : std::nullopt,
          seat.webhook_gone,
          seat.webhook_trouble};
}

void notify(Draft& draft, SeatId seat_id, Occasion occasion) {
  const Seat& seat = draft.game.seat(seat_id);
  if (seat.address) {
    storage::LetterRow letter = new_letter(draft, seat_id, LetterKind::dispatch, name_of(occasion));
    letter.content = name_of(occasion);
    if (occasion == Occasion::chat) letter.due += wait_for_more_chat;
    draft.write(std::move(letter));
  }
  if (seat.webhook && is_about_own_turn(occasion)) {
    storage::LetterRow letter = new_letter(draft, seat_id, LetterKind::webhook, "webhook");
    letter.content = name_of(occasion);
    draft.write(std::move(letter));
  }
  if (seat.player && (is_about_own_turn(occasion) || occasion == Occasion::result))
    push_to(draft, seat_id, draft.reader().devices_to_push_to(seat), occasion);
}

void push_to(Draft& draft, SeatId seat, const std::vector<storage::DeviceRow>& devices,
             Occasion occasion) {
  for (const storage::DeviceRow& device : devices) {
    if (!device.endpoint) continue;
    storage::LetterRow letter =
        new_letter(draft, seat, LetterKind::push,
                   (occasion == Occasion::news ? "alert/" : "push/") + device.device);
    letter.address = device.device;
    letter.content = name_of(occasion);
    draft.write(std::move(letter));
  }
}

void notify(Draft& draft, Headquarters hq, Occasion occasion) {
  for (const Seat& seat : draft.game.seats) {
    if (headquarters_of(seat) == hq) notify(draft, seat.seat, occasion);
  }
}

void notify(Draft& draft, Side side, Occasion occasion) {
  for (const Seat& seat : draft.game.seats) {
    if (side_of(seat) == side) notify(draft, seat.seat, occasion);
  }
}

void alert(Draft& draft, Side side) {
  notify(draft, side, Occasion::news);
  if (const Seat& seat = draft.game.commander(side); seat.player)
    push_to(draft, seat.seat, draft.reader().devices_to_push_to(seat), Occasion::news);
}

void notify_umpire(Draft& draft, Occasion occasion) {
  if (const Seat* umpire = draft.game.umpire()) notify(draft, umpire->seat, occasion);
}

void notify_of_turn(Draft& draft) {
  const Match& match = draft.game.match.value();
  for (const Headquarters hq : match.headquarters()) {
    if (match.outcome()) notify(draft, hq, Occasion::result);
    if (match.waits_for(hq)) notify(draft, hq, Occasion::turn);
  }
  notify_umpire(draft, match.outcome() ? Occasion::result : Occasion::news);
}

}  // namespace sealed
