#include "base/crypto.hpp"

#include <sodium.h>

#include <stdexcept>

namespace sealed {
namespace {

void require_sodium() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw std::runtime_error("libsodium could not be initialised");
}

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

bool from_hex(std::string_view hex, std::span<std::uint8_t> bytes) {
  return hex.size() == 2 * bytes.size() &&
         sodium_hex2bin(bytes.data(), bytes.size(), hex.data(), hex.size(), nullptr, nullptr,
                        nullptr) == 0;
}

std::optional<std::string> decoded(std::string_view text, int variant) {
  std::string bytes(text.size() / 4 * 3 + 3, '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                        text.size(), " \r\n=", &size, nullptr, variant) != 0)
    return std::nullopt;
  bytes.resize(size);
  return bytes;
}

struct KeyPair {
  explicit KeyPair(const Key& seed) {
    require_sodium();
    crypto_sign_seed_keypair(public_key.data(), secret_key.data(), seed.data());
  }
  std::array<std::uint8_t, crypto_sign_PUBLICKEYBYTES> public_key{};
  std::array<std::uint8_t, crypto_sign_SECRETKEYBYTES> secret_key{};
};

}  // namespace

Key derive_key(std::initializer_list<std::string_view> parts) {
  require_sodium();
  Key key{};
  crypto_generichash_state state;
  crypto_generichash_init(&state, nullptr, 0, key.size());
  for (const std::string_view part : parts) {
    std::array<std::uint8_t, 8> length{};
    for (std::size_t i = 0; i < length.size(); ++i) {
      length.at(i) = static_cast<std::uint8_t>(std::uint64_t{part.size()} >> (8 * i));
    }
    crypto_generichash_update(&state, length.data(), length.size());
    if (!part.empty()) crypto_generichash_update(&state, bytes_of(part), part.size());
  }
  crypto_generichash_final(&state, key.data(), key.size());
  return key;
}

Key random_key() {
  require_sodium();
  Key key{};
  randombytes_buf(key.data(), key.size());
  return key;
}

std::string_view as_text(const Key& key) {
  return {reinterpret_cast<const char*>(key.data()), key.size()};
}

std::string to_hex(std::span<const std::uint8_t> bytes) {
  std::string hex((2 * bytes.size()) + 1, '\0');
  sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
  hex.pop_back();
  return hex;
}

std::string to_base64(std::span<const std::uint8_t> bytes) {
  constexpr int variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  std::string text(sodium_base64_encoded_len(bytes.size(), variant), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), variant);
  text.pop_back();
  return text;
}

std::string to_padded_base64(std::string_view bytes) {
  constexpr int variant = sodium_base64_VARIANT_ORIGINAL;
  std::string text(sodium_base64_encoded_len(bytes.size(), variant), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes_of(bytes), bytes.size(), variant);
  text.pop_back();
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  return decoded(text, sodium_base64_VARIANT_ORIGINAL_NO_PADDING);
}

std::optional<std::string> from_url_base64(std::string_view text) {
  return decoded(text, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

std::string sha256_hex(std::string_view text) {
  require_sodium();
  Key hash{};
  crypto_hash_sha256(hash.data(), bytes_of(text), text.size());
  return to_hex(hash);
}

bool same_secret(std::string_view first, std::string_view second) {
  return crypto_verify_32(derive_key({first}).data(), derive_key({second}).data()) == 0;
}

StreamBlock stream_block(const Key& key, std::uint64_t block) {
  require_sodium();
  constexpr std::array<std::uint8_t, crypto_stream_chacha20_NONCEBYTES> nonce{};
  StreamBlock bytes{};
  crypto_stream_chacha20_xor_ic(bytes.data(), bytes.data(), bytes.size(), nonce.data(), block,
                                key.data());
  return bytes;
}

std::string public_key_of(const Key& signing_seed) {
  return to_hex(KeyPair(signing_seed).public_key);
}

std::string sign(const Key& signing_seed, std::string_view message) {
  const KeyPair pair(signing_seed);
  std::array<std::uint8_t, crypto_sign_BYTES> signature{};
  crypto_sign_detached(signature.data(), nullptr, bytes_of(message), message.size(),
                       pair.secret_key.data());
  return to_hex(signature);
}

bool signature_holds(std::string_view public_key, std::string_view message,
                     std::string_view signature) {
  require_sodium();
  std::array<std::uint8_t, crypto_sign_PUBLICKEYBYTES> key_bytes{};
  std::array<std::uint8_t, crypto_sign_BYTES> signature_bytes{};
  return from_hex(public_key, key_bytes) && from_hex(signature, signature_bytes) &&
         crypto_sign_verify_detached(signature_bytes.data(), bytes_of(message), message.size(),
                                     key_bytes.data()) == 0;
}

std::string random_text(std::size_t bytes) {
  const Key key = random_key();
  return to_hex(std::span(key).first(bytes));
}

std::string hash_of(std::string_view token) { return to_base64(derive_key({"token", token})); }

}  // namespace sealed
