#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sealed::net {

/// An IP address, or a range of them.
class Network {
 public:
  /// Reads "10.0.0.1", "172.16.0.0/12", "::1" and the like.
  static std::optional<Network> read(std::string_view text);

  bool contains(const Network& address) const;
  /// Whom the rate limits charge: an IPv4 address, or the /64 that one IPv6 customer is given.
  std::string customer() const;

 private:
  /// IPv4 is held as it is mapped into IPv6.
  std::array<std::uint8_t, 16> bytes_{};
  int bits_ = 0;
};

}  // namespace sealed::net
