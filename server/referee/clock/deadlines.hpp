#pragma once

#include <optional>

#include "protocol/requests.hpp"
#include "referee/game/draft.hpp"

// A headquarters that is awaited goes from in time to reminded, late and forfeit. Only `keep_time`
// moves it on, and the mailbox is read before that. No clock runs in a pause, or with a battle on
// the table. Holidays, gifts of time and claims are for whole sides.

namespace sealed {

/// When `keep_time` next has something to do.
std::optional<Running> next_alarm(const HostedGame& game);

/// Does all that was due at `as_of`: reminders, missed deadlines, strict defaults and expiry.
void keep_time(Draft& draft, Running as_of);

/// Puts the deadlines of a game that uses mail back by the time for which mail has been down.
void give_back_lost_mail(HostedGame& game, const Moment& now);

/// Puts one deadline back by the time that a letter to it has to wait. Time that was given
/// for another letter is not given again.
void stop_clock(Draft& draft, Headquarters hq, Running from, Running until);

/// Gives a whole period from now to a seat whose reply the umpire has failed to deal with.
void excuse(Draft& draft, SeatId seat);

/// Gives each person who is asked a whole period, from now or from the end of their holiday.
void restart_clocks(Draft& draft);
void restart_clock(Draft& draft, Headquarters hq);

/// Starts the time to a forfeit, if one side is late and the other has nothing left to do.
void begin_second_period(Draft& draft);

// These three require a game with deadlines, and leave it to the caller to say what has happened.
void pause_clocks(Draft& draft, Authority authority);
MaybeError resume_clocks(Draft& draft, Authority authority);
/// By a whole period.
void extend_deadline(Draft& draft, Side side);

bool has_a_deadline(const HostedGame& game, Side side);
/// It is awaited, and the time for its reminder has come.
bool is_short_of_time(const Draft& draft, Headquarters hq);

/// Requires a game that is being played.
MaybeError work_clock(Draft& draft, Side side, const ClockRequest& request);

/// An order cannot be withdrawn after its deadline, or unsealing would make its side late at once.
MaybeError check_unseal(const Draft& draft, Headquarters hq);

Error no_deadlines();

/// By side. The reader's own side has the deadline of the reader's headquarters.
std::map<std::string, ClockInfo> clocks_of(const HostedGame& game, const Seat& reader,
                                           const Moment& reckoning);

}  // namespace sealed
