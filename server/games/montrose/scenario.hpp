#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "engine/basics/knowledge.hpp"
#include "engine/files/rules_data.hpp"
#include "engine/rules/ruleset.hpp"
#include "pike_and_shot/battlefield.hpp"
#include "pike_and_shot/deployment.hpp"

namespace sealed::montrose {

inline constexpr Side royalist = Side::first;
inline constexpr Side covenant = Side::second;
inline constexpr int last_turn = 40;
inline constexpr int most_armies = 3;
/// In the hunt. Montrose has the country people on his side.
inline constexpr BySide<int> range_of_sight{{3, 2}};

/// Squares of about 22 km.
struct Map {
  /// From the north: ^ is mountain, ~ sea and . low ground.
  std::vector<std::string> rows;
  Square start;
  /// Where Covenant armies are raised, and those of them that Montrose must take.
  std::vector<Square> towns;
  std::vector<Square> objectives;
  /// Neighbouring squares with water between them.
  std::vector<std::array<Square, 2>> firths;
  /// For each square of low ground, by its id.
  std::map<std::string, std::string> names;

  char sign(Square square) const;
  bool is_low(Square square) const { return sign(square) == '.'; }
  bool is_mountain(Square square) const { return sign(square) == '^'; }
  /// The land that is one march away.
  std::vector<Square> around(Square square) const;
  std::vector<Square> land() const;
  /// "Perth (G8)", or "the mountains at D5".
  std::string name(Square square) const;
};
BOOST_DESCRIBE_STRUCT(Map, (), (rows, start, towns, objectives, firths, names))

/// Each shore is x and y by turns, in hundredths of a square.
struct Coast {
  std::string credit;
  std::vector<std::vector<int>> shores;
};
BOOST_DESCRIBE_STRUCT(Coast, (), (credit, shores))

enum class Card : std::uint8_t {
  forced_march,
  rest,
  highlanders,
  gordons,
  desertion,
  lowland_foot,
  horse,
  maccolla,
  levy,
  blank
};
BOOST_DESCRIBE_ENUM(Card, forced_march, rest, highlanders, gordons, desertion, lowland_foot, horse,
                    maccolla, levy, blank)

/// How many of each card are left. The deck has no order: a die picks each card as it is drawn.
using Deck = IndexedArray<Card, int, 10>;

struct CardInfo {
  Card card = Card::blank;
  int count = 0;
  std::string title;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(CardInfo, (), (card, count, title, text))

enum class Kind : std::uint8_t {
  irish,
  kilpont,
  gordon_foot,
  foot,
  gordon_horse,
  horse,
  highlanders,
  guns
};
BOOST_DESCRIBE_ENUM(Kind, irish, kilpont, gordon_foot, foot, gordon_horse, horse, highlanders, guns)

/// The printed "class".
enum class Grade : std::uint8_t { B, C, D, E };
BOOST_DESCRIBE_ENUM(Grade, B, C, D, E)

/// An army's highlanders are all one entry, and so are its guns, with a base for each piece.
struct Regiment {
  static constexpr bool sparse = true;
  Kind kind = Kind::foot;
  Grade grade = Grade::D;
  int bases = 0;
  bool pikes = false;

  bool operator==(const Regiment&) const = default;
  bool is_foot() const { return kind <= Kind::foot; }
  bool is_horse() const { return kind == Kind::gordon_horse || kind == Kind::horse; }
  bool is_gordon() const { return kind == Kind::gordon_foot || kind == Kind::gordon_horse; }
  std::string name() const;
};
KNOWN_WHOLE(Regiment, (), (kind, grade, bases, pikes))

using Regiments = std::vector<Regiment>;

int bases_of(const Regiments& regiments, Kind kind);
void add(Regiments& regiments, const Regiment& joining);
/// "9 bases of Irish foot (class C) and 1 light gun".
std::string roll_call(const Regiments& regiments);

struct Commander {
  std::string id;
  std::string name;
  pike::Temper rating = pike::Temper::average;
};
BOOST_DESCRIBE_STRUCT(Commander, (), (id, name, rating))

/// Each list has an entry for each face of its die.
struct CovenantTables {
  std::vector<int> horse_regiments;
  std::vector<int> horse_bases;
  std::vector<int> foot_regiments;
  std::vector<int> highlanders;
  std::vector<Grade> first_grades;
  std::vector<Grade> later_grades;
};
BOOST_DESCRIBE_STRUCT(CovenantTables, (),
                      (horse_regiments, horse_bases, foot_regiments, highlanders, first_grades,
                       later_grades))

struct Troops {
  Regiments start;
  /// For each face of a D6.
  std::vector<Regiments> gordons;
  Regiment lowland_foot;
  Regiment horse;
  CovenantTables covenant;
  std::vector<Commander> commanders;
};
BOOST_DESCRIBE_STRUCT(Troops, (), (start, gordons, lowland_foot, horse, covenant, commanders))

class Scenario {
 public:
  /// Throws if the built-in data do not hold together.
  explicit Scenario(int version);

  BySide<SideInfo> sides;
  Map map;
  Coast coast;
  std::vector<CardInfo> cards;
  Troops troops;
  pike::Deployments deployments;

  /// Whether, in the hunt, an army of `side` at `eye` sees an enemy at `square`.
  bool sees(Side side, Square eye, Square square) const;

  Deck full_deck() const;
  const CardInfo& card(Card which) const;
  const Commander& commander(std::string_view id) const;

  /// These are for the low ground alone, which is all that a Covenant army can use.
  const std::vector<Square>& roads_from(Square square) const { return roads_[index(square)]; }
  int marches(Square from, Square to) const { return marches_[index(from)][index(to)]; }

 private:
  explicit Scenario(const RulesData& data);

  std::size_t index(Square square) const {
    return static_cast<std::size_t>(square.row) * map.rows[0].size() +
           static_cast<std::size_t>(square.column);
  }
  std::vector<std::vector<Square>> roads_;
  std::vector<std::vector<int>> marches_;
};

}  // namespace sealed::montrose
