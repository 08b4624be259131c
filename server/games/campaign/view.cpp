#include "games/campaign/view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace sealed::campaign {
namespace {

/// Each side has its own ids, so two on one table may be the same.
void tell_units_apart(std::vector<TableBattle>& table, const Setting& setting) {
  std::map<std::string, int> ids;
  std::map<std::pair<Side, std::string>, int> names;
  for (const TableBattle& each : table) {
    for (const Unit& unit : each.units) {
      ++ids[unit.id];
      ++names[{unit.side, unit.name}];
    }
  }
  for (TableBattle& each : table) {
    for (Unit& unit : each.units) {
      if (ids[unit.id] > 1) {
        while (ids.contains(unit.id))
          unit.id = fmt::format("{}-{}", setting[unit.side].id, unit.id);
        ids[unit.id] = 1;
      }
      if (names[{unit.side, unit.name}] > 1) unit.name = fmt::format("{} ({})", unit.name, unit.id);
    }
  }
}

std::vector<TableBattle> table_of(const Campaign& campaign) {
  std::vector<TableBattle> table;
  for (const Battle& battle : campaign.battles) {
    if (campaign.stage != Stage::table || battle.overrun_by) continue;
    TableBattle& entry = table.emplace_back(TableBattle{open_part(battle)});
    for (const Side side : both_sides) {
      for (const Counter counter : battle.counters[side]) {
        const CounterInfo& info = campaign.army(side)[counter];
        const CounterState& state = campaign.forces[side][counter];
        entry.units.push_back({side, counter, &info, state.strength, info.id, info.name,
                               state.hungry && info.rations, state.tired});
      }
    }
  }
  tell_units_apart(table, campaign.setting());
  return table;
}

/// A ruling may since have changed it in secret.
const Face* as_shown(const Face& face, const Shown& shown, View& view) {
  if (face.quality == shown.quality) return &face;
  const auto former = std::make_shared<Face>(face);
  former->quality = shown.quality;
  return view.former_faces.emplace_back(former).get();
}

void add_news(const Campaign& campaign, Viewer viewer, View& view) {
  const std::vector<CampaignEvent>& events = campaign.definition->events;
  view.public_events = campaign.definition->public_events;
  for (std::size_t each = 0; each < events.size(); ++each) {
    const int last_turn = campaign.happenings[each].last_turn;
    if (events[each].readers.includes(viewer) && (events[each].is_public || last_turn > 0))
      view.heard_of[events[each].id] = last_turn;
  }
  for (const Card& card : campaign.cards) {
    const CampaignEvent& event = events.at(static_cast<std::size_t>(card.event));
    if (!event.readers.includes(viewer) || event.is_blank()) continue;
    News& news = view.news.emplace_back(News{event.name, event.text});
    for (const auto& [audience, words] : card.effects) {
      if (audience.includes(viewer)) news.effects.push_back(words);
    }
  }
}

}  // namespace

const Sighting* View::sighting_at(Place place, Side of) const {
  const auto there = std::ranges::equal_range(intelligence.sightings, place, {}, &Sighting::place);
  const auto found = std::ranges::find(there, of, &Sighting::side);
  return found == there.end() ? nullptr : &*found;
}

std::map<Place, Side> sieges_known_to(const View& seen) {
  std::map<Place, Side> sieges;
  if (!seen.setting->uses.forts) return sieges;
  for (const Sighting& each : seen.intelligence.sightings) {
    if (each.in_sight && each.inside) sieges.emplace(each.place, each.side);
  }
  for (const OwnArmy& own : seen.armies) {
    for (const CounterState& each : own.force.counters) {
      if (each.inside) sieges.emplace(each.place.value(), own.side);
    }
  }
  return sieges;
}

View view_of(const Campaign& campaign, Viewer viewer) {
  View view;
  static_cast<Common&>(view) = open_part<Common>(campaign);
  view.setting = &campaign.setting();
  view.mended = campaign.mended;
  view.redrawn = campaign.redrawn;
  const bool sees_all = viewer == Viewer::all_seeing;
  const auto is_own = [&](Side side) { return sees_all || viewer == viewer_of(side); };
  const bool score_is_public = campaign.finish || campaign.setting().rules.fog != Fog::double_blind;
  for (const Side side : both_sides) {
    view.owned[side] = campaign.grown[side];
    if (is_own(side) || score_is_public) view.awards[side] = campaign.awards[side];
    if (is_own(side))
      view.armies.push_back({side, &campaign.army(side), open_part(campaign.forces[side])});
    for (const Shown& shown : view.shown[side])
      view.known[side].push_back(
          {shown, as_shown(campaign.army(side)[shown.counter], shown, view)});
  }
  if (sees_all) {
    view.intelligence = {campaign.owners, {.everywhere = true}, {}, campaign.ground};
  } else {
    view.intelligence = open_part(campaign.intelligence[viewer]);
  }
  view.table = table_of(campaign);
  add_news(campaign, viewer, view);
  for (const Mark& mark : campaign.marks) {
    if (!mark.audience.includes(viewer)) continue;
    Mark& seen = view.marks.emplace_back(open_part(mark));
    if (mark.side && is_own(*mark.side)) seen.counters = mark.counters;
  }
  return view;
}

}  // namespace sealed::campaign
