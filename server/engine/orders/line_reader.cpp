#include "engine/orders/line_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>

#include "base/text.hpp"

namespace sealed {
namespace {

bool leads(std::string_view word, const Field& field) {
  return word == field.lead || (field.lead == "at" && is_one_of(word, {"in", "on"})) ||
         (field.lead == "to" && is_one_of(word, {"into", "onto"})) ||
         (field.lead == "by" && is_one_of(word, {"via", "through"})) ||
         (field.lead == "from" && word == "between") ||
         (field.lead == "called" && word == "named") || (field.lead == "facing" && word == "face");
}

/// How many of the first words are the field's lead.
std::size_t length_of_lead(Words words, const Field& field) {
  if (words.empty()) return 0;
  if (field.lead.find(' ') == std::string::npos) return leads(words.front().text, field) ? 1 : 0;
  const auto rest = after_any(words, {field.lead});
  return rest ? words.size() - rest->size() : 0;
}

bool is_separator(const Word& word) { return word.kind == Word::Kind::comma || word.text == "and"; }

class LineReader {
 public:
  LineReader(Words words, const Choice& shape, const Glossary& glossary, Reasons reasons)
      : words_(words),
        shape_(&shape),
        glossary_(&glossary),
        reasons_(reasons),
        command_{.verb = shape.verb} {}

  Checked<Command> read() {
    while (skip_separators(), !words_.empty()) {
      const Field* field = next_field();
      if (field == nullptr) return unexpected();
      skip_before_name(*field, {"to"});
      skip_before_name(*field, {"the"});
      if (words_.empty()) return missing(*field);
      Checked<Argument> argument = read_argument(*field);
      if (!argument) return argument.error();
      command_.arguments[field->name] = std::move(*argument);
    }
    return std::move(command_);
  }

 private:
  static std::string noun_of(const Field& field) {
    return field.of.empty() ? std::string(name_of(field.kind)) : field.of;
  }

  static Refusal missing(const Field& field) {
    return {fmt::format("The {} is missing.", noun_of(field))};
  }

  void advance(std::size_t count = 1) { words_ = words_.subspan(count); }

  bool skip(std::initializer_list<std::string_view> fillers) {
    if (words_.empty() || !is_one_of(words_.front().text, fillers)) return false;
    advance();
    return true;
  }

  /// Unless the word is the start of a name, as in "The Hague" or "All Saints' Militia".
  bool skip_before_name(const Field& field, std::initializer_list<std::string_view> fillers) {
    return !words_.empty() && is_one_of(words_.front().text, fillers) &&
           !glossary_->find(field.of, words_) && skip(fillers);
  }

  /// A name that begins with a lead, as "In Salah" does.
  bool begins_long_name(const Field& field) const {
    const auto found = glossary_->find(field.of, words_);
    return found && found->length > 1;
  }

  bool skip_separators() {
    const std::size_t before = words_.size();
    while (!words_.empty() && is_separator(words_.front())) advance();
    return words_.size() < before;
  }

  /// The field that the next words belong to, with its lead consumed. Fields with leads come in
  /// any order, and the lead may be dropped when only one field is still needed.
  const Field* next_field() {
    std::vector<const Field*> open;
    for (const Field& field : shape_->fields) {
      if (!command_.has(field.name)) open.push_back(&field);
    }
    if (!open.empty() && open[0]->lead.empty() && is_lead(words_) && begins_long_name(*open[0]))
      return open[0];
    for (const Field* field : open) {
      const std::size_t length = length_of_lead(words_, *field);
      if (length == 0) continue;
      advance(length);
      return field;
    }
    std::erase_if(open, [](const Field* field) { return field->needs_its_lead(); });
    const auto needed = std::ranges::count(open, false, &Field::optional);
    for (const Field* field : open) {
      const bool last = open.size() == 1 || (needed == 1 && !field->optional);
      if (!field->lead.empty() && (!last || is_afterthought(*field))) continue;
      if (field->lead.empty()) skip_before_name(*field, {"at", "on", "in", "to", "is"});
      return field;
    }
    return nullptr;
  }

