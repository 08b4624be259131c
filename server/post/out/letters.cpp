#include "post/out/letters.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "post/basics/local_time.hpp"
#include "post/out/choices.hpp"
#include "post/out/news.hpp"
#include "post/out/people.hpp"

namespace sealed::post {
namespace {

std::string opponent_name(const SeatPapers& papers) {
  const auto found = papers.view.players.find(papers.enemy().id);
  return found == papers.view.players.end() ? "your opponent" : found->second.name;
}

/// It stays the same all game, or Gmail would start a new thread.
std::string subject_for(const SeatPapers& papers) {
  if (papers.view.umpiring) return umpires_subject(papers);
  return fmt::format("{}: {} against {} ({})", papers.ruleset->info().title, papers.own().name,
                     opponent_name(papers), short_id_of(papers.view.game));
}

ClockInfo clock_of(const SeatPapers& papers, const SideInfo& side) {
  const auto found = papers.view.clocks.find(side.id);
  return found == papers.view.clocks.end() ? ClockInfo{} : found->second;
}

bool is_offered_a_rematch(const SeatPapers& papers) {
  const auto& rematch = papers.view.rematch;
  return rematch && papers.view.role == "commander" &&
         rematch->by == std::vector{papers.enemy().id};
}

std::string headline_for(const SeatPapers& papers, Occasion occasion) {
  const ViewMessage& view = papers.view;
  if (view.umpiring) return umpires_headline(papers);
  if (is_offered_a_rematch(papers)) return opponent_name(papers) + " offers a rematch";
  if (view.outcome) {
    const auto& winner = view.outcome->winner;
    return !winner                     ? "The game is drawn"
           : winner == papers.own().id ? "You have won"
                                       : "You have lost";
  }
  if (!papers.perspective)
    return view.status == "inviting" ? "Waiting for an opponent" : "The game is set aside";
  if (!view.awaited && std::ranges::count(view.waiting_for, papers.own().id) > 0)
    return clock_of(papers, papers.own()).late ? "Your team is late" : "Waiting for your team";
  if (!view.awaited) {
    return clock_of(papers, papers.enemy()).late ? "Your opponent has missed the deadline"
                                                 : "Waiting for " + opponent_name(papers);
  }
  if (clock_of(papers, papers.own()).late) return "You are late. " + view.prompt->title;
  return (occasion == Occasion::reminder ? "A reminder. " : "") + view.prompt->title;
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

void add_offers(Page& page, const SeatPapers& papers) {
  for (const auto& [offer, by] : papers.view.offers) {
    if (by == papers.own().id || papers.view.role != "commander") continue;
    page.add(Style::paragraph,
             fmt::format(
                 "Your opponent proposes a {}{}.{}", offer,
                 offer == "rewind" && !papers.view.rewind_to.empty()
                     ? ", to before " + papers.view.rewind_to
                     : "",
                 papers.replies ? fmt::format(" Reply “{}” to agree, or “refuse”.", offer) : ""));
  }
  if (is_offered_a_rematch(papers))
    page.add(Style::paragraph, papers.replies ? "You would swap sides. Reply “rematch” to accept."
                                              : "You would swap sides. Open the game to accept.");
}

void add_sheet(Page& page, const SeatPapers& papers, const WaitingSheet& sheet) {
  page.add(Style::heading, "For your table: " + sheet.title);
  for (const SheetNote& note : sheet.notes)
    page.add(Style::item, fmt::format("{}: {}", note.label, note.text));
  for (const SheetForce& force : sheet.forces) {
    const SideInfo& side = force.side == papers.own().id ? papers.own() : papers.enemy();
    page.add(Style::item, fmt::format("{}, {}. {}", side.name, force.role, force.command));
    for (const auto* units : {&force.leaders, &force.units}) {
      for (const SheetUnit& unit : *units) {
        page.add(Style::detail,
                 fmt::format("{}: {}{}{}", unit.name,
                             unit.strength > 0 ? fmt::format("{} ", unit.strength) : "", unit.kind,
                             unit.note.empty() ? "" : ", " + unit.note));
      }
    }
  }
  if (sheet.entry) page.add(Style::paragraph, "The result as entered: " + sheet.entry->words);
}

void add_map(Page& page, const SeatPapers& papers, Briefing& briefing) {
  page.add(Style::picture, "The map, as your side sees it. The same is set out in words below.");
  page.picture = std::move(briefing.map);
  page.backdrop = papers.backdrop;
  page.add(Style::caption, std::move(briefing.key));
  std::string grid;
  for (const std::string& row : briefing.grid) grid += row + "\n";
  if (!grid.empty()) page.add(Style::grid, grid);
}

void add_forces(Page& page, Briefing& briefing) {
  for (BriefingSection& section : briefing.sections) {
    page.add(Style::heading, std::move(section.title));
    for (std::string& line : section.lines) page.add(Style::item, std::move(line));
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

void add_prompt(Page& page, const SeatPapers& papers, const Choices& choices) {
  const NumberedPrompt& prompt = papers.view.prompt.value();
  choices.add_all(page);
  if (!clock_of(papers, papers.own()).deadline) return;
  page.add(Style::paragraph, "The default, if one is played for you:");
  add_order_text(page, prompt.default_);
}

void add_seat_commands(Page& page, const SeatPapers& papers) {
  const ViewMessage& view = papers.view;
  if (view.umpiring) return add_umpires_commands(page, papers);
  const auto offer = [&](bool open, std::string command, std::string help) {
    if (open) page.add(Style::item, fmt::format("“{}” {}", command, help));
  };
  const bool playing = view.status == "playing";
  const ClockInfo own = clock_of(papers, papers.own());
  const ClockInfo other = clock_of(papers, papers.enemy());
  page.add(Style::heading, "You can also reply");
  offer(true, "say …", "to send your opponent a message.");
  add_private_commands(page, papers);
  offer(view.sealed.has_value(), "unseal", "to take your order back.");
  offer(view.proposal && view.offers.empty(), "refuse",
        "to set aside what has been entered for this battle.");
  offer(true, "status", "for a fresh dispatch, “help”, or “stop mail”.");
  if (view.role != "commander") return;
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
  offer(playing, "draw", "to offer one, or “resign” and nothing else to give up.");
}

const char* headline_for(const Receipt& receipt) {
  if (receipt.refused) return "Your reply was refused, and nothing was done";
  if (!receipt.order.empty()) return "Your order is sealed";
  if (receipt.helps) return "How to play by mail";
  return receipt.asks_to_resign ? "Do you mean to resign?" : "Your reply was received";
}

void add_question(Page& page, const Receipt& receipt) {
  page.add(Style::paragraph,
           fmt::format("You have not resigned. {}{}",
                       receipt.farewell
                           ? "If you mean to, do it on the site."
                           : "If you mean to, confirm it by replying to this mail with “resign” "
                             "and nothing else, or do it on the site.",
                       receipt.refused ? "" : " Anything else in your reply was done as usual."));
}

}  // namespace

std::string short_id_of(const std::string& game) {
  constexpr std::size_t characters = 6;
  return game.substr(0, characters);
}

Page dispatch_page(const SeatPapers& papers, Occasion occasion) {
  const ViewMessage& view = papers.view;
  Page page{subject_for(papers), headline_for(papers, occasion)};
  if (occasion == Occasion::confirmed)
    page.add(Style::paragraph,
             fmt::format("Your address is confirmed. A dispatch like this comes whenever {}.",
                         view.umpiring ? "the game moves on" : "it is your turn"));
  if (occasion == Occasion::restored)
    page.add(Style::paragraph,
             "The host has restored a backup, so the game may have gone back. This is how it "
             "stands. Earlier mails can no longer be answered.");
  if (view.outcome) page.add(Style::paragraph, view.outcome->reason);
  const News news(papers);
  news.add_summary(page);
  add_offers(page, papers);
  std::optional<Briefing> briefing = papers.perspective && !view.umpiring
                                         ? std::optional(papers.perspective->briefing())
                                         : std::nullopt;
  if (briefing) add_map(page, papers, *briefing);
  if (papers.whole) {
    page.add(Style::picture, "The map, with the fog lifted. The same is set out in words below.");
    page.picture = papers.whole->map();
    page.backdrop = papers.backdrop;
  }
  add_deadline(page, papers);
  add_links(page, papers);
  if (view.sealed_words)
    page.add(Style::paragraph,
             fmt::format("{}: {}", view.sealer ? "Sealed by " + *view.sealer : "Your sealed order",
                         *view.sealed_words));
  if (!papers.replies)
    page.add(Style::paragraph, "This server does not read replies, so please play on the site.");
  std::optional<Choices> choices;
  if (view.prompt && papers.replies) {
    choices.emplace(*view.prompt, *papers.perspective);
    page.add(Style::paragraph, view.umpiring
                                   ? "To enter the result yourself, reply with it, such as:"
                               : view.sealed ? "To change it, reply with another, such as:"
                                             : "Reply to this mail with your order, such as:");
    choices->add_first_examples(page);
  }
  add_team(page, papers);
  for (const WaitingSheet& sheet : view.sheets) add_sheet(page, papers, sheet);
  if (briefing) add_forces(page, *briefing);
  add_armies(page, papers);
  if (choices) add_prompt(page, papers, *choices);
  if (papers.replies) add_seat_commands(page, papers);
  news.add_report(page);
  return page;
}

Page receipt_page(const SeatPapers& papers, const Receipt& receipt, bool current) {
  Page page{subject_for(papers), headline_for(receipt)};
  const bool needs_help = receipt.refused || receipt.helps;
  if (receipt.asks_to_resign) add_question(page, receipt);
  if (!receipt.order.empty()) {
    page.add(Style::paragraph, "As understood: " + receipt.words);
    add_order_text(page, receipt.order);
  }
  for (const std::string& note : receipt.notes) page.add(Style::paragraph, note);
  for (const std::string& line : receipt.lines) page.add(Style::paragraph, line);
  if (!receipt.passed_over.empty()) page.add(Style::paragraph, "Passed over, and shown to nobody:");
  for (const std::string& line : receipt.passed_over) page.add(Style::detail, line);
  if (receipt.farewell)
    page.add(Style::paragraph,
             "No more mail will come about this game. It goes on, and the link in any earlier "
             "dispatch opens it.");
  if (current && !receipt.farewell) {
    if (const auto& sealed = papers.view.sealed_words) {
      page.add(
          Style::paragraph,
          fmt::format(
              "{}Until the reveal, you can change it by replying with another.",
              receipt.order.empty() ? fmt::format("Your sealed order stands: {} ", *sealed) : ""));
    } else if (papers.view.awaited) {
      page.add(Style::paragraph, "Your order is still awaited. You can give it in reply to this.");
    }
    add_deadline(page, papers);
    add_team(page, papers);
    if (needs_help && papers.view.prompt) {
      const Choices choices(*papers.view.prompt, *papers.perspective);
      page.add(Style::paragraph, "Write each command on a line of its own, such as:");
      choices.add_first_examples(page);
      add_prompt(page, papers, choices);
    }
  }
  if (needs_help && (current || receipt.helps) && !receipt.farewell)
    add_seat_commands(page, papers);
  if (!receipt.farewell) add_links(page, papers);
  return page;
}

Page confirmation_page(const std::string& title, const std::string& link, bool replies) {
  Page page{"Confirm your address for " + title, "Please confirm your address"};
  page.add(Style::paragraph,
           fmt::format("Somebody asked for the turns of a game of {} to be mailed here. If that "
                       "was you, {}use the button on the page below.",
                       title, replies ? "reply to this mail with anything at all, or " : ""));
  page.add(Style::button, "Confirm this address", link);
  page.add(Style::paragraph, "If it was not, do nothing, and no turns will come.");
  return page;
}

Page players_confirmation_page(const std::string& link, bool replies) {
  Page page{"Confirm your address for Sealed Orders", "Please confirm your address"};
  page.add(Style::paragraph,
           fmt::format("Somebody asked for the turns of all their games to be mailed here. If that "
                       "was you, {}use the button on the page below. This address can then bring "
                       "your games back, if you lose your devices.",
                       replies ? "reply to this mail with anything at all, or " : ""));
  page.add(Style::button, "Confirm this address", link);
  page.add(Style::paragraph, "If it was not, do nothing, and no turns will come.");
  return page;
}

Page links_page(const std::vector<GameLink>& games) {
  Page page{"The links to your games", "Your games"};
  page.add(Style::paragraph,
           "Somebody asked for the links to the games that use this address. Whoever has a link "
           "can play that seat.");
  for (const GameLink& game : games) {
    page.add(Style::button, game.label, game.link);
    page.add(Style::detail, game.note);
  }
  return page;
}

Page stray_page() {
  Page page{"Your mail could not be matched to a game", "Nothing was done"};
  page.add(Style::paragraph,
           "A mail came from this address, but it had no key that works, so the umpire cannot tell "
           "which "
           "game or turn it is for. Please send it again as a reply to the latest dispatch of the "
           "game.");
  return page;
}

}  // namespace sealed::post
