#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_traits.hpp"
#include "engine/orders/words.hpp"

namespace sealed {

/// Something that an order can name.
struct Term {
  /// What kind of thing it is, such as "place".
  std::string noun;
  std::string id;
  std::string name;
  /// Other spellings that mean it and nothing else.
  std::vector<std::string> aliases{};
  /// Words for what it is, in the singular, which others may share: "frigate", or "cavalry".
  std::vector<std::string> kinds{};
};

/// A verb of the game, whether or not it is on offer now.
struct Verb {
  std::string verb;
  std::string help;
  std::string example;
  std::vector<std::string> aliases{};
};
BOOST_DESCRIBE_STRUCT(Verb, (), (verb, help, example))

/// The words that somebody may use in an order. It has nothing that they do not know, so a refusal
/// may draw on it freely.
class Glossary {
 public:
  Glossary(std::vector<Verb> verbs, std::vector<Term> terms);
  /// All of `common`, with names that not everybody knows. They are of nouns that it lacks. Any
  /// verbs take the place of its own.
  Glossary(std::shared_ptr<const Glossary> common, std::vector<Term> terms,
           std::vector<Verb> verbs = {});

  /// The same with more names, of any noun.
  Glossary with(std::vector<Term> terms) const;
  /// The same, but it takes no short form for a name.
  Glossary whole_names_only() const;

  struct Found {
    /// How many words the name took.
    std::size_t length = 0;
    /// More than one if the name is shared.
    std::vector<std::string> ids;
  };

  /// The longest name of this noun with which `words` begin.
  std::optional<Found> find(std::string_view noun, Words words) const;
  /// The same, or failing that for a short form, such as "Vaugh.", "Mar. 1", "N.H." or "Fo2".
  std::optional<Found> find_or_short(std::string_view noun, Words words) const;
  std::optional<Found> find_verb(Words words) const;
  /// The name of which the first words are a misspelling. Its figures must be right.
  std::optional<Found> find_misspelt(std::string_view noun, Words words) const;
  /// The ids of those with this word anywhere in their names, or as a kind.
  std::vector<std::string> ids_with_word(std::string_view noun, std::string_view word) const;
  bool has_id(std::string_view noun, std::string_view id) const;
  std::vector<std::string> ids(std::string_view noun) const;
  std::vector<std::string> nouns() const;

  /// The names of this noun that contain the phrase, or failing that the nearest one.
  std::vector<std::string> likely_names(std::string_view noun, Words phrase) const;

  /// An id that has no entry is given a capital.
  std::string name(const std::string& id, std::string_view noun = {}) const;
  /// A plain "square" has no name, even if a campaign's map has one for the same letter and number.
  std::vector<std::string> names(const std::vector<std::string>& ids,
                                 std::string_view noun = {}) const;

  const std::vector<Verb>& verbs() const {
    return verbs_.empty() && common_ ? common_->verbs() : verbs_;
  }
  /// Less those of the common glossary.
  const std::map<std::string, std::string, std::less<>>& names_by_id() const { return names_; }

 private:
  struct Noun {
    std::map<std::string, std::vector<std::string>, std::less<>> ids_by_spelling;
    std::map<std::string, std::string, std::less<>> names;
    /// Each name's words and its id, by its first word. That may be less a "du" or the like.
    std::multimap<std::string, std::pair<std::vector<Word>, std::string>, std::less<>>
        by_first_word;
    std::map<std::string, std::vector<std::string>, std::less<>> ids_by_word;
    /// The most words that a name of it can be typed as.
    std::size_t longest = 6;
  };

  void add(std::vector<Term> terms);
  void index(const std::string& noun, const std::string& id, std::string_view spelt);
  const Noun* noun_called(std::string_view noun) const;

  std::shared_ptr<const Glossary> common_;
  std::vector<Verb> verbs_;
  std::map<std::string, std::string, std::less<>> names_;
  std::map<std::string, Noun, std::less<>> nouns_;
  bool takes_short_forms_ = true;
};

/// "a, b or c", or for a long list the first few and how many others there are.
std::string names_in_words(std::vector<std::string> names, std::string_view conjunction);

}  // namespace sealed
