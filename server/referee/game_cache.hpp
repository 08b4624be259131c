#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/containment.hpp"
#include "protocol/troubles.hpp"
#include "referee/game/access.hpp"
#include "referee/game/draft.hpp"
#include "referee/listener.hpp"
#include "referee/mail_port.hpp"
#include "storage/committer.hpp"

namespace sealed {

/// The games that are in memory, and the one path by which any of them changes:
///
///     wait for the game's turn -> run on a draft -> commit -> keep the draft -> answer, push views
///
/// Nobody is told anything before it is on disk. All calls are on the referee's thread.
class GameCache {
 public:
  GameCache(const Catalogue& catalogue, storage::Reader& reader, storage::Committer& committer,
            Scheduler& scheduler);

  /// Runs a command once those before it for the same game are done. The draft's game has no
  /// charter if the game does not exist.
  void submit(const std::string& game_id, GameCommand command, OnAnswer reply);

  /// Shows `read` the game as it was last committed. If that fails, `failed` gets the error.
  /// Either may be called later, if the game has first to be replayed.
  void inspect(const std::string& game_id, const GameReading& read, const OnAnswer& failed);

  /// Sends the view now with the lines after `since`, and again whenever it changes, for as long
  /// as the listener lives. Only for use inside `inspect`.
  void listen(const Access& access, int since, const std::shared_ptr<Listener>& listener);

  /// The computer's thinking for this game takes the turns of whoever last played in it.
  void note_caller(const std::string& game_id, const Caller& caller) {
    slot_for(game_id).address = caller.address;
  }

  /// Has another thread do `work` for a game, unless the caller has gone, and hands its Result to
  /// `reply`.
  template <class Work, class Reply>
  void in_background(const std::string& game_id, const Asker& asker, const Caller& caller,
                     Work work, const Reply& reply);
  /// Who is said to ask for a replay that a command is waiting for.
  static constexpr std::string_view replaying = "replay";

  /// Wakes the games that are due, and lets idle ones leave memory. Call it about once a second.
  void sweep();
  /// Lets every game that nobody is using leave memory now.
  void make_room() { let_go_of(std::chrono::seconds(0)); }

  /// Calls `then` once no order for this game can be lying unread in the mailbox, or with false.
  void after_reading_mail(const HostedGame& game, std::function<void(bool read)> then);
  void attach(MailService& mail) { mail_ = &mail; }

  /// These follow a commit that may have left games behind; see catching_up.hpp. Those that are
  /// being watched catch up now, and sockets whose tokens have ended are closed.
  void device_was_revoked(const std::string& device);
  void campaign_has_changed(const std::string& campaign);
  /// Whether it needs a command, any command, to catch up. Only for use inside `inspect`.
  bool is_behind(const std::string& game_id) { return is_behind(slot_for(game_id)); }

  /// Whether the seat has a socket open.
  bool is_watching(const std::string& game_id, SeatId seat) const;
  Timekeeper& clock() { return clock_; }
  std::size_t games_in_memory() const { return slots_.size(); }

 private:
  struct Subscription {
    Access access;
    std::weak_ptr<Listener> listener;
    int last_line = 0;
    std::size_t last_view = 0;

    bool ended() const { return listener.expired(); }
  };

  struct Slot {
    std::string game_id;
    std::string address;
    std::optional<HostedGame> game;
    /// The game must be read from the database before it is next used.
    bool stale = true;
    bool committing = false;
    bool thinking = false;
    bool keeping_time = false;
    /// The count of `changes_outside_` at which it was last found not to be behind.
    std::int64_t caught_up_to = -1;
    std::list<std::pair<GameCommand, OnAnswer>> queue;
    /// How to begin each again, and how to refuse it.
    std::list<std::pair<Scheduler::Task, OnAnswer>> awaiting_replay;
    /// It is kept until the queue is empty.
    std::shared_ptr<const Recollection> recalled;
    std::vector<Subscription> subscriptions;
    /// The devices that have made a token their own since the game came into memory.
    storage::Origin takers;
    Time last_used;
  };

  Slot& slot_for(const std::string& game_id);
  Error blame(Slot& slot);
  template <class Work>
  std::optional<Error> guarded(Slot& slot, Work work);
  Error refusal_for(const std::string& game_id, const std::exception_ptr& fault);
  void after_replay(Slot& slot, ReplayNeeded need, Scheduler::Task again, const OnAnswer& failed);
  void replayed(Slot& slot, ReplayNeeded need, const Result<Recollection, Error>& found);
  void refresh(Slot& slot);
  bool is_behind(Slot& slot);
  void dismiss_if(const std::function<bool(const HostedGame&, const Access&)>& has_ended,
                  const Error& reason);
  void catch_up_watched(const std::function<bool(const HostedGame&)>& is_concerned);
  void run_queue(Slot& slot);
  void run(Slot& slot, const GameCommand& command, const OnAnswer& reply);
  void committed(Slot& slot, Draft* stored, const Answer& answer, const OnAnswer& reply);
  void push_views(Slot& slot, const std::vector<LogEntry>* news);
  void push_view(const HostedGame& game, Subscription& subscription, const std::string& view,
                 const std::vector<LogEntry>* news);
  void wake_computer(Slot& slot);
  void wake_clock(Slot& slot);
  void wake_those_due();
  void suspend(Slot& slot, const std::string& cause);
  void let_go_of(std::chrono::seconds idle);

  const Catalogue* catalogue_;
  storage::Reader* reader_;
  storage::Committer* committer_;
  Scheduler* scheduler_;
  Timekeeper clock_;
  MailService* mail_ = nullptr;
  /// How many of the games that are due the next sweep passes over, so that a few which stay due
  /// cannot starve the rest.
  int passed_over_ = 0;
  std::int64_t changes_outside_ = 0;
  /// A slot is never removed while a commit, a computer, a replay or the mailbox has its address.
  std::map<std::string, Slot, std::less<>> slots_;
};

template <class Work>
std::optional<Error> GameCache::guarded(Slot& slot, Work work) {
  try {
    // The work may change the slot's own.
    const std::string address = slot.address;
    const Containment contained(budget_for_a_request, {slot.game_id, address});
    work();
    return std::nullopt;
  } catch (const std::exception&) {
    return blame(slot);
  }
}

template <class Work, class Reply>
void GameCache::in_background(const std::string& game_id, const Asker& asker, const Caller& caller,
                              Work work, const Reply& reply) {
  // The reply may own a connection, which only the referee's thread may let go of.
  auto attempt = [this, game_id, gone = caller.gone, work = std::move(work),
                  held = reply]() mutable {
    std::invoke_result_t<Work> answer = caller_gone();
    std::exception_ptr fault;
    try {
      const Containment contained(budget_for_slow_work, {.game = game_id});
      if (!gone || !*gone) answer = work();
    } catch (const std::exception&) {
      fault = std::current_exception();
    }
    scheduler_->post([this, game_id, answer = std::move(answer), fault, held = std::move(held)] {
      held(fault ? refusal_for(game_id, fault) : answer);
    });
  };
  if (!scheduler_->background(asker, std::move(attempt))) reply(too_much_to_think_about());
}

}  // namespace sealed
