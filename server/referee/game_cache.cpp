#include "referee/game_cache.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "library/scenarios.hpp"
#include "protocol/limits.hpp"
#include "referee/catching_up.hpp"
#include "referee/clock/deadlines.hpp"
#include "referee/club/listing.hpp"
#include "referee/game/refusals.hpp"
#include "referee/play/computer_turn.hpp"
#include "referee/play/quarantine.hpp"
#include "referee/settling.hpp"

namespace sealed {
namespace {

constexpr int most_woken_at_once = 100;

void ignore(const Answer& /*answer*/) {}

Error too_many_commands() {
  return {ErrorCode::rate_limited,
          "Too many commands are waiting for this game. Wait for their answers."};
}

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

/// A game can be played on though it cannot be replayed or advised on, so an exception in such work
/// stops only the work. A breakdown has a cost each time, and sets the game aside.
Error GameCache::refusal_for(const std::string& game_id, const std::exception_ptr& fault) {
  try {
    std::rethrow_exception(fault);
  } catch (const Breakdown&) {
    return blame(slot_for(game_id));
  } catch (const storage::StorageError&) {
    return blame(slot_for(game_id));
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  } catch (const std::exception&) {
    spdlog::error("The rules met a fault while replaying game {} or suggesting an order.", game_id);
    return {ErrorCode::game_suspended,
            "The umpire met a fault in working that out. The game itself goes on. Please tell the "
            "host."};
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
  // Making a large campaign's rules takes as long as a replay.
  if (!slot.game && !slot.recalled) {
    const auto row = reader_->row_of<storage::GameRow>(slot.game_id);
    if (row && row->scenario.starts_with(storage::campaign_prefix)) throw ReplayNeeded{};
  }
  slot.game = load_game(*reader_, *catalogue_, slot.game_id);
  if (slot.game) {
    const auto fault = guarded(
        slot, [&] { slot.game->match = open_match(*reader_, *slot.game, slot.recalled.get()); });
    if (fault && !slot.game->suspended) throw storage::StorageError(fault->message);
  }
  slot.stale = false;
  slot.caught_up_to = -1;
  push_views(slot, nullptr);
  wake_computer(slot);
}

/// One replay does for all who are waiting. The game's other commands go on meanwhile, if they can.
void GameCache::after_replay(Slot& slot, ReplayNeeded need, Scheduler::Task again,
                             const OnAnswer& failed) {
  if (slot.awaiting_replay.size() >= limits::queued_commands) return failed(too_many_commands());
  slot.awaiting_replay.emplace_back(std::move(again), failed);
  if (slot.awaiting_replay.size() > 1) return;
  const auto work = [this, id = slot.game_id, game = slot.game,
                     need]() -> Result<Recollection, Error> {
    storage::Reader reader = reader_->another();
    if (game) return recollect(reader, *game, need);
    // The catalogue keeps the rules, and whatever is wrong with the game is met when it is opened.
    if (const auto row = reader.row_of<storage::GameRow>(id))
      static_cast<void>(ruleset_for(reader, *catalogue_, *row));
    return Recollection{};
  };
  in_background(slot.game_id, {slot.address, std::string(replaying)}, {}, work,
                [this, &slot, need](const auto& found) { replayed(slot, need, found); });
}

void GameCache::replayed(Slot& slot, ReplayNeeded need, const Result<Recollection, Error>& found) {
  auto waiting = std::exchange(slot.awaiting_replay, {});
  const bool was_to_open = slot.game && slot.stale && !need.for_the_past;
  const bool is_broken = was_to_open && !found && !found.error().will_pass();
  if (is_broken) {
    slot.stale = false;
    suspend(slot, "an exception");
  }
  const auto keep_state = [](Draft& draft) {
    if (draft.game.match) draft.write_state();
    return RawJson{};
  };
  if (was_to_open && found)
    waiting.emplace_front([&] { submit(slot.game_id, keep_state, ignore); }, ignore);
  const auto recalled = found ? std::make_shared<const Recollection>(*found) : nullptr;
  for (const auto& [again, failed] : waiting) {
    slot.recalled = recalled;
    found || is_broken ? again() : failed(found.error());
  }
  run_queue(slot);
}

bool GameCache::is_behind(Slot& slot) {
  if (!slot.game || slot.caught_up_to == changes_outside_) return false;
  if (sealed::is_behind(*reader_, *slot.game)) return true;
  if (!slot.committing) slot.caught_up_to = changes_outside_;
  return false;
}

void GameCache::submit(const std::string& game_id, GameCommand command, OnAnswer reply) {
  Slot& slot = slot_for(game_id);
  if (slot.queue.size() >= limits::queued_commands) return reply(too_many_commands());
  slot.queue.emplace_back(std::move(command), std::move(reply));
  run_queue(slot);
}

void GameCache::run_queue(Slot& slot) {
  while (!slot.committing && !slot.queue.empty()) {
    const auto [command, reply] = std::move(slot.queue.front());
    slot.queue.pop_front();
    try {
      run(slot, command, reply);
    } catch (const ReplayNeeded& need) {
      after_replay(slot, need,
                   std::bind_front(&GameCache::submit, this, slot.game_id, command, reply), reply);
    }
  }
  if (slot.queue.empty()) slot.recalled.reset();
}

void GameCache::run(Slot& slot, const GameCommand& command, const OnAnswer& reply) {
  std::shared_ptr<Draft> draft;
  Answer answer = RawJson{};
  storage::Change change;
  const auto fault = guarded(slot, [&] {
    refresh(slot);
    draft = std::make_shared<Draft>(open_draft(slot.game, *reader_, clock_.now()));
    draft->recalled = slot.recalled;
    if (is_behind(slot)) catch_up(*draft);
    answer = command(*draft);
    if (answer) change = settle(*draft);
  });
  if (fault) return reply(*fault);
  if (change.empty()) return reply(answer);
  bool letters = false;
  for (const storage::Write& write : change) {
    letters = letters || std::holds_alternative<storage::LetterRow>(write);
    if (const auto* bound = std::get_if<storage::TokenBound>(&write))
      slot.takers = slot.takers | storage::Origin{bound->device};
  }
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
  try {
    const auto fault = guarded(slot, [&] {
      refresh(slot);
      slot.game ? read(*slot.game) : failed(no_such_game());
    });
    if (fault) failed(*fault);
  } catch (const ReplayNeeded& need) {
    after_replay(slot, need, std::bind_front(&GameCache::inspect, this, game_id, read, failed),
                 failed);
  }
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
    const auto wake = [this](const HostedGame& game) {
      wake_computer(slot_for(game.id()));
      wake_clock(slot_for(game.id()));
    };
    inspect(each.game, wake, ignore);
  }
}

void GameCache::let_go_of(std::chrono::seconds idle) {
  const Time now = scheduler_->now();
  std::erase_if(slots_, [&](const auto& entry) {
    const Slot& slot = entry.second;
    return now - slot.last_used >= idle && slot.queue.empty() && !slot.committing &&
           !slot.thinking && !slot.keeping_time && slot.awaiting_replay.empty() &&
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
