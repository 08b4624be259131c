#include "referee/referee.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/containment.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "engine/computer/players.hpp"
#include "referee/club/club.hpp"
#include "referee/club/listing.hpp"
#include "referee/game/refusals.hpp"
#include "referee/parts/parts.hpp"
#include "referee/play/quarantine.hpp"
#include "referee/play/views.hpp"
#include "referee/records/after_action.hpp"
#include "referee/seats/invites.hpp"
#include "referee/seats/links.hpp"
#include "referee/seats/rematch.hpp"
#include "referee/settling.hpp"

namespace sealed {
namespace {

Error not_finished(std::string_view what) {
  return {ErrorCode::not_finished,
          fmt::format("{} would give away secrets until the game is over.", what)};
}

Error caller_gone() {
  return {ErrorCode::unavailable,
          "The connection was closed before this was begun, so it was dropped."};
}

Result<Viewer, Error> viewer_named(const HostedGame& game, const std::string& name) {
  if (name == "umpire") return Viewer::all_seeing;
  if (name == "spectator") return Viewer::spectator;
  const auto hq = game.info().headquarters_named(name);
  if (hq) return viewer_of(*hq);
  return Error{ErrorCode::bad_request, hq.error() + " “as” may also be spectator or umpire."};
}

/// What can be refused before the game is looked at. Only a seat's own role is left to be checked.
MaybeError check_token(const Access& access, Power power) {
  if (access.is_invite()) {
    return Error{ErrorCode::unauthorized, "That link is an invite. Accept it first."};
  }
  return access.own_seat() ? std::nullopt : check_power(Role::spectator, power);
}

MaybeError check_access(storage::Reader& reader, const HostedGame& game, const Access& access,
                        Power power) {
  if (!game.admits(access)) return game.refusal_of(access);
  if (is_shut_out_of_the_gallery(reader, game, access)) return gallery_closed();
  return check_power(game.role_of(access), power);
}

OnAnswer refusals_to(const OnLongAnswer& reply) {
  return [reply](const Answer& refusal) { reply(refusal.error()); };
}

}  // namespace

Referee::Referee(const Catalogue& catalogue, storage::Reader& reader, storage::Committer& committer,
                 Scheduler& scheduler)
    : catalogue_(&catalogue),
      reader_(&reader),
      committer_(&committer),
      scheduler_(&scheduler),
      games_(catalogue, reader, committer, scheduler),
      library_(catalogue, reader, committer, scheduler),
      homes_(games_, library_, catalogue, reader, committer, scheduler) {}

MaybeError Referee::trouble() const {
  if (committer_->healthy()) return std::nullopt;
  return Error{ErrorCode::unavailable,
               committer_->disk_is_full()
                   ? "The disk is full, so orders cannot be stored."
                   : "The database cannot be written. See the server's log."};
}

Result<Access, Error> Referee::admit(std::string_view token, const Caller& caller) {
  try {
    auto access = look_up(*reader_, token);
    if (access) access->caller = caller;
    return access;
  } catch (const storage::StorageError& error) {
    spdlog::error("A token could not be looked up. {}", error.what());
    return not_stored();
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  }
}

void Referee::command(const Access& access, Power power, GameCommand run, const OnAnswer& reply) {
  if (MaybeError error = check_token(access, power)) return reply(std::move(*error));
  games_.note_caller(access.game, access.caller);
  games_.submit(
      access.game,
      [access, power, run = std::move(run)](Draft& draft) -> Answer {
        if (!draft.game.charter) return no_such_game();
        if (MaybeError error = check_access(draft.reader(), draft.game, access, power))
          return std::move(*error);
        draft.origin = access.origin;
        draft.game.seat(access.seat).claim.reset();
        return run(draft);
      },
      reply);
}

void Referee::read(const Access& access, Power power, const GameReading& reading,
                   const OnAnswer& reply) {
  if (MaybeError error = check_token(access, power)) return reply(std::move(*error));
  const auto checked = [this, access, power, reading, reply](const HostedGame& game) {
    if (MaybeError error = check_access(*reader_, game, access, power))
      return reply(std::move(*error));
    reading(game);
  };
  games_.inspect(
      access.game,
      [&](const HostedGame& game) {
        const OnAnswer look_again = [this, game_id = access.game, checked, reply](const Answer&) {
          games_.inspect(game_id, checked, reply);
        };
        const auto nothing = [](Draft&) { return RawJson{}; };
        // The token has plainly arrived, so its claim is spent before any secret is shown to it.
        if (access.own_seat() && game.seat(access.seat).claim)
          return command(access, Power::watch, nothing, look_again);
        if (games_.is_behind(access.game)) return games_.submit(access.game, nothing, look_again);
        checked(game);
      },
      reply);
}

template <class Work, class AnyReply>
void Referee::in_background(const Access& access, Work work, const AnyReply& reply) {
  // The reply may own a connection, which only the referee's thread may let go of.
  auto attempt = [this, access, work = std::move(work), held = reply]() mutable {
    std::invoke_result_t<Work> answer = caller_gone();
    std::exception_ptr fault;
    try {
      if (!access.caller.gone || !*access.caller.gone) answer = work();
    } catch (const std::exception&) {
      fault = std::current_exception();
    }
    scheduler_->post(
        [this, game_id = access.game, answer = std::move(answer), fault, held = std::move(held)] {
          held(fault ? refusal_for(game_id, fault) : answer);
        });
  };
  if (!scheduler_->background(access.asker(), std::move(attempt))) reply(too_much_to_think_about());
}

/// A game can be played on though it cannot be replayed or advised on, so an exception in such work
/// stops only the work. A breakdown has a cost each time, and sets the game aside.
Error Referee::refusal_for(const std::string& game_id, const std::exception_ptr& fault) {
  try {
    std::rethrow_exception(fault);
  } catch (const Breakdown&) {
    return games_.blame(game_id);
  } catch (const storage::StorageError&) {
    return games_.blame(game_id);
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  } catch (const std::exception&) {
    spdlog::error("The rules met a fault while replaying game {} or suggesting an order.", game_id);
    return {ErrorCode::game_suspended,
            "The umpire met a fault in working that out. The game itself goes on. Please tell the "
            "host."};
  }
}

Result<Founding, Error> Referee::plan(const CreateRequest& request) const {
  const auto armies_known = library_.admit_game(request.scenario, request.campaign_key);
  if (!armies_known) return armies_known.error();
  const auto ruleset = ruleset_for(*reader_, *catalogue_, request.scenario, request.rules_version);
  if (!ruleset) return Error{ErrorCode::bad_request, ruleset.error()};
  const auto armed =
      request.definition ? with_own_armies(*catalogue_, **ruleset, *request.definition) : *ruleset;
  if (!armed) return armed.error();
  auto founding = plan_game(request, *armed);
  if (founding) founding->armies_known = *armies_known;
  return founding;
}

void Referee::create(const CreateRequest& request, const OnAnswer& reply, const Caller& caller) {
  const auto founding = plan(request);
  if (!founding) return reply(founding.error());
  games_.note_caller(founding->charter.game, caller);
  games_.submit(
      founding->charter.game,
      [plan = *founding](Draft& draft) { return in_json(found_game(draft, plan)); }, reply);
}

void Referee::pair(const PairingRequest& request, const OnAnswer& reply) {
  // The name is only to tell one claim's pairings apart.
  const auto founding = plan({.scenario = request.scenario,
                              .side = umpire_id,
                              .name = to_json(request.players),
                              .options = request.options,
                              .claim = request.claim,
                              .campaign_key = request.campaign_key,
                              .listed = true});
  if (!founding) return reply(founding.error());
  games_.submit(
      founding->charter.game,
      [plan = *founding, request](Draft& draft) { return pair_members(draft, plan, request); },
      reply);
}

void Referee::club(const std::string& name, const Caller& caller, const OnAnswer& reply) const {
  const auto list = [this, name](storage::Reader& reader) -> Answer {
    return RawJson{to_json(club_page(reader, *catalogue_, name))};
  };
  library_.in_background({caller.address}, list, reply);
}

void Referee::cancel(const Access& access, const OnAnswer& reply) {
  const auto erase_game = [seat = access.seat](Draft& draft) -> Answer {
    if (MaybeError error = check_cancel(draft.game, seat)) return std::move(*error);
    draft.erase();
    return acknowledge();
  };
  command(access, Power::manage, erase_game, reply);
}

void Referee::invitation(const Access& access, const OnAnswer& reply) {
  if (!access.is_invite()) return reply(not_an_invite());
  games_.inspect(
      access.game,
      [&](const HostedGame& game) { reply(in_json(invitation_to(*reader_, game, access))); },
      reply);
}

void Referee::own_scenario(const Access& access, const OnAnswer& reply) {
  const auto describe = [&](const HostedGame& game) {
    const Charter& charter = *game.charter;
    if (!game.admits(access)) return reply(game.refusal_of(access));
    if (!charter.definition)
      return reply(
          Error{ErrorCode::not_found,
                fmt::format("This game has no armies of its own. Its scenario is at /scenarios/{}.",
                            charter.scenario)});
    reply(scenario_detail(*charter.ruleset, catalogue_->maker(charter.scenario)->newest_version));
  };
  games_.inspect(access.game, describe, reply);
}

void Referee::join(const JoinRequest& request, const OnAnswer& reply) {
  if (request.invite.empty()) return reply(not_an_invite());
  const auto access = admit(request.invite);
  if (!access) return reply(access.error());
  if (!access->is_invite()) return reply(not_an_invite());
  games_.submit(
      access->game,
      [invite = *access, request](Draft& draft) {
        return in_json(join_game(draft, invite, request));
      },
      reply);
}

/// A campaign's is under the newest rules, since its first let an army be passed without a battle.
Founding Referee::plan_rematch(const HostedGame& finished, SeatId seat,
                               const RematchRequest& request) const {
  SharedRuleset ruleset = finished.charter->ruleset;
  if (ruleset->spec().rules == campaign_rules)
    ruleset = *ruleset_for(*reader_, *catalogue_, finished.charter->scenario, std::nullopt);
  return sealed::plan_rematch(finished, finished.side_of(seat), ruleset, request);
}

void Referee::rematch(const Access& access, const RematchRequest& request, const OnAnswer& reply) {
  const auto take_seat = [this, access, request, reply](const HostedGame& finished) {
    const Founding plan = plan_rematch(finished, access.seat, request);
    games_.note_caller(plan.charter.game, access.caller);
    games_.submit(
        plan.charter.game,
        [plan, access](Draft& draft) { return in_json(take_rematch_seat(draft, plan, access)); },
        reply);
  };
  command(
      access, Power::command,
      [seat = access.seat](Draft& draft) { return agree_rematch(draft, draft.game.side_of(seat)); },
      [this, access, take_seat, reply](const Answer& agreed) {
        if (!agreed) return reply(agreed);
        games_.inspect(access.game, take_seat, reply);
      });
}

void Referee::seat_in_rematch(const std::string& finished_id, SeatId seat, const OnAnswer& reply) {
  const auto take_seat = [&](const HostedGame& finished) {
    const Founding plan = plan_rematch(finished, seat, {});
    games_.submit(
        plan.charter.game, [plan](Draft& draft) { return take_rematch_seat_by_mail(draft, plan); },
        reply);
  };
  games_.inspect(finished_id, take_seat, reply);
}

void Referee::replace_link(const Access& access, const TokenRequest& request,
                           const OnAnswer& reply) {
  if (MaybeError error = check_token(access, Power::sit)) return reply(std::move(*error));
  relink(
      access.game, access.seat,
      [access, request](Draft& draft) {
        return in_json(sealed::replace_link(draft, access, request));
      },
      reply);
}

void Referee::reissue_link(const std::string& game_id, const std::string& side,
                           const OnAnswer& reply) {
  const auto reissue = [&](const HostedGame& game) {
    const Seat* seat = game.umpire();
    if (spelling_of(side) != umpire_id) {
      const auto named = game.info().side_named(side);
      if (!named) return reply(Error{ErrorCode::bad_request, named.error()});
      seat = game.has_commander(*named) ? &game.commander(*named) : nullptr;
    }
    if (seat == nullptr || seat->computer || seat->is_open)
      return reply(Error{ErrorCode::bad_request, "No person sits in that seat."});
    relink(
        game_id, seat->seat,
        [own = seat->seat](Draft& draft) -> Answer {
          return draft.game.charter ? in_json(sealed::reissue_link(draft, own)) : no_such_game();
        },
        reply);
  };
  games_.inspect(game_id, reissue, reply);
}

void Referee::erase(const std::string& game_id, const OnAnswer& reply) {
  games_.submit(
      game_id,
      [](Draft& draft) -> Answer {
        if (!draft.game.charter) return no_such_game();
        draft.erase();
        return acknowledge();
      },
      reply);
}

void Referee::resume(const std::string& game_id, const OnAnswer& reply) {
  games_.submit(game_id, take_up_again, reply);
}

void Referee::resume_after_upgrade(const std::string& build) {
  constexpr const char* build_memo = "build";
  const auto last = reader_->memo(build_memo);
  if (last && last->value == build) return;
  for (const storage::ProgressRow& each : reader_->set_aside()) {
    spdlog::info("Game {} was set aside by another build, and is tried again.", each.game);
    resume(each.game, [](const Answer&) {});
  }
  committer_->commit({storage::MemoRow{build_memo, build}}, [](bool) {});
}

void Referee::relink(const std::string& game_id, SeatId seat, GameCommand run,
                     const OnAnswer& reply) {
  games_.submit(game_id, std::move(run), [this, game_id, seat, reply](const Answer& seated) {
    if (!seated) return reply(seated);
    const auto follow_up = [&](const HostedGame& game) {
      if (game.seat(seat).role != Role::commander) return reply(seated);
      vacate_rematches(game_id, game.side_of(seat),
                       [seated, reply](const Answer& done) { reply(done ? seated : done); });
    };
    games_.inspect(game_id, follow_up, reply);
  });
}

/// Whoever held the old link may have used it to take the seat in a rematch, and so on down.
void Referee::vacate_rematches(const std::string& game_id, Side side, const OnAnswer& done) {
  games_.inspect(
      game_id,
      [&](const HostedGame& game) {
        const auto& rematch = game.books.terms.rematch;
        if (!rematch || !rematch->agreed[side]) return done(RawJson{});
        const Side swapped = enemy_of(side);
        games_.submit(
            rematch->game,
            [swapped](Draft& draft) -> Answer {
              if (!draft.game.has_commander(swapped)) return no_such_game();
              vacate(draft, swapped);
              return RawJson{};
            },
            [this, next = rematch->game, swapped, done](const Answer& answer) {
              if (answer) return vacate_rematches(next, swapped, done);
              done(answer.error().code == ErrorCode::not_found ? Answer(RawJson{}) : answer);
            });
      },
      done);
}

void Referee::invite_spectators(const Access& access, const OnAnswer& reply) {
  const auto give_out = [seat = access.seat](Draft& draft) {
    const std::map<std::string, std::string> given{
        {"token", draft.issue(TokenKind::spectator, seat)}};
    return RawJson{to_json(given)};
  };
  command(access, Power::sit, give_out, reply);
}

void Referee::set_listing(const std::string& campaign, const std::optional<std::string>& key,
                          Listing listing, const OnAnswer& reply) {
  library_.set_listing(campaign, key, listing, [this, campaign, reply](const Answer& answer) {
    games_.campaign_has_changed(fold(single_line(campaign)));
    reply(answer);
  });
}

void Referee::view(const Access& access, int since, const OnLongAnswer& reply,
                   const std::string& as) {
  const auto show = [this, access, since, as, reply](const HostedGame& game) {
    const Viewer own = game.viewer_of(access);
    const Result<Viewer, Error> viewer = as.empty() ? own : viewer_named(game, as);
    if (!viewer) return reply(viewer.error());
    if (*viewer != own && *viewer != Viewer::spectator && own != Viewer::all_seeing)
      return reply(Error{ErrorCode::forbidden, "Only an umpire can look through other eyes."});
    const Moment reckoning = games_.clock().published();
    const ViewMessage seen = *viewer == own ? view_for(game, access.own_seat(), reckoning)
                                            : view_as(game, *viewer, reckoning);
    reply(with_stored_log(to_json(seen), *reader_, game,
                          *viewer == own ? LogReader(game, access.own_seat()) : *viewer, since));
  };
  read(access, Power::watch, show, refusals_to(reply));
}

void Referee::listen(const Access& access, int since, const std::shared_ptr<Listener>& listener) {
  read(
      access, Power::watch,
      [this, access, since, listener](const HostedGame&) {
        games_.listen(access, since, listener);
      },
      [listener](const Answer& refusal) { listener->dismiss(refusal.error()); });
}

void Referee::history(const Access& access, const std::string& as, FrameRange range,
                      const OnLongAnswer& reply) {
  const auto recall = [this, access, as, range, reply](const HostedGame& game) {
    if (game.suspended) return reply(game_suspended());
    const Viewer own = game.viewer_of(access);
    const Result<Viewer, Error> viewer = as.empty() ? own : viewer_named(game, as);
    if (!viewer) return reply(viewer.error());
    if (*viewer != own && *viewer != Viewer::spectator && own != Viewer::all_seeing &&
        game.status() != Status::over)
      return reply(not_finished("Another side's history"));
    const auto work = [this, game, eyes = *viewer, range]() -> LongAnswer {
      storage::Reader reader = reader_->another();
      return history_of(reader, game, eyes, range);
    };
    in_background(access, work, reply);
  };
  read(access, Power::watch, recall, refusals_to(reply));
}

void Referee::record(const Access& access, const OnLongAnswer& reply) {
  const auto draw_up = [this, access, reply](const HostedGame& game) {
    if (game.suspended) return reply(game_suspended());
    if (game.status() != Status::over) return reply(not_finished("The record"));
    const auto work = [this, game]() -> LongAnswer {
      storage::Reader reader = reader_->another();
      return {std::make_shared<PackedText>(gzip(to_json(record_of(reader, game))))};
    };
    in_background(access, work, reply);
  };
  read(access, Power::watch, draw_up, refusals_to(reply));
}

void Referee::report(const Access& access, std::string styles, const OnLongAnswer& reply) {
  const auto write_up = [this, access, styles = std::move(styles), reply](const HostedGame& game) {
    if (game.suspended) return reply(game_suspended());
    if (game.status() != Status::over) return reply(not_finished("The report"));
    const auto work = [this, game, styles]() -> LongAnswer {
      storage::Reader reader = reader_->another();
      return {std::make_shared<PackedText>(gzip(after_action_report(reader, game, styles)))};
    };
    in_background(access, work, reply);
  };
  read(access, Power::watch, write_up, refusals_to(reply));
}

void Referee::preview(const Access& access, const PreviewRequest& request, const OnAnswer& reply) {
  read(
      access, Power::enter,
      [seat = access.seat, request, reply](const HostedGame& game) {
        reply(in_json(sealed::preview(game, seat, request)));
      },
      reply);
}

void Referee::preview_ruling(const Access& access, const RulingRequest& request,
                             const OnAnswer& reply) {
  const auto try_out = [this, request, reply](const HostedGame& game) {
    const std::optional<HostedGame> before = game;
    reply(in_json(
        sealed::preview_ruling(open_draft(before, *reader_, games_.clock().now()), request.text)));
  };
  read(access, Power::rule, try_out, reply);
}

void Referee::suggestion(const Access& access, const OnAnswer& reply) {
  const auto think = [this, access, reply](const HostedGame& game) {
    if (!game.charter->common.suggestions)
      return reply(Error{ErrorCode::forbidden, "This game was made with suggestions turned off."});
    const int step = step_of(game, access.seat);
    if (MaybeError error = check_step(game, access.seat, step)) return reply(std::move(*error));
    const auto advise = [game, seat = access.seat, step] {
      const Match& match = game.match.value();
      Random random = private_stream(game.charter->secret, match, game.headquarters_of(seat));
      return in_json(sealed::preview(game, seat, {step, suggestion_for(game, seat, random)}));
    };
    in_background(access, advise, reply);
  };
  read(access, Power::order, think, reply);
}

void Referee::examples(const Access& access, const OnAnswer& reply) {
  const auto find_some = [this, access, reply](const HostedGame& game) {
    const int step = step_of(game, access.seat);
    if (MaybeError error = check_step(game, access.seat, step)) return reply(std::move(*error));
    const auto find = [game, seat = access.seat, step]() -> Answer {
      const auto seen = perspective_of(game, seat);
      return RawJson{to_json(Examples{
          step,
          examples_for(*seen, game.match.value().prompt(game.headquarters_of(seat), *seen))})};
    };
    in_background(access, find, reply);
  };
  read(access, Power::order, find_some, reply);
}

/// The replay that a rewind takes is made on another thread first.
template <class Request>
void Referee::act_on_the_past(const Access& access, const Request& request, const OnAnswer& reply) {
  const auto recall = [this, access, request, reply](const HostedGame& game) {
    if (game.status() != Status::playing) return act(access, request, reply);
    const auto past = std::make_shared<std::shared_ptr<const Recollection>>();
    const auto replay = [this, game, past]() -> Answer {
      storage::Reader reader = reader_->another();
      *past = recollect(reader, game);
      return RawJson{};
    };
    const OnAnswer go_on = [this, access, request, past, reply](const Answer& replayed) {
      if (!replayed) return reply(replayed);
      const auto run = [seat = access.seat, request, past](Draft& draft) {
        draft.foresee(*past);
        return in_json(perform(draft, seat, request));
      };
      command(access, power_for<Request>, run, reply);
    };
    in_background(access, replay, go_on);
  };
  read(access, power_for<Request>, recall, reply);
}

void Referee::rewind(const Access& access, const RewindRequest& request, const OnAnswer& reply) {
  act_on_the_past(access, request, reply);
}

void Referee::offer(const Access& access, const OfferRequest& request, const OnAnswer& reply) {
  if (request.offer == Offer::rewind && request.agree)
    return act_on_the_past(access, request, reply);
  act(access, request, reply);
}

void Referee::work_clock(const Access& access, const ClockRequest& request, const OnAnswer& reply) {
  if (!request.presses()) return act(access, request, reply);
  const auto press = [this, access, request, reply](bool mail_read) {
    if (!mail_read) return reply(mailbox_unread());
    act(access, request, reply);
  };
  read(
      access, Power::manage,
      [this, press](const HostedGame& game) { games_.after_reading_mail(game, press); }, reply);
}

void Referee::notes(const Access& access, const OnAnswer& reply) {
  read(
      access, Power::sit,
      [this, seat = access.seat, reply](const HostedGame& game) {
        reply(RawJson{to_json(notes_of(*reader_, game, seat))});
      },
      reply);
}

std::vector<MailedSeat> Referee::seats_at(const std::string& address, std::size_t most) const {
  std::vector<MailedSeat> found;
  for (const Seat& seat : reader_->seats_of(address)) {
    if (found.size() == most) break;
    const auto row = reader_->row_of<storage::GameRow>(seat.game);
    if (!row || reader_->is_revoked(seat.address_origin)) continue;
    const auto ruleset = ruleset_for(*reader_, *catalogue_, *row);
    if (!ruleset) continue;
    const RulesetInfo& info = (*ruleset)->info();
    const auto side = side_of(seat);
    std::string label =
        fmt::format("{}: {}", info.title, side ? info.sides[*side].name : umpire_id);
    for (const Seat& other : reader_->seats_in(seat.game)) {
      if (side && other.role == Role::commander && side_of(other) != side)
        label += " against " + other.name;
    }
    const auto progress = reader_->row_of<storage::ProgressRow>(seat.game);
    found.push_back({seat, std::move(label), Time(std::chrono::seconds(row->created_at)),
                     progress && progress->status == Status::over});
  }
  return found;
}

}  // namespace sealed
