#include "referee/parts.hpp"

#include <fmt/core.h>
#include <algorithm>
#include "base/text.hpp"
#include "engine/players.hpp"
#include "referee/notices.hpp"
#include "referee/play.hpp"

namespace sealed {

namespace {

bool has_own_part(const Seat& seat) { return !seat.is_open && !seat.formations.empty(); }

SeatId keeper_for(const HostedGame& game, const Seat& seat) {
  return has_own_part(seat) ? seat.seat : game.commander(side_of(seat).value()).seat;
}

/// One side's army, as it is shared out now. It requires a match.
class Shares {
 public:
  Shares(const HostedGame& game, Side side) : game_(&game), side_(side) {
    if (game.match.value().at_table()) return;
    for (const Seat& seat : game.seats) {
      if (side_of(seat) == side && has_own_part(seat)) members_.push_back(&seat);
    }
  }

  bool is_divided() const { return !members_.empty(); }
  SeatId commander() const { return game_->commander(side_).seat; }

  const Part* part(SeatId keeper) const {
    const auto found = std::ranges::find(game_->books.parts, keeper, &Part::keeper);
    return found == game_->books.parts.end() ? nullptr : &*found;
  }

  /// The commander first.
  std::vector<SeatId> keepers() const {
    std::vector<SeatId> all{commander()};
    for (const Seat* member : members_) all.push_back(member->seat);
    return all;
  }

  const std::shared_ptr<const Perspective>& whole() const {
    if (!whole_) whole_ = match().position().seen_by(viewer_of(side_));
    return whole_;
  }

  /// What is the keeper's whoever else seals.
  std::shared_ptr<const Perspective> own(SeatId keeper) const { return share(keeper, false); }
  /// With the counters of the absent too, for the commander.
  std::shared_ptr<const Perspective> reach(SeatId keeper) const { return share(keeper, true); }

  /// Those who have something to order, and have not.
  std::vector<SeatId> absent() const {
    std::vector<SeatId> some = keepers();
    std::erase_if(
        some, [&](SeatId keeper) { return part(keeper) != nullptr || !own(keeper)->has_a_say(); });
    return some;
  }

  bool is_complete() const {
    const Part* rest = part(commander());
    return (rest != nullptr && rest->for_absent) || (any_is_in() && absent().empty());
  }

  bool any_is_in() const {
    return std::ranges::any_of(keepers(), [&](SeatId keeper) { return part(keeper) != nullptr; });
  }

  std::string text_of(const Commands& commands) const {
    return write_order(commands, match().prompt(side_, *whole()));
  }
  std::string or_default(std::string text) const {
    return text.empty() ? match().prompt(side_, *whole()).default_ : std::move(text);
  }

  /// As much of a part as counts now, with each counter named.
  Checked<std::string> counting(const Part& each) const {
    const Checked<Order> order = match().check(side_, *whole(), or_default(each.given));
    if (!order) return order.error();
    return text_of(reach(each.keeper)->share_of(*order));
  }

  Checked<Order> together() const {
    std::string text;
    for (const SeatId keeper : keepers()) {
      if (part(keeper) == nullptr) continue;
      const Checked<std::string> share = counting(*part(keeper));
      if (!share) return share.error();
      if (!share->empty()) text += (text.empty() ? "" : "\n") + *share;
    }
    Checked<Order> order = match().check(side_, *whole(), or_default(std::move(text)));
    if (order) return order;
    return Refusal{"That does not go with what your teammates have sealed. " +
                   order.error().reason};
  }

 private:
  const Match& match() const { return game_->match.value(); }

  std::shared_ptr<const Perspective> share(SeatId keeper, bool with_the_absent) const {
    Remit remit{groups_of(game_->seat(keeper))};
    for (const Seat* member : members_) {
      if (remit.is_the_rest() && (!with_the_absent || part(member->seat) != nullptr))
        remit.others.push_back(groups_of(*member));
    }
    return remit.is_everything() ? whole() : whole()->within(remit);
  }

