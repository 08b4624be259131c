#pragma once

#include <string>

#include "post/out/letters.hpp"

namespace sealed::post {

// What dispatches and receipts have in common.

std::string opponent_name(const SeatPapers& papers);
/// It stays the same all game, or Gmail would start a new thread.
std::string subject_for(const SeatPapers& papers);
ClockInfo clock_of(const SeatPapers& papers, const SideInfo& side);

void add_deadline(Page& page, const SeatPapers& papers);
void add_links(Page& page, const SeatPapers& papers);
/// The buttons that say yes to `papers.read_back`, and that open the game with it in hand.
void add_ways_to_agree(Page& page, const SeatPapers& papers);
void add_order_text(Page& page, const std::string& text);
/// It requires a prompt, and adds nothing if no deadline is running.
void add_default(Page& page, const SeatPapers& papers);
/// What can be replied besides an order, with what each does.
void add_seat_commands(Page& page, const SeatPapers& papers);
/// The same by name alone.
void add_seat_commands_briefly(Page& page, const SeatPapers& papers);

}  // namespace sealed::post
