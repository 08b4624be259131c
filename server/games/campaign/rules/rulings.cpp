#include "games/campaign/rules/rulings.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "games/campaign/rules/bridges.hpp"
#include "games/campaign/rules/recruits.hpp"
#include "games/campaign/rules/sight.hpp"
#include "games/campaign/rules/transports.hpp"
#include "games/campaign/rules/turn.hpp"
#include "games/campaign/rules/victory.hpp"
#include "games/campaign/terms.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

Campaign after_a_look(Campaign campaign) {
  look_around(campaign);
  return campaign;
}

Objection carry_out(const Arbiter& arbiter, const Ruling& ruling) {
  Campaign& campaign = arbiter.campaign;
  if (is_any_of<Show, Award, Pay, RollDice, Declare>(ruling) || campaign.stage == Stage::deployment)
    return make_ruling(Judge(arbiter), ruling);
  const Campaign unruled = after_a_look(campaign);
  const std::size_t lines_before = arbiter.lines().size();
  if (Objection objection = make_ruling(Judge(arbiter), ruling)) return objection;
  const auto before = campaign.intelligence;
  look_around(campaign);
  const bool shows_nothing = to_json(campaign.shown) == to_json(unruled.shown);
  for (const Viewer viewer : fogged_viewers) {
    // A look forgets what was shown, so a viewer who sees no change must not seem to have looked.
    if (shows_nothing &&
        to_json(campaign.intelligence[viewer]) == to_json(unruled.intelligence[viewer])) {
      campaign.intelligence[viewer] = before[viewer];
      continue;
    }
    const auto is_told = [&](const ReportLine& line) { return line.audience.includes(viewer); };
    if (std::ranges::none_of(arbiter.lines().subspan(lines_before), is_told))
      arbiter.tell(viewer, LineKind::event, Weight::notable,
                   "The umpire makes a ruling within sight.");
    report_sightings(arbiter, viewer, before[viewer]);
  }
  stop_short_of_cut_bridges(arbiter);
  return std::nullopt;
}

std::string ending_in_prospect(const Campaign& campaign) {
  if (campaign.finish) return "This ends the game.";
  const Setting& setting = campaign.setting();
  const Campaign later = as_things_stand(campaign);
  for (const CampaignEvent& event : campaign.definition->public_events) {
    const auto is_met = [&](const Condition& each) { return holds(each, later); };
    if (event.declaration() != nullptr && event.cards == 0 && event.chance == 100 &&
        campaign.stage != Stage::deployment && std::ranges::all_of(event.when, is_met))
      return fmt::format("As things stand, the game then ends with this turn. {}.",
                         term_in_words(event, setting));
  }
  for (const Side side : both_sides) {
    const auto defeat = defeat_of(later, side);
    if (!defeat) continue;
    return fmt::format(
        fmt::runtime(
            campaign.stage == Stage::deployment
                ? "The game may then end with its first turn: the {} side may have {}."
                : "As things stand, the game then ends with this turn: the {} side will have {}."),
        setting[side].name,
        defeat == Ending::capital
            ? fmt::format("lost {}, its capital", setting[setting[side].capital.value()].name)
            : "no troops left");
  }
  return "";
}

}  // namespace

Objection make(const Judge& judge, const Give& give) {
  if (Objection objection = judge.check_quiet(give.place)) return objection;
  Campaign& campaign = judge.campaign;
  const std::string& place = judge.name(give.place);
  const std::string to = give.side ? fmt::format("the {} side", judge.name(*give.side)) : "nobody";
  if (campaign.owners[give.place] == give.side)
    return fmt::format("{} belongs to {} already.", place, to);
  campaign.hand_over(give.place, give.side);
  if (give.side) campaign.intelligence[viewer_of(*give.side)].owners.set(give.place, give.side);
  judge.proclaim(give.side ? Audience::only(*give.side) : Viewer::all_seeing,
                 fmt::format("gives {} to {}", place, to));
  return std::nullopt;
}

