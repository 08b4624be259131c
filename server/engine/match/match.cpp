#include "engine/match/match.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"

namespace sealed {
namespace {

/// Rules that ask nobody anything for this long are looping.
constexpr int most_unasked_resolutions = 1000;
/// So are those that go on for this long, which with only the computer asked would fill the disk.
constexpr int most_resolutions = 20'000;

/// What has been entered for one battle, and what was when the last results counted.
struct SavedEntry {
  static constexpr bool sparse = true;
  std::optional<Side> proposed_by;
  std::string proposal;
  bool agreed = false;
  std::optional<Side> earlier_by;
  std::string earlier;
  std::optional<Side> mendable_by;
  std::string mendable_result;
  bool is_verdict = false;
};
BOOST_DESCRIBE_STRUCT(SavedEntry, (),
                      (proposed_by, proposal, agreed, earlier_by, earlier, mendable_by,
                       mendable_result, is_verdict))

/// It is itself the entry of a battle that has no id.
struct SavedMatch : SavedEntry {
  RawJson position;
  BySide<int> decisions{};
  BySide<int> deputy_orders{};
  int resolutions = 0;
  std::map<std::string, SavedEntry> battles;
  std::optional<RawJson> mendable_position;
  std::optional<int> mendable_resolution;
  std::optional<int> retaken_resolution;
  std::optional<Outcome> ending;
  /// Release 1.0 did not count them.
  std::optional<int> reveals;
  std::optional<int> mendable_reveals;

