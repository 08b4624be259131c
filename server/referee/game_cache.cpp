#include "referee/game_cache.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "protocol/limits.hpp"
#include "referee/catching_up.hpp"
#include "referee/clock/deadlines.hpp"
#include "referee/club/listing.hpp"
#include "referee/game/refusals.hpp"
#include "referee/play/computer_turn.hpp"
#include "referee/play/quarantine.hpp"
#include "referee/play/views.hpp"
#include "referee/settling.hpp"

namespace sealed {
namespace {

constexpr int most_woken_at_once = 100;

void ignore(const Answer& /*answer*/) {}

}  // namespace

GameCache::GameCache(const Catalogue& catalogue, storage::Reader& reader,
                     storage::Committer& committer, Scheduler& scheduler)
    : catalogue_(&catalogue),
      reader_(&reader),
      committer_(&committer),
      scheduler_(&scheduler),
      clock_(reader, committer, scheduler) {}

GameCache::Slot& GameCache::slot_for(const std::string& game_id) {
  const auto [place, is_new] = slots_.try_emplace(game_id);
  Slot& slot = place->second;
  if (is_new) slot.game_id = game_id;
  slot.last_used = scheduler_->now();
  return slot;
}

/// A fault in one game stops that game alone. A lack of disk or memory is no fault of the game's.
Error GameCache::blame(Slot& slot) {
  try {
    throw;
  } catch (const storage::StorageError& error) {
    spdlog::error("Game {} could not be read. {}", slot.game_id, error.what());
    return not_stored();
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  } catch (const std::exception& fault) {
    suspend(slot, cause_of_fault(fault));
    return game_suspended();
  }
}

template <class Work>
std::optional<Error> GameCache::guarded(Slot& slot, Work work) {
  try {
    work();
    return std::nullopt;
  } catch (const std::exception&) {
    return blame(slot);
  }
}

void GameCache::suspend(Slot& slot, const std::string& cause) {
  if (slot.game && slot.game->suspended) return;
  spdlog::error("Game {} met a fault in its rules, {}, and is set aside.", slot.game_id, cause);
  if (!slot.game) return;
  slot.game->suspended = true;
  // Ahead of all else, so that the next command cannot store the game as though nothing were wrong.
  slot.queue.emplace_front([cause](Draft& draft) { return set_aside(draft, cause); }, ignore);
  scheduler_->post([this, game_id = slot.game_id] { run_queue(slot_for(game_id)); });
}

void GameCache::refresh(Slot& slot) {
  if (!slot.stale) return;
  slot.game = load_game(*reader_, *catalogue_, slot.game_id);
  if (slot.game) {
    const auto fault = guarded(slot, [&] { slot.game->match = open_match(*reader_, *slot.game); });
    if (fault && !slot.game->suspended) throw storage::StorageError(fault->message);
  }
  slot.stale = false;
  slot.caught_up_to = -1;
  push_views(slot, nullptr);
  wake_computer(slot);
}

bool GameCache::is_behind(Slot& slot) {
  if (!slot.game || slot.caught_up_to == changes_outside_) return false;
  if (sealed::is_behind(*reader_, *slot.game)) return true;
  if (!slot.committing) slot.caught_up_to = changes_outside_;
  return false;
}

void GameCache::catch_up_watched(const std::function<bool(const HostedGame&)>& is_concerned) {
  ++changes_outside_;
  for (auto& [game_id, slot] : slots_) {
    if (!slot.subscriptions.empty() && slot.game && is_concerned(*slot.game))
      scheduler_->post(
          [this, id = game_id] { submit(id, [](Draft&) { return RawJson{}; }, ignore); });
  }
}

void GameCache::campaign_has_changed(const std::string& campaign) {
  const auto is_shut_out = [&](const HostedGame& game, const Access& access) {
    return game.charter->scenario == campaign && is_shut_out_of_the_gallery(*reader_, game, access);
  };
  dismiss_if(is_shut_out, gallery_closed());
  catch_up_watched([&](const HostedGame& game) { return game.charter->scenario == campaign; });
}

void GameCache::submit(const std::string& game_id, GameCommand command, OnAnswer reply) {
  Slot& slot = slot_for(game_id);
  if (slot.queue.size() >= limits::queued_commands) {
    return reply(Error{ErrorCode::rate_limited,
                       "Too many commands are waiting for this game. Wait for their answers."});
  }
  slot.queue.emplace_back(std::move(command), std::move(reply));
  run_queue(slot);
}

void GameCache::run_queue(Slot& slot) {
  while (!slot.committing && !slot.queue.empty()) {
    const auto [command, reply] = std::move(slot.queue.front());
    slot.queue.pop_front();
    run(slot, command, reply);
  }
}

void GameCache::run(Slot& slot, const GameCommand& command, const OnAnswer& reply) {
  std::shared_ptr<Draft> draft;
  Answer answer = RawJson{};
  storage::Change change;
  const auto fault = guarded(slot, [&] {
    refresh(slot);
    draft = std::make_shared<Draft>(open_draft(slot.game, *reader_, clock_.now()));
    if (is_behind(slot)) catch_up(*draft);
    answer = command(*draft);
    if (answer) change = settle(*draft);
  });
  if (fault) return reply(*fault);
  if (change.empty()) return reply(answer);
  const bool letters = std::ranges::any_of(change, [](const storage::Write& write) {
    return std::holds_alternative<storage::LetterRow>(write);
  });
  const std::string shown = shows_its_campaign(*draft, change) ? draft->game.charter->scenario : "";
  committer_->commit(std::move(change), [=, this, &slot, answer = std::move(answer)](bool stored) {
    if (!shown.empty()) campaign_has_changed(shown);
    committed(slot, stored ? draft.get() : nullptr, answer, reply);
    if (letters && mail_ != nullptr) mail_->letters_posted();
  });
  slot.committing = true;
}

void GameCache::committed(Slot& slot, Draft* stored, const Answer& answer, const OnAnswer& reply) {
  if (stored != nullptr) {
    slot.game = std::move(stored->game);
    if (!slot.game->charter) slot.game.reset();
    guarded(slot, [&] { reply(answer); });
    guarded(slot, [&] {
      push_views(slot, &stored->entries());
      wake_computer(slot);
    });
  } else {
    // A commit that reports failure may have reached the disk all the same.
    slot.stale = true;
    guarded(slot, [&] { reply(committer_->disk_is_full() ? disk_full() : not_stored()); });
  }
  slot.committing = false;
  run_queue(slot);
}

void GameCache::inspect(const std::string& game_id, const GameReading& read,
                        const OnAnswer& failed) {
  Slot& slot = slot_for(game_id);
  const auto fault = guarded(slot, [&] {
    refresh(slot);
    if (!slot.game) return failed(no_such_game());
    read(*slot.game);
  });
  if (fault) failed(*fault);
}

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
    guarded(slot, [&] {
      std::erase_if(slot.subscriptions, [&](const Subscription& each) {
        if (!slot.game || !has_ended(*slot.game, each.access)) return false;
        if (const auto listener = each.listener.lock()) listener->dismiss(reason);
        return true;
      });
    });
  }
}

