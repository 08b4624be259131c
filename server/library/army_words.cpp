#include "library/army_words.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <regex>
#include <span>

#include "base/text.hpp"
#include "engine/orders/words.hpp"

namespace sealed {
namespace {

/// Each list has the file's own word first, and then the others, the likeliest first.
using Synonyms = std::span<const std::string_view>;

constexpr std::array<std::string_view, 13> heading_words{
    "name unitname regimentname countername unit regiment counter battalion title",
    "side army nation faction force allegiance country",
    "kind type unittype trooptype arm branch",
    "strength figures figs nooffigures numberoffigures figurecount men size str sp strengthpoints "
    "models points pts",
    "quality grade morale experience class rating troopquality",
    "speed move movement moves mp movementpoints",
    "sight sightrange vision",
    "scout scouts scouting",
    "at location startsat start startingplace startinglocation startlocation beginsat place "
    "position where deployment deploy",
    "arrives arrival arrivalturn arriveson turn enters",
    "group brigade division corps command formation",
    "note notes comment comments remarks description weapons",
    "id"};

constexpr std::array<std::string_view, 6> kind_words{
    "infantry foot inf line regiment battalion rifle musketeer pike pikemen grenadier militia "
    "skirmisher marine",
    "cavalry horse cav dragoon hussar lancer cuirassier",
    "artillery art arty gun battery cannon",
    "ship fleet frigate boat naval",
    "leader general commander officer cinc",
    "decoy dummy dummie blind"};

constexpr std::array<std::string_view, 4> quality_words{
    "raw green militia recruit conscript levy poor untrained",
    "trained regular average line provincial normal", "veteran vet experienced seasoned",
    "elite guard crack"};

struct Meaning {
  std::string_view word;
  int rank = 0;
};

std::optional<Meaning> meaning_among(Synonyms lists, std::string_view word) {
  for (const std::string_view list : lists) {
    const std::vector<std::string_view> words = split(list, " ");
    if (const auto found = std::ranges::find(words, word); found != words.end())
      return Meaning{words.front(), static_cast<int>(found - words.begin())};
  }
  return std::nullopt;
}

/// The words and numbers of a short cell, less any in brackets at its end.
std::vector<std::string> plain_words(std::string_view cell) {
  constexpr std::size_t longest = 100;
  std::vector<std::string> words;
  if (cell.size() > longest) return words;
  for (Word& word : split_words(cell.substr(0, cell.find_first_of("([")))) {
    if (word.kind == Word::Kind::letters || word.kind == Word::Kind::number)
      words.push_back(std::move(word.text));
  }
  return words;
}

std::string run_together(std::string_view cell) {
  std::string spelling;
  for (const std::string& word : plain_words(cell)) spelling += word;
  return spelling;
}

/// That of the last word which has one, in the singular or the plural.
std::optional<std::string> last_meaning_in(Synonyms lists, std::string_view cell) {
  if (const auto whole = meaning_among(lists, run_together(cell))) return std::string(whole->word);
  const std::vector<std::string> words = plain_words(cell);
  for (std::string_view word : words | std::views::reverse) {
    if (word.ends_with('s')) word.remove_suffix(1);
    if (const auto meaning = meaning_among(lists, word)) return std::string(meaning->word);
  }
  return std::nullopt;
}

}  // namespace

std::optional<HeadingMatch> heading_in(std::string_view cell) {
  const auto meaning =
      cell.empty() ? std::nullopt : meaning_among(heading_words, run_together(cell));
  if (!meaning) return std::nullopt;
  return HeadingMatch{enum_named<Heading>(meaning->word).value(), meaning->rank};
}

std::optional<std::string> kind_in(std::string_view cell) {
  return last_meaning_in(kind_words, cell);
}

std::optional<std::string> quality_in(std::string_view cell) {
  return last_meaning_in(quality_words, cell);
}

std::optional<bool> yes_or_no_in(std::string_view cell) {
  const std::string word = fold(cell);
  if (is_one_of(word,
                {"yes", "y", "true", "1", "x", "✓", "✔", "scout", "wahr", "ja", "vrai", "oui"}))
    return true;
  if (is_one_of(word, {"no", "n", "false", "0", "falsch", "nein", "faux", "non"})) return false;
  return std::nullopt;
}

std::optional<int> whole_number_in(std::string_view cell) {
  static const std::regex number(
      R"((?:turn ?|\+)?([1-9]\d{0,2}(?:[,. ']\d{3})+|\d+)(?:[.,]0+)?(?: ?(?:figures?|figs?|men|points?|pts?|guns?|models?|bases?)\.?)?)");
  static const std::regex scientific(R"((\d)(?:[.,](\d*?)0*)?e\+?0*(\d))");
  constexpr std::size_t longest = 40;
  const std::string text = fold(cell.substr(0, longest + 1));
  std::smatch parts;
  if (cell.size() > longest) return std::nullopt;
  if (std::regex_match(text, parts, scientific)) {
    const auto noughts = static_cast<std::size_t>(to_integer(parts.str(3)).value());
    if (parts.str(2).size() > noughts) return std::nullopt;
    return to_integer(parts.str(1) + parts.str(2) +
                      std::string(noughts - parts.str(2).size(), '0'));
  }
  if (!std::regex_match(text, parts, number)) return std::nullopt;
  std::string digits = parts[1];
  std::erase_if(digits, [](char c) { return c < '0' || c > '9'; });
  return to_integer(digits);
}

std::vector<std::string> places_listed_in(std::string_view cell) {
  const std::string parted = replaced(replaced(std::string(cell), " or ", ";"), " / ", ";");
  std::vector<std::string> places;
  for (const std::string_view part : split(parted, ";|")) {
    if (std::string place = single_line(part); !place.empty()) places.push_back(std::move(place));
  }
  return places;
}

bool stands_for_nothing(std::string_view cell) {
  return cell.size() <= 4 &&
         is_one_of(fold(cell), {"", "-", "--", "–", "—", "n/a", "na", "none", "null"});
}

bool is_a_total(std::string_view cell) {
  const std::vector<std::string> words = plain_words(cell);
  const auto sums = [](const std::string& word) {
    return is_one_of(word, {"total", "totals", "subtotal", "sum"});
  };
  return !words.empty() && (sums(words.front()) || sums(words.back()));
}

}  // namespace sealed
