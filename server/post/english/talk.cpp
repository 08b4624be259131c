#include "post/english/talk.hpp"

#include <algorithm>
#include <cctype>
#include <span>

#include "base/text.hpp"
#include "engine/orders/plain_words.hpp"
#include "post/english/parts_of_speech.hpp"

namespace sealed::post {
namespace {

using Tokens = std::span<const Token>;

bool is_any(const Token& token, std::initializer_list<Part> parts) {
  return std::ranges::count(parts, token.part) > 0;
}

int count_of(Tokens tokens, std::initializer_list<Part> parts) {
  return static_cast<int>(
      std::ranges::count_if(tokens, [&](const Token& token) { return is_any(token, parts); }));
}

bool has_word(Tokens tokens, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(tokens,
                             [&](const Token& token) { return is_one_of(token.text, words); });
}

/// The first that is none of these, or the end.
Tokens past(Tokens tokens, std::initializer_list<Part> parts) {
  while (!tokens.empty() && is_any(tokens.front(), parts)) tokens = tokens.subspan(1);
  return tokens;
}

/// Sentences, and the fields of a signature. A full stop after a short form ends nothing.
std::vector<std::string> sentences_in(const std::string& line) {
  std::vector<std::string> sentences(1);
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool is_before_a_capital = at + 2 < line.size() && line[at + 1] == ' ' &&
                                     std::isupper(static_cast<unsigned char>(line[at + 2])) != 0;
    if (std::string_view("!?;|").find(line[at]) != std::string_view::npos ||
        (line[at] == '.' && is_before_a_capital && at > 2)) {
      sentences.emplace_back();
    } else {
      sentences.back() += line[at];
    }
  }
  return sentences;
}

/// In capitals and small words, as a name, a title or an address is.
bool is_a_heading(const std::string& sentence) {
  const std::vector<std::string_view> words = split(sentence, " ");
  return std::ranges::all_of(words, [](std::string_view word) {
    return word.empty() || std::islower(static_cast<unsigned char>(word.front())) == 0 ||
           is_one_of(word, {"of", "and", "the", "upon", "on", "for"}) || word.starts_with("www.");
  });
}

/// Since the last comma, something makes it another's deed or an old one. "Could you" only asks.
bool is_told_of(Tokens before) {
  for (std::size_t at = before.size(); at > 0 && before[at - 1].part != Part::joint; --at) {
    const bool asks = at > 1 && before[at - 1].text == "you" &&
                      is_one_of(before[at - 2].text, {"can", "could", "would", "will"});
    if (before[at - 1].part == Part::frame && !asks) return true;
  }
  return false;
}

bool is_a_noun_here(Tokens before) {
  return !before.empty() &&
         is_one_of(before.back().text, {"your", "the", "a", "that", "good", "nice", "great", "last",
                                        "bold", "clever", "his", "their"});
}

/// "Mvoe Hale", "land at Flat Point", "winner French" or "break off at 30".
bool is_a_deed(const Token& doer, Tokens after, bool opens_sentence) {
  const Tokens object = past(after, {Part::filler, Part::lead, Part::kit});
  if (object.empty() || after.size() - object.size() > 3) return false;
  const bool is_direct = object.size() == after.size();
  const bool is_short = count_of(object, {Part::other, Part::chatter, Part::frame}) == 0;
  if (object.front().part == Part::thing)
    return is_any(doer, {Part::verb, Part::slip}) ||
           (opens_sentence &&
            (doer.part == Part::bidding || (is_direct && is_short && !doer.nearly.empty())));
  return is_any(object.front(), {Part::plain_name, Part::number}) && is_short &&
         (is_any(doer, {Part::verb, Part::slip}) || (opens_sentence && doer.part == Part::bidding));
}

/// "Hale to Green Hill", or "Hale holds".
bool is_a_subject(const Token& subject, Tokens after) {
  if (!is_any(subject, {Part::thing, Part::plain_name}) || after.empty()) return false;
  const Tokens rest = past(after, {Part::filler, Part::hedge, Part::kit, Part::joint});
  if (!rest.empty() && is_any(rest.front(), {Part::verb, Part::slip}) &&
      subject.part == Part::thing)
    return count_of(rest, {Part::other, Part::chatter, Part::frame}) == 0;
  const Tokens goal = past(after.subspan(1), {Part::filler});
  return after.front().part == Part::lead && !goal.empty() &&
         count_of(goal, {Part::chatter, Part::frame}) == 0 &&
         (goal.front().part == Part::thing
              ? subject.part == Part::thing || count_of(goal, {Part::other}) == 0
              : subject.part == Part::thing && count_of(goal, {Part::other}) <= 2);
}

/// A verb and then several things that we know, whatever may follow them, such as a new name.
bool opens_as_an_order(Tokens tokens) {
  const Tokens rest = past(tokens, {Part::verb, Part::thing, Part::plain_name, Part::number,
                                    Part::lead, Part::kit, Part::filler});
  const Tokens opening = tokens.first(tokens.size() - rest.size());
  return !opening.empty() && opening.front().part == Part::verb &&
         count_of(opening, {Part::thing, Part::plain_name, Part::number}) >= 3;
}

/// An arrow, or a figure in brackets, may be part of a name.
std::vector<Token> likeliest_tokens_of(const std::string& sentence, const Glossary& glossary) {
  const std::vector<Word> plain = plain_words_of(sentence);
  const std::vector<Word> literal = words_of_list_item(sentence);
  std::vector<Token> tokens = tokens_of(plain, glossary);
  if (spelling_of(literal) == spelling_of(plain)) return tokens;
  std::vector<Token> as_typed = tokens_of(literal, glossary);
  return count_of(as_typed, {Part::other}) < count_of(tokens, {Part::other}) ? as_typed : tokens;
}

bool has_the_shape_of_an_order(Tokens tokens) {
  if (opens_as_an_order(tokens)) return true;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Tokens before = tokens.first(at);
    const Tokens after = tokens.subspan(at + 1);
    if (is_told_of(before)) continue;
    const bool opens =
        past(before, {Part::filler, Part::hedge, Part::regret, Part::joint}).empty() ||
        before.back().part == Part::joint;
    if ((!is_a_noun_here(before) && is_a_deed(tokens[at], after, opens)) ||
        is_a_subject(tokens[at], after))
      return true;
  }
  return false;
}

