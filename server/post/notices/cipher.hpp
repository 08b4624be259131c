#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>
#include "base/crypto.hpp"

namespace sealed::post {

// The cryptography of Web Push, by OpenSSL. A private key is a number on the curve P-256, and a
// public key is a point on it, uncompressed. All throw std::runtime_error if OpenSSL fails.

using Bytes = std::vector<std::uint8_t>;

Bytes bytes_in(std::string_view text);

Bytes public_point_of(const Key& private_key);
bool is_a_public_point(const Bytes& point);

/// ES256, as a JSON Web Token has it.
Bytes es256_signature(const Key& private_key, std::string_view message);

/// What a browser's subscription encrypts with.
struct Subscriber {
  Bytes public_point;
  Bytes auth_secret;
};

/// The body of a push, by RFC 8291. `sender` and the 16 bytes of `salt` must be used only once.
Bytes encrypted_for(const Subscriber& subscriber, std::string_view message, const Key& sender,
                    const Bytes& salt);

}  // namespace sealed::post
