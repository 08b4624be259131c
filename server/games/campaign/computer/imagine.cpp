#include "games/campaign/computer/imagine.hpp"

#include <algorithm>

#include "games/campaign/rules/quick_battle.hpp"
#include "games/campaign/rules/sight.hpp"

namespace sealed::campaign {
namespace {

/// A sighting that is older says little of where those counters are now.
constexpr int turns_remembered = 3;

/// Raises an enemy army a counter at a time.
class Recruiter {
 public:
  Recruiter(const View& seen, const Appraisal& appraisal, Random& random)
      : seen_(&seen), appraisal_(&appraisal), random_(&random), enemy_(enemy_of(seen.side())) {
    for (const KnownCounter& each : seen.known[enemy_]) {
      if (!each.lost) unplaced_.push_back(&each);
    }
    for (const CounterInfo& each : seen.army().counters) {
      if (is_troops(each.kind) && each.speed > 0) models_.push_back(&each);
    }
  }

  Army army;
  Force force;

  void fill(const Sighting& sighting) {
    Place place = sighting.place;
    for (int age = sighting.in_sight ? 0 : seen_->turn - sighting.turn;
         age >= 0 && !sighting.in_sight; --age)
      place = wander_from(place);
    if (!sighting.in_sight && appraisal_->is_watched(place)) return;
    const std::size_t first = force.counters.size();
    int room = sighting.count;
    Worth strength = 0;
    std::erase_if(unplaced_, [&](const KnownCounter* each) {
      if (each->place != sighting.place || room == 0) return false;
      --room;
      strength += each->strength;
      add(*each->face, each->strength, place);
      return true;
    });
    for (; room > 0; --room) {
      const Worth share = sighting.scouted
                              ? std::max<Worth>(0, sighting.scouted->strength - strength) / room
                              : guess_strength();
      strength += share;
      invent(share, place);
    }
    const auto inside =
        static_cast<std::size_t>(sighting.in_sight ? sighting.inside.value_or(0) : 0);
    for (std::size_t each = first; each < first + inside; ++each)
      force.counters.at(each).inside = true;
  }

  /// The rest of an army about as large as the side's own is somewhere out of sight.
  void hide_the_rest() {
    std::vector<Place> hides = seen_->setting->places.list_of_numbers();
    std::erase_if(hides, [&](Place place) {
      return appraisal_->is_watched(place) || seen_->intelligence.owners[place] != enemy_;
    });
    if (hides.empty()) return;
    const std::array camps{random_->pick(hides), random_->pick(hides),
                           (*seen_->setting)[enemy_].capital.value_or(random_->pick(hides))};
    const auto camp = [&] {
      const Place place = random_->pick(camps);
      return appraisal_->is_watched(place) ? camps[0] : place;
    };
    for (const KnownCounter* each : unplaced_) add(*each->face, each->strength, camp());
    const int counters = count_of(seen_->army().counters) * random_->between(70, 120) / 100;
    const auto lost = std::ranges::count(seen_->known[enemy_], true, &KnownCounter::lost);
    while (count_of(army.counters) + lost < counters) invent(guess_strength(), camp());
  }

  /// Otherwise a stack whose leader has not been seen could never move.
  void appoint_leaders() {
    if (!seen_->setting->rules.leaders_needed) return;
    for (const auto& [place, stack] : force.stacks()) {
      if (army.are_leaderless(stack)) add({"", "", Kind::leader}, 0, place);
    }
  }

 private:
  Worth guess_strength() {
    return appraisal_->usual_counter() * random_->between(50, 150) / 10'000;
  }

  Place wander_from(Place place) {
    const std::vector<Exit>& exits = seen_->setting->exits[place];
    const Place next = exits.empty() ? place : random_->pick(exits).to;
    return appraisal_->is_watched(next) || random_->chance(40) ? place : next;
  }

  void invent(Worth strength, Place place) {
    // It is of a kind that can be where it is.
    const std::vector<Exit>& exits = seen_->setting->exits[place];
    const auto is_dry = [&](const Exit& exit) {
      return (*seen_->setting)[exit.route].for_.has(Kind::infantry);
    };
    const Kind kind = std::ranges::any_of(exits, is_dry) ? Kind::infantry : Kind::ship;
    add({"", "", strength > 0 ? kind : Kind::decoy}, static_cast<int>(strength), place);
  }

  void add(const Face& face, int strength, Place place) {
    CounterInfo info{{"", "", face.kind, face.quality}, strength};
    info.speed = models_.empty() ? 1 : random_->pick(models_)->speed;
    army.counters.push_back(std::move(info));
    force.counters.push_back({.place = place, .strength = strength});
  }

  const View* seen_;
  const Appraisal* appraisal_;
  Random* random_;
  Side enemy_;
  std::vector<const KnownCounter*> unplaced_;
  std::vector<const CounterInfo*> models_;
};

}  // namespace

Campaign imagine(const View& seen, const Definition& known, const Appraisal& appraisal,
                 Random& random) {
  const Side enemy = enemy_of(seen.side());
  Recruiter recruiter(seen, appraisal, random);
  for (const bool in_sight : {true, false}) {
    for (const Sighting& each : seen.intelligence.sightings) {
      if (each.in_sight == in_sight && each.turn + turns_remembered >= seen.turn)
        recruiter.fill(each);
    }
  }
  recruiter.hide_the_rest();
  recruiter.appoint_leaders();

  Campaign campaign;
  static_cast<Common&>(campaign) = seen;
  campaign.definition = &known;
  campaign.mendings = {};
  campaign.happenings.resize(known.events.size());
  campaign.tabletop = false;
  campaign.shown[enemy].clear();
  campaign.owners = seen.intelligence.owners;
  campaign.ground = seen.ground();
  campaign.forces[seen.side()] = seen.force();
  campaign.forces[enemy] = std::move(recruiter.force);
  campaign.grown[enemy] = std::make_shared<const Army>(std::move(recruiter.army));
  for (Intelligence& each : campaign.intelligence)
    each = {.owners = campaign.owners, .ground = campaign.ground};
  campaign.intelligence[viewer_of(seen.side())] = seen.intelligence;
  look_around(campaign);
  return campaign;
}

}  // namespace sealed::campaign
