#include "games/louisbourg/lasting.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sealed::louisbourg {
namespace {

/// Why the side should think again, from what it knows alone. Null if there is no reason.
const char* news_for(Side side, const Campaign& now, const Campaign& before, const Action& action) {
  const Intelligence& known = intelligence_of(now, viewer_of(side));
  const Intelligence& knew = intelligence_of(before, viewer_of(side));
  const auto is_a_stir = [&](const Mark& mark) {
    return mark.side != side && mark.kind != MarkKind::gallery;
  };
  if (std::ranges::any_of(known.marks, is_a_stir) ||
      known.counts[enemy_of(side)] != knew.counts[enemy_of(side)])
    return "there is news of the enemy";
  if (now.galleries != before.galleries) return "there is news of the galleries";
  const auto* move = std::get_if<Move>(&action);
  const Places entered = move != nullptr ? move->to : Places{};
  if (known.besieger_ground - entered != knew.besieger_ground - entered)
    return "ground has changed hands";
  const Counters army = now.scenario->army[side];
  if (total(now.figures, army) != total(before.figures, army)) return "your men are going hungry";
  if (side == besieger && std::holds_alternative<Hold>(action) &&
      total(now.galleries) < now.scenario->galleries_to_win && before.turn % turns_of_idling == 0)
    return "you still need galleries";
  return now.turn + turns_of_warning == now.scenario->turns + 1 ? "the end is near" : nullptr;
}

/// The garrison loses by waiting while the besieger has all the galleries that he needs.
bool waits_for_defeat(Side side, const Campaign& campaign, const Action& action) {
  return side == garrison && std::holds_alternative<Hold>(action) &&
         total(campaign.galleries) >= campaign.scenario->galleries_to_win;
}

LastingOrder next_after(Side side, const Order& order) {
  if (const auto* gallery = std::get_if<Gallery>(&order.action))
    return {side, Task::dig, {gallery->site}};
  const auto* move = std::get_if<Move>(&order.action);
  if (move == nullptr) return {side, Task::hold};
  LastingOrder march{side, Task::march, order.onward, move->counters};
  march.places.insert(march.places.begin(), move->to);
  return march;
}

}  // namespace

void carry_on(Campaign& campaign, const Campaign& before, const BySide<const Order*>& orders,
              bool has_had_a_contact, Resolution& resolution) {
  for (const Side side : both_sides) {
    const Order& order = *orders[side];
    if (!order.lasts || campaign.ending) continue;
    const auto* gallery = std::get_if<Gallery>(&order.action);
    if (gallery != nullptr && campaign.galleries[gallery->site] > before.galleries[gallery->site]) {
      resolution.tell(viewer_of(side), LineKind::event, "Your order to dig is done.");
      continue;
    }
    if (waits_for_defeat(side, campaign, order.action)) {
      resolution.tell(
          viewer_of(side), LineKind::event,
          "Your order stops. " + threat_of_galleries(*campaign.scenario, campaign.galleries),
          Weight::disaster);
      continue;
    }
    const char* news =
        has_had_a_contact ? "the armies have met" : news_for(side, campaign, before, order.action);
    if (news == nullptr) {
      campaign.lasting.push_back(next_after(side, order));
    } else {
      resolution.tell(viewer_of(side), LineKind::event, fmt::format("Your order stops: {}.", news),
                      Weight::major);
    }
  }
}

std::string threat_of_galleries(const Scenario& scenario, const ByPlace<std::uint8_t>& galleries) {
  return fmt::format(
      "You are losing: {} galleries stand, and the fortress surrenders if {} do after turn {}.",
      total(galleries), scenario.galleries_to_win, scenario.turns);
}

std::string lasting_order(const Campaign& campaign, Side side) {
  const auto order = std::ranges::find(campaign.lasting, side, &LastingOrder::side);
  if (order == campaign.lasting.end()) return "";
  const Scenario& scenario = *campaign.scenario;
  std::vector<std::string> places(order->places.size());
  std::ranges::transform(order->places, places.begin(),
                         [&](Place place) { return scenario[place].id; });
  if (order->task == Task::hold) return "hold until news";
  if (order->task == Task::dig) return fmt::format("gallery {} until done", places.at(0));
  return fmt::format("move {} from {} to {}{}{}", fmt::join(scenario.ids(order->marchers), ", "),
                     places.at(0), places.at(1), places.size() > 2 ? " then " : "",
                     fmt::join(places.begin() + 2, places.end(), ", "));
}

}  // namespace sealed::louisbourg
