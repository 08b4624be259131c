#include "base/json_writer.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/text.hpp"

namespace sealed {
namespace {

/// For each byte, whether it needs a closer look before it goes into a string.
constexpr auto suspect_bytes = [] {
  std::array<bool, 256> suspect{};
  for (std::size_t c = 0; c < suspect.size(); ++c)
    suspect.at(c) = c < ' ' || c > '~' || c == '"' || c == '\\';
  return suspect;
}();

}  // namespace

void JsonWriter::grow(std::size_t count) {
  std::vector<char> larger(2 * (static_cast<std::size_t>(limit_ - begin_) + count));
  end_ = std::copy(begin_, end_, larger.data());
  large_ = std::move(larger);
  begin_ = large_.data();
  limit_ = begin_ + large_.size();
}

void JsonWriter::write_string(std::string_view text) {
  char* out = extend(text.size() + 2);
  bool suspect = false;
  *out++ = '"';
  for (const char c : text) {
    *out++ = c;
    suspect |= suspect_bytes[static_cast<unsigned char>(c)];
  }
  *out = '"';
  if (!suspect) return;
  end_ -= text.size() + 2;
  write_escaped(valid_utf8(text));
}

void JsonWriter::write_escaped(std::string_view text) {
  put('"');
  for (const char c : text) {
    if (c == '"' || c == '\\') {
      put('\\');
      put(c);
    } else if (c == '\n') {
      put("\\n");
    } else if (static_cast<unsigned char>(c) < ' ') {
      put(fmt::format("\\u{:04x}", static_cast<int>(c)));
    } else {
      put(c);
    }
  }
  put('"');
}

void JsonWriter::write_integer(std::int64_t value) {
  constexpr std::size_t longest = 20;
  char* const digits = extend(longest);
  end_ = std::to_chars(digits, end_, value).ptr;
}

}  // namespace sealed
