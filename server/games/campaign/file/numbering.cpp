#include "games/campaign/file/numbering.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

#include "base/text.hpp"

namespace sealed::campaign {
namespace {

/// The way in which the first part of a number changes.
enum class Counting : std::uint8_t { across, down };
BOOST_DESCRIBE_ENUM(Counting, across, down)

enum class Corner : std::uint8_t { top_left, top_right, bottom_left, bottom_right };
BOOST_DESCRIBE_ENUM(Corner, top_left, top_right, bottom_left, bottom_right)

/// What follows Z and AA.
enum class Lettering : std::uint8_t { ab, bb };
BOOST_DESCRIBE_ENUM(Lettering, ab, bb)

constexpr std::string_view figures = "0123456789";
constexpr std::size_t longest_part = 4;

/// The letters that a map uses.
struct Alphabet {
  std::string letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  Lettering lettering = Lettering::ab;

  std::string operator()(int count) const {
    const int size = count_of(letters);
    const char last = letters.at(static_cast<std::size_t>(count % size));
    if (count < size) return {last};
    return (*this)(lettering == Lettering::bb ? count - size : count / size - 1) + last;
  }

  std::optional<int> count_at(std::string_view text) const {
    for (int count = 0; (*this)(count).size() <= std::min<std::size_t>(text.size(), 2); ++count) {
      if ((*this)(count) == text) return count;
    }
    return std::nullopt;
  }
};

/// The part of a number that counts columns, or rows.
struct Part {
  int first = 0;
  /// In figures. It is 0 for letters.
  std::size_t width = 0;
};

std::string in_capitals(std::string_view text) {
  std::string capitals = fold(text);
  for (char& each : capitals) {
    if (each >= 'a' && each <= 'z') each = static_cast<char>(each - 'a' + 'A');
  }
  return capitals;
}

/// Where a number's second part begins, or else its length.
std::size_t break_in(std::string_view number) {
  const auto is_figure = [](char each) { return figures.find(each) != std::string::npos; };
  const auto change = std::ranges::find_if(number, [&](char each) {
    return is_figure(each) != is_figure(number[0]) || each == '.' || each == '-' || each == ' ';
  });
  if (change != number.end()) return static_cast<std::size_t>(change - number.begin());
  const bool counts_cells = number.size() < 3 || (number.size() == 3 && number.starts_with("00"));
  return counts_cells ? number.size() : number.size() / 2;
}

struct Numbering {
  Counting order = Counting::across;
  Corner from = Corner::top_left;
  int slant = 0;
  Alphabet alphabet{};
  /// With only one, the cells are counted one by one.
  std::vector<Part> parts{};
  std::string joint{};

  bool add_part(std::string_view text) {
    if (text.empty() || text.size() > longest_part) return false;
    const bool in_figures = text.find_first_not_of(figures) == std::string::npos;
    const auto first = in_figures ? to_integer(text) : alphabet.count_at(text);
    if (first) parts.push_back({*first, in_figures ? text.size() : 0});
    return first.has_value();
  }

  bool begin_at(std::string_view number) {
    const std::size_t middle = break_in(number);
    if (!add_part(number.substr(0, middle))) return false;
    if (middle == number.size()) return parts[0].width > 0;
    if (is_one_of(number.substr(middle, 1), {".", "-", " "})) joint = number.substr(middle, 1);
    return add_part(number.substr(middle + joint.size()));
  }

  /// From the first cell, in columns and rows as they are numbered.
  Cell counts_to(const CellGrid& grid, Cell cell) const {
    const bool leftward = from == Corner::top_right || from == Corner::bottom_right;
    const bool upward = from == Corner::bottom_left || from == Corner::bottom_right;
    const Cell first{leftward ? grid.columns - 1 : 0, upward ? grid.rows - 1 : 0};
    Cell counts{std::abs(cell.column - first.column), std::abs(cell.row - first.row)};
    if (slant == 0 || parts.size() == 1) return counts;
    const int lean = (grid.is_staggered(cell) ? 1 : 0) - (grid.is_staggered(first) ? 1 : 0);
    if (grid.shape == GridShape::hex_columns)
      counts.row += ((upward ? -lean : lean) + slant * counts.column) / 2;
    if (grid.shape == GridShape::hex_rows)
      counts.column += ((leftward ? -lean : lean) + slant * counts.row) / 2;
    return counts;
  }

  /// Empty if it would be below nought, or before A.
  std::string written(const Part& part, int steps) const {
    const int count = part.first + steps;
    if (count < 0) return "";
    return part.width == 0 ? alphabet(count) : fmt::format("{:0{}}", count, part.width);
  }

  std::string number_on(const CellGrid& grid, Cell cell) const {
    const auto [column, row] = counts_to(grid, cell);
    const bool across = order == Counting::across;
    if (parts.size() == 1)
      return written(parts[0], across ? row * grid.columns + column : column * grid.rows + row);
    const std::string head = written(parts[0], across ? column : row);
    const std::string tail = written(parts[1], across ? row : column);
    return head.empty() || tail.empty() ? "" : head + joint + tail;
  }
};

Alphabet read_alphabet(Entry& entry) {
  constexpr std::size_t most_skipped = 12;
  Alphabet alphabet{.lettering = entry.choice<Lettering>("after_aa").value_or(Lettering::ab)};
  for (const char skipped : in_capitals(entry.text("skips", most_skipped)).substr(0, most_skipped))
    std::erase(alphabet.letters, skipped);
  return alphabet;
}

}  // namespace

std::vector<std::string> read_numbering(Entry& entry, const CellGrid& grid) {
  Entry fields = entry.object("numbering", "The grid’s numbering");
  const std::string typed = fields.text("first", 2 * longest_part + 1);
  Numbering numbering{fields.choice<Counting>("order").value_or(Counting::across),
                      fields.choice<Corner>("from").value_or(Corner::top_left),
                      fields.number("slant", {-1, 1}).value_or(0), read_alphabet(fields)};
  fields.note_strangers();
  if (!numbering.begin_at(typed.empty() ? "A1" : in_capitals(typed))) {
    fields.problem("first", fmt::format("begins at {}, which must be like “0101”, “1.1”, “1-1”, "
                                        "“A1”, “1A” or “1”.",
                                        quoted_extract(typed)));
    return {};
  }
  std::vector<std::string> numbers;
  std::set<std::string> taken;
  for (const Cell cell : grid.all_cells()) {
    const std::string& number = numbers.emplace_back(numbering.number_on(grid, cell));
    if (!number.empty() && taken.insert(number).second) continue;
    fields.problem("first", number.empty()
                                ? "slants to below the lowest number. Begin at a higher one."
                                : fmt::format("gives two cells the number {}. Begin at one with "
                                              "more figures, or with a mark between its parts.",
                                              number));
    return {};
  }
  return numbers;
}

std::string without_noughts(std::string_view number) {
  const auto is_figure_at = [&](std::size_t at) {
    return at < number.size() && figures.find(number[at]) != std::string::npos;
  };
  std::string plain;
  bool is_leading = true;
  for (std::size_t at = 0; at < number.size(); ++at) {
    if (is_leading && number[at] == '0' && is_figure_at(at + 1)) continue;
    plain += number[at];
    is_leading = !is_figure_at(at);
  }
  return plain;
}

}  // namespace sealed::campaign
