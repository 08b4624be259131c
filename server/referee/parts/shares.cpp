#include "referee/parts/shares.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sealed {

bool has_own_part(const Seat& seat) { return !seat.is_open && !seat.formations.empty(); }

SeatId keeper_for(const HostedGame& game, const Seat& seat) {
  return has_own_part(seat) || seat.rank > 0 ? seat.seat
                                             : game.commander(side_of(seat).value()).seat;
}

std::string as_one_order(const std::vector<std::string>& texts) {
  std::string all;
  for (const std::string& text : texts) {
    if (!text.empty()) all.append(all.empty() ? "" : "\n").append(text);
  }
  return all;
}

Shares::Shares(const HostedGame& game, Headquarters hq) : game_(&game), hq_(hq) {
  if (game.match.value().at_table()) return;
  for (const Seat& seat : game.seats) {
    if (headquarters_of(seat) == hq && has_own_part(seat)) members_.push_back(&seat);
  }
}

const Part* Shares::part(SeatId keeper) const {
  const auto found = std::ranges::find(game_->books.sealing.parts, keeper, &Part::keeper);
  return found == game_->books.sealing.parts.end() ? nullptr : &*found;
}

std::vector<SeatId> Shares::keepers() const {
  std::vector<SeatId> all{commander()};
  for (const Seat* member : members_) all.push_back(member->seat);
  return all;
}

const std::shared_ptr<const Perspective>& Shares::whole() const {
  if (!whole_) whole_ = match().position().seen_by(viewer_of(hq_));
  return whole_;
}

std::shared_ptr<const Perspective> Shares::share(SeatId keeper, bool with_the_absent) const {
  Remit remit{groups_of(game_->seat(keeper))};
  for (const Seat* member : members_) {
    if (remit.is_the_rest() && (!with_the_absent || part(member->seat) != nullptr))
      remit.others.push_back(groups_of(*member));
  }
  return remit.is_everything() ? whole() : whole()->within(remit);
}

bool Shares::concerns(SeatId keeper) const {
  const auto seen = own(keeper);
  if (seen->has_a_say()) return true;
  const Checked<Order> left_alone = order_of({});
  return left_alone && !seen->share_of(*left_alone).empty();
}

std::vector<SeatId> Shares::absent() const {
  std::vector<SeatId> some = keepers();
  std::erase_if(
      some, [&](SeatId keeper) { return part(keeper) != nullptr || !own(keeper)->has_a_say(); });
  return some;
}

bool Shares::is_complete() const {
  const Part* rest = part(commander());
  return (rest != nullptr && rest->for_absent) || (any_is_in() && absent().empty());
}

bool Shares::any_is_in() const {
  return std::ranges::any_of(keepers(), [&](SeatId keeper) { return part(keeper) != nullptr; });
}

std::string Shares::text_of(const Commands& commands) const {
  return write_order(commands, match().prompt(hq_, *whole()));
}

Checked<Order> Shares::order_of(const std::vector<std::string>& texts) const {
  const std::string text = as_one_order(texts);
  return match().check(hq_, *whole(), text.empty() ? match().prompt(hq_, *whole()).default_ : text);
}

Checked<std::string> Shares::counting(const Part& each) const {
  if (each.given.empty()) return each.given;
  const Checked<Order> order = order_of({each.given});
  if (!order) return order.error();
  return text_of(reach(each.keeper)->share_of(*order));
}

std::string Shares::lines_that_fit(const std::string& base,
                                   const std::vector<std::string>& lines) const {
  if (order_of({base, as_one_order(lines)})) return as_one_order(lines);
  std::string kept;
  for (const std::string& line : lines) {
    if (order_of({base, kept, line})) kept = as_one_order({kept, line});
  }
  return kept;
}

/// His orders for his own counters are kept before those for the absent.
void Shares::fit_commanders_part(Assembly& assembly) const {
  const auto seen = own(commander());
  std::vector<std::string> his;
  std::vector<std::string> for_others;
  for (const std::string_view line : lines_of(assembly.commanders)) {
    const Checked<Order> alone = match().check(hq_, *whole(), line);
    if (!alone) {
      assembly.lapse = alone.error().reason;
    } else {
      (seen->share_of(*alone).empty() ? for_others : his).emplace_back(line);
    }
  }
  if (const Checked<Order> order = order_of({assembly.members, as_one_order(his)}); !order)
    assembly.lapse = order.error().reason;
  his.insert(his.end(), for_others.begin(), for_others.end());
  assembly.commanders = lines_that_fit(assembly.members, his);
}

Shares::Assembly Shares::assemble() const {
  Assembly assembly;
  for (const Seat* member : members_) {
    if (const Part* each = part(member->seat))
      assembly.members = as_one_order({assembly.members, each->given});
  }
  const Part* rest = part(commander());
  if (rest == nullptr) return assembly;
  const Checked<std::string> counts = counting(*rest);
  if (!counts) return {assembly.members, "", counts.error().reason};
  assembly.commanders = *counts;
  if (!order_of({assembly.commanders, assembly.members})) fit_commanders_part(assembly);
  return assembly;
}

Checked<Order> Shares::together() const {
  const Assembly assembly = assemble();
  return order_of({assembly.commanders, assembly.members});
}

}  // namespace sealed
