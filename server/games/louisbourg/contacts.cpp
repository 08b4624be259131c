#include "games/louisbourg/contacts.hpp"

#include <algorithm>

#include "games/louisbourg/battle.hpp"
#include "games/louisbourg/dispatches.hpp"

namespace sealed::louisbourg {
namespace {

bool contested(const Campaign& campaign, Place place) {
  return !campaign.stack(besieger, place).empty() && !campaign.stack(garrison, place).empty();
}

bool any_at(const Campaign& campaign, Stage stage) {
  return std::ranges::find(campaign.contacts, stage, &Contact::stage) != campaign.contacts.end();
}

/// The counters that `side` has in a contact, and where they lie.
std::pair<Counters, Place> force_in(const Campaign& campaign, const Contact& contact, Side side) {
  if (contact.crossed) return {campaign.marching[side], contact.came_from[side].value()};
  return {campaign.stack(side, contact.place), contact.place};
}

void shift(Campaign& campaign, Side side, const Move& move) {
  campaign.shift(move.counters, move.from, move.to);
  note_shift(campaign, side, move);
}

/// An enemy regiment bars a place, unless it has been beaten there and is about to leave.
bool bars(const Campaign& campaign, Side enemy, Place place) {
  const auto leaving = [&](const Contact& contact) {
    return contact.place == place && contact.yielding == enemy && contact.stage != Stage::facing;
  };
  return !campaign.regiments(enemy, place).empty() &&
         std::ranges::none_of(campaign.contacts, leaving);
}

/// Works out where a stack may retreat. A barred place is announced, since whether its side is
/// asked, and what, would give that much away in any case.
void find_refuges(Campaign& campaign, Contact& contact, Side side, Resolution& resolution) {
  const Side enemy = enemy_of(side);
  Places friendly = campaign.scenario->ways[side][contact.place] & campaign.ground(side);
  if (const auto enemy_start = contact.came_from[enemy]) friendly -= *enemy_start;
  const auto start = contact.came_from[side];
  if (start && friendly.contains(*start) && !bars(campaign, enemy, *start)) friendly = *start;
  const Places barred = friendly.where([&](Place place) { return bars(campaign, enemy, place); });
  tell_barred(campaign, resolution, side, barred);
  contact.refuges[side] = friendly - barred;
}

Contact contact_at(Campaign& campaign, Place place, BySide<std::optional<Place>> came_from,
                   BySide<bool> choosing, Resolution& resolution) {
  Contact contact{.place = place, .came_from = came_from, .choosing = choosing};
  show_surroundings(campaign, place);
  for (const Side side : both_sides) {
    if (choosing[side]) find_refuges(campaign, contact, side, resolution);
  }
  return contact;
}

/// A stack has come out of one contact into another, where only its enemy has a choice.
Contact run_into(Campaign& campaign, Side side, const Move& move, Resolution& resolution) {
  BySide<std::optional<Place>> came_from{};
  BySide<bool> choosing{};
  came_from[side] = move.from;
  choosing[enemy_of(side)] = true;
  return contact_at(campaign, move.to, came_from, choosing, resolution);
}

/// A retreat may run into enemy decoys or leaders, who then have the choice in their turn.
void retreat(Campaign& campaign, Contact& contact, Side side, Place to, Resolution& resolution) {
  const Move move{campaign.stack(side, contact.place), contact.place, to};
  shift(campaign, side, move);
  tell_retreat(campaign, resolution, side, move);
  contact.stage = Stage::settled;
  const bool in_hand = std::ranges::any_of(campaign.contacts, [&](const Contact& other) {
    return other.place == to && other.stage != Stage::settled;
  });
  if (!contested(campaign, to) || in_hand) return;
  contact = run_into(campaign, side, move, resolution);
  tell_contact(campaign, resolution, contact);
}

void beat(Contact& contact, Side side) {
  contact.stage = Stage::beaten;
  contact.yielding = side;
}

/// One side of crossed paths goes back, and the other arrives on its heels.
void give_way(Campaign& campaign, Contact& contact, Side side, bool driven,
              Resolution& resolution) {
  const Side enemy = enemy_of(side);
  const Move advance{campaign.marching[enemy], contact.came_from[enemy].value(),
                     contact.came_from[side].value()};
  const bool anyone_went_back = !campaign.marching[side].empty();
  if (anyone_went_back) tell_gives_way(campaign, resolution, contact, side);
  shift(campaign, enemy, advance);
  contact.stage = Stage::settled;
  if (!contested(campaign, advance.to)) return;
  contact = run_into(campaign, enemy, advance, resolution);
  if (anyone_went_back) contact.yielding = side;
  contact.driven_back = driven && anyone_went_back;
}

void stand(Campaign& campaign, Contact& contact, Side side, Resolution& resolution) {
  contact.choosing[side] = false;
  tell_stands(campaign, resolution, contact, side);
}

void answer(Campaign& campaign, Contact& contact, Side side, const Action& action,
            Resolution& resolution) {
  const auto* going = std::get_if<Retreat>(&action);
  if (going == nullptr) return stand(campaign, contact, side, resolution);
  if (!contact.crossed) return retreat(campaign, contact, side, going->to.value(), resolution);
  give_way(campaign, contact, side, false, resolution);
  if (going->to && awaited(contact) == side && contact.refuges[side].contains(*going->to)) {
    retreat(campaign, contact, side, *going->to, resolution);
  }
}

/// The only refuge, or the one that a standing order names.
std::optional<Place> obvious_refuge(const Campaign& campaign, const Contact& contact, Side side) {
  const Places refuges = contact.refuges[side];
  if (refuges.size() == 1) return refuges.front();
  const std::optional<Place> named = campaign.standing[side].at(contact.place).to;
  return named && refuges.contains(*named) ? named : std::nullopt;
}

/// The answer that needs no question, if there is one.
std::optional<Action> standing_answer(const Campaign& campaign, const Contact& contact, Side side) {
  const StandingOrders& standing = campaign.standing[side];
  if (contact.crossed) {
    if (standing.general.stance == Stance::ask) return std::nullopt;
    return standing.general.stance == Stance::stand ? Action(Stand{}) : Retreat{};
  }
  if (contact.refuges[side].empty()) return Stand{};
  const Counters stack = campaign.stack(side, contact.place);
  const Stance stance = standing.at(contact.place).stance;
  // Only when all can see that nothing was left behind may the question be skipped.
  const bool plainly_alone = contact.yielding == side && stack == campaign.marching[side];
  if (stance == Stance::ask && !plainly_alone) return std::nullopt;
  if (stance == Stance::stand &&
      may_stand(*campaign.scenario, contact, side, stack, campaign.marching[side])) {
    return Stand{};
  }
  const auto refuge = obvious_refuge(campaign, contact, side);
  return refuge ? std::optional<Action>(Retreat{refuge}) : std::nullopt;
}

void remove_lone_decoys(Campaign& campaign, const Contact& contact, Resolution& resolution) {
  for (const Side side : both_sides) {
    const auto [force, place] = force_in(campaign, contact, side);
    if (force.meets(campaign.scenario->regiments)) continue;
    const Counters decoys = force & campaign.scenario->decoys;
    campaign.remove(decoys);
    tell_decoys_found(campaign, resolution, decoys, place);
  }
}

void both_go_back(Contact& contact, Resolution& resolution) {
  tell_both_go_back(resolution);
  contact.stage = Stage::settled;
}

void lose(Campaign& campaign, Contact& contact, Side side, Resolution& resolution) {
  if (contact.crossed) return give_way(campaign, contact, side, true, resolution);
  beat(contact, side);
}

void show_stacks(Campaign& campaign, Contact& contact, Resolution& resolution) {
  for (const Side side : both_sides) {
    const auto [force, place] = force_in(campaign, contact, side);
    tell_shown(campaign, resolution, force, place);
  }
  remove_lone_decoys(campaign, contact, resolution);
  // Regiments outweigh leaders, and leaders nothing.
  const auto weight = [&](Side side) {
    const Counters force = force_in(campaign, contact, side).first;
    return force.meets(campaign.scenario->regiments) ? 2 : static_cast<int>(!force.empty());
  };
  const int heavier = std::max(weight(besieger), weight(garrison));
  const Side lighter = weight(besieger) < weight(garrison) ? besieger : garrison;
  if (weight(lighter) == 2) {
    contact.stage = Stage::battle;
  } else if (!contact.crossed) {
    beat(contact, heavier == 2 ? lighter : enemy_of(campaign.owner(contact.place)));
  } else if (weight(lighter) == heavier) {
    both_go_back(contact, resolution);
  } else {
    lose(campaign, contact, lighter, resolution);
  }
}

/// Takes one step at a contact that is still face down. False if a player must answer first.
bool face(Campaign& campaign, Contact& contact, Resolution& resolution) {
  const auto side = awaited(contact);
  if (!side) {
    show_stacks(campaign, contact, resolution);
    return true;
  }
  if (contact.driven_back && contact.refuges[*side].empty() &&
      !may_stand(*campaign.scenario, contact, *side, campaign.stack(*side, contact.place),
                 campaign.marching[*side])) {
    beat(contact, *side);
    return true;
  }
  const auto action = standing_answer(campaign, contact, *side);
  if (action) answer(campaign, contact, *side, *action, resolution);
  return action.has_value();
}

void withdraw_beaten(Campaign& campaign, Contact& contact, Resolution& resolution) {
  const Side side = contact.yielding.value();
  const Counters stack = campaign.stack(side, contact.place);
  contact.stage = Stage::settled;
  if (stack.empty()) return;
  find_refuges(campaign, contact, side, resolution);
  if (contact.refuges[side].empty()) {
    campaign.remove(stack);
    tell_captured(campaign, resolution, stack, contact.place);
  } else if (const auto refuge = obvious_refuge(campaign, contact, side)) {
    retreat(campaign, contact, side, *refuge, resolution);
  } else {
    contact.stage = Stage::retreat;
  }
}

}  // namespace

bool may_stand(const Scenario& scenario, const Contact& contact, Side side, Counters stack,
               Counters marching) {
  if (contact.stage != Stage::facing) return false;
  return contact.yielding != side || (stack - marching).meets(scenario.regiments);
}

void make_moves(Campaign& campaign, const BySide<const Move*>& moves, Resolution& resolution) {
  BySide<std::optional<Place>> starts{};
  BySide<std::optional<Place>> ends{};
  if (campaign.turn == 1) ends[besieger] = campaign.beach;
  for (const Side side : both_sides) {
    if (moves[side] == nullptr) continue;
    campaign.marching[side] = moves[side]->counters;
    starts[side] = moves[side]->from;
    ends[side] = moves[side]->to;
  }
  if (starts[besieger] && starts[besieger] == ends[garrison] &&
      starts[garrison] == ends[besieger]) {
    const Place place = ends[besieger].value();
    campaign.contacts.push_back(
        {.place = place, .crossed = true, .came_from = starts, .choosing = {{true, true}}});
    return show_surroundings(campaign, Places(place) | starts[besieger].value());
  }
  for (const Side side : both_sides) {
    if (moves[side] != nullptr) shift(campaign, side, *moves[side]);
  }
  widen_sight(campaign);
  for (const Place place : campaign.scenario->everywhere) {
    if (!contested(campaign, place)) continue;
    BySide<std::optional<Place>> came_from{};
    BySide<bool> choosing{};
    for (const Side side : both_sides) {
      if (ends[side] == place) came_from[side] = starts[side];
      const bool in_the_boats = side == besieger && campaign.turn == 1;
      choosing[side] = ends[enemy_of(side)] == place && !in_the_boats;
    }
    campaign.contacts.push_back(contact_at(campaign, place, came_from, choosing, resolution));
  }
}

void answer_contacts(Campaign& campaign, const BySide<const Order*>& orders,
                     Resolution& resolution) {
  BySide<bool> answered{};
  for (Contact& contact : campaign.contacts) {
    const auto side = awaited(contact);
    if (!side || std::exchange(answered[*side], true)) continue;
    answer(campaign, contact, *side, orders[*side]->action, resolution);
  }
}

void settle_contacts(Campaign& campaign, Resolution& resolution) {
  do {
    for (Contact& contact : campaign.contacts) {
      while (contact.stage == Stage::facing && face(campaign, contact, resolution)) {
      }
    }
    if (any_at(campaign, Stage::facing)) break;
    const auto due = std::ranges::find(campaign.contacts, Stage::battle, &Contact::stage);
    if (due != campaign.contacts.end()) {
      if (prepare_battle(campaign, *due, resolution)) break;
      after_battle(campaign, garrison, resolution);
      continue;
    }
    for (Contact& contact : campaign.contacts) {
      if (contact.stage == Stage::beaten) withdraw_beaten(campaign, contact, resolution);
    }
  } while (any_at(campaign, Stage::facing) || any_at(campaign, Stage::battle) ||
           any_at(campaign, Stage::beaten));
  std::erase_if(campaign.contacts,
                [](const Contact& contact) { return contact.stage == Stage::settled; });
}

void after_battle(Campaign& campaign, std::optional<Side> victor, Resolution& resolution) {
  Contact& contact = *std::ranges::find(campaign.contacts, Stage::battle, &Contact::stage);
  remove_lone_decoys(campaign, contact, resolution);
  if (contact.crossed && !victor) return both_go_back(contact, resolution);
  lose(campaign, contact, enemy_of(victor.value_or(campaign.owner(contact.place))), resolution);
}

}  // namespace sealed::louisbourg
