#pragma once

#include "engine/orders/command_reader.hpp"

namespace sealed {

struct ProseLine {
  std::string text;
  /// It is in a signature or the like. An order there is only a guess, and names mean nothing.
  bool is_aside = false;
  /// It is of an earlier order, and gives way to whatever the others order for the same subject.
  bool is_earlier = false;
};

std::vector<ProseLine> prose_of(std::string_view text);

/// A piece of text that was not plainly an order.
struct Doubt {
  enum class Kind : std::uint8_t {
    talk,      ///< it has nothing of the game in it
    guess,     ///< it was taken for an order
    left_out,  ///< it is about the game, and was not
    fault,     ///< it is an order that cannot be given
  };
  Kind kind = Kind::talk;
  /// From 1, or 0 for the order as a whole.
  int line = 0;
  std::string typed{};
  /// What a guess was taken for, or else why it is no order, if that can be said.
  std::string reason{};
  /// For a guess at a verb, a sentence that gives each that would do.
  std::string choice{};

  std::string in_words() const;
};

struct Reading {
  /// They fit the prompt, and go together. With no doubt but talk, they are just what was written.
  Commands commands{};
  std::vector<Doubt> doubts{};
  /// Every command is a line in the prompt's own words.
  bool is_exact = true;

  bool has(Doubt::Kind kind) const { return std::ranges::count(doubts, kind, &Doubt::kind) > 0; }
};

/// What an order is read against.
struct Hearing {
  const Prompt* prompt = nullptr;
  const Glossary* glossary = nullptr;
  Counsel counsel{};
  Wording wording = Wording::typed;
  /// The rules' objection to canonical text. A guess that they object to is left out.
  std::function<std::optional<Refusal>(const std::string&)> judge{};

  CommandReader reader(Reasons reasons) const { return {*prompt, *glossary, counsel, reasons}; }
  /// Why the text is no command as it stands, or "".
  std::string reason_against(std::string_view text) const;
};

/// Reads a clause at a time, by the game's own vocabulary. Each word of that ends in a command or
/// in a doubt. Its time is bounded, whatever the text.
Reading read_prose(const std::vector<ProseLine>& lines, const Hearing& hearing);

}  // namespace sealed
