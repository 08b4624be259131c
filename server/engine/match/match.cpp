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

struct SavedMatch : SavedBargaining {
  RawJson position;
  ByHeadquarters<int> decisions{};
  ByHeadquarters<int> deputy_orders{};
  int resolutions = 0;
  std::optional<Outcome> ending;
  /// Release 1.0 did not count them.
  std::optional<int> reveals;
  std::optional<int> diced_rulings;
};
BOOST_DESCRIBE_STRUCT(SavedMatch, (SavedBargaining),
                      (position, decisions, deputy_orders, resolutions, ending, reveals,
                       diced_rulings))

}  // namespace

void note_defaults(Progress& reveal, const RulesetInfo& info, const std::vector<Headquarters>& late,
                   std::optional<Side> by) {
  Event& event = reveal.event.value();
  for (const Headquarters hq : late) event.defaulted.push_back(info.key_of(hq));
  Report preface;
  for (const Side side : both_sides) {
    if (std::ranges::none_of(late, [&](Headquarters hq) { return side_of(hq) == side; })) continue;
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
  if (position_) table_.lay(*position_);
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
  table_.save(saved);
  saved.ending = ending_;
  saved.reveals = reveals_;
  saved.diced_rulings = diced_rulings_;
  return to_json(saved);
}

Match Match::load(const Ruleset& ruleset, std::shared_ptr<const DiceBox> dice,
                  std::string_view saved) {
  auto state = from_json<SavedMatch>(saved);
  Match match(ruleset, std::move(dice), ruleset.load(state.position.text));
  match.decisions_ = state.decisions;
  match.deputy_orders_ = state.deputy_orders;
  match.resolutions_ = state.resolutions;
  match.reveals_ = state.reveals.value_or(std::ranges::max(state.decisions.stored()));
  match.diced_rulings_ = state.diced_rulings.value_or(0);
  if (state.ending) match.table_.clear();
  match.table_.load(state, ruleset, match.reveals_, match.recaller());
  match.ending_ = state.ending;
  return match;
}

std::optional<Outcome> Match::outcome() const { return ending_ ? ending_ : position_->outcome(); }

bool Match::wants(Headquarters hq) const {
  if (outcome()) return false;
  return at_table() ? rank_of(hq) == 0 && results().lack(side_of(hq)) : position_->asks(hq);
}

bool Match::waits_for_any_of(Side side) const {
  return std::ranges::any_of(headquarters(),
                             [&](Headquarters hq) { return side_of(hq) == side && waits_for(hq); });
}

std::optional<Headquarters> Match::first_lacking() const {
  for (const Headquarters hq : headquarters()) {
    if (lacks(hq)) return hq;
  }
  return std::nullopt;
}

std::optional<Headquarters> Match::deputy_due() const {
  for (const Headquarters hq : headquarters()) {
    if (position_->delegated(side_of(hq)) && lacks(hq)) return hq;
  }
  return std::nullopt;
}

Prompt Match::prompt(Headquarters hq) const {
  return prompt(hq, *position_->seen_by(viewer_of(hq)));
}

Prompt Match::prompt(Headquarters hq, const Perspective& seen) const {
  Prompt prompt = seen.prompt();
  results().amend(prompt, side_of(hq));
  return prompt;
}

Checked<Order> Match::read(Headquarters hq, const Perspective& seen, const Prompt& offered,
                           std::string_view text, Wording wording) const {
  Checked<Commands> commands = read_order(text, offered, seen.glossary(), seen.counsel(), wording);
  if (!commands) return commands.error();
  if (at_table()) return results().check(seen, side_of(hq), offered, std::move(*commands));
  Checked<Order> order = seen.check(std::move(*commands));
  if (order) order->text = write_order(order->commands, offered);
  return order;
}

Checked<Order> Match::check(Headquarters hq, std::string_view text) const {
  return check(hq, *position_->seen_by(viewer_of(hq)), text);
}

Checked<Order> Match::check(Headquarters hq, const Perspective& seen, std::string_view text) const {
  Checked<Order> order = check_entry(hq, seen, text);
  for (const Results::Entry& entry : results().entries()) {
    if (order && entry.proposal && entry.proposal->is_verdict &&
        order->results.contains(entry.battle))
      return Refusal{
          fmt::format("The umpire has entered the result{}. If it is wrong, tell the umpire.",
                      table_.where(entry.battle, *position_))};
  }
  return order;
}

Checked<Order> Match::check_entry(Headquarters hq, const Perspective& seen,
                                  std::string_view text) const {
  const Prompt offered = prompt(hq, seen);
  Checked<Order> typed = read(hq, seen, offered, text, Wording::typed);
  if (!typed) return typed;
  for (const auto& [battle, result] : typed->results) {
    // What was entered before there was an objection to it can still be confirmed.
    if (typed->text == confirm_verb) break;
    if (std::string objection = seen.remarks(*result).objection; !objection.empty())
      return Refusal{std::move(objection)};
  }
  if (typed->text == text) return typed;
  // Only the text is stored, so one that meant anything else would stop the game from loading.
  Checked<Order> stored = read(hq, seen, offered, typed->text, Wording::typed);
  if (stored && same_commands(stored->commands, typed->commands)) return stored;
  return Refusal{
      "The umpire cannot write this order down so that it has only one meaning. Name "
      "everything in it in full."};
}

Checked<Order> Match::recall(Headquarters hq, std::string_view text) const {
  const auto seen = position_->seen_by(viewer_of(hq));
  return read(hq, *seen, prompt(hq, *seen), text, Wording::stored);
}

/// Each side's view and prompt do for all its results, of which there may be hundreds.
Bargaining::Recall Match::recaller() const {
  using Asked = std::pair<std::shared_ptr<const Perspective>, Prompt>;
  return [this, asked = BySide<Asked>{}](Side by, std::string_view text) mutable {
    auto& [seen, offered] = asked[by];
    if (!seen) {
      seen = position_->seen_by(viewer_of(chief_of(by)));
      offered = prompt(chief_of(by), *seen);
    }
    return Proposal{
        by, read(chief_of(by), *seen, offered, text, Wording::stored)->results.begin()->second};
  };
}

Remarks Match::remarks(Headquarters hq, const Order& order) const {
  return remarks(*position_->seen_by(viewer_of(hq)), order);
}

Remarks Match::remarks(const Perspective& seen, const Order& order) const {
  return at_table() ? seen.remarks(*results().together(seen, order)) : seen.remarks(order);
}

Progress Match::seal(Headquarters hq, Order order) {
  if (!wants(hq)) throw std::logic_error("an order from a headquarters that was not asked");
  if (at_table()) return enter_results(side_of(hq), order);
  sealed_[hq] = std::make_shared<const Order>(std::move(order));
  return first_lacking() ? Progress{} : reveal();
}

Progress Match::reveal() {
  const Orders orders = std::exchange(sealed_, {});
  Event event{.kind = EventKind::orders};
  BySide<bool> gave{};
  for (const Headquarters hq : headquarters()) {
    if (!orders[hq]) continue;
    const std::string key = ruleset_->info().key_of(hq);
    const bool is_deputys = position_->delegated(side_of(hq));
    gave[side_of(hq)] = true;
    event.orders[key] = orders[hq]->text;
    if (is_deputys) event.delegated.push_back(key);
    ++(is_deputys ? deputy_orders_ : decisions_)[hq];
  }
  if ((gave[Side::first] && gave[Side::second]) || !event.delegated.empty())
    table_.forget_counted();
  if (event.orders.size() > event.delegated.size()) ++reveals_;
  Progress progress{std::move(event), {}};
  resolve(orders, ++resolutions_, progress.report);
  // A solo game has no reveal of both sides' orders to end the time for mending.
  if (const auto& last = table_.last_counted();
      last && position_->turn() > last->position->turn() + 1)
    table_.forget_counted();
  return progress;
}

Progress Match::enter_results(Side side, const Order& order) {
  Progress progress{Event{.kind = EventKind::result, .orders = {{info(side).id, order.text}}}, {}};
  ++decisions_[chief_of(side)];
  const bool was_to_be_confirmed = results().any_for(enemy_of(side));
  const bool has_news = table_.enter(side, order, crier(progress.report));
  // A confirmation that is on its way must not take in what its sender has not seen.
  if (was_to_be_confirmed && has_news) ++decisions_[chief_of(enemy_of(side))];
  if (results().all_agreed()) apply_results(progress.report);
  return progress;
}

void Match::apply_results(Report& report) {
  const int number = table_.count(position_, resolutions_, reveals_++);
  const auto agreed = results().together(*position_->seen_by(Viewer::first));
  resolve(Orders::from_stored({agreed, agreed}), number, report);
}

bool Match::can_withdraw(const std::string& battle) const {
  return !results().texts_pending(battle).empty();
}

Progress Match::withdraw(Side side, const std::string& battle) {
  if (!can_withdraw(battle)) throw std::logic_error("there is no result to withdraw");
  Progress progress{Event{.kind = EventKind::withdraw, .by = info(side).id, .battle = battle}, {}};
  const BySide<bool> was_to_confirm = table_.withdraw(side, battle, crier(progress.report));
  // A confirmation that is on its way must not land on whatever is entered next.
  for (const Side each : both_sides) decisions_[chief_of(each)] += was_to_confirm[each] ? 1 : 0;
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
    return !position->outcome() && std::ranges::none_of(headquarters(), [&](Headquarters hq) {
      return position->asks(hq);
    });
  };
  for (int count = 0; idle(); ++count) {
    if (count == most_unasked_resolutions) throw Breakdown("a turn that asks nobody");
    const auto dice = dice_->dice_for(++resolutions_);
    Resolution resolution(*dice, report);
    position->resolve({}, resolution);
  }
  const auto outcome = position->outcome();
  if (outcome) announce(report, LineKind::outcome, outcome->reason);
  table_.lay(*position);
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

Progress Match::play_defaults(std::optional<Side> by, const ByHeadquarters<std::string>& instead) {
  std::vector<Headquarters> late;
  std::vector<Headquarters> lacking;
  for (const Headquarters hq : headquarters()) {
    if (waits_for(hq)) late.push_back(hq);
    if (lacks(hq)) lacking.push_back(hq);
  }
  Progress progress;
  for (const Headquarters hq : lacking)
    progress = seal(hq, *check(hq, instead[hq].empty() ? prompt(hq).default_ : instead[hq]));
  note_defaults(progress, ruleset_->info(), late, by);
  return progress;
}

Progress Match::end(Event event, Outcome outcome) {
  if (this->outcome()) throw std::logic_error("a game cannot end twice");
  Progress progress{std::move(event), {}};
  announce(progress.report, LineKind::outcome, outcome.reason);
  ending_ = std::move(outcome);
  sealed_ = {};
  table_.clear();
  return progress;
}

Progress Match::mend(Authority authority) {
  if (!can_mend()) throw std::logic_error("there is no result to mend");
  // The steps that were being asked are used up, so that an order meant for one is stale.
  for (const Headquarters hq : headquarters()) decisions_[hq] += asks(hq) ? 1 : 0;
  if (!results().any_agreed()) {
    position_ = table_.last_counted().value().position;
    reveals_ = table_.last_counted()->reveals;
    table_.lay(*position_);
    table_.bring_back_counted(recaller());
  }
  const int mended = table_.reopen();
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
  for (const Headquarters hq : headquarters()) {
    if (viewer == viewer_of(hq) || !sealed_[hq]) continue;
    const std::string text = twin.position_->seen_by(viewer_of(hq))->random_order(random);
    Checked<Order> order = twin.check(hq, text);
    if (!order) throw std::logic_error(refusal_message(order.error(), text));
    twin.sealed_[hq] = std::make_shared<const Order>(std::move(*order));
  }
  return twin;
}

}  // namespace sealed
