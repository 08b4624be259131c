#include "library/armies/interview.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "library/armies/words.hpp"

namespace sealed::armies {
namespace {

bool fits(const Question& question, const std::string& answer) {
  constexpr std::size_t longest = 400;
  if (question.takes == Takes::choice)
    return std::ranges::count(question.choices, answer, &Choice::value) > 0;
  return question.takes == Takes::number ? answer.empty() || whole_number_in(answer)
                                         : answer.size() <= longest;
}

}  // namespace

Question Interview::ask(Question question, const Unasked& unasked) {
  const auto [place, is_new] = asked_.emplace(question.id, questions_.size());
  if (is_new) {
    const auto given = answers_->find(question.id);
    if (given != answers_->end() && fits(question, single_line(given->second))) {
      question.answer = single_line(given->second);
      question.standing = Standing::answered;
    } else if (!unasked.warning.empty() && unasked.refusal.empty()) {
      notebook_.warning(unasked.cell, unasked.warning);
    }
    questions_.push_back(std::move(question));
  }
  const Question& asked = questions_[place->second];
  if (asked.standing != Standing::answered && !unasked.refusal.empty())
    notebook_.problem(unasked.cell, unasked.refusal);
  return asked;
}

std::string Interview::answer_to(const std::string& id) const {
  const auto given = answers_->find(id);
  return given == answers_->end() ? "" : given->second;
}

}  // namespace sealed::armies
