#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace sealed {

/// One of a game's two sides. Each game has its own names for them.
enum class Side : std::uint8_t { first, second };

inline constexpr std::array<Side, 2> both_sides{Side::first, Side::second};

constexpr Side enemy_of(Side side) { return side == Side::first ? Side::second : Side::first; }

/// Whose eyes a view is for. The last has the fog lifted. Before the end, only an umpire has it.
enum class Viewer : std::uint8_t { first, second, spectator, all_seeing };

inline constexpr std::array<Viewer, 4> all_viewers{Viewer::first, Viewer::second, Viewer::spectator,
                                                   Viewer::all_seeing};

/// Everyone from whom something may be kept.
inline constexpr std::array<Viewer, 3> fogged_viewers{Viewer::first, Viewer::second,
                                                      Viewer::spectator};

constexpr Viewer viewer_of(Side side) { return static_cast<Viewer>(side); }

constexpr std::optional<Side> side_of(Viewer viewer) {
  if (viewer == Viewer::first || viewer == Viewer::second) return static_cast<Side>(viewer);
  return std::nullopt;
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

template <class T>
using ByViewer = IndexedArray<Viewer, T, all_viewers.size()>;

/// Who is told something.
class Audience {
 public:
  constexpr Audience() = default;
  constexpr Audience(Viewer viewer) : bits_(1U << static_cast<unsigned>(viewer)) {}

  static constexpr Audience players() { return Audience(Viewer::first) | Viewer::second; }
  /// The players and the umpire.
  static constexpr Audience table() { return players() | Viewer::all_seeing; }
  static constexpr Audience everyone() { return table() | Viewer::spectator; }
  /// One side, and the full account.
  static constexpr Audience only(Side side) {
    return Audience(viewer_of(side)) | Viewer::all_seeing;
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
