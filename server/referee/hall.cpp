#include "referee/hall.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "protocol/limits.hpp"
#include "referee/computer_turn.hpp"
#include "referee/deadlines.hpp"
#include "referee/quarantine.hpp"
#include "referee/refusals.hpp"
#include "referee/views.hpp"

namespace sealed {
namespace {

constexpr int most_woken_at_once = 100;

void ignore(const Answer& /*answer*/) {}

}  // namespace

Hall::Hall(const Catalogue& catalogue, storage::Reader& reader, storage::Committer& committer,
           Scheduler& scheduler)
    : catalogue_(&catalogue),
      reader_(&reader),
      committer_(&committer),
      scheduler_(&scheduler),
      clock_(reader, committer, scheduler) {}

Hall::Room& Hall::room_for(const std::string& game) {
  const auto [place, is_new] = rooms_.try_emplace(game);
  Room& room = place->second;
  if (is_new) room.game = game;
  room.last_used = scheduler_->now();
  return room;
}

/// A fault in one game stops that game alone. A lack of disk or memory is no fault of the game's.
Error Hall::blame(Room& room) {
  try {
    throw;
  } catch (const storage::StorageError& error) {
    spdlog::error("Game {} could not be read. {}", room.game, error.what());
    return not_stored();
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  } catch (const std::exception& fault) {
    suspend(room, cause_of_fault(fault));
    return game_suspended();
  }
}

template <class Work>
std::optional<Error> Hall::guarded(Room& room, Work work) {
  try {
    work();
    return std::nullopt;
  } catch (const std::exception&) {
    return blame(room);
  }
}

void Hall::suspend(Room& room, const std::string& cause) {
  if (room.table && room.table->suspended) return;
  spdlog::error("Game {} met a fault in its rules, {}, and is set aside.", room.game, cause);
  if (!room.table) return;
  room.table->suspended = true;
  // Ahead of all else, so that the next command cannot store the game as though nothing were wrong.
  room.queue.emplace_front([cause](Draft& draft) { return set_aside(draft, cause); }, ignore);
  scheduler_->post([this, game = room.game] { run_queue(room_for(game)); });
}

void Hall::refresh(Room& room) {
  if (!room.stale) return;
  room.table = load_table(*reader_, *catalogue_, room.game);
  if (room.table) {
    const auto fault =
        guarded(room, [&] { room.table->match = open_match(*reader_, *room.table); });
    if (fault && !room.table->suspended) throw storage::StorageError(fault->message);
  }
  room.stale = false;
  push_views(room, nullptr);
  wake_computer(room);
}

void Hall::submit(const std::string& game, Command command, Reply reply) {
  Room& room = room_for(game);
  if (room.queue.size() >= limits::queued_commands) {
    return reply(Error{ErrorCode::rate_limited,
                       "Too many commands are waiting for this game. Wait for their answers."});
  }
  room.queue.emplace_back(std::move(command), std::move(reply));
  run_queue(room);
}

void Hall::run_queue(Room& room) {
  while (!room.committing && !room.queue.empty()) {
    const auto [command, reply] = std::move(room.queue.front());
    room.queue.pop_front();
    run(room, command, reply);
  }
}

void Hall::run(Room& room, const Command& command, const Reply& reply) {
  std::shared_ptr<Draft> draft;
  Answer answer = RawJson{};
  storage::Change change;
  const auto fault = guarded(room, [&] {
    refresh(room);
    draft = std::make_shared<Draft>(room.table, *reader_, clock_.now());
    answer = command(*draft);
    if (answer) change = draft->finish();
  });
  if (fault) return reply(*fault);
  if (change.empty()) return reply(answer);
  const bool letters = std::ranges::any_of(change, [](const storage::Write& write) {
    return std::holds_alternative<storage::LetterRow>(write);
  });
  committer_->commit(std::move(change),
                     [this, &room, draft, answer = std::move(answer), reply, letters](bool stored) {
                       committed(room, stored ? draft.get() : nullptr, answer, reply);
                       if (letters && postroom_ != nullptr) postroom_->letters_posted();
                     });
  room.committing = true;
}

void Hall::committed(Room& room, Draft* stored, const Answer& answer, const Reply& reply) {
  if (stored != nullptr) {
    room.table = std::move(stored->table);
    if (!room.table->charter) room.table.reset();
    guarded(room, [&] { reply(answer); });
    guarded(room, [&] {
      push_views(room, &stored->entries());
      wake_computer(room);
    });
  } else {
    // A commit that reports failure may have reached the disk all the same.
    room.stale = true;
    guarded(room, [&] { reply(committer_->disk_is_full() ? disk_full() : not_stored()); });
  }
  room.committing = false;
  run_queue(room);
}

void Hall::inspect(const std::string& game, const Reading& read, const Reply& failed) {
  Room& room = room_for(game);
  const auto fault = guarded(room, [&] {
    refresh(room);
    if (!room.table) return failed(no_such_game());
    read(*room.table);
  });
  if (fault) failed(*fault);
}

void Hall::listen(const Access& access, int since, const std::shared_ptr<Listener>& listener) {
  Room& room = room_for(access.game);
  std::erase_if(room.subscriptions, std::mem_fn(&Subscription::ended));
  const auto alike = std::ranges::count_if(room.subscriptions, [&](const Subscription& each) {
    return each.access.viewer() == access.viewer();
  });
  if (static_cast<std::size_t>(alike) >= limits::sockets_for_a_link) {
    return listener->dismiss(
        {ErrorCode::rate_limited, "Too many sockets are open on this link. Close some tabs."});
  }
  const Table& table = room.table.value();
  const Viewer viewer = access.viewer();
  const std::string view = to_json(view_for(table, viewer, clock_.published()));
  room.subscriptions.push_back(
      {access, listener, table.books.lines[viewer], std::hash<std::string>{}(view)});
  listener->catch_up(with_stored_log(view, *reader_, table, viewer, since));
}

bool Hall::is_watching(const std::string& game, Side side) const {
  const auto room = rooms_.find(game);
  return room != rooms_.end() &&
         std::ranges::any_of(room->second.subscriptions, [&](const Subscription& each) {
           return !each.ended() && each.access.viewer() == viewer_of(side);
         });
}

void Hall::push_views(Room& room, const std::vector<Entry>* news) {
  std::erase_if(room.subscriptions, [&](const Subscription& subscription) {
    const auto listener = subscription.listener.lock();
    const bool current = room.table && room.table->admits(subscription.access);
    if (listener && !current) listener->dismiss(room.table ? link_replaced() : no_such_game());
    return !listener || !current;
  });
  if (!room.table) return;
  const Table& table = *room.table;
  ByViewer<std::string> views{};
  for (Subscription& subscription : room.subscriptions) {
    const Viewer viewer = subscription.access.viewer();
    if (views[viewer].empty()) views[viewer] = to_json(view_for(table, viewer, clock_.published()));
    push_view(table, subscription, views[viewer], news);
  }
}

/// A frame that said nothing new would tell a player that the enemy had done something unseen.
void Hall::push_view(const Table& table, Subscription& subscription, const std::string& view,
                     const std::vector<Entry>* news) {
  const Viewer viewer = subscription.access.viewer();
  const int last_line = table.books.lines[viewer];
  const std::vector<LogLine> lines =
      news != nullptr ? lines_for(viewer, *news, last_line)
                      : read_log(*reader_, table, viewer, subscription.last_line);
  const std::size_t digest = std::hash<std::string>{}(view);
  subscription.last_line = last_line;
  if (std::exchange(subscription.last_view, digest) == digest && lines.empty()) return;
  if (const auto listener = subscription.listener.lock()) listener->show(with_log(view, lines));
}

void Hall::wake_computer(Room& room) {
  const auto side = room.table ? room.table->computer_due() : std::nullopt;
  if (!side || room.thinking) return;
  const auto think = [this, &room, table = *room.table, side = *side] {
    scheduler_->post([this, &room, play = think_for(table, side)] {
      // If this comes to nothing, the next sweep finds the game still due.
      submit(room.game, play, [&room](const Answer&) { room.thinking = false; });
    });
  };
  room.thinking = scheduler_->background({room.address, room.game}, think);
}

void Hall::after_reading_mail(const Table& table, std::function<void(bool)> then) {
  if (postroom_ == nullptr || !table.uses_mail()) return then(true);
  postroom_->read_replies(table.id(), std::move(then));
}

void Hall::wake_clock(Room& room) {
  const Running as_of = clock_.now().running;
  const auto alarm = next_alarm(room.table.value());
  if (!alarm || *alarm > as_of || std::exchange(room.keeping_time, true)) return;
  const auto command = [as_of](Draft& draft) -> Answer {
    if (draft.table.charter) keep_time(draft, as_of);
    return RawJson{};
  };
  after_reading_mail(*room.table, [this, &room, command](bool read) {
    // If this comes to nothing, the next sweep finds the game still due.
    const auto done = [&room](const Answer&) { room.keeping_time = false; };
    if (!read) return done(RawJson{});
    submit(room.game, command, done);
  });
}

void Hall::wake_those_due() {
  const auto due = reader_->due_to_wake(clock_.now().running, most_woken_at_once, passed_over_);
  passed_over_ = std::ssize(due) == most_woken_at_once ? passed_over_ + most_woken_at_once : 0;
  for (const auto& each : due) {
    const auto wake = [&](const Table&) {
      wake_computer(room_for(each.game));
      wake_clock(room_for(each.game));
    };
    inspect(each.game, wake, ignore);
  }
}

void Hall::let_go_of(std::chrono::seconds idle) {
  const Time now = scheduler_->now();
  std::erase_if(rooms_, [&](const auto& entry) {
    const Room& room = entry.second;
    return now - room.last_used >= idle && room.queue.empty() && !room.committing &&
           !room.thinking && !room.keeping_time &&
           std::ranges::all_of(room.subscriptions, &Subscription::ended);
  });
}

void Hall::sweep() {
  let_go_of(limits::time_in_memory);
  if (clock_.tick()) {
    for (auto& entry : rooms_) {
      Room& room = entry.second;
      if (room.table && room.table->books.clocks && !room.stale)
        guarded(room, [&] { push_views(room, nullptr); });
    }
  }
  try {
    if (committer_->healthy()) wake_those_due();
  } catch (const storage::StorageError& error) {
    spdlog::error("The games that are due could not be read. {}", error.what());
  }
}

}  // namespace sealed
