#include "library/armies/words.hpp"

#include <algorithm>
#include <array>
#include <regex>
#include <span>

#include "base/text.hpp"
#include "engine/orders/words.hpp"

namespace sealed::armies {
namespace {

struct Synonyms {
  std::string_view meaning;
  /// In the singular.
  std::string_view words;
  /// It gives way to any other word, with no doubt.
  bool is_weak = false;
  bool is_a_guess = false;
};

constexpr std::string_view sizes = "regiment regt rgt battalion bn btn company squadron sqn troop";

/// Of a cell's words, the one that is first here decides.
constexpr auto kinds = std::to_array<Synonyms>({
    {"decoy", "decoy dummy blind"},
    {"leader",
     "leader general gen commander cdr officer cinc marshal admiral brigadier colonel hq "
     "headquarter"},
    {"ship",
     "ship fleet frigate boat gunboat sloop corvette galley schooner vessel warship rate hms uss"},
    {"artillery",
     "artillery artillerie art arty gun battery batterie bty cannon howitzer mortar pdr pounder "
     "rocket saker rha"},
    {"infantry", "dismounted"},
    {"cavalry",
     "cavalry cavalerie kavallerie caballeria horse horsemen cav cheval dragoon hussar lancer "
     "cuirassier uhlan cossack yeomanry harquebusier chevauleger husaren hussard dragoner"},
    {"cavalry", "mounted", false, true},
    {"infantry",
     "infantry infanterie infanteria foot inf pied musketeer pike pikemen fusilier highlander "
     "jager voltigeur tirailleur zouave skirmisher sharpshooter archer spearmen"},
    {"infantry", "line ligne grenadier militia landwehr rifle marine shot", true},
    {"ship", "naval navy", true, true},
    {"cavalry", "squadron sqn", true, true},
    {"infantry", "regiment regt rgt battalion bn btn company", true, true},
});

/// These count only as the whole of a cell.
constexpr auto initials = std::to_array<Synonyms>({
    {"artillery", "ha fa", false, true},
    {"cavalry", "lc mc hc ld", false, true},
    {"infantry", "li hi", false, true},
});

constexpr auto qualities = std::to_array<Synonyms>({
    {"elite", "elite guard crack"},
    {"veteran", "veteran vet experienced seasoned"},
    {"raw", "raw green militia recruit conscript levy poor untrained inexperienced"},
    {"trained", "trained regular average line provincial normal", true},
    {"veteran", "good superior", true, true},
    {"trained", "fair steady", true, true},
    {"raw", "inferior", true, true},
});

constexpr std::string_view nations =
    "allied ally american anglo austria austrian bavarian blue britain british carthaginian "
    "coalition confederacy confederate continental covenanter crown csa danish dutch england "
    "english federal france french german government hanoverian imperial imperialist italian "
    "jacobite japanese lancastrian ottoman parliament parliamentarian patriot polish portuguese "
    "prussia prussian rebel red republican roman royalist russia russian saxon scot scottish spain "
    "spanish swedish turkish union usa yorkist zulu";
constexpr std::string_view hosts = "army armee force navy fleet side";
constexpr std::string_view padding = "the a of light heavy medium unit troop oob order battle";

bool is_listed(std::string_view list, std::string_view word) {
  const auto has = [list](std::string_view form) {
    for (auto at = list.find(form); at != std::string::npos; at = list.find(form, at + 1)) {
      const std::size_t end = at + form.size();
      if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
    }
    return false;
  };
  return !word.empty() &&
         (has(word) ||
          (word.size() > 2 && word.ends_with('s') && has(word.substr(0, word.size() - 1))) ||
          (word.ends_with("ies") && has(std::string(word.substr(0, word.size() - 3)) + 'y')));
}

bool has_one_of(std::string_view list, const std::vector<std::string>& words) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_listed(list, word); });
}

/// A battery of horse or foot, and a ship of so many guns, leave no doubt.
bool goes_with(const Sense& sense, const std::string& word) {
  return (sense.meaning == "artillery" && is_listed("horse foot cheval pied", word)) ||
         (sense.meaning == "ship" && is_listed("gun", word));
}

