#include "referee/play/chat.hpp"

#include <fmt/core.h>
#include "base/text.hpp"
#include "protocol/limits.hpp"
#include "referee/game/notices.hpp"
#include "referee/game/once.hpp"

namespace sealed {
namespace {

MaybeError count_chat(Seat& seat) {
  if (++seat.chat_lines <= limits::chat_lines) return std::nullopt;
  return Error{ErrorCode::too_large,
               fmt::format("You have had your {} lines of chat in this game.", limits::chat_lines)};
}

/// Who hears a line.
struct Channel {
  Audience audience = Audience::table();
  /// These are empty for the whole table.
  std::string addressee{};
  std::string in_words{};
  /// The only player who reads it, if it is between one and the umpire.
  std::optional<SeatId> player{};
};

/// A side, or else one player: by name, or as "red:3" for a member and "red:commander".
Result<Channel, Error> umpires_channel(const HostedGame& game, const std::string& to) {
  const RulesetInfo& info = game.info();
  const auto side = info.side_named(to);
  if (side)
    return Channel{Audience::only(*side), info.sides[*side].id,
                   fmt::format("the {} side", info.sides[*side].name)};
  const std::string typed = fold(single_line(to));
  std::vector<Channel> found;
  for (const Seat& seat : game.seats) {
    const auto hq = headquarters_of(seat);
    if (!hq || seat.is_open || seat.computer || seat.role == Role::former) continue;
    const auto member = member_number(seat);
    const std::string address = fmt::format("{}:{}", info.sides[side_of(*hq)].id,
                                            member ? std::to_string(*member) : "commander");
    if (typed == address || typed == fold(seat.name))
      found.push_back({Audience::only(*hq), address, seat.name + " alone", seat.seat});
  }
  if (found.size() == 1) return found.front();
  return Error{
      ErrorCode::bad_request,
      found.empty()
          ? side.error() + " Name a player to write to one, or leave “to” out for both sides."
          : fmt::format("Several players are called {}. Choose one in the browser.",
                        quoted_extract(to))};
}

Result<Channel, Error> channel_for(const HostedGame& game, const Seat& speaker,
                                   const std::string& to) {
  const RulesetInfo& info = game.info();
  const auto own = headquarters_of(speaker);
  if (!own) return umpires_channel(game, to);
  const std::string whom = fold(single_line(to));
  if (whom == "team" || whom == fold(info.sides[side_of(*own)].id))
    return Channel{Audience::only(*own), "team", "the team"};
  if (whom != umpire_id)
    return Error{ErrorCode::bad_request,
                 fmt::format("A line can go to “team” or “umpire”, not to {}. Leave “to” out to "
                             "write to the whole table.",
                             quoted_extract(to))};
  if (game.umpire() == nullptr)
    return Error{ErrorCode::bad_request, "This game has no umpire to write to."};
  return Channel{Audience::only(*own), umpire_id, "the umpire", speaker.seat};
}

}  // namespace

Acked perform(Draft& draft, SeatId seat, const ChatRequest& request) {
  return once(draft, seat, "chat", request, [&]() -> Acked {
    HostedGame& game = draft.game;
    Seat& speaker = game.seat(seat);
    const Result<Channel, Error> channel =
        request.to ? channel_for(game, speaker, *request.to) : Channel{};
    if (!channel) return channel.error();
    if (MaybeError error = count_chat(speaker)) return std::move(*error);
    const std::string lead = request.to ? ", to " + channel->in_words : "";
    const LogEntry line{.to = channel->audience,
                        .kind = LineKind::chat,
                        .text = fmt::format("{}{}: {}", speaker.name, lead, request.text),
                        .by = game.info().name_for(viewer_of(speaker)),
                        .at = timestamp(draft.now().wall),
                        .addressee = channel->addressee,
                        .writer = channel->player};
    draft.say(line);
    if (speaker.role == Role::umpire && request.to && game.status() == Status::playing)
      draft.record(
          umpires_act(fmt::format("The umpire writes to {} in private.", channel->in_words),
                      channel->addressee.substr(0, channel->addressee.find(':'))));
    for (const Seat& hearer : game.seats) {
      // The umpire may read a team's talk, but is not written to about it.
      const bool overhears = hearer.role == Role::umpire && channel->addressee == "team";
      if (hearer.seat != seat && channel->audience.includes(viewer_of(hearer)) && !overhears &&
          LogReader(game, hearer.seat).may_read(line))
        notify(draft, hearer.seat, Occasion::chat);
    }
    return Ack{.id = request.id, .text = request.text};
  });
}

}  // namespace sealed
