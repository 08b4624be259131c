// The Referee's calls that make a game, or give somebody a seat or a link.

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "referee/club/club.hpp"
#include "referee/game/refusals.hpp"
#include "referee/play/quarantine.hpp"
#include "referee/referee.hpp"
#include "referee/seats/invites.hpp"
#include "referee/seats/links.hpp"
#include "referee/seats/rematch.hpp"

namespace sealed {
namespace {

/// A large campaign's rules are slow to make, so another thread has the catalogue make them first.
void when_rules_are_made(const Library& library, const Catalogue& catalogue,
                         const CreateRequest& request, const Caller& caller, const OnAnswer& then) {
  if (!library.id_of(request.scenario)) return then(RawJson{});
  const auto make = [&catalogue, request](storage::Reader& reader) -> Answer {
    static_cast<void>(ruleset_for(reader, catalogue, request.scenario, request.rules_version));
    return RawJson{};
  };
  library.in_background({caller.address}, make, then);
}

}  // namespace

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

/// A fault here leaves no game to set aside, so it is laid to the campaign, and to the id, which
/// the same call would come to again.
void Referee::found(const Founding& plan, GameCommand run, const OnAnswer& reply) {
  const std::string& scenario = plan.charter.scenario;
  const std::string campaign = scenario.starts_with(storage::campaign_prefix) ? scenario : "";
  const auto begin = [campaign, id = plan.charter.game,
                      run = std::move(run)](Draft& draft) -> Answer {
    if (draft.game.charter) return run(draft);
    if (!campaign.empty() && FaultBook::read(draft.reader()).bars(campaign))
      return Error{
          ErrorCode::game_suspended,
          "This campaign has twice met a fault, and is set aside: no new game of it can be "
          "made. Please tell the host."};
    const Containment of_campaign(budget_for_a_request, {.input = campaign});
    const Containment of_call(budget_for_a_request, {.input = id});
    return run(draft);
  };
  games_.submit(plan.charter.game, begin, reply);
}

void Referee::create(const CreateRequest& request, const OnAnswer& reply, const Caller& caller) {
  const OnAnswer go_on = [this, request, reply, caller](const Answer& tried) {
    if (!tried) return reply(tried);
    const Containment contained(budget_for_a_request, {.address = caller.address});
    const auto founding = plan(request);
    if (!founding) return reply(founding.error());
    games_.note_caller(founding->charter.game, caller);
    found(
        *founding, [plan = *founding](Draft& draft) { return in_json(found_game(draft, plan)); },
        reply);
  };
  // The players' own armies are read here only once the sandbox has survived them.
  request.definition ? workshop_.check(request.definition->text, request.scenario, caller, go_on)
                     : when_rules_are_made(library_, *catalogue_, request, caller, go_on);
}

void Referee::pair(const PairingRequest& request, const OnAnswer& reply) {
  // The name is only to tell one claim's pairings apart.
  const CreateRequest wanted{.scenario = request.scenario,
                             .side = umpire_id,
                             .name = to_json(request.players),
                             .options = request.options,
                             .claim = request.claim,
                             .campaign_key = request.campaign_key,
                             .listed = true};
  when_rules_are_made(library_, *catalogue_, wanted, {}, [=, this](const Answer& made) {
    const auto founding = made ? plan(wanted) : made.error();
    if (!founding) return reply(founding.error());
    found(
        *founding,
        [plan = *founding, request](Draft& draft) { return pair_members(draft, plan, request); },
        reply);
  });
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
      [=, this](const HostedGame& game) { reply(in_json(invitation_to(*reader_, game, access))); },
      reply);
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
    found(
        plan,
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
  const auto take_seat = [=, this](const HostedGame& finished) {
    const Founding plan = plan_rematch(finished, seat, {});
    found(plan, [plan](Draft& draft) { return take_rematch_seat_by_mail(draft, plan); }, reply);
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
  const auto reissue = [=, this](const HostedGame& game) {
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

void Referee::relink(const std::string& game_id, SeatId seat, GameCommand run,
                     const OnAnswer& reply) {
  games_.submit(game_id, std::move(run), [this, game_id, seat, reply](const Answer& seated) {
    if (!seated) return reply(seated);
    const auto follow_up = [=, this](const HostedGame& game) {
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
      [=, this](const HostedGame& game) {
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

}  // namespace sealed
