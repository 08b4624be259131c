#include "games/campaign/computer/players.hpp"

#include "games/campaign/computer/appraisal.hpp"
#include "games/campaign/computer/contacts.hpp"
#include "games/campaign/computer/foresight.hpp"
#include "games/campaign/computer/war_aims.hpp"
#include "games/campaign/computer/whims.hpp"

namespace sealed::campaign {
namespace {

/// Found by self-play in the three bundled campaigns, against the usual weights.
constexpr Doctrine strong_doctrine{.odds_to_attack = 95,
                                   .odds_to_hold = 50,
                                   .odds_to_stand = 68,
                                   .odds_for_a_prize = 64,
                                   .odds_at_the_last = 49,
                                   .garrison = 10,
                                   .keeping = 15,
                                   .hunting = 160,
                                   .capital = 100,
                                   .massing = 8,
                                   .enemy_counter = 85};

}  // namespace

// At the table it has no miniatures, and its empty order asks for quick battles.
Order computer_order(const View& seen, Random& random, Effort effort) {
  const Doctrine doctrine =
      suited_to_the_terms(seen, effort == Effort::strong ? strong_doctrine : Doctrine{});
  if (seen.stage == Stage::deployment) return deploy_at_random(seen, random, true);
  if (seen.stage == Stage::marches) return marches_with_foresight(seen, random, doctrine, effort);
  return seen.stage == Stage::contacts ? answer_contacts_shrewdly(seen, random, doctrine) : Order{};
}

}  // namespace sealed::campaign
