#include "engine/orders/tokens.hpp"

#include <fmt/core.h>

#include <cctype>

#include "base/text.hpp"
#include "engine/orders/line_reader.hpp"

namespace sealed::prose {
namespace {

/// What `split_words` drops of a word. The first of "Hale’s:" has all that as its text.
struct Trim {
  std::string text{};
  /// The stops, colons, dashes and brackets between it and the next.
  std::string marks{};
};

class Tokeniser {
 public:
  Tokeniser(std::string line, const Prompt& prompt, const Glossary& glossary)
      : prompt_(&prompt), glossary_(&glossary), nouns_(glossary.nouns()) {
    has_capitals_ = std::ranges::any_of(line, [](unsigned char c) { return std::isupper(c); });
    for (const std::string mark : {"→", "—", "–", "(", ")", ", "})
      line = replaced(line, mark, fmt::format(" {} ", mark));
    line = replaced(single_line(line), " w/", " with ");
    line = single_line(line);
    for (const std::string_view chunk : split(line, " ")) add_chunk(chunk);
  }

  std::vector<std::vector<Token>> sentences() const {
    std::vector<std::vector<Token>> all(1);
    for (std::size_t at = 0; at < words_.size();) {
      at += add_token(all.back(), at);
      const std::string& marks = trims_[at - 1].marks;
      const bool is_a_name = all.back().back().role == Role::name;
      if (marks.find_first_of(":-()") != std::string::npos)
        all.back().push_back({Role::filler, ":"});
      // A full stop after a short form or a title ends nothing.
      const bool goes_on = at == words_.size() || words_[at].text == "," ||
                           (has_capitals_ && !has_a_capital(at) && is_a_name) ||
                           is_one_of(words_[at - 1].text, {"gen", "col", "capt", "lt"});
      if (at < words_.size() && (words_[at - 1].text == "?" ||
                                 marks.find_first_of(goes_on ? "!" : "!.") != std::string::npos))
        all.emplace_back();
    }
    if (words_.empty()) all.clear();
    return all;
  }

 private:
  void add_chunk(std::string_view chunk) {
    const std::size_t first = words_.size();
    const bool is_a_bullet = (chunk.size() <= 3 && chunk.ends_with('.') &&
                              std::isdigit(static_cast<unsigned char>(chunk[0])) != 0) ||
                             is_one_of(chunk, {"→", "->", ">", "+", "·", "◦", "▪", "‣", "●", "✎"});
    // What stood before the bracket of "1)" or "a)" was no word.
    if (first == 1 && chunk == ")" && words_[0].text.size() <= 2) words_.clear();
    if (first > 0 || !is_a_bullet)
      std::ranges::move(split_words(chunk), std::back_inserter(words_));
    trims_.resize(words_.size());
    if (words_.empty()) return;
    trims_[words_.size() > first ? first : first - 1].text += std::string(chunk) + ' ';
    const std::string plain = fold(chunk);
    trims_.back().marks += plain.substr(plain.find_last_not_of(".!:()-\"*") + 1);
  }

  bool has_a_capital(std::size_t at) const {
    return !trims_[at].text.empty() &&
           std::islower(static_cast<unsigned char>(trims_[at].text[0])) == 0;
  }

  /// A few words from here, up to the next stop.
  Words phrase_at(std::size_t at) const {
    std::size_t end = at + 1;
    while (end < std::min(words_.size(), at + 5) && trims_[end - 1].marks.empty()) ++end;
    return Words(words_).subspan(at, end - at);
  }

  /// Keeps what takes the most words, so far as that is at least `length`.
  static bool takes(Token& token, std::size_t& length, std::size_t taken) {
    if (taken > length) token = {.word = token.word};
    length = std::max(length, taken);
    return taken == length;
  }