void GameCache::device_was_revoked(const std::string& device) {
  const auto has_ended = [&](const HostedGame&, const Access& access) {
    // One that had no device when it was opened may have been taken into a home since.
    return (access.origin.has(device) || (access.own_seat() && !access.device)) &&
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

void GameCache::wake_computer(Slot& slot) {
  const auto hq = slot.game ? slot.game->computer_due() : std::nullopt;
  if (!hq || slot.thinking) return;
  const auto think = [this, &slot, game = *slot.game, hq = *hq] {
    scheduler_->post([this, &slot, play = think_for(game, hq)] {
      // If this comes to nothing, the next sweep finds the game still due.
      submit(slot.game_id, play, [&slot](const Answer&) { slot.thinking = false; });
    });
  };
  slot.thinking = scheduler_->background({slot.address, slot.game_id}, think);
}

void GameCache::after_reading_mail(const HostedGame& game, std::function<void(bool)> then) {
  if (mail_ == nullptr || !game.uses_mail()) return then(true);
  mail_->read_replies(game.id(), std::move(then));
}

void GameCache::wake_clock(Slot& slot) {
  const Running as_of = clock_.now().running;
  const auto alarm = next_alarm(slot.game.value());
  if (!alarm || *alarm > as_of || std::exchange(slot.keeping_time, true)) return;
  const auto command = [as_of](Draft& draft) -> Answer {
    if (draft.game.charter) keep_time(draft, as_of);
    return RawJson{};
  };
  after_reading_mail(*slot.game, [this, &slot, command](bool read) {
    // If this comes to nothing, the next sweep finds the game still due.
    const auto done = [&slot](const Answer&) { slot.keeping_time = false; };
    if (!read) return done(RawJson{});
    submit(slot.game_id, command, done);
  });
}

void GameCache::wake_those_due() {
  const auto due = reader_->due_to_wake(clock_.now().running, most_woken_at_once, passed_over_);
  passed_over_ = std::ssize(due) == most_woken_at_once ? passed_over_ + most_woken_at_once : 0;
  for (const auto& each : due) {
    const auto wake = [&](const HostedGame&) {
      wake_computer(slot_for(each.game));
      wake_clock(slot_for(each.game));
    };
    inspect(each.game, wake, ignore);
  }
}

void GameCache::let_go_of(std::chrono::seconds idle) {
  const Time now = scheduler_->now();
  std::erase_if(slots_, [&](const auto& entry) {
    const Slot& slot = entry.second;
    return now - slot.last_used >= idle && slot.queue.empty() && !slot.committing &&
           !slot.thinking && !slot.keeping_time &&
           std::ranges::all_of(slot.subscriptions, &Subscription::ended);
  });
}

void GameCache::sweep() {
  let_go_of(limits::time_in_memory);
  if (clock_.tick()) {
    for (auto& entry : slots_) {
      Slot& slot = entry.second;
      if (slot.game && slot.game->books.clocks && !slot.stale)
        guarded(slot, [&] { push_views(slot, nullptr); });
    }
  }
  try {
    if (committer_->healthy()) wake_those_due();
  } catch (const storage::StorageError& error) {
    spdlog::error("The games that are due could not be read. {}", error.what());
  }
}

}  // namespace sealed
