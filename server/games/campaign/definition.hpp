#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/campaign/ruling.hpp"

namespace sealed::campaign {

struct Condition {
  enum class Test : std::uint8_t {
    turn,
    from_turn,
    until_turn,
    weather,
    owns,
    has_troops_at,
    wins_a_battle,
    has_points,
    is_at,
    is_lost,
    is_in_play,
    after,
    turns_after,
  };

  Test test = Test::turn;
  bool is_negated = false;
  Side side = Side::first;
  /// A turn, a score, a delay, or how many of the places must be owned.
  int number = 0;
  std::vector<Place> places{};
  Who who{};
  /// A row of the weather table, or an event's id.
  std::string name{};
  /// Such as "the Red side owns Holt".
  std::string words{};
};

struct Effect {
  Ruling ruling;
  /// As it was read, with names in place of ids.
  std::string words;
};

/// Rulings that the file makes for itself. docs/events.md says what each field means.
struct CampaignEvent {
  std::string id;
  std::string name;
  std::vector<Condition> when{};
  int chance = 100;
  bool repeats = false;
  int cards = 0;
  /// The umpire is always among them.
  Audience readers = Viewer::all_seeing;
  std::string text{};
  bool is_public = false;
  std::vector<Effect> effects{};

  bool tells_a_side() const {
    return readers.includes(Viewer::first) || readers.includes(Viewer::second);
  }
  bool is_blank() const { return effects.empty() && !tells_a_side(); }
  /// Null unless it ends the game.
  const Declare* declaration() const {
    for (const Effect& effect : effects) {
      if (const auto* declare = std::get_if<Declare>(&effect.ruling)) return declare;
    }
    return nullptr;
  }
  bool bears_on_victory() const {
    return std::ranges::any_of(effects, campaign::bears_on_victory, &Effect::ruling);
  }
};

/// All that a campaign's file says.
struct Definition {
  Setting setting;
  BySide<Army> armies;
  std::vector<CampaignEvent> events{};
  /// A copy of those that are public, which is all that a view can point to.
  std::vector<CampaignEvent> public_events{};
};

}  // namespace sealed::campaign
