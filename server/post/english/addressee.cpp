#include "post/english/addressee.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/match/event.hpp"

namespace sealed::post {
namespace {

/// More words than these before a colon are a sentence, and not whom it is for.
constexpr std::size_t longest_address = 4;
constexpr std::size_t most_bytes_of_an_address = 400;

bool asks_for_privacy(const Word& word) {
  return is_one_of(word.text, {"privately", "private", "secretly", "secret", "pm", "dm"});
}

bool is_padding(const Word& word) {
  return word.kind == Word::Kind::comma || asks_for_privacy(word) ||
         is_one_of(word.text,
                   {"to", "for", "in", "the", "my", "our", "side", "only", "alone", "just"});
}

/// Those whom one writer can address.
class AddressBook {
 public:
  AddressBook(const RulesetInfo& info, bool from_umpire, const std::vector<std::string>& players)
      : info_(&info), from_umpire_(from_umpire), players_(&players) {}

  /// The `to` of a ChatRequest, or "" for the whole table. A name may itself look like padding, so
  /// that is taken off a word at a time.
  std::optional<std::string> find(Words words, bool may_be_a_player) const {
    for (Words rest = words; !rest.empty(); rest = rest.subspan(1)) {
      for (Words name = rest; !name.empty(); name = name.first(name.size() - 1)) {
        if (auto found = called(name, may_be_a_player)) return found;
        if (!is_padding(name.back())) break;
      }
      if (!is_padding(rest.front())) break;
    }
    return std::nullopt;
  }

 private:
  std::optional<std::string> called(Words words, bool may_be_a_player) const {
    std::string name = phrase_of(words);
    if (is_one_of(name, {"all", "both", "both sides", "everybody", "everyone"})) return "";
    if (!from_umpire_)
      return is_one_of(name, {"team", umpire_id}) ? std::optional(std::move(name)) : std::nullopt;
    if (const auto side = info_->side_named(name)) return info_->sides[*side].id;
    const auto player = std::ranges::find(
        *players_, spelling_of(words), [](const std::string& each) { return spelling_of(each); });
    return may_be_a_player && player != players_->end() ? std::optional(*player) : std::nullopt;
  }

  const RulesetInfo* info_;
  bool from_umpire_;
  const std::vector<std::string>* players_;
};

ChatRequest line_after(const std::string& said, std::size_t address_ends, const std::string& to) {
  const auto start = said.find_first_not_of(" :,", address_ends);
  return {{},
          start == std::string::npos ? "" : said.substr(start),
          to.empty() ? std::nullopt : std::optional(to)};
}

Error unclear(const std::string& said, const RulesetInfo& info, bool from_umpire) {
  return {ErrorCode::bad_request,
          fmt::format("It is not clear whom {} is for. Begin it with {}, or with “say to all:”.",
                      quoted_extract(said),
                      from_umpire
                          ? fmt::format("“say to {}:”, “say to {}:” or “say to PLAYER:”",
                                        info.sides[Side::first].name, info.sides[Side::second].name)
                          : "“say to team:” or “say to umpire:”")};
}

}  // namespace

Result<ChatRequest, Error> chat_in(const std::string& said, const RulesetInfo& info,
                                   bool from_umpire, const std::vector<std::string>& players) {
  const AddressBook book(info, from_umpire, players);
  const auto before = [&](std::size_t end) {
    return end < most_bytes_of_an_address ? split_words(said.substr(0, end)) : std::vector<Word>();
  };
  // A player's name must be all that comes before the colon, since it may begin another's.
  const auto colon = said.find(':');
  const std::vector<Word> head = before(colon);
  if (const auto to = book.find(head, true)) return line_after(said, colon, *to);
  const std::vector<Word> words = split_words(said);
  const bool has_an_address = !head.empty() && head.size() <= longest_address;
  if (!after_any(words, {"to"})) {
    const bool may_be_private = after_any(words, {"privately", "secretly", "in private"}) ||
                                (has_an_address && std::ranges::any_of(head, asks_for_privacy)) ||
                                !book.find(before(said.find(',')), true).value_or("").empty();
    if (may_be_private) return unclear(said, info, from_umpire);
    return ChatRequest{.text = said};
  }
  for (std::size_t end = 0; end < std::min(said.size(), most_bytes_of_an_address);) {
    end = std::min(said.find_first_of(" :,", end + 1), said.size());
    // With no colon, "to all who have waited" is a sentence.
    const std::string to = book.find(before(end), false).value_or("");
    if (!to.empty()) return line_after(said, end, to);
  }
  if (from_umpire || has_an_address) return unclear(said, info, from_umpire);
  return ChatRequest{.text = said};
}

}  // namespace sealed::post
