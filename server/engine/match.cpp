#include "engine/match.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"

namespace sealed {
namespace {

/// Rules that ask nobody anything for this long are looping.
constexpr int most_unasked_resolutions = 1000;
/// So are those that go on for this long, which with only the computer asked would fill the disk.
constexpr int most_resolutions = 20'000;

struct SavedMatch {
  static constexpr bool sparse = true;
  RawJson position;
  BySide<int> decisions{};
  BySide<int> deputy_orders{};
  int resolutions = 0;
  std::optional<Side> proposed_by;
  std::string proposal;
  std::optional<Side> earlier_by;
  std::string earlier;
  std::optional<RawJson> mendable_position;
  std::optional<int> mendable_resolution;
  std::optional<Side> mendable_by;
  std::string mendable_result;
  std::optional<int> retaken_resolution;
  std::optional<Outcome> ending;
};
BOOST_DESCRIBE_STRUCT(SavedMatch, (),
                      (position, decisions, deputy_orders, resolutions, proposed_by, proposal,
                       earlier_by, earlier, mendable_position, mendable_resolution, mendable_by,
                       mendable_result, retaken_resolution, ending))

void announce(Report& report, LineKind kind, std::string text) {
  report.lines.push_back({Audience::everyone(), kind, std::move(text)});
}

}  // namespace

Verb confirm_entry() {
  return {std::string(confirm_verb),
          "Agree to the result that your opponent entered.",
          "confirm",
          {"confirmed", "agree", "agreed"}};
}

void note_defaults(Progress& reveal, const RulesetInfo& info, const std::vector<Side>& late,
                   std::optional<Side> by) {
  Event& event = reveal.event.value();
  Report preface;
  for (const Side side : late) {
    event.defaulted.push_back(info.sides[side].id);
    announce(preface, LineKind::table,
             fmt::format("The {} side has missed its deadline, and its default order is played.",
                         info.sides[side].name));
  }
  if (by) event.by = info.sides[*by].id;
  reveal.report.lines.insert(reveal.report.lines.begin(), preface.lines.begin(),
                             preface.lines.end());
}

Match::Match(const Ruleset& ruleset, std::shared_ptr<const DiceBox> dice,
             std::shared_ptr<const Position> position)
    : ruleset_(ruleset.shared_from_this()),
      dice_(std::move(dice)),
      position_(std::move(position)) {}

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
  if (proposal_) {
    saved.proposed_by = proposal_->by;
    saved.proposal = proposal_->order->text;
  }
  if (earlier_) {
    saved.earlier_by = earlier_->by;
    saved.earlier = earlier_->order->text;
  }
  if (mendable_) {
    saved.mendable_by = mendable_->by;
    saved.mendable_result = mendable_->result;
    saved.mendable_position = RawJson{mendable_->position->save()};
    saved.mendable_resolution = mendable_->resolution_number;
  }
  saved.retaken_resolution = retaken_resolution_;
  saved.ending = ending_;
  return to_json(saved);
}

Match Match::load(const Ruleset& ruleset, std::shared_ptr<const DiceBox> dice,
                  std::string_view saved) {
  const auto state = from_json<SavedMatch>(saved);
  Match match(ruleset, std::move(dice), ruleset.load(state.position.text));
  match.decisions_ = state.decisions;
  match.deputy_orders_ = state.deputy_orders;
  match.resolutions_ = state.resolutions;
  if (state.earlier_by) match.earlier_ = match.recalled(*state.earlier_by, state.earlier);
  if (state.proposed_by) match.proposal_ = match.recalled(*state.proposed_by, state.proposal);
  if (state.mendable_position && state.mendable_resolution) {
    match.mendable_ = {ruleset.load(state.mendable_position->text), *state.mendable_resolution,
                       state.mendable_by, state.mendable_result};
  }
  match.retaken_resolution_ = state.retaken_resolution;
  match.ending_ = state.ending;
  return match;
}

std::optional<Outcome> Match::outcome() const { return ending_ ? ending_ : position_->outcome(); }

bool Match::wants(Side side) const {
  if (outcome()) return false;
  return proposal_ ? proposal_->by != side : position_->asks(side);
}

std::optional<Side> Match::deputy_due() const {
  for (const Side side : both_sides) {
    if (position_->delegated(side) && lacks(side)) return side;
  }
  return std::nullopt;
}

Prompt Match::prompt(Side side) const { return prompt(*position_->seen_by(viewer_of(side))); }

Prompt Match::prompt(const Perspective& seen) const {
  Prompt prompt = seen.prompt();
  if (proposal_) {
    prompt.title = "Confirm the result of the battle, or correct it";
    prompt.choices.insert(prompt.choices.begin(), Choice{.verb = std::string(confirm_verb)});
    prompt.default_ = confirm_verb;
  }
  return prompt;
}

Checked<Order> Match::read(const Perspective& seen, const Prompt& offered, std::string_view text,
                           Blanks blanks) const {
  const auto explain = [&](const Command& command) { return seen.explain(command); };
  Checked<Commands> commands = read_order(text, offered, ruleset_->glossary(), explain, blanks);
  if (!commands) return commands.error();
  // It does not repeat, so an order that has it has nothing else.
  if (proposal_ && commands->front().verb == confirm_verb)
    return Order{std::string(confirm_verb), proposal_->order->words, std::move(*commands)};
  Checked<Order> order = seen.check(std::move(*commands));
  if (order) order->text = write_order(order->commands, offered);
  return order;
}

