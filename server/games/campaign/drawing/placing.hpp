#pragma once

#include <cmath>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "games/campaign/spot.hpp"

// Where the things on a map go, so that none covers another. A board is arranged again at every
// zoom and tap, so the browser runs this routine too, line for line: games/campaign/placing.js.
// tests/games/campaign/placing.json holds the two to the same answers.

namespace sealed::campaign {

struct Box {
  Spot middle;
  Spot size{};

  /// Two that only touch do not.
  bool meets(const Box& other) const {
    return 2 * std::abs(middle.x - other.middle.x) < size.x + other.size.x - 1 &&
           2 * std::abs(middle.y - other.middle.y) < size.y + other.size.y - 1;
  }
  bool holds(const Box& other) const {
    return 2 * std::abs(middle.x - other.middle.x) <= size.x - other.size.x &&
           2 * std::abs(middle.y - other.middle.y) <= size.y - other.size.y;
  }
};

/// The least that holds some spots, with a margin all round.
Box box_round(const std::vector<Spot>& spots, double margin);

/// The piles at one place, side by side.
struct Stack {
  /// The place's own sign.
  Box place;
  int piles = 1;
  bool is_on_a_grid = false;
};

struct Stand {
  Box box;
  /// How much larger than life its counters are.
  double magnify = 1;
  /// It needs a thread to show which place it is at.
  bool is_away = false;
};

/// Whatever is given room first has the best of it. Lengths are in the atlas's units.
class Placer {
 public:
  /// With its tags, and the way from its middle to that of its top counter.
  static constexpr Spot pile_size{84, 64};
  static constexpr Spot to_counter{0, 5};

  /// `scale` is the reader's pixels to a unit.
  Placer(Box sheet, double scale) : sheet_(sheet), scale_(scale) {}

  /// The least that can be read, of a name and of a cell's number. A cell may have no room.
  double name_size() const { return std::max(20.0, 12 / scale_); }
  std::optional<double> number_size() const;
  /// How much thicker than life an arrow is.
  double arrow_weight() const { return std::max(1.0, 0.2 / scale_); }
  /// The cells are too small to hold a counter, or to be worth their scenery.
  bool is_far() const { return scale_ < 0.1; }

  /// Where the stack would stand if it has a cell to itself. Otherwise, its place's sign.
  Box seat_of(const Stack& stack) const;

  /// No label will cover it, and a stack only if there is no other room. A speck is passed over.
  void keep_clear(Box box);
  /// The same for an arrow, which it cuts short of the boxes at its ends. Its head is at the last.
  /// Only on a grid, where a stack belongs in its cell, may one stand on that.
  std::vector<Spot> arrow(Box from, std::vector<Spot> by, Box to, bool is_on_a_grid);

  /// All are made smaller, if that is what it takes.
  std::vector<Stand> stand(const std::vector<Stack>& stacks);

  /// Takes that very room, if it is free.
  bool claim(Box box);
  /// Takes room next to something, and gives its middle.
  std::optional<Spot> label(Box beside, Spot size);

 private:
  struct Taken {
    Box box;
    bool is_firm = true;
  };

  template <class Visit>
  void for_each_square(Box box, Visit visit) const;
  void take(Box box, bool is_firm);
  bool is_free(Box box, bool of_everything) const;
  double usual_magnify() const;
  Stand in_its_cell(const Stack& stack, double magnify) const;
  std::optional<Stand> look_round(const Stack& stack, double magnify, int pass) const;
  std::optional<std::vector<Stand>> stand_at(const std::vector<Stack>& stacks, double magnify,
                                             bool is_last_try);

  Box sheet_;
  double scale_;
  /// By squares of the map, so that a large one costs no more for each thing on it.
  std::map<std::pair<int, int>, std::vector<Taken>> taken_;
};

}  // namespace sealed::campaign
