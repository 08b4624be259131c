#pragma once

#include <algorithm>

#include "referee/game/timekeeper.hpp"

namespace sealed::post {

/// `first` seconds after one failure, and twice as long after each more, up to `longest`.
constexpr Running back_off(int failures, Running first, Running longest) {
  return std::min(first << std::clamp(failures - 1, 0, 20), longest);
}

constexpr Running rest_for_a_server(int failures) { return back_off(failures, 1, 300); }
constexpr Running rest_for_a_letter(int failures) { return back_off(failures, 2, 3600); }
/// A game is waiting on it, so it is not left for long.
constexpr Running rest_for_a_player(int failures) { return back_off(failures, 2, 600); }

}  // namespace sealed::post
