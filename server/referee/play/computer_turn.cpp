#include "referee/play/computer_turn.hpp"

#include <exception>

#include "base/containment.hpp"
#include "engine/computer/players.hpp"

namespace sealed {
namespace {

using Play = std::function<void(Draft&)>;

Play thought_out(const Match& match, Headquarters hq, std::string_view secret, Level level) {
  if (is_left_to_deputies(match)) {
    return [turn = std::make_shared<ComputerTurn>(play_deputies(match, secret))](Draft& draft) {
      draft.game.match = turn->match;
      for (Progress& progress : turn->progress) draft.record(std::move(progress));
    };
  }
  // The opponent may seal meanwhile, so this is sealed on the match as it then is.
  return [hq, order = computer_order(match, hq, secret, level)](Draft& draft) {
    draft.record(draft.game.match.value().seal(hq, order));
  };
}

}  // namespace

GameCommand think_for(const HostedGame& game, Headquarters hq) {
  Play play;
  try {
    const Containment contained(budget_for_slow_work, {.game = game.id()});
    play = thought_out(game.match.value(), hq, game.charter->secret,
                       game.books.terms.level.value_or(Level::normal));
  } catch (const std::exception&) {
    play = [fault = std::current_exception()](Draft&) { std::rethrow_exception(fault); };
  }
  return [play, hq, events = game.books.log.events](Draft& draft) -> Answer {
    if (draft.game.books.log.events == events && draft.game.computer_due() == hq) play(draft);
    return RawJson{};
  };
}

}  // namespace sealed
