#pragma once

#include <fmt/core.h>

#include "engine/orders/forms.hpp"
#include "engine/rules/common_options.hpp"
#include "engine/rules/typed_ruleset.hpp"

// Red has a Main Army and a Left Wing, and Blue has one army. Each marches to a milestone that
// nobody else knows. The Left Wing rests in turn 2, and after turn 4 the furthest on wins.

namespace sealed::wings {

inline constexpr Headquarters main_army = chief_of(Side::first);
inline constexpr Headquarters left_wing = headquarters_at(Side::first, 1);
inline constexpr Headquarters blue_army = chief_of(Side::second);
inline constexpr std::array armies{main_army, left_wing, blue_army};
inline constexpr int last_milestone = 99'999;

struct Road {
  int turn = 1;
  ByHeadquarters<int> milestones{};
};
KNOWN_IN_PART(Road, (), open(turn), secret(milestones))

struct Known {
  int turn = 1;
  std::vector<int> milestones{};
};

/// An order is the milestone to march to, or 0.
struct WingRules : PlainRules<Road, Known, int> {
  explicit WingRules(const RulesetSpec& /*spec*/) {}

  static RulesetInfo info() {
    return {.id = "wings",
            .title = "Wings",
            .summary = "Three headquarters.",
            .sides = {{{{"red", "Red", "March."}, {"blue", "Blue", "March."}}}},
            .options = with_common_options({}),
            .staffs = {{{{{"main-army", "Main Army"}, {"left-wing", "Left Wing"}}, {}}}}};
  }
  static Glossary glossary() {
    return {{{"hold", "Hold.", "hold"}, {"march", "March.", "march to 12"}}, {}};
  }

  static Road start(const Options& /*options*/, Resolution& /*resolution*/) { return {}; }
  static bool asks(const Road& road, Headquarters hq) {
    return !outcome(road) && (hq != left_wing || road.turn != 2);
  }
  static void resolve(Road& road, const ByHeadquarters<const int*>& orders, Resolution& turn) {
    turn.tell(Audience::everyone(), LineKind::heading, fmt::format("Turn {}", road.turn++));
    turn.tell(Audience::only(Side::first), LineKind::detail, "Red hears guns.");
    turn.roll("weather", 6);
    for (const Headquarters hq : armies) {
      if (orders[hq] == nullptr || *orders[hq] == 0) continue;
      road.milestones[hq] = *orders[hq];
      turn.tell(Audience::only(hq), LineKind::event, fmt::format("You reach {}.", *orders[hq]));
    }
  }
  static std::optional<Outcome> outcome(const Road& road) {
    if (road.turn <= 4) return std::nullopt;
    const auto furthest =
        std::ranges::max(armies, {}, [&](Headquarters hq) { return road.milestones[hq]; });
    return Outcome{side_of(furthest), "ahead", "The furthest on wins."};
  }
  static int turn(const Road& road) { return road.turn; }
  static void check_invariants(const Road& /*road*/) {}
  static void redraw_secrets(Road& road, Viewer viewer, Random& random) {
    for (const Headquarters hq : armies) {
      if (viewer_of(hq) != viewer && !outcome(road))
        road.milestones[hq] = random.between(1, last_milestone);
    }
  }
  static Known view(const Road& road, Viewer viewer) {
    Known known{road.turn};
    for (const Headquarters hq : armies) {
      if (Audience::only(hq).includes(viewer)) known.milestones.push_back(road.milestones[hq]);
    }
    return known;
  }

  static RawJson board(const Known& /*known*/) { return {}; }
  static Sketch map(const Known& /*known*/) { return {{100, 100}}; }
  static Briefing briefing(const Known& known) {
    Briefing briefing;
    briefing.map = map(known);
    briefing.sections.push_back({"Your army", {"At " + to_json(known.milestones)}});
    return briefing;
  }
  static Prompt prompt(const Known& known) {
    return {.title = fmt::format("Turn {}, at {}", known.turn, to_json(known.milestones)),
            .choices = {{"hold"}, {"march", {number_between("to", "to", 1, last_milestone)}}},
            .default_ = "hold"};
  }
  static std::optional<std::string> explain(const Known& /*known*/, const Command& /*command*/) {
    return std::nullopt;
  }
  static Checked<int> check(const Known& /*known*/, const Commands& commands) {
    return commands.front().verb == "hold" ? 0 : commands.front().number("to");
  }
  static std::string describe(const Known& /*known*/, int to) {
    return to == 0 ? "Hold." : fmt::format("March to {}.", to);
  }
  static Commands random_order(const Known& /*known*/, Random& random) {
    return {{"march", {{"to", {.number = random.between(1, last_milestone)}}}}};
  }
  static Commands computer_order(const Known& known, Random& /*random*/, Effort /*effort*/) {
    return {{"march", {{"to", {.number = std::min(known.milestones.at(0) + 7, last_milestone)}}}}};
  }
};

inline RulesetMaker maker() { return maker_of<WingRules>("wings", 1); }

}  // namespace sealed::wings
