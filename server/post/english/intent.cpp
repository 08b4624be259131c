#include "post/english/intent.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "engine/orders/lexicon.hpp"
#include "post/basics/keys.hpp"
#include "protocol/limits.hpp"

namespace sealed::post {
namespace {

// What is left after reading is done on the referee's thread, where everybody waits for it.
constexpr std::size_t most_seat_commands = 20;
constexpr std::ptrdiff_t most_words_sorted = 4000;
constexpr std::size_t most_lines_owned_up_to = 20;

bool says_no(const TypedLine& line) {
  const std::vector<Word> words = split_words(line.text);
  if (line.setting != Setting::body || words.empty()) return false;
  const std::string& first = words.front().text;
  const bool no = first == "no" && (words.size() == 1 || words.back().text == "thanks");
  return no || first == "stop" || first == "unsubscribe";
}

std::optional<Words> after_a_yes(Words words) {
  return after_any(words,
                   {"yes",      "y",       "yep",       "yup",        "yeah",       "aye",
                    "correct",  "ok",      "okay",      "fine",       "s right",    "is right",
                    "go ahead", "seal it", "confirm",   "confirmed",  "agreed",     "perfect",
                    "exactly",  "spot on", "s the one", "looks good", "sounds good"});
}

bool begins_with_a_yes(const std::vector<ProseLine>& lines) {
  return !lines.empty() && after_a_yes(split_words(lines[0].text));
}

/// The first sentence has a yes in it, and nothing but idle words, unless it `may_go_on` and "yes"
/// is a clause there.
bool says_yes(const std::vector<ProseLine>& lines, bool may_go_on = true) {
  if (lines.empty() || lines[0].is_aside) return false;
  const std::vector<Word> words =
      split_words(lines[0].text.substr(0, lines[0].text.find_first_of(".!")));
  bool agrees = false;
  bool is_firm = false;
  for (Words rest = words; !rest.empty();) {
    const auto after = after_a_yes(rest);
    const prose::Sense sense = prose::sense_at(rest);
    is_firm = is_firm || (rest[0].text == "yes" &&
                          (rest.size() == 1 || is_one_of(rest[1].text, {",", "please", "that"})));
    const bool is_idle = sense.role == prose::Role::filler || sense.role == prose::Role::courtesy ||
                         sense.role == prose::Role::joint;
    if (is_one_of(rest[0].text, {"but", "?", "think", "wait", "no", "not", "t", "if"}) ||
        (!after && !is_idle && !(is_firm && may_go_on)))
      return false;
    agrees = agrees || after;
    rest = after ? *after : rest.subspan(std::max<std::size_t>(sense.length, 1));
  }
  return agrees;
}

/// "That's the one" and "the rest as before" say only that an earlier order is to stand.
bool lets_it_stand(const std::string& text) {
  const std::vector<Word> words = split_words(text);
  const auto is_general = [](const Word& each) {
    return is_one_of(each.text, {"the", "rest", "everything", "else", "all", "others", "is", "are",
                                 "as", "before", "same", "fine", "unchanged", ",", "."});
  };
  return says_yes({{text}}, false) || (words.size() > 2 && std::ranges::all_of(words, is_general));
}

/// A wish may be a clause of some talk, which then loses that clause.
void take_wishes(Doubt& doubt, const std::string& opponent, std::vector<SeatCommand>& commands) {
  const bool is_a_message =
      wish_in(doubt.typed, opponent).value_or(SeatCommand{Wish::stop}).wish == Wish::say;
  const std::string parted =
      is_a_message ? doubt.typed
                   : replaced(replaced(replaced(doubt.typed, " so ", ", so "), " and ", ", and "),
                              ",,", ",");
  std::string rest;
  bool found = false;
  for (const std::string_view clause : split(parted, is_a_message ? "\n" : ",")) {
    std::string text = single_line(clause);
    if (text.starts_with("so ") || text.starts_with("and ")) text.erase(0, text.find(' ') + 1);
    auto wish = wish_in(text, opponent);
    if (wish && wish->wish == Wish::holiday && !wish->number)
      wish = wish_in("please " + doubt.typed, opponent);
    if (wish)
      wish->is_a_guess =
          wish->is_a_guess || wish->wish >= Wish::play_default || wish->wish == Wish::say;
    if (wish) commands.push_back(std::move(*wish));
    if (!wish) rest += (rest.empty() ? "" : ",") + std::string(clause);
    found = found || wish;
  }
  if (found && (!is_a_message || doubt.kind != Doubt::Kind::left_out))
    doubt.typed = single_line(rest);
}

void note(std::vector<std::string>& list, std::string text) {
  if (list.size() < most_lines_owned_up_to && std::ranges::count(list, text) == 0)
    list.push_back(std::move(text));
}

bool is_only_talk(const std::string& text, const Desk& desk) {
  const Likeliest read = desk.read(prose_of(text));
  return read.text.empty() && std::ranges::all_of(read.doubts, [](const Doubt& each) {
           return each.kind == Doubt::Kind::talk;
         });
}

Intent intent_in(const Sorted& sorted, const Desk& desk, const std::string& opponent) {
  Likeliest order = desk.read(sorted.prose);
  Intent intent{.instructions = {order.text, sorted.commands}, .is_exact = order.is_exact};
  std::vector<SeatCommand>& commands = intent.instructions.commands;
  for (Doubt& doubt : order.doubts) {
    const auto form_line = sorted.form_lines.find(
        doubt.line > 0 ? sorted.prose[static_cast<std::size_t>(doubt.line - 1)].text : "");
    // What is written on the form was meant for an order.
    if (form_line != sorted.form_lines.end()) {
      doubt.typed = form_line->second;
      if (doubt.kind != Doubt::Kind::guess) doubt.kind = Doubt::Kind::fault;
      if (doubt.reason.empty()) doubt.reason = "No order can be made of this.";
    }
    const bool is_spare = doubt.kind == Doubt::Kind::talk || doubt.kind == Doubt::Kind::left_out;
    if (is_spare && !sorted.prose[static_cast<std::size_t>(doubt.line - 1)].is_aside)
      take_wishes(doubt, opponent, commands);
    if (is_spare &&
        (doubt.typed.empty() || (sorted.prose[0].is_earlier && lets_it_stand(doubt.typed))))
      continue;
    if (doubt.kind == Doubt::Kind::talk) note(intent.passed_over, quoted_extract(doubt.typed));
    if (doubt.kind != Doubt::Kind::talk)
      note(doubt.kind == Doubt::Kind::fault ? intent.faults : intent.doubts, doubt.in_words());
  }
  if (std::erase_if(commands,
                    [](const SeatCommand& command) { return command.wish == Wish::resign; }) > 0)
    intent.resigning = Resigning::perhaps;
  for (const auto& [text, is_aside, is_earlier] : sorted.prose) {
    const std::string& typed = sorted.form_lines.contains(text) ? sorted.form_lines.at(text) : text;
    const bool is_talk =
        is_aside || std::ranges::count(intent.passed_over, quoted_extract(text)) > 0;
    if (!is_talk && (intent.written.empty() || intent.written.back() != typed))
      intent.written.push_back(typed);
  }
  // With no order, what was taken for talk may have been one.
  const bool is_all_read = !order.text.empty() || intent.passed_over.empty();
  for (SeatCommand& command : commands | std::views::take(most_seat_commands)) {
    if (command.is_addressed && is_all_read && is_only_talk(command.text, desk))
      command.is_a_guess = false;
    if (command.is_a_guess)
      note(intent.doubts, fmt::format("You seem to ask for “{}”.",
                                      command.wish == Wish::say ? "say" : command.text));
  }
  if (commands.size() > most_seat_commands)
    return {.faults = {fmt::format("A reply can have {} commands besides its order, and no more.",
                                   most_seat_commands)}};
  return intent;
}

/// With what was read back before it, as if the two had been one reply.
Intent intent_after(const Instructions& read_back, Sorted sorted, const Desk& desk,
                    const std::string& opponent) {
  std::vector<ProseLine> earlier = prose_of(read_back.order);
  for (ProseLine& line : earlier) line.is_earlier = true;
  sorted.prose.insert(sorted.prose.begin(), earlier.begin(), earlier.end());
  std::vector<SeatCommand> commands = read_back.commands;
  std::erase_if(commands, [&](const SeatCommand& each) {
    return std::ranges::count(sorted.commands, each.wish, &SeatCommand::wish) > 0;
  });
  sorted.commands.insert(sorted.commands.begin(), commands.begin(), commands.end());
  return intent_in(sorted, desk, opponent);
}

/// Whether a reply that has an order may be only a change to the one before. "Yes, but …" is, and
/// so is any in the writer's own words, unless it plainly takes the place of a single command.
/// What `was_refused` had more commands than were kept.
bool may_be_a_change(const Intent& alone, const Sorted& sorted, const Instructions& before,
                     bool was_refused) {
  if (sorted.prose.empty() || (alone.instructions.order.empty() && alone.faults.empty()))
    return false;
  const std::vector<Word> words = split_words(sorted.prose[0].text);
  const bool adds = std::ranges::any_of(words, [](const Word& each) {
    return is_one_of(each.text, {"also", "too", "well", "but", "nearly", "almost", "then"});
  });
  return begins_with_a_yes(sorted.prose) || !alone.doubts.empty() ||
         (!alone.is_exact && (adds || was_refused || lines_of(before.order).size() > 1));
}

std::optional<std::string> why_unread(const Incoming& mail) {
  if (mail.too_large)
    return fmt::format(
        "A reply may be {} MiB, with {} KiB of your own text. Send it again without the extras.",
        limits::mail_bytes / limits::mebibyte, limits::message_bytes / limits::kibibyte);
  std::ptrdiff_t words = 0;
  for (const TypedLine& line : mail.lines) words += std::ranges::count(line.text, ' ') + 1;
  if (words > most_words_sorted)
    return fmt::format("A reply can have {} words of your own, and no more.", most_words_sorted);
  // Our own examples are good orders, so what is left of a mail of ours must not be read with them.
  const auto is_ours = [](const TypedLine& line) {
    return line.text.find("#/rules/") != std::string::npos ||
           (!keys_in(line.text).empty() && !line.text.starts_with("Leave this key"));
  };
  const auto is_example = [](const TypedLine& line) { return line.text.starts_with("→"); };
  if (std::ranges::none_of(mail.lines, is_ours) || std::ranges::none_of(mail.lines, is_example))
    return std::nullopt;
  return "Part of our own mail has come back with no marks, so your orders cannot be told from its "
         "examples. Leave the quotation whole, or delete all of it.";
}

}  // namespace

bool declines(const Incoming& mail) { return std::ranges::any_of(mail.lines, says_no); }

Intent intent_of(const Incoming& mail, const Desk& desk, Names names, const Instructions& read_back,
                 bool was_refused) {
  if (auto reason = why_unread(mail)) return {.faults = {std::move(*reason)}};
  names.own.push_back(mail.from_name);
  const Sorted sorted = sort_lines(mail.lines, desk, names);
  if (sorted.only_resigns)
    return {.instructions = {"", {{Wish::resign}}}, .resigning = Resigning::yes};
  Intent intent = intent_in(sorted, desk, names.opponent);
  const bool agrees = says_yes(sorted.prose);
  if (!read_back.empty() && intent.instructions.order != "confirm" &&
      (agrees || (intent.instructions.order.empty() && !intent.doubts.empty()) ||
       may_be_a_change(intent, sorted, read_back, was_refused))) {
    Intent both = intent_after(read_back, sorted, desk, names.opponent);
    const bool is_the_same = to_json(both.instructions) == to_json(read_back);
    both.agrees = agrees && is_the_same && both.doubts.empty() && both.faults.empty();
    if (!both.agrees)
      both.doubts.emplace_back(
          "Your reply was taken together with your last. To begin afresh, reply “no”.");
    const bool gains = to_json(both.instructions) != to_json(intent.instructions);
    const bool is_a_no = is_the_same && intent.instructions.empty() && intent.faults.empty() &&
                         !begins_with_a_yes(sorted.prose);
    if (agrees || (gains && !is_a_no)) intent = std::move(both);
  } else {
    intent.agrees =
        agrees && intent.instructions.empty() && intent.doubts.empty() && intent.faults.empty();
  }
  if (sorted.has_a_blank_form && intent.instructions.empty() && intent.doubts.empty() &&
      intent.faults.empty()) {
    intent.instructions.order = desk.prompt.default_;
    intent.doubts = {"Your form was blank, so this is the default."};
  }
  // At the table, "confirm" is an order too.
  if (agrees && !read_back.order.empty() && read_back.order != "confirm" &&
      intent.instructions.order == "confirm")
    intent.doubts = {"This confirms your opponent’s result. For your own, send it again."};
  const auto speaks = [](const ProseLine& line) {
    return fold(line.text).find("resign") != std::string::npos;
  };
  const auto wishes = [&](Wish wish) {
    return std::ranges::count(sorted.commands, wish, &SeatCommand::wish) > 0;
  };
  if (std::ranges::any_of(sorted.prose, speaks)) intent.resigning = Resigning::perhaps;
  intent.stops = wishes(Wish::stop);
  intent.declines = declines(mail);
  return intent;
}

}  // namespace sealed::post