/// "Scratch that", or "on second thoughts, not Hale". A disclaimer asks to be ignored too.
bool takes_something_back(Tokens tokens) {
  constexpr std::size_t longest_by_itself = 12;
  const bool says_so = count_of(tokens, {Part::regret}) > 0 ||
                       (has_word(tokens, {"never"}) && has_word(tokens, {"mind"})) ||
                       (has_word(tokens, {"make", "should"}) && has_word(tokens, {"that", "it"})) ||
                       (has_word(tokens, {"not"}) && has_word(tokens, {"sure"}) &&
                        has_word(tokens, {"that", "this"})) ||
                       (has_word(tokens, {"other"}) && has_word(tokens, {"way"})) ||
                       (has_word(tokens, {"second"}) && has_word(tokens, {"thought"}));
  if (!says_so || has_word(tokens, {"email", "mail", "message", "recipient", "sender"}))
    return false;
  if (has_word(tokens, {"above", "order", "orders", "line"})) return true;
  if (has_word(tokens, {"you", "your"})) return false;
  return tokens.size() <= longest_by_itself || count_of(tokens, {Part::thing, Part::kit}) > 0;
}

/// What makes "no", "take" or "keep" begin a pleasantry.
bool is_sociable(Tokens tokens) {
  return has_word(tokens, {"you",     "your",    "yourself", "me",     "worries", "problem", "rush",
                           "hurry",   "idea",    "much",     "long",   "bad",     "late",    "luck",
                           "time",    "doubt",   "plan",     "wonder", "matter",  "news",    "care",
                           "safe",    "well",    "easy",     "touch",  "soon",    "fun",     "warm",
                           "smiling", "regards", "love",     "worry",  "week",    "weekend"}) &&
         !has_word(tokens, {"think"}) && !(has_word(tokens, {"if"}) && has_word(tokens, {"can"}));
}

/// "Unless he has moved", "same for the rest", "leave that" or "the infantry stay put". It names
/// nothing that we know, but it reads as a rider to the order above.
bool is_a_rider(Tokens tokens, bool is_heading) {
  constexpr std::size_t longest = 9;
  if (tokens.empty() || tokens.size() > longest || is_sociable(tokens)) return false;
  const Tokens opening = past(tokens, {Part::joint});
  const Tokens bidden = past(tokens, {Part::joint, Part::hedge});
  const bool only_tells = count_of(tokens, {Part::chatter}) > 0 ||
                          has_word(tokens, {"was", "were", "had", "did", "never", "last"});
  // "Let us see" is a manner of speaking, and "let them hold" is not.
  if (opening.size() > 1 && opening[0].text == "let" && is_one_of(opening[1].text, {"us", "me"}))
    return count_of(tokens, {Part::verb, Part::bidding, Part::thing, Part::kit, Part::regret}) > 0;
  if (tokens.front().text == "or" ||
      (!opening.empty() &&
       is_one_of(opening.front().text,
                 {"no", "nope", "not", "don", "dont", "only", "unless", "if", "except", "without",
                  "same", "better", "hang", "wait", "let"})))
    return true;
  if (is_heading && tokens.size() > 1) return false;
  if (!only_tells && tokens.size() == 2 && tokens.back().part == Part::bidding) return true;
  if (!bidden.empty() &&
      (bidden.front().part == Part::bidding || bidden.front().part == Part::verb) &&
      (!only_tells || has_word(tokens, {"if", "unless", "where"})))
    return bidden.front().part == Part::bidding ||
           count_of(tokens, {Part::kit, Part::hedge, Part::plain_name}) > 0;
  if (only_tells) return false;
  const int subjects = count_of(tokens, {Part::thing, Part::kit});
  const bool has_a_deed = count_of(tokens, {Part::verb, Part::bidding, Part::lead}) > 0;
  return (subjects > 0 &&
          (has_a_deed || has_word(tokens, {"not"}) ||
           (count_of(tokens, {Part::kit}) > 0 && count_of(tokens, {Part::other}) <= 2)));
}