  /// Words left over at the end of a command, which name nothing that the field could hold.
  bool is_afterthought(const Field& field) const {
    return !command_.arguments.empty() && field.kind == FieldKind::one_of &&
           !glossary_->find_or_short(field.of, words_);
  }

  bool is_lead(Words words) const {
    return std::ranges::any_of(
        shape_->fields, [&](const Field& field) { return length_of_lead(words, field) > 0; });
  }

  /// As in "Jackson’s division".
  bool has_something(const Glossary::Found& owner) const {
    const Words rest = words_.subspan(owner.length);
    return rest.size() > 1 && rest[0].text == "s" && rest[1].kind == Word::Kind::letters &&
           !is_lead(rest.subspan(1)) && !is_separator(rest[1]) &&
           std::ranges::none_of(shape_->fields, [&](const Field& field) {
             return glossary_->find(field.of, rest).has_value();
           });
  }

  Refusal unexpected() const {
    std::vector<std::string> missing;
    for (const Field& field : shape_->fields) {
      if (!command_.has(field.name)) missing.push_back(field.lead);
    }
    const std::string rest = quoted_extract(phrase_of(words_));
    if (missing.empty()) {
      return {fmt::format("{} does not belong in “{}”. Write each command on a line of its own.",
                          rest, shape_->verb)};
    }
    for (std::string& lead : missing) lead = quoted_extract(lead);
    return {fmt::format("Expected {} before {}.", list_in_words(missing, "or"), rest)};
  }

  Checked<Argument> read_argument(const Field& field) {
    switch (field.kind) {
      case FieldKind::one_of: return read_name(field);
      case FieldKind::name: return read_new_name(field);
      case FieldKind::several_of: return read_list(field);
      case FieldKind::number: return field.or_dice ? read_dice() : read_number();
      case FieldKind::square: return read_square(field);
      case FieldKind::point: break;
    }
    return words_.front().kind == Word::Kind::number ? read_point() : read_name(field);
  }

  Checked<Argument> read_name(const Field& field) {
    const auto found = glossary_->find_or_short(field.of, words_);
    if (!found) return unknown_name(field);
    if (has_something(*found)) {
      return Refusal{fmt::format(
          "Nothing is called “{}’s {}”. Name each that you mean, as your forces are listed.",
          glossary_->name(found->ids[0], field.of), words_[found->length + 1].text)};
    }
    if (found->ids.size() > 1) {
      return Refusal{fmt::format("{} could be {}. Say which.",
                                 quoted_extract(phrase_of(words_.first(found->length))),
                                 names_in_words(names_to_tell_apart(found->ids, field), "or"))};
    }
    advance(found->length);
    return Argument{.ids = found->ids};
  }

  /// The glossary has it by now, unless it is no name at all.
  Checked<Argument> read_new_name(const Field& field) {
    if (glossary_->find(field.of, words_)) return read_name(field);
    return Refusal{fmt::format("{} will not do for a name. Use a few plain words.",
                               quoted_extract(phrase_of(words_)))};
  }

  /// Those that share a name can be told apart only by their ids.
  std::vector<std::string> names_to_tell_apart(const std::vector<std::string>& ids,
                                               const Field& field) const {
    const std::vector<std::string> names = glossary_->names(ids, field.of);
    return std::ranges::count(names, names.front()) > 1 ? ids : names;
  }

  Refusal unknown_name(const Field& field) const {
    if (reasons_ == Reasons::unwanted) return {};
    std::size_t length = 1;
    while (length < words_.size() && !is_separator(words_[length]) &&
           !is_lead(words_.subspan(length))) {
      ++length;
    }
    const Words phrase = words_.first(length);
    std::vector<std::string> likely;
    for (; length > 0 && likely.empty(); length = std::min<std::size_t>(length - 1, 3)) {
      likely = glossary_->likely_names(field.of, words_.first(length));
    }
    const std::string typed = quoted_extract(phrase_of(phrase));
    if (likely.size() > 1) {
      return {fmt::format("{} could be {}. Say which.", typed, names_in_words(likely, "or"))};
    }
    const std::vector<std::string> choices = field.any ? glossary_->ids(field.of) : field.options;
    const std::string hint =
        likely.empty() ? fmt::format("Choose from {}.",
                                     names_in_words(glossary_->names(choices, field.of), "or"))
                       : fmt::format("Did you mean {}?", likely.front());
    return {fmt::format("There is no {} called {}. {}", noun_of(field), typed, hint)};
  }