std::optional<Sense> sense_among(std::span<const Synonyms> lists, std::string_view cell) {
  std::vector<std::string> words = plain_words(cell);
  const std::string whole = run_together(cell);
  const auto is_known = [&](const std::string& word) {
    return std::ranges::any_of(lists, [&](auto& list) { return is_listed(list.words, word); });
  };
  if (words.size() > 1 && is_known(whole)) words = {whole};
  std::optional<Sense> sense;
  for (const Synonyms& list : lists) {
    for (const std::string& word : words) {
      if (!is_listed(list.words, word)) continue;
      if (!sense) sense = {std::string(list.meaning), word, list.is_a_guess};
      if (list.meaning != sense->meaning && !list.is_weak && !goes_with(*sense, word))
        sense->is_a_guess = true;
    }
  }
  if (!sense) return std::nullopt;
  sense->is_the_whole = std::ranges::all_of(
      words, [&](const std::string& word) { return is_known(word) || is_listed(padding, word); });
  return sense;
}

/// "FRENCH" as "French", but "USA" as it is.
std::string out_of_capitals(const std::string& name) {
  const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
  if (!is_ascii(name) || std::ranges::any_of(name, is_small) || is_one_of(name, {"USA", "CSA"}))
    return name;
  std::string result = fold(name);
  for (std::size_t at = 0; at < name.size(); ++at) {
    const std::string_view rest = std::string_view(result).substr(at);
    const bool is_slight = rest.starts_with("of ") || rest.starts_with("the ");
    if (at == 0 || ((name[at - 1] == ' ' || name[at - 1] == '-') && !is_slight))
      result[at] = name[at];
  }
  return result;
}

}  // namespace

