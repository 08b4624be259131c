#include "cli/catalogue.hpp"

#include "games/louisbourg/game.hpp"

namespace sealed {

const Catalogue& catalogue() {
  static const Catalogue games = [] {
    Catalogue list;
    list.add(louisbourg::make_game());
    return list;
  }();
  return games;
}

}  // namespace sealed
