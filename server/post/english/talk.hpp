#pragma once

#include <cstdint>
#include <string>

#include "engine/orders/glossary.hpp"

namespace sealed::post {

enum class Gist : std::uint8_t {
  talk,
  /// The parser will either read it or say what is wrong with it.
  order,
  /// A mistyped order, or a second thought about one.
  doubtful,
};

struct LineSense {
  Gist gist = Gist::talk;
  /// Its words that no order could have.
  int strangers = 0;
  /// It has a verb with something to do it to, or goes from one thing to another.
  bool is_shaped_like_an_order = false;
  /// The verb that its first word may be a slip for.
  std::string slip{};
};

/// Judges whether a line could be an order as a whole. Below a sign-off, it takes more to seem one.
LineSense sense_of(const std::string& line, const Glossary& glossary, bool in_signature = false);

}  // namespace sealed::post
