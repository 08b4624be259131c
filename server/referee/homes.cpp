#include "referee/homes.hpp"

#include <algorithm>
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "library/library.hpp"
#include "library/scenarios.hpp"
#include "referee/game/refusals.hpp"
#include "referee/game_cache.hpp"
#include "referee/home/campaign_drafts.hpp"
#include "referee/home/holdings.hpp"
#include "referee/home/home_list.hpp"
#include "referee/home/revoking.hpp"

namespace sealed {

Result<DeviceAccess, Error> Homes::admit(std::string_view key, const Caller& caller) const {
  if (key.empty())
    return Error{ErrorCode::unauthorized,
                 "This call needs a device's key, as “Authorization: Bearer KEY”."};
  try {
    if (auto device = reader_->device_with_key(hash_of(key)))
      return DeviceAccess{std::move(*device), caller};
    // A key may also be unknown because the database was lost, and then its drafts must be kept.
    Error refusal = device_revoked();
    if (reader_->key_was_revoked(hash_of(key))) refusal.reason = "revoked";
    return refusal;
  } catch (const storage::StorageError&) {
    return not_stored();
  }
}

void Homes::command(const DeviceAccess& access, PlayerCommand run, const OnAnswer& reply) {
  const auto as_device = [admitted = access.device, run = std::move(run)](
                             HomeDraft& draft, PlayerRow& player) -> Answer {
    const auto before = draft.reader.device(admitted.device);
    if (!before || before->key_hash != admitted.key_hash) return device_revoked();
    DeviceRow device = *before;
    Answer answer = run(draft, player, device);
    if (device != *before) draft.write(std::move(device));
    return answer;
  };
  change(access.device.player, as_device, reply);
}

void Homes::change(const std::string& player, std::function<Answer(HomeDraft&, PlayerRow&)> run,
                   const OnAnswer& reply) {
  struct Alteration {
    PlayerRow before, after;
  };
  const auto rows = std::make_shared<Alteration>();
  const auto alter = [player, rows, run = std::move(run)](HomeDraft& draft) -> Answer {
    const auto stored = draft.reader.player(player);
    if (!stored) return device_revoked();
    *rows = {*stored, *stored};
    Answer answer = run(draft, rows->after);
    if (rows->after != rows->before) draft.write(rows->after);
    return answer;
  };
  submit(alter, [this, player, rows, reply](const Answer& answer) {
    if (!answer || (rows->before.address == rows->after.address &&
                    rows->before.webhook == rows->after.webhook &&
                    rows->before.webhook_trouble == rows->after.webhook_trouble))
      return reply(answer);
    const auto pass_on = [rows](Draft& draft, const storage::HoldingRow& holding) {
      pass_on_notices(draft, holding, rows->before, rows->after);
    };
    in_each_game(player, pass_on,
                 [answer, reply](const Answer& passed) { reply(passed ? answer : passed); });
  });
}

void Homes::in_each_game(const std::string& player, const HoldingChange& run,
                         const OnAnswer& done) {
  const auto holdings = std::make_shared<std::vector<storage::HoldingRow>>();
  const auto list = [player, holdings](HomeDraft& draft) {
    *holdings = draft.reader.holdings_of(player);
    return RawJson{};
  };
  submit(list,
         [=, this](const Answer& listed) { listed ? in_each(holdings, run, done) : done(listed); });
}

/// A turn of the loop for each, so that a player with many does not hold the thread.
void Homes::in_each(const std::shared_ptr<std::vector<storage::HoldingRow>>& left,
                    const HoldingChange& run, const OnAnswer& done) {
  if (left->empty()) return done(acknowledge());
  const storage::HoldingRow holding = left->back();
  left->pop_back();
  const auto command = [holding, run](Draft& draft) {
    run(draft, holding);
    return RawJson{};
  };
  games_->submit(holding.game, command, [=, this](const Answer& answer) {
    if (!answer && answer.error().will_pass()) return done(answer);
    scheduler_->post([=, this] { in_each(left, run, done); });
  });
}

void Homes::show(const DeviceAccess& access, bool put_away, const OnAnswer& reply) const {
  const auto list = [this, device = access.device, put_away,
                     reckoning = games_->clock().published()](storage::Reader& reader) -> Answer {
    return RawJson{to_json(home_of(reader, *catalogue_, device, reckoning, put_away))};
  };
  library_->in_background(access.asker(), list, reply);
}

void Homes::on_holding(const std::string& id, std::function<Answer(Draft&, SeatId)> run,
                       const OnAnswer& reply) {
  const auto dot = std::min(id.find('.'), id.size());
  const SeatId seat{to_integer(id.substr(std::min(dot + 1, id.size()))).value_or(-1)};
  games_->submit(
      id.substr(0, dot), [seat, run = std::move(run)](Draft& draft) { return run(draft, seat); },
      reply);
}

void Homes::take_campaign(const DeviceAccess& access, const TakeCampaignRequest& request,
                          const OnAnswer& reply) {
  const auto take = [request](HomeDraft& draft, PlayerRow& player, DeviceRow&) -> Answer {
    const auto campaign = campaign_called(draft.reader, request.scenario);
    if (!campaign || !is_key_to(draft.reader, request.key, *campaign))
      return Error{ErrorCode::not_found, "There is no campaign with that id and that key."};
    const auto given =
        draft.reader.campaign_key(hash_of(single_line(request.key)), campaign->campaign);
    const storage::Origin origin = origin_abroad(
        draft.reader, given ? given->origin | storage::Origin{given->device} : storage::Origin{},
        player.player);
    if (origin.empty() || !draft.reader.author(player.player, campaign->campaign))
      draft.write(storage::AuthorRow{player.player, campaign->campaign, origin});
    return acknowledge();
  };
  command(access, take, reply);
}

void Homes::open_campaign(const DeviceAccess& access, const std::string& scenario,
                          const OnAnswer& reply) {
  const auto open = [scenario](HomeDraft& draft, PlayerRow& player, DeviceRow& device) -> Answer {
    if (std::ranges::count(draft.reader.campaigns_of(player.player), scenario,
                           &storage::CampaignRow::campaign) == 0)
      return Error{ErrorCode::not_found, "That campaign is not among yours."};
    const NewKey given{random_text()};
    draft.write(
        storage::CampaignKeyRow{hash_of(given.key), scenario, device.device,
                                draft.reader.author(player.player, scenario).value().origin});
    return RawJson{to_json(given)};
  };
  command(access, open, reply);
}

void Homes::keep_draft(const DeviceAccess& access, const std::string& id, std::string body,
                       const AdmitDraft& admit, const OnAnswer& reply) {
  using Read = std::shared_ptr<Result<DraftRequest, Error>>;
  const auto read = [this, sent = std::make_shared<const std::string>(std::move(body))](
                        storage::Reader&) -> Result<Read, Error> {
    return std::make_shared<Read::element_type>(
        library_->sandbox().run<draft_request_in>(limits::time_for_a_job, *sent));
  };
  library_->in_background(access.asker(), read, [=, this](const Result<Read, Error>& job) {
    if (!job || !**job) return reply(job ? (*job)->error() : job.error());
    const Read& request = *job;
    if (MaybeError error = (*request)->after ? std::nullopt : admit((*request)->passphrase))
      return reply(*error);
    const auto keep = [id, request, room = library_->room()](HomeDraft& draft, PlayerRow& player,
                                                             DeviceRow&) {
      return keep_campaign_draft(draft, player.player, id, std::move(**request), room);
    };
    command(access, keep, reply);
  });
}

void Homes::show_draft(const DeviceAccess& access, const std::string& id, const std::string& known,
                       const OnLongAnswer& reply) const {
  const auto fetch = [id, known, player = access.device.player](storage::Reader& reader) {
    return campaign_draft(reader, player, id, known);
  };
  library_->in_background(access.asker(), fetch, reply);
}

OnAnswer Homes::dismissing(const Devices& revoked, const OnAnswer& reply) {
  return [this, revoked, reply](const Answer& answer) {
    for (const std::string& device : *revoked) games_->device_was_revoked(device);
    reply(answer);
  };
}

void Homes::revoke(const DeviceAccess& access, const std::string& device, storage::Reach reach,
                   const OnAnswer& reply) {
  const Devices ended = std::make_shared<Devices::element_type>();
  const auto run = [=](HomeDraft& draft, PlayerRow& player, DeviceRow& own) -> Answer {
    const std::vector<DeviceRow> all = draft.reader.devices_of(player.player);
    if (std::ranges::count(all, device, &DeviceRow::device) == 0)
      return Error{ErrorCode::not_found,
                   "You have no such device. It may have been revoked already."};
    const bool ends_all = reach == storage::Reach::everything;
    *ended = ends_all ? devices_ending_with(all, device, own.device) : std::vector{device};
    for (const std::string& each : *ended) {
      draft.write(storage::DeviceRevoked{each, player.player, reach});
      if (ends_all) end_notices_from(each, player);
    }
    return acknowledge();
  };
  command(access, run, dismissing(ended, reply));
}

void Homes::erase(const DeviceAccess& access, const OnAnswer& reply) {
  const Devices ended = std::make_shared<Devices::element_type>();
  const auto clear = [id = access.device.player](Draft& draft, const storage::HoldingRow& holding) {
    erase_notices(draft, holding, draft.reader().player(id).value_or(PlayerRow{}));
  };
  const auto finish = [ended](HomeDraft& draft, PlayerRow& player, DeviceRow& own) {
    for (const DeviceRow& device : draft.reader.devices_of(player.player)) {
      if (device.device == own.device) continue;
      draft.write(storage::DeviceRevoked{ended->emplace_back(device.device), player.player});
    }
    draft.write(storage::DeviceRevoked{own.device, player.player, storage::Reach::player});
    return acknowledge();
  };
  const OnAnswer erase_player = [=, this](const Answer& declined) {
    declined ? command(access, finish, dismissing(ended, reply)) : reply(declined);
  };
  // The address goes first, since it may be the other seat's too, which is told of a declining.
  in_each_game(access.device.player, clear, [=, this](const Answer& cleared) {
    cleared ? in_each_game(access.device.player, decline_pairing, erase_player) : reply(cleared);
  });
}

}  // namespace sealed