std::vector<std::string> plain_words(std::string_view cell) {
  constexpr std::size_t longest = 100;
  std::vector<std::string> words;
  if (cell.size() > longest) return words;
  for (Word& word : split_words(cell)) {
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

std::optional<Sense> kind_in(std::string_view cell) {
  const auto sense = sense_among(kinds, cell);
  return sense ? sense : sense_among(initials, run_together(cell));
}

std::optional<Sense> kind_in_a_name(std::string_view name, bool has_strength) {
  auto sense = sense_among(std::span(kinds).subspan(has_strength ? 2 : 0), name);
  return sense && !is_only_a_size(*sense) ? sense : std::nullopt;
}

bool is_only_a_size(const Sense& kind) { return is_listed(sizes, kind.word); }

/// "Below average" has a word that we know, and another that may undo it.
std::optional<Sense> quality_in(std::string_view cell) {
  auto sense = sense_among(qualities, cell);
  if (sense && !sense->is_the_whole) sense->is_a_guess = true;
  return sense;
}

std::optional<Sense> yes_or_no_in(std::string_view cell) {
  const std::string word = fold(cell);
  if (is_one_of(word,
                {"yes", "y", "true", "1", "x", "✓", "✔", "scout", "wahr", "ja", "vrai", "oui"}))
    return Sense{"yes", word};
  if (is_one_of(word, {"no", "n", "false", "0", "falsch", "nein", "faux", "non"}))
    return Sense{"no", word};
  return std::nullopt;
}

std::optional<int> whole_number_in(std::string_view cell) {
  static const std::regex number(
      R"((?:turn ?|\+|~ ?|(?:ca?|approx)\. ?|(?:about|circa) )?([1-9]\d{0,2}(?:[,. ']\d{3})+|\d+)(?:[.,]0+)?(?: ?(?:figures?|figs?|men|points?|pts?|guns?|models?|bases?)\.?)?)");
  static const std::regex scientific(R"((\d)(?:[.,](\d*?)0*)?e\+?0*(\d))");
  constexpr std::size_t longest = 40;
  if (const auto plain = to_integer(cell); plain >= 0) return plain;
  const std::string text = cell.size() <= longest ? fold(cell) : "";
  if (text.find_first_of("0123456789") == std::string::npos) return std::nullopt;
  std::smatch parts;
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

std::optional<int> guns_in(std::string_view cell) {
  const std::vector<std::string> words = plain_words(cell);
  const bool is_a_count = words.size() == 2 && is_listed("gun cannon piece", words[1]);
  const bool has_a_weight = words.size() > 3 && words.size() <= 5 && is_listed("x ×", words[1]) &&
                            is_listed("pdr pounder lb lber", words[3]);
  return is_a_count || has_a_weight ? whole_number_in(words[0]) : std::nullopt;
}

std::vector<std::string> places_listed_in(std::string_view cell) {
  const std::string parted = replaced(replaced(std::string(cell), " or ", ";"), " / ", ";");
  std::vector<std::string> places;
  for (const std::string_view part : split(parted, ";|")) {
    if (std::string place = single_line(part); !place.empty()) places.push_back(std::move(place));
  }
  return places;
}

bool names_a_nation(std::string_view cell) { return has_one_of(nations, plain_words(cell)); }

std::optional<std::string> side_in(std::string_view cell) {
  const std::vector<std::string> words = plain_words(cell.substr(0, cell.find_first_of("([,")));
  const bool is_only_a_nation =
      has_one_of(nations, words) && std::ranges::all_of(words, [](const std::string& word) {
        return is_listed(nations, word) || is_listed(padding, word);
      });
  const bool is_a_host = words.size() > 1 && has_one_of(hosts, words);
  return is_only_a_nation || is_a_host ? std::optional(side_named(cell)) : std::nullopt;
}

std::string side_named(std::string_view cell) {
  static const std::regex frame(
      R"([-=* ]*(?:the )?(.+?)(?: (?:army|forces?|side|troops|oob|order of battle))?(?: ?[(\[,].*)?[-=*: ]*)",
      std::regex::icase);
  constexpr std::size_t longest = 100;
  std::string text(cell);
  std::smatch parts;
  if (text.size() > longest || !std::regex_match(text, parts, frame)) return text;
  // "Eighth Army" is not the Eighth side.
  static const std::regex numbered(R"((.*\b(\d\w*|first|second|third|\w+th) army).*)",
                                   std::regex::icase);
  std::smatch whole;
  return out_of_capitals(std::regex_match(text, whole, numbered) ? whole.str(1) : parts.str(1));
}

std::optional<int> formation_level_in(std::string_view cell) {
  const std::vector<std::string> words = plain_words(cell);
  if (has_one_of("brigade bde tertio tercio", words)) return 3;
  if (has_one_of("division div", words)) return 2;
  if (has_one_of("corps korps wing", words)) return 1;
  if (has_one_of("column reserve vanguard rearguard garrison detachment group battlegroup", words))
    return 3;
  return std::nullopt;
}

bool stands_for_nothing(std::string_view cell) {
  return cell.size() <= 4 &&
         is_one_of(fold(cell), {"", "-", "--", "–", "—", "n/a", "na", "none", "null"});
}

bool is_a_ditto(std::string_view cell) {
  return cell.size() <= 5 && is_one_of(fold(cell), {"\"", "''", "”", "“", "〃", "ditto", "do."});
}

bool is_mangled(std::string_view cell) {
  static const std::regex mangled(
      R"(\d{4}-\d\d-\d\d|\d\d?-(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|#(n/a|uncalculated|[a-z/0]+[!?]))");
  constexpr std::size_t longest = 15;
  return cell.size() <= longest && cell.find_first_of("-#") != std::string_view::npos &&
         std::regex_match(fold(cell), mangled);
}

bool is_a_total(std::string_view cell) {
  const std::vector<std::string> words = plain_words(cell.substr(0, cell.find_first_of("([")));
  const auto sums = [](const std::string& word) {
    return is_listed("total subtotal sum summe gesamt", word);
  };
  return !words.empty() && (sums(words.front()) || sums(words.back()));
}

}  // namespace sealed::armies
