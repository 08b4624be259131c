#include "referee/home/revoking.hpp"

#include <algorithm>

#include "referee/game/log.hpp"
#include "referee/game/notices.hpp"

namespace sealed {
namespace {

using Kind = MadeThrough::Kind;

struct Made {
  MadeThrough shown;
  storage::Origin origin;
};

std::vector<Made> everything_made(storage::Reader& reader, const storage::PlayerRow& player) {
  std::vector<Made> all;
  const auto add_notices = [&](const auto& whose) {
    if (whose.address) all.push_back({{Kind::address, *whose.address}, whose.address_origin});
    if (whose.webhook) all.push_back({{Kind::webhook, ""}, whose.webhook_origin});
  };
  for (const storage::CodeRow& code : reader.codes_of(player.player, storage::CodeKind::recovery))
    all.push_back({{Kind::recovery_link, ""}, {code.device}});
  add_notices(player);
  for (const Seat& seat : reader.seats_with_origins(player.player)) {
    if (reader.is_revoked(seat.invite_origin | seat.address_origin | seat.webhook_origin)) continue;
    if (reader.holding(player.player, seat.game, seat.seat)) {
      add_notices(seat);
    } else if (seat.role == Role::member && !seat.is_open) {
      all.push_back({{Kind::teammate, seat.name}, seat.invite_origin});
    }
  }
  return all;
}

}  // namespace

std::vector<std::string> devices_ending_with(const std::vector<storage::DeviceRow>& all,
                                             const std::string& device, const std::string& asker) {
  std::vector<std::string> ending{device};
  for (std::size_t next = 0; device != asker && next < ending.size(); ++next) {
    for (const storage::DeviceRow& each : all) {
      if (each.origin.has(ending[next]) && each.device != asker &&
          std::ranges::count(ending, each.device) == 0)
        ending.push_back(each.device);
    }
  }
  return ending;
}

std::vector<HomeDevice> devices_at_home(storage::Reader& reader, const storage::PlayerRow& player,
                                        const std::string& asker) {
  const std::vector<storage::DeviceRow> rows = reader.devices_of(player.player);
  std::vector<Made> all = everything_made(reader, player);
  for (const storage::DeviceRow& row : rows)
    all.push_back({{Kind::device, row.label}, {row.device}});
  std::vector<HomeDevice> devices;
  for (const storage::DeviceRow& row : rows) {
    HomeDevice& shown = devices.emplace_back(
        HomeDevice{row.device, row.label, timestamp(Time(std::chrono::seconds(row.created_at))),
                   row.device == asker, row.endpoint.has_value()});
    shown.push_trouble = row.push_trouble;
    const std::vector<std::string> ending = devices_ending_with(rows, row.device, asker);
    for (const Made& made : all) {
      const bool is_a_device = made.shown.kind == Kind::device;
      const bool ends = std::ranges::any_of(ending, [&](const std::string& each) {
        return made.origin.has(each) && !(is_a_device && each == row.device);
      });
      if (ends && (is_a_device || std::ranges::count(shown.made, made.shown) == 0))
        shown.made.push_back(made.shown);
    }
  }
  return devices;
}

void end_notices_from(const std::string& device, storage::PlayerRow& player) {
  if (player.address_origin.has(device)) player.address.reset();
  if (player.pending_origin.has(device)) player.pending_address.reset();
  if (player.webhook_origin.has(device)) remove_webhook(player);
}

storage::Origin origin_abroad(storage::Reader& reader, storage::Origin origin,
                              const std::string& player) {
  for (const storage::DeviceRow& own : reader.devices_of(player))
    origin = origin.without(own.device);
  return origin;
}

}  // namespace sealed
