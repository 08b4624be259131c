#include "games/campaign/rules/victory.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

std::string declaration_in_words(const Campaign& campaign, const Finish& finish) {
  const std::string victor = campaign.setting()[finish.winner.value_or(Side::first)].name;
  if (!finish.event)
    return finish.winner ? fmt::format("The umpire declares the {} side the winner.", victor)
                         : "The umpire declares a draw.";
  const CampaignEvent& event =
      *std::ranges::find(campaign.definition->events, finish.event, &CampaignEvent::id);
  return fmt::format("{}: {} on turn {}.", without_full_stop(event.name),
                     finish.winner ? fmt::format("the {} side wins", victor) : "it is a draw",
                     campaign.turn);
}

std::string reason_for(const Campaign& campaign, const Finish& finish) {
  if (finish.ending == Ending::declared) return declaration_in_words(campaign, finish);
  const Setting& setting = campaign.setting();
  const Side winner = finish.winner.value_or(Side::first);
  const SideFacts& loser = setting[enemy_of(winner)];
  if (finish.ending == Ending::capital)
    return fmt::format("The {} side has taken {}, and wins on turn {}.", setting[winner].name,
                       setting[loser.capital.value()].name, campaign.turn);
  if (finish.ending == Ending::destroyed)
    return fmt::format("The {} side has no troops left, and loses on turn {}.", loser.name,
                       campaign.turn);
  const std::string when =
      campaign.turn == setting.turns
          ? "After the last turn"
          : fmt::format("Both sides are beaten on turn {}. On points", campaign.turn);
  const std::string points = counted(finish.scores[winner], "point");
  if (!finish.winner) return fmt::format("{} it is a draw, with {} each.", when, points);
  return fmt::format("{} the {} side wins, by {} to {}.", when, setting[winner].name, points,
                     finish.scores[enemy_of(winner)]);
}

}  // namespace

std::optional<Ending> defeat_of(const Campaign& campaign, Side side) {
  const auto capital = campaign.setting()[side].capital;
  if (capital && campaign.owners[*capital] == enemy_of(side)) return Ending::capital;
  const bool has_troops = std::ranges::any_of(
      campaign.forces[side].counters, [](const CounterState& each) { return each.strength > 0; });
  return has_troops ? std::nullopt : std::optional(Ending::destroyed);
}

int score_of(const Setting& setting, const Common& common, const Owners& owners, Side side) {
  int score = common.awards[side] + setting[side].points;
  for (const auto& [place, owner] : owners.changes()) {
    if (owner == side) score += setting[place].points;
    if (setting[place].owner == side) score -= setting[place].points;
  }
  const auto each = setting.rules.losses_a_point;
  return score + (each ? common.casualties[enemy_of(side)] / *each : 0);
}

BySide<int> scores_in(const Campaign& campaign) {
  return {{score_of(campaign.setting(), campaign, campaign.owners, Side::first),
           score_of(campaign.setting(), campaign, campaign.owners, Side::second)}};
}

std::optional<Finish> finish_of(const Campaign& campaign) {
  Finish finish{.scores = scores_in(campaign)};
  const BySide<std::optional<Ending>> defeats{
      {defeat_of(campaign, Side::first), defeat_of(campaign, Side::second)}};
  for (const Side side : both_sides) {
    const auto defeat = defeats[enemy_of(side)];
    if (defeat && !defeats[side]) return Finish{*defeat, side, finish.scores};
    if (finish.scores[side] > finish.scores[enemy_of(side)]) finish.winner = side;
  }
  const bool both_beaten = defeats[Side::first].has_value();
  return both_beaten || campaign.turn == campaign.setting().turns ? std::optional(finish)
                                                                  : std::nullopt;
}

std::optional<Outcome> outcome_of(const Campaign& campaign) {
  if (!campaign.finish) return std::nullopt;
  return Outcome{campaign.finish->winner, std::string(name_of(campaign.finish->ending)),
                 reason_for(campaign, *campaign.finish)};
}

}  // namespace sealed::campaign
