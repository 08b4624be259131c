#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <span>

#include "engine/orders/glossary.hpp"
#include "engine/orders/lexicon.hpp"
#include "engine/orders/prompt.hpp"

namespace sealed::prose {

constexpr int any_count = -1;

/// A word or a phrase, with all that it could be. Which it is depends on the command.
struct Token {
  Role role = Role::stranger;
  /// Its first word, or the "gun" of "Gun 2".
  std::string word{};
  std::string lead{};
  std::string typed{};
  /// Those on offer, the game's own names for them first.
  std::vector<std::string> verbs{};
  /// Ids, by their noun. A letter and a number are a "square".
  std::map<std::string, std::vector<std::string>, std::less<>> names{};
  std::optional<int> number{};
  std::optional<Point> point{};
  /// How many it is said to stand for, as by "both". A bare "all" makes it `any_count`.
  int count = 0;
  /// It is one of the game's own verbs, on offer or not.
  bool is_a_verb = false;
  /// It is only something like its name or its verb.
  bool is_a_guess = false;
  /// It is a short form, one word of a name, or a kind of troops.
  bool is_partial = false;
  /// Its name is an everyday word too, such as "north", or "new" for New Market.
  bool is_everyday = false;

  bool is(std::initializer_list<Role> roles) const { return std::ranges::count(roles, role) > 0; }
  bool says(const std::string& verb) const { return std::ranges::count(verbs, verb) > 0; }
  bool is_everybody() const { return is({Role::all, Role::rest, Role::men}); }
  bool is_a_value() const { return !names.empty() || number || point || is_everybody(); }
  bool is_idle() const { return is({Role::filler, Role::courtesy, Role::joint}) || lead == "then"; }
  bool parts_clauses() const { return role == Role::joint || lead == "then" || word == ":"; }
};

using Tokens = std::span<const Token>;

/// A colon, a dash and a bracket are each the word ":".
std::vector<std::vector<Token>> sentences_of(std::string_view line, const Prompt& prompt,
                                             const Glossary& glossary);

std::string as_typed(Tokens tokens);

}  // namespace sealed::prose
