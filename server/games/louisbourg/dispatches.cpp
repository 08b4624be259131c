#include "games/louisbourg/dispatches.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace sealed::louisbourg {
namespace {

void tell_all(Resolution& resolution, std::string text, Weights weights) {
  resolution.tell(Audience::everyone(), LineKind::event, std::move(text), weights);
}

/// What a side does is no news to itself.
Weights deed_of(Side side) { return {side, Weight::routine, Weight::notable}; }

/// Ground that is lost with a battle must not push the battle out of the news.
Weights weights_of_taking(const Campaign& campaign, Place place, bool with_gun) {
  const Side loser = enemy_of(campaign.owner(place));
  const auto is_its_battle = [&](const Mark& mark) {
    return mark.kind == MarkKind::battle && mark.to == place;
  };
  Weights weights(loser, Weight::setback, with_gun ? Weight::major : Weight::notable);
  for (const Side side : both_sides) {
    if (std::ranges::any_of(intelligence_of(campaign, viewer_of(side)).marks, is_its_battle))
      weights[side] = Weight::notable;
  }
  if (loser == besieger && campaign.beach == place) weights[besieger] = Weight::disaster;
  return weights;
}

Audience watching(const Campaign& campaign, Place place) {
  Audience audience;
  for (const Viewer viewer : all_viewers) {
    if (intelligence_of(campaign, viewer).in_sight.contains(place)) audience = audience | viewer;
  }
  return audience;
}

std::string face_down(const Scenario& scenario, Side side, int count) {
  return counted(count, scenario.name(side) + " counter");
}

/// "from A to B", or as much of it as was seen.
std::string course_of(const Scenario& scenario, const Mark& mark) {
  if (!mark.to) return fmt::format("out of sight from {}", scenario[mark.from.value()].name);
  const std::string& to = scenario[*mark.to].name;
  if (mark.kind == MarkKind::landing) return "at " + to;
  if (!mark.from) return fmt::format("into {} from out of sight", to);
  return fmt::format("from {} to {}", scenario[*mark.from].name, to);
}

/// Its own side is told which counters went, and anyone who saw it only how many.
void tell_movement(Campaign& campaign, Resolution& resolution, const Mark& mark, Counters counters,
                   std::string_view verb) {
  const Scenario& scenario = *campaign.scenario;
  const bool whole_army = counters == scenario.army[mark.side];
  for (const Viewer viewer : all_viewers) {
    const auto seen = note_mark(campaign, viewer, mark);
    if (!seen) continue;
    const bool named = Audience::only(mark.side).includes(viewer) && !whole_army;
    resolution.tell(viewer, LineKind::event,
                    fmt::format("{} {}{} {}{}.", face_down(scenario, mark.side, mark.count), verb,
                                mark.count == 1 ? "s" : "", course_of(scenario, *seen),
                                named ? ": " + scenario.names(counters) : ""),
                    deed_of(mark.side));
  }
}

void tell_siege_work(Campaign& campaign, Resolution& resolution, const Mark& mark,
                     const std::string& text) {
  for (const Viewer viewer : all_viewers) {
    if (note_mark(campaign, viewer, mark))
      resolution.tell(viewer, LineKind::event, text, deed_of(mark.side));
  }
}

}  // namespace

Weights defeat_of(const Campaign& campaign, Side side, Counters force) {
  const Counters regiments = campaign.scenario->army[side] & campaign.scenario->regiments;
  const bool is_main_body =
      (force & regiments).size() >= (regiments - force - campaign.lost).size();
  return {side, is_main_body ? Weight::disaster : Weight::setback, Weight::major};
}

std::string whereabouts(const Scenario& scenario, const Contact& contact) {
  if (!contact.crossed) return "at " + scenario[contact.place].name;
  return "between " + scenario.names(Places(contact.place) | contact.came_from[besieger].value());
}

std::string roll_call(const Scenario& scenario, const Figures& figures, Counters counters) {
  std::vector<std::string> names;
  for (const Counter counter : counters) {
    const std::string& name = scenario[counter].name;
    names.push_back(figures[counter] > 0 ? fmt::format("{} ({})", name, figures[counter]) : name);
  }
  return list_in_words(names);
}

void tell_deployment(Campaign& campaign, Resolution& resolution) {
  if (!resolution.listening()) return;
  const Scenario& scenario = *campaign.scenario;
  const Audience own = Audience::only(garrison);
  resolution.tell(Audience::everyone(), LineKind::heading, "Deployment");
  std::vector<std::string> counts;
  for (const Place place : scenario.everywhere) {
    const Counters stack = campaign.stacks[place];
    if (stack.empty()) continue;
    counts.push_back(fmt::format("{} at {}", stack.size(), scenario[place].name));
    resolution.tell(own, LineKind::event,
                    fmt::format("At {}: {}.", scenario[place].name, scenario.names(stack)));
  }
  resolution.tell(
      Audience::everyone().without(own), LineKind::event,
      campaign.settings.double_blind
          ? fmt::format("The {} side has deployed, out of sight.", scenario.name(garrison))
          : fmt::format("The {} counters lie face down: {}.", scenario.name(garrison),
                        list_in_words(counts)),
      Weight::notable);
}

