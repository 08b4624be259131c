#include "post/basics/subscription.hpp"

#include "base/text.hpp"
#include "referee/game/notices.hpp"

namespace sealed::post {

void ask_to_confirm(Draft& draft, SeatId seat_id, const std::string& address) {
  draft.game.seat(seat_id).pending_address = address;
  draft.game.seat(seat_id).refused_address.reset();
  storage::LetterRow letter =
      new_letter(draft, seat_id, storage::LetterKind::confirmation, "confirm");
  letter.address = address;
  draft.write(std::move(letter));
}

void confirm_address(Draft& draft, SeatId seat_id) {
  Seat& seat = draft.game.seat(seat_id);
  seat.address = std::exchange(seat.pending_address, std::nullopt);
  seat.address_origin = std::exchange(seat.pending_origin, {});
  seat.read_to = seat.read_to.value_or(0);
  notify(draft, seat_id, Occasion::confirmed);
}

void stop_mail(Draft& draft, SeatId seat_id, const std::string& address) {
  Seat& seat = draft.game.seat(seat_id);
  for (std::optional<std::string>* each : {&seat.address, &seat.pending_address}) {
    if (*each && fold(**each) == fold(address)) each->reset();
  }
}

bool still_holds(const storage::MailKeyRow& key, const HostedGame& game) {
  if (!game.charter) return false;
  const Seat& seat = game.seat(key.seat);
  return seat.generation == key.generation &&
         (seat.address == key.address ||
          (key.kind == storage::KeyKind::confirm && seat.pending_address == key.address));
}

}  // namespace sealed::post
