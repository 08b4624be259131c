#include "referee/draft.hpp"

#include <algorithm>
#include <span>

#include "base/json_writer.hpp"
#include "referee/deadlines.hpp"
#include "referee/notices.hpp"

namespace sealed {
namespace {

std::optional<std::string> sealed_text(const Table& table, Side side) {
  if (!table.match || !table.match->sealed(side)) return std::nullopt;
  return table.match->sealed(side)->text;
}

std::int64_t column_for(Time time) { return time.time_since_epoch().count(); }

std::optional<Running> next_wake(const Table& table) {
  return table.computer_due() ? 0 : next_alarm(table);
}

}  // namespace

Draft::Draft(const std::optional<Table>& before, storage::Reader& reader, Moment now)
    : table(before.value_or(Table{})), before_(&before), reader_(&reader), now_(now) {
  give_back_lost_mail(table, now_);
}

void Draft::record(Progress progress) {
  if (!progress.event) return;
  write(storage::EventRow{table.id(), ++table.books.events, to_json(*progress.event),
                          column_for(now_.wall)});
  for (const Side side : both_sides) {
    const Event& event = *progress.event;
    const std::string& id = table.charter->side(side).id;
    if (event.orders.contains(id) && std::ranges::count(event.delegated, id) == 0)
      table.books.news_from[side] = table.books.lines[viewer_of(side)] + 1;
  }
  for (ReportLine& line : progress.report.lines)
    say({line.audience, line.kind, std::move(line.text)});
  // A draw or a mend was offered of the game as it then stood.
  std::erase_if(table.books.offers, [&](const auto& offer) {
    return offer.first != name_of(Offer::pause) || table.status() == Status::over;
  });
}

void Draft::say(Entry entry) {
  bool heard = false;
  for (const Viewer viewer : fogged_viewers) {
    if (!entry.to.includes(viewer)) continue;
    heard = true;
    ++table.books.lines[viewer];
  }
  // The all-seeing account comes from a replay.
  if (heard) entries_.push_back(std::move(entry));
}

std::optional<storage::ReceiptRow> Draft::receipt(Side side, const std::string& id) const {
  if (!table.used_ids.may_have(id)) return std::nullopt;
  return reader_->receipt(table.id(), column_for(side), id);
}

void Draft::keep_receipt(Side side, std::string id, std::string fingerprint, std::string answer) {
  table.used_ids.add(id);
  write(storage::ReceiptRow{table.id(), column_for(side), std::move(id), std::move(fingerprint),
                            std::move(answer)});
}

std::string Draft::issue(TokenKind kind, Side side) {
  std::string token = random_text();
  write(storage::TokenRow{hash_of(token), table.id(), kind, column_for(side),
                          table.seat(side).generation});
  return token;
}

void Draft::write_seats(const Table& before) {
  for (const Side side : both_sides) {
    if (table.seats[side] != before.seats[side]) write(table.seat(side));
  }
}

void Draft::write_match(const Table& before) {
  for (const Side side : both_sides) {
    std::optional<std::string> text = sealed_text(table, side);
    if (text != sealed_text(before, side)) {
      write(storage::SealedRow{table.id(), column_for(side), std::move(text)});
    }
  }
  if (table.books.events != before.books.events) {
    write(storage::StateRow{table.id(), table.charter->ruleset->info().state_layout,
                            table.match.value().save()});
  }
}

/// A report is read whole, so a quick battle's thousand lines are stored as many.
void Draft::write_reports() {
  constexpr std::size_t most_lines = 64;
  for (std::span<const Entry> left = entries_; !left.empty();) {
    const auto some = left.first(std::min(left.size(), most_lines));
    write(storage::ReportRow{table.id(), ++table.books.reports, to_json(some)});
    left = left.subspan(some.size());
  }
}

void Draft::write_progress(const Table& before) {
  const std::optional<Running> wake_at = next_wake(table);
  if (before.charter && table.books == before.books && wake_at == next_wake(before)) return;
  write(storage::ProgressRow{table.id(), table.status(), to_json(table.books), wake_at,
                             column_for(now_.wall)});
}

void Draft::erase() {
  change_ = {storage::GameErased{table.id()}};
  table = {};
}

storage::Change Draft::finish() {
  if (!table.charter) return std::move(change_);
  static const Table nothing;
  const Table& before = *before_ ? **before_ : nothing;
  if (table.books.events != before.books.events) {
    restart_clocks(*this);
    notify_of_turn(*this);
  }
  begin_second_period(*this);
  if (!before.charter) change_.insert(change_.begin(), storage::GameRow(*table.charter));
  write_seats(before);
  write_match(before);
  write_reports();
  write_progress(before);
  return std::move(change_);
}

}  // namespace sealed
