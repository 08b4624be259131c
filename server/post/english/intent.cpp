#include "post/english/intent.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "post/english/resignation.hpp"
#include "protocol/limits.hpp"

namespace sealed::post {
namespace {

// What is left after sorting is done on the referee's thread, where everybody waits for it.
constexpr std::size_t most_seat_commands = 20;
constexpr std::size_t most_order_bytes = 8 * limits::kibibyte;
constexpr std::size_t most_lines_owned_up_to = 20;

bool says_no(const TypedLine& line) {
  const std::vector<Word> words = split_words(line.text);
  if (line.setting != Setting::body || words.empty()) return false;
  const std::string& first = words.front().text;
  const bool no = first == "no" && (words.size() == 1 || words.back().text == "thanks");
  return no || first == "stop" || first == "unsubscribe";
}

bool asks_to_stop(const TypedLine& line) {
  const std::vector<Word> words = split_words(line.text);
  if (line.setting != Setting::body || words.empty()) return false;
  const auto command = seat_command(line.text, words);
  return command && command->wish == Wish::stop;
}

Checked<Instructions> within_bounds(Instructions instructions) {
  if (instructions.commands.size() > most_seat_commands) {
    return Refusal{fmt::format("A reply can have {} commands besides its order, and no more.",
                               most_seat_commands)};
  }
  if (instructions.order.size() > most_order_bytes) {
    return Refusal{fmt::format("An order by mail may be {} KiB, and this is longer.",
                               most_order_bytes / limits::kibibyte)};
  }
  auto& prose = instructions.passed_over;
  prose.resize(std::min(prose.size(), most_lines_owned_up_to));
  return instructions;
}

Refusal too_large() {
  return {fmt::format(
      "A reply may be {} MiB, with {} KiB of your own text. Send it again without the extras.",
      limits::mail_bytes / limits::mebibyte, limits::message_bytes / limits::kibibyte)};
}

}  // namespace

bool declines(const Incoming& mail) { return std::ranges::any_of(mail.lines, says_no); }

Intent intent_of(const Incoming& mail, const Glossary& glossary, const std::string& player) {
  if (mail.too_large) return {too_large()};
  const std::vector<std::string> names{mail.from_name, player};
  Checked<Instructions> read = read_instructions(mail.lines, glossary, names);
  const bool one_command = read && read->order.empty() && read->commands.size() == 1;
  if (one_command && says_only_resign(mail.lines, names))
    return {Instructions{"", {{Wish::resign}}, {}}, Resigning::yes};
  if (read) {
    std::erase_if(read->commands, [](const auto& command) { return command.wish == Wish::resign; });
    read = within_bounds(std::move(*read));
  }
  return {std::move(read), speaks_of_resigning(mail.lines) ? Resigning::perhaps : Resigning::no,
          std::ranges::any_of(mail.lines, asks_to_stop), declines(mail)};
}

}  // namespace sealed::post
