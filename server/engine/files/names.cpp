#include "engine/files/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "engine/orders/words.hpp"

namespace sealed {
namespace {

bool is_word_byte(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return code >= 0x80 || std::isalnum(code) != 0;
}

/// An id stands as one word in an order.
bool is_one_word(std::string_view id) {
  return std::ranges::any_of(id, is_word_byte) && std::ranges::all_of(id, [](char c) {
           return is_word_byte(c) || c == '-' || c == '_' || c == '.';
         });
}

}  // namespace

std::string id_from(std::string_view name) {
  std::string plain = replaced(fold(name), "'", "");
  for (const std::string_view mark : {"“", "”", "„", "«", "»", "•"})
    plain = replaced(std::move(plain), mark, " ");
  std::string id;
  bool gap = false;
  for (const char c : plain) {
    if (is_word_byte(c) && gap && !id.empty()) id += '-';
    gap = !is_word_byte(c);
    if (!gap) id += c;
  }
  return id;
}

Names::Named Names::read(Entry& entry) {
  const bool has_id = entry.find("id").has_value();
  std::string name = entry.text("name", longest_name, has_id ? Need::optional : Need::required);
  entry.is_called(name);
  std::string id = entry.text("id", longest_name);
  if (name.empty()) name = id;
  if (name.empty()) return {};
  if (!is_one_word(id)) id = id_from(id.empty() ? name : id);
  // Some letters unfold into a whole phrase.
  if (id.empty() || spelling_of(id).empty() || id.size() > 10 * longest_name) {
    entry.problem(has_id ? "id" : "name",
                  "needs a name or an id with plain letters or figures in it, for orders to use.");
    id.clear();
  }
  return {std::move(id), std::move(name)};
}

void Names::add(const Entry& entry, const Named& named) {
  const std::size_t number = names_.size();
  names_.push_back(named.name);
  if (named.id.empty()) return;
  if (!by_id_.emplace(fold(named.id), number).second)
    return entry.problem(
        "name", fmt::format("has the same name or id as an earlier {}. Give each its own.", noun_));
  for (const auto& [key, text] : {std::pair("name", &named.name), {"id", &named.id}}) {
    const std::string spelling = spelling_of(*text);
    std::vector<std::size_t>& alike = by_spelling_[spelling];
    if (std::ranges::count(alike, number) > 0) continue;
    alike.push_back(number);
    if (std::ranges::count(reserved_, spelling) > 0)
      entry.problem(key, fmt::format("cannot be called {}, which has a meaning of its own here.",
                                     quoted_extract(*text)));
  }
}

bool Names::knows(const std::string& typed) const {
  return by_id_.contains(fold(typed)) || by_spelling_.contains(spelling_of(typed));
}

std::optional<std::size_t> Names::find(const Entry& entry, std::string_view key,
                                       const std::string& typed, std::string_view verb) const {
  if (empty()) return std::nullopt;
  if (const auto found = by_id_.find(fold(typed)); found != by_id_.end()) return found->second;
  const auto found = by_spelling_.find(spelling_of(typed));
  if (found != by_spelling_.end() && found->second.size() == 1) return found->second[0];
  if (found != by_spelling_.end()) {
    std::vector<std::size_t> exact = found->second;
    std::erase_if(exact, [&](std::size_t each) { return names_[each] != typed; });
    if (exact.size() == 1) return exact[0];
  }
  std::string remedy = found != by_spelling_.end()
                           ? fmt::format(" More than one {} has that name, so use its id.", noun_)
                           : suggestion(entry, typed);
  if (remedy.empty()) remedy = fmt::format(" There is no {} of that name.", noun_);
  entry.problem(key, fmt::format("{} {}.{}", verb, quoted_extract(typed), remedy));
  return std::nullopt;
}

}  // namespace sealed
