// What an umpire can do to a Match, and players by agreement.

#include <fmt/core.h>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "engine/match/match.hpp"

namespace sealed {
namespace {

/// Each has its own report, and a look at what everybody can see.
constexpr int most_lines_in_a_ruling = 20;

}  // namespace

Progress umpires_act(std::string words, std::string to) {
  Progress progress;
  if (to.empty()) announce(progress.report, LineKind::table, words);
  progress.event =
      Event{.kind = EventKind::act, .by = umpire_id, .text = std::move(words), .to = std::move(to)};
  return progress;
}

Progress Match::rewind(const Match& earlier, int turns, Authority authority) {
  position_ = earlier.position_;
  reveals_ = earlier.reveals_;
  table_.go_back_to(earlier.table_, reveals_, recaller());
  sealed_ = {};
  // The steps that were being asked are used up, so that an order meant for one is stale.
  for (const Headquarters hq : headquarters()) ++decisions_[hq];
  const bool is_umpires = authority == Authority::umpire;
  Progress progress{
      Event{.kind = EventKind::rewind, .by = is_umpires ? umpire_id : "", .turns = turns}, {}};
  announce(progress.report, LineKind::heading, "Rewind");
  announce(
      progress.report, LineKind::table,
      fmt::format("{} back the last {}. The game goes on from before {}, with fresh dice.",
                  is_umpires ? "The umpire takes" : "Both sides agree to take",
                  turns == 1 ? "reveal" : counted(turns, "reveal"), turns == 1 ? "it" : "them"));
  return progress;
}

Headquarters Match::umpires_voice() const {
  const bool is_seconds = results().any_for(Side::second) || !results().lack(Side::first);
  return chief_of(is_seconds ? Side::second : Side::first);
}

Checked<Order> Match::check_verdict(std::string_view text) const {
  return check_entry(umpires_voice(), *position_->seen_by(viewer_of(umpires_voice())), text);
}

Progress Match::give_verdict(const Order& order) {
  Progress progress{Event{.kind = EventKind::verdict, .by = umpire_id, .text = order.text}, {}};
  table_.give_verdict(side_of(umpires_voice()), order, crier(progress.report));
  for (const Side side : both_sides) ++decisions_[chief_of(side)];
  if (results().all_agreed()) apply_results(progress.report);
  return progress;
}

/// A result was for the counters on its sheet, so it cannot stand if a ruling has added to those.
bool Match::drop_outdated_results(const Position& before, Report& report) {
  const auto sheets_of = [](const Position& position) {
    return position.seen_by(Viewer::spectator)->sheets();
  };
  const std::vector<BattleSheet> old = sheets_of(before);
  const std::vector<BattleSheet> now = sheets_of(*position_);
  bool any_changed = false;
  for (std::size_t each = 0; each < now.size(); ++each) {
    if (to_json(old.at(each).forces) == to_json(now[each].forces)) continue;
    table_.start_again(each, crier(report));
    any_changed = true;
  }
  // A result that is on its way was written from the old sheet.
  for (const Side side : both_sides) decisions_[chief_of(side)] += any_changed ? 1 : 0;
  return any_changed;
}

Checked<Progress> Match::rule(std::string_view text, ByHeadquarters<std::string>& returned,
                              Earnest earnest) {
  Progress progress{Event{.kind = EventKind::ruling, .by = umpire_id}, {}};
  std::string& canonical = progress.event->text;
  std::unique_ptr<Position> next = position_->clone();
  // It takes no number of its own, or a side that was not told would get other dice.
  const auto dice = dice_->dice_for(resolutions_);
  Resolution resolution(earnest == Earnest::yes ? dice.get() : nullptr, progress.report,
                        fmt::format("ruling {}", diced_rulings_ + 1));
  int number = 0;
  int lines_ruled = 0;
  for (const std::string_view line : lines_of(text)) {
    ++number;
    if (single_line(line).empty()) continue;
    if (++lines_ruled > most_lines_in_a_ruling)
      return Refusal{fmt::format("A ruling can have at most {} lines.", most_lines_in_a_ruling)};
    const Checked<std::string> ruled = next->rule(line, resolution);
    if (!ruled) return Refusal{ruled.error().reason, number};
    canonical += (canonical.empty() ? "" : "\n") + *ruled;
  }
  if (canonical.empty()) return Refusal{"The ruling is empty."};
  for (ReportLine& line : progress.report.lines) {
    if (line.kind == LineKind::event || line.kind == LineKind::table) line.kind = LineKind::ruling;
  }
  if (!progress.report.rolls.empty()) ++diced_rulings_;
  const std::shared_ptr<const Position> before = std::exchange(position_, std::move(next));
  if (const auto declared = outcome()) {
    announce(progress.report, LineKind::outcome, declared->reason);
    sealed_ = {};
    table_.clear();
  }
  progress.changes_the_question =
      outcome() || (at_table() && drop_outdated_results(*before, progress.report));
  for (const Headquarters hq : headquarters()) {
    if (!sealed_[hq]) continue;
    Checked<Order> order = check(hq, sealed_[hq]->text);
    if (!order) returned[hq] = order.error().reason;
    sealed_[hq] = order ? std::make_shared<const Order>(std::move(*order)) : nullptr;
  }
  return progress;
}

}  // namespace sealed
