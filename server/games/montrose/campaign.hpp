#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "games/montrose/scenario.hpp"
#include "pike_and_shot/orders.hpp"

namespace sealed::montrose {

/// Where Montrose is, and his way back.
struct Whereabouts {
  Square square;
  /// In the mountains: the square that he went up from, and each one since but this.
  std::vector<Square> route{};

  /// The low ground that his pursuers make for.
  Square foot() const { return route.empty() ? square : route.front(); }
  std::vector<Square> steps(const Map& map) const;
  Whereabouts after(const Map& map, Square step) const;
};
KNOWN_WHOLE(Whereabouts, (), (square, route))

/// All that is Montrose's, and in the hunt is secret.
struct RoyalArmy {
  Whereabouts place;
  Regiments regiments;
  Deck deck{};
  /// One for each turn so far.
  std::vector<Card> cards{};
  /// The last turn for which he gave an order.
  int answered = 0;
  /// The Irish bases that MacColla has with him, while he is away.
  std::optional<int> maccolla_away{};
  /// The squares that he has marched through.
  std::vector<Square> trail{};

  Card card() const { return cards.back(); }
};
KNOWN_WHOLE(RoyalArmy, (), (place, regiments, deck, cards, answered, maccolla_away, trail))

/// A Covenant army, which goes by its commander's id.
struct Army {
  std::string commander;
  Square square;
  Regiments regiments;
};
KNOWN_WHOLE(Army, (), (commander, square, regiments))

inline constexpr const char* montrose_id = "montrose";

struct Sighting {
  std::string commander;
  Square square;
  int turn = 0;
  /// It is there now.
  bool in_sight = false;
};
KNOWN_WHOLE(Sighting, (), (commander, square, turn, in_sight))

/// A battle. Its attacker stays in the square that he came from, unless he wins.
struct Engagement {
  int turn = 0;
  Square square;
  std::string commander;
  Side attacker = royalist;
  std::optional<Side> winner{};
};
KNOWN_WHOLE(Engagement, (), (turn, square, commander, attacker, winner))

enum class Ending : std::uint8_t { towns, defeat, melted, time };
BOOST_DESCRIBE_ENUM(Ending, towns, defeat, melted, time)

/// What everybody knows.
struct Standing {
  BattleMode mode = BattleMode::online;
  bool hunt = false;
  int first_armies = most_armies;
  int turn = 0;
  std::vector<Square> taken{};
  /// The last may still be in hand.
  std::vector<Engagement> engagements{};
  std::optional<Ending> ending{};

  int victories() const;
  bool is_taken(Square town) const;
};
KNOWN_WHOLE(Standing, (), (mode, hunt, first_armies, turn, taken, engagements, ending))

struct Campaign {
  Standing standing;
  RoyalArmy montrose;
  std::vector<Army> armies{};
  /// What each side, and a spectator, has seen of the armies that are not its own.
  ByViewer<std::vector<Sighting>> sightings{};
  std::optional<pike::Battle> battle{};
  /// One that has just ended, until Montrose's next order.
  std::optional<pike::Battle> previous{};

  bool asks(Side side) const;
  Army& army(std::string_view commander);
  const Army* army_at(Square square) const;
};
KNOWN_IN_PART(Campaign, (), open(standing), secret(montrose, armies, sightings, battle, previous))

struct Order {
  /// Montrose's.
  std::vector<Square> steps{};
  bool takes_pikes = false;
  /// The Covenanter's, by commander.
  std::map<std::string, Square> marches{};
  /// Either's, in a battle.
  pike::BattleOrders battle{};
};

void check_invariants(const Scenario& scenario, const Campaign& campaign);
std::optional<Outcome> outcome_of(const Scenario& scenario, const Standing& standing);

}  // namespace sealed::montrose
