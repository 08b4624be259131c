#include "games/campaign/computer/appraisal.hpp"

#include <algorithm>
#include <array>

#include "games/campaign/rules/quick_battle.hpp"

namespace sealed::campaign {
namespace {

Worth worth_when_shown(const KnownCounter& counter) {
  return Worth{counter.strength} * worth_of_quality[counter.face->quality];
}

}  // namespace

// Until it has met the enemy, it supposes that his counters are much like its own.
Appraisal::Appraisal(const View& seen, const Doctrine& weights)
    : doctrine(weights), seen_(&seen), enemy_(seen.setting->places.size()) {
  const auto all = seen.army().counters.list_of_numbers();
  own_total_ = std::max<Worth>(1, own_worth(all));
  Worth at_the_start = 0;
  for (const CounterInfo& each : seen.army().counters)
    at_the_start +=
        each.has_joined_another ? 0 : Worth{each.strength} * worth_of_quality[each.quality];
  constexpr int weight_of_the_guess = 4;
  Worth sum = weight_of_the_guess * at_the_start * doctrine.enemy_counter / 100 /
              std::max(1, count_of(seen.army().counters_by_id));
  const auto& known = seen.known[enemy_of(seen.side())];
  for (const KnownCounter& each : known) sum += worth_when_shown(each);
  usual_counter_ = std::max<Worth>(1, sum / (weight_of_the_guess + count_of(known)));

  constexpr std::array belief_by_age{100, 65, 40, 20, 10};
  for (const Sighting& sighting : seen.intelligence.sightings) {
    const int age = sighting.in_sight ? 0 : std::max(1, seen.turn - sighting.turn);
    if (age >= count_of(belief_by_age)) continue;
    enemy_.change(sighting.place) =
        worth_of(sighting) * belief_by_age.at(static_cast<std::size_t>(age)) / 100;
    if (enemy_[sighting.place] > 0) enemy_places_.push_back(sighting.place);
  }
}

Worth Appraisal::worth_of(const Sighting& sighting) const {
  if (sighting.scouted) return Worth{sighting.scouted->strength} * 110;
  Worth worth = 0;
  int unknown = sighting.count;
  for (const KnownCounter& each : seen_->known[sighting.side]) {
    if (each.lost || each.place != sighting.place || each.turn < seen_->turn - 2 || unknown == 0)
      continue;
    worth += worth_when_shown(each);
    --unknown;
  }
  return worth + unknown * usual_counter_;
}

Worth Appraisal::own_worth(const std::vector<Counter>& counters, int works) const {
  return value_in_battle(seen_->army(), seen_->force(), counters, works);
}

bool Appraisal::is_watched(Place place) const {
  return seen_->intelligence.watched.contains(place);
}

int Appraisal::works_for(Side side, Place place) const {
  return seen_->intelligence.owners[place] == side
             ? seen_->ground().works_at(*seen_->setting, place)
             : 0;
}

Worth Appraisal::resistance_at(Place place) const {
  const Side enemy = enemy_of(seen_->side());
  Worth worth = enemy_[place];
  if (!is_watched(place) && seen_->intelligence.owners[place] == enemy) {
    const bool is_capital = (*seen_->setting)[enemy].capital == place;
    worth = std::max(worth, is_capital ? 2 * usual_counter_ : usual_counter_ / 2);
  }
  return worth * (100 + bonus_for_each_works * works_for(enemy, place)) / 100;
}

}  // namespace sealed::campaign