  Checked<Argument> read_list(const Field& field) {
    if (!field.verbatim && skip_before_name(field, {"all"})) return Argument{.all = true};
    return read_names(field);
  }

  Checked<Argument> read_names(const Field& field) {
    Argument list;
    do {
      skip_before_name(field, {"the"});
      if (words_.empty()) break;
      const Checked<Argument> item = read_name(field);
      if (!item) return item.error();
      if (std::ranges::find(list.ids, item->ids[0]) == list.ids.end()) {
        list.ids.push_back(item->ids[0]);
      }
    } while (list_goes_on(field));
    if (list.ids.empty()) return missing(field);
    return list;
  }

  /// A list ends at a lead. Before that, a separator or another of its names continues it.
  bool list_goes_on(const Field& field) {
    const bool separated = skip_separators();
    if (words_.empty() || (is_lead(words_) && !(separated && begins_long_name(field))))
      return false;
    const bool last_before_a_lead =
        &field == &shape_->fields.back() || !std::next(&field)->lead.empty();
    return glossary_->find(field.of, words_) || (separated && last_before_a_lead);
  }

  Checked<Argument> read_number() {
    const auto number = number_of(words_.front());
    if (!number) {
      return Refusal{fmt::format("Expected a whole number in figures, not {}.",
                                 quoted_extract(words_.front().text))};
    }
    advance();
    return Argument{.number = number};
  }

  /// "2d6", "d6" or a plain number.
  Checked<Argument> read_dice() {
    const std::size_t at = words_.front().text == "d" ? 0 : 1;
    const auto count = at == 0 ? 1 : number_of(words_.front());
    const auto sides = words_.size() > at + 1 && words_[at].text == "d"
                           ? to_integer(words_[at + 1].text)
                           : std::nullopt;
    if (!count || !sides) return read_number();
    advance(at + 2);
    return Argument{.number = count, .sides = sides};
  }

  Checked<Argument> read_square(const Field& field) {
    if (glossary_->find(field.of, words_)) return read_name(field);
    const auto row = words_.size() > 1 ? to_integer(words_[1].text) : std::nullopt;
    if (!row || words_[0].kind != Word::Kind::letters || words_[0].text.size() != 1) {
      if (glossary_->find_or_short(field.of, words_)) return read_name(field);
      if (reasons_ == Reasons::unwanted ||
          !glossary_->likely_names(field.of, words_.first(1)).empty())
        return unknown_name(field);
      return Refusal{
          fmt::format("Expected a square, such as C4, not {}.", quoted_extract(phrase_of(words_)))};
    }
    Argument square{.ids = {fmt::format("{}{}", words_[0].text, *row)}};
    advance(2);
    return square;
  }

  Checked<Argument> read_point() {
    const std::string typed = quoted_extract(phrase_of(words_));
    const auto x = millimetres(words_.front().text);
    advance();
    skip({","});
    const auto y = words_.empty() ? std::nullopt : millimetres(words_.front().text);
    if (!x || !y) {
      return Refusal{
          fmt::format("Expected a point in centimetres, such as 120,45.5, not {}.", typed)};
    }
    advance();
    return Argument{.point = Point{*x, *y}};
  }

  Words words_;
  const Choice* shape_;
  const Glossary* glossary_;
  Reasons reasons_;
  Command command_;
};

}  // namespace

std::optional<int> millimetres(std::string_view number) {
  const auto point = number.find('.');
  if (point == std::string_view::npos) return to_integer(fmt::format("{}0", number));
  if (number.size() != point + 2) return std::nullopt;
  return to_integer(fmt::format("{}{}", number.substr(0, point), number.back()));
}

Checked<Command> read_fields(Words words, const Choice& shape, const Glossary& glossary,
                             Reasons reasons) {
  return LineReader(words, shape, glossary, reasons).read();
}

}  // namespace sealed
