#include <fmt/core.h>

#include <algorithm>

#include "games/campaign/file/parts.hpp"

namespace sealed::campaign {
namespace {

template <class Test>
bool any_counter(const Definition& definition, Test test) {
  return std::ranges::any_of(definition.armies, [&](const Army& army) {
    return std::ranges::any_of(army.counters, test);
  });
}

void warn_of_idle_supply(const Entry& file, const Entry& rules, const Setting& setting) {
  const HouseRules& set = setting.rules;
  if (std::ranges::all_of(setting.sides, [](const auto& side) { return side.depots.empty(); })) {
    if (setting.uses.rations || setting.uses.forage || set.hungry_speed != 0 || set.new_depots > 0)
      rules.warning("rations",
                    "has rules for supply, but neither side has a depot, so nobody needs any. Give "
                    "each side a depot.");
    return;
  }
  if (set.new_depots > 0 && !set.supply_range && !setting.uses.pools)
    rules.warning("new_depots",
                  "allows new depots, but supply lines can be of any length, so none is needed. "
                  "Set a “supply_range”.");
  if (setting.uses.forage && !setting.needs_supply(Side::first) &&
      !setting.needs_supply(Side::second))
    file.warning("places", "has forage, but no rations or attrition, so nobody needs it.");
}

void warn_of_idle_marching(const Entry& file, const Entry& rules, const Definition& definition) {
  const Setting& setting = definition.setting;
  const HouseRules& set = setting.rules;
  const auto is_short = [&](const RouteInfo& route) { return route.cost <= set.support; };
  if (set.support && std::ranges::none_of(setting.routes, is_short))
    rules.warning("support",
                  fmt::format("has support within {}, but every route costs more.", *set.support));
  const auto can_part = [&](const CounterInfo& each) {
    return each.strength >= 2 * set.detachments.value_or(0);
  };
  if (set.detachments && !any_counter(definition, can_part))
    rules.warning("detachments",
                  fmt::format("has detachments of at least {}, but no counter can spare so many "
                              "and keep as many.",
                              *set.detachments));
  const auto is_for_ships = [](const RouteInfo& route) { return route.for_.has(Kind::ship); };
  if (setting.uses.transports && std::ranges::none_of(setting.routes, is_for_ships))
    file.warning("routes", "has ships that carry troops, but no route by water.");
}

void warn_of_idle_money(const Entry& file, const Side side, const Definition& definition) {
  const Setting& setting = definition.setting;
  const SideFacts& facts = setting[side];
  const Army& army = definition.armies[side];
  std::int64_t most = army.treasury;
  for (const PlaceInfo& place : setting.places) most += std::int64_t{place.income} * setting.turns;
  for (const CounterInfo& each : army.counters) {
    if (!each.price) continue;
    if (facts.depots.empty() && !facts.capital)
      return file.warning("counters", fmt::format("has a price for {}, but the {} side has no "
                                                  "depot or capital to raise it at.",
                                                  each.name, facts.name));
    if (each.price > most)
      return file.warning("counters", fmt::format("has a price for {} that the {} side could "
                                                  "never pay. Give it a treasury, or some income.",
                                                  each.name, facts.name));
  }
}

void warn_of_idle_money(const Entry& file, const Entry& rules, const Definition& definition) {
  const Setting& setting = definition.setting;
  const bool has_income = std::ranges::any_of(setting.places, &PlaceInfo::income);
  const bool has_any = has_income || std::ranges::any_of(definition.armies, &Army::treasury);
  if (has_any && !setting.has_money())
    file.warning(has_income ? "places"
                            : fmt::format("sides[{}].treasury",
                                          definition.armies[Side::first].treasury > 0 ? 0 : 1),
                 "has money, but nothing to spend it on. Give a counter a price, or set "
                 "“replacements”.");
  if (!has_any && setting.rules.replacements > 0)
    rules.warning("replacements", "has a price for replacements, but nobody has any money.");
  for (const Side side : both_sides) warn_of_idle_money(file, side, definition);
}

}  // namespace

Uses uses_of(const Definition& definition) {
  const Setting& setting = definition.setting;
  const auto has = [&](auto field) {
    return any_counter(definition,
                       [&](const CounterInfo& each) { return static_cast<bool>(each.*field); });
  };
  return {.rations = has(&CounterInfo::rations),
          .forage = std::ranges::any_of(setting.places, &PlaceInfo::forage),
          .bridges = std::ranges::any_of(setting.routes, &RouteInfo::bridge),
          .rated_leaders = has(&CounterInfo::moves_on),
          .leaders_bonus = has(&Face::bonus),
          .forts = std::ranges::any_of(setting.places, &PlaceInfo::fort),
          .transports = has(&CounterInfo::carries),
          .pools = has(&CounterInfo::price)};
}

void warn_of_idle_rules(const Entry& file, const Entry& rules, const Definition& definition) {
  warn_of_idle_supply(file, rules, definition.setting);
  warn_of_idle_marching(file, rules, definition);
  warn_of_idle_money(file, rules, definition);
}

}  // namespace sealed::campaign
