#include "games/campaign/rules/judge.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

#include "games/campaign/orders.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {

std::vector<Counter> counters_called(const Army& army, const std::string& id, bool offshoots) {
  std::vector<Counter> counters = army.counters.list_of_numbers();
  std::erase_if(counters, [&](Counter counter) {
    const CounterInfo& info = army[counter];
    return info.has_joined_another || (id != everybody && id != info.id && id != info.group &&
                                       (!offshoots || id != info.origin));
  });
  return counters;
}

std::vector<int> Judge::throw_dice(int count, int sides) const {
  std::vector<int> dice(static_cast<std::size_t>(count));
  for (int& die : dice) die = roll(event_ != nullptr ? "event " + event_->id : "ruling", sides);
  return dice;
}

Judge::Figure Judge::figure(const Amount& amount) const {
  if (!amount.sides) return {amount.number, std::to_string(amount.number)};
  const std::vector<int> dice = throw_dice(amount.number, *amount.sides);
  const int total = std::reduce(dice.begin(), dice.end());
  if (is_a_rehearsal()) return {total, fmt::format("{}d{}", amount.number, *amount.sides)};
  tell(Viewer::all_seeing, LineKind::detail, Weight::none, "The dice: {}.", dice_in_words(dice));
  return {total, std::to_string(total)};
}

Named Judge::counters(const Who& who) const {
  Named named;
  for (const auto& [side, id] : who) {
    std::vector<Counter> some = counters_called(army(side), id, is_for_an_event());
    const auto is_gone = [&force = force(side)](Counter each) { return !force[each].is_in_play(); };
    if (!std::ranges::all_of(some, is_gone)) std::erase_if(some, is_gone);
    std::ranges::copy(some, std::back_inserter(named[side]));
  }
  for (std::vector<Counter>& some : named) {
    std::ranges::sort(some);
    some.erase(std::ranges::unique(some).begin(), some.end());
  }
  return named;
}

Result<Named, std::string> Judge::present(const Who& who) const {
  Named named = counters(who);
  for (const Side side : both_sides) {
    const auto is_gone = [&](Counter each) { return !force(side)[each].is_in_play(); };
    if (is_for_an_event()) std::erase_if(named[side], is_gone);
    const auto gone = std::ranges::find_if(named[side], is_gone);
    if (gone == named[side].end()) continue;
    return fmt::format(
        fmt::runtime(force(side)[*gone].in_pool
                         ? "{} has not been raised. Use “put” to bring it on for nothing."
                         : "{} is no longer in the campaign. Use “put” to bring it back."),
        army(side)[*gone].name);
  }
  if (named[Side::first].empty() && named[Side::second].empty())
    return std::string("Nobody that it names is in the campaign.");
  if (Objection objection = check_clear(named)) return std::move(*objection);
  return named;
}

int Judge::work_for(const Who& who, const Amount& each) const {
  const Named named = counters(who);
  const int dice = each.sides ? std::min(each.number, most_work_in_a_turn) : 0;
  return (count_of(named[Side::first]) + count_of(named[Side::second])) * (1 + dice);
}

std::string Judge::names(Side side, const std::vector<Counter>& counters) const {
  return counters_in_words(army(side), counters);
}

Objection Judge::check_quiet(Place place) const {
  if (std::ranges::count(campaign.contacts, place, &Contact::place) == 0) return std::nullopt;
  return fmt::format("The {} at {} must be settled first. To undo it, rewind.",
                     campaign.stage == Stage::table ? "battle" : "contact", name(place));
}

Objection Judge::check_clear(const Named& named) const {
  for (const Side side : both_sides) {
    for (const Counter counter : named[side]) {
      const auto place = force(side)[counter].place;
      if (Objection objection = place ? check_quiet(*place) : std::nullopt) return objection;
      for (const Battle& battle : campaign.battles) {
        if (battle.supporter(side, counter) != nullptr) return check_quiet(battle.place);
      }
    }
  }
  return std::nullopt;
}

void Judge::proclaim(Audience audience, const std::string& deed, Weight weight) const {
  const std::string line = fmt::format("The umpire {}.", deed);
  tell(audience, LineKind::ruling, weight, "{}", line);
  if (card_ != nullptr) card_->effects.push_back({audience, line});
}

void Judge::end_marches(Side side, std::vector<Counter> counters) const {
  std::erase_if(counters, [&](Counter each) { return !force(side).is_marching(each); });
  force(side).halt(counters);
  std::ranges::copy(halt_the_leaderless(setting, army(side), force(side)),
                    std::back_inserter(counters));
  std::ranges::sort(counters);
  if (!counters.empty()) proclaim(side, "thereby ends the march of " + names(side, counters));
}

}  // namespace sealed::campaign
