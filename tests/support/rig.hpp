#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/catalogue.hpp"
#include "post/post_office.hpp"
#include "referee/referee.hpp"
#include "storage/database.hpp"
#include "tests/support/files.hpp"

namespace sealed {

/// An answer that may not have come yet.
class Awaited {
 public:
  OnAnswer reply() const;
  OnLongAnswer long_reply() const;
  bool came() const { return answer_->has_value(); }
  /// "ok", or the error's code.
  std::string code() const;
  /// Throws if it was an error.
  Json json() const;

 private:
  std::shared_ptr<std::optional<Answer>> answer_ = std::make_shared<std::optional<Answer>>();
};

std::string whole_of(LongText& text);

struct Screen : Listener {
  void catch_up(std::shared_ptr<LongText> view) override { show(whole_of(*view)); }
  void show(std::string view) override { views.push_back(std::move(view)); }
  void dismiss(const Error& reason) override { dismissed = reason; }
  std::vector<std::string> views;
  std::optional<Error> dismissed;
};

/// Mail servers that the test works by hand.
struct TestCarrier final : post::Carrier {
  struct Sent {
    std::string to;
    std::string text;
  };

  explicit TestCarrier(Scheduler& on) : scheduler(&on) {}
  void send_mail(std::string to, Write write, std::function<void(post::Delivery)> done) override;
  void call(std::string url, std::function<post::Post()> write,
            std::function<void(post::Called)> done) override;
  void collect(post::Bookmark from,
               std::function<void(std::optional<post::Collection>)> done) override;
  void fetch(post::Shelf shelf, std::function<void(const post::Arrival&)> done) override;
  post::Arrival arrival_at(std::int64_t uid) const;

  Scheduler* scheduler;
  post::Delivery smtp = post::Delivery::done;
  /// For the addresses that fare otherwise.
  std::map<std::string, post::Delivery> smtp_for;
  /// The addresses and webhooks for which no answer ever comes.
  std::set<std::string> silent;
  /// The mails, counted from 1, of which only the headers can be fetched, and those of which
  /// nothing can.
  std::set<std::int64_t> headers_only, unfetchable;
  bool imap_works = true;
  int tries = 0;
  std::vector<Sent> sent, called;
  std::vector<std::string> mailbox;
};

/// A real referee on a real database file, whose clock, threads and commits the test works by hand.
class Rig final : public Scheduler, public storage::Committer {
 public:
  enum class Disk : std::uint8_t { works, fails, stores_but_reports_failure };

  explicit Rig(const Catalogue& games = catalogue()) : games_(&games) { restart(); }

  Time now() const override { return clock; }
  void post(Task task) override { tasks.push_back(std::move(task)); }
  bool background(const Asker& asker, Task work) override;
  void commit(storage::Change change, Done done) override;
  bool healthy() const override { return disk == Disk::works; }

  /// Runs commits, background work and posted tasks until none is left.
  void settle();
  /// As after kill -9: whatever had not been committed is gone.
  void restart();

  /// What the server does each second.
  void tick();
  /// Lets time go by with the server running.
  void pass(std::chrono::seconds time);

  template <class Request>
  std::string act(const Access& seat, const Request& request) {
    return ask([&](const OnAnswer& reply) { referee->act(seat, request, reply); }).code();
  }
  std::string work_clock(const Access& seat, ClockAction action, std::optional<int> days = {});

  /// Makes a call and settles.
  template <class Call>
  Awaited ask(Call call) {
    Awaited awaited;
    call(awaited.reply());
    settle();
    return awaited;
  }

  Access access(const std::string& token) { return *referee->admit(token); }
  Access create(const CreateRequest& request, std::string* invite = nullptr);
  BySide<Access> start_game(const std::string& scenario = "louisbourg",
                            const std::string& options = "{}");
  Json view(const Access& seat);
  Json record(const Access& seat);
  /// For the step that the seat is at, with a new id. It is not settled.
  Awaited send_order(const Access& seat, const std::string& text);
  std::string order(const Access& seat, const std::string& text);
  std::shared_ptr<Screen> watch(const Access& seat);

  TemporaryFolder folder;
  std::optional<storage::Database> database;
  std::optional<storage::Reader> reader;
  std::optional<Referee> referee;
  TestCarrier carrier{*this};
  std::optional<post::PostOffice> post_office;
  Time clock{std::chrono::sys_days(std::chrono::year(2026) / 1 / 1)};
  Disk disk = Disk::works;
  /// Picks out the writes that fail though the disk works, as one that breaks a constraint does.
  std::function<bool(const storage::Write&)> rejects = [](const storage::Write&) { return false; };
  bool pool_is_full = false;
  std::deque<Task> tasks;

 private:
  const Catalogue* games_;
  int orders_sent_ = 0;
};

/// The text at a path of keys, or the JSON there if it is not a string.
std::string text_at(Json json, std::initializer_list<std::string_view> path);

}  // namespace sealed
