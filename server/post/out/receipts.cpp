// The answer to a reply.

#include <fmt/core.h>

#include "base/crypto.hpp"
#include "post/out/choices.hpp"
#include "post/out/form_page.hpp"
#include "post/out/letter_parts.hpp"
#include "post/out/people.hpp"

namespace sealed::post {
namespace {

const char* receipts_headline(const Receipt& receipt) {
  if (receipt.refused) return "Your reply was refused, and nothing was done";
  if (!receipt.read_back.empty()) return "Is this what you mean? Nothing is done yet";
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
                       receipt.refused || !receipt.read_back.empty()
                           ? ""
                           : " Anything else in your reply was done as usual."));
}

void add_every_choice(Page& page, const SeatPapers& papers) {
  const Choices choices(papers.view.prompt.value(), *papers.perspective);
  page.add(Style::paragraph, "Or write each command on a line of its own, such as:");
  choices.add_first_examples(page);
  choices.add_all(page);
  add_default(page, papers);
}

void add_read_back(Page& page, const SeatPapers& papers, const Receipt& receipt) {
  page.add(Style::subheading, receipt.words);
  for (const std::string& doubt : receipt.doubts) page.add(Style::item, doubt);
  for (const std::string& note : receipt.notes) page.add(Style::paragraph, note);
  if (papers.read_back) return add_ways_to_agree(page, papers);
  page.add(Style::paragraph, "This has since been overtaken, and can no longer be agreed to.");
}

}  // namespace

void add_ways_to_agree(Page& page, const SeatPapers& papers) {
  const std::string& order = papers.read_back.value().order;
  page.add(Style::paragraph, "If that is right, reply “yes”. If not, reply with what you mean.");
  page.add(Style::reply, "Yes, that is right", "yes");
  if (order.empty() || !papers.view.prompt) return;
  // It is only put on the desk, so opening the link changes nothing.
  const std::string text =
      to_hex({reinterpret_cast<const unsigned char*>(order.data()), order.size()});
  page.add(Style::button, "Open the game with this order in hand",
           fmt::format("{}/{}/{}", papers.link, papers.view.prompt->step, text));
}

Page receipt_page(const SeatPapers& papers, const Receipt& receipt, bool current) {
  Page page{subject_for(papers), receipts_headline(receipt)};
  const bool needs_help = receipt.refused || receipt.helps;
  if (receipt.asks_to_resign) add_question(page, receipt);
  if (receipt.asks_for_a_yes()) add_read_back(page, papers, receipt);
  if (!receipt.order.empty()) {
    page.add(Style::paragraph, "As understood: " + receipt.words);
    add_order_text(page, receipt.order);
    for (const std::string& note : receipt.notes) page.add(Style::paragraph, note);
  }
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
    } else if (papers.view.awaited && !receipt.asks_for_a_yes()) {
      page.add(Style::paragraph,
               "Your order is still awaited. You can give the whole of it in reply to this.");
    }
    add_deadline(page, papers);
    add_team(page, papers);
    if (needs_help && papers.view.prompt) add_form(page, papers, receipt.written);
    if (receipt.helps && papers.view.prompt) add_every_choice(page, papers);
  }
  if (receipt.helps && !receipt.farewell) add_seat_commands(page, papers);
  if (receipt.refused && current && !receipt.helps && !receipt.farewell)
    add_seat_commands_briefly(page, papers);
  const bool opens_the_game =
      papers.read_back && !papers.read_back->order.empty() && papers.view.prompt;
  if (!receipt.farewell && !opens_the_game) add_links(page, papers);
  return page;
}

}  // namespace sealed::post
