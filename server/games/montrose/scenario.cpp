#include "games/montrose/scenario.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"

namespace sealed {
EmbeddedFiles montrose_data();
}

namespace sealed::montrose {

char Map::sign(Square square) const {
  const bool inside = square.row >= 0 && square.row < std::ssize(rows) && square.column >= 0 &&
                      square.column < std::ssize(rows[0]);
  return inside ? rows[static_cast<std::size_t>(square.row)].at(
                      static_cast<std::size_t>(square.column))
                : '~';
}

std::vector<Square> Map::around(Square square) const {
  std::vector<Square> squares;
  for (const Direction direction : all_directions) {
    const Square next = next_to(square, direction);
    const auto parts = [&](const std::array<Square, 2>& firth) {
      return std::ranges::is_permutation(firth, std::array{square, next});
    };
    if (sign(next) != '~' && std::ranges::none_of(firths, parts)) squares.push_back(next);
  }
  return squares;
}

std::vector<Square> Map::land() const {
  std::vector<Square> squares;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[0]); ++column) {
      if (sign({column, row}) != '~') squares.push_back({column, row});
    }
  }
  return squares;
}

std::string Map::name(Square square) const {
  return is_low(square) ? fmt::format("{} ({})", names.at(square.id()), square.name())
                        : "the mountains at " + square.name();
}

std::string Regiment::name() const {
  static constexpr IndexedArray<Kind, const char*, 8> names{
      {"Irish foot", "Kilpont’s foot", "Gordon foot", "Lowland foot", "Gordon horse",
       "Lowland horse", "Highlanders", "Light guns"}};
  return names[kind];
}

int bases_of(const Regiments& regiments, Kind kind) {
  int bases = 0;
  for (const Regiment& regiment : regiments) bases += regiment.kind == kind ? regiment.bases : 0;
  return bases;
}

void add(Regiments& regiments, const Regiment& joining) {
  const auto same = std::ranges::find(regiments, joining.kind, &Regiment::kind);
  if (joining.kind >= Kind::highlanders && same != regiments.end()) {
    same->bases += joining.bases;
  } else if (joining.bases > 0) {
    regiments.insert(std::ranges::upper_bound(regiments, joining.kind, {}, &Regiment::kind),
                     joining);
  }
}

std::string roll_call(const Regiments& regiments) {
  std::vector<std::string> entries;
  for (auto each = regiments.begin(); each != regiments.end(); ++each) {
    if (std::find(regiments.begin(), each, *each) != each) continue;
    const int bases = each->bases * static_cast<int>(std::ranges::count(regiments, *each));
    entries.push_back(each->kind == Kind::guns
                          ? counted(bases, "light gun")
                          : fmt::format("{} of {} (class {}{})", counted(bases, "base"),
                                        each->name(), name_of(each->grade),
                                        each->pikes ? ", with pikes" : ""));
  }
  return list_in_words(entries);
}

bool Scenario::sees(Side side, Square eye, Square square) const {
  const bool hidden = side == covenant && !map.is_low(square);
  return !hidden && steps_between(eye, square) <= range_of_sight[side];
}

Scenario::Scenario(int version)
    : Scenario(RulesData({montrose_data(), pike_and_shot_data()}, version)) {}

Scenario::Scenario(const RulesData& data)
    : sides(data.read<BySide<SideInfo>>("sides.json")),
      map(data.read<Map>("map.json")),
      coast(data.read<Coast>("coast.json")),
      cards(data.read<std::vector<CardInfo>>("deck.json")),
      troops(data.read<Troops>("armies.json")),
      deployments(data.read<pike::Deployments>("deployments.json")),
      roads_(map.rows.size() * map.rows.at(0).size()),
      marches_(roads_.size(), std::vector<int>(roads_.size(), -1)) {
  std::vector<Square> low = map.land();
  std::erase_if(low, [&](Square square) { return !map.is_low(square); });
  for (const Square square : low)
    std::ranges::copy_if(map.around(square), std::back_inserter(roads_[index(square)]),
                         [&](Square next) { return map.is_low(next); });
  for (const Square from : low) {
    std::vector<int>& counts = marches_[index(from)];
    counts[index(from)] = 0;
    std::vector<Square> reached{from};
    for (std::size_t i = 0; i < reached.size(); ++i) {
      for (const Square next : roads_from(reached[i])) {
        if (counts[index(next)] >= 0) continue;
        counts[index(next)] = counts[index(reached[i])] + 1;
        reached.push_back(next);
      }
    }
    if (reached.size() != low.size() || !map.names.contains(from.id()))
      throw std::invalid_argument(from.name() + " needs a name, and a road to all the low ground.");
  }
}

Deck Scenario::full_deck() const {
  Deck deck{};
  for (const CardInfo& info : cards) deck[info.card] = info.count;
  return deck;
}

const CardInfo& Scenario::card(Card which) const {
  return *std::ranges::find(cards, which, &CardInfo::card);
}

const Commander& Scenario::commander(std::string_view id) const {
  return *std::ranges::find(troops.commanders, id, &Commander::id);
}

}  // namespace sealed::montrose
