#include "post/out/blame.hpp"

#include <chrono>
#include <utility>

namespace sealed::post {
namespace {

/// Together they come to a day, which outlasts greylisting and a daily quota.
constexpr int strikes_to_blame = 5;
constexpr Running between_strikes = std::chrono::seconds(std::chrono::hours(6)).count();

}  // namespace

void Blame::taken(const std::string& address, Running now) {
  last_taken_ = now;
  records_.erase(address);
}

bool Blame::turned_away(const std::string& address, Running now) {
  const auto [place, is_new] = records_.try_emplace(address);
  Record& record = place->second;
  const bool singled_out = took_any_since(std::exchange(record.last_tried, now)) && !is_new;
  if (singled_out && now >= record.next_strike) {
    ++record.strikes;
    record.next_strike = now + between_strikes;
  }
  return record.strikes >= strikes_to_blame;
}

}  // namespace sealed::post
