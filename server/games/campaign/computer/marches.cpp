#include "games/campaign/computer/marches.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

#include "games/campaign/computer/assignment.hpp"
#include "games/campaign/computer/convoys.hpp"
#include "games/campaign/computer/staff_work.hpp"
#include "games/campaign/computer/war_aims.hpp"
#include "games/campaign/rules/transports.hpp"
#include "games/campaign/text/order_check.hpp"
#include "games/campaign/text/order_words.hpp"

namespace sealed::campaign {
namespace {

/// A longer march is ordered a stretch at a time, since it would be thought out again anyway.
constexpr std::size_t longest_stretch = 8;

/// Bodies that go as one column.
struct Party {
  const Body* first = nullptr;
  std::vector<Counter> counters{};
  Worth worth = 0;
};

/// Those with a fight ahead keep together, and the rest go at their own pace.
std::vector<Party> parties_of(const std::vector<Body>& bodies) {
  std::map<std::tuple<Place, const Objective*, bool, bool, int>, Party> parties;
  for (const Body& body : bodies) {
    const bool keeps_together =
        body.objective != nullptr && body.objective->is_opposed && body.speed > 0;
    Party& party = parties[{body.place, body.objective, body.stops_short,
                            body.troops.has(Kind::ship), keeps_together ? -1 : body.speed}];
    if (party.first == nullptr) party.first = &body;
    party.counters.insert(party.counters.end(), body.counters.begin(), body.counters.end());
    party.worth += body.worth;
  }
  std::vector<Party> list;
  list.reserve(parties.size());
  for (auto& [key, party] : parties) list.push_back(std::move(party));
  std::ranges::sort(list, {},
                    [](const Party& party) { return std::pair(-party.worth, party.counters[0]); });
  return list;
}

class Marshal {
 public:
  explicit Marshal(const View& seen) : seen_(&seen) {}

  /// A leader goes with the strongest party at his place that has none, or rides to the strongest
  /// anywhere.
  void attach_leaders(std::vector<Party>& parties) {
    const Army& army = seen_->army();
    for (const Counter leader : army.counters.numbers()) {
      const auto place = seen_->force()[leader].place;
      const auto has_him = [&](const Party& party) { return includes(party.counters, leader); };
      if (army[leader].kind != Kind::leader || !place || is_fixed(*seen_, leader) ||
          std::ranges::any_of(parties, has_him))
        continue;
      const auto wants_him = [&](const Party& party) {
        return army.are_leaderless(party.counters) && !includes(awaiting_, &party);
      };
      const auto is_here = [&](const Party& party) {
        return party.first->place == place && party.worth > 0;
      };
      auto party = std::ranges::find_if(parties, [&](const Party& each) {
        return is_here(each) && wants_him(each) && each.first->speed > 0;
      });
      if (party == parties.end())
        party = std::ranges::find_if(
            parties, [&](const Party& each) { return !is_here(each) && wants_him(each); });
      if (party == parties.end()) party = std::ranges::find_if(parties, is_here);
      if (party == parties.end()) continue;
      if (is_here(*party)) {
        party->counters.push_back(leader);
      } else {
        awaiting_.push_back(&*party);
        riders_.emplace_back(leader, party->first->place);
      }
    }
  }

  void send(Party party) {
    std::ranges::sort(party.counters);
    const Body& body = *party.first;
    const Troops troops = travelling_as(seen_->army(), seen_->force(), party.counters);
    const auto is_aboard = [&](Counter each) { return seen_->force()[each].aboard; };
    if ((body.objective == nullptr || body.stops_short) &&
        std::ranges::any_of(party.counters, is_aboard))
      return put_ashore(std::move(party.counters), body.place);
    if (body.objective == nullptr || !body.objective->ways_for(troops).reach(body.place))
      return stay(party.counters);
    const Ways& ways = body.objective->ways_for(troops);
    std::vector<Place> path;
    for (Place place = body.place; ways.cost_to(place) > 0;)
      path.push_back(place = ways.before(place));
    if (body.stops_short && !path.empty()) path.pop_back();
    if (path.empty()) return stay(party.counters);
    // On a fine grid, a turn's march may be more steps than that.
    const auto stretch = std::max(longest_stretch, 2 * static_cast<std::size_t>(body.speed));
    if (carries_on(party, ways, path, stretch)) return;
    path.resize(std::min(path.size(), stretch));
    const Place goal = path.back();
    const bool goes_round =
        ways.cost_to(body.place) > body.objective->direct_ways_for(troops).cost_to(body.place);
    path.resize(goes_round ? std::min<std::size_t>(path.size() - 1, 2) : 0);
    march(std::move(party.counters), std::move(path), goal);
  }