/// It has too little else in it to be anything but an order that has gone wrong.
bool is_bare(Tokens tokens, bool is_heading) {
  const int others = count_of(tokens, {Part::other});
  // "Dave" is somebody's name, however like a place it is.
  const auto things = std::ranges::count_if(tokens, [&](const Token& token) {
    return token.part == Part::thing && !(token.is_a_guess && is_heading);
  });
  const int small_talk = count_of(tokens, {Part::frame, Part::chatter});
  if (others == 0 && things > 0 && count_of(tokens, {Part::verb}) > 0 && small_talk == 1 &&
      has_word(tokens, {"is", "are"}))
    return true;
  // A verb may be misspelt as another word: "bored Bucentaure".
  if (tokens.size() == 2 && things == 1 && tokens.front().text.ends_with("ed")) return true;
  if (small_talk > 0) return false;
  if (others == 0 && count_of(tokens, {Part::plain_name}) > 0 &&
      (count_of(tokens, {Part::bidding}) > 0 ||
       is_one_of(tokens.front().text, {"facing", "heading"})))
    return true;
  const Tokens opening = past(tokens, {Part::filler, Part::hedge, Part::joint});
  if (is_heading && others > 0 &&
      (has_word(tokens,
                {"ltd", "limited", "plc", "society", "club", "agent", "manager", "officer",
                 "registry", "secretary", "services", "street", "road", "department", "team"}) ||
       !is_any(opening.front(), {Part::verb, Part::slip, Part::bidding})))
    return false;
  if (things > 0) return others <= things;
  if (opening.empty() || !is_any(opening.front(), {Part::verb, Part::slip}))
    return others == 0 && count_of(tokens, {Part::verb}) > 0 &&
           !is_a_noun_here(tokens.first(tokens.size() - 1));
  // Names that nobody knows may follow a verb, as in "move Smith to York".
  const bool opens_line = opening.size() == tokens.size();
  const bool has_a_lead = count_of(opening, {Part::lead}) > 0;
  if (is_a_noun_here(tokens.first(tokens.size() - opening.size()))) return false;
  return others <= (!opens_line ? 0 : has_a_lead ? 4 : opening.front().part == Part::verb ? 1 : 0);
}

}  // namespace

LineSense sense_of(const std::string& line, const Glossary& glossary, bool in_signature) {
  LineSense sense;
  if (fold(line).find("as follows") != std::string::npos && line.ends_with(':'))
    return {.strangers = 1};
  // "*east" mends a word of the line above.
  bool is_hedged = line.size() > 1 && line[0] == '*' && line[1] != ' ' && !line.ends_with('*') &&
                   split(line, " ").size() <= 2;
  bool is_suspect = is_hedged;
  for (const std::string& sentence : sentences_in(line)) {
    std::vector<Token> tokens = likeliest_tokens_of(sentence, glossary);
    // Talk of resigning is never acted on, and is always asked about.
    for (Token& token : tokens) {
      if (token.text == "resign") token.part = Part::chatter;
    }
    const bool is_shaped =
        has_the_shape_of_an_order(tokens) || (!tokens.empty() && tokens.front().nearly == "say");
    const bool is_heading = is_a_heading(sentence);
    const bool regrets = takes_something_back(tokens);
    sense.is_shaped_like_an_order = sense.is_shaped_like_an_order || is_shaped;
    sense.strangers += count_of(tokens, {Part::other, Part::chatter, Part::frame});
    is_suspect = is_suspect || is_shaped || regrets ||
                 (!in_signature && (is_bare(tokens, is_heading) || is_a_rider(tokens, is_heading)));
    is_hedged = is_hedged || regrets;
  }
  if (!is_suspect) return sense;
  const std::vector<Word> words = plain_words_of(line);
  const std::vector<Token> tokens = tokens_of(without_courtesies(words), glossary);
  const bool opens_well =
      !tokens.empty() && (glossary.find_verb(without_courtesies(words)) ||
                          is_any(tokens.front(), {Part::thing, Part::plain_name, Part::lead}) ||
                          tokens.front().text == "the");
  sense.gist = opens_well && !is_hedged ? Gist::order : Gist::doubtful;
  if (!tokens.empty() && !is_any(tokens.front(), {Part::regret, Part::hedge}))
    sense.slip = tokens.front().nearly;
  return sense;
}

}  // namespace sealed::post
