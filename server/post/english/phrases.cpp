#include "post/english/phrases.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "engine/orders/plain_words.hpp"

namespace sealed::post {
namespace {

const std::map<std::string, Wish, std::less<>>& wishes_by_phrase() {
  static const std::map<std::string, Wish, std::less<>> phrases{
      {"unseal", Wish::unseal},
      {"status", Wish::status},
      {"resend", Wish::status},
      {"help", Wish::help},
      {"rematch", Wish::rematch},
      {"accept rematch", Wish::rematch},
      {"draw", Wish::draw},
      {"offer draw", Wish::draw},
      {"accept draw", Wish::draw},
      {"mend", Wish::mend},
      {"accept mend", Wish::mend},
      {"pause", Wish::pause},
      {"accept pause", Wish::pause},
      {"rewind", Wish::rewind},
      {"accept rewind", Wish::rewind},
      {"seal absent", Wish::for_absent},
      {"seal all", Wish::for_absent},
      {"seal everybody", Wish::for_absent},
      {"seal everyone", Wish::for_absent},
      {"refuse", Wish::decline},
      {"refuse offer", Wish::decline},
      {"decline offer", Wish::decline},
      {"resume", Wish::resume},
      {"unpause", Wish::resume},
      {"holiday", Wish::holiday},
      {"vacation", Wish::holiday},
      {"take holiday", Wish::holiday},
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

bool has_time_of_day(const std::string& text) {
  for (auto colon = text.find(':', 1); colon != std::string::npos;
       colon = text.find(':', colon + 1)) {
    if (to_integer(text.substr(colon - 1, 1)) && to_integer(text.substr(colon + 1, 2))) return true;
  }
  return false;
}

}  // namespace

std::optional<SeatCommand> seat_command(const std::string& line, Words words) {
  const auto gap = line.find_first_of(" :");
  if (gap != std::string::npos && is_one_of(fold(line.substr(0, gap)), {"say", "chat"}) &&
      (line[gap] == ':' || !is_sign_off(words)))
    return SeatCommand{Wish::say, single_line(line.substr(gap + 1))};
  if (gap != std::string::npos && fold(line.substr(0, gap + 1)) == "team:")
    return SeatCommand{Wish::say, single_line("to " + line)};
  if (gap != std::string::npos && after_any(words, {"tell team", "tell the team", "tell my team",
                                                    "tell umpire", "tell the umpire"}))
    return SeatCommand{Wish::say, single_line("to " + line.substr(gap + 1))};
  std::optional<int> days;
  std::string phrase;
  int days_in_a_unit = 1;
  const std::vector<Word> plain = plain_words_of(line);
  const Words bare = without_courtesies(plain);
  for (const Word& word : bare) {
    if ((word.kind == Word::Kind::number || number_of(word)) && !days) {
      days = std::min(number_of(word).value_or(0), 1000);
    } else if (is_one_of(word.text, {"week", "weeks", "fortnight"})) {
      days_in_a_unit = word.text == "fortnight" ? 14 : 7;
    } else if (!is_one_of(word.text, {"please", "a", "the", "for", "of", "s", "day", "days", "turn",
                                      "turns", "reveal", "reveals", ","})) {
      phrase += (phrase.empty() ? "" : " ") + word.text;
    }
  }
  if (days || days_in_a_unit > 1) days = days.value_or(1) * days_in_a_unit;
  const auto found = wishes_by_phrase().find(phrase);
  if (found == wishes_by_phrase().end() || (days && found->second != Wish::holiday &&
                                            (found->second != Wish::rewind || days_in_a_unit > 1)))
    return std::nullopt;
  return SeatCommand{found->second, "", days};
}

const std::vector<std::string>& seat_verbs() {
  static const std::vector<std::string> verbs{"unseal", "status",      "draw",    "pause",
                                              "resume", "holiday",     "default", "claim",
                                              "resign", "unsubscribe", "rewind"};
  return verbs;
}

std::optional<Words> after_greeting(Words words) {
  return after_any(words,
                   {"hi", "hello", "hey", "dear", "greetings", "good morning", "good afternoon",
                    "good evening", "sir", "bonjour", "salut", "hallo", "hola"});
}

std::optional<Words> after_sign_off(Words words) {
  return after_any(
      words,
      {"cheers",       "thanks",        "thank you",     "many thanks",     "regards",
       "kind regards", "warm regards",  "best",          "best regards",    "best wishes",
       "all the best", "yours",         "yours truly",   "yours sincerely", "yours faithfully",
       "sincerely",    "love",          "good luck",     "merci",           "cordialement",
       "chat soon",    "chat later",    "chat tomorrow", "chat again",      "chat next",
       "chat to you",  "chat with you", "talk soon",     "speak soon"});
}

bool is_program_signature(Words words) {
  return after_any(words, {"sent from", "sent with", "sent via", "get outlook", "envoye de",
                           "von meinem", "enviado desde"})
      .has_value();
}

bool is_dated(const std::string& text) {
  const auto is_year = [](const Word& word) {
    return word.text.size() == 4 && word.text.starts_with("20");
  };
  return has_time_of_day(text) || std::ranges::any_of(split_words(text), is_year);
}

}  // namespace sealed::post
