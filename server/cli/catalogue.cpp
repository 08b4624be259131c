#include "cli/catalogue.hpp"

#include "games/lexington/ruleset.hpp"
#include "games/lincolnshire/ruleset.hpp"
#include "games/louisbourg/ruleset.hpp"
#include "games/montrose/ruleset.hpp"
#include "games/sea_war/ruleset.hpp"

namespace sealed {

const Catalogue& catalogue() {
  static const Catalogue rulesets({louisbourg::maker(), lincolnshire::maker(), montrose::maker(),
                                   sea_war::maker(), lexington::maker()});
  return rulesets;
}

}  // namespace sealed