  SavedEntry& entry(const std::string& battle) { return battle.empty() ? *this : battles[battle]; }
};
BOOST_DESCRIBE_STRUCT(SavedMatch, (SavedEntry),
                      (position, decisions, deputy_orders, resolutions, battles, mendable_position,
                       mendable_resolution, retaken_resolution, ending, reveals, mendable_reveals))

}  // namespace

void note_defaults(Progress& reveal, const RulesetInfo& info, const std::vector<Side>& late,
                   std::optional<Side> by) {
  Event& event = reveal.event.value();
  Report preface;
  for (const Side side : late) {
    event.defaulted.push_back(info.sides[side].id);
    announce(preface, LineKind::table,
             fmt::format("The {} side has missed its deadline, and its default order is played.",
                         info.sides[side].name),
             {side, Weight::major, Weight::notable});
  }
  if (by) event.by = info.sides[*by].id;
  reveal.report.lines.insert(reveal.report.lines.begin(), preface.lines.begin(),
                             preface.lines.end());
}

Match::Match(const Ruleset& ruleset, std::shared_ptr<const DiceBox> dice,
             std::shared_ptr<const Position> position)
    : ruleset_(ruleset.shared_from_this()), dice_(std::move(dice)), position_(std::move(position)) {
  if (position_ && !position_->outcome()) results_ = Results(position_->battles());
}

Match Match::begin(const Ruleset& ruleset, const Options& options,
                   std::shared_ptr<const DiceBox> dice, Progress& progress) {
  const auto first_dice = dice->dice_for(0);
  Resolution resolution(*first_dice, progress.report);
  Match match(ruleset, std::move(dice), nullptr);
  match.settle(ruleset.start(options, resolution), progress.report);
  progress.event = Event{.kind = EventKind::start};
  return match;
}

std::string Match::save() const {
  SavedMatch saved;
  saved.position.text = position_->save();
  saved.decisions = decisions_;
  saved.deputy_orders = deputy_orders_;
  saved.resolutions = resolutions_;
  for (const Results::Entry& entry : results_.entries()) {
    SavedEntry& own = saved.entry(entry.battle);
    own.agreed = entry.agreed;
    own.is_verdict = entry.proposal && entry.proposal->is_verdict;
    if (const auto& each = entry.proposal)
      std::tie(own.proposed_by, own.proposal) = std::tie(each->by, each->order->text);
    if (const auto& each = entry.earlier)
      std::tie(own.earlier_by, own.earlier) = std::tie(each->by, each->order->text);
  }
  if (mendable_) {
    for (const auto& [battle, result] : mendable_->results)
      std::tie(saved.entry(battle).mendable_by, saved.entry(battle).mendable_result) = result;
    saved.mendable_position = RawJson{mendable_->position->save()};
    saved.mendable_resolution = mendable_->resolution_number;
    saved.mendable_reveals = mendable_->reveals;
  }
  saved.retaken_resolution = retaken_resolution_;
  saved.ending = ending_;
  saved.reveals = reveals_;
  return to_json(saved);
}

Match Match::load(const Ruleset& ruleset, std::shared_ptr<const DiceBox> dice,
                  std::string_view saved) {
  auto state = from_json<SavedMatch>(saved);
  Match match(ruleset, std::move(dice), ruleset.load(state.position.text));
  match.decisions_ = state.decisions;
  match.deputy_orders_ = state.deputy_orders;
  match.resolutions_ = state.resolutions;
  match.reveals_ = state.reveals.value_or(std::ranges::max(state.decisions));
  if (state.ending) match.results_ = {};
  for (Results::Entry& entry : match.results_.entries()) {
    const SavedEntry& own = state.entry(entry.battle);
    entry.agreed = own.agreed;
    if (own.proposed_by) entry.proposal = match.recalled(*own.proposed_by, own.proposal);
    if (entry.proposal) entry.proposal->is_verdict = own.is_verdict;
    if (own.earlier_by) entry.earlier = match.recalled(*own.earlier_by, own.earlier);
  }
  if (state.mendable_position && state.mendable_resolution) {
    Mendable& mendable = match.mendable_.emplace(
        Mendable{ruleset.load(state.mendable_position->text), *state.mendable_resolution});
    mendable.reveals = state.mendable_reveals.value_or(match.reveals_ - 1);
    for (const std::string& battle : mendable.position->battles()) {
      const SavedEntry& own = state.entry(battle);
      if (own.mendable_by) mendable.results[battle] = {*own.mendable_by, own.mendable_result};
    }
  }
  match.retaken_resolution_ = state.retaken_resolution;
  match.ending_ = state.ending;
  return match;
}

std::optional<Outcome> Match::outcome() const { return ending_ ? ending_ : position_->outcome(); }

bool Match::wants(Side side) const {
  if (outcome()) return false;
  return at_table() ? results_.lack(side) : position_->asks(side);
}

std::optional<Side> Match::deputy_due() const {
  for (const Side side : both_sides) {
    if (position_->delegated(side) && lacks(side)) return side;
  }
  return std::nullopt;
}

Prompt Match::prompt(Side side) const { return prompt(side, *position_->seen_by(viewer_of(side))); }

Prompt Match::prompt(Side side, const Perspective& seen) const {
  Prompt prompt = seen.prompt();
  results_.amend(prompt, side);
  return prompt;
}

Checked<Order> Match::read(Side side, const Perspective& seen, const Prompt& offered,
                           std::string_view text, Blanks blanks) const {
  Checked<Commands> commands = read_order(text, offered, seen.glossary(), seen.counsel(), blanks);
  if (!commands) return commands.error();
  if (at_table()) return results_.check(seen, side, offered, std::move(*commands));
  Checked<Order> order = seen.check(std::move(*commands));
  if (order) order->text = write_order(order->commands, offered);
  return order;
}

Checked<Order> Match::check(Side side, std::string_view text) const {
  return check(side, *position_->seen_by(viewer_of(side)), text);
}

Checked<Order> Match::check(Side side, const Perspective& seen, std::string_view text) const {
  Checked<Order> order = check_entry(side, seen, text);
  for (const Results::Entry& entry : results_.entries()) {
    if (order && entry.proposal && entry.proposal->is_verdict &&
        order->results.contains(entry.battle))
      return Refusal{
          fmt::format("The umpire has entered the result{}. If it is wrong, tell the umpire.",
                      where(entry.battle))};
  }
  return order;
}

Checked<Order> Match::check_entry(Side side, const Perspective& seen, std::string_view text) const {
  const Prompt offered = prompt(side, seen);
  Checked<Order> typed = read(side, seen, offered, text, Blanks::mean_nothing);
  if (!typed) return typed;
  for (const auto& [battle, result] : typed->results) {
    // What was entered before there was an objection to it can still be confirmed.
    if (typed->text == confirm_verb) break;
    if (std::string objection = seen.remarks(*result).objection; !objection.empty())
      return Refusal{std::move(objection)};
  }
  if (typed->text == text) return typed;
  // Only the text is stored, so one that meant anything else would stop the game from loading.
  Checked<Order> stored = read(side, seen, offered, typed->text, Blanks::mean_nothing);
  if (stored && same_commands(stored->commands, typed->commands)) return stored;
  return Refusal{
      "The umpire cannot write this order down so that it has only one meaning. Name "
      "everything in it in full."};
}

Checked<Order> Match::recall(Side side, std::string_view text, Blanks blanks) const {
  const auto seen = position_->seen_by(viewer_of(side));
  return read(side, *seen, prompt(side, *seen), text, blanks);
}

Proposal Match::recalled(Side by, std::string_view text) const {
  return {by, recall(by, text)->results.begin()->second};
}

Remarks Match::remarks(Side side, const Order& order) const {
  return remarks(*position_->seen_by(viewer_of(side)), order);
}

Remarks Match::remarks(const Perspective& seen, const Order& order) const {
  return at_table() ? seen.remarks(*results_.together(seen, order)) : seen.remarks(order);
}

Progress Match::seal(Side side, Order order) {
  if (!wants(side)) throw std::logic_error("an order from a side that was not asked");
  if (at_table()) return enter_results(side, order);
  sealed_[side] = std::make_shared<const Order>(std::move(order));
  return lacks(enemy_of(side)) ? Progress{} : reveal();
}

Progress Match::reveal() {
  const Orders orders = std::exchange(sealed_, {});
  Event event{.kind = EventKind::orders};
  for (const Side side : both_sides) {
    if (!orders[side]) continue;
    event.orders[info(side).id] = orders[side]->text;
    if (position_->delegated(side)) event.delegated.push_back(info(side).id);
    ++(position_->delegated(side) ? deputy_orders_ : decisions_)[side];
  }
  if (event.orders.size() == both_sides.size() || !event.delegated.empty()) mendable_.reset();
  if (event.orders.size() > event.delegated.size()) ++reveals_;
  Progress progress{std::move(event), {}};
  resolve(orders, ++resolutions_, progress.report);
  // A solo game has no reveal of both sides' orders to end the time for mending.
  if (mendable_ && position_->turn() > mendable_->position->turn() + 1) mendable_.reset();
  return progress;
}

/// " at Mill Ford", if there is another battle to tell it from.
std::string Match::where(const std::string& battle) const {
  if (results_.entries().size() == 1) return "";
  return " at " + position_->seen_by(Viewer::spectator)->glossary().name(battle, battle_noun);
}

Progress Match::enter_results(Side side, const Order& order) {
  Progress progress{Event{.kind = EventKind::result, .orders = {{info(side).id, order.text}}}, {}};
  ++decisions_[side];
  const bool was_to_be_confirmed = results_.any_for(enemy_of(side));
  bool has_news = false;
  for (const Results::Entry& entry : results_.entries()) {
    if (!order.results.contains(entry.battle)) continue;
    const bool had_figures = entry.proposal && !entry.proposal->is_quick();
    const Results::Effect effect =
        results_.enter(side, entry.battle, order.results.at(entry.battle));
    if (effect == Results::Effect::nothing) continue;
    const Proposal& proposal = entry.proposal.value();
    std::string deed;
    if (effect == Results::Effect::agreed) {
      deed = fmt::format("{}{}.", proposal.is_quick() ? "agrees" : "confirms", where(entry.battle));
    } else if (proposal.is_quick()) {
      deed = fmt::format("proposes a quick battle{} instead.", where(entry.battle));
    } else {
      deed = fmt::format("{}: {}", had_figures ? "corrects it" : "enters from the table",
                         proposal.order->words);
    }
    has_news = has_news || effect != Results::Effect::agreed;
    announce(progress.report, LineKind::table,
             fmt::format("The {} side {}", info(side).name, deed));
  }
  // A confirmation that is on its way must not take in what its sender has not seen.
  if (was_to_be_confirmed && has_news) ++decisions_[enemy_of(side)];
  if (results_.all_agreed()) apply_results(progress.report);
  return progress;
}

void Match::apply_results(Report& report) {
  const int number = retaken_resolution_ ? *retaken_resolution_ : ++resolutions_;
  retaken_resolution_.reset();
  Mendable& mendable = mendable_.emplace(Mendable{position_, number, {}, reveals_++});
  for (const Results::Entry& entry : results_.entries())
    mendable.results[entry.battle] = {entry.proposal.value().by, entry.proposal->order->text};
  const auto agreed = results_.together(*position_->seen_by(Viewer::first));
  resolve({{agreed, agreed}}, number, report);
}

bool Match::has_figures_to_mend() const {
  if (!can_mend()) return false;
  if (results_.any_agreed())
    return std::ranges::any_of(results_.entries(), [](const Results::Entry& entry) {
      return entry.agreed && !entry.proposal.value().is_quick();
    });
  // Release 1.0 kept none of the texts.
  const auto& counted = mendable_.value().results;
  return counted.empty() || std::ranges::any_of(counted, [](const auto& each) {
           return !each.second.second.starts_with(quick_verb);
         });
}

bool Match::can_withdraw(const std::string& battle) const {
  return !results_.texts_pending(battle).empty();
}

Progress Match::withdraw(Side side, const std::string& battle) {
  if (!can_withdraw(battle)) throw std::logic_error("there is no result to withdraw");
  Progress progress{Event{.kind = EventKind::withdraw, .by = info(side).id, .battle = battle}, {}};
  BySide<bool> was_to_confirm{};
  for (Results::Entry& entry : results_.entries()) {
    if (!entry.is_pending_at(battle)) continue;
    const Proposal& proposal = entry.proposal.value();
    announce(progress.report, LineKind::table,
             fmt::format("The {} side {} the {}{}.", info(side).name,
                         proposal.by == side ? "withdraws" : "declines",
                         proposal.is_quick() ? "quick battle" : "result", where(entry.battle)));
    was_to_confirm[enemy_of(proposal.by)] = true;
    entry.set_aside();
  }
  // A confirmation that is on its way must not land on whatever is entered next.
  for (const Side each : both_sides) decisions_[each] += was_to_confirm[each] ? 1 : 0;
  return progress;
}

void Match::resolve(const Orders& orders, int number, Report& report) {
  if (number > most_resolutions) throw Breakdown("a game that never ends");
  std::unique_ptr<Position> next = position_->clone();
  const auto dice = dice_->dice_for(number);
  Resolution resolution(*dice, report);
  next->resolve(orders, resolution);
  settle(std::move(next), report);
}

/// Lets the game move on by itself until it asks somebody or ends.
void Match::settle(std::unique_ptr<Position> position, Report& report) {
  const auto idle = [&] {
    return !position->outcome() && !position->asks(Side::first) && !position->asks(Side::second);
  };
  for (int count = 0; idle(); ++count) {
    if (count == most_unasked_resolutions) throw Breakdown("a turn that asks nobody");
    const auto dice = dice_->dice_for(++resolutions_);
    Resolution resolution(*dice, report);
    position->resolve({}, resolution);
  }
  const auto outcome = position->outcome();
  if (outcome) announce(report, LineKind::outcome, outcome->reason);
  results_ = outcome ? Results() : Results(position->battles());
  position_ = std::move(position);
}

Progress Match::resign(Side side) {
  return end({.kind = EventKind::resign, .by = info(side).id},
             {enemy_of(side), "resignation", fmt::format("The {} side resigns.", info(side).name)});
}

Progress Match::agree_draw() {
  return end({.kind = EventKind::draw}, {std::nullopt, "agreement", "Both sides agree to a draw."});
}

Progress Match::claim(Side side) {
  return end({.kind = EventKind::claim, .by = info(side).id},
             {side, "claim",
              fmt::format("The {} side claims the game: the {} side has run out of time.",
                          info(side).name, info(enemy_of(side)).name)});
}

Progress Match::play_defaults(std::optional<Side> by, const BySide<std::string>& instead) {
  std::vector<Side> late;
  std::vector<Side> lacking;
  for (const Side side : both_sides) {
    if (waits_for(side)) late.push_back(side);
    if (lacks(side)) lacking.push_back(side);
  }
  Progress progress;
  for (const Side side : lacking)
    progress =
        seal(side, *check(side, instead[side].empty() ? prompt(side).default_ : instead[side]));
  note_defaults(progress, ruleset_->info(), late, by);
  return progress;
}

Progress Match::end(Event event, Outcome outcome) {
  if (this->outcome()) throw std::logic_error("a game cannot end twice");
  Progress progress{std::move(event), {}};
  announce(progress.report, LineKind::outcome, outcome.reason);
  ending_ = std::move(outcome);
  sealed_ = {};
  results_ = {};
  return progress;
}

Progress Match::mend(Authority authority) {
  if (!can_mend()) throw std::logic_error("there is no result to mend");
  // The steps that were being asked are used up, so that an order meant for one is stale.
  for (const Side side : both_sides) decisions_[side] += asks(side) ? 1 : 0;
  if (!results_.any_agreed()) {
    const Mendable last = std::exchange(mendable_, std::nullopt).value();
    position_ = last.position;
    reveals_ = last.reveals;
    retaken_resolution_ = last.resolution_number;
    results_ = Results(position_->battles());
    for (Results::Entry& entry : results_.entries()) {
      if (const auto found = last.results.find(entry.battle); found != last.results.end())
        entry = {entry.battle, recalled(found->second.first, found->second.second), true};
    }
  }
  int mended = 0;
  for (Results::Entry& entry : results_.entries()) {
    if (!entry.agreed) continue;
    entry.set_aside();
    ++mended;
  }
  sealed_ = {};
  const bool is_umpires = authority == Authority::umpire;
  Progress progress{Event{.kind = EventKind::mend, .by = is_umpires ? umpire_id : ""}, {}};
  announce(
      progress.report, LineKind::table,
      fmt::format("{} the last {}.", is_umpires ? "The umpire reopens" : "Both sides agree to mend",
                  mended > 1 ? "results. The campaign goes back to those battles"
                             : "result. The campaign goes back to that battle"));
  return progress;
}

Match Match::twin(Viewer viewer, Random& random) const {
  Match twin = *this;
  std::unique_ptr<Position> position = position_->clone();
  position->redraw_secrets(viewer, random);
  twin.position_ = std::move(position);
  for (const Side side : both_sides) {
    if (viewer == viewer_of(side) || !sealed_[side]) continue;
    const std::string text = twin.position_->seen_by(viewer_of(side))->random_order(random);
    twin.sealed_[side] = std::make_shared<const Order>(std::move(*twin.check(side, text)));
  }
  return twin;
}

}  // namespace sealed
