#include "referee/referee.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/text.hpp"
#include "referee/club/listing.hpp"
#include "referee/game/refusals.hpp"
#include "referee/play/quarantine.hpp"

namespace sealed {
namespace {

MaybeError check_access(storage::Reader& reader, const HostedGame& game, const Access& access,
                        Power power) {
  if (!game.admits(access)) return game.refusal_of(access);
  if (is_shut_out_of_the_gallery(reader, game, access)) return gallery_closed();
  return check_power(game.role_of(access), power);
}

}  // namespace

Referee::Referee(const Catalogue& catalogue, storage::Reader& reader, storage::Committer& committer,
                 Scheduler& scheduler)
    : catalogue_(&catalogue),
      reader_(&reader),
      committer_(&committer),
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

/// What can be refused before the game is looked at. Only a seat's own role is left to be checked.
MaybeError Referee::check_token(const Access& access, Power power) {
  if (access.is_invite()) {
    return Error{ErrorCode::unauthorized, "That link is an invite. Accept it first."};
  }
  return access.own_seat() ? std::nullopt : check_power(Role::spectator, power);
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
      [this, access, checked, reply](const HostedGame& game) {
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

void Referee::resume(const std::string& id, const OnAnswer& reply) {
  if (!id.starts_with(storage::campaign_prefix)) return games_.submit(id, take_up_again, reply);
  FaultBook book = FaultBook::read(*reader_);
  if (!book.bars(id))
    return reply(Error{ErrorCode::bad_request, "That campaign is not set aside."});
  book.counts.erase(id);
  committer_->commit(
      {book.row()}, [reply](bool stored) { reply(stored ? Answer(acknowledge()) : not_stored()); });
}

void Referee::resume_after_upgrade(const std::string& build) {
  constexpr const char* build_memo = "build";
  const auto last = reader_->memo(build_memo);
  if (last && last->value == build) return;
  const FaultBook book = FaultBook::read(*reader_);
  for (const storage::ProgressRow& each : reader_->set_aside()) {
    // Taking it up may be what has just stopped this build.
    if (book.counts.contains(each.game)) continue;
    spdlog::info("Game {} was set aside by another build, and is tried again.", each.game);
    resume(each.game, [](const Answer&) {});
  }
  committer_->commit({storage::MemoRow{build_memo, build}}, [](bool) {});
}

void Referee::set_listing(const std::string& campaign, const std::optional<std::string>& key,
                          Listing listing, const OnAnswer& reply) {
  library_.set_listing(campaign, key, listing, [this, campaign, reply](const Answer& answer) {
    games_.campaign_has_changed(fold(single_line(campaign)));
    reply(answer);
  });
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
