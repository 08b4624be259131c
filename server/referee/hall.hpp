#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "referee/access.hpp"
#include "referee/draft.hpp"
#include "referee/listener.hpp"
#include "storage/committer.hpp"

namespace sealed {

/// What the referee needs of the mail.
class Postroom {
 public:
  virtual ~Postroom() = default;
  /// A commit has put something in the outbox.
  virtual void letters_posted() = 0;
  /// Deals with every reply for the game that has arrived by now, and says whether it could.
  virtual void read_replies(const std::string& game, std::function<void(bool read)> done) = 0;
};

/// The tables that are in memory, and the one path by which any of them changes:
///
///     wait for the game's turn -> run on a draft -> commit -> keep the draft -> answer, push views
///
/// Nobody is told anything before it is on disk. All calls are on the referee's thread.
class Hall {
 public:
  using Command = std::function<Answer(Draft&)>;
  using Reading = std::function<void(const Table&)>;

  Hall(const Catalogue& catalogue, storage::Reader& reader, storage::Committer& committer,
       Scheduler& scheduler);

  /// Runs a command once those before it for the same game are done. The draft's table has no
  /// charter if the game does not exist.
  void submit(const std::string& game, Command command, Reply reply);

  /// Shows `read` the table as it was last committed. If that fails, `failed` gets the error.
  void inspect(const std::string& game, const Reading& read, const Reply& failed);

  /// Sends the view now with the lines after `since`, and again whenever it changes, for as long
  /// as the listener lives. Only for use inside `inspect`.
  void listen(const Access& access, int since, const std::shared_ptr<Listener>& listener);

  /// The computer's thinking for this game takes the turns of whoever last played in it.
  void note_caller(const std::string& game, const Caller& caller) {
    room_for(game).address = caller.address;
  }

  /// What a caller is told of the exception that is being handled. If it is a fault in the rules,
  /// the game is set aside.
  Error blame(const std::string& game) { return blame(room_for(game)); }

  /// Wakes the games that are due, and lets idle ones leave memory. Call it about once a second.
  void sweep();
  /// Lets every game that nobody is using leave memory now.
  void make_room() { let_go_of(std::chrono::seconds(0)); }

  /// Calls `then` once no order for this game can be lying unread in the mailbox, or with false.
  void after_reading_mail(const Table& table, std::function<void(bool read)> then);
  void attach(Postroom& postroom) { postroom_ = &postroom; }

  /// Whether the seat has a socket open.
  bool is_watching(const std::string& game, Side side) const;
  Timekeeper& clock() { return clock_; }
  std::size_t tables_in_memory() const { return rooms_.size(); }

 private:
  struct Subscription {
    Access access;
    std::weak_ptr<Listener> listener;
    int last_line = 0;
    std::size_t last_view = 0;

    bool ended() const { return listener.expired(); }
  };

  struct Room {
    std::string game;
    std::string address;
    std::optional<Table> table;
    /// The table must be read from the database before it is next used.
    bool stale = true;
    bool committing = false;
    bool thinking = false;
    bool keeping_time = false;
    std::list<std::pair<Command, Reply>> queue;
    std::vector<Subscription> subscriptions;
    Time last_used;
  };

  Room& room_for(const std::string& game);
  Error blame(Room& room);
  template <class Work>
  std::optional<Error> guarded(Room& room, Work work);
  void refresh(Room& room);
  void run_queue(Room& room);
  void run(Room& room, const Command& command, const Reply& reply);
  void committed(Room& room, Draft* stored, const Answer& answer, const Reply& reply);
  void push_views(Room& room, const std::vector<Entry>* news);
  void push_view(const Table& table, Subscription& subscription, const std::string& view,
                 const std::vector<Entry>* news);
  void wake_computer(Room& room);
  void wake_clock(Room& room);
  void wake_those_due();
  void suspend(Room& room, const std::string& cause);
  void let_go_of(std::chrono::seconds idle);

  const Catalogue* catalogue_;
  storage::Reader* reader_;
  storage::Committer* committer_;
  Scheduler* scheduler_;
  Timekeeper clock_;
  Postroom* postroom_ = nullptr;
  /// How many of the games that are due the next sweep passes over, so that a few which stay due
  /// cannot starve the rest.
  int passed_over_ = 0;
  /// A room is never removed while a commit, a computer or the mailbox has its address.
  std::map<std::string, Room, std::less<>> rooms_;
};

}  // namespace sealed
