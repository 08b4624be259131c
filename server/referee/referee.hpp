#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "library/library.hpp"
#include "library/scenarios.hpp"
#include "library/workshop.hpp"
#include "referee/game/powers.hpp"
#include "referee/game_cache.hpp"
#include "referee/homes.hpp"
#include "referee/play/chat.hpp"
#include "referee/play/offers.hpp"
#include "referee/play/orders.hpp"
#include "referee/play/umpire.hpp"
#include "referee/records/replays.hpp"
#include "referee/seats/founding.hpp"
#include "referee/seats/handover.hpp"
#include "referee/seats/team.hpp"

namespace sealed {

/// Everything that a player can ask of the server, whatever it came by. Each call is answered
/// exactly once through its `reply`, which may be before it returns. One thread makes all calls.
class Referee final : private MailPort {
 public:
  Referee(const Catalogue& catalogue, storage::Reader& reader, storage::Committer& committer,
          Scheduler& scheduler);

  const Catalogue& catalogue() const { return *catalogue_; }
  Library& library() { return library_; }
  const Workshop& workshop() const { return workshop_; }
  Homes& homes() override { return homes_; }
  MailPort& mail_port() { return *this; }
  /// Why orders cannot be stored, if they cannot.
  MaybeError trouble() const;

  /// Wakes the games that are due, and lets idle ones leave memory. Call it about once a second.
  void sweep() { games_.sweep(); }
  /// Lets every game that nobody is using leave memory now.
  void make_room() { games_.make_room(); }
  std::size_t games_in_memory() const { return games_.games_in_memory(); }
  /// Call it last, so that the next start knows how long the server ran.
  void store_clock() { games_.clock().store(); }

  /// What a token opens. It may since have been replaced, which each call finds out.
  Result<Access, Error> admit(std::string_view token, const Caller& caller = {});

  /// As the library's, and the campaign's games are told if it becomes public.
  void set_listing(const std::string& campaign, const std::optional<std::string>& key,
                   Listing listing, const OnAnswer& reply);

  // Getting a seat.
  void create(const CreateRequest& request, const OnAnswer& reply, const Caller& caller = {});
  /// Makes a game for two members of the club.
  void pair(const PairingRequest& request, const OnAnswer& reply);
  void club(const std::string& name, const Caller& caller, const OnAnswer& reply) const;
  /// Erases a game that nobody has joined.
  void cancel(const Access& access, const OnAnswer& reply);
  void invitation(const Access& access, const OnAnswer& reply);
  void join(const JoinRequest& request, const OnAnswer& reply);
  void rematch(const Access& access, const RematchRequest& request, const OnAnswer& reply);
  void replace_link(const Access& access, const TokenRequest& request, const OnAnswer& reply);
  void invite_spectators(const Access& access, const OnAnswer& reply);

  // Looking, for a seat or a spectator.
  /// The scenario with the game's own armies in it. An invite will do for this too.
  void own_scenario(const Access& access, const OnAnswer& reply);
  /// `as` is a side, "spectator" or "umpire"; or empty for the caller's own eyes.
  void view(const Access& access, int since, const OnLongAnswer& reply, const std::string& as = {});
  void listen(const Access& access, int since, const std::shared_ptr<Listener>& listener);
  void history(const Access& access, const std::string& as, FrameRange range,
               const OnLongAnswer& reply);
  void record(const Access& access, const OnLongAnswer& reply);
  /// The after-action report, as a page with these styles in it.
  void report(const Access& access, const std::string& styles, const OnLongAnswer& reply);

  // For a seat alone.
  void preview(const Access& access, const PreviewRequest& request, const OnAnswer& reply);
  void suggestion(const Access& access, const OnAnswer& reply);
  void examples(const Access& access, const OnAnswer& reply);
  void notes(const Access& access, const OnAnswer& reply);
  void work_clock(const Access& access, const ClockRequest& request, const OnAnswer& reply);
  void preview_ruling(const Access& access, const RulingRequest& request, const OnAnswer& reply);
  /// Runs any command, if the access has not been replaced and its role has the power.
  void command(const Access& access, Power power, GameCommand run, const OnAnswer& reply) override;
  /// Any of the requests in orders.hpp.
  template <class Request>
  void act(const Access& access, const Request& request, const OnAnswer& reply) {
    command(
        access, power_for<Request>,
        [seat = access.seat, request](Draft& draft) {
          return in_json(perform(draft, seat, request));
        },
        reply);
  }

  // For the host. `side` is as a person would type it, or "umpire".
  void reissue_link(const std::string& game_id, const std::string& side, const OnAnswer& reply);
  void erase(const std::string& game_id, const OnAnswer& reply);
  /// Takes up a game or a campaign that was set aside.
  void resume(const std::string& id, const OnAnswer& reply);
  /// Takes them all up, if they were set aside by another build than this.
  void resume_after_upgrade(const std::string& build);

 private:
  void attach(MailService& mail) override { games_.attach(mail); }
  void submit(const std::string& game_id, GameCommand run, OnAnswer reply) override {
    games_.submit(game_id, std::move(run), std::move(reply));
  }
  void inspect(const std::string& game_id, const GameReading& reading,
               const OnAnswer& failed) override {
    games_.inspect(game_id, reading, failed);
  }
  void seat_in_rematch(const std::string& finished_id, SeatId seat, const OnAnswer& reply) override;
  std::vector<MailedSeat> seats_at(const std::string& address, std::size_t most) const override;
  bool is_watching(const std::string& game_id, SeatId seat) const override {
    return games_.is_watching(game_id, seat);
  }
  Moment now() override { return games_.clock().now(); }
  void set_mail_down(bool down) override { games_.clock().set_mail_down(down); }

  static MaybeError check_token(const Access& access, Power power);
  Result<Founding, Error> plan(const CreateRequest& request) const;
  Founding plan_rematch(const HostedGame& finished, SeatId seat,
                        const RematchRequest& request) const;
  void read(const Access& access, Power power, const GameReading& reading, const OnAnswer& reply);
  void in_background(const Access& access, auto work, const auto& reply) {
    games_.in_background(access.game, access.asker(), access.caller, std::move(work), reply);
  }
  using Writer = std::function<std::string(storage::Reader&, const HostedGame&)>;
  /// For a game that is over.
  void write_up(const Access& access, std::string_view what, const Writer& write,
                const OnLongAnswer& reply);
  void found(const Founding& plan, GameCommand run, const OnAnswer& reply);
  void vacate_rematches(const std::string& game_id, Side side, const OnAnswer& done);
  void relink(const std::string& game_id, SeatId seat, GameCommand run, const OnAnswer& reply);

  const Catalogue* catalogue_;
  storage::Reader* reader_;
  storage::Committer* committer_;
  GameCache games_;
  Library library_;
  Homes homes_;
  Workshop workshop_{*catalogue_, library_};
};

}  // namespace sealed
