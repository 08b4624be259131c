#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "engine/files/entry.hpp"

namespace sealed::armies {

struct Choice {
  std::string value;
  std::string label;
};
BOOST_DESCRIBE_STRUCT(Choice, (), (value, label))

enum class Standing : std::uint8_t { open, guessed, known, answered };
BOOST_DESCRIBE_ENUM(Standing, open, guessed, known, answered)

enum class Takes : std::uint8_t { choice, number, text };
BOOST_DESCRIBE_ENUM(Takes, choice, number, text)

/// Something that was decided in reading a sheet, and that its author can decide otherwise.
struct Question {
  /// Such as "column/C" or "kind/highlanders". It is the same however the others are answered.
  std::string id;
  std::string text;
  Standing standing = Standing::open;
  /// For one that is open, what is done meanwhile.
  std::string answer{};
  std::vector<Choice> choices{};
  Takes takes = Takes::choice;
};
BOOST_DESCRIBE_STRUCT(Question, (), (id, text, standing, answer, choices, takes))

/// By the question's id.
using Answers = std::map<std::string, std::string>;

/// What a program is told in place of a question, since it cannot be asked.
struct Unasked {
  std::string cell{};
  /// This is given once, and the refusal for each cell.
  std::string warning{};
  std::string refusal{};
};

/// Puts each question once, however many rows raise it.
class Interview {
 public:
  explicit Interview(const Answers& answers) : answers_(&answers) {}

  /// Gives it back with the author's answer, if he has given one that fits.
  Question ask(Question question, const Unasked& unasked = {});
  /// Empty if he has given none.
  std::string answer_to(const std::string& id) const;

  Notebook& notebook() { return notebook_; }
  std::vector<Question> take_questions() { return std::move(questions_); }

 private:
  const Answers* answers_;
  std::vector<Question> questions_;
  std::map<std::string, std::size_t> asked_;
  Notebook notebook_;
};

}  // namespace sealed::armies
