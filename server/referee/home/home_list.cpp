#include "referee/home/home_list.hpp"

#include <fmt/core.h>
#include <algorithm>
#include "base/containment.hpp"
#include "referee/clock/deadlines.hpp"
#include "referee/club/club.hpp"
#include "referee/game/log.hpp"
#include "referee/game/notices.hpp"
#include "referee/home/revoking.hpp"
#include "referee/parts/parts.hpp"
#include "referee/seats/founding.hpp"

namespace sealed {

namespace {

std::string when(std::int64_t seconds) { return timestamp(Time(std::chrono::seconds(seconds))); }

void add_what_presses(HomeGame& entry, const HostedGame& game, const Seat& seat,
                      const Moment& reckoning) {
  for (const auto& [id, clock] : clocks_of(game, seat, reckoning)) {
    const bool is_own = id == entry.side;
    if (clock.deadline && (!entry.deadline || is_own)) entry.deadline = clock.deadline;
    if (!clock.late || (entry.late && !is_own)) continue;
    entry.late = is_own ? Late::you : Late::opponent;
    entry.claimable = clock.forfeit && clock.forfeit->open;
  }
  for (const auto& [offer, by] : game.books.offers.open) {
    if (seat.role == Role::commander && by != side_of(seat)) entry.offers.push_back(offer);
  }
}

std::vector<HomeGame> games_of(storage::Reader& reader, const Catalogue& catalogue,
                               const std::vector<storage::HoldingRow>& holdings,
                               const Moment& reckoning) {
  std::vector<HomeGame> games;
  for (const storage::HoldingRow& holding : holdings) {
    const Containment contained(budget_for_slow_work, {.game = holding.game});
    if (const auto game = read_whole_game(reader, catalogue, holding.game))
      games.push_back(home_entry(*game, holding, reckoning));
  }
  std::ranges::stable_sort(games, {}, [](const HomeGame& each) {
    return std::tuple(!each.your_turn, each.outcome.has_value(),
                      each.your_turn ? each.deadline.value_or("never") : "");
  });
  return games;
}

}  // namespace

HomeGame home_entry(const HostedGame& game, const storage::HoldingRow& holding,
                    const Moment& reckoning) {
  const RulesetInfo& info = game.info();
  const Seat& seat = game.seat(holding.seat);
  const auto side = side_of(seat);
  HomeGame entry{.id = fmt::format("{}.{}", game.id(), number_of(seat.seat)),
                 .game = game.id(),
                 .scenario = game.charter->scenario,
                 .side = info.name_for(viewer_of(seat)),
                 .member = member_number(seat),
                 .side_name = side ? info.sides[*side].name : "Umpire",
                 .title = holding.title.empty() ? info.title : holding.title,
                 .scenario_title = info.title,
                 .status = name_of(game.status()),
                 .your_turn = (seat.is_open && game.books.terms.declined.empty()) ||
                              is_awaited(game, seat.seat),
                 .invited = seat.is_open,
                 .can_cancel = !seat.is_open && !check_cancel(game, seat.seat),
                 .put_away = holding.put_away,
                 .at = when(game.charter->created_at),
                 .name = seat.name,
                 .declined = game.books.terms.declined};
  for (const Side each : both_sides) {
    if (each == side || !game.has_commander(each)) continue;
    const Seat& other = game.commander(each);
    entry.against_computer = entry.against_computer || (side && other.computer);
    if (!other.is_open || other.player || game.books.log.events > 0)
      entry.opponents.push_back(other.computer ? "the computer" : other.name);
  }
  if (NoticeInfo told = notices_of(seat);
      game.status() != Status::over && (told.refused_address || !told.webhook_trouble.empty()))
    entry.refused = std::move(told);
  if (game.suspended || !game.match) return entry;
  entry.turn = game.match->position().turn();
  if (const auto outcome = game.match->outcome()) entry.outcome = named(*outcome, info);
  if (const auto hq = headquarters_of(seat); hq && game.match->asks(*hq))
    entry.asked = game.match->prompt(*hq).title;
  add_what_presses(entry, game, seat, reckoning);
  return entry;
}

Home home_of(storage::Reader& reader, const Catalogue& catalogue, const storage::DeviceRow& device,
             const Moment& reckoning, bool put_away) {
  const storage::PlayerRow player = reader.player(device.player).value_or(storage::PlayerRow{});
  Home home{player.player, player.name};
  std::vector<storage::HoldingRow> holdings = reader.holdings_of(player.player);
  home.put_away =
      static_cast<int>(std::ranges::count(holdings, true, &storage::HoldingRow::put_away));
  std::erase_if(holdings,
                [&](const storage::HoldingRow& each) { return each.put_away != put_away; });
  home.games = games_of(reader, catalogue, holdings, reckoning);
  for (const storage::CampaignRow& each : reader.campaigns_of(player.player))
    home.campaigns.push_back({each.campaign, each.title, when(each.created_at)});
  for (const storage::DraftRow& each : reader.drafts_of(player.player))
    home.drafts.push_back(
        {each.draft, each.title, each.revision, when(each.changed_at), each.finished});
  home.devices = devices_at_home(reader, player, device.device);
  home.notices = {player.address,      player.pending_address, player.webhook.has_value(), {},
                  player.webhook_gone, player.webhook_trouble};
  if (player.refused_address == player.pending_address)
    home.notices.refused_address = player.refused_address;
  home.has_recovery_link = !reader.codes_of(player.player, storage::CodeKind::recovery).empty();
  home.in_club = player.in_club;
  for (const ClubMember& member :
       player.in_club ? members_of_the_club(reader) : std::vector<ClubMember>()) {
    if (member.id == player.player) home.tag = member.tag;
  }
  return home;
}

std::string page_of(const HomeGame& entry) {
  return fmt::format("#/game/{}/{}{}", entry.game, entry.side,
                     entry.member ? fmt::format("~{}", *entry.member) : "");
}

}  // namespace sealed
