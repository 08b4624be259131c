#include "referee/play/umpire.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/duration.hpp"
#include "base/text.hpp"
#include "protocol/limits.hpp"
#include "referee/clock/deadlines.hpp"
#include "referee/game/notices.hpp"
#include "referee/game/once.hpp"
#include "referee/game/refusals.hpp"
#include "referee/parts/parts.hpp"

namespace sealed {

namespace {

void give_a_period(Draft& draft, Side side) {
  extend_deadline(draft, side);
  tell_both_sides(draft, fmt::format("The umpire gives the {} side another {}.",
                                     draft.game.charter->side(side).name,
                                     duration_in_words(draft.game.charter->common.period.value())));
}

Result<std::vector<Side>, Error> sides_awaited(const HostedGame& game,
                                               const std::optional<std::string>& named) {
  std::vector<Side> sides(both_sides.begin(), both_sides.end());
  if (named) {
    const auto side = game.info().side_named(*named);
    if (!side) return Error{ErrorCode::bad_request, side.error()};
    sides = {*side};
  }
  std::erase_if(sides, [&](Side side) { return !game.match.value().waits_for_any_of(side); });
  if (!sides.empty()) return sides;
  return Error{ErrorCode::stale_step, named ? "The game is not waiting for that side."
                                            : "The game is waiting for nobody."};
}

MaybeError rewind_by(Draft& draft, int turns) {
  if (MaybeError error = check_rewind(draft, turns)) return error;
  draft.record(draft.game.match.value().rewind((draft.past().end() - turns)->before, turns,
                                               Authority::umpire));
  return std::nullopt;
}

Result<RulingPreview, Error> make_ruling(Draft& draft, const std::string& text, Earnest earnest) {
  HostedGame& game = draft.game;
  if (!game.info().takes_rulings)
    return Error{ErrorCode::forbidden,
                 "Rulings can be made only in a club’s own campaign. In this game you can rewind, "
                 "or enter a result."};
  if (MaybeError error = check_playing(game)) return std::move(*error);
  if (MaybeError error = count_act(game.books)) return std::move(*error);
  ByHeadquarters<std::string> reasons;
  Orders sealed;
  for (const Headquarters hq : game.headquarters()) sealed[hq] = game.match.value().sealed(hq);
  Checked<Progress> progress = game.match.value().rule(text, reasons, earnest);
  if (!progress) return illegal(progress.error(), text);
  RulingPreview ruled{progress->event.value().text, ""};
  if (!progress->report.ending.empty()) ruled.ending = progress->report.ending;
  for (const ReportLine& line : progress->report.lines) {
    if (line.audience.includes(Viewer::all_seeing))
      ruled.words += (ruled.words.empty() ? "" : " ") + line.text;
    for (const Headquarters hq : game.headquarters()) {
      if (line.audience.includes(viewer_of(hq)))
        ruled.told[game.info().key_of(hq)].push_back(line.text);
    }
  }
  draft.record(std::move(*progress));
  for (const Headquarters hq : game.headquarters()) {
    if (game.match->outcome()) break;
    const std::string id = game.info().key_of(hq);
    if (ruled.told.contains(id)) notify(draft, hq, Occasion::news);
    const std::size_t said = draft.entries().size();
    const std::string reason = return_illegal_parts(draft, hq, sealed[hq].get(), reasons[hq]);
    for (const LogEntry& entry : std::span(draft.entries()).subspan(said)) {
      if (entry.kind == LineKind::ruling) ruled.told[id].push_back(entry.text);
    }
    if (reason.empty()) continue;
    ruled.returned[id] = reason;
    // The enemy sees only what the umpire could have done anyway.
    if (is_short_of_time(draft, hq)) give_a_period(draft, side_of(hq));
  }
  return ruled;
}

}  // namespace

void tell_both_sides(Draft& draft, std::string deed) {
  draft.record(umpires_act(std::move(deed)));
  for (const Side side : both_sides) notify(draft, side, Occasion::news);
}

MaybeError count_act(Books& books) {
  books.play.umpires_acts = books.play.umpires_acts.value_or(0) + 1;
  if (books.play.umpires_acts <= limits::umpires_acts) return std::nullopt;
  return Error{
      ErrorCode::too_large,
      fmt::format("You have had your {} acts as umpire in this game.", limits::umpires_acts)};
}

MaybeError check_rewind(Draft& draft, int turns) {
  if (turns < 1)
    return Error{ErrorCode::bad_request,
                 "“turns” is how many reveals to take back, and must be 1 or more."};
  if (draft.has_moved_on())
    return Error{ErrorCode::stale_step, "The game has just moved on. Ask for a rewind by itself."};
  const auto reveals = static_cast<int>(draft.past().size());
  if (turns <= reveals) return std::nullopt;
  return Error{ErrorCode::stale_step,
               reveals == 0
                   ? "Nothing has been revealed that could be taken back."
                   : fmt::format("Only {} can be taken back.", counted(reveals, "reveal"))};
}

MaybeError decree(Draft& draft, const OfferRequest& request) {
  if (request.offer == Offer::draw || !request.agree)
    return Error{ErrorCode::forbidden,
                 "That is for the players to agree on, and the umpire has no side."};
  if (MaybeError error = count_act(draft.game.books)) return error;
  if (request.offer == Offer::rewind) return rewind_by(draft, 1);
  if (request.offer == Offer::mend) {
    draft.record(draft.game.match.value().mend(Authority::umpire));
  } else {
    pause_clocks(draft, Authority::umpire);
    tell_both_sides(draft,
                    "The umpire pauses the game. No deadline runs until the umpire resumes it.");
  }
  return std::nullopt;
}

MaybeError decree(Draft& draft, const ClockRequest& request) {
  HostedGame& game = draft.game;
  if (request.action == ClockAction::holiday || request.action == ClockAction::claim)
    return check_power(Role::umpire, Power::command);
  if (request.action != ClockAction::play_default && !game.books.clocks) return no_deadlines();
  if (MaybeError error = count_act(game.books)) return error;
  if (request.action == ClockAction::resume) {
    if (MaybeError error = resume_clocks(draft, Authority::umpire)) return error;
    tell_both_sides(draft, "The umpire ends the pause, and a whole new period begins.");
    return std::nullopt;
  }
  if (game.match.value().at_table())
    return Error{ErrorCode::stale_step,
                 "A battle on the table has no deadline and no default. You can enter its result."};
  auto sides = sides_awaited(game, request.side);
  if (!sides) return sides.error();
  if (request.action == ClockAction::give_time) {
    std::erase_if(*sides, [&](Side side) { return !has_a_deadline(game, side); });
    if (sides->empty()) return Error{ErrorCode::stale_step, "No deadline is running."};
    for (const Side side : *sides) give_a_period(draft, side);
    return std::nullopt;
  }
  for (const Side side : *sides) {
    draft.record(umpires_act(fmt::format("The umpire has the {} side’s default order played.",
                                         game.charter->side(side).name)));
    notify(draft, side, Occasion::news);
    std::vector<Headquarters> awaited = game.info().headquarters_of(side);
    std::erase_if(awaited, [&](Headquarters hq) { return !game.match->waits_for(hq); });
    for (const Headquarters hq : awaited) seal_default(draft, hq, game.umpire()->seat);
  }
  return std::nullopt;
}

Result<RulingPreview, Error> preview_ruling(Draft draft, const std::string& text) {
  return make_ruling(draft, text, Earnest::no);
}

Acked perform(Draft& draft, SeatId seat, const RulingRequest& request) {
  return once(draft, seat, "ruling", request, [&]() -> Acked {
    const auto ruled = make_ruling(draft, request.text, Earnest::yes);
    if (!ruled) return ruled.error();
    return Ack{.id = request.id, .text = ruled->text, .words = ruled->words};
  });
}

Acked perform(Draft& draft, SeatId seat, const RewindRequest& request) {
  return once(draft, seat, "rewind", request, [&]() -> Acked {
    if (MaybeError error = check_playing(draft.game)) return std::move(*error);
    if (request.reveals && request.reveals != draft.game.match.value().reveals())
      return Error{ErrorCode::stale_step,
                   "The game has moved on since you chose how far to go back. Look again."};
    if (MaybeError error = count_act(draft.game.books)) return std::move(*error);
    return answer_to(request.id, rewind_by(draft, request.turns.value_or(1)));
  });
}

}  // namespace sealed