void tell_reveal(Campaign& campaign, Resolution& resolution) {
  if (!resolution.listening()) return;
  for (Intelligence& known : campaign.intelligence) known.marks.clear();
  resolution.tell(Audience::everyone(), LineKind::heading, fmt::format("Turn {}", campaign.turn));
}

void tell_order(Campaign& campaign, Resolution& resolution, Side side, const Action& action) {
  if (!resolution.listening()) return;
  const Scenario& scenario = *campaign.scenario;
  const std::string& name = scenario.name(side);
  if (const auto* move = std::get_if<Move>(&action)) {
    const Mark mark{MarkKind::move, side, move->from, move->to, move->counters.size()};
    tell_movement(campaign, resolution, mark, move->counters, "move");
  } else if (const auto* land = std::get_if<Land>(&action)) {
    const Mark mark{MarkKind::landing, side, {}, land->beach, scenario.army[side].size()};
    tell_movement(campaign, resolution, mark, scenario.army[side], "land");
  } else if (const auto* gallery = std::get_if<Gallery>(&action)) {
    tell_siege_work(
        campaign, resolution, {MarkKind::gallery, side, {}, gallery->site},
        fmt::format("The {} side works on a gallery at {}.", name, scenario[gallery->site].name));
  } else if (const auto* assault = std::get_if<Assault>(&action)) {
    tell_siege_work(campaign, resolution, {MarkKind::assault, side, assault->from, {}},
                    fmt::format("The {} side forms up at {} for an assault.", name,
                                scenario[assault->from].name));
  } else {
    resolution.tell(campaign.settings.double_blind ? Audience::only(side) : Audience::everyone(),
                    LineKind::event, fmt::format("The {} side holds.", name));
  }
}

void tell_contact(Campaign& campaign, Resolution& resolution, const Contact& contact) {
  if (!resolution.listening()) return;
  tell_all(resolution,
           fmt::format("{} {}.", contact.crossed ? "Paths cross" : "Contact",
                       whereabouts(*campaign.scenario, contact)),
           Weight::notable);
}

void tell_stands(Campaign& campaign, Resolution& resolution, const Contact& contact, Side side) {
  if (!resolution.listening()) return;
  const bool cornered = !contact.crossed && contact.refuges[side].empty();
  tell_all(resolution,
           fmt::format("The {} stack {} {}.", campaign.scenario->name(side),
                       cornered ? "has nowhere to go, and stands" : "stands",
                       whereabouts(*campaign.scenario, contact)),
           deed_of(side));
}

void tell_gives_way(Campaign& campaign, Resolution& resolution, const Contact& contact, Side side) {
  if (!resolution.listening()) return;
  const Scenario& scenario = *campaign.scenario;
  tell_all(
      resolution,
      fmt::format("The {} stack goes back to {}, and the {} move goes ahead.", scenario.name(side),
                  scenario[contact.came_from[side].value()].name, scenario.name(enemy_of(side))),
      Weight::notable);
}

void tell_both_go_back(Resolution& resolution) {
  if (resolution.listening()) tell_all(resolution, "Neither move goes ahead.", Weight::major);
}

void tell_shown(Campaign& campaign, Resolution& resolution, Counters stack, Place place) {
  if (!resolution.listening() || stack.empty()) return;
  const Scenario& scenario = *campaign.scenario;
  const Side side = scenario.side_of(stack.front());
  note_shown(campaign, stack, place);
  tell_all(resolution,
           fmt::format("The {} stack is shown: {}.", scenario.name(side),
                       roll_call(scenario, campaign.figures, stack)),
           deed_of(side));
}

void tell_decoys_found(Campaign& campaign, Resolution& resolution, Counters decoys, Place place) {
  if (!resolution.listening() || decoys.empty()) return;
  const Scenario& scenario = *campaign.scenario;
  note_shown(campaign, decoys, place);
  const std::string noun = scenario.name(scenario.side_of(decoys.front())) + " decoy";
  tell_all(resolution,
           fmt::format("{} with no regiment {} found out and removed.",
                       counted(decoys.size(), noun), decoys.size() == 1 ? "is" : "are"),
           Weight::major);
}

void tell_barred(Campaign& campaign, Resolution& resolution, Side side, Places barred) {
  if (!resolution.listening() || barred.empty()) return;
  const Scenario& scenario = *campaign.scenario;
  tell_all(resolution,
           fmt::format("{} troops bar the way to {}.", scenario.name(enemy_of(side)),
                       scenario.names(barred)),
           Weight::notable);
}

