#include "tests/support/report_twins.hpp"

#include <algorithm>
#include <array>

#include "base/json_writer.hpp"

namespace sealed {
namespace {

/// Louisbourg's rules have the umpire announce a barred retreat and turn stacks face up, for all to
/// see. The board has no mark for the first, and does not say where a counter was lost. A
/// campaign's file chooses who is told of an event, whatever brought it about.
bool is_announced_by_rule(const ReportLine& line) {
  return line.kind == LineKind::news || line.kind == LineKind::ruling ||
         std::ranges::any_of(
             std::array{" troops bar the way to ", " stack is shown: ", " and is captured: "},
             [&](const char* words) { return line.text.find(words) != std::string::npos; });
}

/// A campaign's board does not say who came first to a contact, which a column knows. Nor does it
/// keep what a scout made out at the end of a turn, if the next turn's weather shortens his sight.
/// Of two sightings at one place it keeps the later. With no fog, it keeps only for the turn who
/// was hungry or tired in a battle, and never who came in support.
bool is_seen_in_passing(const ReportLine& line, const Progress& progress, Viewer viewer) {
  const auto dims = [](const ReportLine& each) {
    return each.text.starts_with("Weather: ") && each.text.find("sight −") != std::string::npos;
  };
  const auto says = [&](const char* words) { return line.text.find(words) != std::string::npos; };
  const auto is_of_that_place = [&](const ReportLine& each) {
    return each.text.starts_with(line.text.substr(0, line.text.find(':') + 1)) &&
           each.audience.includes(viewer);
  };
  return line.text.ends_with(", and met the enemy.") ||
         (line.text.starts_with("Seen at ") &&
          std::ranges::count_if(progress.report.lines, is_of_that_place) > 1) ||
         (says(" side had ") && (says(", hungry") || says(", tired") || says(", in support"))) ||
         (line.text.starts_with("Seen at ") && line.text.ends_with(" strong.") &&
          std::ranges::any_of(progress.report.lines, dims));
}

std::string lines_told(const Progress& progress, Viewer viewer, bool announced = false) {
  std::string told;
  for (const ReportLine& line : progress.report.lines) {
    const bool is_off_the_board =
        is_announced_by_rule(line) || is_seen_in_passing(line, progress, viewer);
    if (!line.audience.includes(viewer) || is_off_the_board != announced) continue;
    if (const auto side = side_of(viewer)) told.append(name_of(line.weights[*side])) += ' ';
    told.append(name_of(line.kind)).append(": ").append(line.text) += '\n';
  }
  return told;
}

/// With the outcome and who is asked next, which everybody is shown beside it, and those
/// announcements.
std::string board_of(const Match& match, const Progress& progress, Viewer viewer) {
  return match.position().seen_by(viewer)->board().text + to_json(match.outcome()) +
         (match.lacks(chief_of(Side::first)) ? "1" : "") +
         (match.lacks(chief_of(Side::second)) ? "2" : "") + lines_told(progress, viewer, true);
}

/// Seals for `side` an order that is the same in both, if one can be found.
std::optional<std::pair<Progress, Progress>> seal_in_both(Match& one, Match& other, Side side,
                                                          Random& random) {
  for (const std::string& text :
       {random_player()(one, chief_of(side), random), one.prompt(chief_of(side)).default_}) {
    Checked<Order> in_one = one.check(chief_of(side), text);
    Checked<Order> in_other = other.check(chief_of(side), text);
    if (in_one && in_other && in_one->text == in_other->text)
      return std::pair(one.seal(chief_of(side), std::move(*in_one)),
                       other.seal(chief_of(side), std::move(*in_other)));
  }
  return std::nullopt;
}

class Indiscreet final : public Position {
 public:
  explicit Indiscreet(std::unique_ptr<Position> real) : real_(std::move(real)) {}

  void resolve(const Orders& orders, Resolution& resolution) override {
    resolution.tell(Audience::everyone(), LineKind::detail,
                    seen_by(Viewer::all_seeing)->board().text);
    real_->resolve(orders, resolution);
  }

  std::unique_ptr<Position> clone() const override {
    return std::make_unique<Indiscreet>(real_->clone());
  }
  bool asks(Headquarters hq) const override { return real_->asks(hq); }
  bool delegated(Side side) const override { return real_->delegated(side); }
  std::string lasting_order(Headquarters hq) const override { return real_->lasting_order(hq); }
  std::vector<std::string> battles() const override { return real_->battles(); }
  std::optional<Outcome> outcome() const override { return real_->outcome(); }
  int turn() const override { return real_->turn(); }
  std::vector<Trodden> trodden() const override { return real_->trodden(); }
  std::vector<int> happenings() const override { return real_->happenings(); }
  std::shared_ptr<const Perspective> seen_by(Viewer viewer) const override {
    return real_->seen_by(viewer);
  }
  std::string save() const override { return real_->save(); }
  Checked<std::string> rule(std::string_view line, Resolution& resolution) override {
    return real_->rule(line, resolution);
  }
  void check_invariants() const override { real_->check_invariants(); }
  void redraw_secrets(Viewer viewer, Random& random) override {
    real_->redraw_secrets(viewer, random);
  }

 private:
  std::unique_ptr<Position> real_;
};

}  // namespace

std::optional<std::pair<std::string, std::string>> lines_of_twins(const Match& match, Viewer viewer,
                                                                  Random& random) {
  Match one = match;
  for (const Side side : both_sides) one.unseal(chief_of(side));
  Match other = one.twin(viewer, random);
  for (const Side side : both_sides) {
    if (!one.lacks(chief_of(side))) continue;
    const auto progress = seal_in_both(one, other, side, random);
    if (!progress) break;
    if (!progress->first.event) continue;
    if (board_of(one, progress->first, viewer) != board_of(other, progress->second, viewer)) break;
    return std::pair(lines_told(progress->first, viewer), lines_told(progress->second, viewer));
  }
  return std::nullopt;
}

Match with_a_leak_in_its_lines(const Match& match, std::shared_ptr<const DiceBox> dice) {
  return {match.ruleset(), std::move(dice), std::make_shared<Indiscreet>(match.position().clone())};
}

}  // namespace sealed
