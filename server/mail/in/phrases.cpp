#include "mail/in/phrases.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace sealed::mail {
namespace {

const std::map<std::string, Wish, std::less<>>& wishes_by_phrase() {
  static const std::map<std::string, Wish, std::less<>> phrases{
      {"unseal", Wish::unseal},
      {"status", Wish::status},
      {"resend", Wish::status},
      {"draw", Wish::draw},
      {"offer draw", Wish::draw},
      {"accept draw", Wish::draw},
      {"mend", Wish::mend},
      {"accept mend", Wish::mend},
      {"pause", Wish::pause},
      {"accept pause", Wish::pause},
      {"refuse", Wish::decline},
      {"refuse offer", Wish::decline},
      {"decline offer", Wish::decline},
      {"resume", Wish::resume},
      {"unpause", Wish::resume},
      {"holiday", Wish::holiday},
      {"vacation", Wish::holiday},
      {"give time", Wish::give_time},
      {"give more time", Wish::give_time},
      {"extend", Wish::give_time},
      {"play default", Wish::play_default},
      {"claim", Wish::claim},
      {"claim game", Wish::claim},
      {"resign", Wish::resign},
      {"stop", Wish::stop},
      {"stop mail", Wish::stop},
      {"unsubscribe", Wish::stop}};
  return phrases;
}

bool opens_with(Words words, std::initializer_list<std::string_view> phrases) {
  const std::string line = replaced(phrase_of(words), ",", "") + " ";
  return std::ranges::any_of(phrases, [&](std::string_view phrase) {
    return line.starts_with(phrase) && line[phrase.size()] == ' ';
  });
}

}  // namespace

std::optional<TableCommand> table_command(const std::string& line, Words words) {
  const auto gap = line.find_first_of(" :");
  if (gap != std::string::npos && is_one_of(fold(line.substr(0, gap)), {"say", "chat"}))
    return TableCommand{Wish::say, single_line(line.substr(gap + 1))};
  std::optional<int> days;
  std::string phrase;
  for (const Word& word : words) {
    if (word.kind == Word::Kind::number && !days) {
      days = to_integer(word.text).value_or(0);
    } else if (!is_one_of(word.text, {"please", "i", "a", "the", "for", "day", "days", ","})) {
      phrase += (phrase.empty() ? "" : " ") + word.text;
    }
  }
  const auto found = wishes_by_phrase().find(phrase);
  if (found == wishes_by_phrase().end() || (days && found->second != Wish::holiday))
    return std::nullopt;
  return TableCommand{found->second, "", days};
}

const std::vector<std::string>& table_verbs() {
  static const std::vector<std::string> verbs{"unseal", "status",     "draw",    "pause",
                                              "resume", "holiday",    "default", "claim",
                                              "resign", "unsubscribe"};
  return verbs;
}

bool is_greeting(Words words) {
  return opens_with(words,
                    {"hi", "hello", "hey", "dear", "greetings", "good morning", "good afternoon",
                     "good evening", "sir", "bonjour", "salut", "hallo", "hola"});
}

bool is_sign_off(Words words) {
  return opens_with(
      words,
      {"cheers",       "thanks",    "thank you",    "many thanks",  "regards",   "kind regards",
       "warm regards", "best",      "all the best", "yours",        "sincerely", "love",
       "good luck",    "merci",     "cordialement", "sent from",    "sent with", "sent via",
       "get outlook",  "envoye de", "von meinem",   "enviado desde"});
}

}  // namespace sealed::mail
