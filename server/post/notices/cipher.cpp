#include "post/notices/cipher.hpp"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/param_build.h>
#include <memory>
#include <stdexcept>

namespace sealed::post {

namespace {

constexpr std::size_t point_bytes = 65;
constexpr int number_bytes = 32;

template <auto Free>
struct Freeing {
  void operator()(auto* object) const { Free(object); }
};

/// Takes an object that OpenSSL has made, or failed to.
template <auto Free, class Object>
auto owned(Object* object) {
  if (object == nullptr) throw std::runtime_error("OpenSSL could not make an object");
  return std::unique_ptr<Object, Freeing<Free>>(object);
}

void require(int result) {
  if (result <= 0) throw std::runtime_error("OpenSSL has failed");
}

int length_of(const Bytes& bytes) { return static_cast<int>(bytes.size()); }

Bytes joined(std::initializer_list<Bytes> parts) {
  Bytes whole;
  for (const Bytes& part : parts) whole.insert(whole.end(), part.begin(), part.end());
  return whole;
}

auto number_from(const Key& key) {
  return owned<BN_clear_free>(BN_bin2bn(key.data(), number_bytes, nullptr));
}

using CurveKey = std::unique_ptr<EVP_PKEY, Freeing<EVP_PKEY_free>>;

/// Null if the point is not on the curve.
CurveKey curve_key(const Bytes& point, const BIGNUM* secret = nullptr) {
  const auto fields = owned<OSSL_PARAM_BLD_free>(OSSL_PARAM_BLD_new());
  require(OSSL_PARAM_BLD_push_utf8_string(fields.get(), OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0));
  require(OSSL_PARAM_BLD_push_octet_string(fields.get(), OSSL_PKEY_PARAM_PUB_KEY, point.data(),
                                           point.size()));
  if (secret != nullptr)
    require(OSSL_PARAM_BLD_push_BN(fields.get(), OSSL_PKEY_PARAM_PRIV_KEY, secret));
  const auto parameters = owned<OSSL_PARAM_free>(OSSL_PARAM_BLD_to_param(fields.get()));
  const auto context = owned<EVP_PKEY_CTX_free>(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr));
  require(EVP_PKEY_fromdata_init(context.get()));
  EVP_PKEY* key = nullptr;
  EVP_PKEY_fromdata(context.get(), &key, secret != nullptr ? EVP_PKEY_KEYPAIR : EVP_PKEY_PUBLIC_KEY,
                    parameters.get());
  return CurveKey(key);
}

CurveKey pair_from(const Key& private_key) {
  return owned<EVP_PKEY_free>(
      curve_key(public_point_of(private_key), number_from(private_key).get()).release());
}

Bytes shared_secret(const Key& own, const Bytes& theirs) {
  const auto context = owned<EVP_PKEY_CTX_free>(EVP_PKEY_CTX_new(pair_from(own).get(), nullptr));
  Bytes secret(number_bytes);
  std::size_t size = secret.size();
  require(EVP_PKEY_derive_init(context.get()));
  require(EVP_PKEY_derive_set_peer(context.get(),
                                   owned<EVP_PKEY_free>(curve_key(theirs).release()).get()));
  require(EVP_PKEY_derive(context.get(), secret.data(), &size));
  return secret;
}

Bytes hkdf(const Bytes& salt, const Bytes& material, const Bytes& info, std::size_t size) {
  const auto context = owned<EVP_PKEY_CTX_free>(EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nullptr));
  Bytes derived(size);
  require(EVP_PKEY_derive_init(context.get()));
  require(EVP_PKEY_CTX_set_hkdf_md(context.get(), EVP_sha256()));
  require(EVP_PKEY_CTX_set1_hkdf_salt(context.get(), salt.data(), length_of(salt)));
  require(EVP_PKEY_CTX_set1_hkdf_key(context.get(), material.data(), length_of(material)));
  require(EVP_PKEY_CTX_add1_hkdf_info(context.get(), info.data(), length_of(info)));
  require(EVP_PKEY_derive(context.get(), derived.data(), &size));
  return derived;
}

