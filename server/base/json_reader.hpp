#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_traits.hpp"

namespace sealed {

/// JSON that is malformed or of the wrong shape. The message names the place and is fit to show.
class JsonError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class JsonTooDeep : public JsonError {
 public:
  using JsonError::JsonError;
};

/// What to do with a member that the struct does not have. Messages tolerate one unless it looks
/// like a slip for a member that is missing; files and stored data do not; and a signed document
/// ignores it, since the signature guards it.
enum class Strangers : std::uint8_t { refused, tolerated, ignored };

/// A place in a parsed document. Every accessor throws JsonError rather than convert or narrow.
class Json {
 public:
  static constexpr int default_depth = 16;
  static Json parse(std::string_view text, Strangers strangers = Strangers::refused,
                    int deepest = default_depth);
  /// Roughly how many values the text has, found without parsing it. Each takes some tens of bytes.
  static std::size_t count_values(std::string_view text);

  bool is_null() const;
  bool is_object() const;
  bool is_list() const;
  bool is_string() const;
  bool is_number() const;
  bool is_boolean() const;
  bool boolean() const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  double number() const;
  const std::string& string() const;
  /// Of a list or an object.
  std::size_t size() const;
  std::vector<Json> items() const;
  std::vector<std::string> keys() const;
  std::optional<Json> find(std::string_view key) const;
  /// Compact text with sorted keys.
  std::string text() const;
  /// The same of an object, with one member set to a string.
  std::string text_with(const std::string& key, const std::string& value) const;
  /// The same, after a JSON merge patch (RFC 7386).
  std::string text_patched(const Json& patch) const;

  void check_keys(const std::vector<std::string_view>& known) const;
  [[noreturn]] void fail(std::string_view complaint) const;
  [[noreturn]] void fail_missing(std::string_view key) const;
  [[noreturn]] void fail_not_one_of(const std::vector<std::string>& names) const;

  template <class T>
  T as() const;

 private:
  Json(std::shared_ptr<const nlohmann::json> node, std::string path, Strangers strangers)
      : node_(std::move(node)), path_(std::move(path)), strangers_(strangers) {}
  std::string path_to(std::string_view key) const;

  std::shared_ptr<const nlohmann::json> node_;
  std::string path_;
  Strangers strangers_;
};

namespace detail {

template <class T>
T read_struct(const Json& json) {
  T value{};
  std::vector<std::string_view> known;
  for_each_member(value, [&](std::string_view key, const auto&) { known.push_back(key); });
  json.check_keys(known);
  boost::mp11::mp_for_each<MembersOf<T>>([&]<class Described>(Described) {
    using Member = std::remove_reference_t<decltype(value.*Described::pointer)>;
    constexpr std::string_view key = key_of<Described>;
    if (const auto found = json.find(key)) {
      value.*Described::pointer = found->template as<Member>();
    } else if (!is_optional<Member> && !Sparse<T> && !left_out_if_blank<Described::pointer>) {
      json.fail_missing(key);
    }
  });
  return value;
}

template <class T>
T read_enum(const Json& json) {
  if (const auto value = enum_named<T>(json.string())) return *value;
  std::vector<std::string> names;
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>(
      [&](auto each) { names.emplace_back(each.name); });
  json.fail_not_one_of(names);
}

template <class T>
T read_collection(const Json& json) {
  T collection{};
  if constexpr (JsonMap<T>) {
    for (const std::string& key : json.keys()) {
      collection[key] = json.find(key).value().template as<typename T::mapped_type>();
    }
  } else if constexpr (requires { collection.clear(); }) {
    for (const Json& item : json.items()) collection.push_back(item.as<typename T::value_type>());
  } else {
    const std::vector<Json> items = json.items();
    if (items.size() != collection.size()) json.fail("has the wrong number of items");
    auto item = items.begin();
    for (auto& each : collection) each = (item++)->as<typename T::value_type>();
  }
  return collection;
}

}  // namespace detail

template <class T>
T Json::as() const {
  if constexpr (std::same_as<T, bool>) {
    return boolean();
  } else if constexpr (std::integral<T>) {
    return static_cast<T>(integer(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
  } else if constexpr (std::same_as<T, std::string>) {
    return string();
  } else if constexpr (std::same_as<T, RawJson>) {
    return RawJson{text()};
  } else if constexpr (DescribedEnum<T>) {
    return detail::read_enum<T>(*this);
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<T>(as<std::underlying_type_t<T>>());
  } else if constexpr (StoredAsAnother<T>) {
    return T::from_stored(as<decltype(std::declval<T>().stored())>());
  } else if constexpr (is_optional<T>) {
    return is_null() ? T{} : T{as<typename T::value_type>()};
  } else if constexpr (DescribedStruct<T>) {
    return detail::read_struct<T>(*this);
  } else {
    return detail::read_collection<T>(*this);
  }
}

template <class T>
T from_json(std::string_view text) {
  return Json::parse(text).as<T>();
}

}  // namespace sealed
