#include "post/english/parts_of_speech.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "post/english/phrases.hpp"

namespace sealed::post {
namespace {

using WordSet = std::set<std::string_view, std::less<>>;

WordSet set_of(std::string_view list) {
  const std::vector<std::string_view> words = split(list, " ");
  return {words.begin(), words.end()};
}

std::optional<Part> listed_part(const std::string& word) {
  static const std::map<Part, WordSet> lists{
      {Part::lead,
       set_of("to from at into onto towards toward via through by facing heading except")},
      {Part::joint, set_of(", and but then or so plus with")},
      {Part::filler,
       set_of("please pls kindly i we ll d m s ve will shall would like want wish let lets us can "
              "could the a an my our also now next first finally ok okay just order orders turn "
              "this too as in on of off for out up them both each there here am be going ps p "
              "percent day days hi hello hey dear thanks cheers")},
      {Part::hedge, set_of("no not wait don t dont perhaps maybe think guess suppose better should "
                           "sorry hmm er um oh ah it that do if unless only")},
      {Part::regret,
       set_of("actually instead scratch cancel ignore disregard correction meant mean thoughts "
              "rather oops whoops forget belay undo change changed swap replace reverse mistake "
              "typo nevermind scrap wrong opposite strike seal")},
      {Part::bidding,
       set_of(
           "attack advance forward forwards away send take bring leave keep go stay remain defend "
           "guard follow pull withdraw fall rally add include drop use make build dig shoot head "
           "return occupy capture reinforce support garrison shift get turn avoid sit scout force "
           "push chase close cover hide move stand retreat fire aim charge march run")},
      {Part::kit,
       set_of("rest else others nobody regiment regiments brigade division corps men troops unit "
              "units infantry cavalry artillery foot horse gun guns dragoons pikes decoy decoys "
              "scouts fleet ship ships frigates commander leader flank reserve column stack "
              "rigging hull starboard likewise ditto")},
      {Part::frame, set_of("you your yours he she they his her their was were had been did didn "
                           "never last yesterday couldn wouldn won")},
      {Part::chatter,
       set_of("what how why who when where is are has nice good great well poor lovely lucky luck "
              "hope see about pity shame bad brave love hate wonder fun very really quite such "
              "always ever congratulations welcome enjoy enjoying looking looks seems feel")}};
  for (const auto& [part, words] : lists) {
    if (words.contains(word)) return part;
  }
  return std::nullopt;
}

/// Words that are near a verb or a name, or are one, and mostly mean nothing of the kind.
bool is_everyday(const std::string& word) {
  static const WordSet words = set_of(
      "easy and would more told old cold gold sold bold bolt holt hole home love hand band sand "
      "lane lend past part fine five fact race lead read mail tail fail said talk wall work right "
      "night might light eight sight tight ran fun sun rub did big dog shop half hall large change "
      "match marsh start stall still plate plane plan peace pace bass boss want wife wine hire "
      "tire tired fired five firm file free feel flew fleet beard broad dinner winter lose loses "
      "loss most last list lots cost host post make made sake lake late tale cake bake aid air arm "
      "him lad load dead head land story store stop step shot sheet short shout cause house pulse "
      "clam draw drew raw law jaw men mind meant send end mode movie moved moves moving lived cove "
      "above prove time give gone done ship chip trip hill bridge barn bend week weeks welsh north "
      "south east west french british american english union crown rebel parliament royalist "
      "victory captured sunk afloat average cautious rash ask point green white flat grand island "
      "back wood woods road town new far bank front royal port market cross gap run mill fishing "
      "village harbour battery foot horse gun kite speedy formidable best test rest main glen kill "
      "killing blue red long little great water well will rich hart heart hard harry larking watts "
      "wheel train training brown store keys swift guard line light heavy young reserve have hate "
      "sale male pale hallo hell");
  return words.contains(word);
}

std::string verb_nearest(Words words, const Glossary& glossary) {
  constexpr std::size_t longest_for_one_slip = 7;
  std::vector<std::string> verbs = seat_verbs();
  for (const Verb& verb : glossary.verbs()) {
    verbs.push_back(verb.verb);
    verbs.insert(verbs.end(), verb.aliases.begin(), verb.aliases.end());
  }
  // People write it in games that have no such verb.
  verbs.emplace_back("move");
  for (const std::string& verb : verbs) {
    const std::string typed =
        phrase_of(words.first(std::min(words.size(), split(verb, " ").size())));
    const int most = verb.size() > longest_for_one_slip ? 2 : 1;
    if (typed.size() > 2 && std::abs(std::ssize(typed) - std::ssize(verb)) <= most &&
        edit_distance(typed, verb) <= most)
      return verb;
  }
  return "";
}

/// How many words are a square such as C4, or a point such as 120,45.
std::size_t length_of_a_spot(Words words) {
  const auto is_number = [&](std::size_t at) {
    return at < words.size() && words[at].kind == Word::Kind::number && words[at].text.size() <= 5;
  };
  if (words[0].kind == Word::Kind::letters && words[0].text.size() == 1 && is_number(1) &&
      words[1].text.size() <= 2 && !is_one_of(words[0].text, {"s", "m", "t"}))
    return 2;
  return is_number(0) && is_number(2) && words[1].kind == Word::Kind::comma &&
                 words[2].text != "000"
             ? 3
             : 0;
}

std::pair<Token, std::size_t> first_token(Words words, const Glossary& glossary) {
  const std::string& word = words[0].text;
  const std::size_t name = glossary.longest_name_at(words);
  const auto verb = glossary.find_verb(words);
  if (verb && verb->length >= name) return {{Part::verb, word}, verb->length};
  if (std::ranges::count(seat_verbs(), word) > 0) return {{Part::verb, word}, 1};
  if (const std::size_t length = std::max(name > 1 ? name : 0, length_of_a_spot(words)); length > 0)
    return {{Part::thing, word}, length};
  if (is_one_of(word, {"all", "everyone", "everybody", "everything"}))
    return {{Part::plain_name, word}, 1};
  if (number_of(words[0]) || words[0].kind == Word::Kind::number) return {{Part::number, word}, 1};
  const std::string nearly = verb_nearest(words, glossary);
  if (nearly.find(' ') != std::string::npos)
    return {{Part::slip, word, nearly}, split(nearly, " ").size()};
  if (words.size() > 1 &&
      is_one_of(phrase_of(words.first(2)), {"as well", "is to", "are to", "this turn", "next turn",
                                            "your fire", "your ground"}))
    return {{Part::filler, word == "your" ? "the" : word}, 2};
  if (const auto part = listed_part(word)) return {{*part, word, nearly}, 1};
  if (word.ends_with('s') && listed_part(word.substr(0, word.size() - 1)) == Part::bidding)
    return {{Part::bidding, word}, 1};
  if (word != "say" && std::ranges::is_permutation(word, std::string_view("say")))
    return {{Part::slip, word, "say"}, 1};
  if (words[0].kind == Word::Kind::other) return {{Part::filler, word}, 1};
  if (name == 1 && word.size() > 1)
    return {{is_everyday(word) ? Part::plain_name : Part::thing, word}, 1};
  if (is_everyday(word))
    return {{glossary.is_like_part_of_a_name(word) ? Part::plain_name : Part::other, word, nearly},
            1};
  if (!nearly.empty()) return {{Part::slip, word, nearly}, 1};
  if (word.size() > 2 && glossary.is_like_part_of_a_name(word))
    return {{Part::thing, word, "", true}, 1};
  return {{word.size() > 4 && word.ends_with("ed") ? Part::chatter : Part::other, word}, 1};
}

}  // namespace

std::vector<Token> tokens_of(Words words, const Glossary& glossary) {
  std::vector<Token> tokens;
  while (!words.empty()) {
    auto [token, length] = first_token(words, glossary);
    tokens.push_back(std::move(token));
    words = words.subspan(std::min(length, words.size()));
  }
  return tokens;
}

}  // namespace sealed::post