  const HostedGame* game_;
  Side side_;
  std::vector<const Seat*> members_;
  mutable std::shared_ptr<const Perspective> whole_;
};

void drop_part(HostedGame& game, SeatId keeper) {
  std::erase_if(game.books.parts, [&](const Part& part) { return part.keeper == keeper; });
}

void put_part(HostedGame& game, Part part) {
  drop_part(game, part.keeper);
  game.books.parts.push_back(std::move(part));
}

/// Whether what the side has sealed is the order that the umpire carried on for it.
bool is_carried_on(const Match& match, Side side) {
  const std::string lasting = match.position().lasting_order(side);
  const auto& sealed = match.sealed(side);
  if (lasting.empty() || !sealed) return false;
  const Checked<Order> order = match.check(side, lasting);
  return order && order->text == sealed->text;
}

Part part_for(const HostedGame& game, SeatId seat, const Order& order) {
  const Shares shares(game, game.side_of(seat));
  Part part{keeper_for(game, game.seat(seat)), seat};
  if (!shares.is_divided()) return part;
  part.given = shares.text_of(perspective_of(game, seat)->share_of(order));
  part.text = order.text;
  return part;
}

/// Puts each part into words again, since one may have taken the place of some of another.
void describe_parts(HostedGame& game, Side side) {
  const Shares shares(game, side);
  const std::vector<SeatId> keepers = shares.keepers();
  for (Part& part : game.books.parts) {
    if (std::ranges::count(keepers, part.keeper) == 0) continue;
    const auto seen = shares.reach(part.keeper);
    const std::string counts = *shares.counting(part);
    Checked<Order> order = game.match.value().check(side, *seen, part.text);
    if (!order || shares.text_of(seen->share_of(*order)) != counts)
      order = game.match->check(side, *seen, shares.or_default(counts));
    if (!order) continue;
    part.text = order->text;
    part.words = order->words;
    part.plan = seen->plan(*order);
  }
}

/// Seals or unseals the side, as its parts now stand.
MaybeError settle_parts(Draft& draft, Side side) {
  Match& match = draft.game.match.value();
  const Shares shares(draft.game, side);
  Checked<Order> order = shares.together();
  if (!order) return illegal({order.error().reason}, "");
  describe_parts(draft.game, side);
  match.unseal(side);
  if (shares.is_complete()) draft.record(match.seal(side, std::move(*order)));
  return std::nullopt;
}

void forget_returned(HostedGame& game, SeatId keeper) {
  std::erase_if(game.books.returned,
                [&](const ReturnedPart& each) { return each.keeper == keeper; });
}

/// Unseals it, and keeps what can be kept of it for its player to start from.
void hand_back(HostedGame& game, const Part& part, const std::string& why) {
  drop_part(game, part.keeper);
  forget_returned(game, part.keeper);
  const auto seen = perspective_of(game, part.keeper);
  std::string kept;
  for (const std::string_view line : lines_of(part.text)) {
    if (game.match.value().check(game.side_of(part.keeper), *seen, line))
      kept.append(kept.empty() ? "" : "\n").append(line);
  }
  game.books.returned.push_back({{why, part.words, std::move(kept)}, part.keeper});
}

void give_back(Draft& draft, Side side, SeatId keeper, const std::string& why) {
  const Part part = *Shares(draft.game, side).part(keeper);
  hand_back(draft.game, part, why);
  draft.say({Audience::only(side), LineKind::table,
             fmt::format("The order that {} sealed is returned. {} It was: “{}”",
                         draft.game.seat(part.by).name, why, part.words)});
  for (const Seat* seat : draft.game.team(side)) {
    if (keeper_for(draft.game, *seat) == keeper) notify(draft, seat->seat, Occasion::turn);
  }
}

/// Nothing but an order seals a side, so if all the parts are suddenly in, the commander is asked.
void leave_it_to_the_commander(Draft& draft, Side side) {
  const Shares shares(draft.game, side);
  if (!draft.game.match.value().waits_for(side) || !shares.is_complete()) return;
  if (shares.part(shares.commander()) == nullptr)
    return notify(draft, shares.commander(), Occasion::turn);
  give_back(draft, side, shares.commander(),
            "No teammate is awaited now, so sealing it seals the side.");
}

std::vector<std::string> names_of_seats(const HostedGame& game, const std::vector<SeatId>& seats) {
  std::vector<std::string> names;
  names.reserve(seats.size());
  for (const SeatId seat : seats) names.push_back(game.seat(seat).name);
  return names;
}

bool seals_for_absent(const HostedGame& game, SeatId seat, std::optional<bool> asked) {
  const Shares shares(game, game.side_of(seat));
  if (!shares.is_divided() || seat != shares.commander()) return false;
  const Part* before = shares.part(seat);
  // With no counters of his own, he can mean nothing else. Changing an order does not unseal it.
  return asked.value_or(!shares.own(seat)->has_a_say() ||
                        (before != nullptr && before->for_absent));
}

MaybeError check_replacing(const HostedGame& game, SeatId seat, const OrderRequest& request) {
  if (request.for_absent.value_or(false) && game.seat(seat).role != Role::commander)
    return Error{ErrorCode::forbidden, "Only your side's commander can seal for the absent."};
  const auto before = part_of(game, seat);
  if (!request.replaces || !before || before->by == seat || before->text == *request.replaces)
    return std::nullopt;
  return Error{ErrorCode::stale_step,
               fmt::format("{} has just sealed this: “{}” Look it over before you replace it.",
                           game.seat(before->by).name, before->words)};
}

}  // namespace

std::shared_ptr<const Perspective> perspective_of(const HostedGame& game, SeatId seat_id) {
  const Match& match = game.match.value();
  const Seat& seat = game.seat(seat_id);
  const auto side = side_of(seat);
  if (!side)
    return match.position().seen_by(seat.role == Role::umpire && match.at_table()
                                        ? viewer_of(match.umpires_voice())
                                        : viewer_of(seat));
  const Shares shares(game, *side);
  return seat.role == Role::commander ? shares.reach(seat_id) : shares.own(keeper_for(game, seat));
}

bool is_asked(const HostedGame& game, SeatId seat_id) {
  const Seat& seat = game.seat(seat_id);
  const auto side = side_of(seat);
  if (game.status() != Status::playing || seat.is_open) return false;
  const Match& match = game.match.value();
  if (!side) return seat.role == Role::umpire && match.at_table();
  return match.asks(*side) &&
         (!has_own_part(seat) || match.at_table() || perspective_of(game, seat_id)->has_a_say());
}

bool is_awaited(const HostedGame& game, SeatId seat_id) {
  const Seat& seat = game.seat(seat_id);
  const auto side = side_of(seat);
  if (game.status() != Status::playing || !side || seat.is_open ||
      !game.match.value().waits_for(*side))
    return false;
  const Shares shares(game, *side);
  if (!shares.is_divided()) return true;
  const SeatId keeper = keeper_for(game, seat);
  if (shares.part(keeper) != nullptr) return false;
  return shares.own(keeper)->has_a_say() ||
         (keeper == shares.commander() && shares.absent().empty());
}

std::optional<Part> part_of(const HostedGame& game, SeatId seat_id) {
  const Seat& seat = game.seat(seat_id);
  const auto side = side_of(seat);
  if (!side || game.status() != Status::playing) return std::nullopt;
  const Shares shares(game, *side);
  const SeatId keeper = keeper_for(game, seat);
  const Part* stored = shares.part(keeper);
  if (shares.is_divided()) return stored != nullptr ? std::optional(*stored) : std::nullopt;
  const auto& order = game.match.value().sealed(*side);
  if (!order) return std::nullopt;
  Part part = stored != nullptr ? *stored : Part{keeper, keeper};
  part.text = order->text;
  part.words = order->words;
  return part;
}

std::optional<ReturnedOrder> returned_to(const HostedGame& game, SeatId seat) {
  if (!side_of(game.seat(seat))) return std::nullopt;
  const auto found = std::ranges::find(game.books.returned, keeper_for(game, game.seat(seat)),
                                       &ReturnedPart::keeper);
  if (found == game.books.returned.end()) return std::nullopt;
  return static_cast<const ReturnedOrder&>(*found);
}

Checked<std::vector<std::string>> notes_on_part(const HostedGame& game, SeatId seat,
                                                const Order& order) {
  const Side side = game.side_of(seat);
  std::vector<std::string> notes;
  if (const auto before = part_of(game, seat);
      before && before->by != seat && before->text != order.text)
    notes.push_back(
        fmt::format("This replaces the order that {} sealed.", game.seat(before->by).name));
  if (!Shares(game, side).is_divided()) return notes;
  HostedGame trial = game;
  put_part(trial, part_for(game, seat, order));
  const Shares shares(trial, side);
  if (const Checked<Order> whole = shares.together(); !whole) return Refusal{whole.error().reason};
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

MaybeError seal_part(Draft& draft, SeatId seat, Order order, const OrderRequest& request) {
  HostedGame& game = draft.game;
  const Side side = game.side_of(seat);
  forget_returned(game, keeper_for(game, game.seat(seat)));
  if (game.team(side).size() == 1) {
    drop_part(game, seat);
    draft.record(game.match.value().seal(side, std::move(order)));
    return std::nullopt;
  }
  if (MaybeError error = check_replacing(game, seat, request)) return error;
  const bool is_divided = Shares(game, side).is_divided();
  const auto before = part_of(game, seat);
  Part part = part_for(game, seat, order);
  part.for_absent = seals_for_absent(game, seat, request.for_absent);
  const bool overrules = before && before->by != seat && before->text != order.text;
  draft.say(side, fmt::format("{} seals {}{}.", game.seat(seat).name,
                              part.for_absent ? "for the whole side"
                              : is_divided    ? "a part of the side’s order"
                                              : "the side’s order",
                              overrules ? fmt::format(", in place of what {} sealed",
                                                      game.seat(before->by).name)
                                        : ""));
  if (overrules) notify(draft, before->by, Occasion::news);
  part.line = game.books.lines[viewer_of(side)];
  put_part(game, std::move(part));
  if (is_divided) return settle_parts(draft, side);
  draft.record(game.match.value().seal(side, std::move(order)));
  return std::nullopt;
}

MaybeError unseal_part(Draft& draft, SeatId seat) {
  HostedGame& game = draft.game;
  const Side side = game.side_of(seat);
  const auto before = part_of(game, seat);
  if (!before) return std::nullopt;
  drop_part(game, before->keeper);
  if (game.team(side).size() > 1)
    draft.say(side, fmt::format("{} breaks the seal{}.", game.seat(seat).name,
                                before->by == seat ? ""
                                                   : fmt::format(" on what {} sealed",
                                                                 game.seat(before->by).name)));
  if (is_carried_on(game.match.value(), side))
    draft.say(side, "The seal is broken, and your order no longer carries on.");
  if (before->by != seat) notify(draft, before->by, Occasion::news);
  if (Shares(game, side).is_divided()) return settle_parts(draft, side);
  game.match.value().unseal(side);
  return std::nullopt;
}

std::string suggestion_for(const HostedGame& game, SeatId seat, Random& random) {
  const Match& match = game.match.value();
  return match.at_table() ? computer_player(Effort::normal)(match, game.side_of(seat), random)
                          : perspective_of(game, seat)->computer_order(random, Effort::normal);
}

BySide<std::string> parts_so_far(const HostedGame& game) {
  BySide<std::string> texts;
  for (const Side side : both_sides) {
    const Shares shares(game, side);
    if (!shares.is_divided() || !shares.any_is_in()) continue;
    if (const Checked<Order> order = shares.together()) texts[side] = order->text;
  }
  return texts;
}

void seal_default(Draft& draft, Side side, SeatId by) {
  HostedGame& game = draft.game;
  Match& match = game.match.value();
  const Shares shares(game, side);
  Order order = *match.check(side, shares.or_default(parts_so_far(game)[side]));
  const Part* rest = shares.part(shares.commander());
  Part part =
      rest != nullptr ? *rest : Part{shares.commander(), by, game.books.lines[viewer_of(side)]};
  part.for_absent = true;
  put_part(game, std::move(part));
  if (shares.is_divided()) describe_parts(game, side);
  draft.record(match.seal(side, std::move(order)));
}

void share_again(Draft& draft, Side side, SeatId changed) {
  HostedGame& game = draft.game;
  if (game.status() != Status::playing || game.match.value().at_table()) return;
  const Shares shares(game, side);
  const bool had_a_part = shares.part(changed) != nullptr && changed != shares.commander();
  if (had_a_part) drop_part(game, changed);
  if (const auto& order = game.match->sealed(side)) {
    if (!shares.is_divided()) return;
    const Part* rest = shares.part(shares.commander());
    Part whole = rest != nullptr ? *rest : Part{shares.commander(), shares.commander()};
    whole.given = shares.text_of(shares.whole()->share_of(*order));
    whole.for_absent = true;
    put_part(game, std::move(whole));
    return describe_parts(game, side);
  }
  if (had_a_part)
    draft.say(side,
              fmt::format("The part that {} sealed no longer counts.", game.seat(changed).name));
  if (!shares.is_divided() && shares.part(shares.commander()) != nullptr)
    give_back(draft, side, shares.commander(), "It would now be the whole side’s.");
  if (!shares.is_divided()) return;
  describe_parts(game, side);
  leave_it_to_the_commander(draft, side);
}

std::string return_illegal_parts(Draft& draft, Side side, const Order* sealed,
                                 const std::string& reason) {
  HostedGame& game = draft.game;
  const Shares shares(game, side);
  if (!shares.is_divided()) {
    if (reason.empty()) return reason;
    hand_back(game, {.keeper = shares.commander(), .text = sealed->text, .words = sealed->words},
              "A ruling has made it illegal. " + reason);
    draft.say({Audience::only(side), LineKind::table,
               fmt::format(
                   "The {} side’s sealed order is returned, since a ruling has made it illegal. {}",
                   game.charter->side(side).name, reason)});
    notify(draft, side, Occasion::turn);
    return reason;
  }
  std::string first;
  const auto return_if = [&](auto judge) {
    for (const SeatId keeper : shares.keepers()) {
      if (shares.part(keeper) == nullptr) continue;
      const auto verdict = judge(*shares.part(keeper));
      if (verdict) continue;
      if (first.empty()) first = verdict.error().reason;
      give_back(draft, side, keeper, "A ruling has made it illegal. " + verdict.error().reason);
    }
  };
  return_if([&](const Part& part) { return shares.counting(part); });
  return_if([&](const Part&) { return shares.together(); });
  for (Part& part : game.books.parts) {
    if (part.keeper == shares.commander() && !first.empty()) part.for_absent = false;
  }
  if (!first.empty()) game.match.value().unseal(side);
  describe_parts(game, side);
  if (!first.empty() || shares.any_is_in()) leave_it_to_the_commander(draft, side);
  return first;
}

}  // namespace sealed
