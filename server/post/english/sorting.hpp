#pragma once

#include "engine/match/desk.hpp"
#include "post/english/wishes.hpp"
#include "post/reading/own_words.hpp"

namespace sealed::post {

/// A reply, less its greeting, its sign-off and whatever introduces the quotation.
struct Sorted {
  /// For the parser, with the lines that a mail program broke made whole.
  std::vector<ProseLine> prose{};
  /// The lines of the form as they were typed, by each line of order text that came of one.
  std::map<std::string, std::string> form_lines{};
  /// Those that had a line to themselves.
  std::vector<SeatCommand> commands{};
  /// Its writer's own words are "resign" and nothing else. Any doubt is settled against that.
  bool only_resigns = false;
  bool has_a_blank_form = false;
};

struct Names {
  /// What the writer might sign with.
  std::vector<std::string> own{};
  std::string opponent{};
};

Sorted sort_lines(const std::vector<TypedLine>& lines, const Desk& desk, const Names& names);

}  // namespace sealed::post
