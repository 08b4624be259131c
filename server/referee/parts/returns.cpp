#include "referee/parts/returns.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "referee/game/notices.hpp"
#include "referee/parts/fitting.hpp"
#include "referee/parts/shares.hpp"

namespace sealed {
namespace {

/// Unseals it, and keeps what can be kept of it for its player to start from.
void hand_back(HostedGame& game, const Part& part, const std::string& why) {
  drop_part(game, part.keeper);
  forget_returned(game, part.keeper);
  const auto seen = perspective_of(game, part.keeper);
  std::string kept;
  for (const std::string_view line : lines_of(part.text)) {
    if (game.match.value().check(game.headquarters_of(part.keeper), *seen, line))
      kept.append(kept.empty() ? "" : "\n").append(line);
  }
  game.books.sealing.returned.push_back({{why, part.words, std::move(kept)}, part.keeper});
}

void tell_of_setback(Draft& draft, Headquarters hq, std::string text) {
  draft.say(
      LogEntry{Audience::only(hq), LineKind::table, std::move(text)}.weighing(Weight::setback));
}

/// A ruling may leave an order legal, and yet have it march from somewhere else.
void tell_of_change(Draft& draft, Headquarters hq, const std::string& whose,
                    const std::string& before, const std::string& now) {
  if (before == now) return;
  draft.say(
      {Audience::only(hq), LineKind::ruling,
       fmt::format("The ruling changes {}. It was: “{}” It is now: “{}”", whose, before, now)});
  notify(draft, hq, Occasion::news);
}

void review_whole_order(Draft& draft, Headquarters hq, const Order& sealed,
                        const std::string& reason) {
  HostedGame& game = draft.game;
  const std::string whose =
      fmt::format("{} side’s sealed order", game.charter->side(side_of(hq)).name);
  const Seat* general = game.general(hq);
  if (general == nullptr) return;
  if (const auto& now = game.match.value().sealed(hq))
    return tell_of_change(draft, hq, "the " + whose, sealed.words, now->words);
  hand_back(game, {.keeper = general->seat, .text = sealed.text, .words = sealed.words},
            "A ruling has made it illegal. " + reason);
  tell_of_setback(
      draft, hq,
      fmt::format("The {} is returned, since a ruling has made it illegal. {}", whose, reason));
  notify(draft, hq, Occasion::turn);
}

/// Gives back each part that is at fault by itself, and then as many as it takes for the rest to go
/// together, the commander's first. Returns the first reason, or "".
std::string return_spoilt_parts(Draft& draft, Headquarters hq) {
  const Shares shares(draft.game, hq);
  std::string first;
  const auto return_if = [&](auto fault_in) {
    for (const SeatId keeper : shares.keepers()) {
      const std::string fault =
          shares.part(keeper) == nullptr ? "" : fault_in(*shares.part(keeper));
      if (fault.empty()) continue;
      if (first.empty()) first = fault;
      give_back(draft, hq, keeper, "A ruling has made it illegal. " + fault);
    }
  };
  return_if([&](const Part& part) {
    const Checked<std::string> counts = shares.counting(part);
    return counts ? "" : counts.error().reason;
  });
  return_if([&](const Part&) {
    const Checked<Order> order = shares.together();
    return order ? shares.assemble().lapse : order.error().reason;
  });
  return first;
}

}  // namespace

void forget_returned(HostedGame& game, SeatId keeper) {
  std::erase_if(game.books.sealing.returned,
                [&](const ReturnedPart& each) { return each.keeper == keeper; });
}

std::vector<SeatId> sharers_of(const HostedGame& game, SeatId keeper) {
  std::vector<SeatId> seats;
  for (const Seat* seat : game.staff(game.headquarters_of(keeper))) {
    if (!seat->is_open && keeper_for(game, *seat) == keeper) seats.push_back(seat->seat);
  }
  return seats;
}

void give_back(Draft& draft, Headquarters hq, SeatId keeper, const std::string& why) {
  const Part part = *Shares(draft.game, hq).part(keeper);
  hand_back(draft.game, part, why);
  tell_of_setback(draft, hq,
                  fmt::format("The order that {} sealed is returned. {} It was: “{}”",
                              draft.game.seat(part.by).name, why, part.words));
  for (const SeatId seat : sharers_of(draft.game, keeper)) notify(draft, seat, Occasion::turn);
}

void see_to_a_lapse(Draft& draft, Headquarters hq) {
  const Shares shares(draft.game, hq);
  const Shares::Assembly assembly = shares.assemble();
  if (assembly.lapse.empty()) return;
  Part part = *shares.part(shares.commander());
  if (!part.for_absent)
    return give_back(draft, hq, part.keeper,
                     "It no longer goes with the rest of the team’s. " + assembly.lapse);
  tell_of_setback(draft, hq,
                  fmt::format("Some of the order that {} sealed no longer counts. {}",
                              draft.game.seat(part.by).name, assembly.lapse));
  notify(draft, part.keeper, Occasion::news);
  part.given = assembly.commanders;
  put_part(draft.game, std::move(part));
}

void leave_it_to_the_commander(Draft& draft, Headquarters hq) {
  const Shares shares(draft.game, hq);
  if (!draft.game.match.value().waits_for(hq) || !shares.is_complete()) return;
  if (shares.part(shares.commander()) == nullptr)
    return notify(draft, shares.commander(), Occasion::turn);
  give_back(draft, hq, shares.commander(),
            "No teammate is awaited now, so sealing it seals the side.");
}

std::string return_illegal_parts(Draft& draft, Headquarters hq, const Order* sealed,
                                 const std::string& reason) {
  HostedGame& game = draft.game;
  const Shares shares(game, hq);
  if (!shares.is_divided()) {
    if (sealed != nullptr) review_whole_order(draft, hq, *sealed, reason);
    return reason;
  }
  std::string first = return_spoilt_parts(draft, hq);
  if (first.empty() && !reason.empty() && shares.part(shares.commander()) != nullptr)
    give_back(draft, hq, shares.commander(), "A ruling has made it illegal. " + reason);
  if (first.empty()) first = reason;
  for (Part& part : game.books.sealing.parts) {
    if (part.keeper == shares.commander() && !first.empty()) part.for_absent = false;
  }
  if (!first.empty()) game.match.value().unseal(hq);
  const std::vector<Part> before = game.books.sealing.parts;
  describe_parts(game, hq);
  for (const Part& part : before) {
    tell_of_change(draft, hq, fmt::format("the order that {} sealed", game.seat(part.by).name),
                   part.words, shares.part(part.keeper)->words);
  }
  if (!first.empty() || shares.any_is_in()) leave_it_to_the_commander(draft, hq);
  return first;
}

}  // namespace sealed
