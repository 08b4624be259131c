#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

// Every limit of the server. docs/limits.md gives the same figures, and a test holds it to them.

namespace sealed::limits {

using std::chrono::days;
using std::chrono::hours;
using std::chrono::milliseconds;
using std::chrono::minutes;
using std::chrono::seconds;

/// So many at once, and then one more each `refill`.
struct Rate {
  int burst;
  milliseconds refill;
};

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = kibibyte * kibibyte;

// What a client sends.
inline constexpr std::size_t message_bytes = 64 * kibibyte;
inline constexpr std::size_t header_bytes = 8 * kibibyte;
inline constexpr std::size_t mail_bytes = 10 * mebibyte;
inline constexpr int message_depth = 16;
inline constexpr std::size_t options_bytes = 8 * kibibyte;
inline constexpr std::size_t name_characters = 40;
inline constexpr std::size_t chat_characters = 1000;
inline constexpr std::size_t notes_characters = 10'000;
inline constexpr std::size_t id_characters = 128;
/// For entropy, a seed, a claim and a webhook.
inline constexpr std::size_t long_text_characters = 512;
inline constexpr std::size_t least_claim_characters = 16;

// A campaign's file. Its own format limits its places, routes, counters and turns.
inline constexpr std::size_t upload_bytes = 14 * mebibyte;
inline constexpr std::size_t picture_bytes = 8 * mebibyte;
inline constexpr std::int64_t picture_pixels = 40'000'000;
/// All but the picture, with no spaces.
inline constexpr std::size_t definition_bytes = 2 * mebibyte;
inline constexpr std::size_t definition_values = 400'000;
inline constexpr int definition_depth = 12;
/// A file to be checked counts as an upload if it is larger than this.
inline constexpr std::size_t draft_bytes = 1 * mebibyte;
inline constexpr seconds time_to_upload{180};
inline constexpr int games_in_a_trial = 25;

// A spreadsheet of armies. The text of one sheet is held to `draft_bytes`.
inline constexpr std::size_t unpacked_bytes = 64 * mebibyte;
inline constexpr std::size_t workbook_text_bytes = 4 * mebibyte;
inline constexpr std::size_t sheets = 100;
inline constexpr std::size_t sheet_rows = 10'000;
inline constexpr std::size_t sheet_cells = 250'000;
inline constexpr std::size_t counters_in_a_sheet = 1000;

// For the process that is given a file. Its time is the processor's.
inline constexpr std::size_t job_memory = 640 * mebibyte;
inline constexpr seconds time_for_a_job{5};
inline constexpr seconds time_for_a_picture{60};

// For each game.
inline constexpr int chat_lines = 5000;
inline constexpr int proposals = 5000;
inline constexpr int corrections = 100;
inline constexpr int umpires_acts = 5000;
/// Of each side, besides its commander.
inline constexpr int members = 12;
/// For each side, with those that have been given up.
inline constexpr int seats_made = 200;
inline constexpr std::size_t queued_commands = 256;
inline constexpr std::size_t sockets_for_a_link = 200;
/// A game that nobody joins is erased after this.
inline constexpr seconds time_to_join = days(30);
/// A game that nobody is watching leaves memory after this.
inline constexpr seconds time_in_memory = minutes(2);

// For each player.
inline constexpr int devices = 20;
inline constexpr int games_at_home = 2000;
inline constexpr int drafts_at_home = 100;
/// Of those drafts, with their pictures.
inline constexpr std::size_t draft_storage = 64 * mebibyte;
/// Players who have one seat in their homes.
inline constexpr int holders_of_a_seat = 20;
inline constexpr std::size_t title_characters = 80;
inline constexpr std::size_t endpoint_characters = 2048;
inline constexpr seconds time_to_link = minutes(10);
inline constexpr seconds time_to_follow_a_mail = days(3);

// For each seat at a network address, unless the host turns rate limits off. Those there who have
// no token count as one seat.
inline constexpr Rate requests{300, milliseconds(20)};
inline constexpr Rate thinking_requests{30, seconds(1)};
inline constexpr Rate addresses_given{20, minutes(10)};

// For each network address, likewise. A club of sixty behind one router must reach none of these.
inline constexpr Rate requests_for_an_address{20'000, milliseconds(1)};
inline constexpr Rate new_games{240, seconds(30)};
inline constexpr Rate wrong_passphrases{120, seconds(30)};
inline constexpr Rate new_players{240, seconds(30)};
inline constexpr Rate wrong_keys{60, seconds(10)};
inline constexpr Rate mail_requests{240, minutes(5)};
inline constexpr Rate uploads{60, minutes(1)};
inline constexpr Rate drafts_checked{120, milliseconds(500)};
inline constexpr Rate faults{10, minutes(10)};
inline constexpr int uploads_at_once_for_an_address = 3;
inline constexpr int trials_at_once_for_an_address = 3;
inline constexpr int connections_for_an_address = 1500;

// For each mail address.
inline constexpr Rate confirmations{5, hours(6)};
inline constexpr Rate link_letters{3, hours(8)};
/// Answers to replies that did nothing. This is what ends a loop with an unmarked robot.
inline constexpr Rate idle_receipts{30, hours(1)};

// For the whole server.
inline constexpr Rate new_games_in_all{1200, seconds(6)};
inline constexpr Rate new_players_in_all{1200, seconds(6)};
/// On each list of the club's page.
inline constexpr int games_listed = 100;
inline constexpr int members_listed = 500;
inline constexpr Rate confirmations_in_all{400, minutes(2)};
inline constexpr Rate uploads_in_all{200, seconds(20)};
inline constexpr Rate faults_in_all{30, minutes(10)};
inline constexpr int uploads_at_once = 8;
inline constexpr int trials_at_once = 8;
/// Unless the host sets --campaign-storage.
inline constexpr std::size_t campaign_storage = 1024 * mebibyte;
inline constexpr int connections = 20'000;
inline constexpr std::size_t queued_thinking = 1024;
inline constexpr std::size_t queued_thinking_for_an_address = 256;
/// With less than this to spare, no new connection, game or slow work is taken on.
inline constexpr std::size_t spare_memory = 6 * mebibyte;

// For each connection.
inline constexpr std::size_t queued_output_bytes = 4 * mebibyte;
inline constexpr seconds time_to_send{30};
inline constexpr seconds time_to_say_hello{10};
/// A socket is pinged at each half of this, well inside the 60 s after which nginx cuts it.
inline constexpr seconds socket_silence{50};

}  // namespace sealed::limits
