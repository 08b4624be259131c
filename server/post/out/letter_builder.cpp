#include "post/out/letter_builder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "post/basics/keys.hpp"
#include "post/basics/local_time.hpp"
#include "post/notices/push.hpp"
#include "post/notices/webhook.hpp"
#include "protocol/limits.hpp"
#include "referee/home/devices.hpp"
#include "referee/home/home_list.hpp"
#include "referee/parts/parts.hpp"
#include "referee/play/orders.hpp"
#include "referee/play/views.hpp"

namespace sealed::post {
namespace {

using storage::KeyKind;
using storage::LetterKind;

/// How long a player with the game open is given before being written to.
constexpr std::chrono::seconds grace_for_a_browser = std::chrono::minutes(5);
constexpr std::size_t most_links = 50;
/// The log is read on the referee's thread, and a player may be thousands of lines behind.
constexpr int most_lines_read = 400;

/// A row that has lost its reason still tells the player how the game stands.
Occasion occasion_of(const storage::LetterRow& letter) {
  return enum_named<Occasion>(letter.content).value_or(Occasion::asked);
}

bool calls_for_an_answer(const ViewMessage& view) {
  const auto theirs = [&](const auto& offer) { return offer.second != view.side; };
  const auto late = [&](const auto& clock) {
    return clock.first != view.side && clock.second.late;
  };
  return std::ranges::any_of(view.offers, theirs) || std::ranges::any_of(view.clocks, late);
}

bool is_worth_a_push(const HomeGame& entry, Occasion occasion, bool watching) {
  if (occasion == Occasion::news)
    return !watching &&
           (!entry.offers.empty() || entry.late == Late::opponent || !entry.declined.empty());
  return entry.your_turn || (occasion == Occasion::result && !watching);
}

bool still_applies(Occasion occasion, const ViewMessage& view, bool watching) {
  const bool awaited = view.awaited;
  // A commander can seal for the absent, and so is told that the side is running out of time.
  const bool answerable =
      awaited || (view.role == "commander" && std::ranges::count(view.waiting_for, view.side) > 0);
  const auto clock = view.clocks.find(view.side.value());
  switch (occasion) {
    case Occasion::turn: return awaited;
    case Occasion::reminder:
      return answerable && clock != view.clocks.end() && clock->second.deadline;
    case Occasion::late: return answerable && clock != view.clocks.end() && clock->second.late;
    case Occasion::news: return !watching || calls_for_an_answer(view);
    case Occasion::chat: return !watching;
    case Occasion::confirmed:
    case Occasion::restored:
    case Occasion::result:
    case Occasion::asked: break;
  }
  return true;
}

}  // namespace

std::string LetterBuilder::issue(storage::MailKeyRow key) {
  std::string text = key_for(letter_, key.kind, key.events);
  key.hash = hash_of(text);
  key.game = letter_.game;
  key.seat = letter_.seat;
  key.address = letter_.address;
  if (!services_.reader->mail_key(key.hash)) writes.emplace_back(std::move(key));
  return text;
}

std::string LetterBuilder::link_to(const Seat& seat) {
  const std::string token = token_for(letter_, seat);
  if (!services_.reader->has_token(hash_of(token)))
    writes.emplace_back(storage::TokenRow{hash_of(token),
                                          seat.game,
                                          TokenKind::seat,
                                          seat.seat,
                                          seat.generation,
                                          {},
                                          seat.address_origin});
  return settings_->base_url + "#/seat/" + token;
}

Envelope LetterBuilder::envelope_for(const storage::MailKeyRow& key) {
  return {letter_.address,
          services_.scheduler->now(),
          issue(key),
          issue({.kind = KeyKind::stop}),
          key.kind == KeyKind::reply
              ? fmt::format("game.{}.{}", letter_.game, number_of(letter_.seat))
              : "",
          letter_.kind == LetterKind::receipt};
}

Ready LetterBuilder::ready(Envelope envelope, std::function<Page()> page) const {
  return {letter_.address,
          [envelope = std::move(envelope), page = std::move(page), settings = *settings_] {
            return write_message(page(), envelope, settings);
          },
          {letter_.nonce}};
}

SeatPapers LetterBuilder::papers_for(const HostedGame& game) {
  return {game.charter->ruleset,
          side_of(game.seat(letter_.seat)).value_or(Side::first),
          view_for(game, letter_.seat, services_.referee->now()),
          game.match && !game.suspended ? perspective_of(game, letter_.seat) : nullptr,
          {},
          game.seat(letter_.seat).time_zone,
          link_to(game.seat(letter_.seat)),
          fmt::format("{}#/rules/{}/{}", settings_->base_url, game.charter->scenario,
                      game.charter->rules_version),
          settings_->reads_replies()};
}

std::optional<Running> LetterBuilder::wait_for_browser(const HostedGame& game,
                                                       Running posted) const {
  const auto period = game.charter->common.period;
  const Running until =
      posted + std::min(grace_for_a_browser, period ? *period / 4 : grace_for_a_browser).count();
  const bool waits = services_.referee->is_watching(game.id(), letter_.seat) &&
                     services_.referee->now().running < until;
  return waits ? std::optional(until) : std::nullopt;
}

/// One dispatch does for all that are waiting, so after an outage a player gets only the current.
Decision LetterBuilder::prepare_dispatch(const HostedGame& game) {
  const Seat& seat = game.seat(letter_.seat);
  if (seat.address != letter_.address) return NoLonger{};
  const bool watching = services_.referee->is_watching(game.id(), letter_.seat);
  Occasion chief = occasion_of(letter_);
  if (chief == Occasion::turn || chief == Occasion::news) {
    if (const auto until = wait_for_browser(game, letter_.posted)) return NotYet{*until};
  }
  SeatPapers papers = papers_for(game);
  if (!still_applies(chief, papers.view, watching)) return NoLonger{};
  std::vector<std::string> covers;
  for (const storage::LetterRow& each :
       services_.reader->dispatches_for(letter_.game, letter_.seat)) {
    if (still_applies(occasion_of(each), papers.view, watching))
      chief = std::min(chief, occasion_of(each));
    covers.push_back(each.nonce);
  }
  const Viewer viewer = viewer_of(seat);
  const int read_to = seat.read_to.value_or(0);
  const int since = std::max(read_to, game.books.log.lines[viewer] - most_lines_read);
  papers.news = read_log(*services_.reader, game, LogReader(game, seat.seat), since);
  papers.earlier_news = since > read_to;
  if (const int line = papers.view.news.line; line > 0)
    papers.lead = read_line(*services_.reader, game, viewer, line);
  if (seat.role == Role::umpire && papers.perspective) {
    const Position& position = game.match.value().position();
    papers.whole = position.seen_by(Viewer::all_seeing);
    for (const Side side : both_sides)
      papers.armies[side] = position.seen_by(viewer_of(chief_of(side)));
  }
  if (papers.ruleset->spec().picture)
    papers.backdrop =
        services_.reader->campaign_part(game.charter->scenario, storage::PartKind::thumbnail)
            .value();
  if (const ReadBack* waiting = read_back_of(game, letter_.seat);
      waiting != nullptr && waiting->was_shown())
    papers.read_back = *waiting;
  const std::string read_back = papers.read_back ? papers.read_back->id : "";
  Ready dispatch =
      ready(envelope_for({.generation = seat.generation,
                          .events = game.books.log.moment(),
                          .last_line = game.books.log.lines[viewer],
                          .read_back = read_back}),
            [papers = std::move(papers), chief] { return dispatch_page(papers, chief); });
  dispatch.covers = std::move(covers);
  return dispatch;
}

Decision LetterBuilder::prepare_receipt(const HostedGame& game) {
  const auto receipt = from_json<Receipt>(letter_.content);
  const Seat& seat = game.seat(letter_.seat);
  if (seat.address != letter_.address && !receipt.farewell) return NoLonger{};
  SeatPapers papers = papers_for(game);
  if (const ReadBack* waiting = read_back_of(game, letter_.seat);
      waiting != nullptr && waiting->id == receipt.read_back && waiting->was_shown())
    papers.read_back = *waiting;
  return ready(
      envelope_for({.generation = seat.generation,
                    .events = receipt.events,
                    .last_line = receipt.last_line,
                    .read_back = receipt.read_back}),
      [papers = std::move(papers), receipt, current = receipt.events == game.books.log.moment()] {
        return receipt_page(papers, receipt, current);
      });
}

Decision LetterBuilder::prepare_confirmation(const HostedGame& game) {
  const Seat& seat = game.seat(letter_.seat);
  if (seat.pending_address != letter_.address) return NoLonger{};
  Envelope envelope = envelope_for({.kind = KeyKind::confirm, .generation = seat.generation});
  const std::string link = settings_->base_url + "#/confirm/" + envelope.key;
  return ready(std::move(envelope),
               std::bind_front(confirmation_page, game.charter->ruleset->info().title, link,
                               settings_->reads_replies()));
}

Decision LetterBuilder::prepare_webhook(const HostedGame& game) {
  const Seat& seat = game.seat(letter_.seat);
  const Occasion occasion = occasion_of(letter_);
  if (!seat.webhook || !is_awaited(game, letter_.seat)) return NoLonger{};
  if (const auto until =
          occasion == Occasion::turn ? wait_for_browser(game, letter_.posted) : std::nullopt)
    return NotYet{*until};
  const Notice notice =
      notice_for_a_channel(home_entry(game, {"", seat.game, seat.seat}, services_.referee->now()),
                           seat.name, occasion, seat.time_zone, settings_->base_url);
  return ReadyToCall{Channel::webhook, *seat.webhook,
                     std::bind_front(webhook_message, notice, false),
                     std::bind_front(webhook_message, notice, true),
                     check_webhook(*seat.webhook, settings_->webhook_hosts)};
}

Decision LetterBuilder::prepare_push(const HostedGame& game) {
  storage::Reader& reader = *services_.reader;
  const Seat& seat = game.seat(letter_.seat);
  const Occasion occasion = occasion_of(letter_);
  const auto device = reader.device(letter_.address);
  const auto holding = device ? reader.holding(device->player, seat.game, seat.seat) : std::nullopt;
  if (!holding || holding->generation != seat.generation || !device->endpoint) return NoLonger{};
  const HomeGame entry = home_entry(game, *holding, services_.referee->now());
  if (!is_worth_a_push(entry, occasion, services_.referee->is_watching(game.id(), seat.seat)))
    return NoLonger{};
  if (const auto until =
          occasion == Occasion::turn ? wait_for_browser(game, letter_.posted) : std::nullopt)
    return NotYet{*until};
  Notice notice = notice_of(entry, occasion, reader.player(device->player).value().time_zone,
                            settings_->base_url);
  const Headline& news = game.books.log.news[viewer_of(seat)];
  if (news.line > 0 && (occasion == Occasion::turn || occasion == Occasion::result))
    lead_with(notice, read_line(reader, game, viewer_of(seat), news.line).text, news.more);
  return ReadyToCall{
      Channel::push,
      *device->endpoint,
      std::bind_front(push_for, *device, notice),
      {},
      check_subscription({*device->endpoint, {device->p256dh, device->auth}}, *settings_)};
}

Decision LetterBuilder::prepare(const HostedGame& game) {
  if (!game.charter || !game.has_seat(letter_.seat)) return NoLonger{};
  if (letter_.kind == LetterKind::webhook) return prepare_webhook(game);
  if (letter_.kind == LetterKind::push) return prepare_push(game);
  if (!settings_->sends()) return NoLonger{};
  if (letter_.kind == LetterKind::receipt) return prepare_receipt(game);
  return letter_.kind == LetterKind::dispatch ? prepare_dispatch(game) : prepare_confirmation(game);
}

Envelope LetterBuilder::envelope_for_a_player() {
  const std::string stop_key = issue({.kind = KeyKind::stop});
  return {.to = letter_.address,
          .date = services_.scheduler->now(),
          .key = stop_key,
          .stop_key = stop_key,
          .answers = letter_.kind == LetterKind::stray,
          .stops_all = true};
}

/// It comes from the nonce, so a retry repeats it.
std::string LetterBuilder::code_for(const std::string& player, storage::CodeKind kind) {
  const Key key = derive_key({"mailed code", letter_.nonce, player});
  // A request to confirm can be replied to, so its code has the form of a key.
  std::string code = kind == storage::CodeKind::confirm ? key_for(letter_, KeyKind::confirm, 0)
                                                        : to_hex(std::span(key).first(24));
  const Time expires = services_.scheduler->now() + limits::time_to_follow_a_mail;
  writes.emplace_back(storage::CodesSpent{player, kind});
  writes.emplace_back(storage::CodeRow{hash_of_code(code), kind, player, "", letter_.address,
                                       expires.time_since_epoch().count()});
  return code;
}

/// The letter's content is the player's id.
Decision LetterBuilder::prepare_players_confirmation() {
  const auto player = services_.reader->player(letter_.content);
  if (!player || player->pending_address != letter_.address) return NoLonger{};
  Envelope envelope = envelope_for_a_player();
  envelope.key = code_for(player->player, storage::CodeKind::confirm);
  const std::string link = fmt::format("{}#/confirm/{}/all", settings_->base_url, envelope.key);
  return ready(std::move(envelope),
               std::bind_front(players_confirmation_page, link, settings_->reads_replies()));
}

Decision LetterBuilder::prepare() {
  if (!settings_->sends()) return NoLonger{};
  if (letter_.kind == LetterKind::confirmation) return prepare_players_confirmation();
  const std::vector<MailedSeat> seats = services_.referee->seats_at(letter_.address, most_links);
  const std::vector<storage::PlayerRow> players = services_.reader->players_at(letter_.address);
  if (seats.empty() && players.empty()) return NoLonger{};
  const Envelope envelope = envelope_for_a_player();
  if (letter_.kind == LetterKind::stray) return ready(envelope, stray_page);
  std::vector<GameLink> links;
  for (const storage::PlayerRow& player :
       std::span(players).first(std::min(players.size(), most_links)))
    links.push_back(
        {fmt::format("All the games of {}", player.name),
         fmt::format("{}#/device/{}", settings_->base_url,
                     code_for(player.player, storage::CodeKind::mailed)),
         "This brings your whole home to one device. It works once, within three days."});
  for (const auto& [seat, label, begun, is_over] : seats)
    links.push_back({label, link_to(seat),
                     fmt::format("Game {}, begun {}.{}", short_id_of(seat.game),
                                 in_local_words(timestamp(begun), seat.time_zone),
                                 is_over ? " It is over." : "")});
  return ready(envelope, [links] { return links_page(links); });
}

}  // namespace sealed::post
