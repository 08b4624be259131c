#include "games/campaign/file/colours.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "base/text.hpp"
#include "engine/orders/words.hpp"

namespace sealed::campaign {
namespace {

std::optional<Colour> colour_named(std::string_view name) {
  static const std::map<std::string, Colour> named{
      {"red", 0xA02020},    {"blue", 0x22448F},   {"green", 0x2C6B34}, {"yellow", 0xD9B530},
      {"orange", 0xC4661A}, {"purple", 0x653489}, {"brown", 0x6E4A28}, {"grey", 0x666B70},
      {"gray", 0x666B70},   {"black", 0x232323},  {"white", 0xF2F0E8}};
  const auto found = named.find(fold(name));
  return found == named.end() ? std::nullopt : std::optional(found->second);
}

struct Livery {
  std::string_view sides;
  /// The second is for when the enemy has the first.
  std::string_view colours;
};

/// Of two sides that want one colour, the one that is first here has it.
constexpr auto liveries = std::to_array<Livery>({
    {"french france napoleon", "blue white"},
    {"british britain english england anglo", "red orange"},
    {"union federal american patriot continental", "blue green"},
    {"confederate confederacy csa german germany", "grey brown"},
    {"prussian prussia", "blue black"},
    {"austrian austria", "yellow black"},
    {"russian russia", "green brown"},
    {"spanish spain", "yellow red"},
    {"royalist roman rome soviet", "red purple"},
    {"jacobite scot scottish covenanter swedish sweden", "blue yellow"},
    {"parliament parliamentarian dutch", "orange blue"},
});

/// What a name asks for. The lower the rank, the stronger the wish.
struct ColourWish {
  std::size_t rank = liveries.size() + 1;
  std::vector<std::string_view> colours{};
};

ColourWish colours_wished_by(const std::vector<Word>& name) {
  for (const Word& word : name) {
    std::string_view colour = word.text;
    if (colour.ends_with('s')) colour.remove_suffix(1);
    if (colour_named(colour)) return {0, {colour}};
  }
  for (const Word& word : name) {
    for (std::size_t rank = 0; rank < liveries.size(); ++rank) {
      for (const std::string_view side : split(liveries.at(rank).sides, " ")) {
        if (word.text == side || word.text == std::string(side) + 's')
          return {rank + 1, split(liveries.at(rank).colours, " ")};
      }
    }
  }
  return {};
}

/// As two blues are, though they are not the same.
bool look_alike(Colour one, Colour other) {
  constexpr int least_difference = 100;
  int difference = 0;
  for (const unsigned shift : {0U, 8U, 16U})
    difference += std::abs(static_cast<int>((one >> shift) & 0xFFU) -
                           static_cast<int>((other >> shift) & 0xFFU));
  return difference < least_difference;
}

}  // namespace

std::optional<Colour> colour_called(std::string text) {
  if (const auto named = colour_named(text)) return named;
  if (text.starts_with('#')) text.erase(0, 1);
  if (text.size() == 3) text = {text[0], text[0], text[1], text[1], text[2], text[2]};
  Colour colour = 0;
  const char* end = text.data() + text.size();
  return text.size() == 6 && std::from_chars(text.data(), end, colour, 16).ptr == end
             ? std::optional(colour)
             : std::nullopt;
}

BySide<Colour> colours_for(const BySide<std::string>& names, BySide<std::optional<Colour>> given) {
  const BySide<std::vector<Word>> words{
      {split_words(names[Side::first]), split_words(names[Side::second])}};
  BySide<ColourWish> wishes{
      {colours_wished_by(words[Side::first]), colours_wished_by(words[Side::second])}};
  const Side keener =
      wishes[Side::second].rank < wishes[Side::first].rank ? Side::second : Side::first;
  BySide<Colour> colours;
  for (const Side side : {keener, enemy_of(keener)}) {
    std::vector<std::string_view>& wanted = wishes[side].colours;
    wanted.insert(wanted.end(), {"red", "blue", "yellow"});
    const auto enemys = given[enemy_of(side)];
    for (const std::string_view each : wanted) {
      const Colour colour = colour_named(each).value();
      if (!given[side] && !(enemys && look_alike(colour, *enemys))) given[side] = colour;
    }
    colours[side] = given[side].value();
  }
  return colours;
}

}  // namespace sealed::campaign
