#include "engine/files/entry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "engine/orders/words.hpp"

namespace sealed {
namespace {

constexpr std::size_t most_findings = 1000;
constexpr std::size_t longest_reference = 1000;
constexpr double farthest = 100'000;

void add_finding(std::vector<Finding>& list, Finding finding, std::string_view plural) {
  if (list.size() < most_findings) return list.push_back(std::move(finding));
  if (list.size() == most_findings)
    list.push_back(
        {"", fmt::format("There are more {0}. Mend these {0} to see the rest.", plural)});
}

std::optional<double> number_in(const Json& value) {
  if (value.is_number()) return value.number();
  if (!value.is_string()) return std::nullopt;
  std::string text = single_line(value.string());
  // As a percentage or odds would be written.
  for (const std::string_view unit : {"%", ":1", " to 1"}) {
    if (text.ends_with(unit)) text.resize(text.size() - unit.size());
  }
  return to_integer(text);
}

/// A number counts too, since a hex may be called 1204.
std::optional<std::string> text_in(const Json& value) {
  if (value.is_number()) return value.text();
  return value.is_string() ? std::optional(value.string()) : std::nullopt;
}

std::optional<Point> point_in(const Json& value) {
  if (!value.is_list() || value.size() != 2) return std::nullopt;
  const std::vector<Json> parts = value.items();
  const auto x = number_in(parts[0]);
  const auto y = number_in(parts[1]);
  if (!x || !y || std::abs(*x) > farthest || std::abs(*y) > farthest) return std::nullopt;
  return Point{static_cast<int>(std::lround(*x)), static_cast<int>(std::lround(*y))};
}

std::string value_in_words(const Json& value) {
  if (value.is_list()) return fmt::format("a list of {}", value.size());
  if (value.is_object()) return "a set of fields";
  if (!value.is_string()) return value.text();
  // Quoting looks at every character.
  return quoted_extract(std::string_view(value.string()).substr(0, 1000));
}

/// The field that a word which is not known most likely stands for.
std::optional<std::string> usual_word_for(const std::string& key) {
  static const std::map<std::string, std::string> usual{
      {"from", "between"},   {"to", "between"},  {"x", "point"},          {"y", "point"},
      {"vp", "points"},      {"type", "kind"},   {"figures", "strength"}, {"location", "at"},
      {"units", "counters"}, {"roads", "routes"}};
  const auto found = usual.find(fold(key));
  return found == usual.end() ? std::nullopt : std::optional(found->second);
}

/// Nothing longer can be a slip for a field's name.
constexpr std::size_t longest_key = 40;

std::string as_shown(const std::string& key) { return single_line(key.substr(0, longest_key)); }

}  // namespace

void Notebook::problem(std::string path, std::string message) {
  has_problems_ = true;
  add_finding(findings_.problems, {std::move(path), std::move(message)}, "problems");
}

void Notebook::warning(std::string path, std::string message) {
  add_finding(findings_.warnings, {std::move(path), std::move(message)}, "warnings");
}

void Notebook::slip(Finding finding) {
  has_problems_ = has_problems_ || format_ > 1;
  add_finding(findings_.problems, std::move(finding), "problems");
}

std::string Notebook::suggestion(std::string_view typed, const std::vector<std::string>& names) {
  if (suggestions_left_ == 0) return "";
  --suggestions_left_;
  const auto likely = nearest(typed, names);
  return likely ? fmt::format(" Did you mean {}?", *likely) : "";
}

Entry::Entry(std::optional<Json> json, std::string path, std::string label, Notebook& notebook)
    : json_(std::move(json)),
      path_(std::move(path)),
      label_(std::move(label)),
      notebook_(&notebook) {
  if (!json_ || json_->is_object()) return;
  problem("", fmt::format("must be a set of fields between {{ and }}, but it is {}.",
                          value_in_words(*json_)));
  json_.reset();
}

void Entry::is_called(const std::string& name) {
  if (!name.empty()) label_ = fmt::format("{} ({})", label_, name);
}

std::string Entry::path_to(std::string_view key) const {
  return fmt::format("{}{}{}", path_, path_.empty() || key.empty() ? "" : ".", key);
}

void Entry::problem(std::string_view key, std::string_view predicate) const {
  notebook_->problem(path_to(key), fmt::format("{} {}", label_, predicate));
}

void Entry::warning(std::string_view key, std::string_view predicate) const {
  notebook_->warning(path_to(key), fmt::format("{} {}", label_, predicate));
}

void Entry::refuse(std::string_view key, const Json& value, std::string_view wanted) const {
  problem(key,
          fmt::format("has {} for “{}”, which must be {}.", value_in_words(value), key, wanted));
}

std::optional<Json> Entry::find(std::string_view key, Need need) {
  (is_too_early_ ? later_ : asked_).push_back(key);
  if (!json_ || is_too_early_) return std::nullopt;
  std::optional<Json> value = json_->find(key);
  if (value && !value->is_null() && !(value->is_string() && value->string().empty())) return value;
  if (need == Need::required) problem(key, fmt::format("has no “{}”.", key));
  return std::nullopt;
}

bool Entry::is_null(std::string_view key) const {
  const auto value = json_ ? json_->find(key) : std::nullopt;
  return value && value->is_null();
}

std::vector<std::string> Entry::as_written(std::string_view key) const {
  std::vector<std::string> texts;
  const auto value = json_ ? json_->find(key) : std::nullopt;
  if (!value) return texts;
  for (const Json& item : value->is_list() ? value->items() : std::vector{*value})
    texts.push_back(text_in(item).value_or("").substr(0, longest_reference));
  return texts;
}

std::optional<std::string> Entry::any_text(std::string_view key, std::size_t longest, Need need) {
  const auto value = find(key, need);
  if (!value) return std::nullopt;
  std::optional<std::string> text = text_in(*value);
  if (!text) refuse(key, *value, "text in quotation marks");
  if (!text || count_characters(*text) <= longest) return text;
  problem(key, fmt::format("has {} characters in “{}”. The limit is {}.", count_characters(*text),
                           key, longest));
  return std::nullopt;
}

std::string Entry::text(std::string_view key, std::size_t longest, Need need) {
  const auto typed = any_text(key, longest, need);
  std::string line = single_line(typed.value_or(""));
  if (typed && line.empty() && need == Need::required)
    problem(key, fmt::format("has no “{}”.", key));
  return line;
}

std::string Entry::paragraphs(std::string_view key, std::size_t longest) {
  const std::string typed = any_text(key, longest, Need::optional).value_or("");
  std::string text;
  for (const std::string_view each : lines_of(typed)) {
    const std::string line = single_line(each);
    if (!line.empty()) text += (text.empty() ? "" : "\n") + line;
  }
  return text;
}

std::optional<int> Entry::number(std::string_view key, Bounds bounds, Need need) {
  const auto value = find(key, need);
  if (!value) return std::nullopt;
  const auto number = number_in(*value);
  if (number && *number == std::floor(*number) && *number >= bounds.least && *number <= bounds.most)
    return static_cast<int>(*number);
  refuse(key, *value, fmt::format("a whole number from {} to {}", bounds.least, bounds.most));
  return std::nullopt;
}

bool Entry::flag(std::string_view key) {
  const auto value = find(key);
  if (!value) return false;
  if (value->is_boolean()) return value->boolean();
  const std::string word =
      fold(single_line(text_in(*value).value_or("").substr(0, longest_choice)));
  if (is_one_of(word, {"true", "yes", "1"})) return true;
  if (!is_one_of(word, {"false", "no", "0"})) refuse(key, *value, "true or false");
  return false;
}

std::optional<Point> Entry::point(std::string_view key) {
  const auto value = find(key);
  const auto point = value ? point_in(*value) : std::nullopt;
  if (value && !point)
    refuse(key, *value, fmt::format("two numbers up to {}, such as [120, 45]", farthest));
  return point;
}

std::vector<Point> Entry::points(std::string_view key, std::size_t most) {
  const auto value = find(key, Need::required);
  if (!value) return {};
  std::vector<Point> points;
  const bool fits = value->is_list() && value->size() <= most;
  for (const Json& item : fits ? value->items() : std::vector<Json>{}) {
    if (const auto point = point_in(item)) points.push_back(*point);
  }
  if (!points.empty() && points.size() == value->size()) return points;
  refuse(key, *value, fmt::format("a list of 1 to {} points, such as [[0, 40], [120, 45]]", most));
  return {};
}

std::vector<std::string> Entry::texts(std::string_view key, std::size_t most, Need need) {
  const auto value = find(key, need);
  if (!value) return {};
  if (value->is_list() &&
      (value->size() > most || (value->size() == 0 && need == Need::required))) {
    refuse(key, *value, fmt::format("a list of 1 to {} names", most));
    return {};
  }
  std::vector<std::string> texts;
  for (const Json& item : value->is_list() ? value->items() : std::vector{*value}) {
    const auto text = text_in(item);
    if (!text) {
      refuse(key, item, "a name in quotation marks, or a list of them");
      return {};
    }
    texts.push_back(single_line(text->substr(0, longest_reference)));
  }
  return texts;
}

Entry Entry::object(std::string_view key, std::string label) {
  return {find(key), path_to(key), std::move(label), *notebook_};
}

std::vector<Entry> Entry::list(std::string_view key, std::string_view noun, Bounds length) {
  const auto value = find(key, length.least > 0 ? Need::required : Need::optional);
  if (!value) return {};
  if (!value->is_list()) {
    refuse(key, *value, "a list between [ and ]");
    notebook_->skip();
    return {};
  }
  const auto size = static_cast<int>(value->size());
  if (length.least == length.most && size != length.least) {
    problem(key, fmt::format("has {} in “{}”. It must have {}.", size, key, length.least));
  } else if (size < length.least) {
    problem(key, fmt::format("has {} {}. It needs at least {}.", size == 0 ? "no" : "too few", key,
                             length.least));
  } else if (size > length.most) {
    problem(key, fmt::format("has {} in “{}”. The limit is {}.", size, key, length.most));
  }
  if (size > length.most) {
    notebook_->skip();
    return {};
  }
  std::vector<Entry> entries;
  for (Json& item : value->items()) {
    const std::size_t index = entries.size();
    entries.emplace_back(std::move(item), fmt::format("{}[{}]", path_to(key), index),
                         fmt::format("{} {}", noun, index + 1), *notebook_);
  }
  return entries;
}

/// In any letter case, with any hyphens, and in the singular or the plural.
std::string Entry::one_of(std::string_view key, const std::string& typed,
                          const std::vector<std::string>& names) const {
  const std::string spelling = spelling_of(typed);
  std::vector<std::string> shown;
  for (const std::string& name : names) {
    const std::string plain = spelling_of(name);
    if (plain == spelling || plain + 's' == spelling || plain == spelling + 's') return name;
    shown.push_back(replaced(name, "_", "-"));
  }
  problem(key, fmt::format("has {} for “{}”, which must be {}.", quoted_extract(typed), key,
                           list_in_words(shown, "or")));
  return "";
}

std::vector<std::string> Entry::strangers() const {
  std::vector<std::string> keys = json_ ? json_->keys() : std::vector<std::string>{};
  std::erase_if(keys, [&](const std::string& key) { return std::ranges::count(asked_, key) > 0; });
  return keys;
}

std::optional<std::string> Entry::field_meant_by(const std::string& key,
                                                 const std::vector<std::string>& foreign) const {
  if (key.size() > longest_key || std::ranges::count(later_, key) > 0) return std::nullopt;
  std::vector<std::string> fields(asked_.begin(), asked_.end());
  fields.insert(fields.end(), later_.begin(), later_.end());
  fields.insert(fields.end(), foreign.begin(), foreign.end());
  auto meant = nearest(as_shown(key), fields);
  // Beside the field that it could stand for, another word is only something extra.
  if (const auto usual = usual_word_for(as_shown(key));
      !meant && usual && !(json_ && json_->find(*usual)))
    meant = usual;
  return meant && std::ranges::count(asked_, *meant) > 0 ? meant : std::nullopt;
}

void Entry::note_slip(const std::string& key, const Entry& owner, const std::string& meant) const {
  std::string how;
  if (&owner != this)
    how = owner.path_.empty() ? fmt::format(", outside “{}”", path_)
                              : fmt::format(", inside “{}”", owner.path_);
  else if (as_shown(key) == meant)
    how = ", with no spaces";
  notebook_->slip({path_to(as_shown(key)),
                   fmt::format("{} has a field “{}”, which is not known. Did you mean “{}”{}?",
                               label_, as_shown(key), meant, how),
                   Slip{path_, key, owner.path_to(meant)}});
}

void Entry::note_unknown(const std::string& key) const {
  const std::string has = "has a field " + quoted_extract(as_shown(key));
  if (notebook_->format() > 1) {
    return notebook_->slip({path_to(as_shown(key)),
                            fmt::format("{} {}, which is not known.", label_, has),
                            Slip{path_, key, ""}});
  }
  notebook_->pass_over({path_, key});
  warning(as_shown(key), has + (std::ranges::count(later_, key) > 0
                                    ? ", which format 1 does not have, so it is passed over."
                                    : ", which is not known and is passed over."));
}

void Entry::note_slips(const std::vector<std::string>& foreign) const {
  for (const std::string& key : strangers()) {
    if (const auto meant = field_meant_by(key, foreign)) note_slip(key, *this, *meant);
  }
}

void Entry::note_strangers(const std::vector<std::string>& foreign, const Entry* neighbour) const {
  for (const std::string& key : strangers()) {
    const bool is_later = std::ranges::count(later_, key) > 0 ||
                          (neighbour != nullptr && std::ranges::count(neighbour->later_, key) > 0);
    if (const auto meant = is_later ? std::nullopt : field_meant_by(key, foreign)) {
      note_slip(key, *this, *meant);
    } else if (const auto astray = neighbour && !is_later ? neighbour->field_meant_by(key, foreign)
                                                          : std::nullopt) {
      note_slip(key, *neighbour, *astray);
    } else {
      note_unknown(key);
    }
  }
}

}  // namespace sealed
