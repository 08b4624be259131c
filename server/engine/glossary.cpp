#include "engine/glossary.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sealed {
namespace {

constexpr const char* verb_noun = "verb";
constexpr std::size_t most_words_in_a_name = 6;

void add_once(std::vector<std::string>& list, const std::string& item) {
  if (std::ranges::find(list, item) == list.end()) list.push_back(item);
}

}  // namespace

Glossary::Glossary(std::vector<Verb> verbs, std::vector<Term> terms) : verbs_(std::move(verbs)) {
  for (const Verb& verb : verbs_) {
    index(verb_noun, verb.verb, verb.verb);
    for (const std::string& alias : verb.aliases) index(verb_noun, verb.verb, alias);
  }
  for (Term& term : terms) {
    index(term.noun, term.id, term.id);
    index(term.noun, term.id, term.name);
    for (const std::string& alias : term.aliases) index(term.noun, term.id, alias);
    names_.emplace(std::move(term.id), std::move(term.name));
  }
}

void Glossary::index(const std::string& noun, const std::string& id, std::string_view spelt) {
  add_once(spellings_by_noun_[noun][spelling_of(spelt)], id);
}

std::optional<Glossary::Found> Glossary::find(std::string_view noun, Words words) const {
  const auto spellings = spellings_by_noun_.find(noun);
  if (spellings == spellings_by_noun_.end()) return std::nullopt;
  for (std::size_t length = std::min(words.size(), most_words_in_a_name); length > 0; --length) {
    const auto found = spellings->second.find(spelling_of(words.first(length)));
    if (found != spellings->second.end()) return Found{length, found->second};
  }
  return std::nullopt;
}

std::optional<Glossary::Found> Glossary::find_verb(Words words) const {
  return find(verb_noun, words);
}

int Glossary::count_names(Words words) const {
  int count = 0;
  while (!words.empty()) {
    std::size_t length = 0;
    for (const auto& [noun, spellings] : spellings_by_noun_) {
      const auto found = noun == verb_noun ? std::nullopt : find(noun, words);
      if (found) length = std::max(length, found->length);
    }
    // The "s" of "it's" is not south.
    if (length > 1 || (length == 1 && words.front().text.size() > 1)) ++count;
    words = words.subspan(std::max<std::size_t>(length, 1));
  }
  return count;
}

std::vector<std::string> Glossary::likely_names(std::string_view noun, Words phrase) const {
  constexpr std::size_t shortest_fragment = 3;
  const auto spellings = spellings_by_noun_.find(noun);
  if (spellings == spellings_by_noun_.end()) return {};
  const std::string typed = spelling_of(phrase);
  std::vector<std::string> all;
  std::vector<std::string> likely;
  for (const auto& [spelling, ids] : spellings->second) {
    all.push_back(spelling);
    if (typed.size() < shortest_fragment || spelling.find(typed) == std::string::npos) continue;
    for (const std::string& id : ids) add_once(likely, name(id));
  }
  if (!likely.empty()) return likely;
  const auto slip = nearest(typed, all);
  return slip ? names(spellings->second.at(*slip)) : likely;
}

std::string Glossary::name(const std::string& id) const {
  const auto found = names_.find(id);
  return found == names_.end() ? capitalised(id) : found->second;
}

std::vector<std::string> Glossary::names(const std::vector<std::string>& ids,
                                         std::string_view noun) const {
  std::vector<std::string> names;
  names.reserve(ids.size());
  for (const std::string& id : ids) names.push_back(noun == "square" ? capitalised(id) : name(id));
  return names;
}

}  // namespace sealed
