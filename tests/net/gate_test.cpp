#include "net/gate.hpp"

#include <gmock/gmock.h>

#include "net/fair_queue.hpp"

namespace sealed::net {
namespace {

class GateTest : public testing::Test {
 protected:
  std::chrono::steady_clock::time_point now{std::chrono::hours(1)};
  Gate gate{{.base_url = "https://games.example.org/club/"}, [this] { return now; }};
};

TEST_F(GateTest, ASeatHasABurstAndThenARateAndOthersDoNotNotice) {
  const Asker seat{"a", "one"};
  for (int count = 0; count < limits::requests.burst; ++count)
    ASSERT_FALSE(gate.charge_message(seat));
  gate.sweep();
  for (int count = 0; count < limits::requests_for_an_address.burst; ++count)
    ASSERT_TRUE(gate.charge_message(seat));
  for (const Asker& other : {Asker{"a", "two"}, {"a"}, {"b", "one"}})
    EXPECT_FALSE(gate.charge_message(other));
  now += limits::requests.refill;
  EXPECT_FALSE(gate.charge_message(seat));
  EXPECT_TRUE(gate.charge_message(seat));
}

TEST_F(GateTest, AnAddressCannotEscapeItsLimitByHavingManySeats) {
  for (int count = 0; count < limits::requests_for_an_address.burst; ++count)
    ASSERT_FALSE(gate.charge_message({"a", std::to_string(count)}));
  EXPECT_TRUE(gate.charge_message({"a", "another"}));
}

TEST_F(GateTest, ARefusalSaysHowLongToWait) {
  for (int count = 0; count < limits::new_games.burst; ++count) gate.charge_new_game("a");
  now += std::chrono::milliseconds(10'500);
  const std::chrono::seconds wait = gate.charge_new_game("a").value().wait;
  now += wait - std::chrono::seconds(1);
  EXPECT_TRUE(gate.charge_new_game("a"));
  now += std::chrono::seconds(1);
  EXPECT_FALSE(gate.charge_new_game("a"));
}

TEST(FairQueue, AddressesTakeTurnsAndSoDoThePartiesAtEach) {
  FairQueue queue;
  std::string done;
  const auto add = [&](const std::string& address, const std::string& party) {
    return queue.push({address, party}, [&done, party] { done += party; });
  };
  for (const char* party : {"a", "a", "a", "a", "b"}) add("club", party);
  for (const char* party : {"x", "x"}) add("home", party);
  while (!queue.empty()) queue.pop()();
  EXPECT_EQ(done, "axbxaaa");
  for (std::size_t count = 0; count < limits::queued_thinking_for_an_address; ++count)
    ASSERT_TRUE(add("club", "a"));
  EXPECT_FALSE(add("club", "b"));
  EXPECT_TRUE(add("home", "x"));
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
