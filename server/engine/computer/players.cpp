#include "engine/computer/players.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "engine/orders/order_text.hpp"

namespace sealed {
namespace {

Order legal_order(const Match& match, Headquarters hq, std::string_view text) {
  Checked<Order> order = match.check(hq, text);
  if (order) return std::move(*order);
  throw std::logic_error(fmt::format("an order that should be legal is not. {}",
                                     refusal_message(order.error(), text)));
}

}  // namespace

Player computer_player(Effort effort) {
  return [effort](const Match& match, Headquarters hq, Random& random) {
    if (match.results().any_for(side_of(hq))) return std::string(confirm_verb);
    return match.position().seen_by(viewer_of(hq))->computer_order(random, effort);
  };
}

Player computer_player(Level level) {
  if (level != Level::easy)
    return computer_player(level == Level::strong ? Effort::strong : Effort::normal);
  // It plays by rules of thumb, and now and then lets a turn go by.
  return [](const Match& match, Headquarters hq, Random& random) {
    constexpr int dithering_percent = 45;
    const bool dithers =
        !match.at_table() && match.step(hq) > 1 && random.chance(dithering_percent);
    return dithers ? match.prompt(hq).default_ : computer_player(Effort::reflex)(match, hq, random);
  };
}

Player random_player() {
  return [](const Match& match, Headquarters hq, Random& random) {
    if (match.results().any_for(side_of(hq))) return std::string(confirm_verb);
    return match.position().seen_by(viewer_of(hq))->random_order(random);
  };
}

Random private_stream(std::string_view secret, const Match& match, Headquarters hq) {
  return Random(derive_key({"computer", secret, std::to_string(static_cast<int>(hq)),
                            std::to_string(match.order_number(hq))}));
}

Order computer_order(const Match& match, Headquarters hq, std::string_view secret, Level level) {
  Random random = private_stream(secret, match, hq);
  const Player player = is_left_to_deputies(match)
                            ? computer_player(Effort::reflex)
                            : computer_player(match.asks(hq) ? level : Level::normal);
  return legal_order(match, hq, player(match, hq, random));
}

bool is_left_to_deputies(const Match& match) {
  return match.deputy_due() && match.position().delegated(Side::first) &&
         match.position().delegated(Side::second);
}

ComputerTurn play_deputies(Match match, std::string_view secret) {
  ComputerTurn turn{std::move(match)};
  while (is_left_to_deputies(turn.match)) {
    const Headquarters hq = turn.match.deputy_due().value();
    turn.progress.push_back(turn.match.seal(hq, computer_order(turn.match, hq, secret)));
  }
  return turn;
}

Progress seal_text(Match& match, Headquarters hq, std::string_view text) {
  return match.seal(hq, legal_order(match, hq, text));
}

void play_out(Match& match, const BySide<Player>& players, std::string_view secret,
              const Watcher& watch) {
  while (!match.outcome()) {
    const Headquarters hq = match.first_lacking().value();
    Random random = private_stream(secret, match, hq);
    const Player player = match.asks(hq) ? players[side_of(hq)] : computer_player(Effort::reflex);
    const Progress progress = seal_text(match, hq, player(match, hq, random));
    if (watch) watch(match, progress);
  }
}

}  // namespace sealed
