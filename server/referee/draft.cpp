#include "referee/draft.hpp"

#include "base/json_writer.hpp"

namespace sealed {
namespace {

std::optional<std::string> sealed_text(const Table& table, Side side) {
  if (!table.match || !table.match->sealed(side)) return std::nullopt;
  return table.match->sealed(side)->text;
}

std::int64_t column_for(Time time) { return time.time_since_epoch().count(); }

}  // namespace

void Draft::record(Progress progress) {
  if (!progress.event) return;
  write(storage::EventRow{table.id(), ++table.books.events, to_json(*progress.event),
                          column_for(now_)});
  for (Line& line : progress.report.lines) say({line.audience, line.kind, std::move(line.text)});
  // An offer was made of the game as it then stood.
  table.books.offers.clear();
}

void Draft::say(Entry entry) {
  bool heard = false;
  for (const Viewer viewer : fogged_viewers) {
    if (!entry.to.includes(viewer)) continue;
    heard = true;
    ++table.books.lines[viewer];
  }
  // The umpire's own account comes from a replay.
  if (heard) entries_.push_back(std::move(entry));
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
    write(storage::StateRow{table.id(), table.charter->rules->info().state_layout,
                            table.match.value().save()});
  }
}

storage::Change Draft::finish() {
  static const Table nothing;
  const Table& before = *before_ ? **before_ : nothing;
  if (!before.charter) write(storage::GameRow(*table.charter));
  write_seats(before);
  write_match(before);
  if (!entries_.empty())
    write(storage::ReportRow{table.id(), ++table.books.reports, to_json(entries_)});
  const bool computer_due = table.computer_due().has_value();
  if (!before.charter || table.books != before.books ||
      computer_due != before.computer_due().has_value()) {
    write(storage::ProgressRow{table.id(), table.status(), to_json(table.books),
                               computer_due ? std::optional(column_for(now_)) : std::nullopt,
                               column_for(now_)});
  }
  return std::move(change_);
}

}  // namespace sealed
