#pragma once

#include <chrono>
#include <cstddef>

// Every limit of the server. The table in docs/protocol.md gives the same figures.

namespace sealed::limits {

using std::chrono::seconds;

/// So many at once, and then one more each `refill`.
struct Rate {
  int burst;
  std::chrono::milliseconds refill;
};

inline constexpr std::size_t kibibyte = 1024;

// What a client sends.
inline constexpr std::size_t message_bytes = 64 * kibibyte;
inline constexpr std::size_t header_bytes = 8 * kibibyte;
inline constexpr int message_depth = 16;
inline constexpr std::size_t name_characters = 40;
inline constexpr std::size_t chat_characters = 1000;
inline constexpr std::size_t notes_characters = 10'000;
inline constexpr std::size_t id_characters = 128;
/// For entropy, a seed and a claim.
inline constexpr std::size_t random_text_characters = 512;
inline constexpr std::size_t least_claim_characters = 16;

// For each game.
inline constexpr int chat_lines = 5000;
inline constexpr std::size_t queued_commands = 256;
inline constexpr std::size_t sockets_for_a_link = 200;

// For each address, unless the host turns rate limits off.
inline constexpr Rate requests{300, std::chrono::milliseconds(20)};
inline constexpr Rate new_games{30, seconds(120)};
inline constexpr int connections_for_an_address = 200;

// For the whole server.
inline constexpr Rate new_games_in_all{600, seconds(6)};
inline constexpr int connections = 20'000;
inline constexpr std::size_t queued_thinking = 256;

// For each connection.
inline constexpr std::size_t queued_output_bytes = 4 * kibibyte * kibibyte;
inline constexpr seconds time_to_send{30};
inline constexpr seconds time_to_say_hello{10};
/// A silent socket is pinged at half of this, well inside the 60 s after which nginx cuts it.
inline constexpr seconds socket_silence{50};

/// A game that nobody is watching leaves memory after this.
inline constexpr seconds time_in_memory{120};

}  // namespace sealed::limits
