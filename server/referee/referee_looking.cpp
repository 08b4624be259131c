// The Referee's calls that change nothing.

#include <fmt/core.h>

#include "base/json_writer.hpp"
#include "engine/computer/players.hpp"
#include "referee/club/club.hpp"
#include "referee/game/refusals.hpp"
#include "referee/parts/parts.hpp"
#include "referee/play/views.hpp"
#include "referee/records/after_action.hpp"
#include "referee/referee.hpp"
#include "referee/settling.hpp"

namespace sealed {
namespace {

Error not_finished(std::string_view what) {
  return {ErrorCode::not_finished,
          fmt::format("{} would give away secrets until the game is over.", what)};
}

Result<Viewer, Error> viewer_named(const HostedGame& game, const std::string& name) {
  if (name == "umpire") return Viewer::all_seeing;
  if (name == "spectator") return Viewer::spectator;
  const auto hq = game.info().headquarters_named(name);
  if (hq) return viewer_of(*hq);
  return Error{ErrorCode::bad_request, hq.error() + " “as” may also be spectator or umpire."};
}

OnAnswer refusals_to(const OnLongAnswer& reply) {
  return [reply](const Answer& refusal) { reply(refusal.error()); };
}

}  // namespace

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

void Referee::write_up(const Access& access, std::string_view what, const Writer& write,
                       const OnLongAnswer& reply) {
  const auto draw_up = [this, access, what, write, reply](const HostedGame& game) {
    if (game.suspended) return reply(game_suspended());
    if (game.status() != Status::over) return reply(not_finished(what));
    const auto work = [this, game, write]() -> LongAnswer {
      storage::Reader reader = reader_->another();
      return {std::make_shared<PackedText>(gzip(write(reader, game)))};
    };
    in_background(access, work, reply);
  };
  read(access, Power::watch, draw_up, refusals_to(reply));
}

void Referee::record(const Access& access, const OnLongAnswer& reply) {
  const auto write = [](auto& reader, auto& game) { return to_json(record_of(reader, game)); };
  write_up(access, "The record", write, reply);
}

void Referee::report(const Access& access, const std::string& styles, const OnLongAnswer& reply) {
  const auto write = [styles](auto& reader, auto& game) {
    return after_action_report(reader, game, styles);
  };
  write_up(access, "The report", write, reply);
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

void Referee::notes(const Access& access, const OnAnswer& reply) {
  read(
      access, Power::sit,
      [this, seat = access.seat, reply](const HostedGame& game) {
        reply(RawJson{to_json(notes_of(*reader_, game, seat))});
      },
      reply);
}

void Referee::own_scenario(const Access& access, const OnAnswer& reply) {
  const auto describe = [this, access, reply](const HostedGame& game) {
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

void Referee::club(const std::string& name, const Caller& caller, const OnAnswer& reply) const {
  const auto list = [this, name](storage::Reader& reader) -> Answer {
    return RawJson{to_json(club_page(reader, *catalogue_, name))};
  };
  library_.in_background({caller.address}, list, reply);
}

}  // namespace sealed
