#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/match/form.hpp"

namespace sealed::post {

/// Such as "At Luray (stand or retreat)". It leaves room for an answer before a mail program would
/// break the line.
std::string label_with_hint(const FormLine& line, const Glossary& glossary);

/// What can be written on the lines of a form. Whatever holds for several lines is said once.
class FormWords {
 public:
  FormWords(const Form& form, std::vector<const FormLine*> lines);

  std::string instructions() const;
  /// Those that are the line's own, or "".
  std::string choices_of(const FormLine& line) const;
  std::vector<std::string> shared_choices() const;

 private:
  bool is_shared(const FormLine& line, const Stem& stem) const;
  std::string help_for(const Stem& stem) const;

  const Form* form_;
  std::vector<const FormLine*> lines_;
  /// On how many lines each is.
  std::map<const Choice*, int> uses_;
};

}  // namespace sealed::post
