#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/ruleset.hpp"

namespace sealed {

/// It begins each line of a form as that is printed.
inline constexpr std::string_view form_mark = "✎";

/// A command that a line of a form can give, as far as the line's label has said it.
struct Stem {
  const Choice* choice = nullptr;
  Command given{};
  /// Those of the blank's options that are open to this line, if that is not all of them.
  std::vector<std::string> options{};

  /// The field that an answer fills first. It is null if the label has said everything.
  const Field* blank() const;
  bool needs_an_answer() const { return blank() != nullptr && !blank()->optional; }
};

struct FormLine {
  std::string label;
  std::vector<Stem> stems{};
  /// An answer with no verb is for the first stem.
  bool implies_a_verb = false;
  /// The label names those whom the line is for, and is no verb.
  bool is_for_somebody = false;
  /// It is for some of the stack above, and a long form can do without it.
  bool is_part = false;
};

/// A turn sheet: a line for each thing that a prompt lets its reader order, to be filled in as
/// "Valley Division: Luray". It is made from the shapes of the prompt's choices, and knows no game.
///
/// The choices before the first that needs no argument are the business of the turn. If one of them
/// repeats, or takes a list, its first field says who has a line, and a field called "from" says
/// where their stacks are. Every verb that can name one of them can be written on that line. The
/// rest of the business has a line for each verb.
class Form {
 public:
  /// `seen` must outlive it.
  Form(const Perspective& seen, Prompt prompt);

  const std::vector<FormLine>& lines() const { return lines_; }
  const Prompt& prompt() const { return *prompt_; }
  const Glossary& glossary() const { return *glossary_; }

  /// The line whose label begins the text, or null.
  const FormLine* line_of(std::string_view typed) const { return parted(typed).first; }
  /// Order text for what was written on a line, a command each, or none if it was left blank. The
  /// text has yet to be judged. Gives nothing if it is no line of this form, or says no verb where
  /// one is needed.
  std::optional<std::vector<std::string>> read(std::string_view typed) const;

 private:
  /// With the answer.
  std::pair<const FormLine*, std::string> parted(std::string_view typed) const;

  std::shared_ptr<const Prompt> prompt_;
  const Glossary* glossary_;
  std::vector<FormLine> lines_;
  std::map<std::string, std::size_t> by_spelling_;
};

inline Form form_for(const Perspective& seen, const Prompt& prompt) { return {seen, prompt}; }

}  // namespace sealed
