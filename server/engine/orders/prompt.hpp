#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_traits.hpp"

namespace sealed {

enum class FieldKind : std::uint8_t {
  one_of,      ///< one of the options
  several_of,  ///< a list of the options, or "all"
  number,      ///< a whole number from `min` to `max`
  square,      ///< a letter and a number, such as C4, or a name for it, among the options
  point,       ///< "x,y" in centimetres within `extent`, or a landmark among the options
  name,        ///< a name that the order gives to something new; it is a command's last field
};
BOOST_DESCRIBE_ENUM(FieldKind, one_of, several_of, number, square, point, name)

/// What an order names for the first time has that name, as it was typed, after this for its id.
inline constexpr std::string_view new_name_mark = "new:";

inline bool is_new_name(std::string_view id) { return id.starts_with(new_name_mark); }
inline std::string id_for_new(std::string_view name) {
  return std::string(new_name_mark).append(name);
}
/// Any other id is left as it is.
inline std::string name_in(std::string_view id) {
  return std::string(id.substr(is_new_name(id) ? new_name_mark.size() : 0));
}

/// A place on a table, in whole millimetres.
struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point&) const = default;
};
BOOST_DESCRIBE_STRUCT(Point, (), (x, y))

/// A blank in a command.
struct Field {
  static constexpr bool sparse = true;
  std::string name;
  FieldKind kind = FieldKind::one_of;
  /// What is written before the value, such as "from" or "on turn".
  std::string lead{};
  /// What the options are: a noun of the game's glossary, such as "place".
  std::string of{};
  std::vector<std::string> options{};
  std::optional<int> min{};
  std::optional<int> max{};
  std::optional<Point> extent{};
  bool optional = false;
  /// The options are in ascending order, so that a long list can be searched quickly.
  bool sorted = false;
  /// A list means just what is written: its names keep their sequence, and "all" is no short form.
  bool verbatim = false;
  /// Every name of the noun is on offer, and `options` is empty. A list must then be verbatim.
  bool any = false;
  /// So is a name that any line of the same order gives. A list must then be verbatim.
  bool or_new = false;
  /// Dice, such as "2d6", will do for the number.
  bool or_dice = false;

  /// Nothing is taken for it that does not follow its lead.
  bool needs_its_lead() const {
    return kind == FieldKind::name || lead.find(' ') != std::string::npos;
  }
  bool offers(const std::string& id) const {
    if (is_new_name(id)) return or_new || kind == FieldKind::name;
    if (any) return true;
    return sorted ? std::ranges::binary_search(options, id)
                  : std::ranges::find(options, id) != options.end();
  }
};
BOOST_DESCRIBE_STRUCT(Field, (),
                      (name, kind, lead, of, options, min, max, extent, optional, verbatim, any,
                       or_new, or_dice))

/// One form of command that may be given now. A verb may have several forms, with the same fields
/// and different options: "move" has one for each stack, listing its counters and its roads.
struct Choice {
  static constexpr bool sparse = true;
  std::string verb;
  std::vector<Field> fields{};
  /// It may be given on several lines, and beside other commands that repeat. A command that
  /// neither repeats nor stands is the whole of an order.
  bool repeats = false;
  /// A standing order: it may be added to any order, but is not an order by itself.
  bool standing = false;
  /// Words with no verb are never taken for it, as "Guards to Holt" is for a march.
  bool needs_its_verb = false;
};
BOOST_DESCRIBE_STRUCT(Choice, (), (verb, fields, repeats, standing))

/// A verb that a player would look for, and why it is not on offer.
struct Withheld {
  std::string verb;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(Withheld, (), (verb, reason))

/// A standing order that an earlier order set.
struct InForce {
  std::string words;
  /// The line of an order that would end it.
  std::string cancel;
  bool operator==(const InForce&) const = default;
};
BOOST_DESCRIBE_STRUCT(InForce, (), (words, cancel))

/// What a side must decide now. It drives the parser, the browser's controls and the help.
struct Prompt {
  std::string title;
  std::vector<Choice> choices{};
  std::vector<Withheld> withheld{};
  /// An order that is always legal.
  std::string default_{};
  std::vector<InForce> in_force{};
  /// The default is far more than a sheet for the largest printed army needs.
  std::size_t most_commands = 200;
  /// The ids of those who go on moving unless they are stopped. "Stay there" is an order to them.
  std::vector<std::string> under_way{};
};

}  // namespace sealed
