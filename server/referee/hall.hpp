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
#include "storage/committer.hpp"

namespace sealed {

using Reply = std::function<void(const Answer&)>;

/// Somebody who is sent a view whenever it changes.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void show(std::string view) = 0;
  /// The last thing that it is told.
  virtual void dismiss(const Error& reason) = 0;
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

  /// Wakes the games that are due, and lets idle ones leave memory. Call it about once a second.
  void sweep();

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
    std::optional<Table> table;
    /// The table must be read from the database before it is next used.
    bool stale = true;
    bool committing = false;
    bool thinking = false;
    std::list<std::pair<Command, Reply>> queue;
    std::vector<Subscription> subscriptions;
    Time last_used;
  };

  Room& room_for(const std::string& game);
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
  void set_aside(Room& room);

  const Catalogue* catalogue_;
  storage::Reader* reader_;
  storage::Committer* committer_;
  Scheduler* scheduler_;
  /// A room is never removed while a commit or a computer has its address.
  std::map<std::string, Room, std::less<>> rooms_;
};

}  // namespace sealed
