#pragma once

#include <string>

#include "engine/rules/resolution.hpp"
#include "games/louisbourg/campaign.hpp"

// Each function tells one thing that has just happened to those who may know of it, and notes it in
// their Intelligence. None does anything in an imagined game.

namespace sealed::louisbourg {

void tell_deployment(Campaign& campaign, Resolution& resolution);
/// Opens the report of a turn, and wipes the last one's marks off the map.
void tell_reveal(Campaign& campaign, Resolution& resolution);
void tell_order(Campaign& campaign, Resolution& resolution, Side side, const Action& action);

void tell_contact(Campaign& campaign, Resolution& resolution, const Contact& contact);
void tell_stands(Campaign& campaign, Resolution& resolution, const Contact& contact, Side side);
void tell_gives_way(Campaign& campaign, Resolution& resolution, const Contact& contact, Side side);
void tell_both_go_back(Resolution& resolution);
void tell_shown(Campaign& campaign, Resolution& resolution, Counters stack, Place place);
void tell_decoys_found(Campaign& campaign, Resolution& resolution, Counters decoys, Place place);
void tell_barred(Campaign& campaign, Resolution& resolution, Side side, Places barred);
void tell_retreat(Campaign& campaign, Resolution& resolution, Side side, const Move& retreat);
void tell_captured(Campaign& campaign, Resolution& resolution, Counters stack, Place place);

/// `watched` is what each viewer had in sight before these orders.
void tell_taken(Campaign& campaign, Resolution& resolution, Place place, bool with_gun,
                const ByViewer<Places>& watched);
void tell_galleries_lost(Campaign& campaign, Resolution& resolution, Place site, int count);
void tell_gallery_roll(Campaign& campaign, Resolution& resolution, Place site, int roll);
void tell_work_cancelled(Campaign& campaign, Resolution& resolution, const SiegeWork& work);
void tell_hunger(Campaign& campaign, Resolution& resolution, Counters starving, Place place);

/// What it weighs that `force` is beaten or taken.
Weights defeat_of(const Campaign& campaign, Side side, Counters force);

/// "at Green Hill", or for crossed paths "between Green Hill and Barachois".
std::string whereabouts(const Scenario& scenario, const Contact& contact);
/// "Vaughan, Hale's (12) and Decoy 1".
std::string roll_call(const Scenario& scenario, const Figures& figures, Counters counters);

}  // namespace sealed::louisbourg
