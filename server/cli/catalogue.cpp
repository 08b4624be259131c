#include "cli/catalogue.hpp"

#include "games/lexington/ruleset.hpp"
#include "games/lincolnshire/ruleset.hpp"
#include "games/louisbourg/ruleset.hpp"
#include "games/montrose/ruleset.hpp"
#include "games/sea_war/ruleset.hpp"

namespace sealed {

const Catalogue& catalogue() {
  static const Catalogue rulesets = [] {
    Catalogue list;
    list.add(louisbourg::make_ruleset());
    list.add(lincolnshire::make_ruleset());
    list.add(montrose::make_ruleset());
    list.add(sea_war::make_ruleset());
    list.add(lexington::make_ruleset());
    return list;
  }();
  return rulesets;
}

}  // namespace sealed
