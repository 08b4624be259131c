#include "referee/home/devices.hpp"

#include <fmt/core.h>
#include <qrencode.h>
#include <cctype>
#include <memory>
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "protocol/limits.hpp"
#include "referee/game/access.hpp"
#include "referee/game/log.hpp"

namespace sealed {

namespace {

using storage::CodeKind;

constexpr std::size_t home_id_bytes = 8;

/// Sixty bits that can be read aloud and typed, as "K7Q2-M9XD-4TRA".
std::string short_code() {
  constexpr std::string_view letters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  constexpr std::size_t length = 12;
  const Key key = random_key();
  std::string code;
  for (std::size_t at = 0; at < length; ++at)
    code.append(at % 4 == 0 && at > 0 ? "-" : "") += letters[key.at(at) % letters.size()];
  return code;
}

std::vector<std::string> qr_code_of(const std::string& text) {
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
      QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), &QRcode_free);
  if (!code) throw std::bad_alloc();
  const auto width = static_cast<std::size_t>(code->width);
  std::vector<std::string> rows(width);
  std::size_t at = 0;
  for (const unsigned char square : std::span(code->data, width * width))
    rows[at++ / width] += (square & 1U) != 0 ? '#' : ' ';
  return rows;
}

Answer give_key(HomeDraft& draft, DeviceRow device) {
  const NewKey given{random_text()};
  device.key_hash = hash_of(given.key);
  draft.write(std::move(device));
  return RawJson{to_json(given)};
}

DeviceRow new_device(const HomeDraft& draft, const std::string& player,
                     const std::optional<std::string>& label) {
  return {random_text(home_id_bytes), player, "", label.value_or(""), draft.seconds()};
}

/// Gives the device as `into` will have it. Its old player goes on listing it, so that whatever a
/// borrower takes away in this way can still be revoked. A player with no other device is kept only
/// for the standings.
DeviceRow bring_along(HomeDraft& draft, DeviceRow device, const std::string& into) {
  const std::string from = device.player;
  if (draft.reader.devices_of(from).size() > 1) {
    DeviceRow left = new_device(draft, from, device.label);
    std::tie(left.created_at, left.origin, left.key_hash) =
        std::tuple(device.created_at, device.origin, hash_of(random_text()));
    std::swap(left.device, device.device);
    draft.write(storage::PlayerMerged{from, into, {left.device}});
    draft.write(storage::DeviceMoved{left.device, device.device});
    draft.write(std::move(left));
  } else {
    PlayerRow heir = draft.reader.player(into).value();
    heir.in_club = heir.in_club || draft.reader.player(from).value().in_club;
    draft.write(std::move(heir));
    draft.write(storage::PlayerMerged{from, into});
    draft.write(storage::DeviceRevoked{from, from, storage::Reach::player});
    draft.write(PlayerRow{.player = from, .name = "", .merged_into = into});
  }
  device.player = into;
  return device;
}

}  // namespace

Answer make_player(HomeDraft& draft, const PlayerRequest& request) {
  const PlayerRow player{random_text(home_id_bytes), request.name};
  draft.write(player);
  return give_key(draft, new_device(draft, player.player, request.label));
}

Answer make_code(HomeDraft& draft, const DeviceRow& device, CodeKind kind,
                 const std::string& site) {
  NewCode made{kind == CodeKind::link ? short_code() : random_text(), "", {}, {}};
  made.link = fmt::format("{}#/device/{}", site, made.code);
  made.qr = qr_code_of(made.link);
  storage::CodeRow row{hash_of_code(made.code), kind, device.player, device.device};
  if (kind == CodeKind::link) {
    row.expires = draft.seconds() + limits::time_to_link.count();
    made.deadline = timestamp(draft.now + limits::time_to_link);
  }
  draft.write(storage::CodesSpent{device.player, kind});
  draft.write(std::move(row));
  return RawJson{to_json(made)};
}

std::string hash_of_code(std::string_view typed) {
  std::string code = fold(typed.substr(typed.rfind('/') + 1));
  std::erase_if(code, [](unsigned char c) { return std::isalnum(c) == 0; });
  for (char& c : code) c = c == 'o' ? '0' : c == 'i' || c == 'l' ? '1' : c;
  return hash_of("code " + code);
}

std::optional<storage::CodeRow> code_for(const HomeDraft& draft, std::string_view typed) {
  auto code = draft.reader.code(hash_of_code(typed));
  const auto player = code ? draft.reader.player(code->player) : std::nullopt;
  if (!player || code->expires.value_or(draft.seconds() + 1) <= draft.seconds())
    return std::nullopt;
  if (code->kind == CodeKind::mailed && player->address != code->address) return std::nullopt;
  return code;
}

Answer link_device(HomeDraft& draft, const LinkRequest& request) {
  const auto code = code_for(draft, request.code);
  if (!code || code->kind == CodeKind::confirm)
    return Error{ErrorCode::unauthorized,
                 "That code does not work. One is good once, and not for long, and a recovery link "
                 "ends when another is made. Make a new one on a device that has your games."};
  auto device =
      request.former ? draft.reader.device_with_key(hash_of(*request.former)) : std::nullopt;
  const bool is_linked = device && device->player == code->player;
  if (!is_linked && std::ssize(draft.reader.devices_of(code->player)) >= limits::devices) {
    if (code->kind == CodeKind::link)
      return Error{ErrorCode::too_large,
                   fmt::format("A player can have {} devices. Revoke one first.", limits::devices)};
    // Whoever has lost them all cannot revoke any, and must not be shut out by them.
    const auto devices = draft.reader.devices_of(code->player);
    draft.write(storage::DeviceRevoked{devices[devices[0].device == code->device ? 1 : 0].device,
                                       code->player});
  }
  if (code->kind != CodeKind::recovery) draft.write(storage::CodesSpent{code->player, code->kind});
  if (!device) device = new_device(draft, code->player, request.label);
  if (device->player != code->player) device = bring_along(draft, *device, code->player);
  if (!is_linked)
    device->origin = code->kind == CodeKind::mailed
                         ? draft.reader.player(code->player).value().address_origin
                         : storage::Origin{code->device};
  if (code->kind == CodeKind::recovery) {
    // It then outlasts the revoking of a lost device, and ends with that of one which found it.
    storage::CodeRow moved = *code;
    moved.device = device->device;
    draft.write(storage::CodesSpent{code->player, code->kind});
    draft.write(std::move(moved));
  }
  return give_key(draft, std::move(*device));
}

}  // namespace sealed
