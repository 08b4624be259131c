#include "referee/deadlines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/duration.hpp"
#include "base/text.hpp"
#include "referee/notices.hpp"

namespace sealed {
namespace {

constexpr Running a_day = std::chrono::seconds(std::chrono::days(1)).count();

Running period_of(const Table& table) { return table.charter->terms.period.value().count(); }

Running reminder_for(const Table& table, const Deadline& deadline) {
  return deadline.due - std::min(period_of(table) / 4, a_day);
}

/// The deadline of a side that has yet to seal.
template <class AnyTable>
auto* pending(AnyTable& table, Side side) {
  auto& clocks = table.books.clocks;
  const bool runs = clocks && clocks->deadlines[side] && table.status() == Status::playing &&
                    table.match.value().waits_for(side);
  return runs ? &*clocks->deadlines[side] : nullptr;
}

bool is_late(const Table& table, Side side) {
  const Deadline* deadline = pending(table, side);
  return deadline != nullptr && deadline->lateness >= Lateness::late;
}

bool holds_up_the_game(const Table& table, Side side) {
  return is_late(table, side) && !table.match.value().waits_for(enemy_of(side));
}

/// A default waits until it would complete the turn: till then, being late keeps nobody waiting.
bool strict_default_is_due(const Table& table) {
  return table.charter->terms.strict && table.status() == Status::playing &&
         std::ranges::all_of(both_sides, [&](Side side) {
           return is_late(table, side) || !table.match.value().waits_for(side);
         });
}

std::optional<Running> alarm_for(const Table& table, const Deadline& deadline) {
  switch (deadline.lateness) {
    case Lateness::in_time: return reminder_for(table, deadline);
    case Lateness::reminded: return deadline.due;
    case Lateness::late: return deadline.forfeit;
    case Lateness::forfeit: break;
  }
  return std::nullopt;
}

/// Returns whether it moved on.
bool move_on(const Table& table, Deadline& deadline, Running as_of) {
  const Lateness before = deadline.lateness;
  while (alarm_for(table, deadline).value_or(as_of + 1) <= as_of)
    deadline.lateness = static_cast<Lateness>(static_cast<int>(deadline.lateness) + 1);
  return deadline.lateness != before;
}

/// Whether the dispatch that tells the side of its turn has yet to go.
bool is_untold(const Draft& draft, Side side) {
  if (!draft.table.seat(side).address) return false;
  const auto tells_of_turn = [](const storage::LetterRow& letter) {
    return letter.content == name_of(Occasion::turn) ||
           letter.content == name_of(Occasion::restored);
  };
  return std::ranges::any_of(draft.reader().dispatches_for(draft.table.id(), column_for(side)),
                             tells_of_turn);
}

void begin_again(const Draft& draft, Deadline& deadline) {
  deadline = Deadline{std::max(deadline.due, draft.now().running + period_of(draft.table))};
}

void tell_of_lateness(Draft& draft, Side side, Lateness lateness) {
  const std::string& name = draft.table.seat(side).name;
  if (lateness == Lateness::reminded) return notify(draft, side, Occasion::reminder);
  notify(draft, side, Occasion::late);
  if (lateness == Lateness::late)
    return draft.say(fmt::format("{} has missed the deadline.", name));
  draft.say(fmt::format("{} has let a second period pass, and the game may be claimed.", name));
  notify(draft, enemy_of(side), Occasion::news);
}

void put_back(const Draft& draft, std::optional<Deadline>& deadline, Running time) {
  if (deadline) deadline = Deadline{std::max(deadline->due, draft.now().running) + time};
}

Complaint take_holiday(Draft& draft, Side side, int days) {
  Clocks& clocks = draft.table.books.clocks.value();
  const int left = draft.table.charter->terms.holidays - clocks.holidays_taken[side];
  if (days < 1 || days > left) {
    return Error{ErrorCode::bad_request,
                 left == 0 ? "You have no days of holiday left. Ask your opponent for a pause."
                           : fmt::format("Say how many days of holiday, from 1 to the {} that you "
                                         "have left.",
                                         left)};
  }
  clocks.holidays_taken[side] += days;
  clocks.away_until[side] = std::max(clocks.away_until[side], draft.now().running) + days * a_day;
  put_back(draft, clocks.deadlines[side], days * a_day);
  draft.say(
      fmt::format("{} takes {} of holiday.", draft.table.seat(side).name, counted(days, "day")));
  return std::nullopt;
}

Complaint resume_clocks(Draft& draft, Side side) {
  if (!std::exchange(draft.table.books.clocks.value().paused, false))
    return Error{ErrorCode::stale_step, "The game is not paused."};
  restart_clocks(draft);
  draft.say(fmt::format("{} ends the pause, and a whole new period begins.",
                        draft.table.seat(side).name));
  return std::nullopt;
}

Complaint give_time(Draft& draft, Side side) {
  Table& table = draft.table;
  const Side other = enemy_of(side);
  if (pending(table, other) == nullptr)
    return Error{ErrorCode::stale_step, "No deadline is running against your opponent."};
  put_back(draft, table.books.clocks.value().deadlines[other], period_of(table));
  draft.say(fmt::format("{} gives {} another {}.", table.seat(side).name, table.seat(other).name,
                        duration_in_words(table.charter->terms.period.value())));
  return std::nullopt;
}

Complaint press_opponent(Draft& draft, Side side, ClockAction action) {
  Match& match = draft.table.match.value();
  const Side other = enemy_of(side);
  if (!is_late(draft.table, other))
    return Error{ErrorCode::stale_step, "Your opponent is not past a deadline."};
  if (match.waits_for(side)) return Error{ErrorCode::stale_step, "Seal your own order first."};
  if (action == ClockAction::play_default) {
    draft.record(match.play_defaults(side));
  } else if (pending(draft.table, other)->lateness == Lateness::forfeit) {
    draft.record(match.claim(side));
  } else {
    return Error{ErrorCode::stale_step,
                 "The game can be claimed only after a second period has passed. Meanwhile you can "
                 "give more time, or have the default order played."};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Running> next_alarm(const Table& table) {
  if (table.status() == Status::inviting) return table.books.expires;
  if (strict_default_is_due(table)) return 0;
  std::optional<Running> first;
  for (const Side side : both_sides) {
    const Deadline* deadline = pending(table, side);
    const auto alarm = deadline != nullptr ? alarm_for(table, *deadline) : std::nullopt;
    if (alarm) first = std::min(first.value_or(*alarm), *alarm);
  }
  return first;
}

void keep_time(Draft& draft, Running as_of) {
  Table& table = draft.table;
  if (table.status() == Status::inviting && table.books.expires <= as_of) return draft.erase();
  std::vector<Side> moved;
  for (const Side side : both_sides) {
    Deadline* deadline = pending(table, side);
    if (deadline == nullptr || !move_on(table, *deadline, as_of)) continue;
    // The clock stops for a letter that has failed, but this one may not yet have been tried.
    if (is_untold(draft, side)) {
      begin_again(draft, *deadline);
    } else {
      moved.push_back(side);
    }
  }
  if (strict_default_is_due(table)) return draft.record(table.match.value().play_defaults({}));
  for (const Side side : moved) tell_of_lateness(draft, side, pending(table, side)->lateness);
}

void give_back_lost_mail(Table& table, const Moment& now) {
  auto& clocks = table.books.clocks;
  if (!clocks) return;
  const std::int64_t lost = now.mail_lost - std::exchange(clocks->mail_lost, now.mail_lost);
  for (auto& deadline : clocks->deadlines) {
    if (!deadline || !table.uses_mail()) continue;
    deadline->due += lost;
    if (deadline->forfeit) *deadline->forfeit += lost;
    if (deadline->stopped_until) *deadline->stopped_until += lost;
  }
}

void stop_clock(Draft& draft, Side side, Running from, Running until) {
  Deadline* deadline = pending(draft.table, side);
  if (deadline == nullptr) return;
  const Running lost = until - std::max(from, deadline->stopped_until.value_or(from));
  if (lost <= 0) return;
  deadline->stopped_until = until;
  deadline->due += lost;
  if (deadline->forfeit) *deadline->forfeit += lost;
}

void excuse(Draft& draft, Side side) {
  Deadline* deadline = pending(draft.table, side);
  if (deadline == nullptr) return;
  begin_again(draft, *deadline);
  draft.say(fmt::format(
      "The umpire could not deal with a mail from {}, who has a whole period to send another.",
      draft.table.seat(side).name));
}

void restart_clocks(Draft& draft) {
  Table& table = draft.table;
  if (!table.charter->terms.period) return;
  if (!table.books.clocks) table.books.clocks = Clocks{.mail_lost = draft.now().mail_lost};
  Clocks& clocks = *table.books.clocks;
  const Match& match = table.match.value();
  clocks.deadlines = {};
  for (const Side side : both_sides) {
    if (clocks.paused || match.at_table() || !match.asks(side) || table.seat(side).computer)
      continue;
    clocks.deadlines[side] =
        Deadline{std::max(draft.now().running, clocks.away_until[side]) + period_of(table)};
  }
}

void begin_second_period(Draft& draft) {
  Table& table = draft.table;
  for (const Side side : both_sides) {
    if (table.charter->terms.strict || !holds_up_the_game(table, side)) continue;
    Deadline& deadline = *pending(table, side);
    if (deadline.forfeit || table.seat(enemy_of(side)).computer) continue;
    deadline.forfeit = draft.now().running + period_of(table);
    notify(draft, side, Occasion::late);
    notify(draft, enemy_of(side), Occasion::news);
  }
}

void pause_clocks(Draft& draft) {
  draft.table.books.clocks.value().paused = true;
  restart_clocks(draft);
  draft.say("Both sides agree to a pause. No deadline runs until one of them resumes.");
}

Complaint work_clock(Draft& draft, Side side, const ClockRequest& request) {
  if (!draft.table.books.clocks) return no_deadlines();
  if (request.presses()) return press_opponent(draft, side, request.action);
  notify(draft, enemy_of(side), Occasion::news);
  if (request.action == ClockAction::holiday)
    return take_holiday(draft, side, request.days.value_or(0));
  return request.action == ClockAction::resume ? resume_clocks(draft, side)
                                               : give_time(draft, side);
}

Complaint check_unseal(const Draft& draft, Side side) {
  const auto& clocks = draft.table.books.clocks;
  if (!clocks || !clocks->deadlines[side] || clocks->deadlines[side]->due > draft.now().running ||
      !draft.table.match.value().sealed(side)) {
    return std::nullopt;
  }
  return Error{ErrorCode::stale_step,
               "Your deadline has passed, so your order stays sealed. You can still seal another "
               "in its place."};
}

Error no_deadlines() { return {ErrorCode::bad_request, "This game has no deadlines."}; }

std::map<std::string, ClockInfo> clocks_of(const Table& table, const Moment& reckoning) {
  const auto& clocks = table.books.clocks;
  if (!clocks || table.status() != Status::playing) return {};
  const std::int64_t owed = table.uses_mail() ? reckoning.mail_lost - clocks->mail_lost : 0;
  const auto shown = [&](Running time) { return timestamp(reckoning.time_of(time + owed)); };
  std::map<std::string, ClockInfo> infos;
  for (const Side side : both_sides) {
    if (table.seat(side).computer) continue;
    ClockInfo& info = infos[table.charter->side(side).id];
    info.holidays = table.charter->terms.holidays - clocks->holidays_taken[side];
    const Deadline* deadline = pending(table, side);
    if (deadline == nullptr) continue;
    info.deadline = shown(deadline->due);
    info.late = is_late(table, side);
    if (deadline->forfeit)
      info.forfeit = {shown(*deadline->forfeit), deadline->lateness == Lateness::forfeit};
  }
  return infos;
}

}  // namespace sealed
