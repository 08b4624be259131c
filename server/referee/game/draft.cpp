#include "referee/game/draft.hpp"

#include <algorithm>
#include <span>

#include "base/json_writer.hpp"

namespace sealed {
namespace {

std::optional<std::string> sealed_text(const HostedGame& game, Headquarters hq) {
  if (!game.match || !game.match->sealed(hq)) return std::nullopt;
  return game.match->sealed(hq)->text;
}

bool has_sealed_anything(const HostedGame& game, Headquarters hq) {
  return sealed_text(game, hq) ||
         std::ranges::any_of(game.books.sealing.parts, [&](const Part& part) {
           return headquarters_of(game.seat(part.keeper)) == hq;
         });
}

std::int64_t column_for(Time time) { return time.time_since_epoch().count(); }

}  // namespace

Draft::Draft(const std::optional<HostedGame>& before, storage::Reader& reader, Moment now)
    : game(before.value_or(HostedGame{})), before_(&before), reader_(&reader), now_(now) {}

/// A player's news is what has happened since its own order was carried out, and an onlooker's
/// since anybody's was. What is taken back is news no longer.
void Draft::begin_news(const Event& event) {
  if (event.goes_back()) game.books.log.news = {};
  for (const Headquarters hq : game.headquarters()) {
    const std::string id = game.info().key_of(hq);
    if (!event.orders.contains(id) || std::ranges::count(event.delegated, id) > 0) continue;
    game.books.log.news[Viewer::spectator] = game.books.log.news[Viewer::all_seeing] = {};
    if (game.books.sealing.carried_on && (*game.books.sealing.carried_on)[hq]) continue;
    game.books.log.news_from[hq] = game.books.log.lines[viewer_of(hq)] + 1;
    game.books.log.news[viewer_of(hq)] = {};
  }
}

void Draft::record(Progress progress) {
  if (!progress.event) return;
  write(storage::EventRow{game.id(), ++game.books.log.events, to_json(*progress.event),
                          column_for(now_.wall)});
  begin_news(*progress.event);
  // An umpire gives no orders, so a dispatch takes everything before the last reveal as read.
  for (Seat& seat : game.seats) {
    if (seat.role == Role::umpire && seat.read_to && progress.event->kind == EventKind::orders)
      seat.read_to = std::max(*seat.read_to, before_->value().books.log.lines[Viewer::all_seeing]);
  }
  const EventKind kind = progress.event->kind;
  const bool goes_back = progress.event->goes_back();
  const int reveals = game.match.value().reveals();
  const bool can_be_void = game.umpire() != nullptr && !goes_back && kind != EventKind::act;
  for (ReportLine& line : progress.report.lines)
    say(LogEntry{.to = line.audience,
                 .kind = line.kind,
                 .text = std::move(line.text),
                 .reveal = can_be_void ? reveals : 0,
                 .back_to = goes_back && line.kind == LineKind::table ? std::optional(reveals)
                                                                      : std::nullopt}
            .weighing(line.weights));
  if (progress.event->is_aside() && !progress.changes_the_question) {
    game.books.log.asides = game.books.log.asides.value_or(0) + 1;
    return;
  }
  for (const Headquarters hq : game.headquarters()) {
    if (goes_back && has_sealed_anything(before_->value(), hq))
      say({Audience::only(hq), LineKind::table, "What your side had sealed is dropped."});
  }
  game.books.sealing = {};
  if (goes_back && game.info().takes_rulings)
    say({Viewer::all_seeing, LineKind::table, "Any ruling that was made since then is undone."});
  events_.push_back(std::move(*progress.event));
}

void Draft::say(LogEntry entry) {
  const Audience wanted = std::exchange(entry.to, {});
  const auto tell = [&](Viewer viewer) {
    if (!wanted.includes(viewer)) return;
    entry.to = entry.to | viewer;
    add_to_news(game.books.log.news[viewer], ++game.books.log.lines[viewer], entry, viewer);
  };
  for (const Headquarters hq : game.headquarters()) tell(viewer_of(hq));
  tell(Viewer::spectator);
  // With no umpire, the all-seeing account is needed only after the end, and comes from a replay.
  if (game.umpire() != nullptr) tell(Viewer::all_seeing);
  if (!entry.to.empty()) entries_.push_back(std::move(entry));
}

std::optional<storage::ReceiptRow> Draft::receipt(SeatId seat, const std::string& id) const {
  if (!game.used_ids.may_have(id)) return std::nullopt;
  return reader_->receipt(game.id(), seat, id);
}

void Draft::keep_receipt(SeatId seat, std::string id, std::string fingerprint, std::string answer) {
  game.used_ids.add(id);
  write(storage::ReceiptRow{game.id(), seat, std::move(id), std::move(fingerprint),
                            std::move(answer)});
}

std::string Draft::issue(TokenKind kind, SeatId seat, const std::optional<std::string>& device) {
  std::string token = random_text();
  Seat& whose = game.seat(seat);
  if (kind == TokenKind::invite || kind == TokenKind::open_seat) {
    whose.uninvited = false;
    if (whose.is_open) whose.invite_origin = origin;
  }
  write(storage::TokenRow{hash_of(token), game.id(), kind, seat, whose.generation, device, origin});
  return token;
}

void Draft::write_seats(const HostedGame& before) {
  for (const Seat& seat : game.seats) {
    if (!before.has_seat(seat.seat) || seat != before.seat(seat.seat)) write(seat);
  }
}

void Draft::write_match(const HostedGame& before) {
  for (const Headquarters hq : game.headquarters()) {
    std::optional<std::string> text = sealed_text(game, hq);
    if (text != sealed_text(before, hq)) {
      write(storage::SealedRow{game.id(), column_for(hq), std::move(text)});
    }
  }
  if (game.books.log.events != before.books.log.events) write_state();
}

void Draft::write_state() {
  write(storage::StateRow{game.id(), game.info().state_layout, game.match.value().save()});
}

/// A report is read whole, so a quick battle's thousand lines are stored as many.
void Draft::write_reports() {
  constexpr std::size_t most_lines = 64;
  for (std::span<const LogEntry> left = entries_; !left.empty();) {
    const auto some = left.first(std::min(left.size(), most_lines));
    write(storage::ReportRow{game.id(), ++game.books.log.reports, to_json(some)});
    left = left.subspan(some.size());
  }
}

const Past& Draft::past() const {
  if (!recalled || !recalled->past || recalled->events != before().books.log.events)
    throw ReplayNeeded{.for_the_past = true};
  return *recalled->past;
}

void Draft::erase() {
  change_ = {storage::GameErased{game.id()}};
  game = {};
}

const HostedGame& Draft::before() const {
  static const HostedGame nothing;
  return *before_ ? **before_ : nothing;
}

storage::Change Draft::finish(std::optional<Running> wake_at, bool wake_has_moved) {
  if (!game.charter) return std::move(change_);
  if (!before().charter) change_.insert(change_.begin(), storage::GameRow(*game.charter));
  write_seats(before());
  write_match(before());
  write_reports();
  if (game.books != before().books || wake_has_moved)
    write(storage::ProgressRow{game.id(), game.status(), game.books.save(), wake_at,
                               column_for(now_.wall)});
  return std::move(change_);
}

}  // namespace sealed
