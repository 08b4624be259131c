#include "referee/play/quarantine.hpp"

#include <spdlog/spdlog.h>

#include "base/containment.hpp"
#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "referee/clock/deadlines.hpp"
#include "referee/game/notices.hpp"
#include "referee/game/refusals.hpp"

namespace sealed {
namespace {

constexpr const char* faults_memo = "faults";

storage::ProgressRow as_set_aside(const storage::ProgressRow& progress, const std::string& cause) {
  Books books = Books::load(progress.books);
  books.set_aside_for = cause;
  return {progress.game, Status::suspended, books.save(), std::nullopt, progress.updated_at};
}

}  // namespace

std::string cause_of_fault(const std::exception& fault) {
  return dynamic_cast<const Breakdown*>(&fault) != nullptr ? fault.what() : "an exception";
}

Answer set_aside(Draft& draft, const std::string& cause) {
  if (!draft.game.charter) return no_such_game();
  draft.game.suspended = true;
  draft.game.books.set_aside_for = cause;
  return acknowledge();
}

Answer take_up_again(Draft& draft) {
  HostedGame& game = draft.game;
  if (!game.charter) return no_such_game();
  if (!game.suspended) return Error{ErrorCode::bad_request, "That game is not set aside."};
  game.suspended = false;
  game.books.set_aside_for.reset();
  game.match = open_match(draft.reader(), game, draft.recalled.get());
  if (game.status() == Status::playing) {
    restart_clocks(draft);
    notify_of_turn(draft);
  }
  return acknowledge();
}

FaultBook FaultBook::read(storage::Reader& reader) {
  const auto memo = reader.memo(faults_memo);
  return memo ? from_json<FaultBook>(memo->value) : FaultBook{};
}

storage::MemoRow FaultBook::row() const { return {faults_memo, to_json(*this)}; }

std::set<std::string, std::less<>> FaultBook::barred_inputs() const {
  std::set<std::string, std::less<>> inputs;
  for (const auto& [name, count] : counts) {
    if (bars(name) && !name.starts_with(storage::campaign_prefix)) inputs.insert(name);
  }
  return inputs;
}

storage::Change lay_blame(storage::Reader& reader, const std::vector<Fault>& faults,
                          const std::string& build) {
  FaultBook book = FaultBook::read(reader);
  if (book.build != build) return {FaultBook{build}.row()};
  storage::Change change;
  for (const Fault& fault : faults) {
    std::set<std::string> names(fault.inputs.begin(), fault.inputs.end());
    if (const auto game = reader.row_of<storage::GameRow>(fault.game)) {
      spdlog::error("Game {} met a fault, {}, and is set aside.", fault.game, fault.cause);
      change.emplace_back(
          as_set_aside(reader.row_of<storage::ProgressRow>(fault.game).value(), fault.cause));
      names.insert(game->game);
      if (game->scenario.starts_with(storage::campaign_prefix)) names.insert(game->scenario);
    }
    for (const std::string& name : names) {
      if (++book.counts[name] == 2 && name.starts_with(storage::campaign_prefix))
        spdlog::error("Campaign {} has met a second fault, and takes no new game.", name);
    }
  }
  if (!faults.empty()) change.emplace_back(book.row());
  return change;
}

}  // namespace sealed