  /// "Holding their fire" is "hold fire". Where one can hold, that is all that "hold" means.
  void find_verbs(Token& token, std::size_t& length, Words words) const {
    for (const std::string& stem : stems_of(token.word)) {
      std::vector<Word> phrase{{words[0].kind, stem}};
      for (std::size_t taken = 1; taken <= words.size(); ++taken) {
        if (taken > 1 && is_one_of(words[taken - 1].text,
                                   {"the", "a", "our", "their", "your", "his", "her", "same"}))
          continue;
        if (taken > 1) phrase.push_back(words[taken - 1]);
        std::vector<std::string> verbs = verbs_called(phrase);
        const auto own = glossary_->find_verb(phrase);
        const bool is_own = own && own->length == phrase.size();
        if (is_own) verbs.insert(verbs.begin(), own->ids.begin(), own->ids.end());
        std::erase_if(verbs, [&](const std::string& verb) {
          return std::ranges::count(prompt_->choices, verb, &Choice::verb) == 0;
        });
        if ((verbs.empty() && !is_own) || !takes(token, length, taken)) continue;
        if (!verbs.empty()) token.verbs = verbs[0] == "hold" ? std::vector{verbs[0]} : verbs;
        token.is_a_verb = token.is_a_verb || is_own;
      }
    }
  }

  void find_misspelt_verb(Token& token, std::size_t& length, Words words) const {
    for (const Verb& each : glossary_->verbs()) {
      const auto taken = static_cast<std::size_t>(std::ranges::count(each.verb, ' ')) + 1;
      const std::string typed =
          taken > length && taken <= words.size() ? phrase_of(words.first(taken)) : "";
      if (typed.size() < 3 || std::abs(std::ssize(typed) - std::ssize(each.verb)) > 1 ||
          edit_distance(typed, each.verb) > (typed.size() > 8 ? 2 : 1))
        continue;
      // Alone on its line, "Walt" is no order to halt, which would have to say whom.
      const auto shape = std::ranges::find(prompt_->choices, each.verb, &Choice::verb);
      if (words_.size() == 1 && has_a_capital(0) && shape != prompt_->choices.end() &&
          std::ranges::count(shape->fields, false, &Field::optional) > 0)
        continue;
      if (token.verbs.empty() || taken > 1)
        token = {.word = token.word, .is_a_verb = true, .is_a_guess = true};
      if (shape == prompt_->choices.end()) continue;
      token.verbs = {each.verb};
      length = taken;
    }
  }

  bool find_names(Token& token, std::size_t& length, auto find) const {
    bool any = false;
    for (const std::string& noun : nouns_) {
      const std::optional<Glossary::Found> found = find(noun);
      if (!found || found->ids.empty() || !takes(token, length, found->length)) continue;
      token.names[noun] = found->ids;
      any = true;
    }
    return any;
  }

  /// A whole name is that and nothing else, unless it is a plain word too.
  void find_whole_name(Token& token, std::size_t& length, std::size_t at) const {
    const bool is_plain = token.is({Role::filler, Role::lead}) && !has_a_capital(at) &&
                          (trims_[at].text.empty() || token.word.size() > 1);
    const Words words = Words(words_).subspan(at);
    if (!find_names(token, length, [&](const std::string& noun) {
          const auto found = glossary_->find(noun, words);
          return is_plain && found && found->length == 1 ? std::nullopt : found;
        }))
      return;
    const auto& [noun, ids] = *token.names.begin();
    token.is_everyday =
        noun == "side" ||
        std::islower(static_cast<unsigned char>(glossary_->name(ids[0], noun)[0])) != 0;
    if (!token.is_everyday) token.role = Role::name;
    if (length > 1 && words[length - 1].kind == Word::Kind::number)
      token.word = phrase_of(words.first(length - 1));
    if (length < words.size() && words[length].text == "s") take_his(token, length, words);
  }

  /// In "Nelson’s and Wheeler’s men", the first is likelier to be his men than the man.
  void take_his(Token& token, std::size_t& length, Words words) const {
    auto& [noun, ids] = *token.names.begin();
    std::vector<std::string> his = glossary_->ids_with_word(noun, words[length - 1].text);
    std::erase(his, ids[0]);
    if (his.size() != 1) return;
    const auto whole = glossary_->find_or_short(noun, words.subspan(length - 1));
    const bool is_named = whole && whole->ids == his;
    ids = std::move(his);
    token.is_a_guess = !is_named;
    length += is_named ? whole->length - 1 : 1;
  }