void tell_retreat(Campaign& campaign, Resolution& resolution, Side side, const Move& retreat) {
  if (!resolution.listening()) return;
  const Mark mark{MarkKind::retreat, side, retreat.from, retreat.to, retreat.counters.size()};
  tell_movement(campaign, resolution, mark, retreat.counters, "retreat");
}

void tell_captured(Campaign& campaign, Resolution& resolution, Counters stack, Place place) {
  if (!resolution.listening()) return;
  const Scenario& scenario = *campaign.scenario;
  const Side side = scenario.side_of(stack.front());
  note_shown(campaign, stack, place);
  tell_all(resolution,
           fmt::format("The {} stack at {} cannot retreat, and is captured: {}.",
                       scenario.name(side), scenario[place].name, scenario.names(stack)),
           defeat_of(campaign, side, stack));
}

void tell_taken(Campaign& campaign, Resolution& resolution, Place place, bool with_gun,
                const ByViewer<Places>& watched) {
  if (!resolution.listening()) return;
  const Scenario& scenario = *campaign.scenario;
  note_taken(campaign, place);
  // Whoever has only now come in sight would learn whose it was before, and whether it had a gun.
  Audience witnesses = Audience::only(campaign.owner(place));
  for (const Viewer viewer : all_viewers) {
    if (watched[viewer].contains(place)) witnesses = witnesses | viewer;
  }
  resolution.tell(witnesses, LineKind::event,
                  fmt::format("The {} side takes {}{}.", scenario.name(campaign.owner(place)),
                              scenario[place].name, with_gun ? " and captures its gun" : ""),
                  weights_of_taking(campaign, place, with_gun));
}

void tell_galleries_lost(Campaign& campaign, Resolution& resolution, Place site, int count) {
  if (!resolution.listening()) return;
  for (Intelligence& known : campaign.intelligence) known.besieger_ground -= site;
  const std::string& name = (*campaign.scenario)[site].name;
  const int left = total(campaign.galleries);
  const int needed = campaign.scenario->galleries_to_win;
  const bool was_winning = left < needed && left + count >= needed;
  tell_all(resolution,
           count == 1 ? fmt::format("The gallery at {} is lost, with its gun.", name)
                      : fmt::format("The galleries at {} are lost, with their guns.", name),
           {besieger, was_winning ? Weight::disaster : Weight::setback, Weight::major});
}

void tell_gallery_roll(Campaign& campaign, Resolution& resolution, Place site, int roll) {
  if (!resolution.listening()) return;
  const Scenario& scenario = *campaign.scenario;
  const bool built = roll <= scenario.gallery_roll;
  const bool has_enough = total(campaign.galleries) >= scenario.galleries_to_win;
  const Weights weights =
      built ? Weights(garrison, has_enough ? Weight::disaster : Weight::setback, Weight::major)
            : Weight::notable;
  resolution.tell(
      built ? Audience::everyone() : watching(campaign, site) | Audience::only(besieger),
      LineKind::event,
      fmt::format("Gallery at {}: needs 1–{}, rolls {}. {}", scenario[site].name,
                  scenario.gallery_roll, roll,
                  built ? fmt::format("It is established: {} of the {} needed.",
                                      total(campaign.galleries), scenario.galleries_to_win)
                        : "The gun is not yet in place."),
      weights);
}

void tell_work_cancelled(Campaign& campaign, Resolution& resolution, const SiegeWork& work) {
  if (!resolution.listening()) return;
  const std::string& name = (*campaign.scenario)[work.place].name;
  if (!work.assault) intelligence_of(campaign, viewer_of(besieger)).besieger_ground -= work.place;
  resolution.tell(watching(campaign, work.place) | Audience::only(besieger), LineKind::event,
                  work.assault ? fmt::format("The assault from {} is called off.", name)
                               : fmt::format("No gallery can be dug: {} has been lost.", name),
                  {besieger, Weight::major, Weight::notable});
}

void tell_hunger(Campaign& campaign, Resolution& resolution, Counters starving, Place place) {
  if (!resolution.listening()) return;
  const Scenario& scenario = *campaign.scenario;
  const Side side = scenario.side_of(starving.front());
  const Counters gone = starving & campaign.lost;
  resolution.tell(
      Audience::only(side), LineKind::event,
      fmt::format("Out of supply at {}, each regiment loses {}: {}.{}", scenario[place].name,
                  counted(campaign.scale().multiple, "figure"),
                  roll_call(scenario, campaign.figures, starving),
                  gone.empty() ? "" : " Nothing is left of " + scenario.names(gone) + "."),
      Weight::setback);
  if (gone.empty()) return;
  resolution.tell(watching(campaign, place).without(Audience::only(side)), LineKind::event,
                  fmt::format("{} at {} {} off the map.", face_down(scenario, side, gone.size()),
                              scenario[place].name, gone.size() == 1 ? "comes" : "come"),
                  Weight::notable);
}

}  // namespace sealed::louisbourg
