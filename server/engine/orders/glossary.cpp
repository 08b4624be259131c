#include "engine/orders/glossary.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "engine/orders/prompt.hpp"

namespace sealed {
namespace {

constexpr const char* verb_noun = "verb";
/// Fewer letters than these say too little about which name is meant.
constexpr std::size_t shortest_alone = 3;

void add_once(std::vector<std::string>& list, const std::string& item) {
  if (std::ranges::find(list, item) == list.end()) list.push_back(item);
}

/// How many of the typed words are a short form of the name, or 0. Each is the beginning of one of
/// its words, in order, and none of its numbers is left out.
std::size_t short_form_length(Words typed, Words name) {
  std::size_t length = 0;
  bool is_numbered = false;
  for (const Word& part : name) {
    const bool is_number = part.kind == Word::Kind::number;
    const std::string_view word = length < typed.size() ? std::string_view(typed[length].text) : "";
    // A later word as short as "to" or "at" is the next part of the order, unless all are initials.
    const bool is_telling = length == 0 || word.size() >= shortest_alone || word == part.text ||
                            (word.size() == 1 && typed[0].text.size() == 1);
    if (!word.empty() &&
        (is_number ? word == part.text : is_telling && part.text.starts_with(word))) {
      ++length;
    } else if (is_number) {
      return 0;
    }
    is_numbered = is_numbered || is_number;
  }
  const std::size_t letters = typed[0].text.size();
  const bool is_initials = length > 1 && length == name.size() && !is_numbered;
  return letters >= shortest_alone || (letters > 1 && is_numbered) || is_initials ? length : 0;
}

}  // namespace

Glossary::Glossary(std::vector<Verb> verbs, std::vector<Term> terms)
    : Glossary(nullptr, std::move(terms), std::move(verbs)) {}

Glossary::Glossary(std::shared_ptr<const Glossary> common, std::vector<Term> terms,
                   std::vector<Verb> verbs)
    : common_(std::move(common)), verbs_(std::move(verbs)) {
  for (const Verb& verb : verbs_) {
    index(verb_noun, verb.verb, verb.verb);
    for (const std::string& alias : verb.aliases) index(verb_noun, verb.verb, alias);
  }
  add(std::move(terms));
}

Glossary Glossary::with(std::vector<Term> terms) const {
  Glossary larger = *this;
  for (const Term& term : terms) {
    if (const Noun* entry = noun_called(term.noun)) larger.nouns_.try_emplace(term.noun, *entry);
  }
  larger.add(std::move(terms));
  return larger;
}

Glossary Glossary::whole_names_only() const {
  Glossary strict = *this;
  strict.takes_short_forms_ = false;
  return strict;
}

void Glossary::add(std::vector<Term> terms) {
  for (Term& term : terms) {
    index(term.noun, term.id, name_in(term.id));
    index(term.noun, term.id, term.name);
    for (const std::string& alias : term.aliases) index(term.noun, term.id, alias);
    Noun& entry = nouns_[term.noun];
    entry.names.emplace(term.id, term.name);
    for (const Word& word : split_words(term.name)) {
      if (word.kind == Word::Kind::letters && word.text.size() >= shortest_alone)
        entry.ids_by_word[word.text].push_back(term.id);
    }
    for (const std::string& kind : term.kinds) add_once(entry.ids_by_word[kind], term.id);
    names_.emplace(std::move(term.id), std::move(term.name));
  }
}

void Glossary::index(const std::string& noun, const std::string& id, std::string_view spelt) {
  const std::vector<Word> words = split_words(spelt);
  Noun& entry = nouns_[noun];
  entry.longest = std::max(entry.longest, words.size());
  std::vector<std::string>& ids = entry.ids_by_spelling[spelling_of(words)];
  if (words.empty() || std::ranges::count(ids, id) > 0) return add_once(ids, id);
  ids.push_back(id);
  entry.by_first_word.emplace(words[0].text, std::pair(words, id));
  if (words.size() > 1 &&
      is_one_of(words[0].text, {"the", "d", "de", "du", "von", "van", "st", "la", "le"}))
    entry.by_first_word.emplace(words[1].text,
                                std::pair(std::vector(words.begin() + 1, words.end()), id));
}

const Glossary::Noun* Glossary::noun_called(std::string_view noun) const {
  const auto found = nouns_.find(noun);
  if (found != nouns_.end()) return &found->second;
  return common_ ? common_->noun_called(noun) : nullptr;
}

std::optional<Glossary::Found> Glossary::find(std::string_view noun, Words words) const {
  const Noun* entry = noun_called(noun);
  if (entry == nullptr) return std::nullopt;
  for (std::size_t length = std::min(words.size(), entry->longest); length > 0; --length) {
    const auto found = entry->ids_by_spelling.find(spelling_of(words.first(length)));
    if (found != entry->ids_by_spelling.end()) return Found{length, found->second};
  }
  return std::nullopt;
}

std::optional<Glossary::Found> Glossary::find_or_short(std::string_view noun, Words words) const {
  const Noun* entry = noun_called(noun);
  auto whole = find(noun, words);
  if (!takes_short_forms_) return whole;
  // "Ewell’s Div" is not Ewell.
  const bool is_complete =
      whole && (whole->length == words.size() || words[whole->length].text != "s");
  if (is_complete || entry == nullptr || words.empty() || words[0].kind != Word::Kind::letters ||
      is_one_of(words[0].text,
                {"the", "and", "all", "from", "with", "for", "not", "but", "via", "into"}))
    return whole;
  Found found;
  for (auto each = entry->by_first_word.lower_bound(words[0].text);
       each != entry->by_first_word.end() && each->first.starts_with(words[0].text); ++each) {
    const std::size_t length = short_form_length(words, each->second.first);
    if (length > found.length) found = {length, {}};
    if (length == found.length) add_once(found.ids, each->second.second);
  }
  return found.length > (whole ? whole->length + 1 : 0) ? std::optional(found) : whole;
}

std::optional<Glossary::Found> Glossary::find_misspelt(std::string_view noun, Words words) const {
  constexpr std::size_t most_words = 3;
  constexpr std::ptrdiff_t shortest_with_a_slip = 5;
  constexpr std::ptrdiff_t shortest_with_two = 9;
  const auto figures_of = [](std::string spelling) {
    std::erase_if(spelling, [](char each) { return each < '0' || each > '9'; });
    return spelling;
  };
  const Noun* entry = noun_called(noun);
  std::optional<Found> best;
  int least = 3;
  for (std::size_t length = 1; entry != nullptr && length <= std::min(words.size(), most_words);
       ++length) {
    const std::string typed = spelling_of(words.first(length));
    if (std::ssize(typed) < shortest_with_a_slip || words[0].kind != Word::Kind::letters) continue;
    const int most = std::ssize(typed) < shortest_with_two ? 1 : 2;
    for (auto each = entry->ids_by_spelling.lower_bound(typed.substr(0, 1));
         each != entry->ids_by_spelling.end() && each->first[0] == typed[0]; ++each) {
      if (std::abs(std::ssize(each->first) - std::ssize(typed)) > most ||
          figures_of(each->first) != figures_of(typed))
        continue;
      const int distance = edit_distance(typed, each->first);
      if (distance > most || distance >= least) continue;
      least = distance;
      best = Found{length, each->second};
    }
  }
  return best;
}

std::vector<std::string> Glossary::ids_with_word(std::string_view noun,
                                                 std::string_view word) const {
  const Noun* entry = noun_called(noun);
  if (entry == nullptr) return {};
  const auto found = entry->ids_by_word.find(word);
  return found == entry->ids_by_word.end() ? std::vector<std::string>{} : found->second;
}

std::vector<std::string> Glossary::ids(std::string_view noun) const {
  std::vector<std::string> ids;
  if (const Noun* entry = noun_called(noun)) {
    for (const auto& [id, name] : entry->names) ids.push_back(id);
  }
  return ids;
}

std::vector<std::string> Glossary::nouns() const {
  std::vector<std::string> nouns = common_ ? common_->nouns() : std::vector<std::string>{};
  for (const auto& [noun, entry] : nouns_) {
    if (noun != verb_noun) add_once(nouns, noun);
  }
  return nouns;
}

bool Glossary::has_id(std::string_view noun, std::string_view id) const {
  const Noun* entry = noun_called(noun);
  return entry != nullptr && entry->names.contains(id);
}

std::optional<Glossary::Found> Glossary::find_verb(Words words) const {
  return find(verb_noun, words);
}

std::vector<std::string> Glossary::likely_names(std::string_view noun, Words phrase) const {
  constexpr std::size_t shortest_fragment = 3;
  const Noun* entry = noun_called(noun);
  if (entry == nullptr) return {};
  const std::string typed = spelling_of(phrase);
  std::vector<std::string> all;
  std::vector<std::string> likely;
  for (const auto& [spelling, ids] : entry->ids_by_spelling) {
    all.push_back(spelling);
    if (typed.size() < shortest_fragment || spelling.find(typed) == std::string::npos) continue;
    for (const std::string& id : ids) add_once(likely, name(id, noun));
  }
  if (!likely.empty()) return likely;
  const auto slip = nearest(typed, all);
  return slip ? names(entry->ids_by_spelling.at(*slip), noun == "square" ? "" : noun) : likely;
}

std::string Glossary::name(const std::string& id, std::string_view noun) const {
  if (is_new_name(id)) return name_in(id);
  const auto& known = has_id(noun, id) ? noun_called(noun)->names : names_;
  if (const auto found = known.find(id); found != known.end()) return found->second;
  return common_ ? common_->name(id) : capitalised(id);
}

std::vector<std::string> Glossary::names(const std::vector<std::string>& ids,
                                         std::string_view noun) const {
  std::vector<std::string> names;
  names.reserve(ids.size());
  for (const std::string& id : ids)
    names.push_back(noun == "square" ? capitalised(id) : name(id, noun));
  return names;
}

std::string names_in_words(std::vector<std::string> names, std::string_view conjunction) {
  constexpr std::size_t most_listed = 150;
  constexpr std::size_t sample = 12;
  if (names.size() > most_listed) {
    const std::size_t others = names.size() - sample;
    names.resize(sample);
    names.push_back(std::to_string(others) + " others");
  }
  return list_in_words(names, conjunction);
}

}  // namespace sealed
