#include "games/campaign/owners.hpp"

#include <algorithm>
#include <iterator>

namespace sealed::campaign {
namespace {

constexpr std::array<std::optional<Side>, 3> possible_owners{std::nullopt, Side::first,
                                                             Side::second};

}  // namespace

std::optional<Side> Owners::operator[](Place place) const {
  const auto found = std::ranges::lower_bound(changes_, place, {}, &Change::place);
  return found != changes_.end() && found->place == place ? found->owner : (*setting_)[place].owner;
}

void Owners::set(Place place, std::optional<Side> owner) {
  const auto found = std::ranges::lower_bound(changes_, place, {}, &Change::place);
  const bool had_changed = found != changes_.end() && found->place == place;
  if (owner == (*setting_)[place].owner) {
    if (had_changed) changes_.erase(found);
  } else if (had_changed) {
    found->owner = owner;
  } else {
    changes_.insert(found, {place, owner});
  }
}

std::vector<Place> Owners::differences_from(const Owners& other) const {
  const auto whole = [](const Change& each) { return std::pair(each.place, each.owner); };
  std::vector<Change> unshared;
  std::ranges::set_symmetric_difference(changes_, other.changes_, std::back_inserter(unshared), {},
                                        whole, whole);
  std::vector<Place> places;
  for (const Change& each : unshared) {
    if (places.empty() || places.back() != each.place) places.push_back(each.place);
  }
  return places;
}

std::vector<int> Owners::stored() const {
  std::vector<int> codes;
  codes.reserve(changes_.size());
  for (const auto& [place, owner] : changes_)
    codes.push_back(static_cast<int>(place) * count_of(possible_owners) +
                    (owner ? 1 + static_cast<int>(*owner) : 0));
  return codes;
}

Owners Owners::from_stored(const std::vector<int>& codes) {
  Owners owners;
  for (const int code : codes)
    owners.changes_.push_back(
        {static_cast<Place>(code / count_of(possible_owners)),
         possible_owners.at(static_cast<std::size_t>(code % count_of(possible_owners)))});
  return owners;
}

}  // namespace sealed::campaign