Objection make(const Judge& judge, const Award& award) {
  constexpr int most_awarded = 1'000'000;
  int& total = judge.campaign.awards[award.side];
  if (award.points.number == 0) return "An award of no points would change nothing.";
  if (std::abs(total + award.points.number * award.points.sides.value_or(1)) > most_awarded)
    return fmt::format("A side’s awards can come to {} points at most.", most_awarded);
  const auto [points, words] = judge.figure(award.points);
  total += points;
  const bool is_secret = judge.setting.rules.fog == Fog::double_blind;
  judge.proclaim(is_secret ? Audience::only(award.side) : Audience::everyone(),
                 fmt::format("{} {} {} the {} side", points > 0 ? "awards" : "takes",
                             words == std::to_string(points) ? counted(std::abs(points), "point")
                                                             : words + " points",
                             points > 0 ? "to" : "from", judge.name(award.side)));
  return std::nullopt;
}

Objection make(const Judge& judge, const Pay& pay) {
  if (!judge.setting.has_money()) return "This campaign has nothing to spend money on.";
  if (pay.sum.number == 0) return "A payment of nothing would change nothing.";
  int& treasury = judge.force(pay.side).treasury;
  const auto [sum, words] = judge.figure(pay.sum);
  judge.proclaim(pay.side, sum > 0
                               ? fmt::format("pays {} to the {} side", words, judge.name(pay.side))
                               : fmt::format("takes {} from the {} side’s treasury",
                                             std::min(-sum, treasury), judge.name(pay.side)));
  treasury = std::clamp(treasury + sum, 0, fullest_treasury);
  return std::nullopt;
}

Objection make(const Judge& judge, const Show& show) {
  if (judge.campaign.stage == Stage::deployment)
    return "Nothing is on the map until both sides have deployed.";
  const Side enemy = enemy_of(show.side);
  std::vector<std::string> each;
  for (const Counter counter : judge.force(enemy).stack_at(show.place)) {
    const Face& face = judge.army(enemy)[counter];
    each.push_back(fmt::format("{} ({})", face.name,
                               strength_in_words(face, judge.force(enemy)[counter].strength)));
  }
  spy_on(judge.campaign, show.side, show.place);
  judge.proclaim(show.side,
                 fmt::format("shows {} to the {} side: the {} side has {} there",
                             judge.name(show.place), judge.name(show.side), judge.name(enemy),
                             each.empty() ? "nothing" : list_in_words(each)));
  return std::nullopt;
}

Objection make(const Judge& judge, const RollDice& roll) {
  const int sides = roll.dice.sides.value();
  const std::vector<int> dice = judge.throw_dice(roll.dice.number, sides);
  judge.proclaim(roll.audience,
                 fmt::format("rolls {}d{}{}", roll.dice.number, sides,
                             judge.is_a_rehearsal() ? "" : ": " + dice_in_words(dice)));
  return std::nullopt;
}

Objection make(const Judge& judge, const Declare& declare) {
  Campaign& campaign = judge.campaign;
  campaign.finish = Finish{Ending::declared, declare.winner, scores_in(campaign)};
  campaign.stage = Stage::over;
  campaign.contacts.clear();
  campaign.battles.clear();
  campaign.choosing = {};
  return std::nullopt;
}

Objection make_ruling(const Judge& judge, const Ruling& ruling) {
  if (judge.campaign.finish) return "The game is over.";
  Objection objection = std::visit([&](const auto& each) { return make(judge, each); }, ruling);
  if (!objection && judge.campaign.stage != Stage::deployment) reckon_with_lost_ships(judge.anew());
  return objection;
}

Objection rule_as_umpire(const Arbiter& arbiter, const Ruling& ruling) {
  if (Objection objection = carry_out(arbiter, ruling)) return objection;
  // A later line may put right what an earlier one did, so the last has the last word.
  arbiter.warn_of_ending(ending_in_prospect(arbiter.campaign));
  return std::nullopt;
}

}  // namespace sealed::campaign
