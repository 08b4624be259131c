#include "post/english/addressee.hpp"

#include <fmt/core.h>
#include <algorithm>
#include "base/text.hpp"
#include "engine/match/event.hpp"

namespace sealed::post {

namespace {

/// More words than these before a colon are a sentence, and not whom it is for.
constexpr std::size_t longest_address = 4;

/// `words` are all between "to" and the message.
std::optional<std::string> addressee_named(Words words, const RulesetInfo& info, bool from_umpire) {
  if (words.size() > 1 && words.back().kind == Word::Kind::comma)
    words = words.first(words.size() - 1);
  const Words bare = after_any(words, {"the", "my", "our"}).value_or(words);
  for (const Words each : {words, bare}) {
    std::string name = phrase_of(each);
    if (!from_umpire && is_one_of(name, {"team", umpire_id})) return name;
    if (const auto side = info.side_named(name); side && from_umpire) return info.sides[*side].id;
  }
  return std::nullopt;
}

}  // namespace

Result<ChatRequest, Error> chat_in(const std::string& said, const RulesetInfo& info,
                                   bool from_umpire) {
  const std::vector<Word> words = split_words(said);
  if (words.empty() || words.front().text != "to") return ChatRequest{.text = said};
  constexpr std::size_t most_bytes = 400;
  for (std::size_t end = 0; end < std::min(said.size(), most_bytes);) {
    end = std::min(said.find_first_of(" :,", end + 1), said.size());
    const std::vector<Word> head = split_words(said.substr(0, end));
    const auto to =
        head.size() > 1 ? addressee_named(Words(head).subspan(1), info, from_umpire) : std::nullopt;
    if (!to) continue;
    if (fold(said.substr(end, 6)) == " side:") end += 5;
    const auto start = said.find_first_not_of(" :,", end);
    return ChatRequest{{}, start == std::string::npos ? "" : said.substr(start), to};
  }
  const auto colon = said.find(':');
  if (!from_umpire &&
      (colon == std::string::npos || split_words(said.substr(0, colon)).size() > longest_address))
    return ChatRequest{.text = said};
  return Error{
      ErrorCode::bad_request,
      fmt::format(
          "It is not clear whom {} is for. Begin a private line with {}.", quoted_extract(said),
          from_umpire ? fmt::format("“say to {}:” or “say to {}:”", info.sides[Side::first].name,
                                    info.sides[Side::second].name)
                      : "“say to team:” or “say to umpire:”")};
}

}  // namespace sealed::post
