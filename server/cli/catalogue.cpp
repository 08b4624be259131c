#include "cli/catalogue.hpp"

#include "games/campaign/ruleset.hpp"
#include "games/lexington/ruleset.hpp"
#include "games/lincolnshire/ruleset.hpp"
#include "games/louisbourg/ruleset.hpp"
#include "games/montrose/ruleset.hpp"
#include "games/sea_war/ruleset.hpp"

namespace sealed {

std::vector<RulesetMaker> makers() {
  std::vector all{louisbourg::maker(), lincolnshire::maker(), montrose::maker(),
                  sea_war::maker(),    lexington::maker(),    campaign::maker()};
  for (const RulesetMaker& each : campaign::bundled_makers()) all.push_back(each);
  return all;
}

}  // namespace sealed
