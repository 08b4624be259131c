#include "post/out/troubles.hpp"

#include <spdlog/spdlog.h>

#include "referee/homes.hpp"

namespace sealed::post {
namespace {

using Then = std::function<void()>;

/// A webhook, and what is now to be said of it.
struct HookState {
  std::string url;
  std::string trouble;
  bool is_gone = false;

  template <class Holder>
  void apply_to(Holder& holder) const {
    if (holder.webhook != url) return;
    holder.webhook_trouble = trouble;
    holder.webhook_gone = is_gone;
    if (is_gone) holder.webhook.reset();
  }
};

/// A turn of the loop for each, so that a channel which a whole club uses does not hold the thread.
template <class Row, class Tell>
void tell_each(const Services& services, std::vector<Row> rows, const Tell& tell,
               const Then& done) {
  if (rows.empty()) return done();
  const Row row = std::move(rows.back());
  rows.pop_back();
  tell(row, [=, rest = std::move(rows)](const Answer&) {
    services.scheduler->post([=] { tell_each(services, rest, tell, done); });
  });
}

/// If they cannot be read, the next call finds the same trouble.
template <class Row>
std::vector<Row> yet_to_be_told(const Services& services, const HookState& state) {
  try {
    std::vector<Row> rows = services.reader->with_webhook<Row>(state.url);
    std::erase_if(rows, [&](const Row& row) {
      return !state.is_gone && row.webhook_trouble == state.trouble;
    });
    return rows;
  } catch (const std::exception& error) {
    spdlog::error("Those who have a webhook could not be looked up. {}", error.what());
    return {};
  }
}

void tell_seats(const Services& services, const HookState& state, const Then& done) {
  const auto tell = [services, state](const Seat& seat, const OnAnswer& told) {
    const auto note = [state, seat_id = seat.seat](Draft& draft) -> Answer {
      if (draft.game.has_seat(seat_id)) state.apply_to(draft.game.seat(seat_id));
      return RawJson{};
    };
    services.referee->submit(seat.game, note, told);
  };
  tell_each(services, yet_to_be_told<Seat>(services, state), tell, done);
}

}  // namespace

/// The players go first, or theirs would be copied back to a seat.
void note_webhook(const Services& services, const std::string& url, const Verdict& verdict,
                  const Then& done) {
  const HookState state{url, verdict.trouble, verdict.is_gone};
  const auto tell = [services, state](const PlayerRow& row, const OnAnswer& told) {
    const auto note = [state](HomeDraft&, PlayerRow& player) {
      state.apply_to(player);
      return RawJson{};
    };
    services.referee->homes().change(row.player, note, told);
  };
  tell_each(services, yet_to_be_told<PlayerRow>(services, state), tell,
            [=] { tell_seats(services, state, done); });
}

void note_push(const Services& services, const std::string& device, const std::string& endpoint,
               const Verdict& verdict, const Then& done) {
  const auto note = [=](HomeDraft& draft) {
    const auto before = draft.reader.device(device);
    if (!before || before->endpoint != endpoint) return RawJson{};
    DeviceRow after = *before;
    after.push_trouble = verdict.trouble;
    // Its secret is kept, by which the browser can put another subscription in its place.
    if (verdict.is_gone) after.endpoint.reset();
    if (after != *before) draft.write(std::move(after));
    return RawJson{};
  };
  services.referee->homes().submit(note, [done](const Answer&) { done(); });
}

}  // namespace sealed::post
