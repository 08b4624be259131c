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
    if (match.results().any_for(side)) return std::string(confirm_verb);
    return match.position().seen_by(viewer_of(side))->computer_order(random, effort);
  };
}

Player random_player() {
  return [](const Match& match, Side side, Random& random) {
    if (match.results().any_for(side)) return std::string(confirm_verb);
    return match.position().seen_by(viewer_of(side))->random_order(random);
  };
}

Random private_stream(std::string_view secret, const Match& match, Side side) {
  return Random(derive_key({"computer", secret, std::to_string(static_cast<int>(side)),
                            std::to_string(match.order_number(side))}));
}

Order computer_order(const Match& match, Side side, std::string_view secret) {
  Random random = private_stream(secret, match, side);
  const Effort effort = is_left_to_deputies(match) ? Effort::reflex : Effort::considered;
  return legal_order(match, side, computer_player(effort)(match, side, random));
}

bool is_left_to_deputies(const Match& match) {
  return match.deputy_due() && match.position().delegated(Side::first) &&
         match.position().delegated(Side::second);
}

ComputerTurn play_deputies(Match match, std::string_view secret) {
  ComputerTurn turn{std::move(match)};
  while (is_left_to_deputies(turn.match)) {
    const Side side = turn.match.deputy_due().value();
    turn.progress.push_back(turn.match.seal(side, computer_order(turn.match, side, secret)));
  }
  return turn;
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