  /// A short form, a misspelling, or one word of a name.
  void find_likeness(Token& token, std::size_t& length, std::size_t at) const {
    const Words words = Words(words_).subspan(at);
    const bool is_free = length == 0 || (length == 1 && token.role == Role::troops);
    const std::size_t least = is_free ? 1 : length + 1;
    const auto if_longer = [](const auto& found, std::size_t than) {
      return found && found->length >= than ? found : std::nullopt;
    };
    const bool is_short = find_names(token, length, [&](auto& noun) {
      return if_longer(glossary_->find_or_short(noun, words), least);
    });
    const std::size_t beyond = is_short ? length + 1 : least;
    const bool is_a_slip = (is_free || is_short) && find_names(token, length, [&](auto& noun) {
                             return if_longer(glossary_->find_misspelt(noun, words), beyond);
                           });
    const auto with_word = [&](const std::string& noun) {
      Glossary::Found found{1, {}};
      for (const std::string& stem : stems_of(token.word)) {
        if (found.ids.empty()) found.ids = glossary_->ids_with_word(noun, stem);
      }
      return found;
    };
    if (!is_short && !is_a_slip && !(is_free && find_names(token, length, with_word))) return;
    const bool is_telling = length > 1 || (token.word.size() >= 5 &&
                                           !with_word(token.names.begin()->first).ids.empty());
    // "The ferry" is Hob’s Ferry, but "the front" is hardly Front Royal.
    const bool is_definite =
        at > 0 && is_one_of(words_[at - 1].text, {"the", "my", "our", "his", "her"}) &&
        !is_a_slip && (token.role == Role::troops || (!is_short && is_telling));
    token.is_partial = !is_a_slip;
    token.is_a_guess = !is_definite && (is_a_slip || token.role == Role::troops ||
                                        (has_capitals_ && !has_a_capital(at)));
    token.is_everyday =
        !is_a_slip && !is_telling && token.role != Role::troops && (at == 0 || !has_a_capital(at));
    if (token.role != Role::troops) token.role = Role::name;
  }

  /// A square, a point, a number, or the 3 of "Guns 1 and 3".
  void find_figures(Token& token, std::size_t& length, std::size_t at, Tokens before) const {
    const Words words = Words(words_).subspan(at);
    const auto asks_for = [&](FieldKind kind) {
      return std::ranges::any_of(prompt_->choices, [&](const Choice& form) {
        return std::ranges::count(form.fields, kind, &Field::kind) > 0;
      });
    };
    const auto next = words.size() > 1 ? to_integer(words[1].text) : std::nullopt;
    const auto x = millimetres(words[0].text);
    const auto y =
        words.size() > 2 && words[1].text == "," ? millimetres(words[2].text) : std::nullopt;
    const bool is_listed = std::ranges::count(prompt_->choices, "losses", &Choice::verb) == 0 &&
                           before.size() > 1 && before.back().role == Role::joint &&
                           before[before.size() - 2].role == Role::name;
    const std::vector<Word> numbered =
        split_words(x && is_listed ? before[before.size() - 2].word + ' ' + token.word
                    : next && token.word.ends_with('s')
                        ? token.word.substr(0, token.word.size() - 1) + ' ' + words[1].text
                        : "");
    const auto in_a_series = [&](const std::string& noun) {
      const auto found = glossary_->find(noun, numbered);
      return found && found->length == numbered.size()
                 ? std::optional(Glossary::Found{x ? 1U : 2U, found->ids})
                 : std::nullopt;
    };
    if (next && !x && token.word.size() == 1 && trims_[at + 1].text.empty() &&
        asks_for(FieldKind::square) && takes(token, length, 2)) {
      token.names["square"] = {token.word + words[1].text};
    } else if (x && y && asks_for(FieldKind::point) && takes(token, length, 3)) {
      token.point = Point{*x, *y};
    } else if (find_names(token, length, in_a_series)) {
      token.word = phrase_of(Words(numbered).first(numbered.size() - 1));
    } else {
      if (number_of(words[0]) && takes(token, length, 1)) token.number = number_of(words[0]);
      return;
    }
    token.role = Role::name;
  }

