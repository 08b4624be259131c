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
};

Result<Channel, Error> channel_for(const HostedGame& game, const Seat& speaker,
                                   const std::string& to) {
  const RulesetInfo& info = game.info();
  const auto own = headquarters_of(speaker);
  if (!own) {
    const auto side = info.side_named(to);
    if (!side)
      return Error{ErrorCode::bad_request, side.error() + " Leave “to” out to write to both."};
    return Channel{Audience::only(*side), info.sides[*side].id,
                   fmt::format("the {} side", info.sides[*side].name)};
  }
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
  return Channel{Audience::only(*own), umpire_id, "the umpire"};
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
    const LogEntry line{
        .to = channel->audience,
        .kind = LineKind::chat,
        .text = fmt::format("{}{}: {}", speaker.name, lead, request.text),
        .by = game.info().name_for(viewer_of(speaker)),
        .at = timestamp(draft.now().wall),
        .addressee = channel->addressee,
        .writer = channel->addressee == umpire_id ? std::optional(seat) : std::nullopt};
    draft.say(line);
    if (speaker.role == Role::umpire && request.to && game.status() == Status::playing)
      draft.record(
          umpires_act(fmt::format("The umpire writes to {} in private.", channel->in_words),
                      channel->addressee));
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
