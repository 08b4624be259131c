#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "base/json_traits.hpp"

namespace sealed {

/// Appends a JSON string. Invalid UTF-8 is replaced, so the output is always valid.
void write_json_string(std::string& out, std::string_view text);

/// Appends `value` as JSON, straight to text with no tree in between.
template <class T>
void write_json(std::string& out, const T& value);

namespace detail {

template <class T>
bool is_blank(const T& value) {
  if constexpr (is_optional<T> || std::same_as<T, bool>) {
    return !value;
  } else if constexpr (requires { value.empty(); }) {
    return value.empty();
  } else {
    return false;
  }
}

inline void separate(std::string& out) {
  if (out.back() != '{' && out.back() != '[') out += ',';
}

template <class T>
void write_member(std::string& out, std::string_view key, const T& value) {
  separate(out);
  write_json_string(out, key);
  out += ':';
  write_json(out, value);
}

template <class T>
void write_composite(std::string& out, const T& value) {
  if constexpr (DescribedStruct<T>) {
    out += '{';
    for_each_member(value, [&](std::string_view key, const auto& member) {
      if (!Sparse<T> || !is_blank(member)) write_member(out, key, member);
    });
    out += '}';
  } else if constexpr (JsonMap<T>) {
    out += '{';
    for (const auto& [key, member] : value) write_member(out, key, member);
    out += '}';
  } else {
    out += '[';
    for (const auto& item : value) {
      separate(out);
      write_json(out, item);
    }
    out += ']';
  }
}

}  // namespace detail

template <class T>
void write_json(std::string& out, const T& value) {
  if constexpr (std::same_as<T, bool>) {
    out += value ? "true" : "false";
  } else if constexpr (std::integral<T>) {
    out += std::to_string(value);
  } else if constexpr (std::convertible_to<const T&, std::string_view>) {
    write_json_string(out, value);
  } else if constexpr (std::same_as<T, RawJson>) {
    out += value.text;
  } else if constexpr (DescribedEnum<T>) {
    write_json_string(out, name_of(value));
  } else if constexpr (std::is_enum_v<T>) {
    write_json(out, static_cast<std::int64_t>(value));
  } else if constexpr (StoredAsAnother<T>) {
    write_json(out, value.stored());
  } else if constexpr (is_optional<T>) {
    value ? write_json(out, *value) : write_json(out, RawJson{});
  } else if constexpr (requires { value.valueless_by_exception(); }) {
    std::visit([&](const auto& held) { write_json(out, held); }, value);
  } else {
    detail::write_composite(out, value);
  }
}

template <class T>
std::string to_json(const T& value) {
  std::string out;
  write_json(out, value);
  return out;
}

}  // namespace sealed
