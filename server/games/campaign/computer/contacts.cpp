#include "games/campaign/computer/contacts.hpp"

#include "games/campaign/computer/war_aims.hpp"
#include "games/campaign/rules/ways_out.hpp"
#include "games/campaign/text/standing.hpp"
#include "games/campaign/text/tasks.hpp"

namespace sealed::campaign {
namespace {

/// The percentage of the enemy's worth that a stack wants, to stand and fight for this place.
int odds_wanted_at(const View& seen, Place place, const Doctrine& doctrine) {
  const Setting& setting = *seen.setting;
  if (includes(places_that_must_be_held(seen), place)) return 0;
  if (!setting.matters(place)) return doctrine.odds_to_stand;
  return seen.turn == setting.turns || setting[enemy_of(seen.side())].capital == place
             ? doctrine.odds_at_the_last
             : doctrine.odds_for_a_prize;
}

/// The fort may hold out to the end, or there is little in it to lose.
bool is_worth_a_siege(const View& seen, const Appraisal& appraisal, Place fort) {
  const int turns_left = seen.setting->turns - seen.turn + 1;
  return seen.ground().provisions_at(*seen.setting, fort) > turns_left ||
         (seen.setting->matters(fort) &&
          appraisal.own_worth(seen.force().stack_at(fort)) < appraisal.own_total() / 8);
}

}  // namespace

Order answer_contacts_shrewdly(const View& seen, Random& random, const Doctrine& doctrine) {
  const Appraisal appraisal(seen, doctrine);
  Order order;
  for (const Contact& contact : seen.contacts) {
    const Place place = contact.place;
    const Worth own =
        appraisal.own_worth(seen.force().stack_at(place), appraisal.works_for(seen.side(), place));
    const Worth wanted =
        appraisal.resistance_at(place) * odds_wanted_at(seen, place, doctrine) / 100;
    // A bluff is worth trying only on an enemy who may believe that he is outnumbered.
    const bool bluffs = own == 0 &&
                        contact.counts[seen.side()] >= contact.counts[enemy_of(seen.side())] &&
                        random.chance(60);
    const bool stands = bluffs || (own > 0 && own * random.between(90, 110) >= wanted * 100);
    Answer& answer = order.answers[place];
    answer.retreats = !stands && known_retreats(seen, contact);
    if (can_shelter(seen, place) && own < appraisal.resistance_at(place) &&
        (!answer.retreats || is_worth_a_siege(seen, appraisal, place)))
      answer = {.shelters = true};
    if (const Task sally{Job::sally, place}; stands && includes(tasks_open_to(seen), sally))
      order.tasks.insert(sally);
  }
  return order;
}

}  // namespace sealed::campaign
