#include <gmock/gmock.h>

#include "net/gate.hpp"

namespace sealed::net {
namespace {

TEST(Proxies, AreBelievedOnlyIfTheHostNamedThem) {
  const Gate gate(
      {.proxies = {Network::read("127.0.0.1").value(), Network::read("172.16.0.0/12").value()}});
  EXPECT_EQ(gate.client_address("192.0.2.9", "198.51.100.1"), "192.0.2.9");
  EXPECT_EQ(gate.client_address("172.32.0.1", "198.51.100.1"), "172.32.0.1");
  EXPECT_EQ(gate.client_address("::ffff:127.0.0.1", "203.0.113.7, 198.51.100.1, 172.31.0.2"),
            "198.51.100.1");
  EXPECT_EQ(gate.client_address("127.0.0.1", "203.0.113.7, unknown"), "");
  EXPECT_EQ(gate.client_address("2001:db8:1:2:3:4:5:6", ""), "2001:db8:1:2::");
  for (const char* wrong : {"", "localhost", "10.0.0.0/33", "10.0.0/8", "::1/"})
    EXPECT_FALSE(Network::read(wrong)) << wrong;
}

TEST(Passphrase, IsReadLooselyButCannotBeGuessedAtSpeed) {
  Gate gate({.passphrase = "Vauban lives"}, [] { return std::chrono::steady_clock::time_point(); });
  EXPECT_FALSE(gate.check_passphrase("a", " vauban  LIVES "));
  for (int count = 0; count < limits::wrong_passphrases.burst; ++count)
    EXPECT_EQ(gate.check_passphrase("a", "guess").value().code, ErrorCode::forbidden);
  EXPECT_EQ(gate.check_passphrase("a", "Vauban lives").value().code, ErrorCode::rate_limited);
  EXPECT_FALSE(gate.check_passphrase("b", "Vauban lives"));
}

}  // namespace
}  // namespace sealed::net
