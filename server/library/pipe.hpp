#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <type_traits>

#include "protocol/error.hpp"
#include "protocol/limits.hpp"

namespace sealed {

/// One end of a pipe between two processes of one build. It carries numbers, enums, bytes,
/// optionals, lists, maps and described structs. The other end is not trusted.
class Pipe {
 public:
  struct Broken : std::runtime_error {
    Broken() : std::runtime_error("a pipe was closed, or carried too much") {}
  };

  Pipe(int descriptor, const char* mode) : file_(fdopen(descriptor, mode)) {
    if (!file_) throw std::bad_alloc();
  }

  template <class... Values>
  void send(const Values&... values) {
    (pass(values), ...);
    if (std::fflush(file_.get()) != 0) throw Broken();
  }

  template <class Value>
  Value receive() {
    Value value{};
    pass(value);
    return value;
  }

 private:
  struct Close {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
  };

  // Each of these writes what is const, and reads what is not.

  void pass_bytes(const void* bytes, std::size_t size) {
    if (size > 0 && std::fwrite(bytes, 1, size, file_.get()) < size) throw Broken();
  }
  void pass_bytes(void* bytes, std::size_t size) {
    if (size > 0 && std::fread(bytes, 1, size, file_.get()) < size) throw Broken();
  }

  template <class List>
  std::size_t pass_length(List& list) {
    std::size_t length = list.size();
    pass_bytes(static_cast<std::conditional_t<std::is_const_v<List>, const void*, void*>>(&length),
               sizeof length);
    if (length > bytes_left_ / sizeof *list.begin()) throw Broken();
    bytes_left_ -= length * sizeof *list.begin();
    return length;
  }

  template <class T>
  void pass(T& value);
  template <class List>
  void pass_list(List& list);

  std::unique_ptr<std::FILE, Close> file_;
  std::size_t bytes_left_ = 2 * limits::upload_bytes;
};

template <class T>
void Pipe::pass(T& value) {
  using Plain = std::remove_const_t<T>;
  constexpr bool reads = !std::is_const_v<T>;
  if constexpr (std::integral<Plain> || std::is_enum_v<Plain>) {
    auto number = static_cast<std::int64_t>(value);
    pass_bytes(static_cast<std::conditional_t<reads, void*, const void*>>(&number), sizeof number);
    if constexpr (reads) value = static_cast<T>(number);
  } else if constexpr (std::same_as<Plain, RawJson>) {
    pass(value.text);
  } else if constexpr (std::same_as<Plain, Error>) {
    pass(value.code);
    pass(value.message);
    pass(value.findings);
  } else if constexpr (is_optional<Plain>) {
    if constexpr (reads) {
      if (receive<bool>()) value = receive<typename T::value_type>();
    } else {
      const bool has_value = value.has_value();
      pass(has_value);
      if (value) pass(*value);
    }
  } else if constexpr (DescribedStruct<Plain>) {
    for_each_member(value, [this](std::string_view, auto& member) { this->pass(member); });
  } else {
    pass_list(value);
  }
}

template <class List>
void Pipe::pass_list(List& list) {
  const std::size_t length = pass_length(list);
  if constexpr (requires { list.resize(length); }) list.resize(length);
  if constexpr (std::integral<typename List::value_type>) {
    pass_bytes(list.data(), list.size() * sizeof list[0]);
  } else if constexpr (!JsonMap<List>) {
    for (auto& item : list) pass(item);
  } else if constexpr (std::is_const_v<List>) {
    for (const auto& [key, item] : list) send(key, item);
  } else {
    for (std::size_t n = 0; n < length; ++n) pass(list[receive<typename List::key_type>()]);
  }
}

}  // namespace sealed
