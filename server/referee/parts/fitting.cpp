#include "referee/parts/fitting.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/computer/players.hpp"
#include "referee/parts/shares.hpp"

namespace sealed {
namespace {

/// The game as it would be if the part were in.
HostedGame with_part(HostedGame game, Part part) {
  put_part(game, std::move(part));
  return game;
}

/// All that a new part of the keeper's has to go with.
std::string sealed_by_others(const HostedGame& game, SeatId keeper) {
  const HostedGame trial = with_part(game, {keeper, keeper});
  const Shares::Assembly others = Shares(trial, game.headquarters_of(keeper)).assemble();
  return as_one_order({others.commanders, others.members});
}

std::vector<std::string> names_of_seats(const HostedGame& game, const std::vector<SeatId>& seats) {
  std::vector<std::string> names;
  names.reserve(seats.size());
  for (const SeatId seat : seats) names.push_back(game.seat(seat).name);
  return names;
}

}  // namespace

void drop_part(HostedGame& game, SeatId keeper) {
  std::erase_if(game.books.sealing.parts, [&](const Part& part) { return part.keeper == keeper; });
}

void put_part(HostedGame& game, Part part) {
  drop_part(game, part.keeper);
  game.books.sealing.parts.push_back(std::move(part));
}

Part part_for(const HostedGame& game, SeatId seat, const Order& order) {
  const Shares shares(game, game.headquarters_of(seat));
  Part part{keeper_for(game, game.seat(seat)), seat};
  if (!shares.is_divided()) return part;
  part.given = shares.text_of(perspective_of(game, seat)->share_of(order));
  part.text = order.text;
  return part;
}

std::optional<Refusal> check_against_others(const HostedGame& game, const Part& part) {
  const Checked<Order> order = Shares(game, game.headquarters_of(part.keeper))
                                   .order_of({sealed_by_others(game, part.keeper), part.given});
  if (order) return std::nullopt;
  return Refusal{"That does not go with what your teammates have sealed. " + order.error().reason};
}

void describe_parts(HostedGame& game, Headquarters hq) {
  const Match& match = game.match.value();
  const Shares shares(game, hq);
  const std::vector<SeatId> keepers = shares.keepers();
  for (Part& part : game.books.sealing.parts) {
    if (std::ranges::count(keepers, part.keeper) == 0) continue;
    const auto seen = shares.reach(part.keeper);
    const std::string counts =
        part.keeper == shares.commander() ? shares.assemble().commanders : part.given;
    Checked<Order> order = match.check(hq, *seen, part.text);
    if (!order || shares.text_of(seen->share_of(*order)) != counts)
      order = match.check(hq, *seen, counts.empty() ? match.prompt(hq, *seen).default_ : counts);
    if (!order) continue;
    part.text = order->text;
    part.words = order->words;
    part.plan = seen->plan(*order);
  }
}

Checked<std::vector<std::string>> notes_on_part(const HostedGame& game, SeatId seat,
                                                const Order& order) {
  const Headquarters hq = game.headquarters_of(seat);
  std::vector<std::string> notes;
  if (const auto before = part_of(game, seat);
      before && before->by != seat && before->text != order.text)
    notes.push_back(
        fmt::format("This replaces the order that {} sealed.", game.seat(before->by).name));
  if (!Shares(game, hq).is_divided()) return notes;
  const Part part = part_for(game, seat, order);
  if (auto refusal = check_against_others(game, part)) return std::move(*refusal);
  const HostedGame trial = with_part(game, part);
  const Shares shares(trial, hq);
  if (const std::string lapse = shares.assemble().lapse; !lapse.empty())
    notes.push_back(fmt::format("This undoes some of what {} sealed. {}",
                                game.seat(shares.part(shares.commander())->by).name, lapse));
  std::vector<SeatId> ordered_for = shares.absent();
  std::erase_if(ordered_for, [&](SeatId member) {
    return seat != shares.commander() || shares.own(member)->share_of(order).empty();
  });
  if (!ordered_for.empty())
    notes.push_back(
        fmt::format("What you order for the counters of {} counts only if they seal nothing.",
                    list_in_words(names_of_seats(game, ordered_for))));
  return notes;
}

Remarks remarks_on_part(const HostedGame& game, SeatId seat, const Order& order) {
  const Match& match = game.match.value();
  Remarks remarks = match.remarks(*perspective_of(game, seat), order);
  const auto hq = headquarters_of(game.seat(seat));
  if (!hq || !Shares(game, *hq).is_divided()) return remarks;
  const HostedGame trial = with_part(game, part_for(game, seat, order));
  const Checked<Order> whole = Shares(trial, *hq).together();
  if (!whole) return remarks;
  Remarks of_all = match.remarks(*hq, *whole);
  remarks.warnings = std::move(of_all.warnings);
  remarks.ending = std::move(of_all.ending);
  return remarks;
}

std::string suggestion_for(const HostedGame& game, SeatId seat, Random& random) {
  const Match& match = game.match.value();
  const Headquarters hq = game.headquarters_of(seat);
  if (match.at_table()) return computer_player(Effort::normal)(match, hq, random);
  const auto seen = perspective_of(game, seat);
  std::string advice = seen->computer_order(random, Effort::normal);
  const Shares shares(game, hq);
  if (!shares.is_divided()) return advice;
  const Checked<Order> order = match.check(hq, *seen, advice);
  const std::string given = order ? shares.text_of(seen->share_of(*order)) : "";
  const std::vector<std::string_view> lines = lines_of(given);
  const std::string fitting = shares.lines_that_fit(
      sealed_by_others(game, keeper_for(game, game.seat(seat))), {lines.begin(), lines.end()});
  return fitting.empty() ? match.prompt(hq, *seen).default_ : fitting;
}

}  // namespace sealed
