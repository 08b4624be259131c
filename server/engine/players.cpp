#include "engine/players.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "engine/order_text.hpp"

namespace sealed {
namespace {

Order legal_order(const Match& match, Side side, std::string_view text) {
  Checked<Order> order = match.check(side, text);
  if (order) return std::move(*order);
  throw std::logic_error(fmt::format("an order that should be legal is not. {}",
                                     refusal_message(order.error(), text)));
}

}  // namespace

Player computer_player(Effort effort) {
  return [effort](const Match& match, Side side, Random& random) {
    if (match.proposal()) return std::string(confirm_verb);
    return match.position().seen_by(viewer_of(side))->computer_order(random, effort);
  };
}

Player random_player() {
  return [](const Match& match, Side side, Random& random) {
    if (match.proposal()) return std::string(confirm_verb);
    return match.position().seen_by(viewer_of(side))->random_order(random);
  };
}

Random private_stream(std::string_view secret, const Match& match, Side side) {
  return Random(derive_key({"computer", secret, std::to_string(static_cast<int>(side)),
                            std::to_string(match.order_number(side))}));
}

std::vector<std::pair<Side, Order>> computer_orders(Match match, Side side,
                                                    std::string_view secret) {
  std::vector<std::pair<Side, Order>> orders;
  for (std::optional<Side> due = side; due; due = match.deputy_due()) {
    const bool quick =
        match.position().delegated(Side::first) && match.position().delegated(Side::second);
    if (!orders.empty() && !quick) break;
    Random random = private_stream(secret, match, *due);
    const Player player = computer_player(quick ? Effort::reflex : Effort::considered);
    orders.emplace_back(*due, legal_order(match, *due, player(match, *due, random)));
    if (!quick) break;
    match.seal(*due, orders.back().second);
  }
  return orders;
}

Progress seal_text(Match& match, Side side, std::string_view text) {
  return match.seal(side, legal_order(match, side, text));
}

void play_out(Match& match, const BySide<Player>& players, std::string_view secret,
              const Watcher& watch) {
  while (!match.outcome()) {
    const Side side = match.lacks(Side::first) ? Side::first : Side::second;
    Random random = private_stream(secret, match, side);
    const Player player = match.asks(side) ? players[side] : computer_player(Effort::reflex);
    const Progress progress = seal_text(match, side, player(match, side, random));
    if (watch) watch(match, progress);
  }
}

}  // namespace sealed
