#include "games/louisbourg/intelligence.hpp"

#include <algorithm>

#include "games/louisbourg/campaign.hpp"

namespace sealed::louisbourg {
namespace {

Places overlooked(const Campaign& campaign, Viewer viewer) {
  const Scenario& scenario = *campaign.scenario;
  if (!campaign.settings.double_blind || viewer == Viewer::all_seeing) return scenario.everywhere;
  const auto side = side_of(viewer);
  if (!side) return {};
  return scenario.around(scenario.everywhere.where(
      [&](Place place) { return !(campaign.stack(*side, place) - scenario.decoys).empty(); }));
}

template <class Visit>
void for_each_viewer(Campaign& campaign, Visit visit) {
  for (std::size_t i = 0; i < campaign.intelligence.size(); ++i) {
    visit(static_cast<Viewer>(i), campaign.intelligence[i]);
  }
}

void look_at(const Campaign& campaign, Place place, Intelligence& known) {
  known.seen_on[place] = static_cast<std::uint8_t>(campaign.turn);
  for (const Side side : both_sides) {
    known.counts[side][place] = static_cast<std::uint8_t>(campaign.stack(side, place).size());
  }
  known.besieger_ground = (known.besieger_ground - place) | (campaign.besieger_ground & place);
  known.guns_taken |= campaign.guns_taken & place;
  if (campaign.turn == 1 && campaign.beach == place) known.beach = place;
}

}  // namespace

Intelligence& intelligence_of(Campaign& campaign, Viewer viewer) {
  return campaign.intelligence.at(static_cast<std::size_t>(viewer));
}

const Intelligence& intelligence_of(const Campaign& campaign, Viewer viewer) {
  return campaign.intelligence.at(static_cast<std::size_t>(viewer));
}

ByViewer<Places> sight_of_all(const Campaign& campaign) {
  ByViewer<Places> sight{};
  std::ranges::transform(campaign.intelligence, sight.begin(), &Intelligence::in_sight);
  return sight;
}

void widen_sight(Campaign& campaign) {
  for_each_viewer(campaign, [&](Viewer viewer, Intelligence& known) {
    known.in_sight |= overlooked(campaign, viewer);
  });
}

void show_surroundings(Campaign& campaign, Places contact) {
  for (Intelligence& known : campaign.intelligence) {
    known.in_sight |= campaign.scenario->around(contact);
  }
}

void look_around(Campaign& campaign) {
  widen_sight(campaign);
  for (Intelligence& known : campaign.intelligence) {
    for (const Place place : known.in_sight) look_at(campaign, place, known);
    // Galleries are seen by all, and tell whose ground they stand on.
    for (const Place site : campaign.scenario->gallery_sites) {
      if (campaign.galleries[site] > 0) known.besieger_ground |= site;
    }
  }
}

void narrow_sight(Campaign& campaign) {
  const Scenario& scenario = *campaign.scenario;
  look_around(campaign);
  for_each_viewer(campaign, [&](Viewer viewer, Intelligence& known) {
    for (const Place place : known.in_sight) {
      // A regiment would have taken the ground.
      const Side intruder = known.besieger_ground.contains(place) ? garrison : besieger;
      known.ruled_out[place] |= scenario.army[intruder] & scenario.regiments;
    }
    known.in_sight = overlooked(campaign, viewer);
    known.columns &= known.in_sight;
    for (const Place place : scenario.everywhere - known.in_sight) known.ruled_out[place] = {};
  });
}

std::optional<Mark> note_mark(Campaign& campaign, Viewer viewer, Mark mark) {
  Intelligence& known = intelligence_of(campaign, viewer);
  if (side_of(viewer) != mark.side) {
    if (mark.from && !known.in_sight.contains(*mark.from)) mark.from.reset();
    if (mark.to && !known.in_sight.contains(*mark.to)) mark.to.reset();
    if (!mark.from && !mark.to) return std::nullopt;
  }
  known.marks.push_back(mark);
  if (mark.side == garrison && mark.kind == MarkKind::move) known.garrison_stirred = campaign.turn;
  return mark;
}

void note_shift(Campaign& campaign, Side side, const Move& move) {
  const auto [moved, from, to] = move;
  const Counters army = campaign.scenario->army[side];
  for (Intelligence& known : campaign.intelligence) {
    const bool start_seen = known.in_sight.contains(from);
    const bool was_column = start_seen && known.columns.contains(from);
    const bool all_went = start_seen && campaign.stack(side, from).empty();
    if (start_seen) known.columns -= from;
    if (known.in_sight.contains(to)) {
      const Counters could_come = start_seen ? army - known.ruled_out[from] : army;
      if (campaign.stack(side, to) == moved) known.ruled_out[to] |= army;
      known.ruled_out[to] -= could_come;
      if (was_column && all_went) known.columns |= to;
    }
  }
}

void note_landing(Campaign& campaign, Place beach) {
  for (Intelligence& known : campaign.intelligence) {
    known.ruled_out[beach] -= campaign.scenario->army[besieger];
  }
}

void note_shown(Campaign& campaign, Counters counters, Place place) {
  const Scenario& scenario = *campaign.scenario;
  for (Intelligence& known : campaign.intelligence) {
    std::erase_if(known.sightings,
                  [&](const Sighting& old) { return counters.contains(old.counter); });
    for (const Counter counter : counters - campaign.lost) {
      known.sightings.push_back({counter, campaign.turn, place, campaign.figures[counter]});
    }
    known.lost |= counters & campaign.lost;
    for (const Place elsewhere : scenario.everywhere) known.ruled_out[elsewhere] |= counters;
    const Side side = scenario.side_of(counters.front());
    if (campaign.stack(side, place) == counters - campaign.lost) {
      known.ruled_out[place] |= scenario.army[side];
    }
    known.ruled_out[place] -= counters;
    known.columns -= place;
  }
}

void note_taken(Campaign& campaign, Place place) {
  for (Intelligence& known : campaign.intelligence) known.columns |= known.in_sight & place;
}

}  // namespace sealed::louisbourg
