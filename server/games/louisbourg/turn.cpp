#include "games/louisbourg/turn.hpp"

#include <algorithm>

#include "games/louisbourg/battle.hpp"
#include "games/louisbourg/contacts.hpp"
#include "games/louisbourg/dispatches.hpp"
#include "games/louisbourg/lasting.hpp"

namespace sealed::louisbourg {
namespace {

void end_game(Campaign& campaign, Ending ending) {
  campaign.phase = Phase::over;
  campaign.ending = ending;
}

void begin_turn(Campaign& campaign) {
  narrow_sight(campaign);
  campaign.marching = {};
  campaign.siege_work.reset();
  campaign.phase = Phase::orders;
  ++campaign.turn;
}

void deploy(Campaign& campaign, const Action& action, Resolution& resolution) {
  const Scenario& scenario = *campaign.scenario;
  campaign.stacks[scenario.fortress] = scenario.army[garrison];
  if (const auto* plan = std::get_if<Deploy>(&action)) {
    for (const Place place : scenario.everywhere) {
      campaign.shift(plan->stacks[place], scenario.fortress, place);
    }
  }
  tell_deployment(campaign, resolution);
  begin_turn(campaign);
}

void march(Campaign& campaign, const BySide<const Order*>& orders, Resolution& resolution) {
  const Action& siege = orders[besieger]->action;
  BySide<const Move*> moves{};
  for (const Side side : both_sides) moves[side] = std::get_if<Move>(&orders[side]->action);
  if (const auto* land = std::get_if<Land>(&siege)) {
    campaign.beach = land->beach;
    campaign.marching[besieger] = campaign.scenario->army[besieger];
    campaign.stacks[land->beach] |= campaign.marching[besieger];
    note_landing(campaign, land->beach);
  } else if (const auto* gallery = std::get_if<Gallery>(&siege)) {
    campaign.siege_work = {false, gallery->site};
  } else if (const auto* assault = std::get_if<Assault>(&siege)) {
    campaign.siege_work = {true, assault->from};
  }
  tell_reveal(campaign, resolution);
  make_moves(campaign, moves, resolution);
  for (const Side side : both_sides) tell_order(campaign, resolution, side, orders[side]->action);
  for (const Contact& contact : campaign.contacts) tell_contact(campaign, resolution, contact);
  campaign.phase = Phase::contacts;
}

void take_ground(Campaign& campaign, const ByViewer<Places>& watched, Resolution& resolution) {
  const Scenario& scenario = *campaign.scenario;
  for (const Place place : scenario.everywhere) {
    const Side taker = enemy_of(campaign.owner(place));
    if (campaign.regiments(taker, place).empty()) continue;
    const bool with_gun =
        taker == besieger && (scenario.batteries - campaign.guns_taken).meets(place);
    if (taker == besieger) {
      campaign.besieger_ground |= place;
    } else {
      campaign.besieger_ground -= place;
    }
    if (with_gun) {
      campaign.guns_taken |= place;
      ++campaign.unused_guns;
    }
    tell_taken(campaign, resolution, place, with_gun, watched);
  }
}

void lose_galleries(Campaign& campaign, Resolution& resolution) {
  for (const Place site : campaign.scenario->gallery_sites - campaign.besieger_ground) {
    const int count = std::exchange(campaign.galleries[site], 0);
    if (count > 0) tell_galleries_lost(campaign, resolution, site, count);
  }
}

void dig_gallery(Campaign& campaign, Place site, Resolution& resolution) {
  const int roll = resolution.roll("gallery", d10);
  if (roll <= campaign.scenario->gallery_roll) {
    ++campaign.galleries[site];
    --campaign.unused_guns;
  }
  tell_gallery_roll(campaign, resolution, site, roll);
}

void begin_assault(Campaign& campaign, Place from, Resolution& resolution) {
  const Place fortress = campaign.scenario->fortress;
  show_surroundings(campaign, from);
  tell_shown(campaign, resolution, campaign.stack(besieger, from), from);
  tell_shown(campaign, resolution, campaign.stack(garrison, fortress), fortress);
  if (campaign.regiments(garrison, fortress).empty()) return end_game(campaign, Ending::assault);
  campaign.phase = Phase::assault;
  prepare_assault(campaign, from, resolution);
}

void do_siege_work(Campaign& campaign, Resolution& resolution) {
  if (!campaign.siege_work) return;
  const SiegeWork work = *campaign.siege_work;
  const bool deserted = work.assault && campaign.regiments(besieger, work.place).empty();
  if (campaign.owner(work.place) != besieger || deserted) {
    tell_work_cancelled(campaign, resolution, work);
  } else if (work.assault) {
    begin_assault(campaign, work.place, resolution);
  } else {
    dig_gallery(campaign, work.place, resolution);
  }
}

void starve_unsupplied(Campaign& campaign, Resolution& resolution) {
  campaign.starving = {};
  for (const Side side : both_sides) {
    for (const Place place : campaign.ground(side) - campaign.supplied(side)) {
      const Counters starving = campaign.regiments(side, place);
      if (starving.empty()) continue;
      for (const Counter regiment : starving) {
        inflict(campaign, regiment, campaign.scale().multiple);
      }
      campaign.starving |= starving - campaign.lost;
      tell_hunger(campaign, resolution, starving, place);
    }
  }
}

void end_turn(Campaign& campaign, Resolution& resolution) {
  const Scenario& scenario = *campaign.scenario;
  starve_unsupplied(campaign, resolution);
  if (campaign.turn == 1 && campaign.owner(campaign.beach.value()) != besieger) {
    end_game(campaign, Ending::landing);
  } else if (campaign.turn == scenario.turns) {
    const bool enough = total(campaign.galleries) >= scenario.galleries_to_win;
    end_game(campaign, enough ? Ending::galleries : Ending::held);
  } else {
    begin_turn(campaign);
    if (!scenario.amendments.hopeless_sieges_end || !is_hopeless(campaign)) return;
    --campaign.turn;
    end_game(campaign, Ending::held);
  }
}

void fight(Campaign& campaign, const Action& action, Resolution& resolution) {
  const std::optional<Side> victor = conclude_battle(campaign, action, resolution);
  if (campaign.phase == Phase::contacts) {
    after_battle(campaign, victor, resolution);
  } else if (victor == besieger) {
    end_game(campaign, Ending::assault);
  } else {
    end_turn(campaign, resolution);
  }
}

/// The rest of the turn, as far as it goes without asking anybody.
void play_on(Campaign& campaign, const ByViewer<Places>& watched, Resolution& resolution) {
  while (campaign.phase == Phase::contacts || campaign.phase == Phase::assault) {
    if (campaign.battle) {
      if (campaign.settings.tabletop) return;
      fight(campaign, QuickBattle{}, resolution);
      continue;
    }
    settle_contacts(campaign, resolution);
    if (campaign.battle) continue;
    if (!campaign.contacts.empty()) return;
    take_ground(campaign, watched, resolution);
    lose_galleries(campaign, resolution);
    do_siege_work(campaign, resolution);
    if (campaign.phase == Phase::contacts) end_turn(campaign, resolution);
  }
}

}  // namespace

Campaign begin_campaign(const Scenario& scenario, const Settings& settings) {
  Campaign campaign;
  campaign.scenario = &scenario;
  campaign.settings = settings;
  campaign.figures = settings.full_strength;
  campaign.unused_guns = scenario.siege_guns;
  campaign.intelligence.resize(all_viewers.size());
  look_around(campaign);
  return campaign;
}

void resolve(Campaign& campaign, const BySide<const Order*>& orders, Resolution& resolution) {
  const ByViewer<Places> watched = sight_of_all(campaign);
  for (const Side side : both_sides) {
    if (orders[side] == nullptr) continue;
    if (const auto& standing = orders[side]->standing) campaign.standing[side] = *standing;
  }
  const auto lasts = [](const Order* order) { return order != nullptr && order->lasts; };
  const auto before =
      std::ranges::any_of(orders, lasts) ? std::make_unique<Campaign>(campaign) : nullptr;
  campaign.lasting.clear();
  if (campaign.phase == Phase::deployment) {
    deploy(campaign, orders[garrison]->action, resolution);
  } else if (campaign.phase == Phase::orders) {
    march(campaign, orders, resolution);
  } else if (campaign.battle) {
    fight(campaign, orders[garrison]->action, resolution);
  } else {
    answer_contacts(campaign, orders, resolution);
  }
  const bool has_had_a_contact =
      !campaign.contacts.empty() || (campaign.siege_work && campaign.siege_work->assault);
  play_on(campaign, watched, resolution);
  look_around(campaign);
  if (before) carry_on(campaign, *before, orders, has_had_a_contact, resolution);
}

}  // namespace sealed::louisbourg
