#include "post/out/letter_parts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "post/basics/local_time.hpp"
#include "post/out/people.hpp"

namespace sealed::post {
namespace {

struct OtherReply {
  std::string words;
  std::string help;
};

/// What can be replied now besides an order, and what each is for.
std::vector<OtherReply> seat_commands_for(const SeatPapers& papers) {
  const ViewMessage& view = papers.view;
  std::vector<OtherReply> commands;
  const auto offer = [&](bool open, std::string command, std::string help) {
    if (open) commands.push_back({std::move(command), std::move(help)});
  };
  const auto is_absent = [](const Teammate& each) { return each.awaited && !each.groups.empty(); };
  const bool playing = view.status == "playing";
  const ClockInfo own = clock_of(papers, papers.own());
  const ClockInfo other = clock_of(papers, papers.enemy());
  offer(true, "say …", "to send your opponent a message.");
  offer(!view.team.empty(), "say to team: …", "to write to your side alone.");
  offer(view.umpire.has_value(), "say to umpire: …",
        "to write to the umpire, unseen by the enemy.");
  offer(view.sealed.has_value(), "unseal", "to take your order back.");
  offer(view.proposal && view.offers.empty(), "refuse",
        "to set aside what has been entered for this battle.");
  offer(true, "status", "for a fresh dispatch.");
  offer(true, "stop mail", "to have no more of them.");
  if (view.role != "commander") return commands;
  offer(std::ranges::any_of(view.team, is_absent), "seal for the absent",
        "to seal the side without waiting for the rest of your team.");
  offer(other.deadline.has_value(), "give time", "to give your opponent another period.");
  offer(other.forfeit.has_value(), "play default", "to have their default order played.");
  offer(other.forfeit && other.forfeit->open, "claim", "to claim the game.");
  offer(own.holidays > 0, "holiday 1",
        fmt::format("or more, to put your deadline back by so many days. You have {}.",
                    own.holidays));
  offer(!view.clocks.empty() && !view.paused, "pause",
        "to stop the clock, if your opponent agrees.");
  offer(view.paused && !view.paused_by_umpire, "resume", "to start the clock again.");
  offer(view.can_mend, "mend", "to enter the last battle's result again, if your opponent agrees.");
  offer(view.can_rewind, "rewind", "to go back to your last order, if your opponent agrees.");
  offer(playing, "draw", "to offer one.");
  offer(playing, "resign", "and nothing else, to give up.");
  return commands;
}

}  // namespace

std::string opponent_name(const SeatPapers& papers) {
  const auto found = papers.view.players.find(papers.enemy().id);
  return found == papers.view.players.end() ? "your opponent" : found->second.name;
}

std::string subject_for(const SeatPapers& papers) {
  if (papers.view.umpiring) return umpires_subject(papers);
  return fmt::format("{}: {} against {} ({})", papers.ruleset->info().title, papers.own().name,
                     opponent_name(papers), short_id_of(papers.view.game));
}

ClockInfo clock_of(const SeatPapers& papers, const SideInfo& side) {
  const auto found = papers.view.clocks.find(side.id);
  return found == papers.view.clocks.end() ? ClockInfo{} : found->second;
}

void add_deadline(Page& page, const SeatPapers& papers) {
  if (papers.view.umpiring) return add_sides(page, papers);
  const auto when = [&](const std::string& time) { return in_local_words(time, papers.time_zone); };
  const ClockInfo own = clock_of(papers, papers.own());
  const ClockInfo other = clock_of(papers, papers.enemy());
  if (papers.view.paused)
    page.add(Style::paragraph, "The game is paused, and no deadline is running.");
  if (own.deadline && !own.late)
    page.add(Style::paragraph, fmt::format("Your deadline is {}.", when(*own.deadline)));
  if (own.late) {
    page.add(Style::paragraph,
             fmt::format("Your deadline was {}. Your order still counts if it comes before the "
                         "default is played.{}",
                         when(own.deadline.value()),
                         own.forfeit ? fmt::format(" From {}, your opponent may claim the game.",
                                                   when(own.forfeit->at))
                                     : ""));
  }
  if (other.forfeit && papers.view.role == "commander") {
    page.add(
        Style::paragraph,
        fmt::format(
            "Your opponent is late. You may give more time, or have their default order played. {}",
            other.forfeit->open
                ? "You may also claim the game."
                : fmt::format("From {}, you may claim the game.", when(other.forfeit->at))));
  }
}

void add_links(Page& page, const SeatPapers& papers) {
  page.add(Style::button,
           papers.view.outcome ? "Replay the game with the fog lifted" : "Open the game",
           papers.link);
  page.add(Style::link, "Read the rules", papers.rules_link);
}

void add_order_text(Page& page, const std::string& text) {
  for (const std::string_view line : lines_of(text)) page.add(Style::command, std::string(line));
}

void add_default(Page& page, const SeatPapers& papers) {
  if (!clock_of(papers, papers.own()).deadline) return;
  page.add(Style::paragraph, "The default, if one is played for you:");
  add_order_text(page, papers.view.prompt.value().default_);
}

void add_seat_commands(Page& page, const SeatPapers& papers) {
  if (papers.view.umpiring) return add_umpires_commands(page, papers);
  page.add(Style::heading, "You can also reply");
  for (const auto& [words, help] : seat_commands_for(papers))
    page.add(Style::item, fmt::format("“{}” {}", words, help));
}

void add_seat_commands_briefly(Page& page, const SeatPapers& papers) {
  if (papers.view.umpiring) return add_umpires_commands(page, papers);
  std::vector<std::string> all;
  for (const OtherReply& each : seat_commands_for(papers))
    all.push_back(fmt::format("“{}”", each.words));
  page.add(Style::paragraph,
           fmt::format("You can also reply {}. Reply “help” to have these{} explained.",
                       list_in_words(all, "or"), papers.view.prompt ? ", and every order," : ""));
}

}  // namespace sealed::post
