#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/json_traits.hpp"

namespace sealed {

/// Writes values as JSON, straight to text with no tree in between.
class JsonWriter {
 public:
  JsonWriter() = default;
  JsonWriter(const JsonWriter&) = delete;
  JsonWriter& operator=(const JsonWriter&) = delete;

  template <class T>
  void write(const T& value);

  std::string text() const { return {begin_, end_}; }

 private:
  /// `"name":`, put together by the compiler.
  template <class Member>
  static constexpr auto label = [] {
    std::array<char, key_of<Member>.size() + 3> text{'"'};
    std::ranges::copy(std::string_view("\":"), std::ranges::copy(key_of<Member>, &text[1]).out);
    return text;
  }();

  template <class T>
  static bool is_blank(const T& value);
  template <class T>
  void write_composite(const T& value);
  /// Invalid UTF-8 is replaced, so the output is always valid.
  void write_string(std::string_view text);
  void write_escaped(std::string_view text);
  void write_integer(std::int64_t value);

  // Inlined, the copy of a label is one or two instructions.
  [[gnu::always_inline]] void put(char c) { *extend(1) = c; }
  [[gnu::always_inline]] void put(std::string_view text) {
    std::memcpy(extend(text.size()), text.data(), text.size());
  }
  [[gnu::always_inline]] char* extend(std::size_t count) {
    if (static_cast<std::size_t>(limit_ - end_) < count) grow(count);
    return std::exchange(end_, end_ + count);
  }
  void grow(std::size_t count);
  /// Every item is written with a comma after it, and the bracket takes the place of the last.
  void close(char bracket) { end_[-1] == ',' ? void(end_[-1] = bracket) : put(bracket); }

  /// Most views fit, and so are written with no allocation.
  std::array<char, 8192> small_;
  std::vector<char> large_;
  char* begin_ = small_.data();
  char* end_ = begin_;
  char* limit_ = begin_ + small_.size();
};

template <class T>
bool JsonWriter::is_blank(const T& value) {
  if constexpr (is_optional<T> || std::same_as<T, bool>) {
    return !value;
  } else if constexpr (requires { value.empty(); }) {
    return value.empty();
  } else {
    return false;
  }
}

template <class T>
void JsonWriter::write_composite(const T& value) {
  if constexpr (DescribedStruct<T>) {
    put('{');
    boost::mp11::mp_for_each<MembersOf<T>>([&]<class Member>(Member) {
      if ((Sparse<T> || left_out_if_blank<Member::pointer>) && is_blank(value.*Member::pointer))
        return;
      put({label<Member>.data(), label<Member>.size()});
      write(value.*Member::pointer);
      put(',');
    });
    close('}');
  } else if constexpr (JsonMap<T>) {
    put('{');
    for (const auto& [key, member] : value) {
      write_string(key);
      put(':');
      write(member);
      put(',');
    }
    close('}');
  } else {
    put('[');
    for (const auto& item : value) {
      write(item);
      put(',');
    }
    close(']');
  }
}

template <class T>
void JsonWriter::write(const T& value) {
  if constexpr (std::same_as<T, bool>) {
    if (value) return put("true");
    put("false");
  } else if constexpr (std::convertible_to<const T&, std::string_view>) {
    write_string(value);
  } else if constexpr (std::same_as<T, RawJson>) {
    put(value.text);
  } else if constexpr (DescribedEnum<T>) {
    write_string(name_of(value));
  } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
    write_integer(static_cast<std::int64_t>(value));
  } else if constexpr (StoredAsAnother<T>) {
    write(value.stored());
  } else if constexpr (is_optional<T>) {
    if (!value) return put("null");
    write(*value);
  } else if constexpr (requires { value.valueless_by_exception(); }) {
    std::visit([&](const auto& held) { write(held); }, value);
  } else {
    write_composite(value);
  }
}

template <class T>
std::string to_json(const T& value) {
  JsonWriter writer;
  writer.write(value);
  return writer.text();
}

}  // namespace sealed
