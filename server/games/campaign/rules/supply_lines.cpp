#include "games/campaign/rules/supply_lines.hpp"

#include <algorithm>
#include <utility>

namespace sealed::campaign {
namespace {

struct Traced {
  int cost = Ways::out_of_reach;
  Place from{};
};

}  // namespace

SupplyLines::SupplyLines(const Setting& setting, Side side, Owners owners, const Ground& ground,
                         const std::vector<Place>& enemy_troops)
    : setting_(&setting),
      side_(side),
      range_(setting.rules.supply_range.value_or(Ways::out_of_reach - 1)),
      is_blocked_{enemy_of(side), std::move(owners), PlaceTable<bool>(setting.places.size())},
      cut_(ground.cut),
      depots_(setting[side].depots),
      found_(setting.places.size(), Ways::out_of_reach),
      patience_(count_of(setting.places) / 4) {
  for (const Place place : enemy_troops) is_blocked_.troops.change(place) = true;
  std::erase_if(depots_, [&](Place depot) { return is_blocked_.owners[depot] != side; });
  if (setting.rules.supply_range) open_new_depots(ground.depots_built_by(side));
  for (const Place depot : depots_) found_.change(depot) = 0;
}

void SupplyLines::open_new_depots(std::vector<Place> built) {
  std::erase_if(built, [&](Place depot) { return is_blocked_(depot); });
  while (!built.empty()) {
    const auto working = std::ranges::stable_partition(
        built, [&](Place depot) { return !outward().reach_within(depot, range_); });
    if (working.empty()) return;
    depots_.insert(depots_.end(), working.begin(), working.end());
    built.erase(working.begin(), working.end());
    has_new_depots_ = true;
    outward_.reset();
  }
}

const Ways& SupplyLines::outward() const {
  if (!outward_)
    outward_.emplace(*setting_, depots_, Ways::Search{side_, {}, is_blocked_, {}, cut_});
  return *outward_;
}

bool SupplyLines::reach(Place place) const {
  if (found_[place] <= range_) return true;
  // The survey knows the way only to the depots of the file.
  if (has_new_depots_) return outward().reach_within(place, range_);
  if (depots_.empty() || (*setting_)[side_].way_to_a_depot[place] > range_) return false;
  if (const auto traced = patience_ > 0 ? trace_from(place) : std::nullopt) return *traced;
  return outward().reach_within(place, range_);
}

/// It goes on from whichever place is nearest to a depot, so with a clear road it tries no other.
std::optional<bool> SupplyLines::trace_from(Place start) const {
  const ByPlace<int>& least_left = (*setting_)[side_].way_to_a_depot;
  const bool cost_counts = setting_->rules.supply_range.has_value();
  PlaceTable<Traced> traced(setting_->places.size());
  Frontier frontier;
  traced.change(start) = {0, start};
  for (frontier.add(0, start); !frontier.empty();) {
    if (--patience_ < 0) return std::nullopt;
    const Place place = frontier.take();
    const int so_far = traced[place].cost;
    if (const int whole = so_far + found_[place]; whole <= range_) {
      for (Place each = place; each != start;) {
        each = traced[each].from;
        found_.change(each) = std::min(found_[each], whole - traced[each].cost);
      }
      return true;
    }
    for (const auto& [route, to] : setting_->exits[place]) {
      const int cost = so_far + (cost_counts ? (*setting_)[route].cost : 0);
      if (cost >= traced[to].cost || cost + least_left[to] > range_ ||
          !(*setting_)[route].admits(side_, {}) || is_blocked_(to) ||
          std::ranges::binary_search(cut_, route))
        continue;
      traced.change(to) = {cost, place};
      frontier.add(least_left[to], to);
    }
  }
  return false;
}

}  // namespace sealed::campaign
