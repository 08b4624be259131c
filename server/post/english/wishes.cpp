#include "post/english/wishes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/orders/words.hpp"

namespace sealed::post {
namespace {

/// The first phrase of each is the usual one. Those above `stop` are safe to guess at.
const std::vector<std::pair<Wish, std::string_view>> wish_phrases{
    {Wish::holiday, "holiday,vacation,holidays,leave,deadline back,extend deadline,deadline"},
    {Wish::unseal, "unseal"},
    {Wish::status, "status,resend,fresh dispatch,current status,current position"},
    {Wish::draw, "draw"},
    {Wish::pause, "pause,stop clock"},
    {Wish::rewind, "rewind,go back"},
    {Wish::give_time, "give time,give more time,give extra time,more time,extra time,extend"},
    {Wish::play_default, "play default"},
    {Wish::help, "help,instructions"},
    {Wish::stop,
     "stop mail,stop,unsubscribe,stop sending these emails,stop sending these mails,these "
     "mails,these emails"},
    {Wish::rematch, "rematch"},
    {Wish::mend, "mend"},
    {Wish::for_absent, "seal absent,seal all,seal everybody,seal everyone"},
    {Wish::decline, "refuse,decline offer"},
    {Wish::resume, "resume,unpause"},
    {Wish::claim, "claim"},
    {Wish::resign, "resign"}};

/// The word by which a reply would speak of him: "Ben" for Ben Hale, and "computer" for the
/// computer.
std::string called(const std::string& opponent) {
  const std::vector<std::string_view> words = split(opponent, " ");
  return spelling_of(words[words.size() > 1 && fold(words[0]) == "the" ? 1 : 0]);
}

bool asks(const Word& word) {
  return is_one_of(word.text,
                   {"please", "pls", "like", "can", "could", "may", "want", "need", "take", "offer",
                    "propose", "request", "accept", "put", "do", "might"});
}

std::optional<SeatCommand> message_in(const std::string& text) {
  const std::string plain = fold(text);
  const auto gap = text.find_first_of(" :");
  if (gap == std::string::npos) return std::nullopt;
  const std::string first = plain.substr(0, gap);
  const std::string rest = single_line(text.substr(gap + 1));
  const std::vector<Word> words = split_words(rest);
  const auto opens = [&](std::initializer_list<std::string_view> phrases) {
    return after_any(words, phrases).has_value();
  };
  if (first == "say" ||
      (first == "chat" && (text[gap] == ':' || !opens({"soon", "later", "tomorrow", "again", "next",
                                                       "to you", "with you"}))))
    return SeatCommand{Wish::say, rest};
  if (plain.starts_with("team:")) return SeatCommand{Wish::say, "to " + text};
  if (first == "tell" && opens({"team", "the team", "my team", "umpire", "the umpire"}))
    return SeatCommand{Wish::say, "to " + rest};
  if (std::ranges::is_permutation(first, std::string_view("say")))
    return SeatCommand{Wish::say, rest, {}, true};
  return std::nullopt;
}

/// As in "Tell Ben that he is doomed".
std::optional<SeatCommand> message_asked_in(const std::string& text, const std::string& name) {
  const std::vector<std::string_view> parts = split(text, " ");
  for (std::size_t at = 1; at + 1 < parts.size(); ++at) {
    const std::string whom = spelling_of(parts[at]);
    const std::string before = spelling_of(parts[at - 1]);
    const bool is_named = whom == "opponent" || (!whom.empty() && whom == name);
    if ((is_named || is_one_of(whom, {"him", "her"})) &&
        (is_one_of(before, {"tell", "wish", "ask", "remind"}) ||
         (is_named && is_one_of(before, {"to", "for", "my"})))) {
      const bool is_told = before == "tell" && at + 2 < parts.size() && parts[at + 1] == "that";
      const auto denies = [](std::string_view word) {
        return is_one_of(spelling_of(word), {"dont", "not", "never", "ill", "will", "if"});
      };
      return SeatCommand{
          Wish::say,
          std::string(parts[at + (is_told ? 2 : 1)].begin(), std::string_view(text).end()),
          {},
          true,
          is_named && (before == "tell" || parts[at].ends_with(':')) &&
              std::none_of(parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(at), denies)};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<SeatCommand> wish_in(const std::string& text, const std::string& opponent) {
  if (auto message = message_in(text)) return message;
  const std::vector<Word> words = split_words(text);
  if (after_any(words, {"thanks for"})) return std::nullopt;
  const std::string name = called(opponent);
  std::optional<int> number;
  int days_in_a_unit = 0;
  std::string rest = " ";
  for (const Word& word : words) {
    if (!number && number_of(word)) {
      number = std::clamp(*number_of(word), 0, 1000);
    } else if (is_one_of(word.text, {"day", "days", "week", "weeks", "fortnight"})) {
      if (days_in_a_unit != 1)
        days_in_a_unit = word.text[0] == 'd' ? 1 : word.text[0] == 'w' ? 7 : 14;
    } else if ((!asks(word) || rest == " decline ") &&
               !is_one_of(
                   word.text,
                   {",",      "?",      "→",       "i",     "we",   "d",      "ll",     "would",
                    "to",     "a",      "the",     "for",   "of",   "s",      "me",     "you",
                    "my",     "let",    "us",      "have",  "also", "just",   "now",    "turn",
                    "turns",  "reveal", "reveals", "order", "game", "thanks", "their",  "his",
                    "her",    "send",   "some",    "him",   "last", "book",   "down",   "again",
                    "kindly", "and",    "so",      "use",   "push", "by",     "another"}) &&
               word.text != name) {
      rest += word.text + ' ';
    }
  }
  if (days_in_a_unit > 0) number = number.value_or(1) * days_in_a_unit;
  for (const auto& [wish, list] : wish_phrases) {
    const std::vector<std::string_view> phrases = split(list, ",");
    const bool counts = wish == Wish::holiday || (wish == Wish::rewind && days_in_a_unit == 0);
    for (const std::string_view each : phrases) {
      const std::string phrase = ' ' + std::string(each) + ' ';
      if (is_one_of(each, {"leave", "deadline back", "extend deadline", "deadline"}) &&
          days_in_a_unit == 0)
        continue;
      const bool is_plain = rest == phrase && each != "go back" && (counts || !number);
      const bool is_likely = (rest.find(phrase) != std::string::npos &&
                              (&wish < &wish_phrases[9].first || each.ends_with("mails")) &&
                              std::ranges::any_of(words, asks)) ||
                             (each.size() > 4 && rest.size() <= phrase.size() + 1 &&
                              edit_distance(rest, phrase) <= 1 && rest != phrase);
      if (is_plain || is_likely)
        return SeatCommand{wish, std::string(phrases[0]), counts ? number : std::nullopt,
                           !is_plain};
    }
  }
  if (days_in_a_unit == 1 && number > 1 && std::ranges::any_of(words, asks))
    return SeatCommand{Wish::holiday, "holiday", number, true};
  if (auto message = message_asked_in(text, name)) return message;
  // As in "Good luck Ben", or "Please give Ben my apologies".
  const auto named = std::ranges::find(words, name, &Word::text);
  if (named != words.end() && (named + 1 == words.end() || (named + 1)->text == "," ||
                               std::ranges::count(words, "please", &Word::text) > 0))
    return SeatCommand{Wish::say, text, {}, true};
  return std::nullopt;
}

}  // namespace sealed::post
