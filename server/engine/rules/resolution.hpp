#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <span>
#include "base/containment.hpp"
#include "base/json_traits.hpp"
#include "engine/basics/dice.hpp"
#include "engine/basics/side.hpp"
#include "engine/basics/weight.hpp"

namespace sealed {

/// How a line is set on the page.
enum class LineKind : std::uint8_t {
  heading,  ///< opens a turn
  event,
  battle,  ///< opens or sums up a battle
  detail,  ///< the blow-by-blow, which a client may fold away
  outcome,
  table,  ///< what passed between the players: joining, offers
  chat,
  ruling,  ///< what the umpire has changed
  news,    ///< an event of a campaign's own
};
BOOST_DESCRIBE_ENUM(LineKind, heading, event, battle, detail, outcome, table, chat, ruling, news)

struct ReportLine {
  Audience audience;
  LineKind kind = LineKind::event;
  std::string text;
  Weights weights{};
};

/// Everything that was said and rolled in answer to one event.
struct Report {
  std::vector<ReportLine> lines;
  std::vector<Roll> rolls;
  /// For a ruling that ends the game, or will as things stand, a warning that says how.
  std::string ending{};
};

inline void announce(Report& report, LineKind kind, std::string text, Weights weights = {}) {
  report.lines.push_back({Audience::everyone(), kind, std::move(text), weights});
}

/// One carrying out of orders. It is the rules' only link with the world: it rolls their dice and
/// takes down their report.
class Resolution {
 public:
  Resolution(Dice& dice, Report& report) : dice_(&dice), report_(&report) {}
  /// For a ruling, all of whose rolls are for its own purpose. With no dice it is a rehearsal, in
  /// which each die shows its middle number.
  Resolution(Dice* dice, Report& report, std::string purpose)
      : dice_(dice), report_(&report), own_purpose_(std::move(purpose)) {}
  /// For imagined games, of which nothing is written down.
  explicit Resolution(Dice& dice) : dice_(&dice) {}
  explicit Resolution(Random& luck) : luck_(&luck) {}

  int roll(std::string_view purpose, int sides) {
    if (luck_ != nullptr) return luck_->between(1, sides);
    if (is_a_rehearsal()) return (sides + 1) / 2;
    if (!own_purpose_.empty()) purpose = own_purpose_;
    const int result = dice_->roll(purpose, sides);
    if (listening()) {
      take_a_step();
      report_->rolls.push_back({std::string(purpose), sides, result});
    }
    return result;
  }

  bool is_a_rehearsal() const { return dice_ == nullptr && luck_ == nullptr; }

  /// Whether it is worth putting a line into words.
  bool listening() const { return report_ != nullptr; }

  /// What has been told so far.
  std::span<const ReportLine> lines() const {
    return listening() ? report_->lines : std::span<const ReportLine>();
  }

  void tell(Audience audience, LineKind kind, std::string text, Weights weights = {}) {
    if (listening() && !audience.empty()) {
      take_a_step();
      report_->lines.push_back({audience, kind, std::move(text), weights});
    }
  }

  void warn_of_ending(std::string how) {
    if (listening()) report_->ending = std::move(how);
  }

 private:
  /// The longest report of the five games has under a thousand rolls and lines.
  static constexpr std::size_t most_steps = 50'000;

  /// Unlike a budget of time, this stops a runaway at the same point on every machine.
  void take_a_step() const {
    if (report_->rolls.size() + report_->lines.size() >= most_steps)
      throw Breakdown("a turn that never ends");
  }

  Dice* dice_ = nullptr;
  Random* luck_ = nullptr;
  Report* report_ = nullptr;
  std::string own_purpose_;
};

}  // namespace sealed
