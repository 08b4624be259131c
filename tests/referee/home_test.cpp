#include <gmock/gmock.h>

#include "referee/home/devices.hpp"
#include "referee/home/holdings.hpp"
#include "tests/support/rig.hpp"

namespace sealed {
namespace {

using namespace std::chrono_literals;

struct AtHome {
  explicit AtHome(Rig& on) : rig(&on) {
    const Awaited made = on.ask([&](const OnAnswer& reply) {
      on.referee->homes().submit([](HomeDraft& draft) { return make_player(draft, {"Anne"}); },
                                 reply);
    });
    device = *on.referee->homes().admit(text_at(made.json(), {"key"}), {});
  }

  void take(const Access& seat) const {
    rig->ask([&](const OnAnswer& reply) {
      rig->referee->command(
          seat, Power::sit, [&](Draft& draft) { return take_in(draft, seat, device.device); },
          reply);
    });
  }

  Json home() const {
    return rig
        ->ask([&](const OnAnswer& reply) { rig->referee->homes().show(device, false, reply); })
        .json();
  }

  std::string lateness() const {
    const auto games = home().find("games").value().as<std::vector<RawJson>>();
    const Json game = Json::parse(games.at(0).text);
    return text_at(game, {"late"}) + " " + text_at(game, {"claimable"});
  }

  Rig* rig;
  DeviceAccess device;
};

TEST(Home, SaysWhoIsLateAndWhenTheGameCanBeClaimed) {
  Rig rig;
  const BySide<Access> seats = rig.start_game("louisbourg", R"({"deadline": "1h"})");
  const AtHome american(rig);
  const AtHome french(rig);
  american.take(seats[Side::first]);
  french.take(seats[Side::second]);
  EXPECT_EQ(french.lateness(), "null false");
  rig.pass(61min);
  EXPECT_EQ(french.lateness(), "you false");
  rig.pass(61min);
  EXPECT_EQ(french.lateness(), "you true");
  EXPECT_EQ(american.lateness(), "opponent true");
}

TEST(Home, SaysThatARequestToConfirmHasBeenGivenUp) {
  Rig rig;
  const AtHome anne(rig);
  const auto give = [&] {
    rig.ask([&](const OnAnswer& reply) {
      rig.post_office->set_address(anne.device, {"typo@club.test"}, reply);
    });
  };
  rig.carrier.smtp = post::Delivery::refused;
  give();
  rig.pass(2h);
  EXPECT_EQ(text_at(anne.home(), {"notices", "refused_address"}), "typo@club.test");
  rig.carrier.smtp = post::Delivery::done;
  give();
  EXPECT_EQ(text_at(anne.home(), {"notices", "refused_address"}), "null");
}

}  // namespace
}  // namespace sealed