  Order finish() {
    for (const auto& [leader, goal] : riders_) march({leader}, {}, goal);
    keep_within_limit(*seen_, order_);
    return std::move(order_);
  }

 private:
  bool carries_on(const Party& party, const Ways& ways, const std::vector<Place>& path,
                  std::size_t stretch) const {
    const Column* column = party.first->column;
    if (column == nullptr || column->counters != party.counters ||
        !is_on_its_way(*seen_, *column, ways))
      return false;
    const Place end = places_along(*seen_->setting, party.first->place, column->way).back();
    return end == path.back() || (path.size() > stretch && column->way.size() > stretch / 2);
  }

  /// At the nearest port where no enemy has been seen.
  void put_ashore(std::vector<Counter> convoy, Place sea) {
    const Setting& setting = *seen_->setting;
    const Ways ways(setting, {sea}, {seen_->side(), Troops(Kind::ship)});
    const Place port = std::ranges::min(setting.places.list_of_numbers(), {}, [&](Place place) {
      return std::tuple(!ways.reach(place) || !setting.has_a_land_route(place),
                        seen_->sighting_at(place, enemy_of(seen_->side())) != nullptr,
                        ways.cost_to(place), seen_->intelligence.owners[place] == seen_->side());
    });
    if (port != sea) march(std::move(convoy), {}, port);
  }

  void march(std::vector<Counter> counters, std::vector<Place> by, Place goal) {
    auto march = march_for(*seen_, std::move(counters), std::move(by), goal);
    if (march && column_making(*march, seen_->force(), seen_->turn) == nullptr)
      order_.marches.push_back(std::move(*march));
  }

  void stay(const std::vector<Counter>& counters) {
    for (const Counter counter : counters) {
      if (seen_->force().is_marching(counter)) order_.halts.push_back(counter);
    }
  }

  const View* seen_;
  Order order_;
  std::vector<const Party*> awaiting_;
  std::vector<std::pair<Counter, Place>> riders_;
};

}  // namespace

void keep_within_limit(const View& seen, Order& order) {
  const auto most = seen.setting->rules.marches;
  while (most && !order.marches.empty() && marches_begun(seen, order) > *most)
    order.marches.pop_back();
  int effort = 0;
  std::erase_if(order.marches,
                [&](const March& march) { return (effort += march.effort) > most_effort; });
  if (std::ranges::none_of(seen.force().counters, &CounterState::aboard)) return;
  while (true) {
    const std::vector<Counter> left = left_at_sea(seen.army(), army_after(seen, order).force);
    if (left.empty()) return;
    const Place sea = seen.force()[left[0]].place.value();
    const auto is_there = [&](Counter each) { return seen.force()[each].place == sea; };
    std::erase_if(order.marches, [&](const March& march) { return is_there(march.counters[0]); });
    std::erase_if(order.halts, is_there);
    std::ranges::copy(seen.force().stack_at(sea), std::back_inserter(order.halts));
  }
}

Order plan_marches(const View& seen, Random& random, const Doctrine& doctrine) {
  const Appraisal appraisal(seen, doctrine);
  const std::vector<Objective> objectives = objectives_for(seen, appraisal, random);
  std::vector<Body> bodies = bodies_of(seen, appraisal);
  if (seen.setting->uses.transports) form_convoys(seen, objectives, bodies);
  assign(seen, appraisal, objectives, bodies);
  look_after_those_in_the_terms(seen, objectives, bodies);
  std::vector<Party> parties = parties_of(bodies);
  Marshal marshal(seen);
  marshal.attach_leaders(parties);
  for (const Party& party : parties) marshal.send(party);
  Order order = marshal.finish();
  do_the_staff_work(seen, appraisal, order);
  return order;
}

}  // namespace sealed::campaign
