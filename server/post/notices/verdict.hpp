#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "post/carrying/carrier.hpp"

namespace sealed::post {

enum class Channel : std::uint8_t { webhook, push };

/// What the answer of a chat program or a push service means, as each of them documents it.
struct Verdict {
  /// What is refused is not sent again, though the next notice is tried.
  Delivery delivery = Delivery::done;
  /// The host, the status and the reason. It has no secret part of the URL, so it is fit for the
  /// log and for the player.
  std::string trouble{};
  /// It has been deleted, and must never be called again.
  bool is_gone = false;
  /// It is a forum of Discord's, which takes a message only as a new thread.
  bool wants_a_thread = false;
  /// How long it asks to be left alone.
  std::chrono::seconds rest{};
  /// That holds for everything at its host.
  bool rests_the_host = false;
};

Verdict verdict_on(const Called& called, Channel channel, const std::string& url);

}  // namespace sealed::post
