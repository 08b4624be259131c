#pragma once

#include <set>
#include <string>
#include <vector>

#include "engine/match/form.hpp"

namespace sealed::post {

/// Such as "At Luray (stand or retreat)". It leaves room for an answer before a mail program would
/// break the line.
std::string label_with_hint(const FormLine& line, const Glossary& glossary);

/// What can be written on the lines of a form. Whatever holds for many lines is said once, and
/// whatever a hint says is not said again.
class FormWords {
 public:
  FormWords(const Form& form, std::vector<const FormLine*> lines);

  std::string instructions() const;
  /// The small print below a line.
  std::vector<std::string> choices_of(const FormLine& line) const;
  std::vector<std::string> shared_choices() const;

 private:
  bool is_shared(const Stem& stem) const;
  std::string help_for(const Stem& stem) const;
  std::string own_choices(const FormLine& line) const;

  const Form* form_;
  std::vector<const FormLine*> lines_;
  /// Those whose options differ from line to line.
  std::set<const Choice*> narrowed_;
};

}  // namespace sealed::post
