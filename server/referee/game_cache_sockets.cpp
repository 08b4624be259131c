// How the GameCache keeps those who are watching a game up to date.

#include <algorithm>

#include "base/json_writer.hpp"
#include "protocol/limits.hpp"
#include "referee/catching_up.hpp"
#include "referee/club/listing.hpp"
#include "referee/game/refusals.hpp"
#include "referee/game_cache.hpp"
#include "referee/play/views.hpp"

namespace sealed {

void GameCache::listen(const Access& access, int since, const std::shared_ptr<Listener>& listener) {
  Slot& slot = slot_for(access.game);
  std::erase_if(slot.subscriptions, std::mem_fn(&Subscription::ended));
  const auto alike = std::ranges::count_if(slot.subscriptions, [&](const Subscription& each) {
    return each.access.own_seat() == access.own_seat();
  });
  if (static_cast<std::size_t>(alike) >= limits::sockets_for_a_link) {
    return listener->dismiss(
        {ErrorCode::rate_limited, "Too many sockets are open on this link. Close some tabs."});
  }
  const HostedGame& game = slot.game.value();
  const Viewer viewer = game.viewer_of(access);
  const std::string view = to_json(view_for(game, access.own_seat(), clock_.published()));
  slot.subscriptions.push_back(
      {access, listener, game.books.log.lines[viewer], std::hash<std::string>{}(view)});
  listener->catch_up(
      with_stored_log(view, *reader_, game, LogReader(game, access.own_seat()), since));
}

void GameCache::dismiss_if(const std::function<bool(const HostedGame&, const Access&)>& has_ended,
                           const Error& reason) {
  for (auto& entry : slots_) {
    Slot& slot = entry.second;
    if (!slot.game) continue;
    guarded(slot, [&] {
      std::erase_if(slot.subscriptions, [&](const Subscription& each) {
        if (!has_ended(*slot.game, each.access)) return false;
        if (const auto listener = each.listener.lock()) listener->dismiss(reason);
        return true;
      });
    });
  }
}

void GameCache::device_was_revoked(const std::string& device) {
  const auto has_ended = [&](const HostedGame& game, const Access& access) {
    // One that had no device when it was opened may have been taken into a home since.
    return (access.origin.has(device) || slots_.at(game.id()).takers.has(device)) &&
           !reader_->token(access.token_hash);
  };
  dismiss_if(has_ended, device_revoked());
  catch_up_watched([&](const HostedGame& game) {
    return std::ranges::any_of(game.seats,
                               [&](const Seat& seat) { return all_origins_of(seat).has(device); });
  });
}

bool GameCache::is_watching(const std::string& game_id, SeatId seat) const {
  const auto slot = slots_.find(game_id);
  return slot != slots_.end() &&
         std::ranges::any_of(slot->second.subscriptions, [&](const Subscription& each) {
           return !each.ended() && each.access.own_seat() == seat;
         });
}

void GameCache::push_views(Slot& slot, const std::vector<LogEntry>* news) {
  std::erase_if(slot.subscriptions, [&](const Subscription& subscription) {
    const auto listener = subscription.listener.lock();
    const bool current = slot.game && slot.game->admits(subscription.access);
    if (listener && !current)
      listener->dismiss(slot.game ? slot.game->refusal_of(subscription.access) : no_such_game());
    return !listener || !current;
  });
  if (!slot.game) return;
  const HostedGame& game = *slot.game;
  std::map<std::optional<SeatId>, std::string> views;
  for (Subscription& subscription : slot.subscriptions) {
    const std::optional<SeatId> seat = subscription.access.own_seat();
    std::string& view = views[seat];
    if (view.empty()) view = to_json(view_for(game, seat, clock_.published()));
    push_view(game, subscription, view, news);
  }
}

/// A frame that said nothing new would tell a player that the enemy had done something unseen.
void GameCache::push_view(const HostedGame& game, Subscription& subscription,
                          const std::string& view, const std::vector<LogEntry>* news) {
  const LogReader viewer(game, subscription.access.own_seat());
  const int last_line = game.books.log.lines[viewer.viewer()];
  const std::vector<LogLine> lines = news != nullptr
                                         ? lines_for(viewer, *news, last_line)
                                         : read_log(*reader_, game, viewer, subscription.last_line);
  const std::size_t digest = std::hash<std::string>{}(view);
  subscription.last_line = last_line;
  if (std::exchange(subscription.last_view, digest) == digest && lines.empty()) return;
  if (const auto listener = subscription.listener.lock()) listener->show(with_log(view, lines));
}

void GameCache::catch_up_watched(const std::function<bool(const HostedGame&)>& is_concerned) {
  ++changes_outside_;
  for (auto& [game_id, slot] : slots_) {
    if (!slot.subscriptions.empty() && slot.game && is_concerned(*slot.game))
      scheduler_->post([this, id = game_id] {
        submit(id, [](Draft&) { return RawJson{}; }, [](const Answer&) {});
      });
  }
}

void GameCache::campaign_has_changed(const std::string& campaign) {
  const auto is_shut_out = [&](const HostedGame& game, const Access& access) {
    return game.charter->scenario == campaign && is_shut_out_of_the_gallery(*reader_, game, access);
  };
  dismiss_if(is_shut_out, gallery_closed());
  catch_up_watched([&](const HostedGame& game) { return game.charter->scenario == campaign; });
}

}  // namespace sealed