  std::size_t add_token(std::vector<Token>& sentence, std::size_t at) const {
    const Sense sense = sense_at(phrase_at(at));
    Token token{sense.role, words_[at].text, sense.lead};
    std::size_t length = sense.length;
    find_verbs(token, length, phrase_at(at));
    find_whole_name(token, length, at);
    find_figures(token, length, at, sentence);
    // What to do on contact has the name of a verb, and so all its other names.
    for (const std::string& verb : verbs_called(Words(words_).subspan(at, length))) {
      const auto noun =
          std::ranges::find_if(nouns_, [&](auto& each) { return glossary_->has_id(each, verb); });
      if (noun != nouns_.end() && token.names.empty())
        token.is_everyday = token.names.emplace(*noun, std::vector{verb}).second;
    }
    if (!token.number && !token.point && !token.names.contains("square"))
      find_likeness(token, length, at);
    if (!token.is_a_value()) find_misspelt_verb(token, length, phrase_at(at));
    if (length == 0 && token.word.starts_with('\xF0')) token.role = Role::filler;  // an emoji
    length = std::max<std::size_t>(length, 1);
    for (const Trim& trim : std::span(trims_).subspan(at, length)) token.typed += trim.text;
    if (is_one_of(token.word, {"all", "both"})) token.count = token.word == "all" ? any_count : 2;
    take_count(sentence, token);
    if (!describes(sentence, token)) sentence.push_back(std::move(token));
    return length;
  }

  /// In "all four regiments of foot", the words before "foot" only say how many it stands for.
  static void take_count(std::vector<Token>& sentence, Token& token) {
    if (!token.is_partial || token.names.begin()->second.size() < 2) return;
    if (const std::size_t size = sentence.size();
        size > 1 && sentence[size - 2].word == "the" && sentence.back().number)
      sentence.back().count = *std::exchange(sentence.back().number, std::nullopt);
    const auto said = std::ranges::find_if(sentence.rbegin(), sentence.rend(), [](auto& each) {
      return each.count != 0 || !each.is({Role::filler, Role::men, Role::troops}) ||
             !each.names.empty() || each.word == ":";
    });
    if (said == sentence.rend() || said->count == 0 || said->role == Role::rest) return;
    token.count = std::exchange(said->count, 0);
    for (Token& each : std::span(said.base() - 1, sentence.end())) each.role = Role::filler;
  }

  /// Joins "regiment" to the name before it, and "ships" to "all". A general’s "men" are more than
  /// he is, so he alone is then a guess.
  static bool describes(std::vector<Token>& sentence, const Token& token) {
    const auto owner = std::ranges::find_if(
        sentence.rbegin(), sentence.rend(),
        [](const Token& each) { return each.role != Role::filler || each.word == ":"; });
    if (owner != sentence.rend() && owner->role == Role::all && token.number) {
      owner->count = *token.number;
      sentence.back().typed += token.typed;
      return true;
    }
    if (owner == sentence.rend() || !token.is({Role::men, Role::troops, Role::all}) ||
        !token.verbs.empty())
      return false;
    const bool is_owned = owner != sentence.rbegin() && sentence.back().word == "s";
    const bool follows_a_name = (owner->role == Role::name || owner->is_partial) &&
                                token.role != Role::all && (is_owned || owner == sentence.rbegin());
    if (!follows_a_name &&
        (token.role == Role::troops || (!owner->is_everybody() && !owner->number)))
      return false;
    if (follows_a_name && !owner->is_partial && (is_owned || token.role == Role::men) &&
        token.word != "regiment")
      owner->is_a_guess = true;
    sentence.back().typed += token.typed;
    return true;
  }

  const Prompt* prompt_;
  const Glossary* glossary_;
  std::vector<std::string> nouns_;
  std::vector<Word> words_;
  std::vector<Trim> trims_;
  bool has_capitals_ = false;
};

}  // namespace

std::vector<std::vector<Token>> sentences_of(std::string_view line, const Prompt& prompt,
                                             const Glossary& glossary) {
  return Tokeniser(std::string(line), prompt, glossary).sentences();
}

std::string as_typed(Tokens tokens) {
  std::string text;
  for (const Token& token : tokens)
    text += text.empty() && token.role == Role::joint && token.typed.starts_with(token.word)
                ? ""
                : token.typed;
  for (const std::string mark : {" ,", " )", "( "}) text = replaced(text, mark, single_line(mark));
  return single_line(text);
}

}  // namespace sealed::prose