/// With its tag at the end.
Bytes aes_128_gcm(const Bytes& key, const Bytes& nonce, const Bytes& plain) {
  const auto context = owned<EVP_CIPHER_CTX_free>(EVP_CIPHER_CTX_new());
  Bytes cipher(plain.size());
  Bytes tag(16);
  int written = 0;
  require(EVP_EncryptInit_ex(context.get(), EVP_aes_128_gcm(), nullptr, key.data(), nonce.data()));
  require(
      EVP_EncryptUpdate(context.get(), cipher.data(), &written, plain.data(), length_of(plain)));
  require(EVP_EncryptFinal_ex(context.get(), tag.data(), &written));
  require(EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_GET_TAG, length_of(tag), tag.data()));
  return joined({cipher, tag});
}

Bytes label(std::string_view text) { return joined({bytes_in(text), {0}}); }

}  // namespace

Bytes bytes_in(std::string_view text) { return {text.begin(), text.end()}; }

Bytes public_point_of(const Key& private_key) {
  const auto curve = owned<EC_GROUP_free>(EC_GROUP_new_by_curve_name(NID_X9_62_prime256v1));
  const auto point = owned<EC_POINT_free>(EC_POINT_new(curve.get()));
  require(EC_POINT_mul(curve.get(), point.get(), number_from(private_key).get(), nullptr, nullptr,
                       nullptr));
  Bytes bytes(point_bytes);
  require(
      static_cast<int>(EC_POINT_point2oct(curve.get(), point.get(), POINT_CONVERSION_UNCOMPRESSED,
                                          bytes.data(), bytes.size(), nullptr)));
  return bytes;
}

bool is_a_public_point(const Bytes& point) {
  return point.size() == point_bytes && curve_key(point) != nullptr;
}

Bytes es256_signature(const Key& private_key, std::string_view message) {
  const CurveKey key = pair_from(private_key);
  const auto context = owned<EVP_MD_CTX_free>(EVP_MD_CTX_new());
  const Bytes bytes = bytes_in(message);
  Bytes der(static_cast<std::size_t>(EVP_PKEY_get_size(key.get())));
  std::size_t size = der.size();
  require(EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key.get()));
  require(EVP_DigestSign(context.get(), der.data(), &size, bytes.data(), bytes.size()));
  const std::uint8_t* cursor = der.data();
  const auto signature =
      owned<ECDSA_SIG_free>(d2i_ECDSA_SIG(nullptr, &cursor, static_cast<long>(size)));
  Bytes r(number_bytes);
  Bytes s(number_bytes);
  require(BN_bn2binpad(ECDSA_SIG_get0_r(signature.get()), r.data(), number_bytes));
  require(BN_bn2binpad(ECDSA_SIG_get0_s(signature.get()), s.data(), number_bytes));
  return joined({r, s});
}

Bytes encrypted_for(const Subscriber& subscriber, std::string_view message, const Key& sender,
                    const Bytes& salt) {
  const Bytes own_point = public_point_of(sender);
  const Bytes material =
      hkdf(subscriber.auth_secret, shared_secret(sender, subscriber.public_point),
           joined({label("WebPush: info"), subscriber.public_point, own_point}), 32);
  const Bytes key = hkdf(salt, material, label("Content-Encoding: aes128gcm"), 16);
  const Bytes nonce = hkdf(salt, material, label("Content-Encoding: nonce"), 12);
  const Bytes record_size{0, 0, 0x10, 0};
  const Bytes last_record{2};
  return joined({salt,
                 record_size,
                 {point_bytes},
                 own_point,
                 aes_128_gcm(key, nonce, joined({bytes_in(message), last_record}))});
}

}  // namespace sealed::post
