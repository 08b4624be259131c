#include "net/gate.hpp"

#include <gmock/gmock.h>

namespace sealed::net {
namespace {

class GateTest : public testing::Test {
 protected:
  std::chrono::steady_clock::time_point now{std::chrono::hours(1)};
  Gate gate{{.base_url = "https://games.example.org/club/"}, [this] { return now; }};
};

TEST_F(GateTest, AnAddressHasABurstAndThenARateAndOthersDoNotNotice) {
  for (int count = 0; count < limits::requests.burst; ++count)
    ASSERT_FALSE(gate.charge_message("a"));
  gate.sweep();
  EXPECT_TRUE(gate.charge_message("a"));
  EXPECT_FALSE(gate.charge_message("b"));
  now += limits::requests.refill;
  EXPECT_FALSE(gate.charge_message("a"));
  EXPECT_TRUE(gate.charge_message("a"));
}

TEST_F(GateTest, NewGamesAreLimitedForEachAddressAndInAll) {
  for (int count = 0; count < limits::new_games.burst; ++count)
    ASSERT_FALSE(gate.charge_new_game("a"));
  EXPECT_TRUE(gate.charge_new_game("a"));
  for (int count = limits::new_games.burst; count < limits::new_games_in_all.burst; ++count) {
    ASSERT_FALSE(gate.charge_new_game(std::to_string(count)));
  }
  EXPECT_TRUE(gate.charge_new_game("b"));
}

TEST_F(GateTest, AConnectionCountsUntilItsTicketIsDropped) {
  std::vector<Gate::Ticket> tickets(limits::connections_for_an_address);
  for (Gate::Ticket& ticket : tickets) ticket = *gate.connect("a");
  EXPECT_FALSE(gate.connect("a"));
  EXPECT_TRUE(gate.connect("b"));
  tickets.pop_back();
  EXPECT_TRUE(gate.connect("a"));
}

TEST_F(GateTest, OnlyTheServersOwnPagesMayCallIt) {
  const auto allowed = [&](const std::string& origin) {
    return !gate.check_origin(
        {.method = "POST", .path = "/", .headers = {{"host", "lan:8080"}, {"origin", origin}}});
  };
  for (const char* own : {"", "http://lan:8080", "https://Games.Example.org"})
    EXPECT_TRUE(allowed(own)) << own;
  for (const char* other :
       {"null", "http://lan:8081", "https://games.example.org.evil.test", "file://"}) {
    EXPECT_FALSE(allowed(other)) << other;
  }
}

}  // namespace
}  // namespace sealed::net
