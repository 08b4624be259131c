#include "cli/catalogue.hpp"

#include "games/lexington/game.hpp"
#include "games/lincolnshire/game.hpp"
#include "games/louisbourg/game.hpp"
#include "games/montrose/game.hpp"
#include "games/sea_war/game.hpp"

namespace sealed {

const Catalogue& catalogue() {
  static const Catalogue games = [] {
    Catalogue list;
    list.add(louisbourg::make_game());
    list.add(lincolnshire::make_game());
    list.add(montrose::make_game());
    list.add(sea_war::make_game());
    list.add(lexington::make_game());
    return list;
  }();
  return games;
}

}  // namespace sealed
