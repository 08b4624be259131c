#include "engine/players.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "engine/order_text.hpp"

namespace sealed {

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

Random private_stream(std::string_view secret, Side side, int step) {
  return Random(derive_key(
      {"computer", secret, std::to_string(static_cast<int>(side)), std::to_string(step)}));
}

Progress seal_text(Match& match, Side side, std::string_view text) {
  Checked<Order> order = match.check(side, text);
  if (!order) {
    throw std::logic_error(fmt::format("an order that should be legal is not. {}",
                                       refusal_message(order.error(), text)));
  }
  return match.seal(side, std::move(*order));
}

void play_out(Match& match, const BySide<Player>& players, std::string_view secret,
              const Watcher& watch) {
  while (!match.outcome()) {
    const Side side = match.waits_for(Side::first) ? Side::first : Side::second;
    Random random = private_stream(secret, side, match.step(side));
    const Progress progress = seal_text(match, side, players[side](match, side, random));
    if (watch) watch(match, progress);
  }
}

}  // namespace sealed
