#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_traits.hpp"
#include "engine/words.hpp"

namespace sealed {

/// Something that an order can name.
struct Term {
  /// What kind of thing it is, such as "place".
  std::string noun;
  std::string id;
  std::string name;
  /// Other spellings that mean it and nothing else.
  std::vector<std::string> aliases{};
};

/// A verb of the game, whether or not it is on offer now.
struct Verb {
  std::string verb;
  std::string help;
  std::string example;
  std::vector<std::string> aliases{};
};
BOOST_DESCRIBE_STRUCT(Verb, (), (verb, help, example))

/// All the words of a game. It is public knowledge, so a refusal may draw on it freely.
class Glossary {
 public:
  Glossary(std::vector<Verb> verbs, std::vector<Term> terms);

  struct Found {
    /// How many words the name took.
    std::size_t length = 0;
    /// More than one if the name is shared.
    std::vector<std::string> ids;
  };

  /// The longest name of this noun with which `words` begin.
  std::optional<Found> find(std::string_view noun, Words words) const;
  std::optional<Found> find_verb(Words words) const;

  /// How many things of any noun are named among the words.
  int count_names(Words words) const;

  /// The names of this noun that contain the phrase, or failing that the nearest one.
  std::vector<std::string> likely_names(std::string_view noun, Words phrase) const;

  /// An id that has no entry is given a capital.
  std::string name(const std::string& id) const;
  /// A plain "square" has no name, even if a campaign's map has one for the same letter and number.
  std::vector<std::string> names(const std::vector<std::string>& ids,
                                 std::string_view noun = {}) const;

  const std::vector<Verb>& verbs() const { return verbs_; }
  const std::map<std::string, std::string, std::less<>>& names_by_id() const { return names_; }

 private:
  using Spellings = std::map<std::string, std::vector<std::string>, std::less<>>;
  void index(const std::string& noun, const std::string& id, std::string_view spelt);

  std::vector<Verb> verbs_;
  std::map<std::string, std::string, std::less<>> names_;
  std::map<std::string, Spellings, std::less<>> spellings_by_noun_;
};

}  // namespace sealed
