#include "referee/hosted_game.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/json_reader.hpp"

namespace sealed {
namespace {

SharedRuleset ruleset_for(const storage::GameRow& row, const Catalogue& catalogue) {
  const auto ruleset = catalogue.make({row.scenario, row.rules_version});
  if (!ruleset) throw std::runtime_error(ruleset.error());
  return *ruleset;
}

/// The stored state is only a short cut. The events are the truth.
Match stored_match(storage::Reader& reader, const HostedGame& game) {
  const Ruleset& ruleset = *game.charter->ruleset;
  const auto stored = reader.row_of<storage::StateRow>(game.id());
  if (stored && stored->layout == ruleset.info().state_layout) {
    try {
      return Match::load(ruleset, seeded_dice(game.seed()), stored->state);
    } catch (const JsonError&) {
      spdlog::warn("The stored state of game {} is unreadable, and is rebuilt from its events.",
                   game.id());
    }
  }
  return replay(load_log(reader, game));
}

Match with_sealed_orders(Match match, storage::Reader& reader, const std::string& id) {
  for (const Side side : both_sides) {
    const auto row = reader.row_of<storage::SealedRow>(id, column_for(side));
    if (row && row->text && match.seal(side, *match.recall(side, *row->text)).event) {
      throw std::logic_error("a stored order completes a turn that was never resolved");
    }
  }
  return match;
}

}  // namespace

Charter::Charter(storage::GameRow row, const Catalogue& catalogue)
    : storage::GameRow(std::move(row)),
      ruleset(ruleset_for(*this, catalogue)),
      notable(notable_options(ruleset->info().options, settled())),
      common(settled()),
      commitment(commitment_to(secret)),
      key(public_key_of(signing_seed())) {}

// An option that is newer than the game takes its default.
Options Charter::settled() const {
  return *settle_options(ruleset->info().options, from_json<Options>(options));
}

Status HostedGame::status() const {
  if (suspended) return Status::suspended;
  if (!match) return Status::inviting;
  return match->outcome() ? Status::over : Status::playing;
}

bool HostedGame::uses_mail() const {
  return std::ranges::any_of(seats, [](const auto& seat) { return seat && seat->address; });
}

Key HostedGame::seed() const {
  return dice_seed(charter->secret, seat(Side::first).entropy, seat(Side::second).entropy);
}

std::optional<Side> HostedGame::computer_due() const {
  if (suspended || !match || (match->at_table() && !match->proposal())) return std::nullopt;
  for (const Side side : both_sides) {
    if (seat(side).computer && match->waits_for(side)) return side;
  }
  return match->deputy_due();
}

std::optional<HostedGame> load_game(storage::Reader& reader, const Catalogue& catalogue,
                                    const std::string& id) {
  auto row = reader.row_of<storage::GameRow>(id);
  if (!row) return std::nullopt;
  HostedGame game{std::make_shared<const Charter>(std::move(*row), catalogue)};
  game.books = from_json<Bookkeeping>(reader.row_of<storage::ProgressRow>(id).value().books);
  for (const Side side : both_sides) game.seats[side] = reader.row_of<Seat>(id, column_for(side));
  const std::vector<std::string> used_ids = reader.used_ids(id, IdFilter::most_of_use);
  for (const std::string& used : used_ids) game.used_ids.add(used);
  if (std::ssize(used_ids) == IdFilter::most_of_use) game.used_ids.fill();
  game.suspended = game.books.set_aside_for.has_value();
  return game;
}

std::optional<Match> open_match(storage::Reader& reader, const HostedGame& game) {
  if (game.books.events == 0 || game.suspended) return std::nullopt;
  return with_sealed_orders(stored_match(reader, game), reader, game.id());
}

GameLog load_log(storage::Reader& reader, const HostedGame& game) {
  GameLog log{game.charter->ruleset, game.charter->settled(), game.seed(), {}};
  for (const auto& row : reader.numbered<storage::EventRow>(game.id(), game.books.events)) {
    log.events.push_back(from_json<Event>(row.event));
  }
  return log;
}

}  // namespace sealed
