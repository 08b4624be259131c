#include "referee/notices.hpp"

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

storage::LetterRow new_letter(const Draft& draft, Side side, LetterKind kind,
                              std::string_view slot) {
  const std::string& game_id = draft.game.id();
  storage::LetterRow letter =
      new_letter(kind, slot.empty() ? "" : fmt::format("{}/{}/{}", game_id, column_for(side), slot),
                 draft.now().running);
  letter.game = game_id;
  letter.side = column_for(side);
  letter.address = draft.game.seat(side).address.value_or("");
  return letter;
}

void notify(Draft& draft, Side side, Occasion occasion) {
  const Seat& seat = draft.game.seat(side);
  if (seat.address) {
    storage::LetterRow letter = new_letter(draft, side, LetterKind::dispatch, name_of(occasion));
    letter.content = name_of(occasion);
    if (occasion == Occasion::chat) letter.due += wait_for_more_chat;
    draft.write(std::move(letter));
  }
  if (seat.webhook && is_about_own_turn(occasion)) {
    storage::LetterRow letter = new_letter(draft, side, LetterKind::webhook, "webhook");
    letter.content = name_of(occasion);
    draft.write(std::move(letter));
  }
}

void notify_of_turn(Draft& draft) {
  const Match& match = draft.game.match.value();
  for (const Side side : both_sides) {
    if (match.outcome()) notify(draft, side, Occasion::result);
    if (match.waits_for(side)) notify(draft, side, Occasion::turn);
  }
}

}  // namespace sealed
