#include "games/campaign/rules/events.hpp"

#include <algorithm>

#include "games/campaign/rules/conditions.hpp"
#include "games/campaign/rules/rulings.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

/// To take any that is left, with equal chances, is to take the top one of a shuffled deck.
std::optional<std::size_t> draw_a_card(const Arbiter& arbiter) {
  const std::vector<CampaignEvent>& events = arbiter.campaign.definition->events;
  std::vector<Happening>& happenings = arbiter.campaign.happenings;
  int deck = 0;
  int drawn = 0;
  for (std::size_t each = 0; each < events.size(); ++each) {
    deck += events[each].cards;
    drawn += happenings[each].drawn;
  }
  if (deck == 0) return std::nullopt;
  if (drawn == deck) {
    for (Happening& each : happenings) each.drawn = 0;
    drawn = 0;
    arbiter.tell(Viewer::all_seeing, LineKind::detail, Weight::none, "The deck is shuffled again.");
  }
  int die = deck - drawn == 1 ? 1 : arbiter.roll("deck", deck - drawn);
  std::size_t card = 0;
  while (die > events[card].cards - happenings[card].drawn) {
    die -= events[card].cards - happenings[card].drawn;
    ++card;
  }
  ++happenings[card].drawn;
  arbiter.tell(Viewer::all_seeing, LineKind::detail, Weight::none, "The card is “{}”.",
               events[card].name);
  return card;
}

bool comes_about(const Arbiter& arbiter, const CampaignEvent& event, const Happening& so_far) {
  if (!event.repeats && so_far.times >= std::max(1, event.cards)) return false;
  const auto is_met = [&](const Condition& each) { return holds(each, arbiter.campaign); };
  return std::ranges::all_of(event.when, is_met) &&
         (event.chance == 100 || arbiter.roll("event " + event.id, 100) <= event.chance);
}

/// In the units of `most_work_in_a_turn`. A result can always be declared.
int work_of(const Judge& judge, const Ruling& ruling) {
  constexpr int for_a_new_counter = 100;
  constexpr int places_for_one = 15;
  if (changes_the_map(ruling)) return 1 + count_of(judge.setting.places) / places_for_one;
  return std::visit(
      [&]<class Kind>(const Kind& each) {
        if constexpr (std::is_same_v<Kind, ChangeStrength>)
          return judge.work_for(each.who, each.amount);
        if constexpr (requires { each.who; }) return judge.work_for(each.who);
        if constexpr (std::is_same_v<Kind, RollDice>) return each.dice.number;
        return std::is_same_v<Kind, Add>       ? for_a_new_counter
               : std::is_same_v<Kind, Declare> ? 0
                                               : 1;
      },
      ruling);
}

void happen(const Arbiter& arbiter, const CampaignEvent& event, Card& card, int& work_left) {
  if (!event.is_blank())
    arbiter.tell(event.readers, LineKind::news, Weight::news, "{}.{}{}",
                 without_full_stop(event.name), event.text.empty() ? "" : " ", event.text);
  for (const auto& [ruling, words] : event.effects) {
    if (arbiter.campaign.finish) break;
    const Judge judge(arbiter, event, card);
    const int work = work_of(judge, ruling);
    const bool is_too_much = work > work_left;
    if (!is_too_much) work_left -= work;
    if (const Objection objection = is_too_much
                                        ? "This turn’s events have done as much as they can."
                                        : make_ruling(judge, ruling))
      arbiter.tell(Viewer::all_seeing, LineKind::ruling, Weight::routine, "“{}” is passed over. {}",
                   words, *objection);
  }
  if (arbiter.campaign.finish) arbiter.campaign.finish->event = event.id;
}

}  // namespace

void try_events(const Arbiter& arbiter) {
  Campaign& campaign = arbiter.campaign;
  const std::vector<CampaignEvent>& events = campaign.definition->events;
  campaign.cards.clear();
  const auto card = draw_a_card(arbiter);
  int work_left = most_work_in_a_turn;
  for (std::size_t number = 0; number < events.size() && !campaign.finish; ++number) {
    Happening& so_far = campaign.happenings[number];
    if (events[number].cards > 0 && card != number) continue;
    if (!comes_about(arbiter, events[number], so_far)) continue;
    ++so_far.times;
    so_far.last_turn = campaign.turn;
    happen(arbiter, events[number], campaign.cards.emplace_back(Card{static_cast<int>(number)}),
           work_left);
  }
}

}  // namespace sealed::campaign