Checked<Order> Match::check(Side side, std::string_view text) const {
  const auto seen = position_->seen_by(viewer_of(side));
  const Prompt offered = prompt(*seen);
  Checked<Order> typed = read(*seen, offered, text, Blanks::mean_nothing);
  if (typed && typed->meaning.has_value() && at_table()) {
    if (std::string objection = seen->remarks(*typed).objection; !objection.empty())
      return Refusal{std::move(objection)};
  }
  if (!typed || typed->text == text) return typed;
  // Only the text is stored, so one that meant anything else would stop the game from loading.
  Checked<Order> stored = read(*seen, offered, typed->text, Blanks::mean_nothing);
  if (stored && same_commands(stored->commands, typed->commands)) return stored;
  return Refusal{
      "The umpire cannot write this order down so that it has only one meaning. Name "
      "everything in it in full."};
}

Checked<Order> Match::recall(Side side, std::string_view text, Blanks blanks) const {
  const auto seen = position_->seen_by(viewer_of(side));
  return read(*seen, prompt(*seen), text, blanks);
}

Match::Proposal Match::recalled(Side by, std::string_view text) const {
  return {by, std::make_shared<const Order>(std::move(*recall(by, text)))};
}

Remarks Match::remarks(Side side, const Order& order) const {
  const bool confirms = proposal_ && order.text == confirm_verb;
  return position_->seen_by(viewer_of(side))->remarks(confirms ? *proposal_->order : order);
}

Progress Match::seal(Side side, Order order) {
  if (!wants(side)) throw std::logic_error("an order from a side that was not asked");
  auto held = std::make_shared<const Order>(std::move(order));
  if (at_table()) return enter_result(side, std::move(held));
  sealed_[side] = std::move(held);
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
  Progress progress{std::move(event), {}};
  resolve(orders, ++resolutions_, progress.report);
  // A solo game has no reveal of both sides' orders to end the time for mending.
  if (mendable_ && position_->turn() > mendable_->position->turn() + 1) mendable_.reset();
  return progress;
}

// A result is no secret, so it is not sealed: the other side is shown it at once. Two results
// with the same summary agree, which also settles the race when both players enter it together.
Progress Match::enter_result(Side side, std::shared_ptr<const Order> order) {
  Progress progress{Event{.kind = EventKind::result, .orders = {{info(side).id, order->text}}}, {}};
  ++decisions_[side];
  if (!proposal_ || proposal_->order->words != order->words) {
    const char* how = proposal_ && !proposal_->is_quick() ? "corrects it" : "enters from the table";
    set_proposal_aside();
    proposal_ = {side, std::move(order)};
    announce(
        progress.report, LineKind::table,
        proposal_->is_quick()
            ? fmt::format("The {} side proposes a quick battle instead.", info(side).name)
            : fmt::format("The {} side {}: {}", info(side).name, how, proposal_->order->words));
    return progress;
  }
  announce(progress.report, LineKind::table,
           fmt::format("The {} side {}.", info(side).name,
                       proposal_->is_quick() ? "agrees" : "confirms"));
  const auto [by, agreed] = std::exchange(proposal_, std::nullopt).value();
  earlier_.reset();
  const int number = retaken_resolution_ ? *retaken_resolution_ : ++resolutions_;
  retaken_resolution_.reset();
  mendable_ = {position_, number, by, agreed->text};
  resolve({{agreed, agreed}}, number, progress.report);
  return progress;
}

void Match::set_proposal_aside() {
  if (proposal_ && !proposal_->is_quick()) earlier_ = proposal_;
  proposal_.reset();
}

Progress Match::withdraw(Side side) {
  const Proposal& proposal = proposal_.value();
  Progress progress{Event{.kind = EventKind::withdraw, .by = info(side).id}, {}};
  announce(progress.report, LineKind::table,
           fmt::format("The {} side {} the {}.", info(side).name,
                       proposal.by == side ? "withdraws" : "declines",
                       proposal.is_quick() ? "quick battle" : "result"));
  // A confirmation that is on its way must not land on whatever is entered next.
  ++decisions_[enemy_of(proposal.by)];
  set_proposal_aside();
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
  if (const auto outcome = position->outcome())
    announce(report, LineKind::outcome, outcome->reason);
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

Progress Match::play_defaults(std::optional<Side> by) {
  std::vector<Side> late;
  std::vector<Side> lacking;
  for (const Side side : both_sides) {
    if (waits_for(side)) late.push_back(side);
    if (lacks(side)) lacking.push_back(side);
  }
  Progress progress;
  for (const Side side : lacking) progress = seal(side, *check(side, prompt(side).default_));
  note_defaults(progress, ruleset_->info(), late, by);
  return progress;
}

Progress Match::end(Event event, Outcome outcome) {
  if (this->outcome()) throw std::logic_error("a game cannot end twice");
  Progress progress{std::move(event), {}};
  announce(progress.report, LineKind::outcome, outcome.reason);
  ending_ = std::move(outcome);
  sealed_ = {};
  proposal_.reset();
  return progress;
}

Progress Match::mend() {
  if (!mendable_ || outcome()) throw std::logic_error("there is no result to mend");
  // The steps that were being asked are used up, so that an order meant for one is stale.
  for (const Side side : both_sides) decisions_[side] += asks(side) ? 1 : 0;
  position_ = mendable_->position;
  retaken_resolution_ = mendable_->resolution_number;
  earlier_.reset();
  proposal_.reset();
  if (mendable_->by) proposal_ = recalled(*mendable_->by, mendable_->result);
  set_proposal_aside();
  mendable_.reset();
  sealed_ = {};
  Progress progress{Event{.kind = EventKind::mend}, {}};
  announce(progress.report, LineKind::table,
           "Both sides agree to mend the last result. The campaign goes back to that battle.");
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
