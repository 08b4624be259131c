#include "mail/subscription.hpp"

#include "base/text.hpp"
#include "referee/notices.hpp"

namespace sealed::mail {

void ask_to_confirm(Draft& draft, Side side, const std::string& address) {
  draft.game.seat(side).pending_address = address;
  storage::LetterRow letter = new_letter(draft, side, storage::LetterKind::confirmation, "confirm");
  letter.address = address;
  draft.write(std::move(letter));
}

void confirm_address(Draft& draft, Side side) {
  Seat& seat = draft.game.seat(side);
  seat.address = std::exchange(seat.pending_address, std::nullopt);
  std::optional<int>& read_to = draft.game.books.read_to[side];
  read_to = read_to.value_or(0);
  notify(draft, side, Occasion::confirmed);
}

void stop_mail(Draft& draft, Side side, const std::string& address) {
  Seat& seat = draft.game.seat(side);
  for (std::optional<std::string>* each : {&seat.address, &seat.pending_address}) {
    if (*each && fold(**each) == fold(address)) each->reset();
  }
}

bool still_holds(const storage::MailKeyRow& key, const HostedGame& game) {
  if (!game.charter) return false;
  const Seat& seat = game.seat(static_cast<Side>(key.side));
  return seat.generation == key.generation &&
         (seat.address == key.address ||
          (key.kind == storage::KeyKind::confirm && seat.pending_address == key.address));
}

}  // namespace sealed::mail
