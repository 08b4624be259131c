#pragma once

#include <string>
#include <vector>

#include "engine/match/form.hpp"
#include "post/out/letters.hpp"

namespace sealed::post {

/// A seat's form, as a letter sets it out. It requires a prompt.
class FormPage {
 public:
  /// `written` is what the player last sent. The button's reply has it again, to be mended.
  explicit FormPage(const SeatPapers& papers, const std::vector<std::string>& written = {});

  const Form& form() const { return form_; }

  void add_button(Page& page) const;
  /// With what can be written on each.
  void add_lines(Page& page) const;

 private:
  std::string reply_with(const std::vector<std::string>& written, bool hints,
                         std::size_t room) const;
  void fit_reply(const std::vector<std::string>& written);

  Form form_;
  /// Those that are printed.
  std::vector<const FormLine*> lines_;
  std::string reply_;
  /// How many of those the reply has.
  std::size_t in_reply_ = 0;
  bool reopens_ = false;
};

/// The button and the lines together.
void add_form(Page& page, const SeatPapers& papers, const std::vector<std::string>& written = {});

}  // namespace sealed::post
