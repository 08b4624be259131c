#include "pike_and_shot/set_up.hpp"

#include <algorithm>
#include <map>

namespace sealed::pike {
namespace {

/// The first heavy gun advances one square, and the others go beside it.
std::map<UnitId, Square> gun_posts(const View& view) {
  std::map<UnitId, Square> posts;
  std::vector<Square> row = squares_up_to(view.side(), line_depth + 1);
  std::erase_if(row, [&](Square each) { return depth_of(each, view.side()) <= line_depth; });
  for (const UnitId id : view.battlefield.deployed(view.side())) {
    const Unit& gun = view.battlefield[id];
    if (!gun.is_heavy_gun()) continue;
    posts[id] =
        std::ranges::min(row, {}, [&](Square each) { return steps_between(each, gun.at()); });
    std::erase(row, posts[id]);
  }
  return posts;
}

/// The foot in the line are sheltered first, then the guns and the shot, and then the empty squares
/// of the line from the middle outwards. Horse come last, since they cannot charge out. Dragoons in
/// a wood get none, for it would show where they are.
void dig_the_rest(const View& view, BattleOrders& orders) {
  const Battlefield planned = as_planned(view.battlefield, orders);
  const Survey survey(planned);
  const auto rank = [&](Square square) {
    const Unit* unit =
        planned.ground.terrain[square] == Terrain::wood ? nullptr : survey.at(square);
    const int depth = depth_of(square, view.side());
    const int need = unit == nullptr        ? (depth == line_depth ? 3 : 6)
                     : unit->is(Arm::horse) ? 5
                     : depth < line_depth   ? 4
                     : unit->is(Arm::foot)  ? 1
                                            : 2;
    return std::pair(need, off_centre(square));
  };
  std::vector<Square> sites = squares_up_to(view.side(), earthworks_depth);
  std::ranges::stable_sort(sites, {}, rank);
  for (const Square site : sites) {
    if (std::ssize(orders.earthworks) >= earthworks_of(view)) break;
    if (std::ranges::count(orders.earthworks, site) == 0) orders.earthworks.push_back(site);
  }
}

}  // namespace

std::vector<Square> dragoon_posts(const View& view) {
  const Survey survey(view.battlefield);
  std::vector<Square> posts = squares_up_to(view.side(), dragoons_depth);
  std::erase_if(posts, [&](Square square) {
    const Unit* unit = survey.at(square);
    return unit != nullptr && !unit->is(Arm::dragoons);
  });
  for (const auto& [gun, post] : gun_posts(view)) std::erase(posts, post);
  return posts;
}

int earthworks_of(const View& view) {
  return view.side() == view.battlefield.defender() ? view.terms.earthworks : 0;
}

void complete_set_up(const View& view, BattleOrders& orders) {
  const std::map<UnitId, Square> posts = gun_posts(view);
  for (Intent& intent : orders.intents) {
    if (posts.contains(intent.unit)) intent.path = {posts.at(intent.unit)};
  }
  if (earthworks_of(view) > 0) dig_the_rest(view, orders);
}

Square nearest_post(const Survey& survey, const Unit& dragoons, Square wanted) {
  std::vector<Square> posts = squares_up_to(dragoons.side, dragoons_depth);
  std::erase_if(posts, [&](Square square) { return !survey.is_clear(square, dragoons.side); });
  return std::ranges::min(posts, {}, [&](Square square) { return steps_between(square, wanted); });
}

}  // namespace sealed::pike
