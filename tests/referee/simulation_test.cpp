// The referee and a real database, under everything that can go wrong at once. The seed decides
// every step, so a failure can be run again. SEALED_GAMES_PERCENT makes the run longer.

#include <gmock/gmock.h>

#include "engine/computer/players.hpp"
#include "engine/match/record.hpp"
#include "tests/support/rig.hpp"
#include "tests/support/twin.hpp"

namespace sealed {
namespace {

/// A player's program, which sends an order again until it has a definite answer.
struct Client {
  Access seat;
  std::optional<OrderRequest> unanswered{};
  Awaited answer{};
  bool sent = false;
  std::vector<OrderRequest> accepted{};
  /// The last order acknowledged for each step.
  std::map<int, std::string> orders{};
  std::shared_ptr<Screen> screen{};
  std::vector<std::string> log{};
};

class Simulation {
 public:
  explicit Simulation(const std::string& seed) : random_(derive_key({"simulation", seed})) {
    // Only a jump of the clock could reach the first deadline. The second is often missed.
    for (const char* deadline : {"2w", "1m"}) {
      const RulesetInfo& info = random_.pick(catalogue().current())->info();
      std::string invite;
      const RawJson options{std::string(R"({"strict": "on", "deadline": ")") + deadline + "\"}"};
      clients_.push_back({rig_.create(
          {info.id, info.sides[Side::first].id, "A", Opponent::invite, options, {}, seed},
          &invite)});
      const Json joined =
          rig_.ask([&](const OnAnswer& reply) { rig_.referee->join({invite, "B"}, reply); }).json();
      clients_.push_back({rig_.access(text_at(joined, {"token"}))});
    }
  }

  void run(int steps) {
    for (int step = 0; step < steps; ++step) take_a_step();
    rig_.disk = Rig::Disk::works;
    for (Client& client : clients_) {
      rig_.settle();
      while (listen(client), client.unanswered) {
        send(client);
        rig_.settle();
      }
    }
    for (Client& client : clients_) rig_.act(client.seat, ResignRequest{});
    for (Client& client : clients_) check(client);
  }

  std::map<std::string, int> tally;

 private:
  void take_a_step() {
    Client& client = clients_.at(static_cast<std::size_t>(random_.below(4)));
    listen(client);
    const int roll = random_.below(100);
    if (roll < 55) return run_a_task();
    const bool dawdles = client.seat.game == clients_.back().seat.game && random_.chance(85);
    if (roll < 78) return dawdles ? void() : send(client);
    if (roll < 80) return repeat_an_old_order(client);
    if (roll < 84) return reconnect(client);
    if (roll < 85) return crash();
    if (roll < 90) {
      rig_.disk = random_.chance(75)   ? Rig::Disk::works
                  : random_.chance(50) ? Rig::Disk::fails
                                       : Rig::Disk::stores_but_reports_failure;
      return;
    }
    const bool jumps = roll < 91;
    tally["clock jumps"] += jumps ? 1 : 0;
    rig_.clock += jumps ? std::chrono::days(random_.between(-400, 400)) : Timekeeper::longest_gap;
    rig_.referee->sweep();
  }

  void run_a_task() {
    if (rig_.tasks.empty()) return;
    const Scheduler::Task task = std::move(rig_.tasks.front());
    rig_.tasks.pop_front();
    task();
  }

  void crash() {
    ++tally["crashes"];
    rig_.restart();
    for (Client& client : clients_) {
      listen(client);
      client.sent = false;
      client.screen.reset();
    }
  }

  void reconnect(Client& client) {
    ++tally["reconnections"];
    client.screen = std::make_shared<Screen>();
    rig_.referee->listen(client.seat, static_cast<int>(client.log.size()), client.screen);
  }

  void send(Client& client) {
    if (client.sent) return;
    tally["retries"] += client.unanswered ? 1 : 0;
    const auto choose = [&](const HostedGame& game) {
      const Match& match = game.match.value();
      const Side side = game.side_of(client.seat.seat);
      if (match.asks(chief_of(side)))
        client.unanswered = {std::to_string(++ids_), match.step(chief_of(side)),
                             random_player()(match, chief_of(side), random_)};
    };
    if (!client.unanswered)
      rig_.referee->mail_port().inspect(client.seat.game, choose, [](const Answer&) { FAIL(); });
    if (!client.unanswered) return;
    client.sent = true;
    client.answer = {};
    rig_.referee->act(client.seat, *client.unanswered, client.answer.reply());
  }

