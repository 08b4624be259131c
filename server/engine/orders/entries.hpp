#pragma once

#include "base/text.hpp"
#include "engine/orders/clause.hpp"
#include "engine/orders/command_reader.hpp"
#include "engine/orders/prose.hpp"

namespace sealed::prose {

/// A clause that has been taken for an order.
struct Entry : Clause {
  std::string typed{};
  int line = 0;
  /// It is 0 for a line in the prompt's own words.
  int sentence = 0;
  bool is_earlier = false;
  /// It says too little to count if anything else is ordered.
  bool is_faint = false;
  /// It is the prompt's first command, but for those who are told to hold.
  bool rests = false;
  /// The verbs that would do, in quotation marks, if it has none and there are several.
  std::vector<std::string> verbs{};

  /// The first field, which says whom it is for if anything does.
  Argument subject() const {
    return shape->fields.empty() || !command.has(shape->fields[0].name)
               ? Argument{}
               : command.at(shape->fields[0].name);
  }
  bool moves() const {
    return is_one_of(shape->verb, {"deploy", "force march"}) ||
           sense_at(split_words(shape->verb)).role == Role::motion;
  }
  /// Nobody can be the subject of both.
  bool rivals(const Entry& other) const {
    return shape == other.shape || (moves() && other.moves());
  }
};

/// The commands that a clause stands for, or why the prompt does not offer them.
Checked<Commands> commands_of(const Clause& clause, const Hearing& hearing, Reasons reasons);

/// Puts an order together, with a doubt for each entry that does not go in just as it was written.
void add_up(std::vector<Entry> entries, const Hearing& hearing, Reading& reading);

}  // namespace sealed::prose
