#include "referee/parts/parts.hpp"

#include <fmt/core.h>
#include <algorithm>
#include "base/text.hpp"
#include "engine/computer/players.hpp"
#include "referee/game/notices.hpp"
#include "referee/game/refusals.hpp"
#include "referee/parts/shares.hpp"

namespace sealed {

namespace {

void drop_part(HostedGame& game, SeatId keeper) {
  std::erase_if(game.books.sealing.parts, [&](const Part& part) { return part.keeper == keeper; });
}

void put_part(HostedGame& game, Part part) {
  drop_part(game, part.keeper);
  game.books.sealing.parts.push_back(std::move(part));
}

/// Whether what the side has sealed is the order that the umpire carried on for it. One that is
/// also the default comes from a standing order, which outlasts a broken seal.
bool is_carried_on(const Match& match, Headquarters hq) {
  const auto& sealed = match.sealed(hq);
  return sealed && is_the_lasting_order(match, hq, sealed->text) &&
         match.position().lasting_order(hq) != match.prompt(hq).default_;
}

Part part_for(const HostedGame& game, SeatId seat, const Order& order) {
  const Shares shares(game, game.headquarters_of(seat));
  Part part{keeper_for(game, game.seat(seat)), seat};
  if (!shares.is_divided()) return part;
  part.given = shares.text_of(perspective_of(game, seat)->share_of(order));
  part.text = order.text;
  return part;
}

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

/// Ordering nothing always goes with the others' parts.
std::optional<Refusal> check_against_others(const HostedGame& game, const Part& part) {
  const Checked<Order> order = Shares(game, game.headquarters_of(part.keeper))
                                   .order_of({sealed_by_others(game, part.keeper), part.given});
  if (order) return std::nullopt;
  return Refusal{"That does not go with what your teammates have sealed. " + order.error().reason};
}

/// Puts each part into words again, since one may have taken the place of some of another.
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

void forget_returned(HostedGame& game, SeatId keeper) {
  std::erase_if(game.books.sealing.returned,
                [&](const ReturnedPart& each) { return each.keeper == keeper; });
}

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

/// Those who can seal the keeper's part.
std::vector<SeatId> sharers_of(const HostedGame& game, SeatId keeper) {
  std::vector<SeatId> seats;
  for (const Seat* seat : game.staff(game.headquarters_of(keeper))) {
    if (!seat->is_open && keeper_for(game, *seat) == keeper) seats.push_back(seat->seat);
  }
  return seats;
}

/// Requires that the keeper has a part in.
void give_back(Draft& draft, Headquarters hq, SeatId keeper, const std::string& why) {
  const Part part = *Shares(draft.game, hq).part(keeper);
  hand_back(draft.game, part, why);
  tell_of_setback(draft, hq,
                  fmt::format("The order that {} sealed is returned. {} It was: “{}”",
                              draft.game.seat(part.by).name, why, part.words));
  for (const SeatId seat : sharers_of(draft.game, keeper)) notify(draft, seat, Occasion::turn);
}

/// The commander has his part back if some of it can no longer be carried out. If he has sealed for
/// the whole side, the rest of it stands, since the deadline may have passed.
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

/// Seals or unseals the side, as its parts now stand.
MaybeError settle_parts(Draft& draft, Headquarters hq) {
  see_to_a_lapse(draft, hq);
  Match& match = draft.game.match.value();
  const Shares shares(draft.game, hq);
  Checked<Order> order = shares.together();
  if (!order) return illegal({order.error().reason}, "");
  describe_parts(draft.game, hq);
  match.unseal(hq);
  if (shares.is_complete()) draft.record(match.seal(hq, std::move(*order)));
  return std::nullopt;
}

/// Nothing but an order seals a side, so if all the parts are suddenly in, the commander is asked.
void leave_it_to_the_commander(Draft& draft, Headquarters hq) {
  const Shares shares(draft.game, hq);
  if (!draft.game.match.value().waits_for(hq) || !shares.is_complete()) return;
  if (shares.part(shares.commander()) == nullptr)
    return notify(draft, shares.commander(), Occasion::turn);
  give_back(draft, hq, shares.commander(),
            "No teammate is awaited now, so sealing it seals the side.");
}

std::vector<std::string> names_of_seats(const HostedGame& game, const std::vector<SeatId>& seats) {
  std::vector<std::string> names;
  names.reserve(seats.size());
  for (const SeatId seat : seats) names.push_back(game.seat(seat).name);
  return names;
}

bool seals_for_absent(const HostedGame& game, SeatId seat, std::optional<bool> asked) {
  const Shares shares(game, game.headquarters_of(seat));
  if (!shares.is_divided() || seat != shares.commander()) return false;
  const Part* before = shares.part(seat);
  // With no counters of his own, he can mean nothing else. Changing an order does not unseal it.
  return asked.value_or(!shares.concerns(seat) || (before != nullptr && before->for_absent));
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

/// The team's list shows who has sealed. The log says so only to those whom it could surprise.
/// Returns the number of its line, or 0.
int tell_of_sealing(Draft& draft, const Part& part, const std::string& text) {
  const HostedGame& game = draft.game;
  const Headquarters hq = game.headquarters_of(part.by);
  const auto before = part_of(game, part.by);
  const bool overrules = before && before->by != part.by && before->text != text;
  if (!overrules && !part.for_absent && sharers_of(game, part.keeper).size() < 2) return 0;
  const char* what = part.for_absent                 ? "for the whole side"
                     : Shares(game, hq).is_divided() ? "a part of the side’s order"
                                                     : "the side’s order";
  const std::string instead =
      overrules ? fmt::format(", in place of what {} sealed", game.seat(before->by).name) : "";
  draft.say(LogEntry{viewer_of(hq), LineKind::table,
                     fmt::format("{} seals {}{}.", game.seat(part.by).name, what, instead)}
                .weighing(overrules ? Weight::routine : Weight::none));
  if (overrules) notify(draft, before->by, Occasion::news);
  return game.books.log.lines[viewer_of(hq)];
}

void tell_of_unsealing(Draft& draft, SeatId seat, const Part& part) {
  const HostedGame& game = draft.game;
  const bool is_own = part.by == seat;
  if (is_own && !part.for_absent && sharers_of(game, part.keeper).size() < 2) return;
  const std::string whose =
      is_own ? "" : fmt::format(" on what {} sealed", game.seat(part.by).name);
  draft.say(LogEntry{viewer_of(game.headquarters_of(seat)), LineKind::table,
                     fmt::format("{} breaks the seal{}.", game.seat(seat).name, whose)}
                .weighing(is_own ? Weight::none : Weight::routine));
  if (!is_own) notify(draft, part.by, Occasion::news);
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

std::shared_ptr<const Perspective> perspective_of(const HostedGame& game, SeatId seat_id) {
  const Match& match = game.match.value();
  const Seat& seat = game.seat(seat_id);
  const auto hq = headquarters_of(seat);
  if (!hq)
    return match.position().seen_by(seat.role == Role::umpire && match.at_table()
                                        ? viewer_of(match.umpires_voice())
                                        : viewer_of(seat));
  const Shares shares(game, *hq);
  return seat.role == Role::commander ? shares.reach(seat_id) : shares.own(keeper_for(game, seat));
}

bool is_asked(const HostedGame& game, SeatId seat_id) {
  const Seat& seat = game.seat(seat_id);
  const auto hq = headquarters_of(seat);
  if (game.status() != Status::playing || seat.is_open) return false;
  const Match& match = game.match.value();
  if (!hq) return seat.role == Role::umpire && match.at_table();
  return match.asks(*hq) &&
         (!has_own_part(seat) || match.at_table() || Shares(game, *hq).concerns(seat_id));
}

bool is_awaited(const HostedGame& game, SeatId seat_id) {
  const Seat& seat = game.seat(seat_id);
  const auto hq = headquarters_of(seat);
  if (game.status() != Status::playing || !hq || seat.is_open || !game.match.value().waits_for(*hq))
    return false;
  const Shares shares(game, *hq);
  if (!shares.is_divided()) return true;
  const SeatId keeper = keeper_for(game, seat);
  if (shares.part(keeper) != nullptr) return false;
  return shares.own(keeper)->has_a_say() ||
         (keeper == shares.commander() && shares.absent().empty());
}

std::optional<Part> part_of(const HostedGame& game, SeatId seat_id) {
  const Seat& seat = game.seat(seat_id);
  const auto hq = headquarters_of(seat);
  if (!hq || game.status() != Status::playing) return std::nullopt;
  const Shares shares(game, *hq);
  const SeatId keeper = keeper_for(game, seat);
  const Part* stored = shares.part(keeper);
  if (shares.is_divided()) return stored != nullptr ? std::optional(*stored) : std::nullopt;
  const auto& order = game.match.value().sealed(*hq);
  if (!order) return std::nullopt;
  Part part = stored != nullptr ? *stored : Part{keeper, keeper};
  part.text = order->text;
  part.words = order->words;
  return part;
}

std::optional<ReturnedOrder> returned_to(const HostedGame& game, SeatId seat) {
  if (!headquarters_of(game.seat(seat))) return std::nullopt;
  const auto found = std::ranges::find(game.books.sealing.returned,
                                       keeper_for(game, game.seat(seat)), &ReturnedPart::keeper);
  if (found == game.books.sealing.returned.end()) return std::nullopt;
  return static_cast<const ReturnedOrder&>(*found);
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

MaybeError seal_part(Draft& draft, SeatId seat, Order order, const OrderRequest& request) {
  HostedGame& game = draft.game;
  const Headquarters hq = game.headquarters_of(seat);
  forget_returned(game, keeper_for(game, game.seat(seat)));
  if (game.staff(hq).size() == 1) {
    drop_part(game, seat);
    draft.record(game.match.value().seal(hq, std::move(order)));
    return std::nullopt;
  }
  if (MaybeError error = check_replacing(game, seat, request)) return error;
  const bool is_divided = Shares(game, hq).is_divided();
  Part part = part_for(game, seat, order);
  if (const auto refusal = is_divided ? check_against_others(game, part) : std::nullopt)
    return illegal(*refusal, "");
  part.for_absent = seals_for_absent(game, seat, request.for_absent);
  part.line = tell_of_sealing(draft, part, order.text);
  put_part(game, std::move(part));
  if (is_divided) return settle_parts(draft, hq);
  draft.record(game.match.value().seal(hq, std::move(order)));
  return std::nullopt;
}

MaybeError unseal_part(Draft& draft, SeatId seat) {
  HostedGame& game = draft.game;
  const Headquarters hq = game.headquarters_of(seat);
  const auto before = part_of(game, seat);
  if (!before) return std::nullopt;
  drop_part(game, before->keeper);
  if (game.staff(hq).size() > 1) tell_of_unsealing(draft, seat, *before);
  if (is_carried_on(game.match.value(), hq))
    draft.say(hq, "The seal is broken, and your order no longer carries on.");
  if (Shares(game, hq).is_divided()) return settle_parts(draft, hq);
  game.match.value().unseal(hq);
  return std::nullopt;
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

std::vector<SeatId> seats_on_sheet(const HostedGame& game, Side side, const BattleSheet& sheet) {
  const auto whole = game.match.value().position().seen_by(viewer_of(chief_of(side)));
  const auto has_troops = [&](const Remit& remit) {
    const std::vector<BattleSheet> sheets = whole->within(remit)->sheets();
    const auto same = std::ranges::find(sheets, sheet.id, &BattleSheet::id);
    return same != sheets.end() && std::ranges::any_of(same->forces, [&](const SheetForce& force) {
             return force.side == game.charter->side(side).id && !force.units.empty();
           });
  };
  std::vector<SeatId> seats;
  Remit rest;
  for (const Seat* seat : game.team(side)) {
    if (!has_own_part(*seat)) continue;
    rest.others.push_back(groups_of(*seat));
    if (has_troops({groups_of(*seat)})) seats.push_back(seat->seat);
  }
  if (seats.empty() || has_troops(rest)) seats.insert(seats.begin(), game.commander(side).seat);
  return seats;
}

ByHeadquarters<std::string> parts_so_far(const HostedGame& game) {
  ByHeadquarters<std::string> texts;
  for (const Headquarters hq : game.headquarters()) {
    const Shares shares(game, hq);
    if (!shares.is_divided() || !shares.any_is_in()) continue;
    if (const Checked<Order> order = shares.together()) texts[hq] = order->text;
  }
  return texts;
}

void seal_default(Draft& draft, Headquarters hq, SeatId by) {
  HostedGame& game = draft.game;
  Match& match = game.match.value();
  const Shares shares(game, hq);
  // That text has been checked, and a default is always legal.
  Order order = *shares.order_of({parts_so_far(game)[hq]});
  if (game.general(hq) == nullptr) return draft.record(match.seal(hq, std::move(order)));
  const Part* rest = shares.part(shares.commander());
  Part part =
      rest != nullptr ? *rest : Part{shares.commander(), by, game.books.log.lines[viewer_of(hq)]};
  part.for_absent = true;
  put_part(game, std::move(part));
  if (shares.is_divided()) describe_parts(game, hq);
  draft.record(match.seal(hq, std::move(order)));
}

bool is_the_lasting_order(const Match& match, Headquarters hq, const std::string& text) {
  const std::string lasting = match.position().lasting_order(hq);
  if (lasting.empty()) return false;
  const Checked<Order> order = match.check(hq, lasting);
  return order && order->text == text;
}

void share_sealed_order(HostedGame& game, Headquarters hq) {
  if (game.status() != Status::playing) return;
  const auto& order = game.match.value().sealed(hq);
  const Shares shares(game, hq);
  if (!order || !shares.is_divided()) return;
  const Part* rest = shares.part(shares.commander());
  Part whole = rest != nullptr ? *rest : Part{shares.commander(), shares.commander()};
  whole.given = shares.text_of(shares.whole()->share_of(*order));
  whole.for_absent = true;
  put_part(game, std::move(whole));
  describe_parts(game, hq);
}

void share_again(Draft& draft, Headquarters hq, SeatId changed) {
  HostedGame& game = draft.game;
  if (game.status() != Status::playing || game.match.value().at_table()) return;
  const Shares shares(game, hq);
  const bool had_a_part = shares.part(changed) != nullptr && changed != shares.commander();
  if (had_a_part) drop_part(game, changed);
  if (game.match->sealed(hq)) return share_sealed_order(game, hq);
  if (had_a_part)
    draft.say(hq,
              fmt::format("The part that {} sealed no longer counts.", game.seat(changed).name));
  if (!shares.is_divided() && shares.part(shares.commander()) != nullptr)
    give_back(draft, hq, shares.commander(), "It would now be the whole side’s.");
  if (!shares.is_divided() || !game.match->asks(hq)) return;
  see_to_a_lapse(draft, hq);
  describe_parts(game, hq);
  leave_it_to_the_commander(draft, hq);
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
