#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sealed {

using Key = std::array<std::uint8_t, 32>;

/// BLAKE2b-256 of the parts, each preceded by its length as eight little-endian bytes, so that no
/// two lists of parts collide. The first part says what the key is for.
Key derive_key(std::initializer_list<std::string_view> parts);

/// A key from the operating system's generator.
Key random_key();

std::string_view as_text(const Key& key);
std::string to_hex(std::span<const std::uint8_t> bytes);
/// URL-safe base64 with no padding.
std::string to_base64(std::span<const std::uint8_t> bytes);
std::optional<std::string> from_url_base64(std::string_view text);
/// The standard kind, as a data URL has it. Reading it passes over spaces and missing padding.
std::string to_padded_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);
std::string sha256_hex(std::string_view text);

/// Compares two secrets in a time that tells nothing of either.
bool same_secret(std::string_view first, std::string_view second);

/// Block number `block` of the ChaCha20 key stream for `key`, with a zero nonce.
using StreamBlock = std::array<std::uint8_t, 64>;
StreamBlock stream_block(const Key& key, std::uint64_t block);

/// Ed25519. Public keys and signatures are hexadecimal.
std::string public_key_of(const Key& signing_seed);
std::string sign(const Key& signing_seed, std::string_view message);
bool signature_holds(std::string_view public_key, std::string_view message,
                     std::string_view signature);

/// Unguessable text that is safe in a URL: 192 bits for a token, or fewer for an id.
std::string random_text(std::size_t bytes = 24);

/// All that is stored of a token or a claim.
std::string hash_of(std::string_view token);

}  // namespace sealed
