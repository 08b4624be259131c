#pragma once

#include <string>

#include "tests/support/correspondent.hpp"

namespace sealed {

inline const std::string strict_hour = R"({"deadline": "1h", "strict": "on"})";
inline const std::string sortie = "move all from louisbourg to grand-battery";

/// A game in which the French play by mail, and have just been sent turn 1.
struct PostalGame {
  PostalGame(Rig& on, const std::string& options, std::string at)
      : rig(on), seats(on.start_game("louisbourg", options)), address(std::move(at)) {
    player.exchange("hold");
  }

  std::string turn() { return text_at(rig.view(french), {"board", "turn"}); }
  std::string sealed() { return text_at(rig.view(french), {"sealed"}); }
  std::string status() { return text_at(rig.view(french), {"status"}); }
  std::string deadline() { return text_at(rig.view(french), {"clocks", "french", "deadline"}); }
  void play_a_turn() {
    rig.order(french, "hold");
    rig.order(american, turn() == "1" ? "land flat-point" : "hold");
  }

  Rig& rig;
  BySide<Access> seats;
  std::string address;
  Access american = seats[Side::first];
  Access french = seats[Side::second];
  Correspondent player{rig, french, address};
};

struct OwnRig {
  Rig own_rig;
};

/// The same, on a server of its own.
struct Postal : private OwnRig, PostalGame {
  explicit Postal(const std::string& options = "{}")
      : PostalGame(own_rig, options, "player@club.test") {}

  PostalGame neighbour(const std::string& options = "{}") {
    return {rig, options, "neighbour@club.test"};
  }
};

}  // namespace sealed
