#include "engine/game.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace sealed {

Result<Side, std::string> GameInfo::side_named(std::string_view typed) const {
  const std::string spelling = spelling_of(typed);
  for (const Side side : both_sides) {
    if (spelling == spelling_of(sides[side].id) || spelling == spelling_of(sides[side].name)) {
      return side;
    }
  }
  return fmt::format("{} has no side {}. Choose {} or {}.", title, quoted_extract(typed),
                     sides[Side::first].id, sides[Side::second].id);
}

std::string GameInfo::name_for(Viewer viewer) const {
  if (const auto side = side_of(viewer)) return sides[*side].id;
  return viewer == Viewer::umpire ? "umpire" : "spectator";
}

std::vector<const Game*> Catalogue::current() const {
  std::vector<const Game*> newest;
  for (const auto& game : games_) {
    const auto same = std::ranges::find_if(
        newest, [&](const Game* other) { return other->info().id == game->info().id; });
    if (same == newest.end()) {
      newest.push_back(game.get());
    } else if ((*same)->info().rules_version < game->info().rules_version) {
      *same = game.get();
    }
  }
  return newest;
}

Result<const Game*, std::string> Catalogue::find(std::string_view scenario) const {
  std::vector<std::string> ids;
  for (const Game* game : current()) {
    if (spelling_of(game->info().id) == spelling_of(scenario)) return game;
    ids.push_back(game->info().id);
  }
  return fmt::format("There is no scenario {}. Choose {}.", quoted_extract(scenario),
                     list_in_words(ids, "or"));
}

const Game* Catalogue::find(std::string_view scenario, int rules_version) const {
  for (const auto& game : games_) {
    if (game->info().id == scenario && game->info().rules_version == rules_version) {
      return game.get();
    }
  }
  return nullptr;
}

}  // namespace sealed
