#include "referee/clock/deadlines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/duration.hpp"
#include "base/text.hpp"
#include "referee/game/notices.hpp"
#include "referee/parts/parts.hpp"

namespace sealed {
namespace {

constexpr Running a_day = std::chrono::seconds(std::chrono::days(1)).count();

Running period_of(const HostedGame& game) { return game.charter->common.period.value().count(); }

Running reminder_for(const HostedGame& game, const Deadline& deadline) {
  return deadline.due - std::min(period_of(game) / 4, a_day);
}

/// The deadline of a headquarters that has yet to seal.
template <class AnyGame>
auto* pending(AnyGame& game, Headquarters hq) {
  auto& clocks = game.books.clocks;
  const bool runs = clocks && clocks->deadlines[hq] && game.status() == Status::playing &&
                    game.match.value().waits_for(hq);
  return runs ? &*clocks->deadlines[hq] : nullptr;
}

/// A side's deadline is the last of its headquarters'.
const Deadline* last_pending(const HostedGame& game, Side side) {
  const Deadline* last = nullptr;
  for (const Headquarters hq : game.headquarters()) {
    const Deadline* deadline = side_of(hq) == side ? pending(game, hq) : nullptr;
    if (deadline != nullptr && (last == nullptr || deadline->due > last->due)) last = deadline;
  }
  return last;
}

bool is_late(const Deadline* deadline) {
  return deadline != nullptr && deadline->lateness >= Lateness::late;
}

bool has_forfeited(const HostedGame& game, Side side) {
  const Deadline* deadline = last_pending(game, side);
  return deadline != nullptr && deadline->lateness == Lateness::forfeit;
}

bool holds_up_the_game(const HostedGame& game, Headquarters hq) {
  return is_late(pending(game, hq)) && !game.match.value().waits_for_any_of(enemy_of(side_of(hq)));
}

/// A default waits until it would complete the turn: till then, being late keeps nobody waiting.
bool strict_default_is_due(const HostedGame& game) {
  return game.charter->common.strict && game.status() == Status::playing &&
         std::ranges::all_of(game.headquarters(), [&](Headquarters hq) {
           return is_late(pending(game, hq)) || !game.match.value().waits_for(hq);
         });
}

std::optional<Running> alarm_for(const HostedGame& game, const Deadline& deadline) {
  switch (deadline.lateness) {
    case Lateness::in_time: return reminder_for(game, deadline);
    case Lateness::reminded: return deadline.due;
    case Lateness::late: return deadline.forfeit;
    case Lateness::forfeit: break;
  }
  return std::nullopt;
}

/// Returns whether it moved on.
bool move_on(const HostedGame& game, Deadline& deadline, Running as_of) {
  const Lateness before = deadline.lateness;
  while (alarm_for(game, deadline).value_or(as_of + 1) <= as_of)
    deadline.lateness = static_cast<Lateness>(static_cast<int>(deadline.lateness) + 1);
  return deadline.lateness != before;
}

/// Whether a dispatch that tells it of its turn has yet to go.
bool is_untold(const Draft& draft, Headquarters hq) {
  const auto tells_of_turn = [](const storage::LetterRow& letter) {
    return letter.content == name_of(Occasion::turn) ||
           letter.content == name_of(Occasion::restored);
  };
  return std::ranges::any_of(draft.game.seats, [&](const Seat& seat) {
    return headquarters_of(seat) == hq && seat.address &&
           std::ranges::any_of(draft.reader().dispatches_for(draft.game.id(), seat.seat),
                               tells_of_turn);
  });
}

void begin_again(const Draft& draft, Deadline& deadline) {
  deadline = Deadline{std::max(deadline.due, draft.now().running + period_of(draft.game))};
}

void tell_of_lateness(Draft& draft, Headquarters hq, Lateness lateness) {
  const Side side = side_of(hq);
  // The enemy is not told who is in a team.
  const std::string name = rank_of(hq) == 0 ? draft.game.commander(side).name
                                            : fmt::format("A general of the {} side",
                                                          draft.game.charter->side(side).name);
  if (lateness == Lateness::reminded) return notify(draft, hq, Occasion::reminder);
  notify(draft, hq, Occasion::late);
  notify_umpire(draft, Occasion::news);
  if (lateness == Lateness::late)
    return draft.say(fmt::format("{} has missed the deadline.", name));
  if (!has_forfeited(draft.game, side)) return;
  draft.say(fmt::format("{} has let a second period pass, and the game may be claimed.", name));
  alert(draft, enemy_of(side));
}

void put_back(Draft& draft, Side side, Running time) {
  for (const Headquarters hq : draft.game.info().headquarters_of(side)) {
    if (auto& deadline = draft.game.books.clocks.value().deadlines[hq])
      deadline = Deadline{std::max(deadline->due, draft.now().running) + time};
  }
}

MaybeError take_holiday(Draft& draft, Side side, int days) {
  Clocks& clocks = draft.game.books.clocks.value();
  if (has_forfeited(draft.game, side))
    return Error{ErrorCode::stale_step,
                 "Your opponent can already claim the game, so it is too late for a holiday. Seal "
                 "an order, or ask for more time."};
  const int left = draft.game.charter->common.holidays - clocks.holidays_taken[side];
  if (days < 1 || days > left) {
    return Error{ErrorCode::bad_request,
                 left == 0 ? "You have no days of holiday left. Ask your opponent for a pause."
                           : fmt::format("Say how many days of holiday, from 1 to the {} that you "
                                         "have left.",
                                         left)};
  }
  clocks.holidays_taken[side] += days;
  clocks.away_until[side] = std::max(clocks.away_until[side], draft.now().running) + days * a_day;
  put_back(draft, side, days * a_day);
  draft.say(fmt::format("{} takes {} of holiday.", draft.game.commander(side).name,
                        counted(days, "day")));
  return std::nullopt;
}

MaybeError give_time(Draft& draft, Side side) {
  HostedGame& game = draft.game;
  const Side other = enemy_of(side);
  if (!has_a_deadline(game, other))
    return Error{ErrorCode::stale_step, "No deadline is running against your opponent."};
  extend_deadline(draft, other);
  draft.say(fmt::format("{} gives {} another {}.", game.commander(side).name,
                        game.commander(other).name,
                        duration_in_words(game.charter->common.period.value())));
  return std::nullopt;
}

MaybeError press_opponent(Draft& draft, Side side, ClockAction action) {
  Match& match = draft.game.match.value();
  const Side other = enemy_of(side);
  if (!is_late(last_pending(draft.game, other)))
    return Error{ErrorCode::stale_step, "Your opponent is not past a deadline."};
  if (match.waits_for_any_of(side))
    return Error{ErrorCode::stale_step, "Seal your own order first."};
  if (action == ClockAction::play_default) {
    draft.record(match.play_defaults(side, parts_so_far(draft.game)));
  } else if (has_forfeited(draft.game, other)) {
    draft.record(match.claim(side));
  } else {
    return Error{ErrorCode::stale_step,
                 "The game can be claimed only after a second period has passed. Meanwhile you can "
                 "give more time, or have the default order played."};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Running> next_alarm(const HostedGame& game) {
  if (game.status() == Status::inviting) return game.books.terms.expires;
  if (strict_default_is_due(game)) return 0;
  std::optional<Running> first;
  for (const Headquarters hq : game.headquarters()) {
    const Deadline* deadline = pending(game, hq);
    const auto alarm = deadline != nullptr ? alarm_for(game, *deadline) : std::nullopt;
    if (alarm) first = std::min(first.value_or(*alarm), *alarm);
  }
  return first;
}

void keep_time(Draft& draft, Running as_of) {
  HostedGame& game = draft.game;
  if (game.status() == Status::inviting && game.books.terms.expires <= as_of) return draft.erase();
  std::vector<Headquarters> moved;
  for (const Headquarters hq : game.headquarters()) {
    Deadline* deadline = pending(game, hq);
    if (deadline == nullptr || !move_on(game, *deadline, as_of)) continue;
    // The clock stops for a letter that has failed, but this one may not yet have been tried.
    if (is_untold(draft, hq)) {
      begin_again(draft, *deadline);
    } else {
      moved.push_back(hq);
    }
  }
  if (strict_default_is_due(game))
    return draft.record(game.match.value().play_defaults({}, parts_so_far(game)));
  for (const Headquarters hq : moved) tell_of_lateness(draft, hq, pending(game, hq)->lateness);
}

void give_back_lost_mail(HostedGame& game, const Moment& now) {
  auto& clocks = game.books.clocks;
  if (!clocks) return;
  const std::int64_t lost = now.mail_lost - std::exchange(clocks->mail_lost, now.mail_lost);
  for (const Headquarters hq : game.headquarters()) {
    auto& deadline = clocks->deadlines[hq];
    if (!deadline || !game.uses_mail()) continue;
    deadline->due += lost;
    if (deadline->forfeit) *deadline->forfeit += lost;
    if (deadline->stopped_until) *deadline->stopped_until += lost;
  }
}

void stop_clock(Draft& draft, Headquarters hq, Running from, Running until) {
  Deadline* deadline = pending(draft.game, hq);
  if (deadline == nullptr) return;
  const Running lost = until - std::max(from, deadline->stopped_until.value_or(from));
  if (lost <= 0) return;
  deadline->stopped_until = until;
  deadline->due += lost;
  if (deadline->forfeit) *deadline->forfeit += lost;
}

void excuse(Draft& draft, SeatId seat) {
  const auto hq = headquarters_of(draft.game.seat(seat));
  Deadline* deadline = hq ? pending(draft.game, *hq) : nullptr;
  if (deadline == nullptr) return;
  begin_again(draft, *deadline);
  draft.say(fmt::format(
      "The umpire could not deal with a mail from {}, who has a whole period to send another.",
      draft.game.seat(seat).name));
}

void restart_clock(Draft& draft, Headquarters hq) {
  HostedGame& game = draft.game;
  if (!game.charter->common.period || !game.match) return;
  if (!game.books.clocks) game.books.clocks = Clocks{.mail_lost = draft.now().mail_lost};
  Clocks& clocks = *game.books.clocks;
  clocks.deadlines[hq].reset();
  if (clocks.paused || game.match->at_table() || !game.match->asks(hq) ||
      game.is_left_to_the_computer(hq) || game.general(hq)->is_open)
    return;
  clocks.deadlines[hq] =
      Deadline{std::max(draft.now().running, clocks.away_until[side_of(hq)]) + period_of(game)};
}

void restart_clocks(Draft& draft) {
  for (const Headquarters hq : draft.game.headquarters()) restart_clock(draft, hq);
}

void begin_second_period(Draft& draft) {
  HostedGame& game = draft.game;
  for (const Headquarters hq : game.headquarters()) {
    if (game.charter->common.strict || !holds_up_the_game(game, hq)) continue;
    const Side enemy = enemy_of(side_of(hq));
    Deadline& deadline = *pending(game, hq);
    if (deadline.forfeit || game.commander(enemy).computer) continue;
    deadline.forfeit = draft.now().running + period_of(game);
    notify(draft, hq, Occasion::late);
    alert(draft, enemy);
  }
}

void pause_clocks(Draft& draft, Authority authority) {
  Clocks& clocks = draft.game.books.clocks.value();
  clocks.paused = true;
  if (authority == Authority::umpire) clocks.paused_by_umpire = true;
  draft.game.books.offers.open.erase(std::string(name_of(Offer::pause)));
  restart_clocks(draft);
}

MaybeError resume_clocks(Draft& draft, Authority authority) {
  Clocks& clocks = draft.game.books.clocks.value();
  if (!clocks.paused) return Error{ErrorCode::stale_step, "The game is not paused."};
  if (clocks.paused_by_umpire && authority != Authority::umpire)
    return Error{ErrorCode::forbidden,
                 "The umpire paused the game, and only the umpire can resume it."};
  clocks.paused = false;
  clocks.paused_by_umpire.reset();
  restart_clocks(draft);
  return std::nullopt;
}

void extend_deadline(Draft& draft, Side side) { put_back(draft, side, period_of(draft.game)); }

bool has_a_deadline(const HostedGame& game, Side side) {
  return last_pending(game, side) != nullptr;
}

bool is_short_of_time(const Draft& draft, Headquarters hq) {
  const Deadline* deadline = pending(draft.game, hq);
  return deadline != nullptr && reminder_for(draft.game, *deadline) <= draft.now().running;
}

MaybeError work_clock(Draft& draft, Side side, const ClockRequest& request) {
  if (!draft.game.books.clocks) return no_deadlines();
  if (request.presses()) return press_opponent(draft, side, request.action);
  notify(draft, enemy_of(side), Occasion::news);
  if (request.action == ClockAction::holiday)
    return take_holiday(draft, side, request.days.value_or(0));
  if (request.action == ClockAction::give_time) return give_time(draft, side);
  if (MaybeError error = resume_clocks(draft, Authority::players)) return error;
  draft.say(fmt::format("{} ends the pause, and a whole new period begins.",
                        draft.game.commander(side).name));
  return std::nullopt;
}

MaybeError check_unseal(const Draft& draft, Headquarters hq) {
  const auto& clocks = draft.game.books.clocks;
  if (!clocks || !clocks->deadlines[hq] || clocks->deadlines[hq]->due > draft.now().running ||
      !draft.game.match.value().sealed(hq)) {
    return std::nullopt;
  }
  return Error{ErrorCode::stale_step,
               "Your deadline has passed, so your order stays sealed. You can still seal another "
               "in its place."};
}

Error no_deadlines() { return {ErrorCode::bad_request, "This game has no deadlines."}; }

std::map<std::string, ClockInfo> clocks_of(const HostedGame& game, const Seat& reader,
                                           const Moment& reckoning) {
  const auto& clocks = game.books.clocks;
  if (!clocks || game.status() != Status::playing) return {};
  const std::int64_t owed = game.uses_mail() ? reckoning.mail_lost - clocks->mail_lost : 0;
  const auto shown = [&](Running time) { return timestamp(reckoning.time_of(time + owed)); };
  std::map<std::string, ClockInfo> infos;
  for (const Side side : both_sides) {
    if (game.commander(side).computer) continue;
    ClockInfo& info = infos[game.charter->side(side).id];
    info.holidays = game.charter->common.holidays - clocks->holidays_taken[side];
    const Deadline* deadline = side_of(reader) == side
                                   ? pending(game, game.headquarters_of(reader.seat))
                                   : last_pending(game, side);
    if (deadline == nullptr) continue;
    info.deadline = shown(deadline->due);
    info.late = is_late(deadline);
    info.mail_down = game.uses_mail() && reckoning.mail_down;
    if (deadline->stopped_until) info.stopped_until = shown(*deadline->stopped_until);
    if (deadline->forfeit)
      info.forfeit = {shown(*deadline->forfeit), deadline->lateness == Lateness::forfeit};
  }
  return infos;
}

}  // namespace sealed
