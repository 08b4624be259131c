#include "post/out/form_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "post/out/form_words.hpp"

namespace sealed::post {
namespace {

/// Beyond this, only whole stacks have lines.
constexpr std::size_t most_lines_with_parts = 24;

Prompt prompt_in(const NumberedPrompt& prompt) {
  return {prompt.title, prompt.choices, prompt.withheld, prompt.default_};
}

}  // namespace

FormPage::FormPage(const SeatPapers& papers, const std::vector<std::string>& written)
    : form_(*papers.perspective, prompt_in(papers.view.prompt.value())) {
  for (const FormLine& line : form_.lines()) {
    if (!line.is_part || form_.lines().size() <= most_lines_with_parts) lines_.push_back(&line);
  }
  reopens_ = !written.empty() && fits_a_button(reply_with(written, false, 0));
  fit_reply(reopens_ ? written : std::vector<std::string>());
}

/// It has all that was written, and of the other lines only the first `room`.
std::string FormPage::reply_with(const std::vector<std::string>& written, bool hints,
                                 std::size_t room) const {
  std::vector<std::string> reply = written;
  std::vector<const FormLine*> answered(written.size());
  std::ranges::transform(written, answered.begin(), std::bind_front(&Form::line_of, &form_));
  for (std::string& line : reply) line = single_line(replaced(std::move(line), form_mark, ""));
  for (const FormLine* line : std::span(lines_).first(room)) {
    if (std::ranges::count(answered, line) == 0)
      reply.push_back(fmt::format("{}{}: ", line->is_part ? "  " : "",
                                  hints ? label_with_hint(*line, form_.glossary()) : line->label));
  }
  return fmt::format("{}", fmt::join(reply, "\n"));
}

/// The hints go first, and then the last lines.
void FormPage::fit_reply(const std::vector<std::string>& written) {
  // No more than this could fit, however short they were.
  constexpr std::size_t most_lines = 100;
  in_reply_ = std::min(lines_.size(), most_lines);
  reply_ = reply_with(written, true, in_reply_);
  if (!fits_a_button(reply_)) reply_ = reply_with(written, false, in_reply_);
  while (!fits_a_button(reply_)) reply_ = reply_with(written, false, --in_reply_);
}

void FormPage::add_button(Page& page) const {
  page.add(Style::reply, reopens_ ? "Mend your reply" : "Fill in the form", reply_);
  if (in_reply_ < lines_.size())
    page.add(Style::caption,
             fmt::format("That reply has room for {} of the form’s {} lines. Add any others to it "
                         "in the same way.",
                         in_reply_, lines_.size()));
}

void FormPage::add_lines(Page& page) const {
  const FormWords words(form_, lines_);
  page.add(Style::heading, "Your form");
  page.add(Style::paragraph, words.instructions());
  for (const FormLine* line : lines_) {
    page.add(line->is_part ? Style::inner_blank : Style::blank,
             label_with_hint(*line, form_.glossary()) + ":");
    for (std::string& each : words.choices_of(*line)) page.add(Style::detail, std::move(each));
  }
  const std::vector<std::string> shared = words.shared_choices();
  if (!shared.empty()) page.add(Style::paragraph, "After a name, you can write:");
  for (const std::string& each : shared) page.add(Style::detail, each);
}

void add_form(Page& page, const SeatPapers& papers, const std::vector<std::string>& written) {
  const FormPage form(papers, written);
  form.add_button(page);
  form.add_lines(page);
}

}  // namespace sealed::post
