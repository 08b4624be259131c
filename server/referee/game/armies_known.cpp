#include "referee/game/armies_known.hpp"

#include <fmt/core.h>

#include "library/scenarios.hpp"

namespace sealed {
namespace {

std::string in_words(ArmiesKnown known, const HostedGame& game) {
  switch (known) {
    case ArmiesKnown::to_all:
      return "This campaign’s file is public, so either player can look up both armies.";
    case ArmiesKnown::shared:
      return "A link to another game of this campaign has been given out, so others may see both "
             "armies.";
    case ArmiesKnown::from_last_game:
      return "Both players have seen both armies, in the game before this one.";
    case ArmiesKnown::from_another_game:
      return "Another game of this campaign has finished, so its players have seen both armies.";
    case ArmiesKnown::to_maker: break;
  }
  if (game.books.terms.paired)
    return "Whoever paired the players has the campaign’s file, and so can look up both armies.";
  return fmt::format(
      "{} made this game and has the campaign’s file, and so can look up both armies.",
      game.seats.at(0).name);
}

}  // namespace

bool is_private_campaign(storage::Reader& reader, const HostedGame& game) {
  const auto campaign = campaign_called(reader, game.charter->scenario);
  return campaign && (campaign->listing == storage::Listing::keyed ||
                      campaign->listing == storage::Listing::deleted);
}

std::optional<ArmiesKnown> armies_known_now(storage::Reader& reader, const HostedGame& game) {
  const auto known = game.books.terms.armies_known;
  const std::string& campaign = game.charter->scenario;
  if (!campaign.starts_with(storage::campaign_prefix) || known == ArmiesKnown::to_all ||
      game.status() == Status::over)
    return known;
  if (!is_private_campaign(reader, game)) return ArmiesKnown::to_all;
  if (reader.has_another_shared(campaign, game.id())) return ArmiesKnown::shared;
  if (!known && reader.has_another_finished(campaign, game.id()))
    return ArmiesKnown::from_another_game;
  return known;
}

void say_who_knows_the_armies(Draft& draft) {
  if (const auto known = draft.game.books.terms.armies_known)
    draft.say(
        LogEntry{Audience::everyone(), LineKind::table, in_words(*known, draft.game)}.weighing(
            draft.game.books.log.events == 0 ? Weight::routine : Weight::notable));
}

}  // namespace sealed
