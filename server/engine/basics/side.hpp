#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>

namespace sealed {

/// One of a game's two sides. Each game has its own names for them.
enum class Side : std::uint8_t { first, second };

inline constexpr std::array<Side, 2> both_sides{Side::first, Side::second};

constexpr Side enemy_of(Side side) { return side == Side::first ? Side::second : Side::first; }

/// One who decides and knows for a side, or for a part of it. Most games have one for each side.
/// The sides take the numbers by turns, so that neither's depend on how many the other has.
enum class Headquarters : std::uint8_t {};

inline constexpr int most_headquarters_a_side = 13;

/// Its `rank` is its place among the side's, from 0.
constexpr Headquarters headquarters_at(Side side, int rank) {
  if (rank < 0 || rank >= most_headquarters_a_side) throw std::out_of_range("no such headquarters");
  return Headquarters((2 * rank) + static_cast<int>(side));
}
/// The commander's.
constexpr Headquarters chief_of(Side side) { return headquarters_at(side, 0); }
constexpr Side side_of(Headquarters hq) { return static_cast<Side>(static_cast<int>(hq) % 2); }
constexpr int rank_of(Headquarters hq) { return static_cast<int>(hq) / 2; }

/// Whose eyes a view is for. The first two are the commanders' headquarters, and any others come
/// after the last, which has the fog lifted. Before the end, only an umpire has that.
enum class Viewer : std::uint8_t { first, second, spectator, all_seeing };

/// Those of a game with one headquarters for each side.
inline constexpr std::array<Viewer, 4> all_viewers{Viewer::first, Viewer::second, Viewer::spectator,
                                                   Viewer::all_seeing};
/// Those of them from whom something may be kept.
inline constexpr std::array<Viewer, 3> fogged_viewers{Viewer::first, Viewer::second,
                                                      Viewer::spectator};

constexpr Viewer viewer_of(Headquarters hq) {
  return static_cast<Viewer>(static_cast<int>(hq) + (rank_of(hq) == 0 ? 0 : 2));
}
/// For the rules of a game with one headquarters for each side.
constexpr Viewer viewer_of(Side side) { return viewer_of(chief_of(side)); }

constexpr std::optional<Headquarters> headquarters_of(Viewer viewer) {
  if (viewer == Viewer::spectator || viewer == Viewer::all_seeing) return std::nullopt;
  return Headquarters(static_cast<int>(viewer) - (viewer < Viewer::spectator ? 0 : 2));
}
constexpr std::optional<Side> side_of(Viewer viewer) {
  const auto hq = headquarters_of(viewer);
  return hq ? std::optional(side_of(*hq)) : std::nullopt;
}

/// An array indexed by an enumeration.
template <class Index, class T, std::size_t Size>
struct IndexedArray : std::array<T, Size> {
  constexpr T& operator[](Index index) { return this->at(static_cast<std::size_t>(index)); }
  constexpr const T& operator[](Index index) const {
    return this->at(static_cast<std::size_t>(index));
  }
};

template <class T>
using BySide = IndexedArray<Side, T, both_sides.size()>;

/// For the rules of a game with one headquarters for each side.
template <class T>
using ByViewer = IndexedArray<Viewer, T, all_viewers.size()>;

/// Who is told something. It is stored as its bits, one for each viewer.
class Audience {
 public:
  constexpr Audience() = default;
  constexpr Audience(Viewer viewer) : bits_(1U << static_cast<unsigned>(viewer)) {}

  /// The players and the umpire.
  static constexpr Audience table() { return only(Side::first) | only(Side::second); }
  static constexpr Audience everyone() { return table() | Viewer::spectator; }
  /// One headquarters, and the full account.
  static constexpr Audience only(Headquarters hq) {
    return Audience(viewer_of(hq)) | Viewer::all_seeing;
  }
  /// The same for every headquarters of a side.
  static constexpr Audience only(Side side) {
    constexpr unsigned every_other_after_the_fourth = 0x555'5550;
    return only(chief_of(side)) |
           Audience(every_other_after_the_fourth << static_cast<unsigned>(side));
  }

  constexpr bool includes(Viewer viewer) const { return (bits_ & Audience(viewer).bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr Audience operator|(Audience other) const { return Audience(bits_ | other.bits_); }
  constexpr Audience without(Audience other) const { return Audience(bits_ & ~other.bits_); }

  unsigned stored() const { return bits_; }
  static Audience from_stored(unsigned bits) { return Audience(bits); }

 private:
  constexpr explicit Audience(unsigned bits) : bits_(bits) {}
  unsigned bits_ = 0;
};

}  // namespace sealed
