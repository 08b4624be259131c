#include "post/out/letters.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "post/out/choices.hpp"
#include "post/out/form_page.hpp"
#include "post/out/letter_parts.hpp"
#include "post/out/news.hpp"
#include "post/out/people.hpp"

namespace sealed::post {
namespace {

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

/// A dispatch says near its top how to answer it, and has the form's lines below the forces.
class HowToReply {
 public:
  explicit HowToReply(const SeatPapers& papers)
      : papers_(&papers),
        form_(papers),
        choices_(papers.view.prompt.value(), *papers.perspective) {}

  void add_briefly(Page& page) const {
    form_.add_button(page);
    page.add(Style::paragraph,
             fmt::format("{} with the form below, or in your own words, such as:",
                         papers_->view.umpiring ? "To enter the result yourself, reply"
                         : papers_->view.sealed ? "To change it, reply"
                                                : "Reply"));
    choices_.add_first_examples(page);
  }

  void add_form(Page& page) const {
    form_.add_lines(page);
    choices_.add_examples_beyond(page, form_.form());
    form_.add_button(page);
    add_default(page, *papers_);
  }

 private:
  const SeatPapers* papers_;
  FormPage form_;
  Choices choices_;
};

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
  if (papers.read_back) {
    page.add(Style::paragraph,
             "Your last reply was read back, and still waits for your yes. Nothing in it has been "
             "done: " +
                 papers.read_back->words);
    add_ways_to_agree(page, papers);
  }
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
  if (view.sealed_words)
    page.add(Style::paragraph,
             fmt::format("{}: {}", view.sealer ? "Sealed by " + *view.sealer : "Your sealed order",
                         *view.sealed_words));
  std::optional<HowToReply> how;
  if (view.prompt && papers.replies) how.emplace(papers).add_briefly(page);
  add_links(page, papers);
  if (!papers.replies)
    page.add(Style::paragraph, "This server does not read replies, so please play on the site.");
  add_team(page, papers);
  for (const WaitingSheet& sheet : view.sheets) add_sheet(page, papers, sheet);
  if (briefing) add_forces(page, *briefing);
  add_armies(page, papers);
  if (how) how->add_form(page);
  if (papers.replies) add_seat_commands_briefly(page, papers);
  news.add_report(page);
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
