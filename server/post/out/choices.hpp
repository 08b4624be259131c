#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/match/examples.hpp"
#include "engine/match/form.hpp"
#include "post/out/page.hpp"
#include "protocol/replies.hpp"

namespace sealed::post {

/// Sets out what a prompt offers, and how to write it.
class Choices {
 public:
  Choices(const NumberedPrompt& prompt, const Perspective& seen);

  /// Two or three, each a whole order.
  void add_first_examples(Page& page) const;
  /// One for each verb that the form has no line for.
  void add_examples_beyond(Page& page, const Form& form) const;
  /// With the rest of the examples.
  void add_all(Page& page) const;

 private:
  /// What each list that has been given is called, by its words.
  using Lists = std::map<std::string, std::string>;

  void add_verbs(Page& page, bool standing, Lists& lists) const;
  void add_form(Page& page, const Choice& form, Lists& lists) const;

  Prompt prompt_;
  const Glossary* glossary_;
  std::vector<Example> first_examples_;
  std::vector<Example> other_examples_;
};

}  // namespace sealed::post