  /// It must be acknowledged again, and `check` finds out if it did anything.
  void repeat_an_old_order(const Client& client) {
    if (client.accepted.empty()) return;
    rig_.referee->act(client.seat, random_.pick(client.accepted), [](const Answer& answer) {
      EXPECT_TRUE(answer || answer.error().code == ErrorCode::unavailable);
    });
  }

  void listen(Client& client) {
    for (const std::string& view :
         client.screen ? std::exchange(client.screen->views, {}) : std::vector<std::string>()) {
      for (const Json& line : Json::parse(view).find("log").value().items()) {
        client.log.push_back(text_at(line, {"text"}));
        EXPECT_EQ(text_at(line, {"n"}), std::to_string(client.log.size()));
      }
    }
    if (!client.sent || !client.answer.came()) return;
    client.sent = false;
    ++tally[client.answer.code()];
    if (client.answer.code() == "unavailable") return;
    EXPECT_THAT(client.answer.code(), testing::AnyOf("ok", "stale_step", "game_over"));
    const OrderRequest order = std::exchange(client.unanswered, std::nullopt).value();
    if (client.answer.code() != "ok") return;
    client.accepted.push_back(order);
    client.orders[order.step] = order.text;
  }

  void check(Client& client) {
    listen(client);
    reconnect(client);
    listen(client);
    const Json view = rig_.view(client.seat);
    std::vector<std::string> log;
    for (const Json& line : view.find("log").value().items())
      log.push_back(text_at(line, {"text"}));
    EXPECT_EQ(client.log, log);

    const auto record = verify_record(rig_.record(client.seat).text(), catalogue());
    ASSERT_TRUE(record) << record.error();
    const std::string side = text_at(view, {"side"});
    int step = 0;
    bool last_order_lasts = false;
    bool has_a_standing_order = false;
    for (const Event& event : record->events) {
      if (!event.orders.contains(side) || std::ranges::count(event.delegated, side) > 0) continue;
      const auto acknowledged = client.orders.extract(++step);
      const bool defaulted = std::ranges::count(event.defaulted, side) > 0;
      tally["defaults"] += defaulted ? 1 : 0;
      const std::string& text = event.orders.at(side);
      const bool may_be_sealed_for_him =
          std::exchange(last_order_lasts, text.find(" until ") != std::string::npos ||
                                              text.find(" then ") != std::string::npos) ||
          (has_a_standing_order && (text.starts_with("stand") || text.starts_with("retreat") ||
                                    text.starts_with("shelter")));
      has_a_standing_order = has_a_standing_order || text.find("on contact") != std::string::npos;
      EXPECT_TRUE(acknowledged.empty() == defaulted ||
                  (acknowledged.empty() && may_be_sealed_for_him))
          << text;
      EXPECT_FALSE(defaulted && record->options.at("deadline") == "2w");
      // One word confirms all of a turn's battles, and the record names each.
      if (!acknowledged.empty() && acknowledged.mapped() == confirm_verb) {
        EXPECT_THAT(event.orders.at(side), testing::MatchesRegex("(confirm( at [^\n]+)?\n?)+"));
      } else if (!acknowledged.empty()) {
        EXPECT_EQ(event.orders.at(side), acknowledged.mapped());
      }
    }
    // All that may be left is the order which the resignation cut short.
    client.orders.erase(step + 1);
    EXPECT_THAT(client.orders, testing::IsEmpty());
  }

  Rig rig_;
  Random random_;
  std::vector<Client> clients_;
  int ids_ = 0;
};

TEST(Simulation, LosesNoOrderAndRepeatsNoTurnWhateverGoesWrong) {
  std::map<std::string, int> tally;
  for (int seed = 0; seed < std::max(games_to_play(30), 4) && !HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Simulation simulation(std::to_string(seed));
    simulation.run(1500);
    for (const auto& [what, count] : simulation.tally) tally[what] += count;
  }
  for (const char* what :
       {"ok", "unavailable", "crashes", "retries", "reconnections", "clock jumps", "defaults"}) {
    EXPECT_GT(tally[what], 0) << what;
    RecordProperty(what, tally[what]);
  }
}

}  // namespace
}  // namespace sealed
