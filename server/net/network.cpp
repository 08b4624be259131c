#include "net/network.hpp"

#include <arpa/inet.h>

#include <algorithm>

#include "base/text.hpp"

namespace sealed::net {
namespace {

constexpr int v6_bits = 128;
constexpr int v4_bits = 32;
constexpr std::size_t v4_offset = 12;
constexpr std::size_t customer_bytes = 8;

}  // namespace

std::optional<Network> Network::read(std::string_view text) {
  const auto slash = text.find('/');
  const std::string address(text.substr(0, std::min(slash, text.find('%'))));
  const bool v4 = address.find(':') == std::string::npos;
  const int most = v4 ? v4_bits : v6_bits;
  const auto bits = slash == std::string_view::npos ? most : to_integer(text.substr(slash + 1));
  Network network;
  if (!bits || *bits < 0 || *bits > most ||
      inet_pton(AF_INET6, (v4 ? "::ffff:" + address : address).c_str(), network.bytes_.data()) !=
          1) {
    return std::nullopt;
  }
  network.bits_ = *bits + v6_bits - most;
  return network;
}

bool Network::contains(const Network& address) const {
  for (std::size_t i = 0; i < bytes_.size(); ++i) {
    const int bits = std::clamp(bits_ - 8 * static_cast<int>(i), 0, 8);
    if ((bytes_.at(i) ^ address.bytes_.at(i)) >> (8 - bits) != 0) return false;
  }
  return true;
}

std::string Network::customer() const {
  static const Network every_v4 = read("0.0.0.0/0").value();
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (every_v4.contains(*this))
    return inet_ntop(AF_INET, &bytes_.at(v4_offset), text.data(), text.size());
  auto prefix = bytes_;
  std::fill(prefix.begin() + customer_bytes, prefix.end(), 0);
  return inet_ntop(AF_INET6, prefix.data(), text.data(), text.size());
}

}  // namespace sealed::net
