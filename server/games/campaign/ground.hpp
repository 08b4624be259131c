#pragma once

#include <optional>
#include <vector>

#include "engine/basics/knowledge.hpp"
#include "games/campaign/setting.hpp"

namespace sealed::campaign {

/// What the war has done to a place.
struct Marked {
  static constexpr bool sparse = true;
  Place place{};

  // These can be seen from a distance.
  /// Added to its works.
  int dug = 0;
  /// Whose depot has been built there.
  std::optional<Side> depot{};

  // These are learned only on the spot.
  /// The turns of its forage, and of its fort's provisions, that have been used.
  int foraged = 0;
  int consumed = 0;
  /// The provisions that a siege cost it in the last turn.
  int drain = 0;

  /// The troops outside its fort were then the stronger.
  bool is_invested() const { return drain > 0; }
  bool operator==(const Marked&) const = default;
};
KNOWN_WHOLE(Marked, (), (place, dug, depot, foraged, consumed, drain))

/// What the war has done to the map, in truth or as a viewer last saw it.
struct Ground {
  static constexpr bool sparse = true;
  /// In order, and only those that are not as they began.
  std::vector<Marked> places{};
  /// The routes whose bridges are down, in order.
  std::vector<Route> cut{};

  bool empty() const { return places.empty() && cut.empty(); }
  Marked operator[](Place place) const;
  void set(const Marked& marked);
  template <class Change>
  void change(Place place, Change how) {
    Marked marked = (*this)[place];
    how(marked);
    set(marked);
  }

  bool is_cut(Route route) const { return std::ranges::binary_search(cut, route); }
  void set_cut(Route route, bool is_down);

  int works_at(const Setting& setting, Place place) const;
  int forage_at(const Setting& setting, Place place) const;
  int provisions_at(const Setting& setting, Place place) const;
  std::vector<Place> depots_built_by(Side side) const;
  /// Those, and then the file's.
  std::vector<Place> all_depots_of(const Setting& setting, Side side) const;

  /// Takes from the truth whatever can be seen of a place, and of the bridges that end there.
  void look_at(const Setting& setting, const Ground& truth, Place place);
  /// The same, with what is learned on the spot.
  void visit(const Setting& setting, const Ground& truth, Place place);
  /// The only places at which a look could teach it anything.
  std::vector<Place> at_odds_with(const Setting& setting, const Ground& truth) const;
};
KNOWN_WHOLE(Ground, (), (places, cut))

}  // namespace sealed::campaign
