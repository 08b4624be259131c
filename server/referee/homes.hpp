#pragma once

#include <functional>
#include <string>
#include <vector>
#include "protocol/home.hpp"
#include "protocol/long_text.hpp"
#include "referee/game/draft.hpp"
#include "referee/home/home_draft.hpp"

namespace sealed {

class GameCache;
class Library;

/// What a device's key opens. It is checked again whenever it is used.
struct DeviceAccess {
  DeviceRow device;
  Caller caller{};

  Asker asker() const { return {caller.address, "device/" + device.device}; }
};

/// Changes a player or the device that asks, and says so, or refuses.
using PlayerCommand = std::function<Answer(HomeDraft&, PlayerRow&, DeviceRow&)>;

/// Everything that can be asked of the players' homes. As with the Referee, one thread makes all
/// calls, and each is answered once.
class Homes {
 public:
  Homes(GameCache& games, Library& library, const Catalogue& catalogue, storage::Reader& reader,
        storage::Committer& committer, Scheduler& scheduler)
      : games_(&games),
        library_(&library),
        catalogue_(&catalogue),
        reader_(&reader),
        scheduler_(&scheduler),
        queue_(reader, committer, scheduler) {}

  Result<DeviceAccess, Error> admit(std::string_view key, const Caller& caller) const;

  /// For whoever has no key.
  void submit(HomeCommand command, OnAnswer reply) {
    queue_.submit(std::move(command), std::move(reply));
  }
  /// Stores what it changes, and passes a new address or webhook on to the player's seats.
  void command(const DeviceAccess& access, PlayerCommand run, const OnAnswer& reply);
  /// The same for a player who has shown something other than a key.
  void change(const std::string& player, std::function<Answer(HomeDraft&, PlayerRow&)> run,
              const OnAnswer& reply);

  void show(const DeviceAccess& access, bool put_away, const OnAnswer& reply) const;
  /// `id` is as the home lists it.
  void on_holding(const std::string& id, std::function<Answer(Draft&, SeatId)> run,
                  const OnAnswer& reply);
  void take_campaign(const DeviceAccess& access, const TakeCampaignRequest& request,
                     const OnAnswer& reply);
  void open_campaign(const DeviceAccess& access, const std::string& scenario,
                     const OnAnswer& reply);
  /// `admit` judges the passphrase that comes with a new one.
  using AdmitDraft = std::function<MaybeError(const std::optional<std::string>&)>;
  void keep_draft(const DeviceAccess& access, const std::string& id, std::string body,
                  const AdmitDraft& admit, const OnAnswer& reply);
  void show_draft(const DeviceAccess& access, const std::string& id, const std::string& known,
                  const OnLongAnswer& reply) const;
  void revoke(const DeviceAccess& access, const std::string& device, storage::Reach reach,
              const OnAnswer& reply);
  /// Takes the player's address out of every game, and then erases the player.
  void erase(const DeviceAccess& access, const OnAnswer& reply);

 private:
  using HoldingChange = std::function<void(Draft&, const storage::HoldingRow&)>;
  using Devices = std::shared_ptr<std::vector<std::string>>;

  void in_each_game(const std::string& player, const HoldingChange& run, const OnAnswer& done);
  void in_each(const std::shared_ptr<std::vector<storage::HoldingRow>>& left,
               const HoldingChange& run, const OnAnswer& done);
  OnAnswer dismissing(const Devices& revoked, const OnAnswer& reply);

  GameCache* games_;
  Library* library_;
  const Catalogue* catalogue_;
  storage::Reader* reader_;
  Scheduler* scheduler_;
  HomeQueue queue_;
};

}  // namespace sealed
