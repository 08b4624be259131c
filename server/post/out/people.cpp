#include "post/out/people.hpp"

#include <fmt/core.h>
#include <algorithm>
#include "base/text.hpp"
#include "post/basics/local_time.hpp"

namespace sealed::post {

namespace {

std::string teammate_in_words(const Teammate& each, const std::vector<Formation>& formations) {
  std::vector<std::string> groups;
  for (const Formation& formation : formations) {
    if (std::ranges::count(each.groups, formation.id) > 0) groups.push_back(formation.name);
  }
  const std::string post = !each.member     ? "commander"
                           : groups.empty() ? "member"
                                            : list_in_words(groups);
  const std::string state = each.open           ? ", is invited."
                            : each.sealed_words ? ", has sealed: " + *each.sealed_words
                            : each.awaited      ? ", has yet to seal."
                                                : ".";
  return fmt::format("{} ({}){}", each.you ? each.name + ", who is you" : capitalised(each.name),
                     post, state);
}

void add_command(Page& page, bool is_open, const std::string& command, const std::string& help) {
  if (is_open) page.add(Style::item, fmt::format("“{}” {}", command, help));
}

}  // namespace

void add_team(Page& page, const SeatPapers& papers) {
  if (!papers.view.team.empty()) page.add(Style::heading, "Your team");
  for (const Teammate& each : papers.view.team)
    page.add(Style::item, teammate_in_words(each, papers.view.formations));
}

std::string umpires_subject(const SeatPapers& papers) {
  return fmt::format("{}: umpire ({})", papers.ruleset->info().title,
                     short_id_of(papers.view.game));
}

std::string umpires_headline(const SeatPapers& papers) {
  const ViewMessage& view = papers.view;
  if (view.outcome) return "The game is over";
  if (!papers.perspective)
    return view.status == "inviting" ? "Waiting for the players" : "The game is set aside";
  if (view.prompt) return "A battle is on the table";
  std::vector<std::string> awaited;
  awaited.reserve(view.waiting_for.size());
  for (const std::string& side : view.waiting_for) awaited.push_back(view.players.at(side).name);
  return "Waiting for " + (awaited.empty() ? "the computer" : list_in_words(awaited));
}

void add_sides(Page& page, const SeatPapers& papers) {
  const ViewMessage& view = papers.view;
  if (view.paused) page.add(Style::paragraph, "The game is paused, and no deadline is running.");
  for (const SideInfo& side : papers.ruleset->info().sides) {
    const UmpiredSide& umpired = view.umpiring.value().sides.at(side.id);
    const auto player = view.players.find(side.id);
    page.add(Style::heading,
             fmt::format("{}: {}", side.name,
                         player == view.players.end() ? "nobody yet" : player->second.name));
    if (umpired.sealed_words) page.add(Style::item, "Sealed: " + *umpired.sealed_words);
    if (std::ranges::count(view.waiting_for, side.id) > 0) page.add(Style::item, "Not sealed yet.");
    if (const auto clock = view.clocks.find(side.id);
        clock != view.clocks.end() && clock->second.deadline)
      page.add(Style::item, fmt::format("The deadline {} {}.", clock->second.late ? "was" : "is",
                                        in_local_words(*clock->second.deadline, papers.time_zone)));
    for (const Teammate& each : umpired.team)
      page.add(Style::detail, teammate_in_words(each, umpired.formations));
  }
}

void add_armies(Page& page, const SeatPapers& papers) {
  for (const Side side : both_sides) {
    if (!papers.armies[side]) continue;
    page.add(Style::heading,
             fmt::format("As the {} side is told it", papers.ruleset->info().sides[side].name));
    for (BriefingSection& section : papers.armies[side]->briefing().sections) {
      page.add(Style::subheading, std::move(section.title));
      for (std::string& line : section.lines) page.add(Style::item, std::move(line));
    }
  }
}

void add_umpires_commands(Page& page, const SeatPapers& papers) {
  const ViewMessage& view = papers.view;
  const bool playing = view.status == "playing";
  const bool awaits = playing && !view.prompt && !view.waiting_for.empty();
  const auto& sides = papers.ruleset->info().sides;
  page.add(Style::heading, "You can reply");
  add_command(page, true, "say …",
              fmt::format("to write to both sides, or “say to {}: …” or “say to {}: …” to one, "
                          "or “say to PLAYER: …”.",
                          sides[Side::first].name, sides[Side::second].name));
  add_command(page, view.can_rewind, "rewind 1",
              fmt::format("or more, up to {}, to take back so many reveals.",
                          view.umpiring.value().reveals));
  add_command(page, view.can_mend, "mend", "to have the last battle’s result entered again.");
  add_command(page, awaits && !view.clocks.empty() && !view.paused, "give time",
              "to give whoever is awaited another period.");
  add_command(page, awaits, "play default", "to have the default played for whoever is awaited.");
  add_command(page, !view.clocks.empty() && !view.paused, "pause", "to stop the clocks.");
  add_command(page, view.paused, "resume", "to start the clocks again.");
  add_command(page, true, "status", "for a fresh dispatch, “help”, or “stop mail”.");
  if (!playing || view.prompt || !view.umpiring->rulings) return;
  page.add(Style::heading, "Rulings, a line for each");
  for (const Verb& verb : papers.perspective->glossary().verbs()) {
    page.add(Style::pattern, verb.example);
    page.add(Style::detail, verb.help);
  }
}

}  // namespace sealed::post
