#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/basics/dice.hpp"
#include "engine/orders/glossary.hpp"
#include "games/campaign/state.hpp"

namespace sealed::campaign {

/// An army whose every secret the viewer knows.
struct OwnArmy {
  Side side = Side::first;
  const Army* army = nullptr;
  Force force{};
};

/// A counter of either side that has been turned over.
struct KnownCounter : Shown {
  const Face* face = nullptr;
};

/// A counter in a battle on the players' table.
struct Unit {
  Side side = Side::first;
  Counter counter{};
  const Face* face = nullptr;
  int strength = 0;
  /// Its own, unless another on the table has the same.
  std::string id{};
  std::string name{};
  /// Either makes it one grade worse.
  bool hungry = false;
  bool tired = false;
};

struct TableBattle {
  Battle battle;
  std::vector<Unit> units{};
};

/// An event that has just happened, as far as the viewer was told of it.
struct News {
  std::string name;
  std::string text;
  std::vector<std::string> effects{};
};
BOOST_DESCRIBE_STRUCT(News, (), (name, text, effects))

/// What one viewer knows.
struct View : Common {
  const Setting* setting = nullptr;
  /// One for a side, none for a spectator, and both with the fog lifted.
  std::vector<OwnArmy> armies{};
  Intelligence intelligence{};
  BySide<std::vector<KnownCounter>> known{};
  std::vector<TableBattle> table{};
  std::vector<Mark> marks{};
  std::span<const CampaignEvent> public_events{};
  std::vector<News> news{};
  /// For each public event that the viewer would be told of, and each other that it has been, the
  /// last turn on which it happened, or 0.
  std::map<std::string, int> heard_of{};
  std::shared_ptr<const Glossary> words{};
  /// These are null unless rulings have changed the setting.
  std::shared_ptr<const Setting> mended{};
  std::shared_ptr<const Redrawn> redrawn{};
  /// Keeps alive whatever the pointers here lead to, if the armies are not those of the file.
  BySide<std::shared_ptr<const void>> owned{};
  std::vector<std::shared_ptr<const Face>> former_faces{};
  /// For one of a team, the counters that are theirs to order. If it is empty, all are.
  ByCounter<bool> commanded{};
  /// Likewise, the contacts and sieges that are somebody else's to decide.
  std::vector<Place> left_to_others{};
  /// The viewer gives the orders that are for the side as a whole.
  bool leads = true;

  // These are for a side.
  Side side() const { return armies.at(0).side; }
  const Army& army() const { return *armies.at(0).army; }
  const Force& force() const { return armies.at(0).force; }
  bool answers_for(Place contact) const { return !includes(left_to_others, contact); }
  bool commands(Counter counter) const { return commanded.empty() || commanded[counter]; }

  const Ground& ground() const { return intelligence.ground; }
  const Weather& weather_now() const { return weather_in(*setting); }
  /// Null if there is none of that side.
  const Sighting* sighting_at(Place place, Side of) const;
};

/// Each fort that is known to have a garrison inside now, and whose that is.
std::map<Place, Side> sieges_known_to(const View& seen);

/// Whether boards and prompts leave out what the chart already says of every place.
inline bool has_short_views(const Setting& setting) { return setting.format >= 2; }

/// All but its `words`.
View view_of(const Campaign& campaign, Viewer viewer);

/// Changes at random all that the viewer cannot know.
void redraw_secrets(Campaign& campaign, Viewer viewer, Random& random);

}  // namespace sealed::campaign
