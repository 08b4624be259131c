#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/campaign/army.hpp"

namespace sealed::campaign {

// What an umpire, or an event of the file, can do to a campaign. A ruling holds names and dice as
// they were written, and they are looked up and rolled only when it is made.

/// A number, or so many dice.
struct Amount {
  int number = 0;
  std::optional<int> sides{};
};

/// The id of one side's counter or group, or `everybody`.
struct Naming {
  Side side = Side::first;
  std::string id;
};
using Who = std::vector<Naming>;

/// One of some places, by a die, or else wherever a counter is.
struct Where {
  std::vector<Place> places{};
  Who with{};
};

/// One that has been lost comes back at full strength.
struct Put {
  Who who;
  Where where;
};
struct Add {
  Side side = Side::first;
  Face face;
  Amount strength{};
  std::optional<Amount> speed{};
  std::optional<Naming> group{};
  Where where;
};
struct Remove {
  Who who;
};
struct Halt {
  Who who;
};
struct ChangeStrength {
  enum class Way : std::uint8_t { to, up, down };
  Who who;
  Way way = Way::to;
  Amount amount;
  bool is_a_percentage = false;
};

enum class CounterFigure : std::uint8_t { speed, sight, rations };
BOOST_DESCRIBE_ENUM(CounterFigure, speed, sight, rations)

struct SetCounter {
  Who who;
  CounterFigure figure = CounterFigure::speed;
  Amount amount;
};
struct SetQuality {
  Who who;
  Quality quality = Quality::trained;
};
struct Attach {
  Who who;
  Naming group;
};

/// A route of that kind that is there already is given these terms.
struct Open {
  std::array<Place, 2> between{};
  RouteKind kind = RouteKind::road;
  /// If it is left out, a route keeps what it had, and a new one costs 1.
  std::optional<Amount> cost;
  std::optional<Side> only;
};
/// Every route between the two.
struct Close {
  std::array<Place, 2> between{};
};

enum class PlaceFigure : std::uint8_t { works, points, fort, forage, income };
BOOST_DESCRIBE_ENUM(PlaceFigure, works, points, fort, forage, income)

struct SetPlace {
  Place place{};
  PlaceFigure figure = PlaceFigure::works;
  Amount amount;
};
struct MakeDepot {
  Place place{};
  std::optional<Side> side;
};
struct SetTurns {
  Amount turns;
};

struct Give {
  Place place{};
  std::optional<Side> side;
};
struct Award {
  Amount points;
  Side side = Side::first;
};
struct Pay {
  Amount sum;
  Side side = Side::first;
};
struct Show {
  Place place{};
  Side side = Side::first;
};
struct RollDice {
  Amount dice;
  Audience audience;
};
/// With no winner, it is a draw.
struct Declare {
  std::optional<Side> winner;
};

using Ruling =
    std::variant<Put, Add, Remove, Halt, ChangeStrength, SetCounter, SetQuality, Attach, Open,
                 Close, SetPlace, MakeDepot, SetTurns, Give, Award, Pay, Show, RollDice, Declare>;

template <class... Kinds>
bool is_any_of(const Ruling& ruling) {
  return (std::holds_alternative<Kinds>(ruling) || ...);
}

inline bool changes_the_map(const Ruling& ruling) {
  return is_any_of<Open, Close, SetPlace, MakeDepot, SetTurns>(ruling);
}

/// It ends the game, or changes the score.
inline bool bears_on_victory(const Ruling& ruling) {
  const auto* set = std::get_if<SetPlace>(&ruling);
  return is_any_of<Declare, Award>(ruling) ||
         (set != nullptr && set->figure == PlaceFigure::points);
}

}  // namespace sealed::campaign
