#include "engine/match/results.hpp"

#include <algorithm>
#include <iterator>

#include "engine/orders/forms.hpp"
#include "engine/orders/order_text.hpp"

namespace sealed {
namespace {

constexpr const char* battle_field = "battle";

void append(std::string& text, char separator, const std::string& more) {
  if (!text.empty()) text += separator;
  text += more;
}

bool confirms(const Command& command) { return command.verb == confirm_verb; }

}  // namespace

Verb confirm_entry() {
  return {std::string(confirm_verb),
          "Agree to the result that your opponent entered.",
          "confirm",
          {"confirmed", "agree", "agreed"}};
}

void Results::Entry::set_aside() {
  if (proposal && !proposal->is_quick()) earlier = proposal;
  proposal.reset();
  agreed = false;
}

Results::Results(const std::vector<std::string>& battles) {
  for (const std::string& battle : battles) entries_.push_back({battle});
}

const Results::Entry* Results::find(const std::string& battle) const {
  const auto found = std::ranges::find(entries_, battle, &Entry::battle);
  return found == entries_.end() ? nullptr : &*found;
}

bool Results::any_pending() const { return std::ranges::any_of(entries_, &Entry::is_pending); }
bool Results::any_agreed() const { return std::ranges::any_of(entries_, &Entry::agreed); }
bool Results::all_agreed() const { return std::ranges::all_of(entries_, &Entry::agreed); }

bool Results::any_for(Side side) const {
  return std::ranges::any_of(entries_, [&](const Entry& entry) { return entry.is_for(side); });
}

bool Results::lack(Side side) const {
  return std::ranges::any_of(entries_, [&](const Entry& entry) { return entry.lacks(side); });
}

void Results::amend(Prompt& prompt, Side side) const {
  std::vector<std::string> battles;
  for (const Entry& entry : entries_) {
    if (entry.is_for(side)) battles.push_back(entry.battle);
  }
  if (battles.empty()) return;
  prompt.title = battles.size() == 1 ? "Confirm the result of the battle, or correct it"
                                     : "Confirm the results of the battles, or correct them";
  prompt.default_ = confirm_verb;
  Choice confirm{.verb = std::string(confirm_verb)};
  if (!battles.front().empty()) {
    confirm.fields = fields_of(optional(one_of(battle_field, "at", battle_noun, battles)));
    confirm.repeats = true;
  }
  prompt.choices.insert(prompt.choices.begin(), std::move(confirm));
}

/// Among several battles, a bare `confirm` is for all that the side can confirm, and a bare `quick
/// battle` for all the rest that it has not answered.
std::map<std::string, Commands> Results::by_battle(const Perspective& seen, Side side,
                                                   Commands commands) const {
  std::map<std::string, Commands> parts;
  Commands bare;
  for (Command& command : commands) {
    std::string battle = command.has(battle_field) ? command.id(battle_field) : "";
    if (!confirms(command)) battle = seen.battle_of(command);
    (find(battle) != nullptr ? parts[battle] : bare).push_back(std::move(command));
  }
  std::ranges::stable_partition(bare, confirms);
  for (Command& command : bare) {
    for (const Entry& entry : entries_) {
      if (!(confirms(command) ? entry.is_for(side) : entry.lacks(side))) continue;
      if (entries_.size() > 1) command.arguments[battle_field] = naming(entry.battle);
      parts.try_emplace(entry.battle, Commands{command});
    }
  }
  return parts;
}

Checked<Order> Results::check(const Perspective& seen, Side side, const Prompt& prompt,
                              Commands commands) const {
  std::map<std::string, Commands> parts = by_battle(seen, side, std::move(commands));
  Order whole;
  for (const Entry& entry : entries_) {
    if (!parts.contains(entry.battle)) continue;
    const Commands& part = parts.at(entry.battle);
    const std::string text = write_order(part, prompt);
    std::shared_ptr<const Order>& result = whole.results[entry.battle];
    if (std::ranges::none_of(part, confirms)) {
      Checked<Order> order = seen.check(part);
      if (!order) return order.error();
      order->text = text;
      result = std::make_shared<const Order>(std::move(*order));
    } else if (part.size() == 1) {
      result = entry.proposal.value().order;
    } else {
      return Refusal{"Either confirm a battle's result, or give another. This does both.",
                     part.back().line};
    }
    append(whole.text, '\n', text);
    append(whole.words, ' ', result->words);
    std::ranges::copy(part, std::back_inserter(whole.commands));
  }
  if (whole.results.size() == 1) whole.meaning = whole.results.begin()->second->meaning;
  return whole;
}

// Two results with the same summary agree, which also settles the race when both players enter it
// together.
Results::Effect Results::effect_of(Side side, const std::string& battle,
                                   const Order& result) const {
  const Entry& entry = *find(battle);
  if (!entry.proposal) return Effect::entered;
  if (entry.proposal->order->words != result.words) return Effect::corrected;
  return entry.is_for(side) ? Effect::agreed : Effect::nothing;
}

Results::Effect Results::enter(Side side, const std::string& battle,
                               std::shared_ptr<const Order> result) {
  const Effect effect = effect_of(side, battle, *result);
  Entry& entry = *std::ranges::find(entries_, battle, &Entry::battle);
  if (effect == Effect::agreed) entry.agreed = true;
  if (effect == Effect::entered || effect == Effect::corrected) {
    entry.set_aside();
    entry.proposal = {side, std::move(result)};
  }
  return effect;
}

std::string Results::texts_answered_by(const Order& order) const {
  std::string texts;
  for (const Entry& entry : entries_) {
    if (entry.proposal && order.results.contains(entry.battle))
      append(texts, '\n', entry.proposal->order->text);
  }
  return texts;
}

std::string Results::texts_pending(const std::string& battle) const {
  std::string texts;
  for (const Entry& entry : entries_) {
    if (entry.is_pending_at(battle)) append(texts, '\n', entry.proposal.value().order->text);
  }
  return texts;
}

std::shared_ptr<const Order> Results::together(const Perspective& seen, const Order& order) const {
  std::vector<std::shared_ptr<const Order>> each;
  for (const Entry& entry : entries_) {
    if (order.results.contains(entry.battle)) {
      each.push_back(order.results.at(entry.battle));
    } else if (entry.proposal) {
      each.push_back(entry.proposal->order);
    }
  }
  if (each.size() == 1) return each.front();
  Commands commands;
  for (const auto& result : each) std::ranges::copy(result->commands, std::back_inserter(commands));
  return std::make_shared<const Order>(std::move(*seen.check(std::move(commands))));
}

}  // namespace sealed
